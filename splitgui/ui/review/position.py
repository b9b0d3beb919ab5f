"""A past decision, put back on the table with the move played beside the better one."""

from splitgui.bots.coach import GradedMove
from splitgui.engine.match import AnyMatch
from splitgui.table.seat import Player
from splitgui.table.table import Table
from splitgui.ui.games import LOOKS
from splitgui.ui.play.moment import Moment
from splitgui.ui.play.presenter import PROMPT_HEIGHT
from splitgui.ui.stage.scene import Scene

WIDTH, HEIGHT = 1024, 596 - PROMPT_HEIGHT


class Position:
    def __init__(self, match: AnyMatch, seat: int, decision: GradedMove) -> None:
        """`match` is the game as it stood then."""
        update = Table(match, [Player(name) for name in match.record.players]).update_for(seat)
        self.presenter = LOOKS[match.game.name].presenter(
            Moment(update, update.view, update.view), lambda move: None
        )
        self.presenter.show(self.presenter.moment)
        self.presenter.suggest(decision.better)
        self._played = decision.played

    def compose(self, scene: Scene) -> None:
        """The table without its prompt, its buttons or anything to click."""
        table = Scene(scene.width, scene.height + PROMPT_HEIGHT)
        self.presenter.compose(table)
        self.presenter.mark(table, self._played, good=False)
        for key, sprite in table.sprites.items():
            if key not in ("prompt", "detail", "confirm"):
                scene.add(
                    key, sprite.art, sprite.pose._replace(y=sprite.pose.y - PROMPT_HEIGHT + 6), sprite.depth
                )
