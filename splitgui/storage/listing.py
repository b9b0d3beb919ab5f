"""Listing the kept games.

An index of the finished ones keeps the list quick. It is only a cache, and is made again from the files
whenever it does not match them.
"""

import contextlib
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from splitgui.games import REGISTRY
from splitgui.storage import files
from splitgui.storage.library import Session, load_game


class Entry(Struct, array_like=True, gc=False):
    """A line of the history. Without winners, the game is unfinished."""

    file: str
    stamp: int
    game: str
    players: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    session: Session
    feats: dict[int, list[str]]
    """By seat, for the people here."""

    @property
    def path(self) -> Path:
        return (files.games_folder() if self.winners else files.unfinished_folder()) / self.file


class Listing(NamedTuple):
    entries: list[Entry]
    """The newest first."""
    troubles: list[files.FileTrouble]


def unfinished() -> Listing:
    """The one that was played last comes first."""
    folder, listing = files.unfinished_folder(), Listing([], [])
    for name, stamp in files.unfinished_games():
        if _is_finished(name):  # The app ended between saving the result and tidying up.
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
    for name, stamp in files.game_stamps(folder).items():
        entry = known.get(name)
        if entry is None or entry.stamp != stamp:
            entry, changed = _read_entry(folder / name, stamp, listing), True
        if entry and entry.winners:
            listing.entries.append(entry)
    listing.entries.sort(key=lambda each: files.recency(each.session.began), reverse=True)
    if changed:
        with contextlib.suppress(files.FileTrouble):
            files.write(index_path, msgspec.msgpack.encode(listing.entries))
    return listing


def _is_finished(name: str) -> bool:
    try:
        return load_game(files.games_folder() / name).match.over
    except files.FileTrouble:
        return False


def _read_entry(path: Path, stamp: int, listing: Listing) -> Entry | None:
    try:
        game = load_game(path)
    except files.FileTrouble as trouble:
        listing.troubles.append(files.quarantine(path, trouble))
        return None
    match, outcome = game.match, game.match.outcome
    winners = outcome.winners if match.over else ()
    achieved = REGISTRY[match.game.name].feats
    feats = {seat: achieved(match.state, seat) for seat in game.session.here} if achieved and winners else {}
    return Entry(
        path.name, stamp, match.game.name, match.record.players, outcome.scores, winners, game.session, feats
    )
