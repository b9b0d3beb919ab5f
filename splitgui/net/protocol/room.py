"""A hosted table from the inside: people come and go, the owner arranges things, games start and end."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from msgspec.structs import replace

from splitgui.bots.levels import DEFAULT_LEVEL
from splitgui.engine.match import AnyMatch, Match
from splitgui.engine.record import Record
from splitgui.games import game_named
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.audience import Audience, Recipient
from splitgui.net.protocol.framing import Violation
from splitgui.net.protocol.hosted_game import HostedGame, refused
from splitgui.net.protocol.room_config import OWNER, Occupant, RoomConfig
from splitgui.net.protocol.states import NOT_WHILE_PLAYING, ROOM_TRANSITIONS, RoomEvent, RoomState
from splitgui.table.bot_runner import BotRunner, Thinker
from splitgui.table.seat import Player, Presence
from splitgui.table.table import Table
from splitgui.table.timers import Attendance, Clock, PausableClock, TurnTimer
from splitgui.text import Refusal, phrase, plain

_OUTAGE_SECONDS = 240
_ASLEEP_SECONDS = 300


class RoomStore(Protocol):
    """Keeps things through a crash. Each call returns once they are safe."""

    def keep_config(self, config: RoomConfig) -> None: ...

    def keep_record(self, record: Record) -> None: ...


@dataclass(frozen=True)
class Services:
    store: RoomStore
    thinker: Thinker
    clock: Clock
    rng: Random
    """Deals the cards, so it must be unpredictable."""


class Room:
    """The lobby and the games of one hosted table. A person's `key` is the hash of their token."""

    def __init__(self, config: RoomConfig, match: AnyMatch | None, services: Services) -> None:
        """A `match` that is not the config's own is played on once an ownerless table is full."""
        self.config = config
        self.state = RoomState.GATHERING
        self.hosted: HostedGame | None = None
        self._clock = PausableClock(services.clock)
        self.attendance = Attendance(self._clock)
        self._offline = False
        self._deserted_at: float | None = None
        self._services = services
        self._audience = Audience()
        self._ready: set[int] = set()
        self._waiting_match = match if config.fixed_seats else None
        for occupant in config.occupants:
            if occupant.key:
                self._depart(occupant, "away")
                self.attendance.wait_longer(occupant.id)
        if match and config.holds(match):
            self._waiting_match = None
            self._sit_down(match)
        self._changed()

    @property
    def playing(self) -> bool:
        return self.state is RoomState.PLAYING

    def lobby(self) -> m.Lobby:
        config = self.config
        return m.Lobby(
            config.title,
            config.game,
            bool(config.password),
            config.turn_seconds,
            0 if self.playing else config.free_seats,
            self.playing,
            tuple(map(self._describe, config.occupants)),
            tuple(self._audience.spectators.values()),
            config.hints,
            self._offline,
            self._clock.paused,
        )

    def obstacle(self, key: str, watch: bool) -> m.Cause | None:
        """Why someone cannot come in, the password aside."""
        if key in self.config.removed:
            return "removed"
        if self.config.occupant_with(key) or key in self._audience.spectators:
            return None
        if watch:
            return "crowded" if len(self._audience.spectators) >= limits.SPECTATORS else None
        if self.playing:
            return "started"
        return None if self.config.free_seats else "full"

    def enter(self, key: str, hello: m.Hello, recipient: Recipient) -> None:
        name, watch = hello.name, hello.watch
        self._audience.extensions[key] = hello.understands
        self._notice_the_end()
        self._audience.dismiss(key, "replaced")
        occupant = self.config.occupant_with(key)
        if occupant is None and not watch and key not in self._audience.spectators:
            occupant = self.config.seat(self._free_name(name), key, phone=m.PHONE in hello.understands)
            self.save()
        if occupant:
            self.attendance.arrive(occupant.id)
        elif key not in self._audience.spectators:
            self._audience.spectators[key] = m.Member(
                self.config.new_id(), self._free_name(name), owner=key == OWNER
            )
        if self.hosted and (seat := self.hosted.seat_of(key)) is not None:
            self.hosted.settle_signs(self._audience)
            self.hosted.table.reseat(self._players(self.hosted.lineup))
            self.hosted.bots.hand_back(seat)
        news: list[m.HostMessage] = [
            m.Welcome(m.PROTOCOL, (occupant or self._audience.spectators[key]).id),
            self.lobby(),
        ]
        if self.hosted and (self.playing or watch or self.hosted.seat_of(key) is not None):
            news += self.hosted.catch_up(key)
        self._audience.welcome(key, recipient, news)
        self._changed()

    def exit(self, key: str, how: Presence) -> None:
        self._audience.forget(key)
        if occupant := self.config.occupant_with(key):
            self._depart(occupant, how)
            if how == "left" and not self.playing:
                self.attendance.give_up(occupant.id)
        self._changed()

    def hear(self, key: str, message: m.GuestMessage) -> None:
        occupant = self.config.occupant_with(key)
        match message:
            case m.Hello() | m.Ping() | m.Leave():
                raise Violation(f"an unexpected {type(message).__name__}")
            case _ if isinstance(message, m.Command) and key != OWNER:
                raise Violation("a command from a guest")
            case m.Configure(phones=bool(phones)):
                self.config.phones = phones
                self.save()
            case _ if self.playing and isinstance(message, NOT_WHILE_PLAYING):
                pass  # The start of the game has overtaken it.
            case m.Choose():
                self._audience.tell([key], self._choose(key, message))
            case m.Say():
                self._say(key, (occupant or self._audience.spectators[key]).name, message)
            case m.Ready() | m.Rename():
                if occupant:
                    self._attend_to(occupant, message)
            case _:
                try:
                    self._obey(message)
                except Refusal as refusal:
                    self._audience.tell([key], m.Refused(refusal.reason))
        self._notice_the_end()

    def give_seat(self, member: int, key: str) -> bool:
        """A missing person's seat goes to another token. False if they are not missing."""
        occupant = self.config.occupant_numbered(member)
        if not occupant or self.attendance.presence(member) == "here" or self.config.occupant_with(key):
            return False
        self.config.rekey(occupant, key)
        self.config.ban(occupant.key)
        self.save()
        return True

    def save(self) -> None:
        self._services.store.keep_config(self.config)

    def set_offline(self, offline: bool) -> None:
        """While this computer has no network, nobody's time runs out."""
        if offline != self._offline:
            self._offline, self._deserted_at = offline, None
            self._changed()

    def tick(self) -> None:
        self._clock()
        if self.hosted:
            self.hosted.tick(self._audience)
        if self.attendance.expire() or self._clock.paused != self._must_pause():
            self._changed()
        self._notice_the_end()

    def close(self) -> None:
        if self.hosted:
            self.hosted.bots.stop()

    def _choose(self, key: str, choice: m.Choose) -> m.Ack:
        if self.hosted and self.hosted.number == choice.match:
            return self.hosted.choose(key, choice)
        return refused(choice, phrase("that game is not being played"))

    def _depart(self, occupant: Occupant, how: Presence) -> None:
        self.attendance.depart(
            occupant.id, how, _ASLEEP_SECONDS if occupant.phone and how == "away" else None
        )

    def _must_pause(self) -> bool:
        """When all guests vanish from a game, the fault is probably here, and bots must not finish it.

        With an owner at the table, one missing guest says nothing: the owner decides whether to wait.
        """
        guests = [occupant.id for occupant in self.config.occupants if occupant.key not in ("", OWNER)]
        presences = [self.attendance.presence(each) for each in guests if not self.attendance.given_up(each)]
        suspicious = 1 if self.config.fixed_seats else 2
        now = self._services.clock()
        if not self.playing or "here" in presences or presences.count("away") < suspicious:
            self._deserted_at = None
        elif self._deserted_at is None:
            self._deserted_at = now
        if self._offline and presences:
            return True
        return self._deserted_at is not None and now - self._deserted_at < _OUTAGE_SECONDS

    def _attend_to(self, occupant: Occupant, message: m.Ready | m.Rename) -> None:
        if isinstance(message, m.Rename):
            face = occupant.face if message.face is None else message.face
            self.config.amend(occupant, name=self._free_name(message.name, but=occupant), face=face)
            self.save()
        elif message.ready:
            self._ready.add(occupant.id)
        else:
            self._ready.discard(occupant.id)
        self._changed()

    def _obey(self, command: m.Command) -> None:
        """Raises a Refusal, and changes nothing, if it cannot be done."""
        match command:
            case m.Hold(member, True):
                self.attendance.wait_longer(member)
            case m.Hold(member, False):
                self.attendance.give_up(member)
                if self.hosted:
                    self.hosted.hurry(member)
            case m.Remove(member):
                self._remove(member)
            case m.Sit(seated, name):
                self._seat_owner(seated, name)
            case m.Start() if self.lobby().can_start:
                self._start()
            case m.Configure() | m.SetBot() | m.Arrange():
                game = self.config.game
                self.config.obey(command)
                if self.config.game != game:
                    self._ready.clear()
        self.save()
        self._changed()

    def _seat_owner(self, seated: bool, name: str) -> None:
        occupant, spectators = self.config.occupant_with(OWNER), self._audience.spectators
        if occupant and not seated:
            self.config.occupants.remove(occupant)
            spectators[OWNER] = m.Member(occupant.id, occupant.name, owner=True)
        elif seated and not occupant:
            if not self.config.free_seats:
                raise Refusal(phrase("The table is full. You can still watch."))
            member = spectators.pop(OWNER)
            self.config.occupants.insert(0, Occupant(member.id, self._free_name(name), OWNER))

    def _remove(self, member: int) -> None:
        keys = [key for key, spectator in self._audience.spectators.items() if spectator.id == member]
        occupant = self.config.occupant_numbered(member)
        if occupant and occupant.key != OWNER and not self.playing:
            self.config.occupants.remove(occupant)
            keys.append(occupant.key)
        for key in set(keys) - {"", OWNER}:
            self.config.ban(key)
            self._audience.dismiss(key, "removed")
            self._audience.forget(key)

    def _say(self, key: str, name: str, said: m.Say) -> None:
        text = "" if said.phrase else plain(said.text, limits.MAX_CHAT)
        if text or said.phrase:
            self._audience.relay(m.Chat(self._services.rng.getrandbits(48), name, text, said.phrase))
        if self.hosted and said.phrase == "my_side":
            self.hosted.ask_for_help(key)

    def _start(self) -> None:
        if self.hosted:
            self.hosted.tick(self._audience)
        config, game = self.config, game_named(self.config.game)
        setup = game.deal(len(config.occupants), self._services.rng, variant=config.variants.get(game.name))
        record = Record(game.name, (), setup, ())
        if self._waiting_match:
            record, self._waiting_match = self._waiting_match.record, None
            config.restore_order(record.players)
        record = replace(record, players=tuple(occupant.name for occupant in config.occupants))
        config.begin(record)
        self._services.store.keep_record(record)
        self._services.store.keep_config(config)
        self._ready.clear()
        self._sit_down(Match.replay(game, record))

    def _sit_down(self, match: AnyMatch) -> None:
        config, services = self.config, self._services
        table = Table(
            match, self._players(config.lineup), lambda done: services.store.keep_record(done.record)
        )
        bots = BotRunner(table, services.thinker, services.rng.getrandbits(64))
        timer = TurnTimer(table, bots, self._clock, config.turn_seconds)
        self.hosted = HostedGame(config.match, config.lineup, table, bots, timer)
        self.hosted.settle_signs(self._audience)
        self._move_on(RoomEvent.GAME_BEGAN)
        if match.over:
            self._move_on(RoomEvent.GAME_ENDED)
        self.hosted.broadcast_to(self._audience)

    def _changed(self) -> None:
        """Draw the consequences of who is there, and tell everyone."""
        config = self.config
        if self.hosted and self.playing:
            self.hosted.table.reseat(self._players(self.hosted.lineup))
        elif gone := [occupant for occupant in config.occupants if self.attendance.given_up(occupant.id)]:
            for occupant in gone:
                config.occupants.remove(occupant)
                self.attendance.arrive(occupant.id)
                self._audience.extensions.pop(occupant.key, None)
            self._services.store.keep_config(config)
        everyone_here = all(self.attendance.presence(occupant.id) == "here" for occupant in config.occupants)
        if config.fixed_seats and not config.free_seats and everyone_here and self.hosted is None:
            self._start()
        was_paused, self._clock.paused = self._clock.paused, self._must_pause()
        if self.hosted and was_paused and not self._clock.paused:
            self.hosted.table.announce()  # With the time that is left now.
        self._audience.tell_all(self.lobby())

    def _notice_the_end(self) -> None:
        if self.playing and self.hosted and self.hosted.table.match.over:
            self._move_on(RoomEvent.GAME_ENDED)
            self._changed()

    def _move_on(self, event: RoomEvent) -> None:
        self.state = ROOM_TRANSITIONS[self.state, event]

    def _players(self, lineup: list[Occupant]) -> list[Player]:
        stand_ins = {
            occupant.id: DEFAULT_LEVEL for occupant in lineup if self.attendance.given_up(occupant.id)
        }
        return [
            Player(o.name, o.bot or stand_ins.get(o.id), self.attendance.presence(o.id), o.character, o.face)
            for o in lineup
        ]

    def _describe(self, occupant: Occupant) -> m.Member:
        owner = occupant.key == OWNER
        ready = owner or occupant.bot is not None or occupant.id in self._ready
        presence, held = self.attendance.presence(occupant.id), self.attendance.seconds_left(occupant.id)
        return m.Member(
            occupant.id,
            occupant.name,
            occupant.bot,
            owner,
            ready,
            presence,
            held,
            occupant.phone,
            occupant.character,
            occupant.face,
        )

    def _free_name(self, wanted: str, but: Occupant | None = None) -> str:
        return self.config.free_name(wanted, but, [each.name for each in self._audience.spectators.values()])
