"""A guest's end of the protocol. It outlives its connections and hosts, and picks up where the last broke."""

import dataclasses
import logging
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from splitgui.engine.record import Record
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import Link, Unframer, Violation, decode, frame
from splitgui.net.protocol.joining import vetting
from splitgui.net.protocol.joining.choices import Choices
from splitgui.net.protocol.limits import Allowance
from splitgui.net.protocol.migration.remembered_game import RememberedGame
from splitgui.net.protocol.notices import (
    Notice,
    PlayedGame,
    Trouble,
    TurnedAway,
    TurnUpdate,
    explain,
    explain_version,
)
from splitgui.net.protocol.states import GuestEvent, GuestState, after
from splitgui.table.seat import AnyUpdate
from splitgui.table.timers import Clock
from splitgui.text import Phrase, Refusal, phrase

_log = logging.getLogger(__name__)
_HINTS_REMEMBERED = 40
_SEAT_IS_GONE = ("removed", "closed", "started", "full")


class Guest:
    """One guest. Its transport calls `connect`, `receive`, `disconnect`, and often `tick`."""

    def __init__(
        self,
        hello: m.Hello,
        notify: Callable[[Notice], None],
        clock: Clock,
        state: GuestState = GuestState.JOINING,
        memory: RememberedGame | None = None,
    ) -> None:
        self.hello = hello
        self.state = state
        self.memory = memory or RememberedGame()
        self.remember: Callable[[], None] = lambda: None
        """Called when `hello` or `memory` has changed, before anyone is shown that."""
        self.turned_away: TurnedAway | None = None
        self.moved_to: m.Computer | None = None
        """Where the last host sent this guest."""
        self.bequest: Record | None = None
        """The game that the last host handed to this guest."""
        self.ahead_of_host = False
        """Whether the last host has lost steps that this guest remembers."""
        self._notify = notify
        self._clock = clock
        self._link: Link | None = None
        self._host: m.Computer | None = None
        self._frames = Unframer(limits.HOST_FRAME)
        self._allowance = Allowance(limits.HOST_MESSAGES, clock)
        self._new_games = Allowance(limits.NEW_GAMES, clock)
        self._recorded_match: int | None = None
        self._heard_at = self._pinged_at = clock()
        self._positions: dict[int | None, TurnUpdate] = {}
        """The latest for each seat, all of one match."""
        self._choices = Choices(self.send)
        self._chat_seen: deque[int] = deque(maxlen=2 * limits.CHAT_HISTORY)
        self._recalled = False
        self._host_understands: tuple[str, ...] = ()

    @property
    def connected(self) -> bool:
        return self._link is not None

    @property
    def admitted(self) -> bool:
        return self.state.admitted

    def connect(self, link: Link, host: m.Computer | None) -> None:
        """Say hello on a new link. Without a `host`, the table is in this process, and is trusted."""
        self._link, self._host, self._frames = link, host, Unframer(limits.HOST_FRAME)
        self._heard_at = self._pinged_at = self._clock()
        self.moved_to, self.bequest, self._recalled, self.ahead_of_host = None, None, False, False
        link.send(frame(replace(self.hello, recorded=self.memory.recorded)))

    def receive(self, data: bytes) -> None:
        try:
            for body in self._frames.feed(data) if self._link else ():
                if self._host and not self._allowance.spend():
                    self.disconnect()  # Other guests can be the cause, so this is no reason to stay away.
                    return
                self._heard_at = self._clock()
                self._hear(decode(body, m.HostMessage if self.admitted else m.Welcome | m.Goodbye))
                if self._link is None:
                    return
        except Violation as violation:
            _log.info("Left a host for %s", violation)
            self._turn_away("nonsense", phrase("The host sent something that makes no sense."))

    def disconnect(self) -> None:
        if self._link:
            self._link.close()
        self._link = None
        self._move_on(GuestEvent.LINK_LOST)

    def follow(self, moved: m.Moved) -> None:
        self.moved_to = vetting.vet_destination(moved.computer, self._host)
        self.memory.superseded |= moved.branched
        self.disconnect()

    def tick(self) -> None:
        now = self._clock()
        if self._link and self._host and now - self._heard_at > limits.SILENCE_SECONDS:
            self.disconnect()
        elif now - self._pinged_at >= limits.PING_SECONDS:
            self._pinged_at = now
            self.send(m.Ping())

    def send(self, message: m.GuestMessage) -> None:
        """Send a message. Without a connection it is dropped, but a choice or a hint is kept for later."""
        match message:
            case m.Choose():
                self._choices.note(message)
            case m.Hinted():
                others = (each for each in self.memory.hints if each != message)
                self.memory.hints = (*others, message)[-_HINTS_REMEMBERED:]
                self.remember()
                self._report_hint(message)
                return
            case m.Rename():
                self.hello = replace(self.hello, **message.changes)
                self.remember()
            case m.Sit(seated, name):
                self.hello = replace(self.hello, name=name, watch=not seated)
                self.remember()
        if self._link and self.admitted:
            self._link.send(frame(message))

    def _hear(self, message: m.HostMessage) -> None:
        match message:
            case m.Welcome():
                self._take_welcome(message)
            case m.Goodbye():
                self._take_goodbye(message)
            case m.Lobby():
                self._take_lobby(message)
            case m.Refused(reason):
                self._notify(m.Refused(vetting.vet_phrase(reason)))
            case m.Turn():
                self._take_turn(message)
            case m.Ack():
                self._take_ack(message)
            case m.Finished() | m.Missed():
                self._take_record(message)
            case m.Chat() if message.id not in self._chat_seen:
                self._chat_seen.append(message.id)
                self._notify(vetting.vet_chat(message))
            case m.Roster() | m.Recall() | m.Bequest() | m.Moved():
                self._follow_the_migration(message)

    def _take_lobby(self, lobby: m.Lobby) -> None:
        if m.SEATS not in lobby.understands:
            self._turn_away("version", explain_version(0))
            return
        self._host_understands = lobby.understands
        self._note_playing(lobby.playing)
        self._notify(vetting.vet_lobby(lobby))

    def _follow_the_migration(self, message: m.Roster | m.Recall | m.Bequest | m.Moved) -> None:
        if m.MIGRATION not in self.hello.understands:
            raise Violation(f"an unexpected {type(message).__name__}")
        match message:
            case m.Roster():
                self.memory.roster = vetting.vet_roster(message, self._host)
                self.remember()
            case m.Recall() if not self._recalled:
                self._recalled = True
                self.send(m.Recollection(None if self.memory.superseded else self.memory.known))
            case m.Bequest(record):
                self.bequest = vetting.vet_bequest(record, self.memory, self.hello.token)
                self.disconnect()
            case m.Moved():
                self.follow(message)

    def _move_on(self, event: GuestEvent) -> None:
        if (state := after(self.state, event)) is not self.state:
            self.state = state
            self._notify(state)

    def _note_playing(self, playing: bool) -> None:
        self._move_on(GuestEvent.GAME_IS_ON if playing else GuestEvent.GAME_IS_OFF)

    def _take_record(self, message: m.Finished | m.Missed) -> None:
        if isinstance(message, m.Finished) and message.match != self._recorded_match:
            last = self._latest_of(message.match)
            record, self._recorded_match = vetting.vet_record(message, last), message.match
            assert last
            seats = next(reversed(self._positions.values())).seats
            self._notify(
                PlayedGame(record, seats, self.memory.with_hints(message.match, last.players), message.began)
            )
            self._notify(record)
        elif isinstance(message, m.Missed) and message.match > self.memory.recorded:
            self._count_a_new_game()
            game = vetting.vet_missed(message)
            self._notify(
                dataclasses.replace(game, players=self.memory.with_hints(message.match, game.players))
            )
        self.memory.note_record(message.match)
        self.remember()

    def _count_a_new_game(self) -> None:
        if self._host and not self._new_games.spend():
            raise Violation("a flood of games")

    def _turn_away(self, cause: Trouble, reason: Phrase) -> None:
        self.turned_away = TurnedAway(cause, reason)
        self._move_on(GuestEvent.SEAT_LOST if cause in _SEAT_IS_GONE else GuestEvent.TURNED_AWAY)
        self.disconnect()

    def _take_welcome(self, welcome: m.Welcome) -> None:
        if welcome.protocol != m.PROTOCOL or (self.admitted and m.SEATS not in self.hello.understands):
            raise Violation("an unexpected welcome")
        self._choices.repeat_when_asked()
        self._move_on(GuestEvent.WELCOMED)
        self._notify(welcome)

    def _take_goodbye(self, goodbye: m.Goodbye) -> None:
        if goodbye.cause == "slow_down":
            self.disconnect()
        else:
            had_a_seat = self.memory.can_carry_on(self.hello.token) or (
                self.state.in_a_game and any(each.seats for each in self._positions.values())
            )
            vetted = replace(goodbye, reason=goodbye.reason and vetting.vet_phrase(goodbye.reason))
            self._turn_away(goodbye.cause, explain(vetted, bool(self.hello.password), had_a_seat))

    def _take_turn(self, turn: m.Turn) -> None:
        position = vetting.vet_turn(turn)
        if self._host and self.memory.is_ahead_of(position, self._host):
            self.ahead_of_host = True
            self.disconnect()
            return
        if before := self._latest_of(turn.match):
            vetting.vet_sequel(before, position.update, may_change_seats=turn.seats is not None)
        else:
            self._count_a_new_game()
            self._positions.clear()
        try:
            if self.memory.learn(position, self._host, self._recalled):
                self.remember()
        except Refusal as refusal:
            told = phrase(
                "The new host's game is not the one that you were playing: {reason}. "
                "Join again to play on there anyway.",
                reason=refusal.reason,
            )
            self._turn_away("untrue", told)
            return
        update = position.update
        self._positions.pop(update.seat, None)
        self._positions[update.seat] = dataclasses.replace(position, update=replace(update, beats=()))
        self._note_playing(bool(update.acting))
        self._notify(dataclasses.replace(position, update=self._choices.applied_to(turn.match, update)))
        if update.seat is not None and not update.players[update.seat].hinted:
            self._report_hint(m.Hinted(turn.match, update.seat))

    def _report_hint(self, hint: m.Hinted) -> None:
        if hint in self.memory.hints and self._link and self.admitted and m.ACCOUNT in self._host_understands:
            self._link.send(frame(hint))

    def _latest_of(self, match: int) -> AnyUpdate | None:
        latest = next(reversed(self._positions.values()), None)
        return latest.update if latest and latest.match == match else None

    def _take_ack(self, ack: m.Ack) -> None:
        if self._choices.settle(ack) and ack.refused and (position := self._positions.get(ack.seat)):
            self._notify(position)
            if ack.reason and ack.step == position.update.step:  # A late move needs no words.
                self._notify(m.Refused(vetting.vet_phrase(ack.reason)))
