"""The rules of each game, with pictures."""

from PySide6.QtWidgets import QWidget

from splitgui.present.family_rules import rules_of
from splitgui.present.game_look import RulesSection
from splitgui.present.games import known_game, looks
from splitgui.present.i18n import tr
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, column, label, row, scrolling, segments, strip


class RulesScreen(Screen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self._game = known_game(game)

    def build(self) -> QWidget:
        sections = column(*map(self._section, rules_of(self._game)), gap=self.px(10))
        games = segments(
            {name: look.title() for name, look in looks().items()}, self._game, self._pick, "game"
        )
        return self.page(tr("Rules"), scrolling(strip(sections), "pages"), games, width=940)

    def first_focus(self) -> QWidget | None:
        return self.named("pages")

    def _section(self, section: RulesSection) -> QWidget:
        px = self.px
        paragraphs = (label(text, wrap=True) for text in section.paragraphs)
        words = column(1, label(section.title, "section"), *paragraphs, 1, gap=px(6))
        both = row(words, gap=px(16), stretch=words)
        if section.picture:
            both.insertWidget(0, Picture(section.picture, px(380), px(170)))
        return strip(both, "panel", px(18), px(12))

    def _pick(self, game: str) -> None:
        self._game = game
        self.rebuild()
