"""Today's deal. It follows from the date alone, to be the same everywhere, so it must never change."""

from datetime import date
from random import Random
from typing import NamedTuple

from splitgui.engine.game import shuffled

_OPPONENTS = ("pip", "mila", "otto", "nora", "felix", "vera")
_SEATS = {"splitit": 3, "splito": 4}
GAMES = tuple(_SEATS)


class DailyDeal(NamedTuple):
    number: int
    opponents: list[str]


def deal_of(day: date, game: str) -> DailyDeal:
    rng = Random(f"{day.isoformat()} {game}")
    return DailyDeal(1 + int(rng.random() * 999_999), shuffled(_OPPONENTS, rng)[: _SEATS[game] - 1])
