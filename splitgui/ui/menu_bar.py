"""The menu bar at the top of a Mac's screen. Elsewhere the screens' own buttons are the only menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from splitgui.present.i18n import tr
from splitgui.ui.kit.screen import Screen
from splitgui.ui.pages.about import AboutScreen
from splitgui.ui.pages.rules import RulesScreen
from splitgui.ui.pages.settings import SettingsScreen
from splitgui.ui.window import Window

_Role, _Keys = QAction.MenuRole, QKeySequence.StandardKey


class MenuBar(QMenuBar):
    """The menus on macOS, which moves actions with a role to the app's own menu and adds Quit."""

    def __init__(self, window: Window) -> None:
        super().__init__()  # Without a parent, it also serves while a dialog is up.
        self._window = window
        window.language_changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        window = self._window
        for action in self.actions():
            action.parent().deleteLater()
        self.clear()
        file, frame, advice = (self.addMenu(title) for title in (tr("File"), tr("Window"), tr("Help")))
        _add(file, tr("Open a file…"), window.go.ask_for_a_file, _Keys.Open)
        _add(file, tr("Close"), window.close, _Keys.Close)
        settings = partial(self._visit, SettingsScreen)
        _add(file, tr("Settings"), settings, _Keys.Preferences, _Role.PreferencesRole)
        _add(frame, tr("Minimise"), window.showMinimized, "Ctrl+M")
        _add(frame, tr("Full screen"), window.toggle_full_screen, _Keys.FullScreen)
        _add(advice, tr("Rules"), lambda: self._visit(RulesScreen, window.settings.game), _Keys.HelpContents)
        _add(advice, tr("About"), partial(self._visit, AboutScreen), role=_Role.AboutRole)

    def _visit(self, kind: Callable[..., Screen], *arguments: object) -> None:
        if type(self._window.current) is not kind:
            self._window.open(kind(self._window, *arguments))


def _add(
    menu: QMenu,
    text: str,
    act: Callable[[], object],
    keys: QKeySequence.StandardKey | str = "",
    role: QAction.MenuRole = _Role.NoRole,
) -> None:
    action = menu.addAction(text, act)
    action.setShortcut(QKeySequence(keys))
    action.setMenuRole(role)
