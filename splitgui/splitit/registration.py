"""All that the app knows of Split it. Each part is loaded when it is first needed."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from splitgui.engine.strategy import Adviser, Cast
from splitgui.games import Registration

if TYPE_CHECKING:
    from splitgui.engine.goal import Progress
    from splitgui.present.game_look import AnyGameLook
    from splitgui.splitit.rules.board import State, View
    from splitgui.splitit.rules.game import SplitIt
    from splitgui.splitit.rules.moves import Move


def _rules() -> SplitIt:
    from splitgui.splitit.rules.game import SplitIt

    return SplitIt()


def _look() -> AnyGameLook:
    from splitgui.splitit.look import LOOK

    return LOOK


def _easy(view: View, legal: Sequence[Move], rng: Random) -> Move:
    from splitgui.splitit.bots.easy import choose

    return choose(view, legal, rng)


def _adviser() -> Adviser[View, Move]:
    from splitgui.splitit.bots import adviser

    return adviser


def _cast() -> Cast:
    from splitgui.splitit.bots import cast

    return cast


def _goals(view: View, target: int) -> dict[str, Progress]:
    from splitgui.splitit.rules.goals import goals

    return goals(view.board, target)


def _feats(state: State, seat: int) -> list[str]:
    from splitgui.splitit.rules.feats import feats

    return feats(state.board, seat)


_BADGE_GAMES = {
    "top_three": 4,
    "small_change": 3,
    "level_pegging": 12,
    "joker_power": 3,
    "collector": 6,
    "own_way": 6,
    "forty": 4,
}
SPLITIT = Registration(
    "splitit",
    _rules,
    _look,
    _easy,
    _adviser,
    _cast,
    _feats,
    goals=_goals,
    daily_seats=3,
    badge_games=_BADGE_GAMES,
)
