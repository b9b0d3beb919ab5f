"""Starting the application."""

import ctypes
import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from splitgui import __version__
from splitgui.present.art.cards import Emblem
from splitgui.present.art.fonts import typeface
from splitgui.present.art.paint import smooth
from splitgui.present.garbage import collect_garbage_on_this_thread
from splitgui.present.i18n import spoken
from splitgui.present.mailbox import switch_threads_often
from splitgui.storage.files import home
from splitgui.storage.settings import SettingsFile
from splitgui.ui.crashes import CrashReporter
from splitgui.ui.lan.entry import return_to_table
from splitgui.ui.window import Window

_USUAL_SIZE = QSize(1280, 800)
_ROOMY_HEIGHT = 700
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


class Application(QApplication):
    file_asked = Signal(Path)
    """Finder names the file to open in an event, not on the command line."""

    def __init__(self, arguments: list[str]) -> None:
        # Qt shares even small fills among threads, which takes several times as long as just doing them.
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        # `setStyle` would have PySide load all of QStyle, which takes a twentieth of the start.
        super().__init__([*arguments, "-style", "Fusion"])
        collect_garbage_on_this_thread(self)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_asked.emit(Path(event.file()))
            return True
        return super().event(event)


def application() -> Application:
    existing = QApplication.instance()
    app = existing if isinstance(existing, Application) else Application(["splitgui"])
    app.setApplicationName("splitgui")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("splitgui")
    app.setFont(typeface(bold=False))
    app.setFont(typeface(bold=True), "QPushButton")  # type: ignore[arg-type]
    switch_threads_often()
    _return_large_blocks()
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # A Mac's skips buttons.
    if sys.platform != "darwin":  # There it would replace the app's own, sharper icon in the Dock.
        app.setWindowIcon(QIcon(icon(96)))
    return app


def _return_large_blocks() -> None:
    """Make glibc give large blocks back, which each thread would otherwise hoard by the megabyte."""
    if sys.platform == "linux" and (tune := getattr(ctypes.CDLL(None), "mallopt", None)):
        tune(_M_MMAP_THRESHOLD, 1 << 20)
        tune(_M_TRIM_THRESHOLD, 2 << 20)


def icon(size: int) -> QPixmap:
    picture = QPixmap(size, size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        smooth(painter)
        Emblem().paint(painter, QRectF(picture.rect()))
    return picture


def run_app(language: str | None, file: Path | None) -> int:
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would not run inside Qt's loop.
    reporter = CrashReporter(home() / "splitgui.log")
    reporter.install()
    window = reporter.window = open_window(app, language)
    if sys.platform == "darwin":
        from splitgui.ui.menu_bar import MenuBar

        window.menu_bar = MenuBar(window)
    if file:
        window.open_file(file)
    else:
        return_to_table(window)
    gc.freeze()  # What lives by now lives for good, and looking it over again would cost frames.
    return app.exec()


def open_window(app: Application, language: str | None) -> Window:
    settings = SettingsFile(home() / "settings.json")
    room = app.primaryScreen().availableSize()
    window = Window(settings, language, _USUAL_SIZE.boundedTo(room * 0.92))
    app.file_asked.connect(window.open_file)
    if room.height() < _ROOMY_HEIGHT:
        window.setWindowState(window.windowState() | Qt.WindowState.WindowMaximized)
    window.show()
    if settings.trouble:
        window.tell(spoken(settings.trouble.reason))
    return window
