"""A guided game as a seat, and the layer that marks the move to make."""

from typing import Any

from msgspec.structs import replace

from splitgui.engine.record import Record
from splitgui.games import replay
from splitgui.present.game_look import Course
from splitgui.present.names import bot_names
from splitgui.present.play.presenter import Presenter
from splitgui.present.stage.scene import Scene
from splitgui.table.seat import AnyUpdate, Listener, Player
from splitgui.table.table import Table


class GuidedSeat:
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

    def add_layer(self, scene: Scene, presenter: Presenter[Any, Any]) -> None:
        if presenter.moment.may_choose and (move := self.step[0]):
            presenter.mark(scene, self._table.match.game.parse(move), good=True)
