"""A person's rating: the Elo that best explains their latest results against bots of known rating."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from splitgui.games import REGISTRY

FIRST_RATING = 700
_DOUBT = 160
"""How far from the first rating a new player is expected to be. It counts less with every game."""
_REMEMBERED_GAMES = 50


class Duel(NamedTuple):
    """A person's result against one bot. A game counts as one of these for each bot in it."""

    rival: float
    result: float


def rating_of(game: str, bot: str) -> int | None:
    if (cast := REGISTRY[game].cast) is None:
        return None
    return cast().MANNERS[bot].rating if bot in cast().MANNERS else cast().LEVEL_RATINGS.get(bot)


def rating_from(games: Sequence[Sequence[Duel]]) -> int:
    """The rating after these games, oldest first. One game's duels are related, so they count for less."""
    duels = [(each, len(game) ** -0.5) for game in games[-_REMEMBERED_GAMES:] for each in game]

    def surprise(rating: float) -> float:
        """Positive while the results are better than this rating would give."""
        extra = sum(w * (result - 1 / (1 + 10 ** ((rival - rating) / 400))) for (rival, result), w in duels)
        return extra * math.log(10) / 400 - (rating - FIRST_RATING) / _DOUBT**2 / (1 + len(games) ** 2 / 30)

    return bisect_left(range(3000), True, key=lambda rating: surprise(rating) <= 0)


def nearest_characters(game: str, rating: int, count: int) -> list[str]:
    """The characters by nearness to a rating. Empty in a game without characters."""
    cast = REGISTRY[game].cast
    manners = cast().MANNERS if cast else {}
    return sorted(manners, key=lambda each: abs(manners[each].rating - rating))[:count]
