"""Lets bots think off the GUI thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from splitgui.ui.mailbox import mailbox


class QtThinker:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot")
        self._post = mailbox().post

    def think(self, work: Callable[[], str], done: Callable[[str], None]) -> None:
        def finished(future: Future[str]) -> None:
            if not future.cancelled():
                self._post(lambda: done(future.result()))

        self._pool.submit(work).add_done_callback(finished)

    def stop(self) -> None:
        """Drops the work that has not begun, without waiting for the move that has."""
        self._pool.shutdown(wait=False, cancel_futures=True)
