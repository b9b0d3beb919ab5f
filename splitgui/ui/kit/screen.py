"""The base of all screens."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QLineEdit, QPushButton, QScrollArea, QVBoxLayout, QWidget

from splitgui.present.i18n import tr
from splitgui.ui.kit.guard import guarded
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Question, button, column, label, overflowing, row, strip


class Screen(QWidget):
    """A screen is built afresh from its own state whenever the language, size or settings change."""

    closed = Signal()
    announced = Signal(str)
    enter_submits = True
    """Whether Enter in a field presses the main button."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self._body: QWidget | None = None
        self._frame = QVBoxLayout(self)
        self._frame.setContentsMargins(0, 0, 0, 0)

    def build(self) -> QWidget:
        raise NotImplementedError

    def first_focus(self) -> QWidget | None:
        buttons = self._body.findChildren(QPushButton) if self._body else []
        return next((each for each in buttons if each.property("look") == "primary"), None)

    def named(self, name: str) -> QWidget | None:
        """The widget with this object name, leaving out any that wait to be deleted."""
        found = self._body.findChildren(QWidget, name) if self._body and name else []
        return next((each for each in found if not each.isHidden()), None)

    def leaving_costs(self) -> str:
        """The question to ask before closing this screen for good, if there is one."""
        return ""

    def go_back(self) -> None:
        self.shell.close_screen(self)

    def rebuild(self) -> None:
        """Build the screen afresh. The focus and any typing stay with the widget of the same name."""
        focus = self.focusWidget()
        name = focus.objectName() if focus else ""
        old, self._body = self._body, self.build()
        if old is not None:  # Or the two would share the room for a frame.
            self._frame.removeWidget(old)
        self._frame.addWidget(self._body)
        self._body.show()
        if old is not None:
            self._keep_typing(old)
            if focus:
                focus.clearFocus()  # Or Qt would pass it on, as if Tab had been pressed.
            old.hide()
            old.deleteLater()
        if self.isVisibleTo(self.window()):
            self.take_focus(name)

    def _keep_typing(self, old_body: QWidget) -> None:
        for old in old_body.findChildren(QLineEdit):
            new = self.named(old.objectName())
            if isinstance(old, Question) and isinstance(new, Question) and old.suggested == new.suggested:
                new.setText(old.text())
            if isinstance(new, QLineEdit) and new.text() == old.text():
                new.setCursorPosition(old.cursorPosition())

    def take_focus(self, name: str = "") -> None:
        (self.named(name) or self.first_focus() or self).setFocus()

    def announce(self, text: str) -> None:
        """Have a screen reader say this."""
        if text.strip():
            self.announced.emit(text.strip())
            if QAccessible.isActive():
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.window(), text.strip()))

    def px(self, units: float) -> int:
        return round(units * self.shell.scale)

    def on_key(self, key: Qt.Key, action: Callable[[], None]) -> None:
        QShortcut(QKeySequence(key), self, autoRepeat=False).activated.connect(action)

    def page(
        self, title: str, content: QWidget | QLayout, *actions: QWidget, width: int = 900, back: str = ""
    ) -> QWidget:
        """The usual frame: a title, the content, and Back and the main actions underneath."""
        footer = row(button(back or tr("Back"), self.go_back, "back"), 1, *actions, gap=self.px(12))
        if not isinstance(content, QScrollArea):
            content = overflowing(strip(column(content, gap=0)))
        middle = strip(column(label(title, "title"), content, footer, gap=self.px(12), stretch=content))
        return self.centred(middle, width, 16)

    def centred(self, page: QWidget, width: int, margin: int) -> QWidget:
        """Put content in a centred column, which in a small window takes more of the width."""
        page.setMaximumWidth(round(width * max(1, self.shell.scale)))
        line = row(1, page, 1, gap=0)
        line.setStretch(1, 1000)
        return strip(line, "", self.px(8), self.px(margin))

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the focused button, or else the main one; arrows move the focus; Esc goes back."""
        key, focus = event.key(), self.focusWidget()
        if key == Qt.Key.Key_Escape:
            self.go_back()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            target = (
                self.first_focus() if self.enter_submits and not isinstance(focus, QPushButton) else focus
            )
            if isinstance(target, QPushButton):
                target.click()
        elif key in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.focusNextPrevChild(key == Qt.Key.Key_Down)
        else:
            event.ignore()
