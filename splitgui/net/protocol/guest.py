"""A guest's end of the protocol. It outlives its connections, and picks up where the last one broke."""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from splitgui.engine.record import Record
from splitgui.net.protocol import limits, vetting
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import Link, Unframer, Violation, decode, frame
from splitgui.net.protocol.limits import Allowance
from splitgui.net.protocol.states import GUEST_TRANSITIONS, GuestEvent, GuestState
from splitgui.table.seat import AnyUpdate
from splitgui.table.timers import Clock
from splitgui.text import Phrase, Refusal, phrase

_log = logging.getLogger(__name__)

Trouble = m.Cause | Literal["nonsense", "unreachable"]


class TurnedAway(Refusal):
    """This guest is not, or no longer, at the table, and trying again by itself will not help."""

    def __init__(self, cause: Trouble, reason: Phrase) -> None:
        super().__init__(reason)
        self.cause = cause


@dataclass(frozen=True)
class TurnUpdate:
    """A `Turn` that has been decoded and checked."""

    match: int
    update: AnyUpdate
    seconds_left: float | None = None


Notice = GuestState | m.Welcome | m.Lobby | m.Chat | m.Refused | TurnUpdate | Record
_SEAT_IS_GONE = ("removed", "closed", "started", "full")


class Guest:
    """The transport calls `connect`, `receive` and `disconnect`, and `tick` a few times a second."""

    def __init__(
        self,
        hello: m.Hello,
        notify: Callable[[Notice], None],
        clock: Clock,
        own_table: bool = False,
        state: GuestState = GuestState.JOINING,
    ) -> None:
        self.hello = hello
        self.state = state
        self.turned_away: TurnedAway | None = None
        self._notify = notify
        self._clock = clock
        self._link: Link | None = None
        self._frames = Unframer(limits.HOST_FRAME)
        self._allowance = None if own_table else Allowance(limits.HOST_MESSAGES, clock)
        self._new_games = Allowance(limits.NEW_GAMES, clock)
        self._recorded_match: int | None = None
        self._heard_at = self._pinged_at = clock()
        self._position: TurnUpdate | None = None
        self._choice: m.Choose | None = None
        """Kept until its step is revealed: a host that crashes forgets hidden choices."""
        self._chat_seen: deque[int] = deque(maxlen=2 * limits.CHAT_HISTORY)
        self._resend = False

    @property
    def connected(self) -> bool:
        return self._link is not None

    @property
    def admitted(self) -> bool:
        return self.state.admitted

    def connect(self, link: Link) -> None:
        self._link, self._frames = link, Unframer(limits.HOST_FRAME)
        self._heard_at = self._pinged_at = self._clock()
        link.send(frame(self.hello))

    def receive(self, data: bytes) -> None:
        try:
            for body in self._frames.feed(data) if self._link else ():
                if self._allowance and not self._allowance.spend():
                    self.disconnect()  # Other guests can be the cause, so this is no reason to stay away.
                    return
                self._heard_at = self._clock()
                self._hear(decode(body, m.HostMessage if self.admitted else m.Welcome | m.Goodbye))
                if self._link is None:
                    return
        except Violation as violation:
            _log.info("Left a host for %s", violation)
            self._turn_away("nonsense", phrase("The host sent something that makes no sense."))
            self.disconnect()

    def disconnect(self) -> None:
        if self._link:
            self._link.close()
        self._link = None
        self._move_on(GuestEvent.LINK_LOST)

    def tick(self) -> None:
        now = self._clock()
        if self._link and now - self._heard_at > limits.SILENCE_SECONDS:
            self.disconnect()
        elif now - self._pinged_at >= limits.PING_SECONDS:
            self._pinged_at = now
            self.send(m.Ping())

    def send(self, message: m.GuestMessage) -> None:
        """Without a connection, a message is dropped; only a choice is kept for later."""
        if isinstance(message, m.Choose):
            self._choice = message
        elif isinstance(message, m.Rename):
            self.hello = replace(self.hello, name=message.name)
        if self._link and self.admitted:
            self._link.send(frame(message))

    def _hear(self, message: m.HostMessage) -> None:
        match message:
            case m.Welcome() if not self.admitted and message.protocol == m.PROTOCOL:
                self._resend = True
                self._notify(message)
                self._move_on(GuestEvent.WELCOMED)
            case m.Welcome():
                raise Violation("an unexpected welcome")
            case m.Goodbye():
                self._take_goodbye(message)
            case m.Lobby():
                self._note_playing(message.playing)
                self._notify(vetting.vet_lobby(message))
            case m.Refused(reason):
                self._notify(m.Refused(vetting.vet_phrase(reason)))
            case m.Turn():
                self._take_turn(message)
            case m.Ack():
                self._take_ack(message)
            case m.Finished() if message.match != self._recorded_match:
                self._notify(vetting.vet_record(message, self._latest_of(message.match)))
                self._recorded_match = message.match
            case m.Chat() if message.id not in self._chat_seen:
                self._chat_seen.append(message.id)
                self._notify(vetting.vet_chat(message))

    def _move_on(self, event: GuestEvent) -> None:
        if state := GUEST_TRANSITIONS[self.state].get(event):
            self.state = state
            self._notify(state)

    def _note_playing(self, playing: bool) -> None:
        self._move_on(GuestEvent.GAME_IS_ON if playing else GuestEvent.GAME_IS_OFF)

    def _turn_away(self, cause: Trouble, reason: Phrase) -> None:
        self.turned_away = TurnedAway(cause, reason)
        self._move_on(GuestEvent.SEAT_LOST if cause in _SEAT_IS_GONE else GuestEvent.TURNED_AWAY)

    def _take_goodbye(self, goodbye: m.Goodbye) -> None:
        if goodbye.cause != "slow_down":
            self._turn_away(
                goodbye.cause, _explain(goodbye.cause, goodbye.protocol, bool(self.hello.password))
            )
        self.disconnect()

    def _take_turn(self, turn: m.Turn) -> None:
        update = vetting.vet_update(turn)
        if before := self._latest_of(turn.match):
            vetting.vet_sequel(before, update)
        elif self._allowance and not self._new_games.spend():
            raise Violation("a flood of games")
        self._position = TurnUpdate(turn.match, replace(update, beats=()), turn.seconds_left)
        choice = self._choice
        if choice and (choice.match, choice.step, choice.seat) == (turn.match, update.step, update.seat):
            if self._resend and choice.move != update.choice:
                self.send(choice)
            update = vetting.with_own_choice(update, choice.move)
        elif update.choice and update.seat is not None:  # Made before this app restarted.
            self._choice = m.Choose(turn.match, update.step, update.seat, update.choice)
        else:
            self._choice = None
        self._resend = False
        self._note_playing(bool(update.acting))
        self._notify(TurnUpdate(turn.match, update, turn.seconds_left))

    def _latest_of(self, match: int) -> AnyUpdate | None:
        return self._position.update if self._position and self._position.match == match else None

    def _take_ack(self, ack: m.Ack) -> None:
        choice = self._choice
        if choice and (choice.match, choice.step, choice.move) == (ack.match, ack.step, ack.move):
            if ack.refused or ack.move is None:
                self._choice = None
            if ack.refused and self._position:
                self._notify(self._position)
                if ack.reason and ack.step == self._position.update.step:  # A late move needs no words.
                    self._notify(m.Refused(vetting.vet_phrase(ack.reason)))


def _explain(cause: m.Cause, protocol: int, gave_password: bool) -> Phrase:
    if cause == "version":
        return explain_version(protocol)
    if cause == "password":
        return phrase("That password is wrong.") if gave_password else phrase("This table needs a password.")
    return {
        "full": phrase("The table is full. You can still watch."),
        "started": phrase("The game has already started. You can still watch."),
        "crowded": phrase("There is no room for more spectators."),
        "removed": phrase("The host has removed you from the table."),
        "replaced": phrase("You have joined this table from another window."),
        "closed": phrase("The host has closed the table."),
    }[cause]


def explain_version(protocol: int) -> Phrase:
    if protocol > m.PROTOCOL:
        return phrase("The host has a newer splitgui. Update yours to join.")
    return phrase("The host has an older splitgui and must update it.")
