"""Picking a guided game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from splitgui.present.games import looks
from splitgui.present.i18n import tr
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, button, column, label, row, strip
from splitgui.ui.local.tutorial import TutorialScreen


class LearnScreen(Screen):
    def build(self) -> QWidget:
        px = self.px
        games = row(gap=px(14))
        for name, look in looks().items():
            begin = partial(teach, self.shell, name, partial(self.shell.go.sit_down, name))
            learn = button(tr("Learn by playing"), begin, f"learn-{name}", "primary")
            card = column(
                row(1, Picture(look.poster(), px(800 / len(looks())), px(220)), 1, gap=0),
                label(look.title(), "section"),
                label(look.tagline(), wrap=True),
                1,
                *([learn] if look.course else []),
                button(tr("Read the rules"), partial(self._show_rules, name), f"rules-{name}"),
                gap=px(8),
            )
            games.addWidget(strip(card, "panel", px(22), px(18)), 1)
        remark = label(
            tr("A guided game takes about three minutes. You do not need to know any rules."), "muted"
        )
        return self.page(tr("Learn"), column(remark, games, gap=px(10), stretch=games), width=940)

    def _show_rules(self, game: str) -> None:
        self.shell.go.rules(game)


def teach(shell: Shell, game: str, graduated: Callable[[], object] | None = None) -> None:
    """Open a guided game. Its last button leads on to `graduated`, or else back."""
    tutorial = TutorialScreen(shell, game)
    if graduated:
        tutorial.rematch_wanted.connect(graduated)
    tutorial.rematch_wanted.connect(partial(shell.close_screen, tutorial))
    shell.open(tutorial)
