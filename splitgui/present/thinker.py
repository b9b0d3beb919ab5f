"""Lets bots think off the GUI thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from splitgui.present.mailbox import mailbox

_T = TypeVar("_T")


class QtThinker:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot")
        self._post = mailbox().post
        self._stopped = False

    def think(self, work: Callable[[], _T], done: Callable[[_T], None]) -> None:
        def finished(future: Future[_T]) -> None:
            self._post(lambda: None if self._stopped else done(future.result()))

        self._pool.submit(work).add_done_callback(finished)

    def stop(self) -> None:
        """Stop thinking, and deliver no more results.

        Work that has not begun is dropped, and the rest is not waited for.
        """
        self._stopped = True
        self._pool.shutdown(wait=False, cancel_futures=True)
