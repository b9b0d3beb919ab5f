"""Carries calls from other threads to the GUI thread."""

import sys
import time
from collections import deque
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject, Qt, QTimer, Signal

_STINT_SECONDS = 0.003


class Mailbox(QObject):
    """Runs other threads' calls on Qt's. It lets the window draw between them, so they cost no frames."""

    _posted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._calls: deque[Callable[[], object]] = deque()
        self._pause = QTimer(self, singleShot=True, interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._pause.timeout.connect(self._deliver)
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        """Have a call made, from any thread. Calls are made in the order in which they were posted."""
        self._calls.append(call)
        self._posted.emit()

    def _deliver(self) -> None:
        if self._pause.isActive():
            return
        until = time.perf_counter() + _STINT_SECONDS
        try:
            while self._calls and time.perf_counter() < until:
                self._calls.popleft()()
        finally:
            if self._calls:
                self._pause.start()


@cache
def mailbox() -> Mailbox:
    """The app's one mailbox, which is always safe to post to. First call it on the GUI thread."""
    return Mailbox()


def switch_threads_often() -> None:
    """Keep a thinking bot from holding up a frame, or the answer to a tap.

    On Windows, CPython rounds the interval down to whole milliseconds, and with none its threads spin.
    """
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)
