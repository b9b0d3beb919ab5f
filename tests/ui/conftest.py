import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from splitgui.storage.settings import SettingsFile
from splitgui.ui.app import application
from splitgui.ui.selftest.hands import Hands
from splitgui.ui.window import Window


@pytest.fixture
def new_window(qtbot, home):
    """Opens a real window, and gives the mouse and keyboard that work it."""
    opened = []

    def open_window(folder=home):
        application()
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
