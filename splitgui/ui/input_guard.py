"""Keeps input that began before a screen or a decision appeared from acting on it.

A held key and a burst of typing each count as one gesture. The guard watches the window's input before any
widget does, and drops the rest of a gesture that was under way when `interrupt` was called. Double clicks are
left to `kit/clicks.py`.
"""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QInputDevice, QKeyEvent, QPointerEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from splitgui.ui.kit.clicks import clicks, watch_clicks

_Type = QEvent.Type
_TYPING_PAUSE_MS = 1000
_REPEAT_MS = 10
"""X11 sends a repeat as a release and a press at the same instant, and Qt does not always flag it."""


@dataclass
class _Gesture:
    last_at: int
    interrupted: bool = False


class InputGuard(QObject):
    finger_lifted = Signal()

    def __init__(self, window: QWidget) -> None:
        """The window must have its handle."""
        super().__init__(window)
        self.by_finger = False
        """Whether the last pointing was done on a touch screen."""
        self._window = window
        self._typing: _Gesture | None = None
        self._keys: dict[int, _Gesture] = {}
        watch_clicks(window)
        window.windowHandle().installEventFilter(self)

    def interrupt(self) -> None:
        clicks().interrupt()
        for gesture in filter(None, (self._typing, *self._keys.values())):
            gesture.interrupted = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QPointerEvent) and event.type() != _Type.Enter:
            self.by_finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            if self.by_finger and event.type() == _Type.TouchEnd:
                self.finger_lifted.emit()
        match event.type():
            case _Type.MouseButtonPress | _Type.MouseButtonDblClick:
                self._typing = None
            case _Type.KeyRelease if isinstance(event, QKeyEvent) and event.key() in self._keys:
                self._keys[event.key()].last_at = event.timestamp()
            case _Type.KeyPress if isinstance(event, QKeyEvent):
                return self._drops_key(watched, event)
        return False

    def _drops_key(self, watched: QObject, event: QKeyEvent) -> bool:
        now, held = event.timestamp(), self._keys.get(event.key())
        instantly = held and event.nativeScanCode() and 0 <= now - held.last_at < _REPEAT_MS
        if instantly and not event.isAutoRepeat():
            QCoreApplication.sendEvent(watched, _as_repeat(event))
            return True
        if not (held and event.isAutoRepeat()):
            held = self._keys[event.key()] = _Gesture(now)
        in_a_field = isinstance(self._window.focusWidget(), QLineEdit)
        typing = self._typing if self._typing and now - self._typing.last_at < _TYPING_PAUSE_MS else None
        stray = not in_a_field and bool(typing and typing.interrupted)
        self._typing = _Gesture(now, stray) if _is_typed(event) and (stray or in_a_field) else None
        return held.interrupted or stray


def _is_typed(event: QKeyEvent) -> bool:
    return event.key() == Qt.Key.Key_Backspace or (bool(event.text()) and event.text().isprintable())


def _as_repeat(event: QKeyEvent) -> QKeyEvent:
    native = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
    repeat = QKeyEvent(event.type(), event.key(), event.modifiers(), *native, event.text(), True)
    repeat.setTimestamp(event.timestamp())
    return repeat
