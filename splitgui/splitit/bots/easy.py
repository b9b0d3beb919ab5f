"""The easy Split it bot. It is the yardstick for the others, so its play must never change."""

from collections.abc import Iterable, Sequence
from random import Random

from splitgui.bots.choice import any_of, best_of
from splitgui.splitit.rules.board import Board, View
from splitgui.splitit.rules.cards import JOKER, Card, split
from splitgui.splitit.rules.moves import Bid, Cut, Jokers, Move

_JOKER_WORTH = 7


def worth(cards: Iterable[Card]) -> int:
    return sum(_JOKER_WORTH if card.face == JOKER else card.face for card in cards)


def choose(view: View, legal: Sequence[Move], rng: Random) -> Move:
    board = view.board
    assert view.seat is not None
    match board.phase:
        case "cut":
            return best_of([m for m in legal if isinstance(m, Cut)], lambda cut: _poorest(board, cut), rng)
        case "bid":
            return Bid(rng.choices(board.zones, [worth(zone.cards) for zone in board.zones])[0].colour)
        case "jokers":
            return _place_jokers(board, view.seat)
    return any_of(legal, rng)


def _poorest(board: Board, cut: Cut) -> int:
    return min(worth(zone.cards) for zone in split(board.row, (cut.left, cut.right)))


def _place_jokers(board: Board, seat: int) -> Jokers:
    """Put each joker in the highest column that is level or one behind, or else in the highest."""
    holding = board.holdings[seat]
    rivals = [other for index, other in enumerate(board.holdings) if index != seat]
    behind = {n: max(len(r.column(n)) for r in rivals) - len(holding.column(n)) for n in holding.numbers}
    numbers = []
    for _ in holding.jokers:
        number = max([n for n, gap in behind.items() if gap in (0, 1)] or behind)
        behind[number] -= 1
        numbers.append(number)
    return Jokers(tuple(sorted(numbers)))
