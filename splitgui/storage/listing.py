"""Listing the kept games.

An index of the finished ones keeps the list quick. It is only a cache, and is made again from the files
whenever it does not match them.
"""

import contextlib
import time
from collections import deque
from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from splitgui.engine.house import House
from splitgui.games import REGISTRY, progress_in
from splitgui.storage import files
from splitgui.storage.library import load_game
from splitgui.storage.sessions import Session
from splitgui.table.seat import Player

_SAVE_SECONDS = 15


class Entry(Struct, array_like=True, gc=False):
    """A line of the history. Without winners, the game is unfinished."""

    file: str
    stamp: int
    game: str
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    session: Session
    feats: dict[int, list[str]]
    """By seat, for the people here."""
    house: House
    goal_met: bool = False

    @property
    def players(self) -> tuple[Player, ...]:
        return self.session.players

    @property
    def path(self) -> Path:
        return (files.games_folder() if self.winners else files.unfinished_folder()) / self.file


class Listing(NamedTuple):
    entries: list[Entry]
    """The newest first."""
    troubles: list[files.FileTrouble]


def unfinished() -> Listing:
    """The unfinished games, the one that was played last first."""
    folder, listing = files.unfinished_folder(), Listing([], [])
    for name, stamp in files.game_stamps(folder).items():
        if _is_finished(name):  # The app ended between saving the result and tidying up.
            files.remove(folder / name)
        elif (entry := _read_entry(folder / name, stamp, listing.troubles)) and not entry.winners:
            listing.entries.append(entry)
    listing.entries.sort(key=_age, reverse=True)
    return listing


def finished() -> Listing:
    """All finished games, read at once, however long it takes."""
    index = Index()
    deque(index.refresh(), maxlen=0)
    return index.listing()


class Index:
    """The finished games, as far as they have been read."""

    def __init__(self) -> None:
        self._folder, self._path = files.games_folder(), files.home() / "games-index.cache"
        self._entries: dict[str, Entry] = {}
        self._unlisted: dict[str, int] = {}
        """The stamps of files that hold no finished game, so that each is read and reported once."""
        self._troubles: list[files.FileTrouble] = []
        self._listing: Listing | None = None

    def listing(self) -> Listing:
        """The games read so far. It is the same object for as long as nothing changes."""
        if self._listing is None:
            self._listing = Listing(sorted(self._entries.values(), key=_age, reverse=True), [*self._troubles])
        return self._listing

    def refresh(self) -> Generator[tuple[int, int], None, None]:
        """Reads what is new, the latest first. After each game it gives how many are known, of how many.

        It may be closed early, and keeps what it has read.
        """
        stamps = files.game_stamps(self._folder)
        known = self._entries or self._stored()
        current = {name: entry for name, entry in known.items() if stamps.get(name) == entry.stamp}
        if len(current) != len(self._entries):
            self._entries, self._listing = current, None
        new = [name for name in stamps if name not in current and self._unlisted.get(name) != stamps[name]]
        new.sort(key=stamps.__getitem__, reverse=True)
        saved, save_at = len(current), time.monotonic() + _SAVE_SECONDS
        try:
            for count, name in enumerate(new, len(stamps) - len(new) + 1):
                self._read(name, stamps[name])
                if time.monotonic() > save_at:
                    saved, save_at = self._save(), time.monotonic() + _SAVE_SECONDS
                yield count, len(stamps)
        finally:
            if len(self._entries) != saved:
                self._save()

    def _read(self, name: str, stamp: int) -> None:
        entry = _read_entry(self._folder / name, stamp, self._troubles)
        if entry and entry.winners:
            self._entries[name] = entry
        else:
            self._unlisted[name] = stamp
        self._listing = None

    # Entries are packed one by one, so that other threads get their turn in between.

    def _stored(self) -> dict[str, Entry]:
        try:
            packed = msgspec.msgpack.decode(self._path.read_bytes(), type=list[msgspec.Raw])
            return {entry.file: entry for entry in map(msgspec.msgpack.Decoder(Entry).decode, packed)}
        except (OSError, msgspec.MsgspecError, UnicodeError, RecursionError):
            return {}

    def _save(self) -> int:
        packed = [msgspec.Raw(msgspec.msgpack.encode(entry)) for entry in self._entries.values()]
        with contextlib.suppress(files.FileTrouble):
            files.write(self._path, msgspec.msgpack.encode(packed))
        return len(packed)


def _age(entry: Entry) -> tuple[tuple[bool, float], str]:
    """The sort key of a game, from what it stores. A file's own time changes when it is copied."""
    return files.recency(entry.session.when), entry.file


def _is_finished(name: str) -> bool:
    try:
        return load_game(files.games_folder() / name).match.over
    except files.FileTrouble:
        return False


def _read_entry(path: Path, stamp: int, troubles: list[files.FileTrouble]) -> Entry | None:
    try:
        game = load_game(path)
    except files.FileTrouble as trouble:
        troubles.append(files.quarantine(path, trouble))
        return None
    match, outcome = game.match, game.match.outcome
    winners = outcome.winners if match.over else ()
    achieved = REGISTRY[match.game.name].feats
    feats = {seat: achieved(match.state, seat) for seat in game.session.here} if achieved and winners else {}
    attempt, name = game.session.attempt, match.game.name
    met = attempt is not None and progress_in(name, attempt, match.view(0)).met
    return Entry(path.name, stamp, name, outcome.scores, winners, game.session, feats, match.house, met)
