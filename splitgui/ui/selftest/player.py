"""Plays a seat with the mouse, making the moves that the easy bot would."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPoint

from splitgui.bots.levels import bot_move
from splitgui.games import game_named
from splitgui.present.games import look_of
from splitgui.present.play.moment import Moment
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
        stage, moment = self.screen.stage, self.moment
        for spot, to in look_of(moment.update.game).by_hand(move, moment.view, lambda: stage.scene):
            if to is None:
                self.hands.click(spot)
            elif isinstance(to, str):
                self.hands.drag(spot, to)
            else:
                self.hands.drag(spot, stage.mapTo(self.hands.window, (to * stage.scale).toPoint()))
