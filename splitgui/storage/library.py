"""The games that this computer keeps: unfinished ones to continue, and finished ones to look back on.

Each is an ordinary record with one more key, ``session``.
"""

import contextlib
import hashlib
import secrets
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from splitgui import clock
from splitgui.engine.documents import parse_json, salvaged
from splitgui.engine.game import BadDocument
from splitgui.engine.match import AnyMatch
from splitgui.engine.record import Record, encode_record, record_from_json
from splitgui.games import replay
from splitgui.storage import files
from splitgui.storage.claims import Claim, InUse
from splitgui.storage.files import SUFFIX


class Session(Struct):
    """How a game was played, which the rules do not care about."""

    version: Literal[1] = 1
    began: Annotated[int, Meta(ge=0, lt=2**37)] = 0
    """Seconds since 1970."""
    ended: Annotated[float, Meta(ge=0, lt=2**37)] = 0
    """0 for an unfinished game, and for one that a release before 1.1 stored."""
    bots: list[str | None] = []
    """Per seat, its bot's level."""
    here: list[int] = []
    """The seats of the people at this computer."""
    hinted: bool = False
    taken_back: bool = False
    lan: bool = False
    characters: dict[int, str] = {}
    """By seat, which character a bot was."""
    profiles: dict[int, str] = {}
    """By seat, the id of a person's profile."""
    faces: dict[int, str] = {}
    """By seat, the picture that a person showed at a LAN table."""
    stood_in: list[int] = []
    """The seats of people for whom a bot has moved."""
    daily: str = ""
    """The date, if this is that day's deal."""
    hinted_seats: list[int] = []
    """Who had the hints. Where it is empty, `hinted` goes for everyone here."""
    on_phones: list[int] = []
    """The seats here that were played on a phone."""

    @property
    def when(self) -> float:
        """The time by which games are put in order."""
        return self.ended or self.began

    @property
    def helped(self) -> list[int]:
        """The seats that have had a hint."""
        return self.hinted_seats or (self.here if self.hinted else [])

    def note_hint(self, seat: int) -> None:
        self.hinted_seats, self.hinted = sorted({*self.helped, seat}), True

    def bot_at(self, seat: int) -> str | None:
        """A character's id, or a level."""
        return self.bots[seat] and self.characters.get(seat, self.bots[seat])


@dataclass(frozen=True)
class SavedGame:
    match: AnyMatch
    session: Session


def load_game(path: Path) -> SavedGame:
    """A record from elsewhere has no session; its first seat is then taken to be the reader's."""

    def understand(data: bytes) -> SavedGame:
        document = parse_json(data)
        match = replay(record_from_json(document))
        with contextlib.suppress(BadDocument):
            session = salvaged(document.get("session"), Session)
            if (
                len(session.bots) == match.seats
                and set(session.here) <= set(range(match.seats))
                and session.here
            ):
                return SavedGame(match, replace(session, began=session.began or _written_at(path)))
        return SavedGame(match, Session(began=_written_at(path), bots=[None] * match.seats, here=[0]))

    return files.load(path, understand)


def _written_at(path: Path) -> int:
    return int(min(max(0, path.stat().st_mtime), clock.now()))


class Autosave:
    """Keeps one game on disk while it is played. No other copy of the app will touch it meanwhile."""

    def __init__(self, session: Session, name: str = "") -> None:
        """With the `name` of an unfinished file it carries on with that, or raises InUse."""
        self.session = session
        self.name = name or f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}{SUFFIX}"
        self._claim: Claim | None = None
        try:
            self._claim = Claim(files.unfinished_folder() / self.name)
        except InUse:
            raise
        except files.FileTrouble:
            pass  # `keep` will meet the same trouble, and report it.

    def keep(self, match: AnyMatch) -> None:
        unfinished = files.unfinished_folder() / self.name
        if match.over and not self.session.ended:
            self.session.ended = clock.now()
        data = encode_record(match.record, session=self.session)
        if match.over:
            files.write(files.games_folder() / self.name, data)
            files.remove(unfinished)
        elif match.step:
            files.write(unfinished, data)
        else:
            files.remove(unfinished)

    def close(self, match: AnyMatch | None = None) -> None:
        """If nobody here has made a move in `match`, it is not kept."""
        if match and not any(step[seat] for step in match.record.steps for seat in self.session.here):
            files.remove(files.unfinished_folder() / self.name)
        if self._claim:
            self._claim.release()


def lan_file_name(record: Record) -> str:
    """After its moves, so a game that arrives twice is kept once, for all who played it here."""
    return f"{record.game}-{hashlib.sha256(encode_record(record)).hexdigest()[:12]}{SUFFIX}"


def keep_lan_game(game: SavedGame) -> None:
    record, session = game.match.record, game.session
    path = (files.games_folder() if game.match.over else files.unfinished_folder()) / lan_file_name(record)
    with Claim(files.home() / "library", wait_seconds=2):
        try:
            kept = load_game(path).session
            here = sorted({*kept.here, *session.here})
            began = min(kept.began, session.began)
            session = replace(
                kept,
                began=began,
                here=here,
                hinted=kept.hinted or session.hinted,
                hinted_seats=sorted({*kept.helped, *session.helped}),
                on_phones=sorted({*kept.on_phones, *session.on_phones}),
                profiles=kept.profiles | session.profiles,
                stood_in=sorted({*kept.stood_in, *session.stood_in}),
            )
        except files.Missing:
            pass
        except files.FileTrouble as trouble:
            if not isinstance(files.quarantine(path, trouble), files.SetAside):
                raise
        files.write(path, encode_record(record, session=session))
