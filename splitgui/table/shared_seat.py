"""Several people at one screen.

It shows what is public, and one person's view only while it is their turn.
"""

from collections.abc import Sequence

from splitgui.engine.record import Record
from splitgui.table.seat import AnyUpdate, Listener
from splitgui.table.table import LocalSeat, Table


class SharedSeat:
    """Implements `Seat`. The view turns public again the moment that a choice is made."""

    def __init__(self, table: Table, people: Sequence[int]) -> None:
        self.holder: int | None = None
        """Whose view is being shown."""
        self.last_chooser: int | None = None
        """Who has just chosen, while the step is still open."""
        self._returning: int | None = None
        self._table = table
        self._people = people
        self._listener: Listener = lambda update: None
        self._step = table.match.step

    @property
    def next_up(self) -> int | None:
        if self._returning is not None:
            return self._returning
        return next((seat for seat in self._people if seat in self._table.waiting_for), None)

    def watch(self, listener: Listener) -> None:
        self._listener = listener
        self._table.watch(None, self._pass_on)

    def hand_to(self, seat: int) -> None:
        self.holder, self.last_chooser, self._returning = seat, None, None
        self._listener(self._table.update_for(seat))

    def pass_on(self, back: bool = False) -> None:
        """The last chooser is done with the screen, or wants it `back` to think again."""
        self._returning, self.last_chooser = self.last_chooser if back else None, None

    def put_away(self) -> None:
        self.holder, self.last_chooser = None, self.holder
        self._listener(self._table.update_for(None))

    def choose(self, step: int, move: str | None) -> None:
        seat = LocalSeat(self._table, self.holder)
        if move is not None:
            self.put_away()
        seat.choose(step, move)

    def record(self) -> Record | None:
        return LocalSeat(self._table, None).record()

    def _pass_on(self, update: AnyUpdate) -> None:
        if update.step != self._step:
            self._step, self.holder, self.last_chooser, self._returning = update.step, None, None, None
        self._listener(update if self.holder is None else self._table.update_for(self.holder))
