"""Bots playing each other, to measure them."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import Any

from splitgui.bots.levels import bot_move
from splitgui.engine.game import AnyGame
from splitgui.engine.house import BOX_RULES, House
from splitgui.engine.match import AnyMatch, Match

_Z95 = 1.96


def play_game(
    game: AnyGame,
    levels: Sequence[str],
    seed: int,
    index: int,
    mover: Callable[[AnyGame, str, Any, int], str] = bot_move,
    house: House = BOX_RULES,
) -> tuple[AnyMatch, list[float]]:
    """Play game `index` of a series. Returns the match, and each entrant's share of the win.

    The entrants move one seat on with every game, and `house` goes by entrant.
    Each member of a winning team has a whole win.
    """
    seats = len(levels)
    entrant_at = [(seat - index) % seats for seat in range(seats)]
    rng = Random(f"arena {seed} {index}")
    house.check(seats, game.house_rules(seats))
    by_seat = House(
        tuple(map(house.bonus, entrant_at)) if house.head_start else (),
        tuple(sorted(map(entrant_at.index, house.together))),
        house.clash,
    )
    match = Match.deal(game, [f"{levels[e]} {e + 1}" for e in entrant_at], rng.getrandbits(48), house=by_seat)
    match = play_on(match, [levels[each] for each in entrant_at], rng, mover)
    winners = [entrant_at[seat] for seat in match.outcome.winners]
    share = 1 if by_seat.is_won_by_the_team(match.outcome) else 1 / len(winners)
    return match, [share if entrant in winners else 0.0 for entrant in range(seats)]


def play_on(
    match: AnyMatch,
    bots: Sequence[str],
    rng: Random,
    mover: Callable[[AnyGame, str, Any, int], str] = bot_move,
) -> AnyMatch:
    """Play a match to its end, with a bot in each seat."""
    return play_out(match, lambda now, seat: mover(now.game, bots[seat], now.view(seat), rng.getrandbits(48)))


def play_out(match: AnyMatch, move_of: Callable[[AnyMatch, int], str]) -> AnyMatch:
    """Play a match to its end, with the moves that `move_of` gives each seat."""
    while not match.over:
        match = match.play({seat: match.checked(seat, move_of(match, seat)) for seat in match.acting})
    return match


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95 % interval of a share of wins."""
    pull = _Z95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))
