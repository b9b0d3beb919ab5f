"""Keeps the second half of a double click off whatever the first half has uncovered, put there or changed.

It sees the clicks of the main window, its menus and its message boxes before any widget does. A second click
counts only where two make sense: in a field or a list, on a `repeating` button, and on a stage, whose
controller decides for itself.
"""

from functools import cache
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMenu, QWidget

_Type = QEvent.Type
_SAME_PLACE_PIXELS = 32
_LEAST_INTERVAL_MS = 500
"""A child's double click is slower than the system expects."""
_Button = TypeVar("_Button", bound=QAbstractButton)


class Clicks(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.again = False
        """Whether the click under way is the second half of a double click."""
        self._place = QPointF()
        self._time = 0
        self._repeatable: object = None
        """What may be clicked again at once."""
        self._dropping = False

    def interrupt(self) -> None:
        """Drop a second click that follows at once, because something new is on the screen."""
        self._repeatable = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseButtonRelease):
            return False
        assert isinstance(event, QMouseEvent)
        assert isinstance(watched, QWindow)
        same_press = kind == _Type.MouseButtonDblClick and event.timestamp() == self._time
        if kind != _Type.MouseButtonRelease and not same_press:
            self._take_press(watched, event)
        self._time = event.timestamp()
        return self._dropping

    def _take_press(self, window: QWindow, event: QMouseEvent) -> None:
        interval = max(_LEAST_INTERVAL_MS, QGuiApplication.styleHints().mouseDoubleClickInterval())
        nearby = (event.globalPosition() - self._place).manhattanLength() < _SAME_PLACE_PIXELS
        self.again = nearby and 0 <= event.timestamp() - self._time < interval
        top = QWidget.find(window.winId())
        target = _repeatable(top and (top.childAt(event.position().toPoint()) or top))
        self._dropping = self.again and (target is None or target != self._repeatable)
        self._place, self._repeatable = event.globalPosition(), None if self._dropping else target


@cache
def clicks() -> Clicks:
    return Clicks()


def watch_clicks(window: QWidget) -> None:
    """Guard a window against double clicks. Call it once the window has been created or shown."""
    window.windowHandle().installEventFilter(clicks())


def repeating(button: _Button) -> _Button:
    """Mark a button that is meant to be pressed several times running."""
    button.setProperty("repeats", True)
    return button


def _repeatable(widget: QWidget | None) -> object:
    """What must stay the same under the pointer for a second click to count. None if it never does."""
    if widget is None:
        return None
    parent = widget.parentWidget()
    if parent and parent.property("is_stage"):
        return parent
    holders = (each for each in (widget, parent) if isinstance(each, QAbstractButton | QComboBox | QMenu))
    if button := next(holders, None):
        return button.objectName() if button.property("repeats") else None
    return widget
