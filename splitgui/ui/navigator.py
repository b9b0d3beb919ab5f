"""Opens each screen by name. Its code is loaded on the first visit, so that the app starts quickly."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from splitgui.engine.match import AnyMatch
from splitgui.present.games import game_pages
from splitgui.present.i18n import tr
from splitgui.storage.files import SUFFIX
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.shell import Shell

if TYPE_CHECKING:
    from splitgui.net.discovery.announcement import Announcement
    from splitgui.net.discovery.browser import Survey
    from splitgui.storage.listing import Entry
    from splitgui.table.seat import Player


class ScreenNavigator:
    """The `Navigator`. It imports each screen when that is first opened."""

    def __init__(self, shell: Shell, window: QWidget) -> None:
        self._shell = shell
        self._window = window

    def ask_for_a_file(self) -> None:
        dialogs.choose_file(self._window, tr("Games"), SUFFIX, self.file)

    def continue_game(self, entry: Entry | None = None) -> None:
        from splitgui.ui.local.games import continue_game

        continue_game(self._shell, entry)

    def games_put_aside(self, ended: Callable[[], object]) -> list[tuple[str, Callable[[], object]]]:
        from splitgui.ui.lan.entry import games_put_aside

        return games_put_aside(self._shell, self._window, ended)

    def file(self, path: Path) -> None:
        from splitgui.ui.local.games import open_file

        open_file(self._shell, path)

    def join(self, table: Announcement | None = None) -> None:
        from splitgui.ui.lan.entry import join_table

        join_table(self._shell, table)

    def look_for_tables(self, found: Callable[[Survey], object]) -> Callable[[], None]:
        from splitgui.ui.lan.entry import look_for_tables

        return look_for_tables(found)

    def sit_down(self, game: str, against: str = "") -> None:
        from splitgui.ui.seats.screen import SeatsScreen

        self._shell.open(SeatsScreen(self._shell, game, against))

    def visit(self, visit: Any) -> None:
        from splitgui.ui.seats.screen import SeatsScreen

        self._shell.open(screen := SeatsScreen(self._shell, visit=visit))
        if screen.stay:
            screen.stay.show_game()

    def profile(self) -> None:
        from splitgui.ui.family.screen import FamilyScreen

        self._shell.open(FamilyScreen(self._shell))

    def backup(self) -> None:
        from splitgui.ui.family.backup import BackupScreen

        self._shell.open(BackupScreen(self._shell))

    def map(self, stop: str = "", day: str = "") -> None:
        from splitgui.ui.journey.screen import MapScreen

        self._shell.open(MapScreen(self._shell, stop, day))

    def review(self, match: AnyMatch, players: Sequence[Player], seat: int) -> None:
        from splitgui.ui.pages.review import ReviewScreen

        self._shell.open(ReviewScreen(self._shell, match, players, seat))

    def learn(self, game: str = "") -> None:
        from splitgui.ui.local.learn import LearnScreen, teach

        if game:
            teach(self._shell, game)
        else:
            self._shell.open(LearnScreen(self._shell))

    def history(self) -> None:
        from splitgui.ui.history.screen import HistoryScreen

        self._shell.open(HistoryScreen(self._shell))

    def rules(self, game: str) -> None:
        from splitgui.ui.pages.rules import RulesScreen

        self._shell.open(RulesScreen(self._shell, game))

    def settings(self) -> None:
        from splitgui.ui.pages.settings import SettingsScreen

        self._shell.open(SettingsScreen(self._shell))

    def about(self) -> None:
        from splitgui.ui.pages.about import AboutScreen

        self._shell.open(AboutScreen(self._shell))

    def game_page(self, name: str) -> None:
        self._shell.open(game_pages()[name].screen(self._shell))
