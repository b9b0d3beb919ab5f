"""Majorities, scores and the tie-break of Split it."""

from collections.abc import Sequence

from splitgui.engine.game import Outcome, best_seats
from splitgui.splitit.rules.cards import NUMBERS, Holding


def leaders(holdings: Sequence[Holding], number: int) -> tuple[int, ...]:
    """The seats that score this number: all who hold the most of it, at least one."""
    sizes = [len(holding.column(number)) for holding in holdings]
    most = max(1, *sizes)
    return tuple(seat for seat, size in enumerate(sizes) if size == most)


def scores(holdings: Sequence[Holding], up_to: int = NUMBERS[-1]) -> tuple[int, ...]:
    totals = [0] * len(holdings)
    for number in NUMBERS[:up_to]:
        for seat in leaders(holdings, number):
            totals[seat] += number
    return tuple(totals)


def outcome(holdings: Sequence[Holding]) -> Outcome:
    """Score the game. The highest total wins, and then the most columns."""
    totals = scores(holdings)
    columns = tuple(len(holding.numbers) for holding in holdings)
    return Outcome(totals, columns, best_seats(list(zip(totals, columns, strict=True))))
