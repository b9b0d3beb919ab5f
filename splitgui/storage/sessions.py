"""A stored game's session: who sat where, and when. It is the key ``session`` of the game's record."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from splitgui.engine.documents import parse_json, salvaged
from splitgui.engine.game import BadDocument
from splitgui.engine.goal import Attempt, Goal
from splitgui.engine.record import record_from_json
from splitgui.storage import files, migrations
from splitgui.table.seat import Player

_LATEST_TIME = 2**37
_Short = Annotated[str, Meta(max_length=200)]


class Session(Struct, frozen=True, gc=False):
    players: tuple[Player, ...]
    here: tuple[int, ...] = ()
    """The seats of the people who played at this computer, or on a phone at its table."""
    began: int = 0
    """Seconds since 1970. 0 if that is not known."""
    last_played: float = 0
    """When the last step was stored. 0 in a game from before release 1.1."""
    lan: bool = False
    daily: str = ""
    """The date, if this is that day's deal."""
    attempt: Attempt | None = None
    """Set if this is a challenge."""

    @property
    def first_step(self) -> int:
        """The first step that these players made themselves."""
        return self.attempt.first_step if self.attempt else 0

    @property
    def when(self) -> float:
        """The time by which games are put in order."""
        return self.last_played or self.began

    @property
    def own_seats(self) -> tuple[int, ...]:
        """The seats of the people at the computer itself or, if there were none, of those on its phones."""
        return tuple(seat for seat in self.here if not self.players[seat].phone) or self.here


_UNREADABLE_ATTEMPT = Attempt("", Goal(""), 0)
"""Keeps a challenge with a bad value in it from counting as a whole game."""


class _Stored(Struct):
    """A session as ``docs/formats.md`` describes it, with a key for each kind of fact."""

    version: Literal[1] = 1
    began: Annotated[int, Meta(ge=0, lt=_LATEST_TIME)] = 0
    last_played: Annotated[float, Meta(ge=0, lt=_LATEST_TIME)] = 0
    bots: list[_Short | None] = []
    here: list[int] = []
    hinted: bool = False
    taken_back: bool = False
    lan: bool = False
    characters: dict[int, _Short] = {}
    profiles: dict[int, _Short] = {}
    faces: dict[int, _Short] = {}
    stood_in: list[int] = []
    daily: str = ""
    hinted_seats: list[int] = []
    on_phones: list[int] = []
    wins: dict[int, Annotated[int, Meta(ge=0, le=10**6)]] = {}
    attempt: Attempt | UnsetType = UNSET


def encode_session(session: Session) -> object:
    def by_seat(fact: str) -> dict[int, Any]:
        return {seat: value for seat, each in enumerate(session.players) if (value := getattr(each, fact))}

    return _Stored(
        began=session.began,
        last_played=session.last_played,
        bots=[each.bot for each in session.players],
        here=[*session.here],
        hinted=any(session.players[seat].hinted for seat in session.here),
        taken_back=bool(by_seat("took_back")),
        lan=session.lan,
        characters=by_seat("character"),
        profiles=by_seat("person"),
        faces=by_seat("face"),
        stood_in=[*by_seat("stood_in")],
        daily=session.daily,
        hinted_seats=[*by_seat("hinted")],
        on_phones=[*by_seat("phone")],
        wins=by_seat("wins"),
        attempt=session.attempt or UNSET,
    )


def decode_session(document: Any, names: Sequence[str]) -> Session:
    """Read a session. A record without one gets its first seat taken to be the reader's."""
    try:
        stored = salvaged(migrations.upgraded_session(document), _Stored)
        if isinstance(document, dict) and document.get("attempt") and not stored.attempt:
            stored.attempt = _UNREADABLE_ATTEMPT
    except BadDocument:
        stored = _Stored()
    if len(stored.bots) != len(names) or not set(stored.here) <= set(range(len(names))):
        stored = _Stored(bots=[None] * len(names), here=[0])
    players = (
        Player(
            name[:200],
            bot,
            character=stored.characters.get(seat) if bot else None,
            face=stored.faces.get(seat, ""),
            person=stored.profiles.get(seat, ""),
            phone=seat in stored.on_phones,
            hinted=seat in stored.hinted_seats,
            took_back=stored.taken_back and seat in stored.here,
            stood_in=seat in stored.stood_in and not bot,
            wins=stored.wins.get(seat, 0),
        )
        for seat, (name, bot) in enumerate(zip(names, stored.bots, strict=True))
    )
    here = tuple(sorted(set(stored.here)))
    is_a_challenge = here == (0,) and stored.bots[0] is None
    return Session(
        tuple(players),
        here,
        stored.began,
        stored.last_played,
        stored.lan,
        stored.daily,
        stored.attempt if stored.attempt and is_a_challenge else None,
    )


def unfinished_sessions() -> list[tuple[str, Session]]:
    """Each unfinished game's name and session, the one played last first. No game is replayed for this.

    A file that cannot be read has neither a name nor players.
    """

    def understand(data: bytes) -> tuple[str, Session]:
        record = record_from_json(document := parse_json(data))
        return record.game, decode_session(document.get("session"), record.players)

    found = []
    for file in sorted(files.game_stamps(files.unfinished_folder())):
        try:
            found.append(files.load(files.unfinished_folder() / file, understand))
        except files.FileTrouble:
            found.append(("", Session(())))
    return sorted(found, key=lambda each: files.recency(each[1].when))[::-1]
