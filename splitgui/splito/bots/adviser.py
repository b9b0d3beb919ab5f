"""Implements `Adviser` for Splito."""

from collections.abc import Sequence
from random import Random

import numpy as np

from splitgui.bots.network import fitted
from splitgui.engine.strategy import Option
from splitgui.splito.bots.forecast import win_chances
from splitgui.splito.bots.judge import STYLES, forecast, judge
from splitgui.splito.bots.reasons import Reason
from splitgui.splito.bots.tables import VALUE_KINDS, Knowledge
from splitgui.splito.rules.board import Board, View
from splitgui.splito.rules.cards import VALUE_CARDS, zone_at
from splitgui.splito.rules.moves import Play
from splitgui.splito.rules.objectives import Objective, Progress, tally

_GAME = "splito"
_WORTH_SAYING = 0.04
"""Expected points."""


def options(view: View, legal: Sequence[Play], level: str, rng: Random) -> list[Option]:
    return judge(view, legal, fitted(_GAME), STYLES[level], rng)


def corrected(view: View, options: list[Option]) -> list[Option]:
    return options


def chances(views: Sequence[View], moves: Sequence[Play]) -> list[float]:
    """The seats' own forecasts, pooled."""
    network, expected = fitted(_GAME), []
    for seat, (view, play) in enumerate(zip(views, moves, strict=True)):
        knowledge = Knowledge(view)
        expected.append(np.roll(forecast(knowledge, [play], network)[0], seat, axis=0))
    pooled, house = np.mean(expected, axis=0), views[0].board.house
    return list(win_chances(network, pooled, knowledge.tables.points, house).tolist())


def reason(view: View, options: Sequence[Option], advised: Option, rival: Option | None) -> Reason:
    """Names the objectives whose chances this play raises most, and that its rival does not serve alike."""
    board, seat, play = view.board, view.seat, advised.move
    assert seat is not None
    knowledge, plays = Knowledge(view), [option.move for option in options]
    place = 0 if play.side == "left" else -1
    expected = forecast(knowledge, plays, fitted(_GAME))[:, place]
    own = expected[plays.index(play)]
    if play.card not in VALUE_CARDS:
        return Reason(likely=float(own[knowledge.tables.number[play.card] - VALUE_KINDS]))
    in_play = knowledge.zones[place, VALUE_KINDS:] + knowledge.common
    rise = (own - expected.mean(0)) * knowledge.tables.points * in_play
    zone = zone_at(seat, play.side, board.seats)
    found: dict[str, Objective] = {}
    for index in np.argsort(-rise, kind="stable"):
        objective = board.objectives[index]
        role = _role(objective, board, board.after(seat, play), zone) if in_play[index] else None
        if rival and _standing(objective, board.after(seat, rival.move), zone) == _standing(
            objective, board.after(seat, play), zone
        ):
            continue
        if role == "completes" or (role and rise[index] > _WORTH_SAYING):
            found.setdefault(role, objective)
    return Reason(None, found.get("completes"), found.get("helps"), found.get("keeps"))


def _standing(objective: Objective, board: Board, zone: int) -> Progress:
    return objective.progress([tally(cards) for cards in board.zones], zone)


def _role(objective: Objective, before: Board, after: Board, zone: int) -> str | None:
    was, now = (_standing(objective, each, zone) for each in (before, after))
    if now.met and not was.met:
        return "completes"
    if now.have > was.have and (now.met or now.have <= now.target):
        return "helps"
    return "keeps" if now.met else None
