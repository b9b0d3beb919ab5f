"""The game screen of a challenge: its goal stands over the table, and decides the verdict."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from splitgui.engine.goal import Attempt, Progress
from splitgui.games import progress_in
from splitgui.present.art.pieces import Avatar
from splitgui.present.i18n import tr
from splitgui.present.play.goals import SETTER, goal_text, verdict_on
from splitgui.present.play.score_sheet import Offer
from splitgui.progress.challenges import Challenge, challenges
from splitgui.table.table import Table
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, column, label, row, strip
from splitgui.ui.local.solo_screen import SoloScreen


class ChallengeScreen(SoloScreen):
    challenge_wanted = Signal(Challenge, bool)
    """With whether to give a head start."""

    def __init__(self, shell: Shell, table: Table, hints: bool, attempt: Attempt) -> None:
        super().__init__(shell, table, 0, hints, attempt.first_step)
        self._attempt = attempt
        self._challenge = challenges().get(attempt.challenge)
        """None for one of another release."""
        self._career = shell.archive.look().career(shell.person)
        self._goal, self._count = label("", "lesson", wrap=True), label("", "section")
        self._goal.setObjectName("goal")
        self._count.setObjectName("count")
        self._meter = QProgressBar(textVisible=False)
        self.controller.verdict = lambda: verdict_on(table.match.game.name, attempt, table.match.view(0))
        self.controller.hint_cost = lambda: tr(
            "With a hint you can win a silver star, but no gold one. Press again for the hint."
        )
        self.controller.moment_shown.connect(self._show_progress)

    def surround(self, table: QWidget) -> QWidget:
        px, goal = self.px, self._goal_text()
        self._goal.setText(goal)
        self._meter.setAccessibleName(goal)
        self._meter.setFixedWidth(px(70 if self.shell.narrow else 150))
        host = Picture(Avatar.of(self._table.players[SETTER], SETTER), px(46), px(46))
        line = row(host, self._goal, self._meter, self._count, gap=px(10), stretch=self._goal)
        self._show_progress()
        return strip(column(strip(line, "lesson", px(12), 2), table, gap=0, stretch=table))

    def read_out(self, text: str) -> None:
        """Begin with the goal."""
        is_first = self._table.match.step == self._attempt.first_step
        super().read_out(f"{self._goal_text()} {text}" if is_first else text)

    def leave(self) -> None:
        self._show_map()

    def deal_text(self) -> str:
        return tr("Challenge")

    def offers(self) -> list[Offer]:
        def offer(key: str, text: str, wanted: Challenge, with_head_start: bool = False) -> Offer:
            return Offer(key, text, partial(self._take_on, wanted, with_head_start))

        challenge, ways = self._challenge, list[Offer]()
        if challenge and self._progress().met:
            others = [each for each in self._career.waiting(challenge.character) if each != challenge]
            ways = [offer("rematch", tr("Next challenge"), each) for each in others[:1]]
        elif challenge:
            if self._career.may_have_a_head_start(challenge.id, more_misses=1):
                ways.append(offer("eased", tr("With a head start"), challenge, True))
            ways.append(offer("rematch", tr("Try again"), challenge))
        return [*ways, Offer("map", tr("To the map"), self._show_map), self.controller.see_the_table()]

    def _take_on(self, challenge: Challenge, with_head_start: bool) -> None:
        """A game that is new to the player begins at its home, where the lesson is offered."""
        if challenge.game in (self._table.match.game.name, *self._career.knows):
            self.challenge_wanted.emit(challenge, with_head_start)
        else:
            self._show_map(challenge.character)

    def _goal_text(self) -> str:
        return goal_text(self._table.match.game.name, self._attempt.goal, self._attempt.head_start)

    def _show_map(self, stop: str = "") -> None:
        shell = self.shell
        shell.go_home()
        shell.go.map(stop)

    def _progress(self) -> Progress:
        """How the goal stands on the table, which may still be playing a move out."""
        assert self.controller.presenter
        moment = self.controller.presenter.moment
        return progress_in(moment.update.game, self._attempt, moment.before)

    def _show_progress(self) -> None:
        have, need = self._progress()
        text = tr("{have} (goal: {need})", have=have, need=need)
        self._meter.setRange(0, max(1, need))
        self._meter.setValue(min(have, need))
        if text != self._count.text():
            self._count.setText(text)
            self.announce(f"{self._goal_text()} {text}")
