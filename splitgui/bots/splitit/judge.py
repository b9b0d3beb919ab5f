"""The normal and expert Split it bots: every legal move, with its chance of winning."""

from collections.abc import Sequence

import numpy as np

from splitgui.bots.choice import Option
from splitgui.bots.network import Array, Network, sigmoid, softmax
from splitgui.bots.splitit.bidding import Span, spans_of, splits
from splitgui.bots.splitit.ending import Ending
from splitgui.bots.splitit.prospects import MOST_ADDED, prospects
from splitgui.bots.splitit.reading import read, unread
from splitgui.bots.splitit.solver import Solver, Style
from splitgui.engine.splitit.board import View
from splitgui.engine.splitit.cards import NUMBERS
from splitgui.engine.splitit.moves import Jokers, Move

STYLES = {
    "normal": Style(looks_ahead=False, looseness=0.2, iterations=5),
    "expert": Style(looks_ahead=True, looseness=0.05, iterations=12),
}
_RAREST_BID = 0.04


def judge(view: View, legal: Sequence[Move], network: Network, style: Style) -> list[Option]:
    board, seat = view.board, view.seat
    assert seat is not None
    outlook = prospects(network, board)
    if board.phase == "jokers":
        placings = (move.numbers for move in legal if isinstance(move, Jokers))
        added = np.minimum(
            [np.bincount(numbers, minlength=len(NUMBERS) + 1)[1:] for numbers in placings], MOST_ADDED
        )
        values = outlook.gains[seat, np.arange(len(NUMBERS)), added, seat].sum(1)
        return _options(
            legal, sigmoid(outlook.odds[seat] + values), 1.0 * (np.arange(len(values)) == values.argmax())
        )
    cards = [*board.row, *(card for zone in board.zones for card in zone.cards)]
    bidders = tuple(sorted({*board.bidders} if len({*board.bidders}) > 1 else range(board.seats)))
    reading = read(network, board, seat) if style.looks_ahead else unread(board.seats, 0.5)
    exact = style.looks_ahead and board.seats > 2 and not board.cards_left
    ending = Ending(outlook, cards, board.contests) if exact else None
    solver = Solver(outlook, cards, board.splitter, seat, bidders, style, reading, ending)
    if board.phase == "cut":
        solver.work_out([(0, len(cards) - 2), (1, len(cards) - 1), (2, len(cards))])
        layouts = splits(0, len(cards))
        if board.removal_follows:
            removals = solver.bid(
                [rest for zones in layouts for rest in _removals(zones)], [bidders], 2
            ).value
            values = solver.picked_by(1 - seat, removals.reshape(len(layouts), 3, -1))[:, seat]
        else:
            values = solver.bid(layouts, [bidders], 2).value[:, seat]
        return _options(legal, solver.chance(values), _nearly_best(values, style))
    zones = spans_of(board.zones)
    solver.work_out(zones)
    if board.phase == "remove":
        values = solver.bid(_removals(zones), [bidders], 2).value[:, seat]
        return _options(legal, solver.chance(values), _nearly_best(values, style))
    solution, own = solver.bid([zones], [bidders], 5), (0, bidders.index(seat), slice(len(zones)))
    shares = solution.bids[own] * (solution.bids[own] >= _RAREST_BID)
    options = _options(legal, solver.chance(solution.bid_values[own]), shares / shares.sum())
    return [option._replace(bluffs=True) for option in options]


def _removals(zones: list[Span]) -> list[list[Span]]:
    return [[zone for zone in zones if zone != removed] for removed in zones]


def _nearly_best(values: Array, style: Style) -> Array:
    return softmax(values / (style.looseness * np.ptp(values) / 2 + 1e-9))


def _options(legal: Sequence[Move], chances: Array, shares: Array) -> list[Option]:
    return [Option(*each) for each in zip(legal, chances.tolist(), shares.tolist(), strict=True)]
