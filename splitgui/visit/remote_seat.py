"""A seat at a LAN table, as the game screen knows it."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from splitgui.engine.record import Record
from splitgui.net.protocol.guest import TurnUpdate
from splitgui.net.protocol.messages import Choose
from splitgui.table.seat import AnyUpdate, Listener


class RemoteSeat:
    """Implements `Seat` for one game at the table."""

    def __init__(self, send: Callable[[Choose], None], position: TurnUpdate) -> None:
        self.match = position.match
        self.latest = position.update
        self.began = int(time.time())
        self.hinted = False
        self.finished: Record | None = None
        self.waiting_since = time.monotonic()
        """Since the step began, or somebody came or went."""
        self._send = send
        self._listener: Listener = lambda update: None

    def watch(self, listener: Listener) -> None:
        self._listener = listener
        listener(self.latest)

    def choose(self, step: int, move: str | None) -> None:
        """The choice is shown at once; the host's word follows."""
        if self.latest.seat is not None and step == self.latest.step:
            self._send(Choose(self.match, step, self.latest.seat, move))
            self.take(replace(self.latest.with_choice(move), beats=()))

    def record(self) -> Record | None:
        return self.finished

    def take(self, update: AnyUpdate) -> None:
        if (update.step, update.players) != (self.latest.step, self.latest.players):
            self.waiting_since = time.monotonic()
        self.latest = update
        self._listener(update)

    def abandon(self) -> None:
        self._listener = lambda update: None
