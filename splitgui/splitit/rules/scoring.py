"""Majorities, scores and the tie-break of Split it."""

from collections.abc import Sequence

from splitgui.engine.game import Outcome
from splitgui.engine.house import House
from splitgui.splitit.rules.board import Board
from splitgui.splitit.rules.cards import NUMBERS, Holding


def leaders(holdings: Sequence[Holding], number: int) -> tuple[int, ...]:
    """The seats that score this number: all who hold the most of it, at least one."""
    sizes = [len(holding.column(number)) for holding in holdings]
    most = max(1, *sizes)
    return tuple(seat for seat, size in enumerate(sizes) if size == most)


def scores(holdings: Sequence[Holding], house: House) -> tuple[int, ...]:
    totals = [0] * len(holdings)
    for number in NUMBERS:
        for seat in leaders(holdings, number):
            totals[seat] += number
    return house.scores(totals)


def gets_the_clash(board: Board) -> int | None:
    """Who gets a single card that both players pick: whoever is behind, or else did not split."""
    if board.house.clash is None:
        return None
    totals = scores(board.holdings, board.house)
    return min(range(board.seats), key=lambda seat: (totals[seat], seat == board.splitter))


def outcome(board: Board) -> Outcome:
    """Score the game. The highest total wins, and then the most columns."""
    totals = scores(board.holdings, board.house)
    columns = tuple(len(holding.numbers) for holding in board.holdings)
    return Outcome(totals, columns, board.house.winners(list(zip(totals, columns, strict=True))))
