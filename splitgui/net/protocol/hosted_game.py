"""One game at a hosted table: the table, its bots and timer, and the messages that they give rise to."""

from functools import partial

import msgspec

from splitgui.engine.record import record_to_json
from splitgui.net.protocol.audience import Audience
from splitgui.net.protocol.framing import Violation
from splitgui.net.protocol.messages import SIGNS, Ack, Choose, Finished, HostMessage, Turn
from splitgui.net.protocol.room_config import OWNER, Occupant
from splitgui.table.bot_runner import BotRunner
from splitgui.table.seat import AnyUpdate
from splitgui.table.table import Table
from splitgui.table.timers import TurnTimer
from splitgui.text import Phrase, Refusal, plain


class HostedGame:
    def __init__(
        self, number: int, lineup: list[Occupant], table: Table, bots: BotRunner, timer: TurnTimer
    ) -> None:
        self.number = number
        self.lineup = lineup
        self.table = table
        self.bots = bots
        self.timer = timer
        self.record_sent = False

    def broadcast_to(self, audience: Audience) -> None:
        people = [seat for seat, occupant in enumerate(self.lineup) if occupant.key]
        for seat in (*people, None):
            self.table.watch(seat, partial(self._pass_on, audience))

    def settle_signs(self, audience: Audience) -> None:
        """Where a face-down card lies is shown only if every player's app can show it."""
        people = (each.key for each in self.lineup if each.key)
        self.table.shows_signs = all(SIGNS in audience.extensions.get(key, ()) for key in people)

    def seat_of(self, key: str) -> int | None:
        return next((seat for seat, occupant in enumerate(self.lineup) if occupant.key == key), None)

    def catch_up(self, key: str) -> list[HostMessage]:
        seat = self.seat_of(key)
        turn = self._turn(self.table.update_for(seat))
        return [turn, self._finished()] if self.table.match.over and seat is not None else [turn]

    def tick(self, audience: Audience) -> None:
        """The record follows the last reveal rather than holding it up. It shows every hand: players only."""
        self.timer.tick()
        if self.table.match.over and not self.record_sent:
            self.record_sent = True
            audience.tell({OWNER, *(occupant.key for occupant in self.lineup)}, self._finished())

    def choose(self, key: str, choice: Choose) -> Ack:
        """A move that comes too late is refused; one for somebody else's seat is a violation."""
        if choice.seat != self.seat_of(key):
            raise Violation("a move for another seat")
        try:
            self.table.choose(choice.seat, choice.step, choice.move)
        except Refusal as refusal:
            return refused(choice, refusal.reason)
        return Ack(choice.match, choice.step, choice.move)

    def ask_for_help(self, key: str) -> None:
        if (seat := self.seat_of(key)) is not None:
            self.bots.ask_for_help(seat)

    def hurry(self, member: int) -> None:
        """A bot makes that person's move, if the table is waiting for it."""
        for seat in self.table.waiting_for:
            if self.lineup[seat].id == member:
                self.bots.cover(seat)

    def _pass_on(self, audience: Audience, update: AnyUpdate) -> None:
        keys = audience.spectators if update.seat is None else [self.lineup[update.seat].key]
        audience.tell(keys, self._turn(update))

    def _turn(self, update: AnyUpdate) -> Turn:
        encoded = msgspec.Raw(msgspec.json.encode(update))
        return Turn(self.number, update.game, self.timer.seconds_left(), encoded)

    def _finished(self) -> Finished:
        return Finished(self.number, record_to_json(self.table.match.record))


def refused(choice: Choose, reason: Phrase) -> Ack:
    return Ack(choice.match, choice.step, choice.move, plain(reason.render(), 200), reason)
