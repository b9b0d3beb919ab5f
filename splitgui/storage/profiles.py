"""The people who play at this computer. Their progress is not stored: it follows from the games."""

from __future__ import annotations

import itertools
import os
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from splitgui import clock
from splitgui.storage import files, migrations
from splitgui.storage.settings import Language, Settings
from splitgui.storage.shared_file import SharedFile
from splitgui.table.seat import Outfit, Player
from splitgui.text import MAX_NAME, Refusal, phrase, plain, same_name

if TYPE_CHECKING:
    from splitgui.storage.sessions import Session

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
    name_times: tuple[tuple[str, float, float], ...] = ()
    """From when until when each former name was theirs. Releases before 1.1 did not note that."""
    named_since: float = 0
    """0 for a first name, which also claims the games that a visitor played under it."""
    read_aloud: bool = False
    outfit: Outfit = Outfit()

    @property
    def player(self) -> Player:
        return Player(self.name, face=self.face, person=self.id, outfit=self.outfit)

    @property
    def face(self) -> str:
        return f"{self.picture}-{self.colour}"

    def was_called(self, name: str, session: Session) -> bool:
        """Whether that was this person's name when the game was played, and no longer is."""
        if not session.last_played:
            return any(same_name(each, name) for each in self.former_names)
        return any(
            same_name(each, name) and since <= session.when <= until for each, since, until in self.name_times
        )

    def with_name_given_up(self) -> Profile:
        times = (*self.name_times, (self.name, self.named_since, clock.now()))
        return replace(self, former_names=(*self.former_names, self.name), name_times=times)


class StoredProfiles(Struct, frozen=True):
    version: Literal[1] = 1
    profiles: tuple[Profile, ...] = ()
    awaits_history: bool = False

    def __post_init__(self) -> None:
        force_setattr(self, "profiles", _told_apart(self.profiles))


class Owners:
    """Says whose a seat in a stored game was. It never changes, so any thread may use it."""

    def __init__(self, profiles: tuple[Profile, ...]) -> None:
        self.profiles = profiles
        self._by_id = {key: each for each in profiles for key in (each.id, *each.merged)}

    def with_id(self, key: str) -> Profile | None:
        """The profile with that id, or the one into which it has been merged."""
        return self._by_id.get(key)

    def owner_of(self, session: Session, seat: int) -> Profile | None:
        """The profile that the seat names. A visitor's seat goes to whoever had that name at the time."""
        player = session.players[seat]
        if player.bot:
            return None
        if known := self.with_id(player.person):
            return known
        at_the_computer = seat in session.here and not player.phone
        name = "" if player.name in _NAMELESS and at_the_computer else player.name
        had_it = (each for each in self.profiles if each.was_called(name, session))
        has_it = (each for each in _called(name, self.profiles) if each.named_since <= session.when)
        return next(itertools.chain(had_it, has_it), None)

    def seated(self, session: Session) -> dict[int, Profile]:
        """By seat, the people here who have a profile."""
        return {seat: person for seat in session.here if (person := self.owner_of(session, seat))}

    def at_the_table(self, session: Session) -> dict[int, Profile]:
        """By seat, the people whose seats open when the game is played on at this computer."""
        return {seat: person for seat, person in self.seated(session).items() if seat in session.own_seats}

    def company_to_play_again(self, session: Session, person: Profile) -> dict[int, str]:
        """Names by seat. Someone who was in that game plays with the same people, and anyone else alone."""
        then, seats = self.at_the_table(session), session.own_seats or (0,)
        if person not in then.values():
            return {seats[0]: person.name}
        return {seat: then[seat].name if seat in then else session.players[seat].name for seat in seats}

    def as_they_look_today(self, session: Session) -> list[Player]:
        """The players, with today's face, id and outfit for each of the people here."""
        people = self.seated(session)
        return [
            replace(each, **people[seat].player.identity) if seat in people else each
            for seat, each in enumerate(session.players)
        ]


