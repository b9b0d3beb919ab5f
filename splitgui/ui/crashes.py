"""An unexpected exception is written to the log and shown, and the app carries on."""

import contextlib
import logging
import sys
import threading
from functools import cached_property
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from splitgui.present.i18n import tr
from splitgui.text import plain
from splitgui.ui.kit import dialogs

_log = logging.getLogger("splitgui")


class _LogFile(logging.Handler):
    """A log that is made only when there is something to write, which in most runs there is not."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    @cached_property
    def _file(self) -> logging.Handler:
        from logging.handlers import RotatingFileHandler

        self._path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            self._path, maxBytes=500_000, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        return handler

    def emit(self, record: logging.LogRecord) -> None:
        with contextlib.suppress(OSError):  # Without a log file, the dialog still shows the cause.
            self._file.emit(record)
            self._file.close()


class CrashReporter(QObject):
    _caught = Signal(str)

    def __init__(self, log_file: Path) -> None:
        super().__init__()
        self.window: QWidget | None = None
        self._log_file = log_file
        self._showing = False
        # Queued: the exception may come from another thread, or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        logging.getLogger().addHandler(_LogFile(self._log_file))  # asyncio and zeroconf log there too.
        sys.excepthook = self.report
        threading.excepthook = lambda got: self.report(
            got.exc_type, got.exc_value or got.exc_type(), got.exc_traceback
        )

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        _log.error("Unexpected exception", exc_info=(kind, error, trace))
        self._caught.emit(plain(f"{kind.__name__}: {error}", 200))

    def _show(self, cause: str) -> None:
        if self._showing:
            return
        self._showing = True
        sorry = tr("Sorry, something went wrong. You can try to carry on. The details are in this file:")
        self._box = dialogs.tell(self.window, f"{sorry}\n{self._log_file}\n\n{cause}")
        self._box.finished.connect(self._dismissed)

    def _dismissed(self) -> None:
        self._showing = False
