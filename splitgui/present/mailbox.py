"""Carries calls from other threads to the GUI thread."""

from collections import deque
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject, Qt, Signal


class Mailbox(QObject):
    _posted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._calls: deque[Callable[[], object]] = deque()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread. Calls are made in the order in which they were posted."""
        self._calls.append(call)
        self._posted.emit()

    def _deliver(self) -> None:
        self._calls.popleft()()


@cache
def mailbox() -> Mailbox:
    """First call it on the GUI thread. It lives as long as the app, so it is always safe to post to."""
    return Mailbox()
