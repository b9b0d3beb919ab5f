import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from splitgui.storage.settings import SettingsFile
from splitgui.ui.app import application
from splitgui.ui.selftest.hands import Hands
from splitgui.ui.window import Window
from tests.support import PATIENCE_MS
from tests.ui.lan.tables import network_threads


@pytest.fixture
def new_window(qtbot, home, monkeypatch):
    """Opens a real window, and gives the mouse and keyboard that work it."""
    monkeypatch.setattr("splitgui.net.server.DEFAULT_PORT", 0)
    monkeypatch.setattr("splitgui.ui.selftest.hands._PATIENCE_MS", PATIENCE_MS)
    opened = []

    def open_window(folder=home):
        application()
        QCursor.setPos(10, 10)  # Not where the last test left it.
        window = Window(SettingsFile(folder / "settings.json"), "en")
        window.resize(1024, 640)
        window.show()
        with qtbot.waitActive(window):
            window.activateWindow()
        opened.append(Hands(window))
        return opened[-1]

    yield open_window
    for hands in opened:
        hands.window.shut()
        hands.window.deleteLater()
        hands.breathe()
    for thread in network_threads():  # They may still use what an earlier fixture has set up.
        thread.join(20)
    assert not network_threads()


@pytest.fixture
def hands(new_window):
    return new_window()


@pytest.fixture
def answer(qtbot):
    """Presses a button of the window's message box, and returns what the box said."""

    def press(hands, button=QMessageBox.StandardButton.Ok):
        hands.wait_until(lambda: hands.window.findChild(QMessageBox), "a message box")
        box = hands.window.findChild(QMessageBox)
        text = box.text()
        assert box.textFormat() == Qt.TextFormat.PlainText
        qtbot.mouseClick(box.button(button), Qt.MouseButton.LeftButton)
        hands.breathe()
        return text

    return press


@pytest.fixture
def pick_file():
    def pick(hands, path):
        dialog = hands.window.findChild(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        hands.breathe()

    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    return pick


@pytest.fixture(autouse=True)
def cues(monkeypatch):
    """The sounds that would have been heard. Nothing is really played."""
    heard = []
    monkeypatch.setattr(Window, "play", lambda window, cue: heard.append(cue))
    return heard
