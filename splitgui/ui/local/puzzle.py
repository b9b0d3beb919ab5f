"""The screen on which the best move in a position is to be found."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from splitgui.bots.coach import hint
from splitgui.games import game_named
from splitgui.present.art import colours
from splitgui.present.art.symbols import Sign
from splitgui.present.i18n import tr
from splitgui.present.play.puzzle_seat import PuzzleSeat
from splitgui.present.play.seat_controller import SeatController
from splitgui.progress.puzzles import Puzzle
from splitgui.ui.kit.people import own_player
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, button, column, label, row, strip
from splitgui.ui.play.table_screen import TableScreen


class PuzzleScreen(TableScreen):
    """One puzzle, and then the best move with its reason. `rematch_wanted` asks for the next."""

    def __init__(self, shell: Shell, puzzle: Puzzle, solved: Callable[[], object]) -> None:
        self._seat = PuzzleSeat(puzzle, own_player(shell), self._judge)
        super().__init__(shell, SeatController(shell.viewer, [self._seat], hints=False))
        self._grade, self._solved, self._reason = puzzle.grade, solved, ""
        self._verdict: Literal["open", "right", "wrong", "right later"] = "open"

    def surround(self, table: QWidget) -> QWidget:
        question = tr("What is the best move?")
        if not self._grade:
            question = f"{question}  {tr('From one of your games')}"
        text, look = {
            "open": (question, "heading"),
            "right": (tr("Yes, that is the best move!"), "better"),
            "wrong": (tr("There is a better move. Look at the green ticks."), "heading"),
            "right later": (tr("Yes, that one! This puzzle will come back later."), "better"),
        }[self._verdict]
        words = label(f"{text} {self._reason}".strip(), look, wrap=True)
        words.setObjectName("lesson")
        back = button(tr("Back"), self.go_back, "back", "flat")
        skipping = self._verdict == "open"
        onward = button(
            tr("Skip") if skipping else tr("Next"),
            self.rematch_wanted.emit,
            "next",
            "flat" if skipping else "primary",
        )
        stars = row(*(Picture(Sign("star", colours.ACCENT), 22, 22) for _ in range(self._grade)), gap=0)
        line = row(back, stars, words, onward, gap=self.px(8), stretch=words)
        banner = strip(line, "lesson", self.px(10), 4)
        banner.setMinimumHeight(self.px(52))
        return strip(column(banner, table, gap=0, stretch=table))

    def go_back(self) -> None:
        self.shell.close_screen(self)

    def _judge(self, right: bool) -> None:
        presenter, update = self.controller.presenter, self._seat.update
        if presenter is None:
            return
        if right and self._verdict == "open":
            self._verdict = "right"
            self._solved()
            self.shell.play("gain")
        elif self._verdict != "right":
            self._verdict = "right later" if right else "wrong"
        best = presenter.hint or hint(game_named(update.game), update.view)
        if right:
            self._reason = presenter.justify(best)
        else:
            presenter.hint_is_answer = True
            presenter.suggest(best)
        QTimer.singleShot(0, self, self._show_verdict)  # Not from inside the stage's own event.

    def _show_verdict(self) -> None:
        self.rebuild()
        self.take_focus("next")
        if self._reason:
            self._seat.play_out()
