"""Lets bots think off the GUI thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, Qt, Signal


class QtThinker(QObject):
    _finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot")
        self._jobs: list[tuple[Future[str], Callable[[str], None]]] = []
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def think(self, work: Callable[[], str], done: Callable[[str], None]) -> None:
        future = self._pool.submit(work)
        self._jobs.append((future, done))
        future.add_done_callback(lambda _: self._finished.emit())

    def stop(self) -> None:
        """Drops the work that has not begun, and waits for the one move that has."""
        self._jobs.clear()
        self._pool.shutdown(cancel_futures=True)

    def _deliver(self) -> None:
        while self._jobs and self._jobs[0][0].done():
            future, done = self._jobs.pop(0)
            done(future.result())
