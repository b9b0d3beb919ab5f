"""Practice: picking a game, and finding the best move in one position after another."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from splitgui.bots.coach import hint
from splitgui.games import game_named
from splitgui.present.art import colours
from splitgui.present.art.symbols import Sign
from splitgui.present.games import looks
from splitgui.present.i18n import spoken, tr
from splitgui.present.play.puzzle_seat import PuzzleSeat
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.thinker import QtThinker
from splitgui.progress.puzzles import Practice, Puzzle, puzzles_in
from splitgui.storage import files, library, listing
from splitgui.storage.profiles import Owners
from splitgui.ui.kit.people import own_player, own_profile
from splitgui.ui.kit.reading import ReadingScreen
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, button, column, grid, label, row, strip
from splitgui.ui.play.table_screen import TableScreen


class PracticeScreen(ReadingScreen):
    """Offers puzzles, and searches the person's latest games for more in the background."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        person = self._person = own_profile(shell)
        self._practice = Practice(person, lambda trouble: shell.tell(spoken(trouble.reason)))
        self._thinker = QtThinker()
        self.closed.connect(self._stop)
        self._searching = set[str]()

    def build(self) -> QWidget:
        px, cards, history = self.px, list[QWidget](), self.look()
        for entry, seat in history.career(self._person).latest:
            if not (entry.file in self._searching or self._practice.has_searched(entry.file)):
                self._searching.add(entry.file)
                self._thinker.think(
                    partial(_missed, entry, seat, history.owners), partial(self._add, entry.file)
                )
        for game, look in looks().items():
            waiting = self._practice.unsolved(game)
            own = sum(not each.grade for each in waiting)
            start = button(tr("Start"), partial(self._pose, game, [], None), f"practise-{game}", "primary")
            start.setEnabled(bool(waiting))
            card = column(
                row(1, Picture(look.poster(), px(340), px(190)), 1, gap=0),
                label(look.title(), "section"),
                label(
                    tr("%n puzzle(s) to solve", n=len(waiting)) if waiting else tr("All solved!"), "heading"
                ),
                label(tr("From your own games: {count}", count=own) if own else "", "muted"),
                start,
                gap=px(6),
            )
            cards.append(strip(card, "panel", px(22), px(18)))
        remark = label(
            tr("Find the best move. A puzzle comes back until you get it right at once."), "muted", wrap=True
        )
        return self.page(
            tr("Practice"),
            column(remark, grid(cards, 1 if self.shell.narrow else 2, px(14)), 1, gap=px(10)),
            width=940,
        )

    def _stop(self) -> None:
        self._thinker.stop()

    def _add(self, file: str, missed: list[Puzzle]) -> None:
        self._practice.add(file, missed)
        if missed and self.isVisible():
            self.rebuild()

    def _pose(self, game: str, seen: list[str], last: Screen | None) -> None:
        """Open the next puzzle. One that was missed goes to the back."""
        waiting = self._practice.unsolved(game)
        if waiting:
            puzzle = min(waiting, key=lambda each: seen.count(each.key))
            screen = PuzzleScreen(self.shell, puzzle, partial(self._practice.solve, puzzle))
            screen.rematch_wanted.connect(partial(self._pose, game, [*seen, puzzle.key], screen))
            self.shell.open(screen)
        if last:
            self.shell.close_screen(last)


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


def _missed(entry: listing.Entry, seat: int, owners: Owners) -> list[Puzzle]:
    try:
        match = library.load_game(entry.path).match
    except files.FileTrouble:
        return []
    looks = (each.character or each.face for each in owners.with_faces(entry.session))
    faces = {number: face for number, face in enumerate(looks) if face}
    return [
        replace(puzzle, faces=faces) for puzzle, found in puzzles_in(match, seat, entry.file) if not found
    ]
