"""A thread with an event loop, so that the GUI thread never waits on the network."""

import asyncio
import contextlib
import sys
import threading
from collections.abc import Callable, Coroutine
from typing import Any

import appnope

from splitgui.net.transport.loop import new_loop

THREAD_NAME = "network"


class Worker:
    def __init__(self, main: Coroutine[Any, Any, object]) -> None:
        self._loop = new_loop()
        self._loop.set_exception_handler(_report)
        self._task = self._loop.create_task(main)
        self._stopping = False
        # Not a daemon: when the app ends, the goodbyes still go out.
        threading.Thread(target=self._run, name=THREAD_NAME).start()

    def call(self, function: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # The loop has ended, and has said why.
            self._loop.call_soon_threadsafe(function)

    def stop(self) -> None:
        if not self._stopping:
            self._stopping = True
            self.call(self._task.cancel)

    def _run(self) -> None:
        with (
            appnope.nope_scope(
                reason="splitgui"
            ),  # macOS would slow a covered window down until it is missed.
            asyncio.Runner(loop_factory=lambda: self._loop) as runner,
            contextlib.suppress(asyncio.CancelledError),
        ):
            runner.get_loop().run_until_complete(self._task)


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Show a fault in a callback like any other. What the network itself does wrong is only logged."""
    error = context.get("exception")
    if error is None or isinstance(error, OSError):
        loop.default_exception_handler(context)
    else:
        sys.excepthook(type(error), error, error.__traceback__)
