"""The review: a chart of the game, and the player's costliest decisions beside the better moves."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from splitgui.bots import coach
from splitgui.engine.match import AnyMatch
from splitgui.present.art.chart import Chart
from splitgui.present.art.pieces import Avatar, Badge
from splitgui.present.i18n import capitalised, percent, tr
from splitgui.present.names import shown_names
from splitgui.present.play import past_decision
from splitgui.present.play.past_decision import PastDecision
from splitgui.present.stage.controller import SceneController
from splitgui.present.stage.scene import Scene
from splitgui.present.thinker import QtThinker
from splitgui.table.seat import Player
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, column, dropdown, label, row, strip, switch
from splitgui.ui.stage.stage import Stage


class ReviewScreen(Screen):
    """The expert's review of a game, judged one decision at a time in the background."""

    def __init__(self, shell: Shell, match: AnyMatch, players: Sequence[Player], seat: int) -> None:
        super().__init__(shell)
        self._match = match
        self._players = [replace(each, presence="here") for each in players]
        self._history = list(match.history())
        self._standings: list[coach.WinChances] = []
        self._thinker = QtThinker()
        self._progress: QProgressBar | None = None
        self.closed.connect(self._stop)
        self._begin(seat)

    def build(self) -> QWidget:
        px = self.px
        self._progress = None
        if not self.done:
            total = sum(step[self._seat] is not None for step in self._match.record.steps)
            self._progress = QProgressBar(textVisible=False, maximum=total, value=len(self.decisions))
            self._progress.setObjectName("progress")
            words = label(tr("The expert is going through the moves of this game…"), "section")
            waiting = strip(column(1, words, self._progress, 1, gap=px(14)), "panel", px(120))
            return self.page(tr("Review"), waiting, width=984, back=tr("Cancel"))
        seats = dropdown(
            dict(enumerate(shown_names(self._players))), self._seat, self._switch, "seat", tr("Player")
        )
        seats.setFixedWidth(px(240))
        mistakes = coach.costliest(self.decisions)
        shown = self._comparison(self._selected) if self._selected else self._chart(mistakes)
        content = column(shown, self._choices(mistakes), gap=px(10), stretch=shown)
        return self.page(tr("Review"), content, label(tr("Whose moves"), "heading"), seats, width=984)

    def first_focus(self) -> QWidget | None:
        return self.named("finest") or self.named("mistake-0") or self.named("back")

    def _begin(self, seat: int) -> None:
        self._seat = seat
        self._selected: coach.GradedMove | None = None
        self.decisions: list[coach.GradedMove] = []
        self.done = False
        if not self._standings:
            self._thinker.think(partial(coach.standings, self._match), self._standings.extend)
        self._judge_next(coach.decisions(self._match, seat))

    def _judge_next(self, pending: Iterator[coach.GradedMove]) -> None:
        def take(decision: coach.GradedMove | None) -> None:
            if decision is None:
                self.done, self._selected = True, coach.finest(self.decisions)
                self.rebuild()
            else:
                self.decisions.append(decision)
                if self._progress:
                    self._progress.setValue(len(self.decisions))
                self._judge_next(pending)

        self._thinker.think(lambda: next(pending, None), take)

    def _switch(self, seat: int) -> None:
        self._begin(seat)
        self.rebuild()

    def _select(self, decision: coach.GradedMove | None) -> None:
        self._selected = decision
        self.rebuild()

    def _stop(self) -> None:
        self._thinker.stop()

    def _chart(self, mistakes: list[coach.GradedMove]) -> QWidget:
        names = shown_names(self._players)
        chart = Chart(
            tuple(Avatar.of(each, seat, names[seat]) for seat, each in enumerate(self._players)),
            self._seat,
            tuple(tuple(each.chances) for each in self._standings),
            tuple(each.round - 1 for each in mistakes),
        )
        return self._stage(
            lambda scene: scene.add("chart", chart, QRectF(0, 0, scene.width, scene.height)), 984, 380
        )

    def _choices(self, mistakes: list[coach.GradedMove]) -> QLayout:
        choices: dict[str, tuple[str, coach.GradedMove | None]] = {"chart": (tr("The whole game"), None)}
        if finest := coach.finest(self.decisions):
            choices["finest"] = tr("Best move: round {round}", round=finest.round), finest
        for index, each in enumerate(mistakes):
            text = tr("Tip {place}: round {round}", place=index + 1, round=each.round)
            choices[f"mistake-{index}"] = text, each
        buttons = [
            switch(text, decision is self._selected, partial(self._select, decision), name)
            for name, (text, decision) in choices.items()
        ]
        remark = tr("The expert finds no clear mistake in these moves. Well played!")
        if mistakes:
            remark = tr("The tips show where another move would have given you a better chance to win.")
        tabs = strip(row(*buttons, gap=2), "segments", 3, 3)
        return column(label(remark, "muted", wrap=True), tabs, gap=self.px(4))

    def _comparison(self, decision: coach.GradedMove) -> QWidget:
        px, then = self.px, PastDecision(self._history[decision.step], self._players, self._seat, decision)
        panels = [("tick", "better", tr("Well played!"), decision.played, decision.chance)]
        if decision.loss:
            panels = [
                ("cross", "worse", tr("Played"), decision.played, decision.chance),
                ("tick", "better", tr("Better"), decision.better.move, decision.chance + decision.loss),
            ]
        sides = column(gap=px(8))
        for mark, look, title, move, chance in panels:
            heading = row(Picture(Badge(mark), px(28), px(28)), label(title, look), 1, gap=px(6))
            words = column(
                heading, label(capitalised(then.presenter.spell(move)), "heading", wrap=True), gap=px(4)
            )
            words.addWidget(
                label(
                    tr("Chance to win after this move: about {chance}", chance=percent(chance)),
                    "muted",
                    wrap=True,
                )
            )
            sides.addWidget(strip(words, "panel", px(12), px(10)))
        why = label(then.presenter.justify(decision.better), wrap=True)
        why.setObjectName("why")
        words.addWidget(why)
        sides.addStretch()
        side = strip(sides)
        if self.shell.cramped:  # The table would be too small to read.
            return side
        side.setFixedWidth(px(226))
        table = self._stage(then.compose, past_decision.WIDTH, past_decision.HEIGHT)
        return strip(row(side, table, gap=px(6), stretch=table))

    def _stage(self, compose: Callable[[Scene], None], width: int, height: int) -> Stage:
        viewer = self.shell.viewer._replace(speed="still")
        stage = Stage(SceneController(viewer, compose, width, height), lambda: viewer)
        stage.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return stage
