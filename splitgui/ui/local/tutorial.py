"""A guided game on the real table: one idea at a time, and only the move that it is about."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from splitgui.engine.record import Record
from splitgui.games import game_named, replay
from splitgui.table.seat import AnyUpdate, Listener, Player
from splitgui.table.table import Table
from splitgui.ui.art.cards import Emblem
from splitgui.ui.games import LOOKS
from splitgui.ui.i18n import tr
from splitgui.ui.play.game_look import Course
from splitgui.ui.play.presenter import Presenter
from splitgui.ui.play.score_sheet import Offer
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.screens.names import bot_names
from splitgui.ui.screens.screen import Shell
from splitgui.ui.screens.widgets import Picture, button, column, label, row, strip
from splitgui.ui.stage.scene import Scene


class _GuidedSeat:
    """Implements `Seat`. The other players make the course's moves, and the learner can make no other."""

    def __init__(self, game: str, course: Course, name: str) -> None:
        self.lesson = 0
        self.strayed = False
        self._steps = [lesson.step for lesson in course.lessons]
        players = [Player(name), *(Player(each, "easy") for each in bot_names()[:2])]
        record = Record(game, tuple(each.name for each in players), course.setup, tuple(course.skipped))
        self._table = Table(replay(record), players)

    @property
    def step(self) -> tuple[str | None, ...]:
        return self._steps[self.lesson]

    def watch(self, listener: Listener) -> None:
        self._listener = listener
        self._tell()

    def go_on(self) -> None:
        """Play the lesson's step, if it has one, and turn to the next lesson."""
        table, moves = self._table, self.step
        self.lesson, self.strayed = self.lesson + 1, False
        number = table.match.step
        for seat, move in enumerate(moves):
            if move:
                table.choose(seat, number, move)
        self._tell(with_beats=bool(moves))

    def choose(self, step: int, move: str | None) -> None:
        if move == self.step[0]:
            self.go_on()
        else:
            self.strayed = True
            self._tell(inert=True)  # Passing through a moment without a decision clears the draft.
            self._tell()

    def record(self) -> Record | None:
        return None

    def _tell(self, with_beats: bool = False, inert: bool = False) -> None:
        update: AnyUpdate = self._table.update_for(0, with_beats)
        learning = bool(self.step and self.step[0]) and not inert
        self._listener(
            replace(
                update, acting=update.acting if learning else (), chosen=update.acting[1:] if learning else ()
            )
        )


class TutorialScreen(TableScreen):
    def __init__(self, shell: Shell, game: str) -> None:
        self._game = game
        self._guide = _GuidedSeat(game, LOOKS[game].course(), shell.settings.name or tr("Player"))
        super().__init__(shell, self._guide, hints=False)
        self._text = label("", "lesson", wrap=True)
        self._text.setObjectName("lesson")
        self._lesson = 0
        self._next: QWidget | None = None
        self.moment_shown.connect(self._teach)

    def surround(self, table: QWidget) -> QWidget:
        px = self.px
        self._next = button(tr("Next"), self._go_on, "next", "primary")
        skip = self._skip_button = button(tr("Skip"), self.rematch_wanted.emit, "skip", "flat")
        line = row(
            Picture(Emblem(), px(52), px(52)), self._text, self._next, skip, gap=px(12), stretch=self._text
        )
        banner = strip(line, "lesson", px(14))
        banner.setFixedHeight(px(80))
        self._teach()
        return strip(column(banner, table, gap=0, stretch=table))

    def first_focus(self) -> QWidget:
        return self._next if self._next and not self._next.isHidden() else self.stage

    def offers(self) -> list[Offer]:
        return [Offer("rematch", tr("Play against bots"), self.rematch_wanted.emit)]

    def decorate(self, scene: Scene, presenter: Presenter[Any, Any]) -> None:
        if presenter.moment.may_choose and (move := self._guide.step[0]):
            presenter.mark(scene, game_named(self._game).parse(move), good=True)

    def _go_on(self) -> None:
        if not self.director.playing:
            self._guide.go_on()

    def _teach(self) -> None:
        """While a step is played out, the words that led to it stay."""
        guide, resting = self._guide, not self.director.playing
        if resting:
            self._lesson = guide.lesson
        text = LOOKS[self._game].course().lessons[self._lesson].text
        if guide.strayed:
            text = tr("Almost! Follow the green ticks. {lesson}", lesson=text)
        if text != self._text.text():
            self._text.setText(text)
            self.announce(text)
        if self._next:
            self._next.setVisible(resting and not (guide.step and guide.step[0]) and self.outcome is None)
            self._skip_button.setHidden(self.outcome is not None)
            self.first_focus().setFocus()
