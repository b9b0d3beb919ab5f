"""A guided game on the real table: one idea at a time, and only the move that it is about."""

from PySide6.QtWidgets import QWidget

from splitgui.present.art.cards import Emblem
from splitgui.present.games import look_of
from splitgui.present.i18n import tr
from splitgui.present.play.guided_seat import GuidedSeat
from splitgui.present.play.seat_controller import SeatController
from splitgui.ui.kit.people import own_player
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, button, column, label, row, strip
from splitgui.ui.play.table_screen import TableScreen


class TutorialScreen(TableScreen):
    def __init__(self, shell: Shell, game: str) -> None:
        course = look_of(game).course
        assert course
        self._course = course
        self._guide = GuidedSeat(game, course(), own_player(shell))
        super().__init__(shell, SeatController(shell.viewer, [self._guide], hints=False))
        self.controller.layers = [self._guide.add_layer]
        self._text = label("", "lesson", wrap=True)
        self._text.setObjectName("lesson")
        self._next: QWidget | None = None
        self.controller.moment_shown.connect(self._teach)

    def surround(self, table: QWidget) -> QWidget:
        px = self.px
        self._next = button(tr("Next"), self._go_on, "next", "primary")
        skip = self._skip_button = button(tr("Skip"), self.rematch_wanted.emit, "skip", "flat")
        line = row(
            Picture(Emblem(), px(52), px(52)), self._text, self._next, skip, gap=px(12), stretch=self._text
        )
        banner = strip(line, "lesson", px(14))
        banner.setFixedHeight(max(66, px(80)))
        self._teach()
        return strip(column(banner, table, gap=0, stretch=table))

    def read_out(self, text: str) -> None:
        """Leave the instructions to the lesson, which says more."""
        if self.controller.director.playing:
            super().read_out(text)

    def first_focus(self) -> QWidget:
        return self._next if self._next and not self._next.isHidden() else self.stage

    def rematch_text(self) -> str:
        return tr("Now play for real")

    def _go_on(self) -> None:
        if not self.controller.director.playing:
            self._guide.go_on()

    def _teach(self) -> None:
        """Show the present lesson. Its instruction goes as soon as it has been carried out."""
        guide, resting = self._guide, not self.controller.director.playing
        text = self._course().lessons[guide.lesson].text if resting else tr("Watch what happens…")
        if guide.strayed:
            text = tr("Almost! Follow the green ticks. {lesson}", lesson=text)
        if text != self._text.text():
            self._text.setText(text)
            self.announce(text)
            if resting:
                super().read_out(text)
        if self._next:
            self._next.setVisible(resting and not guide.wants_a_move and self.controller.outcome is None)
            self._skip_button.setHidden(self.controller.outcome is not None)
            self.first_focus().setFocus()
