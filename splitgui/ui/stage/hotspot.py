"""The invisible widget over a spot. Being a real button gives it focus and a name for screen readers."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from splitgui.ui.guard import guarded
from splitgui.ui.stage.scene import Spot


class Hotspot(QAbstractButton):
    """Points in its signals are in the parent's pixels."""

    hovered = Signal(str, bool)
    focused = Signal(bool)
    """With whether the Tab key brought the focus."""
    touched = Signal(str, QPointF)
    dragged = Signal(str, QPointF)
    dropped = Signal(str, QPointF)
    activated = Signal(str)

    def __init__(self, key: str, spot: Spot, parent: QWidget) -> None:
        super().__init__(parent)
        self.key = key
        self.spot = spot
        self._pressed_at: QPointF | None = None
        self._dragging = False
        self.setObjectName(key)
        self.clicked.connect(self._activate)

    def describe(self, spot: Spot) -> None:
        self.spot = spot
        if spot.name != self.accessibleName():
            self.setAccessibleName(spot.name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if spot.focusable else Qt.FocusPolicy.NoFocus)
        shapes = Qt.CursorShape
        shape = shapes.PointingHandCursor if spot.click else shapes.ArrowCursor
        if self._dragging:
            shape = shapes.ClosedHandCursor
        if shape != self.cursor().shape():
            self.setCursor(shape)

    def let_go(self) -> None:
        """Forget the press, so that its release does nothing."""
        self._pressed_at, self._dragging = None, False

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        """The stage draws what is under it."""

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    @guarded
    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(self.key, True)

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(self.key, False)

    @guarded
    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused.emit(
            event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        )

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (self.spot.click or self.spot.drop):
            self._pressed_at = self.mapToParent(event.position())
            self.touched.emit(self.key, self._pressed_at)
        else:
            event.ignore()

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.mapToParent(event.position())
        if self._pressed_at is not None and self.spot.drop:
            self._dragging |= (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
            if self._dragging:
                self.dragged.emit(self.key, point)

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed_at is None:
            return
        was_dragging = self._dragging
        self.let_go()
        if was_dragging:
            self.dropped.emit(self.key, self.mapToParent(event.position()))
        elif self.rect().contains(event.position().toPoint()):
            self._activate()

    def _activate(self) -> None:
        self.activated.emit(self.key)
