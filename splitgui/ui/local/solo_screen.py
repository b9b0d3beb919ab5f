"""The game screen for one person against bots, where a move can be taken back."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from splitgui.present.i18n import tr
from splitgui.present.play.seat_controller import SeatController
from splitgui.table.table import LocalSeat, Table
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button
from splitgui.ui.play.table_screen import TableScreen


class SoloScreen(TableScreen):
    def __init__(self, shell: Shell, table: Table, seat: int, hints: bool, first_step: int = 0) -> None:
        """No move before `first_step` can be taken back."""
        super().__init__(
            shell,
            SeatController(shell.viewer, [LocalSeat(table, seat)], hints=hints),
            table.match.record.deal,
        )
        self._table = table
        self._own = seat
        self._first_step = first_step
        self._undo: QWidget | None = None
        self.on_key(Qt.Key.Key_F5, self._take_back)
        self.controller.moment_shown.connect(self._offer_undo)

    def bar_items(self) -> list[QWidget]:
        spare, *items = super().bar_items()
        self._undo = button(tr("Undo"), self._take_back, "take-back", "flat", key="F5")
        self._offer_undo()
        return [spare, self._undo, *items]

    def _can_take_back(self) -> bool:
        last = self._table.last_move_of(self._own)
        return not self._table.match.over and last is not None and last >= self._first_step

    def _offer_undo(self) -> None:
        if self._undo:
            self._undo.setEnabled(self._can_take_back())

    def _take_back(self) -> None:
        if self._can_take_back():
            self._table.take_back(self._own)


class DailyTableScreen(SoloScreen):
    """Today's deal, which ends at the family's results and not in a rematch."""

    def deal_text(self) -> str:
        return tr("Today's deal")

    def rematch_text(self) -> str:
        return tr("Compare scores")
