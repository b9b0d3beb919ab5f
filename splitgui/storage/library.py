"""The games that this computer keeps: unfinished ones to continue, and finished ones to look back on."""

import hashlib
import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from splitgui import clock
from splitgui.bots.levels import DEFAULT_LEVEL, LEVELS
from splitgui.engine.documents import parse_json
from splitgui.engine.goal import Attempt
from splitgui.engine.house import House
from splitgui.engine.match import AnyMatch
from splitgui.engine.record import VERSION, Record, encode_record, record_from_json
from splitgui.games import replay
from splitgui.storage import files
from splitgui.storage.files import SUFFIX
from splitgui.storage.locks import InUse, Lock
from splitgui.storage.sessions import Session, decode_session, encode_session
from splitgui.table.seat import Player, named_apart


@dataclass(frozen=True)
class SavedGame:
    match: AnyMatch
    session: Session

    def encoded(self) -> bytes:
        return encode_game(self.match.record, self.session)

    @property
    def has_begun(self) -> bool:
        """Whether anyone at this computer has made a move."""
        steps = self.match.record.steps[self.session.first_step :]
        return any(step[seat] for step in steps for seat in self.session.here)

    def at_this_computer(self) -> "SavedGame":
        """The game to play on here, with a bot standing in for each person who is not here."""
        players = self.session.players
        here = self.session.own_seats or (0,)
        seated = [
            replace(each, bot=None, phone=False, stood_in=each.stood_in or not self.session.here)
            if seat in here
            else replace(each, bot=each.bot if each.bot in LEVELS else DEFAULT_LEVEL, stood_in=each.is_person)
            for seat, each in enumerate(players)
        ]
        return SavedGame(self.match, replace(self.session, players=tuple(seated), here=here, lan=False))

    def dealt_again(self, people: dict[int, Player], bot_name: str) -> "SavedGame":
        """The same cards in a new game, with these people in these seats and bots in the others."""
        bots = (
            Player(bot_name, DEFAULT_LEVEL) if each.is_person else each.for_a_new_game(wins=0)
            for each in self.at_this_computer().session.players
        )
        players = named_apart([people.get(seat, bot) for seat, bot in enumerate(bots)])
        names, same_people = (
            tuple(each.name for each in players),
            {*people} == {*self.session.here}
            and all(people[seat].person == self.session.players[seat].person for seat in people),
        )
        house = self.match.house if same_people else House(clash=self.match.house.clash)
        return new_local_game(
            replay(replace(self.match.record, players=names, steps=(), host_changes=(), house=house)), players
        )


def encode_game(record: Record, session: Session) -> bytes:
    """A challenge has the newest version, as earlier releases would count it as a whole game."""
    version = {"version": VERSION} if session.attempt else {}
    return encode_record(record, session=encode_session(session), **version)


def new_local_game(
    match: AnyMatch, players: Sequence[Player], daily: str = "", attempt: Attempt | None = None
) -> SavedGame:
    here, now = tuple(seat for seat, each in enumerate(players) if not each.bot), clock.now()
    return SavedGame(match, Session(tuple(players), here, int(now), now, daily=daily, attempt=attempt))


def stored_game(match: AnyMatch, players: Iterable[Player], session: Session) -> SavedGame:
    """A table as it is stored, wherever it was played. A stand-in's seat stays that of its person."""
    seats = (each.as_a(Player, presence="here", bot=None if each.is_person else each.bot) for each in players)
    seats = (replace(each, wins=0) if match.over else each for each in seats)
    return SavedGame(match, replace(session, players=tuple(seats), last_played=clock.now()))


def load_game(path: Path) -> SavedGame:
    def understand(data: bytes) -> SavedGame:
        match = replay(record_from_json(document := parse_json(data)))
        session = decode_session(document.get("session"), match.record.players)
        if session.attempt and session.first_step >= match.step:  # Or it would be deleted as not yet begun.
            session = replace(session, attempt=replace(session.attempt, first_step=max(0, match.step - 1)))
        return SavedGame(match, session)

    return files.load(path, understand)


class Autosave:
    """Keeps one game on disk while it is played. No other copy of the app will touch it meanwhile."""

    def __init__(self, name: str = "") -> None:
        """With the `name` of an unfinished file it carries on with that, or raises InUse."""
        self.name = name or f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}{SUFFIX}"
        self._lock: Lock | None = None
        try:
            self._lock = Lock(files.unfinished_folder() / self.name)
        except InUse:
            raise
        except files.FileTrouble:
            pass  # `keep` will meet the same trouble, and report it.

    def keep(self, game: SavedGame) -> None:
        unfinished = files.unfinished_folder() / self.name
        if game.match.over:
            files.write(files.games_folder() / self.name, game.encoded())
            files.remove(unfinished)
        elif game.match.step > game.session.first_step:
            files.write(unfinished, game.encoded())
        else:
            files.remove(unfinished)

    def close(self, game: SavedGame | None = None) -> None:
        """Release the file, and delete it if nobody here has made a move in `game`."""
        if game and not game.has_begun:
            files.remove(files.unfinished_folder() / self.name)
        if self._lock:
            self._lock.release()


def lan_game(
    match: AnyMatch,
    players: Sequence[Player],
    own: Sequence[int],
    hosted_here: bool,
    began: int,
    ended: float = 0,
) -> SavedGame:
    """A LAN game as it is stored. `own` are this computer's seats; phones count as their host's."""
    here = tuple(seat for seat, each in enumerate(players) if seat in own or (each.phone and hosted_here))
    game = stored_game(match, players, Session((), here, began or int(clock.now()), lan=True))
    return SavedGame(match, replace(game.session, last_played=ended)) if ended else game


def lan_file_name(record: Record) -> str:
    """A file name made from the moves, so that a game that arrives twice is kept once."""
    return f"{record.game}-{hashlib.sha256(encode_record(record)).hexdigest()[:12]}{SUFFIX}"


def keep_lan_game(game: SavedGame) -> None:
    folder = files.games_folder() if game.match.over else files.unfinished_folder()
    path = folder / lan_file_name(game.match.record)
    with Lock(files.home() / "library", wait_seconds=2):
        try:
            game = SavedGame(game.match, merged_sessions(load_game(path).session, game.session))
        except files.Missing:
            pass
        except files.FileTrouble as trouble:
            if not isinstance(files.quarantine(path, trouble), files.SetAside):
                raise
        files.write(path, game.encoded())


def merged_sessions(kept: Session, other: Session) -> Session:
    """One account of a game that people at two computers each stored."""
    players = (
        replace(first, person=first.person or second.person, hinted=first.hinted or second.hinted)
        for first, second in zip(kept.players, other.players, strict=True)
    )
    return replace(kept, players=tuple(players), here=tuple(sorted({*kept.here, *other.here})))
