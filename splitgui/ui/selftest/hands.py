"""A mouse and a keyboard. Their events enter at the window, as a person's do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QEvent, QPoint, Qt, QThread
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea, QWidget

from splitgui.bots.characters import CHARACTERS
from splitgui.ui.seats.screen import SeatsScreen
from splitgui.ui.window import Window

_LEFT = Qt.MouseButton.LeftButton
_PATIENCE_MS = 30_000


class Stuck(Exception):
    """The window did not do what it should have."""


class Hands:
    def __init__(self, window: Window) -> None:
        self.window = window

    def find(self, name: str) -> QWidget:
        self.settle()
        widget = self.window.current.named(name)
        if widget is None or not widget.isVisible():
            raise Stuck(f"“{name}” is not on the screen")
        return widget

    def centre(self, name: str) -> QPoint:
        widget = self.find(name)
        for area in self.window.current.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget, 0, 0)
        return widget.mapTo(self.window, widget.rect().center())

    def point_at(self, target: str | QPoint) -> QPoint:
        point = self.centre(target) if isinstance(target, str) else target
        QTest.mouseMove(self.window.windowHandle(), point)
        self.breathe()
        return point

    def click(self, target: str | QPoint) -> None:
        QTest.mouseClick(self.window.windowHandle(), _LEFT, pos=self.point_at(target))
        self.breathe()

    def drag(self, name: str, to: str | QPoint, midway: Callable[[], object] = bool) -> None:
        """Drag with the mouse. `midway` is called just before letting go."""
        end = self.centre(to) if isinstance(to, str) else to
        start = self.point_at(name)
        QTest.mousePress(self.window.windowHandle(), _LEFT, pos=start)
        for point in (start + QPoint(0, -16), (start + end) * 0.5, end):
            self.point_at(point)
        midway()
        QTest.mouseRelease(self.window.windowHandle(), _LEFT, pos=end)
        self.breathe()

    def press(self, *keys: Qt.Key) -> None:
        for key in keys:
            QTest.keyClick(self.window.windowHandle(), key)
            self.breathe()

    def pick_from_menu(self, name: str, text: str) -> None:
        self.click(name)
        menu = QApplication.activePopupWidget()
        if not isinstance(menu, QMenu):
            raise Stuck(f"“{name}” opens no menu")
        menu.close()
        next(action for action in menu.actions() if action.text() == text).trigger()
        self.breathe()

    def fill_seats(self, count: int) -> None:
        """Seat or send away characters until the table that is being set up has that many players."""
        screen = self.window.current
        while (
            isinstance(screen, SeatsScreen)
            and screen.seating
            and len(members := screen.seating.members) != count
        ):
            before, seated = len(members), [each.character for each in members]
            if before > count:
                self.click(f"member-{before - 1}")
                self.click("remove")
            else:
                free = (f"bot-{each}" for each in CHARACTERS if each not in seated)
                self.click("bot" if screen.named("bot") else next(free))
            self.wait_until(partial(_has_changed, screen, before), "the seats")

    def wait_until(self, condition: Callable[[], object], what: str) -> None:
        deadline = QDeadlineTimer(_PATIENCE_MS)
        while not condition():
            if deadline.hasExpired():
                raise Stuck(f"waited in vain for {what}")
            QThread.msleep(1)
            self.breathe()

    def settle(self) -> None:
        """Let the screen finish filling and laying itself out."""
        self.wait_until(lambda: not self.window.archive.busy, "the history")
        for _ in range(2):  # Qt shows a new widget one turn of its loop after it was added.
            self.breathe()

    def breathe(self) -> None:
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _has_changed(screen: SeatsScreen, seats: int) -> bool:
    return screen.seating is not None and len(screen.seating.members) != seats
