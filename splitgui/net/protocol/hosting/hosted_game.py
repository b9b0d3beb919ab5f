"""One game at a hosted table: the table, its bots and timer, and the messages that they give rise to."""

import contextlib
import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

import msgspec
from msgspec.structs import replace

from splitgui.engine.match import AnyMatch
from splitgui.engine.recollection import recollection
from splitgui.engine.record import Record, record_to_json
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import Violation
from splitgui.net.protocol.hosting.audience import Audience
from splitgui.net.protocol.hosting.waiting import Waiting
from splitgui.net.protocol.room_config import OWNER, RoomConfig, seats_of
from splitgui.table.bot_runner import BotRunner, Thinker
from splitgui.table.seat import AnyUpdate, Player
from splitgui.table.table import Table
from splitgui.table.timers import Clock, TurnTimer
from splitgui.text import Phrase, Refusal, distinct_names, plain


class RoomStore(Protocol):
    """Keeps things through a crash. Each call returns once they are safe."""

    def keep_config(self, config: RoomConfig) -> None: ...

    def keep_record(self, record: Record) -> None: ...


@dataclass(frozen=True)
class Services:
    store: RoomStore
    thinker: Thinker
    clock: Clock
    wall_clock: Clock
    """Seconds since 1970. Unlike `clock`, it runs on while the computer sleeps."""
    rng: Random
    """Deals the cards, so it must be unpredictable."""
    computer: m.Computer
    """This one."""


class HostedGame:
    """The latest game of a `config`."""

    def __init__(
        self, match: AnyMatch, config: RoomConfig, audience: Audience, waiting: Waiting, services: Services
    ) -> None:
        self.number = config.match
        self.lineup = config.lineup
        self.table = Table(match, waiting.players(), self._save)
        self.bots = BotRunner(self.table, services.thinker, services.rng.getrandbits(64))
        self.timer = TurnTimer(self.table, self.bots, waiting.clock, config.turn_seconds)
        self.record_sent = False
        self._opened_at_step = match.step
        self._config, self._audience, self._waiting, self._store = config, audience, waiting, services.store
        self._watched: set[int] = set()
        self._restore_choices()

    @property
    def played_on(self) -> bool:
        return self.table.match.step > self._opened_at_step

    def broadcast(self) -> None:
        self._watch_people()
        self.table.watch(None, self._pass_on)

    def seats_of(self, key: str) -> tuple[int, ...]:
        return seats_of(key, self.lineup)

    def reseat(self) -> None:
        self.table.reseat(self._waiting.players())

    def take_in(self, key: str) -> None:
        """Note that a person is at the table, for the first time or again."""
        if seats := self.seats_of(key):
            self.reseat()
            for seat in seats:
                self.bots.hand_back(seat)

    def note_substitute(self, key: str) -> None:
        """Note that a seat has passed to this key, perhaps under another name."""
        match, names = self.table.match, tuple(distinct_names([each.name for each in self.lineup]))
        self.table.match = dataclasses.replace(match, record=replace(match.record, players=names))
        self._store.keep_record(self.table.match.record)
        self.take_in(key)
        self._watch_people()
        self.table.announce()

    def catch_up(self, key: str) -> list[m.HostMessage]:
        seats = self.seats_of(key)
        views = seats if len(seats) == 1 else (*seats, None)
        turns: list[m.HostMessage] = [self._turns(self.table.update_for(seat))(key) for seat in views]
        return [*turns, self._finished()] if self.table.match.over and seats else turns

    def tick(self) -> None:
        """Run the turn timer. After the last reveal, send the record, with every hand, to players only."""
        self.timer.tick()
        if self.table.match.over and not self.record_sent:
            self.record_sent = True
            self._audience.tell({OWNER, *(occupant.key for occupant in self.lineup)}, self._finished())

    def choose(self, key: str, choice: m.Choose) -> m.Ack:
        """Take a guest's move. A late one is refused, and one for somebody else's seat is a violation."""
        if choice.seat not in self.seats_of(key):
            raise Violation("a move for another seat")
        try:
            self.table.choose(choice.seat, choice.step, choice.move)
        except Refusal as refusal:
            return refused(choice, refusal.reason)
        self._keep_choice(choice)
        return m.Ack(choice.match, choice.step, choice.move, seat=choice.seat)

    def note_hint(self, key: str, seat: int) -> None:
        if seat in self.seats_of(key):
            self.table.note_hint(seat)

    def ask_for_help(self, key: str) -> None:
        for seat in self.seats_of(key):
            self.bots.ask_for_help(seat)

    def hurry(self, member: int) -> None:
        """Have a bot make that person's move, if the table is waiting for it."""
        for seat in self.table.waiting_for:
            if self.lineup[seat].id == member:
                self.bots.cover(seat)

    def _save(self, match: AnyMatch, players: Sequence[Player]) -> None:
        """Bring the lineup up to date with what the table has noted, and store it with the step."""
        noted = [
            replace(occupant, hinted=player.hinted, stood_in=player.stood_in)
            for occupant, player in zip(self.lineup, players, strict=True)
        ]
        if noted != self.lineup:
            self.lineup[:] = noted
            self._store.keep_config(self._config)
        self._store.keep_record(match.record)

    def _keep_choice(self, choice: m.Choose) -> None:
        """Save a card that lies face down, so that it still does after a restart."""
        config, kept = self._config, self._config.choices
        if choice.step == self.table.match.step:
            others = [each for each in kept if each.step == choice.step and each.seat != choice.seat]
            config.choices = [*others, choice]
            if config.choices != kept:
                self._store.keep_config(config)

    def _restore_choices(self) -> None:
        for choice in self._config.choices:
            with contextlib.suppress(Refusal):  # It was for an earlier step.
                self.table.choose(choice.seat, choice.step, choice.move)

    def _watch_people(self) -> None:
        for seat, occupant in enumerate(self.lineup):
            if occupant.key and seat not in self._watched:
                self._watched.add(seat)
                self.table.watch(seat, self._pass_on)

    def _pass_on(self, update: AnyUpdate) -> None:
        if update.seat is None:
            sharing = (each.key for each in self.lineup if each.key and len(self.seats_of(each.key)) > 1)
            watching = (key for key in self._audience.spectators if not self.seats_of(key))
            keys = [*dict.fromkeys([*watching, *sharing])]
        else:
            keys = [self.lineup[update.seat].key]
        if present := [key for key in keys if key in self._audience]:
            turn_for = self._turns(update)
            for key in present:
                self._audience.tell([key], turn_for(key))

    def _turns(self, update: AnyUpdate) -> Callable[[str], m.Turn]:
        """Each key's turn: the update, encoded once, with the additions which that guest understands."""
        encoded = msgspec.Raw(msgspec.json.encode(update))
        turn = m.Turn(self.number, update.game, self.timer.seconds_left(), encoded)

        def turn_for(key: str) -> m.Turn:
            seats, understands = self.seats_of(key), self._audience.understands
            known = recollection(self.table.match, seats) if understands(key, m.PAST) else None
            return replace(turn, seats=seats if understands(key, m.SEATS) else None, known=known)

        return turn_for

    def _finished(self) -> m.Finished:
        return m.Finished(self.number, record_to_json(self.table.match.record), self._config.began)


def refused(choice: m.Choose, reason: Phrase) -> m.Ack:
    return m.Ack(choice.match, choice.step, choice.move, plain(reason.render(), 200), reason, choice.seat)
