"""The games that this computer keeps: unfinished ones to continue, and finished ones to look back on.

Each is an ordinary record with one more key, ``session``. An index of the finished ones keeps the list quick;
it is only a cache, and is made again from the files whenever it does not match them.
"""

import contextlib
import hashlib
import os
import secrets
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from splitgui.engine.documents import parse_json, shaped
from splitgui.engine.game import BadDocument
from splitgui.engine.match import AnyMatch
from splitgui.engine.record import encode_record, record_from_json
from splitgui.games import replay
from splitgui.storage import files
from splitgui.storage.claims import Claim, InUse
from splitgui.storage.records import SUFFIX


class Session(Struct):
    """How a game was played, which the rules do not care about."""

    version: Literal[1] = 1
    began: int = 0
    """Seconds since 1970."""
    bots: list[str | None] = []
    """Per seat, its bot's level."""
    here: list[int] = []
    """The seats of the people at this computer."""
    hinted: bool = False
    taken_back: bool = False
    lan: bool = False


@dataclass(frozen=True)
class SavedGame:
    match: AnyMatch
    session: Session


class Entry(Struct, array_like=True, gc=False):
    """A line of the history. Without winners, the game is unfinished."""

    file: str
    stamp: int
    game: str
    players: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    session: Session

    @property
    def path(self) -> Path:
        return (files.games_folder() if self.winners else files.unfinished_folder()) / self.file


class Listing(NamedTuple):
    entries: list[Entry]
    """The newest first."""
    troubles: list[files.FileTrouble]


def load_game(path: Path) -> SavedGame:
    """A record from elsewhere has no session; its first seat is then taken to be the reader's."""

    def understand(data: bytes) -> SavedGame:
        document = parse_json(data)
        match = replay(record_from_json(document))
        with contextlib.suppress(BadDocument):
            session = shaped(document.get("session"), Session)
            if (
                len(session.bots) == match.seats
                and set(session.here) <= set(range(match.seats))
                and session.here
            ):
                return SavedGame(match, session)
        return SavedGame(match, Session(began=int(path.stat().st_mtime), bots=[None] * match.seats, here=[0]))

    return files.load(path, understand)


class Autosave:
    """Keeps one game on disk while it is played. No other copy of the app will touch it meanwhile."""

    def __init__(self, session: Session, name: str = "") -> None:
        """With the `name` of an unfinished file it carries on with that, or raises InUse."""
        self.session = session
        self._name = name or f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}{SUFFIX}"
        self._claim: Claim | None = None
        try:
            self._claim = Claim(files.unfinished_folder() / self._name)
        except InUse:
            raise
        except files.FileTrouble:
            pass  # `keep` will meet the same trouble, and report it.

    def keep(self, match: AnyMatch) -> None:
        unfinished = files.unfinished_folder() / self._name
        data = encode_record(match.record, session=self.session)
        if match.over:
            files.write(files.games_folder() / self._name, data)
            files.remove(unfinished)
        else:
            files.write(unfinished, data)

    def close(self) -> None:
        if self._claim:
            self._claim.release()


def keep_finished(game: SavedGame) -> None:
    """For a game from a LAN table. It is named after its moves, so one that arrives twice is kept once."""
    record = game.match.record
    path = (
        files.games_folder()
        / f"{record.game}-{hashlib.sha256(encode_record(record)).hexdigest()[:12]}{SUFFIX}"
    )
    if not path.exists():
        files.write(path, encode_record(record, session=game.session))


def has_unfinished() -> bool:
    return bool(_stamps(files.unfinished_folder()))


def unfinished() -> Listing:
    """The one that was played last comes first."""
    folder, listing = files.unfinished_folder(), Listing([], [])
    for name, stamp in sorted(_stamps(folder).items(), key=lambda each: -each[1]):
        if (files.games_folder() / name).exists():  # The app ended between saving the result and tidying up.
            files.remove(folder / name)
        elif (entry := _read_entry(folder / name, stamp, listing)) and not entry.winners:
            listing.entries.append(entry)
    return listing


def finished() -> Listing:
    folder, listing = files.games_folder(), Listing([], [])
    index_path = files.home() / "games-index.cache"
    try:
        known = {
            each.file: each for each in msgspec.msgpack.decode(index_path.read_bytes(), type=list[Entry])
        }
    except (OSError, msgspec.MsgspecError):
        known = {}
    changed = False
    for name, stamp in _stamps(folder).items():
        entry = known.get(name)
        if entry is None or entry.stamp != stamp:
            entry, changed = _read_entry(folder / name, stamp, listing), True
        if entry and entry.winners:
            listing.entries.append(entry)
    listing.entries.sort(key=lambda each: each.session.began, reverse=True)
    if changed:
        with contextlib.suppress(files.FileTrouble):
            files.write(index_path, msgspec.msgpack.encode(listing.entries))
    return listing


def _stamps(folder: Path) -> dict[str, int]:
    try:
        with os.scandir(folder) as found:
            return {each.name: each.stat().st_mtime_ns for each in found if each.name.endswith(SUFFIX)}
    except OSError:
        return {}


def _read_entry(path: Path, stamp: int, listing: Listing) -> Entry | None:
    try:
        game = load_game(path)
    except files.FileTrouble as trouble:
        listing.troubles.append(files.quarantine(path, trouble))
        return None
    match, outcome = game.match, game.match.outcome
    winners = outcome.winners if match.over else ()
    return Entry(
        path.name, stamp, match.game.name, match.record.players, outcome.scores, winners, game.session
    )
