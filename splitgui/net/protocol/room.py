"""A hosted table from the inside: people come and go, the owner arranges things, games start and end."""

import contextlib
from dataclasses import dataclass
from random import Random
from typing import Protocol

from msgspec.structs import replace

from splitgui.bots.levels import DEFAULT_LEVEL
from splitgui.engine.game import BadDocument
from splitgui.engine.match import AnyMatch, Match
from splitgui.engine.record import Record
from splitgui.games import game_named
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.audience import Audience, Visitor
from splitgui.net.protocol.charter import OWNER, Chair, Charter
from splitgui.net.protocol.framing import Violation
from splitgui.net.protocol.sitting import Sitting
from splitgui.table.crew import Crew, Thinker
from splitgui.table.seat import Player, Presence
from splitgui.table.table import Table
from splitgui.table.timers import Attendance, Clock, PausableClock, TurnTimer
from splitgui.text import Refusal, plain

_OUTAGE_SECONDS = 240


class Vault(Protocol):
    """Keeps things through a crash. Each call returns once they are safe."""

    def keep_charter(self, charter: Charter) -> None: ...

    def keep_record(self, record: Record) -> None: ...


@dataclass(frozen=True)
class Services:
    vault: Vault
    thinker: Thinker
    clock: Clock
    rng: Random
    """Deals the cards, so it must be unpredictable."""


