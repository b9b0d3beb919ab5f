"""Starting the application."""

import signal
import sys

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from splitgui import __version__
from splitgui.storage.files import home
from splitgui.storage.library import SavedGame
from splitgui.storage.settings import SettingsFile
from splitgui.ui.art.cards import Emblem
from splitgui.ui.art.paint import smooth
from splitgui.ui.crashes import CrashReporter
from splitgui.ui.i18n import spoken
from splitgui.ui.lan.entry import return_to_table
from splitgui.ui.local.games import open_game
from splitgui.ui.window import Window

_USUAL_SIZE = QSize(1280, 800)


def application() -> QApplication:
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(["splitgui"])
    app.setApplicationName("splitgui")
    app.setApplicationVersion(__version__)
    sys.setswitchinterval(0.0005)  # A thinking bot must hand the interpreter back within a frame.
    app.setStyle("Fusion")
    app.setWindowIcon(QIcon(icon(256)))
    return app


def icon(size: int) -> QPixmap:
    picture = QPixmap(size, size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        smooth(painter)
        Emblem().paint(painter, QRectF(picture.rect()))
    return picture


def run_app(language: str | None, game: SavedGame | None) -> int:
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would not run inside Qt's loop.
    reporter = CrashReporter(home() / "splitgui.log")
    reporter.install()
    settings = SettingsFile(home() / "settings.json")
    window = reporter.window = Window(settings, language)
    window.resize(_USUAL_SIZE.boundedTo(window.screen().availableSize() * 0.92))
    window.show()
    if settings.trouble:
        window.tell(spoken(settings.trouble.reason))
    if game:
        open_game(window, game)
    else:
        return_to_table(window)
    return app.exec()
