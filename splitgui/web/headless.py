"""Serving phones without a window: Qt's loop runs on this thread, and the table on another."""

import os
import signal
import sys
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

from PySide6.QtGui import QGuiApplication

from splitgui.present.garbage import collect_garbage_on_this_thread
from splitgui.present.mailbox import mailbox, switch_threads_often
from splitgui.visit.worker import Worker
from splitgui.web.service import PhoneService

_T = TypeVar("_T")


def run_with_phones(main: Callable[[PhoneService], Coroutine[Any, Any, _T]]) -> _T:
    if sys.platform == "linux":  # Elsewhere there is always a display, and only its platform finds the fonts.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app, post, result = QGuiApplication(["splitgui"]), mailbox().post, Future[_T]()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would not run inside Qt's loop.
    switch_threads_often()
    collect_garbage_on_this_thread(app)
    phones = PhoneService()

    async def run() -> None:
        try:
            result.set_result(await main(phones))
        except Exception as error:
            result.set_exception(error)
        post(app.quit)

    Worker(run())
    app.exec()
    return result.result()
