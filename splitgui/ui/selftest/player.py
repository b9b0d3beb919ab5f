"""Plays a seat with the mouse, making the moves that the easy bot would."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPoint, QPointF

from splitgui.bots.levels import bot_move
from splitgui.engine.splitit.moves import Bid, Cut, Jokers, Remove
from splitgui.engine.splito.cards import zone_at
from splitgui.engine.splito.moves import Play
from splitgui.games import game_named
from splitgui.present.play.moment import Moment
from splitgui.present.stage.scene import Spot
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.selftest.hands import Hands, Stuck


class MousePlayer:
    def __init__(self, hands: Hands, on_moment: Callable[[Moment[Any, Any]], object] = bool) -> None:
        """`on_moment` sees each event before it is skipped, and each decision before it is made."""
        screen = hands.window.current
        if not isinstance(screen, TableScreen):
            raise Stuck("no game is on the screen")
        self.hands = hands
        self.screen = screen
        self.made: dict[int, str] = {}
        """The moves that it meant to make, by step."""
        self._on_moment = on_moment

    @property
    def moment(self) -> Moment[Any, Any]:
        if self.screen.controller.presenter is None:
            raise Stuck("the table is empty")
        return self.screen.controller.presenter.moment

    def play_to_the_end(self) -> None:
        while self.screen.controller.outcome is None:
            self.hands.wait_until(lambda: self.act() or self.screen.controller.outcome, "the other players")

    def act(self) -> bool:
        """Skip one event or make one move, if there is either."""
        moment = self.moment
        if moment.event is None and not moment.update.must_choose:
            return False
        if moment.event is None and moment.update.step in self.made:
            return False  # The host has yet to confirm it.
        self._on_moment(moment)
        if moment.event is not None:
            self.skip()
            return True
        game, step = game_named(moment.update.game), moment.update.step
        self.made[step] = bot_move(game, "easy", moment.view, step)
        self.make(game.parse(self.made[step]))
        return True

    def skip(self) -> None:
        self.hands.click(self.screen.stage.mapTo(self.hands.window, QPoint(4, 4)))

    def make(self, move: object) -> None:
        hands, stage, moment = self.hands, self.screen.stage, self.moment
        match move:
            case Cut(left, right):
                for which, gap in enumerate((left, right)):
                    place = place_on_track(stage.scene.spots[f"divider-{which}"], gap)
                    hands.drag(f"divider-{which}", self._in_window(place.x(), place.y()))
                hands.click("confirm")
            case Remove(colour):
                hands.drag(f"zone-{colour}", self._in_window(60, stage.scene.height - 20))
            case Bid(colour) if stage.scene.compact:
                hands.click(f"zone-{colour}")
            case Bid(colour):
                hands.drag(f"bid-{colour}", f"zone-{colour}")
            case Jokers(numbers):
                for number in numbers:
                    hands.drag(
                        next(key for key in stage.scene.spots if key.startswith("joker-")), f"column-{number}"
                    )
            case Play(card, side):
                zone = zone_at(moment.view.seat, side, moment.view.board.seats)
                hands.drag(f"card-{card}-0", f"zone-{zone}")

    def _in_window(self, x: float, y: float) -> QPoint:
        stage = self.screen.stage
        return stage.mapTo(self.hands.window, QPoint(round(x * stage.scale), round(y * stage.scale)))


def place_on_track(spot: Spot, place: int) -> QPointF:
    """Where a sliding spot has its centre when it is in that place."""
    assert spot.slide
    assert spot.track is not None
    places, first, last = spot.slide.places, spot.track.topLeft(), spot.track.bottomRight()
    return first + (last - first) * (places.index(place) / max(1, len(places) - 1))
