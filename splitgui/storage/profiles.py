"""The people who play at this computer. Their progress is not stored: it follows from the games."""

from __future__ import annotations

import itertools
import os
import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from splitgui.storage import files
from splitgui.storage.settings import Language, Settings
from splitgui.storage.shared_file import SharedFile
from splitgui.text import MAX_NAME, Refusal, phrase, plain

if TYPE_CHECKING:
    from splitgui.storage.library import Session

PICTURES = COLOURS = 8
PERSON_FACE = re.compile(f"([0-{PICTURES - 1}])-([0-{COLOURS - 1}])")
"""A picture and a colour."""
_NAMELESS = ("Player", "Speler", "Игрок")
"""What records call a person who gave no name. At one screen, a number follows."""


class Profile(Struct, frozen=True):
    id: str = ""
    name: str = ""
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
    awaits_history: bool = False

    def __post_init__(self) -> None:
        force_setattr(self, "profiles", _told_apart(self.profiles))


class Owners:
    """Whose the seats in stored games were. It never changes, so any thread may use it."""

    def __init__(self, profiles: tuple[Profile, ...]) -> None:
        self.profiles = profiles
        self.owner_of = cache(self._owner_of)

    def seated(self, names: Sequence[str], session: Session) -> dict[int, Profile]:
        """By seat, the people here who have a profile."""
        return {
            seat: person
            for seat in session.here
            if not session.bots[seat]
            and (person := self.owner_of(session.profiles.get(seat), names[seat], seat in session.on_phones))
        }

    def faces(self, names: Sequence[str], session: Session) -> dict[int, str]:
        """By seat: the face of a person's profile, or else the one that they showed then."""
        return session.faces | {seat: person.face for seat, person in self.seated(names, session).items()}

    def _owner_of(self, key: str | None, name: str, on_a_phone: bool = False) -> Profile | None:
        """By the profile that a seat names, or failing that by its name.

        Only someone at this computer itself can be the one who gave no name.
        """
        found = [each for each in self.profiles if key == each.id or key in each.merged]
        for wanted in [_key(name)] + [""] * (name in _NAMELESS and not on_a_phone):
            found += (each for each in self.profiles if wanted == _key(each.name))
            found += (each for each in self.profiles if wanted in map(_key, each.former_names))
        return next(iter(found), None)


class Family:
    def __init__(self, settings: Settings, complain: Callable[[files.FileTrouble], object]) -> None:
        path = files.home() / "profiles.json"
        self._file = SharedFile(path, partial(_gathered, settings), _Stored, complain)
        self._owners = Owners(self.profiles)
        self._settings = settings
        if self.profiles and not path.exists():
            self._edit(lambda profiles: profiles)

    @property
    def profiles(self) -> tuple[Profile, ...]:
        return self._file.current.profiles

    @property
    def owners(self) -> Owners:
        """The same object for as long as the profiles stay the same."""
        if self._owners.profiles != self.profiles:
            self._owners = Owners(self.profiles)
        return self._owners

    @property
    def awaits_history(self) -> bool:
        """Whether there are games from before the profiles, whose players are still to be adopted."""
        return self._file.current.awaits_history

    def adopt(self, players: Iterable[str]) -> None:
        """Give a profile to each of the history's names that belongs to nobody yet."""
        unnumbered = [name for name in players if name in _NAMELESS or not is_nameless(name)]

        def adopted(stored: _Stored) -> _Stored:
            owners = Owners(stored.profiles)
            names = [
                "" if name in _NAMELESS else name for name in unnumbered if not owners.owner_of(None, name)
            ]
            return _Stored(profiles=_joined(stored.profiles, names * stored.awaits_history, self._settings))

        self._file.change(adopted)

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.profiles if _key(each.name) == _key(name)), None)

    def welcome(self, name: str, settings: Settings, face: str = "") -> Profile:
        """The profile of that name, which is made if need be, with this face if it is one."""
        if not self.named(name):
            new = _new(name, self.profiles, settings)
            if looks := PERSON_FACE.fullmatch(face):
                new = replace(new, picture=int(looks[1]), colour=int(looks[2]))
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

    def _edit(self, edit: Callable[[tuple[Profile, ...]], Iterable[Profile]]) -> None:
        self._file.change(lambda stored: _Stored(1, tuple(edit(stored.profiles)), stored.awaits_history))


def is_nameless(name: str) -> bool:
    """Whether it is what a record calls a person who gave no name."""
    return bool(re.fullmatch(rf"({'|'.join(_NAMELESS)})( \d+)?", name))


def _key(name: str) -> str:
    return plain(name, MAX_NAME).casefold()


def _told_apart(profiles: tuple[Profile, ...]) -> tuple[Profile, ...]:
    """An edited file, or two copies of the app renaming at once, can give two the same name or id."""
    by_id, names = dict[str, Profile](), set[str]()
    for each in profiles:
        key, name, copies = (
            each.id or _key(each.name) or "nameless",
            plain(each.name, MAX_NAME),
            itertools.count(2),
        )
        while _key(name) in names:
            name = f"{plain(each.name, MAX_NAME - 6)} {next(copies)}".strip()
        while key in by_id:
            key = f"{each.id}-{next(copies)}"
        by_id[key] = replace(each, id=key, name=name)
        names.add(_key(name))
    return tuple(
        replace(each, merged=tuple(k for k in each.merged if k not in by_id)) for each in by_id.values()
    )


def _new(name: str, others: Sequence[Profile], settings: Settings) -> Profile:
    """The looks follow from the name, so that people on different computers seldom look alike."""
    start = zlib.crc32(_key(name).encode(errors="replace"))
    looks = (
        _least_used(start, PICTURES, [each.picture for each in others]),
        _least_used(start // PICTURES, COLOURS, [each.colour for each in others]),
    )
    return Profile(os.urandom(6).hex(), plain(name, MAX_NAME), *looks, settings.language, settings.large_text)


def _least_used(start: int, count: int, used: list[int]) -> int:
    return min(((start + step) % count for step in range(count)), key=used.count)


def _joined(profiles: tuple[Profile, ...], names: Iterable[str], settings: Settings) -> tuple[Profile, ...]:
    by_name = {_key(each.name): each for each in profiles}
    for name in names:
        if _key(name) not in by_name:
            profiles += (by_name.setdefault(_key(name), _new(name, profiles, settings)),)
    return profiles


def _gathered(settings: Settings) -> _Stored:
    """Without a file, as after the first release: everyone whom the settings know."""
    names = [settings.name] * bool(settings.name)
    names += [name for seats in settings.opponents.values() for name, bot in seats if name and not bot]
    return _Stored(profiles=_joined((), names, settings), awaits_history=files.games_folder().is_dir())
