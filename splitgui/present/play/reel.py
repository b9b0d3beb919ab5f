"""A finished game as a seat, and the layer that a replay adds."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from splitgui.engine.match import AnyMatch
from splitgui.engine.record import Record
from splitgui.present.i18n import tr
from splitgui.present.play.presenter import Presenter
from splitgui.present.play.story import Story
from splitgui.present.stage.scene import Scene
from splitgui.storage.library import SavedGame
from splitgui.table.seat import Listener, Player
from splitgui.table.updates import update_at


class Reel:
    """Implements `Seat` for a game that has been played: it can be wound to any step, and nobody chooses."""

    def __init__(self, game: SavedGame, players: Sequence[Player]) -> None:
        self.history: list[AnyMatch] = list(game.match.history())
        self.step = game.session.first_step
        self.seat: int | None = next(iter(game.session.here), None)
        self.players = players

    def watch(self, listener: Listener) -> None:
        self._listener = listener
        self.wind(self.step)

    def wind(self, step: int, play_out: bool = False) -> None:
        self.step = step
        update = update_at(self.history[step], self.players, self.seat, with_beats=play_out)
        self._listener(replace(update, acting=()))

    def choose(self, step: int, move: str | None) -> None:
        """Does nothing: a replay has nothing to decide."""

    def record(self) -> Record | None:
        return self.history[-1].record

    def add_layer(self, story: Story, scene: Scene, presenter: Presenter[Any, Any]) -> None:
        then = self.history[self.step]
        if presenter.moment.event is None and not then.over:
            if self.seat is None:
                presenter.lay_open(scene, then.game.face_down(then.state))
            detail = tr("“Play” shows the whole game, and “Next” one move.")
            presenter.prompt(scene, story.last_line(presenter), detail)
