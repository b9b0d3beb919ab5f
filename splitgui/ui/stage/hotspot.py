"""The invisible widget over a spot. Being a real button, slider or label gives it focus, and a role, name
and state for screen readers.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputDevice, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QSlider, QWidget

from splitgui.present.stage import gestures
from splitgui.present.stage.scene import Spot
from splitgui.ui.kit.clicks import clicks
from splitgui.ui.kit.guard import guarded

_Type = QEvent.Type
_MOUSE = (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseMove, _Type.MouseButtonRelease)
_INTERRUPTIONS = (_Type.Hide, _Type.WindowDeactivate, _Type.WindowBlocked)


_LONGEST_TAP_MS = 900
"""A finger that stays longer is holding the screen."""


class Hotspot(QObject):
    """An invisible widget over a spot, which reports what is done to it as gestures."""

    used = Signal(str, object)
    """With the spot's key and the gesture."""
    lost = Signal()
    """The button was let go where we could not see it."""

    def __init__(self, key: str, spot: Spot, stage: QWidget, in_units: Callable[[QPointF], QPointF]) -> None:
        super().__init__(stage)
        self.key = key
        self.spot = spot
        self._in_units = in_units
        self.widget = self._make_widget(stage)
        self._pressed_at: QPointF | None = None
        self._pressed_when = 0
        self._dragging = False
        self._traits: object = None
        self._place: object = None
        self.widget.setObjectName(key)
        self.widget.setUpdatesEnabled(False)  # It is never painted, so Qt need not ask.
        self.widget.installEventFilter(self)

    def describe(self, spot: Spot) -> None:
        """Bring the widget in line with its spot. Qt is told only if something has changed."""
        self.spot = spot
        traits = spot.name, spot.description, spot.focusable, not spot.click, not spot.drop, self._dragging
        settable = spot.slide or spot.chosen is not None  # A screen reader can change these in the widget.
        if settable or traits != self._traits:
            self._traits = None if settable else traits
            self._dress(spot)

    def place(self, box: QRectF, scale: float) -> None:
        if (place := (box.getRect(), scale)) != self._place:
            self._place = place
            self.widget.setGeometry(QRectF(box.topLeft() * scale, box.size() * scale).toRect())

    def _dress(self, spot: Spot) -> None:
        widget = self.widget
        if spot.name != widget.accessibleName():
            widget.setAccessibleName(spot.name)
        if spot.description != widget.accessibleDescription():
            widget.setAccessibleDescription(spot.description)
        if isinstance(widget, QPushButton):
            with QSignalBlocker(widget):
                widget.setCheckable(spot.chosen is not None)
                widget.setChecked(bool(spot.chosen))
        elif isinstance(widget, QSlider) and spot.slide:
            with QSignalBlocker(widget):
                widget.setRange(spot.slide.places[0], spot.slide.places[-1])
                widget.setValue(spot.slide.place)
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus if spot.focusable else Qt.FocusPolicy.NoFocus)
        inert = not (spot.focusable or spot.click or spot.drop or spot.explains)
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, inert)
        shapes = Qt.CursorShape
        shape = shapes.PointingHandCursor if spot.click else shapes.ArrowCursor
        if self._dragging:
            shape = shapes.ClosedHandCursor
        if shape != widget.cursor().shape():
            widget.setCursor(shape)

    def let_go(self) -> None:
        """Forget the press, so that its release does nothing."""
        self._pressed_at, self._dragging = None, False

    def retire(self) -> None:
        self.blockSignals(True)
        self.widget.hide()
        self.widget.deleteLater()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        is_tab = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        if kind in (_Type.KeyPress, _Type.KeyRelease, _Type.Wheel) and not is_tab:
            event.ignore()  # The stage takes the keys.
            return True
        if self._pressed_at is not None and (kind in _INTERRUPTIONS or _is_unpressed_move(event)):
            self.lost.emit()
        if kind in (_Type.Enter, _Type.Leave, _Type.FocusIn, _Type.FocusOut, *_MOUSE):
            self._handle(event)
        return kind == _Type.Paint or kind in _MOUSE

    def _make_widget(self, stage: QWidget) -> QWidget:
        if self.spot.role == "slider":
            slider = QSlider(Qt.Orientation.Horizontal, stage)
            slider.valueChanged.connect(self._slide)
            return slider
        if self.spot.role == "button":
            button = QPushButton(stage)
            button.setProperty("look", "spot")
            button.clicked.connect(self._press)
            button.toggled.connect(self._activate)  # A screen reader toggles without clicking.
            return button
        return QLabel(stage, textFormat=Qt.TextFormat.PlainText)

    @guarded
    def _handle(self, event: QEvent) -> None:
        if isinstance(event, QFocusEvent):
            by_tab = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
            following = self.widget.window().focusWidget()
            leaves_the_stage = following is None or following.parent() is not self.parent()
            if event.gotFocus() or (by_tab and leaves_the_stage):
                self.used.emit(self.key if event.gotFocus() else "", gestures.Focus(by_tab))
        elif not isinstance(event, QMouseEvent):
            self.used.emit(self.key, gestures.Hover(event.type() == _Type.Enter))
        elif event.type() == _Type.MouseMove:
            self._move(self.widget.mapToParent(event.position()))
        elif event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
        elif event.type() == _Type.MouseButtonRelease:
            by_finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            if by_finger and not self._dragging and event.timestamp() - self._pressed_when > _LONGEST_TAP_MS:
                self.let_go()
            self._release(event.position())
        elif self.spot.click or self.spot.drop:
            event.accept()
            self._pressed_at, self._pressed_when = (
                self.widget.mapToParent(event.position()),
                event.timestamp(),
            )
        else:
            event.accept()
            self.used.emit(self.key, gestures.Tap(self._in_units(self.widget.mapToParent(event.position()))))

    def _move(self, point: QPointF) -> None:
        if self._pressed_at is not None and self.spot.drop:
            if (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance():
                self._dragging = True
            if self._dragging:
                self.used.emit(self.key, gestures.Carry(*map(self._in_units, (self._pressed_at, point))))

    def _release(self, point: QPointF) -> None:
        pressed_at, was_dragging = self._pressed_at, self._dragging
        self.let_go()
        if was_dragging:
            self.used.emit(self.key, gestures.Drop(self._in_units(self.widget.mapToParent(point))))
        elif pressed_at is not None and self.widget.rect().contains(point.toPoint()):
            self.used.emit(self.key, gestures.Tap(self._in_units(pressed_at), clicks().again))

    def _activate(self) -> None:
        self.used.emit(self.key, gestures.Tap())

    def _press(self) -> None:
        if self.spot.chosen is None:
            self._activate()

    def _slide(self, place: int) -> None:
        self.used.emit(self.key, gestures.SlideTo(place))


def _is_unpressed_move(event: QEvent) -> bool:
    return (
        isinstance(event, QMouseEvent)
        and event.type() == _Type.MouseMove
        and Qt.MouseButton.LeftButton not in event.buttons()
    )
