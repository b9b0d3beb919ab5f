"""A guided game as a seat, and the layer that marks the move to make."""

from typing import Any

from msgspec.structs import replace

from splitgui.bots.levels import bot_move
from splitgui.engine.record import Record
from splitgui.games import replay
from splitgui.present.game_look import Course
from splitgui.present.names import bot_name
from splitgui.present.play.presenter import Presenter
from splitgui.present.stage.scene import Scene
from splitgui.table.seat import Listener, Player
from splitgui.table.table import Table


class GuidedSeat:
    """Implements `Seat`. Until the free moves at the end, everyone makes the course's moves and no other."""

    def __init__(self, game: str, course: Course, learner: Player) -> None:
        self.lesson = 0
        self.strayed = False
        self._lessons = course.lessons
        players = [
            learner,
            *(Player(bot_name(each), "easy", character=each) for each in ("mila", "otto", "nora")),
        ][: len(course.skipped[0])]
        record = Record(game, tuple(each.name for each in players), course.setup, tuple(course.skipped))
        self._table = Table(replay(record), players)

    @property
    def move(self) -> str | None:
        """The move that the learner is asked to make."""
        return next(iter(self._lessons[self.lesson].step), None)

    @property
    def wants_a_move(self) -> bool:
        return bool(self.move) or self._lessons[self.lesson].free

    def watch(self, listener: Listener) -> None:
        self._listener = listener
        self._tell()

    def go_on(self) -> None:
        """Play the lesson's step, if it has one, and turn to the next lesson."""
        moves = self._lessons[self.lesson].step
        self.lesson, self.strayed = self.lesson + 1, False
        if moves:
            self._play({seat: move for seat, move in enumerate(moves) if move})
        else:
            self._tell()

    def choose(self, step: int, move: str | None) -> None:
        if move and self._lessons[self.lesson].free:
            self._play({0: move})
        elif move == self.move:
            self.go_on()
        else:
            self.strayed = True
            self._tell(inert=True)  # Passing through a moment without a decision clears the draft.
            self._tell()

    def record(self) -> Record | None:
        return None

    def add_layer(self, scene: Scene, presenter: Presenter[Any, Any]) -> None:
        if presenter.moment.may_choose and self.move:
            presenter.mark(scene, self._table.match.game.parse(self.move), good=True)

    def _play(self, moves: dict[int, str]) -> None:
        """Play a step. In free play the easy bot makes the other moves, up to the learner's next."""
        match = self._table.match
        for seat in match.acting:
            move = moves.get(seat) or bot_move(match.game, "easy", match.view(seat), match.step)
            self._table.choose(seat, match.step, move)
        match, free = self._table.match, self._lessons[self.lesson].free
        self.lesson += free and match.over
        self._tell(with_beats=True)
        if free and match.acting and 0 not in match.acting:
            self._play({})

    def _tell(self, with_beats: bool = False, inert: bool = False) -> None:
        update = self._table.update_for(0, with_beats)
        acting = update.acting if self.wants_a_move and not inert else ()
        self._listener(replace(update, acting=acting, chosen=tuple(seat for seat in acting if seat)))
