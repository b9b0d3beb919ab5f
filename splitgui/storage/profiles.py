"""The people who play at this computer. Their progress is not stored: it follows from the games."""

import re
import secrets
from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from splitgui.storage import files
from splitgui.storage.settings import Language, Settings
from splitgui.storage.shared_file import SharedFile
from splitgui.text import MAX_NAME, Refusal, phrase, plain

PICTURES = COLOURS = 8
_NAMELESS = ("Player", "Speler", "Игрок")
"""What records call a person who gave no name. At one screen, a number follows."""


class Profile(Struct, frozen=True):
    id: str
    name: str
    """Empty for someone who has not said."""
    picture: Annotated[int, Meta(ge=0, lt=PICTURES)] = 0
    colour: Annotated[int, Meta(ge=0, lt=COLOURS)] = 0
    language: Language = "system"
    large_text: bool = False
    previews: bool = True
    hints: bool = True
    merged: tuple[str, ...] = ()
    """The ids of profiles that became part of this one."""
    former_names: tuple[str, ...] = ()

    @property
    def face(self) -> str:
        return f"{self.picture}-{self.colour}"


class _Stored(Struct, frozen=True):
    version: Literal[1] = 1
    profiles: tuple[Profile, ...] = ()


class Family:
    def __init__(self, settings: Settings, complain: Callable[[files.FileTrouble], object]) -> None:
        path = files.home() / "profiles.json"
        self._file = SharedFile(path, partial(_gathered, settings), _Stored, complain)
        if self.profiles and not path.exists():
            self._edit(lambda profiles: profiles)

    @property
    def profiles(self) -> tuple[Profile, ...]:
        return self._file.current.profiles

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.profiles if _key(each.name) == _key(name)), None)

    def welcome(self, name: str, settings: Settings) -> Profile:
        """The profile of that name, which is made if need be."""
        if not self.named(name):
            new = _new(name, len(self.profiles), settings)
            self._edit(lambda all_: all_ if any(_key(p.name) == _key(name) for p in all_) else (*all_, new))
        profile = self.named(name)
        assert profile
        return profile

    def change(self, profile: Profile, **changes: Any) -> None:
        self._edit(lambda all_: (replace(p, **changes) if p.id == profile.id else p for p in all_))

    def rename(self, profile: Profile, name: str) -> None:
        name = plain(name, MAX_NAME)
        if (other := self.named(name)) and other.id != profile.id:
            raise Refusal(phrase("Someone else here is called {name}.", name=name))
        self.change(profile, name=name, former_names=(*profile.former_names, profile.name))

    def merge(self, profile: Profile, into: Profile) -> None:
        def merged(profiles: tuple[Profile, ...]) -> Iterable[Profile]:
            """Another copy of the app may have changed or deleted either."""
            by_id = {each.id: each for each in profiles}
            if profile.id in by_id and into.id in by_id:
                old, new = by_id.pop(profile.id), by_id[into.id]
                names = (*new.former_names, *old.former_names, old.name)
                by_id[new.id] = replace(new, merged=(*new.merged, *old.merged, old.id), former_names=names)
            return by_id.values()

        self._edit(merged)

    def delete(self, profile: Profile) -> None:
        self._edit(lambda profiles: (each for each in profiles if each.id != profile.id))

    def owner_of(self, key: str | None, name: str) -> Profile | None:
        """Whose a seat in a game was: by the profile that it names, or failing that by its name."""
        for each in self.profiles:
            if key == each.id or key in each.merged:
                return each
        former = (each for each in self.profiles if _key(name) in map(_key, each.former_names))
        return (
            self.named(name) or next(former, None) or (self.owner_of(None, "") if name in _NAMELESS else None)
        )

    def _edit(self, edit: Callable[[tuple[Profile, ...]], Iterable[Profile]]) -> None:
        self._file.change(lambda stored: _Stored(profiles=tuple(edit(stored.profiles))))


def _key(name: str) -> str:
    return plain(name, MAX_NAME).casefold()


def _new(name: str, number: int, settings: Settings) -> Profile:
    looks = number * 3 % PICTURES, number % COLOURS
    return Profile(
        secrets.token_hex(6), plain(name, MAX_NAME), *looks, settings.language, settings.large_text
    )


def _gathered(settings: Settings) -> _Stored:
    """Without a file, as after the first release: everyone whom the settings or the history know."""
    names = [settings.name] * bool(settings.name)
    names += [name for seats in settings.opponents.values() for name, bot in seats if name and not bot]
    if files.games_folder().is_dir():
        from splitgui.storage import listing, statistics

        for name in statistics.people(listing.finished().entries):
            if not re.fullmatch(rf"({'|'.join(_NAMELESS)}) \d+", name):
                names.append("" if name in _NAMELESS else name)
    distinct = {_key(name): name for name in reversed(names)}
    ordered = dict.fromkeys(distinct[_key(name)] for name in names)
    return _Stored(profiles=tuple(_new(name, number, settings) for number, name in enumerate(ordered)))
