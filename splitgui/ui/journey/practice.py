"""The stop for practice. It searches the person's latest games for more puzzles, in the background."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QWidget

from splitgui.present.games import looks
from splitgui.present.i18n import spoken, tr
from splitgui.present.thinker import QtThinker
from splitgui.progress.puzzles import Practice, Puzzle, puzzles_in
from splitgui.storage import files, library, listing
from splitgui.storage.profiles import Owners
from splitgui.ui.kit.archive import History
from splitgui.ui.kit.people import own_profile
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Picture, button, column, grid, label, row, strip
from splitgui.ui.local.puzzle import PuzzleScreen


class PracticeStop:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._thinker = QtThinker()
        screen.closed.connect(partial(QtThinker.stop, self._thinker))
        self._practices: dict[str, Practice] = {}
        self._searching = set[tuple[str, int]]()

    def build(self, history: History) -> QLayout:
        shell, px, cards = self._screen.shell, self._screen.px, list[QWidget]()
        if (person := own_profile(shell)).id not in self._practices:
            self._practices[person.id] = Practice(person, lambda trouble: shell.tell(spoken(trouble.reason)))
        practice = self._practices[person.id]
        for entry, seat in history.career(person).latest:
            if not ((entry.file, seat) in self._searching or practice.has_searched(entry.file)):
                self._searching.add((entry.file, seat))
                self._thinker.think(
                    partial(_missed, entry, seat, history.owners), partial(self._add, practice, entry.file)
                )
        for game, look in looks().items():
            waiting = practice.unsolved(game)
            own = sum(not each.grade for each in waiting)
            start = button(
                tr("Start"), partial(self._pose, practice, game, [], None), f"practise-{game}", "primary"
            )
            start.setAccessibleDescription(look.title())
            start.setEnabled(bool(waiting))
            card = column(
                row(1, Picture(look.poster(), px(300), px(150)), 1, gap=0),
                label(look.title(), "section"),
                label(
                    tr("%n puzzle(s) to solve", n=len(waiting)) if waiting else tr("All solved!"), "heading"
                ),
                label(tr("From your own games: {count}", count=own) if own else "", "muted"),
                start,
                gap=px(4),
            )
            cards.append(strip(card, "panel", px(18), px(12)))
        remark = tr("Find the best move. A puzzle comes back until you get it right at once.")
        return column(
            label(remark, "muted", wrap=True), grid(cards, 1 if shell.narrow else 2, px(10)), gap=px(8)
        )

    def _add(self, practice: Practice, file: str, missed: list[Puzzle]) -> None:
        practice.add(file, missed)
        if missed and self._screen.isVisible():
            self._screen.rebuild()

    def _pose(self, practice: Practice, game: str, seen: list[str], last: Screen | None) -> None:
        """Open the next puzzle. One that was missed goes to the back."""
        shell = self._screen.shell
        if waiting := practice.unsolved(game):
            puzzle = min(waiting, key=lambda each: seen.count(each.key))
            screen = PuzzleScreen(shell, puzzle, partial(practice.solve, puzzle))
            screen.rematch_wanted.connect(partial(self._pose, practice, game, [*seen, puzzle.key], screen))
            shell.open(screen)
        if last:
            shell.close_screen(last)


def _missed(entry: listing.Entry, seat: int, owners: Owners) -> list[Puzzle]:
    try:
        match = library.load_game(entry.path).match
    except files.FileTrouble:
        return []
    shown = (each.character or each.face for each in owners.as_they_look_today(entry.session))
    faces = {number: face for number, face in enumerate(shown) if face}
    return [
        replace(puzzle, faces=faces) for puzzle, found in puzzles_in(match, seat, entry.file) if not found
    ]
