"""Today's deal. It follows from the date alone, to be the same everywhere, so it must never change."""

from datetime import date
from random import Random
from typing import NamedTuple

from splitgui.engine.game import shuffled
from splitgui.games import REGISTRY

_OPPONENTS = ("pip", "mila", "otto", "nora", "felix", "vera")


class DailyDeal(NamedTuple):
    number: int
    opponents: list[str]


def games() -> list[str]:
    return [name for name, each in REGISTRY.items() if each.daily_seats]


def deal_of(day: date, game: str) -> DailyDeal:
    rng = Random(f"{day.isoformat()} {game}")
    return DailyDeal(
        1 + int(rng.random() * 999_999), shuffled(_OPPONENTS, rng)[: REGISTRY[game].daily_seats - 1]
    )
