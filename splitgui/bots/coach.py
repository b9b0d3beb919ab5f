"""The expert as a teacher: a hint for one decision, and a review of a whole game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from splitgui.bots.levels import adviser
from splitgui.engine.game import AnyGame
from splitgui.engine.match import AnyMatch
from splitgui.engine.strategy import Option

_MIXED = 0.1
"""A move that the expert plays this often is part of good play, whatever its estimate."""
_LEAST_LOSS = 0.01
_STANDARD_ERRORS = 2
_MOST_TIPS = 3
_CLEAR_GAP = 0.06


@dataclass(frozen=True)
class Hint:
    move: Any
    reason: Any
    mix: tuple[tuple[Any, float], ...]
    """Where it is right to vary: each move that the expert plays, and how often. Otherwise empty."""


@dataclass(frozen=True)
class GradedMove:
    step: int
    round: int
    view: Any
    played: Any
    better: Hint
    """The played move itself, if nothing was clearly better."""
    chance: float
    """Of winning after the played move."""
    loss: float
    """The chance of winning that it gave away; 0 unless that is clear of the noise."""
    merit: float = 0.0
    """For a move without loss: how much more chance it gave than the average move."""


class WinChances(NamedTuple):
    step: int
    chances: list[float]


def hint(game: AnyGame, view: Any) -> Hint:
    """The expert's advice. It depends on the view alone, so asking twice gives the same answer."""
    options = _judged(game, view)
    return _explained(game, view, options, max(options, key=lambda option: option.share), None)


def decisions(match: AnyMatch, seat: int) -> Iterator[GradedMove]:
    """Each of the seat's decisions, judged by what it could know then."""
    game = match.game
    for before, step in zip(match.history(), match.record.steps, strict=False):
        if text := step[seat]:
            view = before.view(seat)
            options = _judged(game, view)
            played = next(option for option in options if str(option.move) == text)
            best = max(options, key=lambda option: option.share)
            loss = best.chance - played.chance
            if played.share >= _MIXED or loss < max(_LEAST_LOSS, _STANDARD_ERRORS * played.noise):
                best, loss = played, 0.0
            merit = 0.0 if loss else played.chance - fmean(option.chance for option in options)
            better = _explained(game, view, options, best, played if loss else None)
            yield GradedMove(
                before.step, game.round_of(view), view, played.move, better, played.chance, loss, merit
            )


def clearly_best(game: AnyGame, view: Any) -> Any | None:
    """The one move that beats all others. None where it is close, a guessing game, or hard to say why."""
    options = _judged(game, view)
    best, *others = sorted(options, key=lambda option: -option.chance)
    if not others or best.bluffs or best.share < max(each.share for each in others):
        return None
    gaps = [(best.chance - each.chance, each.noise) for each in others]
    if any(gap < max(_CLEAR_GAP, (_STANDARD_ERRORS + 1) * noise) for gap, noise in gaps):
        return None
    why, *reasons = (adviser(game).reason(view, options, each, None) for each in (best, *others))
    return None if why in reasons else best.move


def costliest(judged: Sequence[GradedMove]) -> list[GradedMove]:
    return sorted((each for each in judged if each.loss), key=lambda each: -each.loss)[:_MOST_TIPS]


def finest(judged: Sequence[GradedMove]) -> GradedMove | None:
    return max((each for each in judged if each.merit > 0), key=lambda each: each.merit, default=None)


def standings(match: AnyMatch) -> list[WinChances]:
    """Everyone's chance of winning in each round, and then the result if there is one."""
    game, seats = match.game, range(match.seats)
    chart: list[WinChances] = []
    for before, step in zip(match.history(), match.record.steps, strict=False):
        if game.round_of(before.view(None)) > len(chart):
            moves = [game.parse(text) if text else None for text in step]
            chart.append(
                WinChances(before.step, adviser(game).chances([before.view(seat) for seat in seats], moves))
            )
    if match.over:
        winners, team = match.outcome.winners, match.house.together
        if team and not match.house.is_won_by_the_team(match.outcome):
            winners = tuple(seat for seat in seats if seat not in team)
        share = 1 if team else 1 / len(winners)
        chart.append(WinChances(match.step, [share if seat in winners else 0 for seat in seats]))
    return chart


def _judged(game: AnyGame, view: Any) -> list[Option]:
    expert = adviser(game)
    return expert.corrected(view, expert.options(view, game.legal_moves(view), "expert", Random(0)))


def _explained(
    game: AnyGame, view: Any, options: list[Option], advised: Option, rival: Option | None
) -> Hint:
    """The reason sets the advised move apart from its `rival`, or else from a middling one."""
    others = sorted((each for each in options if each is not advised), key=lambda each: each.chance)
    rival = rival or (others[len(others) // 2] if others else None)
    mix = tuple((option.move, option.share) for option in options if option.bluffs and option.share)
    return Hint(
        advised.move, adviser(game).reason(view, options, advised, rival), mix if len(mix) > 1 else ()
    )
