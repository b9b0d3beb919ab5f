"""All that the app knows of Splito. Each part is loaded when it is first needed."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from splitgui.engine.strategy import Adviser, Cast
from splitgui.games import Registration

if TYPE_CHECKING:
    from splitgui.engine.goal import Progress
    from splitgui.present.game_look import AnyGameLook
    from splitgui.splito.rules.board import State, View
    from splitgui.splito.rules.game import Splito
    from splitgui.splito.rules.moves import Play


def _rules() -> Splito:
    from splitgui.splito.lists import default_objectives
    from splitgui.splito.rules.game import Splito

    return Splito(default_objectives())


def _look() -> AnyGameLook:
    from splitgui.splito.look import LOOK

    return LOOK


def _easy(view: View, legal: Sequence[Play], rng: Random) -> Play:
    from splitgui.splito.bots.easy import choose

    return choose(view, legal, rng)


def _adviser() -> Adviser[View, Play]:
    from splitgui.splito.bots import adviser

    return adviser


def _cast() -> Cast:
    from splitgui.splito.bots import cast

    return cast


def _goals(view: View, target: int) -> dict[str, Progress]:
    from splitgui.splito.rules.goals import goals

    return goals(view.board, target)


def _feats(state: State, seat: int) -> list[str]:
    from splitgui.splito.rules.feats import feats

    return feats(state.board, seat)


def _own_variant() -> dict[str, Any]:
    from splitgui.splito.lists import own_variant

    return own_variant()


_BADGE_GAMES = {
    "both_sides": 3,
    "common_prize": 12,
    "racer": 4,
    "kept_out": 10,
    "on_the_dot": 8,
    "nothing_wasted": 3,
}
SPLITO = Registration(
    "splito",
    _rules,
    _look,
    _easy,
    _adviser,
    _cast,
    _feats,
    _own_variant,
    goals=_goals,
    daily_seats=4,
    badge_games=_BADGE_GAMES,
)
