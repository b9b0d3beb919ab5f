"""Picking a guided game."""

from functools import partial

from PySide6.QtWidgets import QWidget

from splitgui.ui.games import LOOKS
from splitgui.ui.i18n import tr
from splitgui.ui.local.tutorial import TutorialScreen
from splitgui.ui.screens.rules import RulesScreen
from splitgui.ui.screens.screen import Screen
from splitgui.ui.screens.setup import SetupScreen
from splitgui.ui.screens.widgets import Picture, button, column, label, row, strip


class LearnScreen(Screen):
    def build(self) -> QWidget:
        px = self.px
        games = row(gap=px(14))
        for name, look in LOOKS.items():
            card = column(
                row(1, Picture(look.poster(), px(400), px(220)), 1, gap=0),
                label(look.title(), "section"),
                label(look.tagline(), wrap=True),
                1,
                button(tr("Learn by playing"), partial(self._teach, name), f"learn-{name}", "primary"),
                button(tr("Read the rules"), partial(self._show_rules, name), f"rules-{name}"),
                gap=px(8),
            )
            games.addWidget(strip(card, "panel", px(22), px(18)), 1)
        remark = label(
            tr("A guided game takes about three minutes. You do not need to know any rules."), "muted"
        )
        return self.page(tr("Learn"), column(remark, games, gap=px(10), stretch=games), width=940)

    def _show_rules(self, game: str) -> None:
        self.shell.open(RulesScreen(self.shell, game))

    def _teach(self, game: str) -> None:
        tutorial = TutorialScreen(self.shell, game)
        tutorial.rematch_wanted.connect(partial(self._graduate, tutorial, game))
        self.shell.open(tutorial)

    def _graduate(self, tutorial: TutorialScreen, game: str) -> None:
        self.shell.open(SetupScreen(self.shell, game))
        self.shell.close_screen(tutorial)