class Family:
    def __init__(self, settings: Settings, complain: Callable[[files.FileTrouble], object]) -> None:
        path = files.home() / "profiles.json"
        self._file = SharedFile(path, partial(_gathered, settings), StoredProfiles, complain)
        self._owners = Owners(self.profiles)
        self._settings = settings
        if self.profiles and not path.exists():
            self._edit(lambda profiles: profiles)

    @property
    def profiles(self) -> tuple[Profile, ...]:
        return self._file.current.profiles

    @property
    def owners(self) -> Owners:
        """Who owns which seats. It is the same object for as long as the profiles stay the same."""
        if self._owners.profiles != self.profiles:
            self._owners = Owners(self.profiles)
        return self._owners

    @property
    def awaits_history(self) -> bool:
        """Whether there are games from before the profiles, whose players are still to be adopted."""
        return self._file.current.awaits_history

    def adopt(self, sessions: Iterable[Session]) -> None:
        """Give a profile to each person in these games who has none, whoever played most first."""
        strangers = Counter(
            "" if (name := session.players[seat].name) in _NAMELESS else name
            for session in sessions
            for seat in session.here
            if not (session.players[seat].bot or self.owners.owner_of(session, seat))
        )
        names = [name for name, _ in strangers.most_common() if not is_nameless(name)]
        self._file.change(
            lambda stored: (
                StoredProfiles(1, _joined(stored.profiles, names, self._settings))
                if stored.awaits_history
                else stored
            )
        )

    def reload(self) -> None:
        """Take in what another copy of the app has changed."""
        self._file.reload()

    def named(self, name: str) -> Profile | None:
        return next(iter(_called(name, self.profiles)), None)

    def player_named(self, name: str) -> Player:
        """Who sits down when that name is typed: one of the family, or a visitor."""
        profile = self.named(name)
        return profile.player if profile else Player(name)

    def welcome(self, name: str, settings: Settings, face: str = "") -> Profile:
        """The profile of that name, which is made if need be, with this face if it is one."""
        if not self.named(name):
            new = replace(_new(name, self.profiles, settings), **_looks(face))
            self._edit(lambda profiles: profiles if _called(name, profiles) else (*profiles, new))
        profile = self.named(name)
        assert profile
        return profile

    def give_face(self, person: str, face: str) -> None:
        if profile := self.owners.with_id(person):
            self.change(profile, **_looks(face))

    def change(self, profile: Profile, **changes: Any) -> None:
        self._edit(lambda all_: (replace(p, **changes) if p.id == profile.id else p for p in all_))

    def rename(self, profile: Profile, name: str) -> None:
        name = plain(name, MAX_NAME)
        if (other := self.named(name)) and other.id != profile.id:
            raise Refusal(phrase("Someone else here is called {name}.", name=name))

        def renamed(old: Profile) -> Profile:
            return replace(old.with_name_given_up(), name=name, named_since=clock.now() if old.name else 0)

        self._edit(lambda profiles: (renamed(each) if each.id == profile.id else each for each in profiles))

    def merge(self, profile: Profile, into: Profile) -> None:
        def merged(profiles: tuple[Profile, ...]) -> Iterable[Profile]:
            """Merge them, unless another copy of the app has deleted either."""
            by_id = {each.id: each for each in profiles}
            if profile.id in by_id and into.id in by_id:
                old, new = by_id.pop(profile.id).with_name_given_up(), by_id[into.id]
                by_id[new.id] = replace(
                    new,
                    merged=(*new.merged, *old.merged, old.id),
                    former_names=(*new.former_names, *old.former_names),
                    name_times=(*new.name_times, *old.name_times),
                )
            return by_id.values()

        self._edit(merged)

    def take_in(self, others: Sequence[Profile]) -> None:
        """Add another computer's people. One with the id or the name of someone here is that person."""

        def joined(profiles: tuple[Profile, ...]) -> tuple[Profile, ...]:
            for other in others:
                owners = Owners(profiles)
                by_id = filter(None, map(owners.with_id, (other.id, *other.merged)))
                same = next(itertools.chain(by_id, _called(other.name, profiles)), None)
                profiles = (
                    tuple(_as_one(each, other) if each == same else each for each in profiles)
                    if same
                    else (*profiles, other)
                )
            return profiles

        self._edit(joined)

    def delete(self, profile: Profile) -> None:
        self._edit(lambda profiles: (each for each in profiles if each.id != profile.id))

    def _edit(self, edit: Callable[[tuple[Profile, ...]], Iterable[Profile]]) -> None:
        self._file.change(
            lambda stored: StoredProfiles(1, tuple(edit(stored.profiles)), stored.awaits_history)
        )


def is_nameless(name: str) -> bool:
    """Whether it is what a record calls a person who gave no name."""
    return bool(re.fullmatch(rf"({'|'.join(_NAMELESS)})( \d+)?", name))


def _called(name: str, profiles: Sequence[Profile]) -> list[Profile]:
    """The profiles with that name, the exact one first. An earlier release may have made two."""
    alike = [each for each in profiles if same_name(each.name, name)]
    return sorted(alike, key=lambda each: _key(each.name) != _key(name)) if len(alike) > 1 else alike


def _as_one(own: Profile, other: Profile) -> Profile:
    """A person's profile here, which also claims the games of their profile elsewhere."""
    same = same_name(own.name, other.name)
    names = (*other.former_names, *(() if same else (other.name,)))
    return replace(
        own,
        merged=tuple(
            dict.fromkeys(each for each in (*own.merged, *other.merged, other.id) if each != own.id)
        ),
        former_names=(*own.former_names, *(each for each in names if each not in own.former_names)),
        name_times=tuple(dict.fromkeys((*own.name_times, *other.name_times))),
        named_since=min(own.named_since, other.named_since) if same else own.named_since,
        outfit=other.outfit if own.outfit == Outfit() else own.outfit,
    )


def _looks(face: str) -> dict[str, int]:
    found = PERSON_FACE.fullmatch(face)
    return {"picture": int(found[1]), "colour": int(found[2])} if found else {}


def _key(name: str) -> str:
    return plain(name, MAX_NAME).casefold()


def _told_apart(profiles: tuple[Profile, ...]) -> tuple[Profile, ...]:
    """Give each profile its own name and id. An edited file, or two renames at once, can repeat one."""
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
    """A new profile. Its looks follow from the name, so people on different computers seldom match."""
    start = zlib.crc32(_key(name).encode(errors="replace"))
    looks = (
        _least_used(start, PICTURES, [each.picture for each in others]),
        _least_used(start // PICTURES, COLOURS, [each.colour for each in others]),
    )
    return Profile(os.urandom(6).hex(), plain(name, MAX_NAME), *looks, settings.language, settings.large_text)


def _least_used(start: int, count: int, used: list[int]) -> int:
    return min(((start + step) % count for step in range(count)), key=used.count)


def _joined(profiles: tuple[Profile, ...], names: Iterable[str], settings: Settings) -> tuple[Profile, ...]:
    for name in names:
        if not _called(name, profiles):
            profiles += (_new(name, profiles, settings),)
    return profiles


def _gathered(settings: Settings) -> StoredProfiles:
    """The first profiles, for a home without a file: everyone whom the settings know."""
    names = migrations.people_before_profiles(settings.name, settings.opponents)
    return StoredProfiles(profiles=_joined((), names, settings), awaits_history=files.games_folder().is_dir())
