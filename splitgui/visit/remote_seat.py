"""A seat at a LAN table, as the game screen knows it."""

import time
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from splitgui.engine.record import Record
from splitgui.net.protocol.messages import Choose, Hinted
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.table.seat import AnyUpdate, Listener


class RemoteSeat:
    """Implements `Seat` for one game at the table. For people who share a screen, it is their onlooker."""

    def __init__(
        self,
        send: Callable[[Choose | Hinted], None],
        position: TurnUpdate,
        sharing: Iterable[TurnUpdate] = (),
    ) -> None:
        self.match = position.match
        self.own = position.seats
        """The numbers of the seats that are played at this screen."""
        self.shared = {each.update.seat: RemoteSeat(send, each) for each in sharing}
        self.latest = position.update
        self.known = position.known
        self.redealt = False
        """Whether the cards have changed in this step, and no choice has been made since."""
        self.finished: Record | None = None
        self.waiting_since = time.monotonic()
        """Since the step began, or somebody came or went."""
        self._send = send
        self._listener: Listener = lambda update: None

    def watch(self, listener: Listener) -> None:
        self._listener = listener
        listener(self.latest)

    def choose(self, step: int, move: str | None) -> None:
        """Send a choice, and show it at once. The host's word follows."""
        if self.latest.seat is not None and step == self.latest.step:
            self._send(Choose(self.match, step, self.latest.seat, move))
            self.take(replace(self.latest.with_choice(move), beats=()))

    def record(self) -> Record | None:
        return self.finished

    def note_hint(self, seat: int) -> None:
        self._send(Hinted(self.match, seat))

    def take_position(self, position: TurnUpdate) -> None:
        self.known = position.known
        self.shared.get(position.update.seat, self).take(position.update)

    def finish(self, record: Record) -> None:
        for seat in (*self.shared.values(), self):
            seat.finished = record
        self.take(replace(self.latest, beats=()))

    def take(self, update: AnyUpdate) -> None:
        if (update.step, update.players) != (self.latest.step, self.latest.players):
            self.waiting_since = time.monotonic()
        same_question = update.step == self.latest.step and update.must_choose
        self.redealt = same_question and (self.redealt or update.redeals(self.latest))
        self.latest = update
        self._listener(update)

    def abandon(self) -> None:
        for seat in (*self.shared.values(), self):
            seat._listener = lambda update: None