class Room:
    """People are known by their key."""

    def __init__(self, charter: Charter, match: AnyMatch | None, services: Services) -> None:
        """A `match` that is not the charter's own is played on once an ownerless table is full."""
        self.charter = charter
        self.sitting: Sitting | None = None
        self._clock = PausableClock(services.clock)
        self.attendance = Attendance(self._clock)
        self._offline = False
        self._deserted_at: float | None = None
        self._services = services
        self._audience = Audience()
        self._ready: set[int] = set()
        self._was_playing = False
        self._waiting_match = match if charter.fixed_seats else None
        for chair in charter.chairs:
            if chair.key:
                self.attendance.depart(chair.id, "away")
                self.attendance.wait_longer(chair.id)
        if match and charter.holds(match):
            self._waiting_match = None
            self._sit_down(match)
        self._changed()

    @property
    def playing(self) -> bool:
        return self.sitting is not None and not self.sitting.table.match.over

    def lobby(self) -> m.Lobby:
        charter = self.charter
        return m.Lobby(
            charter.title,
            charter.game,
            bool(charter.password),
            charter.turn_seconds,
            0 if self.playing else charter.free_seats,
            self.playing,
            tuple(map(self._describe, charter.chairs)),
            tuple(self._audience.spectators.values()),
            charter.hints,
            self._offline,
            self._clock.paused,
        )

    def obstacle(self, key: str, watch: bool) -> m.Cause | None:
        """Why someone cannot come in, the password aside."""
        if key in self.charter.removed:
            return "removed"
        if self.charter.chair_with(key) or key in self._audience.spectators:
            return None
        if watch:
            return "crowded" if len(self._audience.spectators) >= limits.SPECTATORS else None
        if self.playing:
            return "started"
        return None if self.charter.free_seats else "full"

    def enter(self, key: str, name: str, watch: bool, visitor: Visitor) -> None:
        self._audience.dismiss(key, "replaced")
        chair = self.charter.chair_with(key)
        if chair is None and not watch and key not in self._audience.spectators:
            chair = self.charter.seat(self._free_name(name), key)
            self._services.vault.keep_charter(self.charter)
        if chair:
            self.attendance.arrive(chair.id)
        elif key not in self._audience.spectators:
            self._audience.spectators[key] = m.Member(self.charter.new_id(), self._free_name(name))
        if self.sitting and (seat := self.sitting.seat_of(key)) is not None:
            self.sitting.table.reseat(self._players(self.sitting.lineup))
            self.sitting.crew.hand_back(seat)
        news: list[m.HostMessage] = [
            m.Welcome(m.PROTOCOL, (chair or self._audience.spectators[key]).id),
            self.lobby(),
        ]
        if self.sitting and (self.playing or watch or self.sitting.seat_of(key) is not None):
            news += self.sitting.catch_up(key)
        self._audience.welcome(key, visitor, news)
        self._changed()

    def exit(self, key: str, how: Presence) -> None:
        self._audience.forget(key)
        if chair := self.charter.chair_with(key):
            self.attendance.depart(chair.id, how)
            if how == "left" and not self.playing:
                self.attendance.give_up(chair.id)
        self._changed()

    def hear(self, key: str, message: m.GuestMessage) -> None:
        chair = self.charter.chair_with(key)
        match message:
            case m.Choose():
                self._audience.tell([key], self._choose(key, message))
            case m.Say(text, phrase):
                self._say(
                    (chair or self._audience.spectators[key]).name, plain(text, limits.MAX_CHAT), phrase
                )
            case m.Ready() | m.Rename():
                if chair and not self.playing:
                    self._attend_to(chair, message)
            case m.Configure() | m.SetBot() | m.Arrange() | m.Remove() | m.Start() | m.Hold() if key == OWNER:
                self._obey(message)
            case _:
                raise Violation(f"an unexpected {type(message).__name__}")
        self._notice_the_end()

    def set_offline(self, offline: bool) -> None:
        """While this computer has no network, nobody's time runs out."""
        if offline != self._offline:
            self._offline, self._deserted_at = offline, None
            self._changed()

    def tick(self) -> None:
        self._clock()
        if self.sitting:
            self.sitting.tick(self._audience)
        if self.attendance.expire() or self._clock.paused != self._must_pause():
            self._changed()
        self._notice_the_end()

    def close(self) -> None:
        if self.sitting:
            self.sitting.crew.stop()

    def _choose(self, key: str, choice: m.Choose) -> m.Ack:
        if self.sitting and self.sitting.number == choice.match:
            return self.sitting.choose(key, choice)
        return m.Ack(choice.match, choice.step, choice.move, "that game is not being played")

    def _must_pause(self) -> bool:
        """When all guests vanish from a game, the fault is probably here, and bots must not finish it.

        With an owner at the table, one missing guest says nothing: the owner decides whether to wait.
        """
        guests = [chair.id for chair in self.charter.chairs if chair.key not in ("", OWNER)]
        presences = [self.attendance.presence(each) for each in guests if not self.attendance.given_up(each)]
        suspicious = 2 if self.charter.chair_with(OWNER) else 1
        now = self._services.clock()
        if not self.playing or "here" in presences or presences.count("away") < suspicious:
            self._deserted_at = None
        elif self._deserted_at is None:
            self._deserted_at = now
        if self._offline and presences:
            return True
        return self._deserted_at is not None and now - self._deserted_at < _OUTAGE_SECONDS

    def _attend_to(self, chair: Chair, message: m.Ready | m.Rename) -> None:
        if isinstance(message, m.Rename):
            self.charter.amend(chair, name=self._free_name(message.name, but=chair))
            self._services.vault.keep_charter(self.charter)
        elif message.ready:
            self._ready.add(chair.id)
        else:
            self._ready.discard(chair.id)
        self._changed()

    def _obey(self, command: m.Command) -> None:
        """A command that events have overtaken does nothing."""
        match command:
            case m.Hold(member, True):
                self.attendance.wait_longer(member)
            case m.Hold(member, False):
                self.attendance.give_up(member)
                if self.sitting:
                    self.sitting.hurry(member)
            case m.Remove(member):
                self._remove(member)
            case m.Start() if self.lobby().can_start:
                with contextlib.suppress(BadDocument):  # The owner's window has said why.
                    self._start()
            case m.Configure() | m.SetBot() | m.Arrange() if not self.playing:
                game = self.charter.game
                with contextlib.suppress(Refusal):  # It names a game or a level that does not exist.
                    self.charter.obey(command)
                if self.charter.game != game:
                    self._ready.clear()
        self._services.vault.keep_charter(self.charter)
        self._changed()

    def _remove(self, member: int) -> None:
        keys = [key for key, spectator in self._audience.spectators.items() if spectator.id == member]
        chair = self.charter.chair_numbered(member)
        if chair and chair.key != OWNER and not self.playing:
            self.charter.chairs.remove(chair)
            keys.append(chair.key)
        for key in filter(None, keys):
            self.charter.ban(key)
            self._audience.dismiss(key, "removed")
            self._audience.forget(key)

    def _say(self, name: str, text: str, phrase: m.QuickPhrase | None) -> None:
        if text or phrase:
            number = self._services.rng.getrandbits(48)
            self._audience.relay(m.Chat(number, name, "" if phrase else text, phrase))

    def _start(self) -> None:
        if self.sitting:
            self.sitting.tick(self._audience)
        charter, game = self.charter, game_named(self.charter.game)
        setup = game.deal(len(charter.chairs), self._services.rng, variant=charter.variants.get(game.name))
        record = Record(game.name, (), setup, ())
        if self._waiting_match:
            record, self._waiting_match = self._waiting_match.record, None
            charter.restore_order(record.players)
        record = replace(record, players=tuple(chair.name for chair in charter.chairs))
        charter.begin(record)
        self._services.vault.keep_record(record)
        self._services.vault.keep_charter(charter)
        self._ready.clear()
        self._sit_down(Match.replay(game, record))

    def _sit_down(self, match: AnyMatch) -> None:
        charter, services = self.charter, self._services
        table = Table(
            match, self._players(charter.lineup), lambda done: services.vault.keep_record(done.record)
        )
        crew = Crew(table, services.thinker, services.rng.getrandbits(64))
        timer = TurnTimer(table, crew, self._clock, charter.turn_seconds)
        self.sitting = Sitting(charter.match, charter.lineup, table, crew, timer)
        self.sitting.broadcast_to(self._audience)

    def _changed(self) -> None:
        """Draw the consequences of who is there, and tell everyone."""
        charter = self.charter
        if self.sitting and self.playing:
            self.sitting.table.reseat(self._players(self.sitting.lineup))
        elif gone := [chair for chair in charter.chairs if self.attendance.given_up(chair.id)]:
            for chair in gone:
                charter.chairs.remove(chair)
                self.attendance.arrive(chair.id)
            self._services.vault.keep_charter(charter)
        everyone_here = all(self.attendance.presence(chair.id) == "here" for chair in charter.chairs)
        if charter.fixed_seats and not charter.free_seats and everyone_here and self.sitting is None:
            self._start()
        self._was_playing = self.playing
        was_paused, self._clock.paused = self._clock.paused, self._must_pause()
        if self.sitting and was_paused and not self._clock.paused:
            self.sitting.table.announce()  # With the time that is left now.
        self._audience.tell_all(self.lobby())

    def _notice_the_end(self) -> None:
        if self._was_playing != self.playing:
            self._changed()

    def _players(self, lineup: list[Chair]) -> list[Player]:
        stand_ins = {chair.id: DEFAULT_LEVEL for chair in lineup if self.attendance.given_up(chair.id)}
        return [Player(c.name, c.bot or stand_ins.get(c.id), self.attendance.presence(c.id)) for c in lineup]

    def _describe(self, chair: Chair) -> m.Member:
        owner = chair.key == OWNER
        ready = owner or chair.bot is not None or chair.id in self._ready
        presence, held = self.attendance.presence(chair.id), self.attendance.seconds_left(chair.id)
        return m.Member(chair.id, chair.name, chair.bot, owner, ready, presence, held)

    def _free_name(self, wanted: str, but: Chair | None = None) -> str:
        return self.charter.free_name(wanted, but, [each.name for each in self._audience.spectators.values()])
