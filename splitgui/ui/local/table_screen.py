"""The game screen for a table at this computer: taking a move back, and handing the screen over."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from splitgui.table.shared_seat import SharedSeat
from splitgui.table.table import LocalSeat, Table
from splitgui.ui.art import colours
from splitgui.ui.art.paint import around
from splitgui.ui.art.pieces import Panel, Words
from splitgui.ui.games import LOOKS
from splitgui.ui.i18n import tr
from splitgui.ui.play.presenter import Presenter
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.screens.screen import Shell
from splitgui.ui.screens.widgets import button
from splitgui.ui.stage.scene import Scene

_DEPTH = 700


class SoloScreen(TableScreen):
    took_back = Signal()

    def __init__(self, shell: Shell, table: Table, seat: int) -> None:
        super().__init__(shell, LocalSeat(table, seat), table.match.record.deal)
        self._table = table
        self._own = seat
        self._undo: QWidget | None = None
        self.on_key(Qt.Key.Key_F5, self._take_back)
        self.moment_shown.connect(self._offer_undo)

    def bar_items(self) -> list[QWidget]:
        spare, *items = super().bar_items()
        self._undo = button(tr("Undo"), self._take_back, "take-back", "flat", key="F5")
        self._offer_undo()
        return [spare, self._undo, *items]

    def _can_take_back(self) -> bool:
        return not self._table.match.over and self._table.last_move_of(self._own) is not None

    def _offer_undo(self) -> None:
        if self._undo:
            self._undo.setEnabled(self._can_take_back())

    def _take_back(self) -> None:
        if self._can_take_back():
            self.took_back.emit()
            self._table.take_back(self._own)


class SharedScreen(TableScreen):
    """Handing over takes a click from each of the two people.

    The first moves the pointer off the choice that was just made, and a double click cannot make the second.
    """

    def __init__(self, shell: Shell, table: Table, people: list[int]) -> None:
        self._shared = SharedSeat(table, people)
        self._table = table
        self._people = people
        self._held_by: int | None = None
        super().__init__(shell, self._shared, table.match.record.deal)
        self._seat_alone = QTimer(self, singleShot=True, interval=0)
        self._seat_alone.timeout.connect(self._seat_without_hand_over)
        self.moment_shown.connect(self._seat_alone.start)
        self.stage.shown.connect(self._cut_at_hand_over)
        self._seat_alone.start()

    def decorate(self, scene: Scene, presenter: Presenter[Any, Any]) -> None:
        shared, moment, seat = self._shared, presenter.moment, self._shared.next_up
        if moment.choice:
            scene.button("keep", QRectF(scene.width - 196, 6, 186, 34), tr("Keep my choice"), shared.put_away)
        if (
            moment.event is not None
            or shared.holder is not None
            or seat is None
            or not self._needs_hand_over()
        ):
            return
        middle, name = QPointF(scene.width / 2, scene.height / 2), moment.names[seat]
        scene.spots.clear()
        scene.add("veil", Panel(colours.VEIL, radius=0), QRectF(0, 0, scene.width, scene.height), _DEPTH)
        scene.add(
            "hand-over",
            Panel(colours.PANEL_SOLID, colours.GOLD_DEEP, 22),
            around(middle, 560, 380),
            _DEPTH + 1,
        )
        if (done := shared.last_chooser) is not None:
            title, detail = tr("{name} has chosen", name=moment.names[done]), tr("Next: {name}", name=name)
            scene.button(
                "pass-on",
                around(middle + QPointF(0, 60), 300, 44),
                tr("Pass the screen on"),
                shared.pass_on,
                depth=_DEPTH + 2,
            )
            change = around(middle + QPointF(0, 160), 260, 32)
            scene.button(
                "change",
                change,
                tr("Change my choice"),
                partial(shared.pass_on, back=True),
                primary=False,
                depth=_DEPTH + 2,
            )
            scene.home = "pass-on"
        else:
            title, detail = tr("Next: {name}", name=name), tr("Everyone else, please look away.")
            take = partial(shared.hand_to, seat)
            scene.button(
                "take-over",
                around(middle + QPointF(0, 114), 300, 44),
                tr("That is me"),
                take,
                depth=_DEPTH + 2,
            )
            scene.home = "take-over"
        scene.status = title, detail
        scene.add(
            "next",
            moment.avatar(seat if done is None else done),
            around(middle - QPointF(0, 122), 76),
            _DEPTH + 2,
        )
        scene.add(
            "title",
            Words(title, 28, colours.ACCENT, bold=True),
            around(middle - QPointF(0, 52), 520, 40),
            _DEPTH + 2,
        )
        scene.add("remark", Words(detail, 16), around(middle - QPointF(0, 10), 520, 24), _DEPTH + 2)

    def _needs_hand_over(self) -> bool:
        """Someone who decides alone, in a game without hands, has nothing to hide."""
        match = self._table.match
        return LOOKS[match.game.name].has_hands or len(set(match.acting) & set(self._people)) > 1

    def _seat_without_hand_over(self) -> None:
        seat = self._shared.next_up
        if (
            seat is not None
            and self._shared.holder is None
            and not self.director.playing
            and not self._needs_hand_over()
        ):
            self._shared.hand_to(seat)

    def _cut_at_hand_over(self) -> None:
        """Nothing of the last person's view may linger or fly off."""
        if self._held_by not in (None, self._shared.holder):
            self.stage.settle()
        self._held_by = self._shared.holder
