"""Reading the other Split it players from the bids that they have shown.

Someone who bids by the cards' face values can be out-guessed. Someone who thinks, or who stubbornly takes
the same kind of zone, is met with equilibrium play: giving way to a stubborn player hands them the game.
"""

from functools import lru_cache

import numpy as np

from splitgui.bots.network import Array, Network, softmax
from splitgui.bots.splitit.bidding import spans_of, splits
from splitgui.bots.splitit.easy import worth
from splitgui.bots.splitit.prospects import Prospects
from splitgui.bots.splitit.solver import Reading, Solver, Style
from splitgui.engine.splitit.board import Board, Reveal, row_length
from splitgui.engine.splitit.cards import Holding

_GREEDS = np.array([1.0, 1.2, 3.0])
"""The kinds of naive player: they bid in proportion to a zone's face value to this power."""
_PRIOR = np.log([0.2, 0.36, 0.04, 0.34, 0.03, 0.015, 0.015])
"""The three naive kinds; the thinker; always the richest, the second richest, the leftmost."""
_CUTS_EVENLY = np.array([0.9, 0.15, 0.3, 0.25, 0.6, 0.6, 0.6])
"""How often each kind makes the zones as even as they can be."""
_CROWDING = 0.6
"""How much less one player is out-guessed for each other who may be doing the same, and would collide."""
_SLIP = 0.08
_THINKER = Style(looks_ahead=True, looseness=0.1, iterations=8)


def unread(seats: int, naivety: float) -> Reading:
    return Reading(np.full(seats, naivety), np.ones(seats))


def read(network: Network, board: Board, seat: int) -> Reading:
    belief = np.tile(_PRIOR, (board.seats, 1))
    for reveal in board.reveals:
        belief += _evidence(network, _as_the_round_began(board, reveal), reveal)
    kinds = softmax(belief)
    naive, stubborn = kinds[:, : len(_GREEDS)] + 1e-9, np.delete(kinds, seat, 0)[:, len(_GREEDS) + 1 :].sum(1)
    room = np.where(np.arange(board.seats) == seat, 1, 1 - _CROWDING * (1 - naive.sum(1)))
    naivety = naive.sum(1) * (1 - stubborn).prod() * (room.prod() / room)
    return Reading(naivety, naive @ _GREEDS / naive.sum(1))


def _as_the_round_began(board: Board, reveal: Reveal) -> Board:
    """The columns and the deck only. A card's index tells in which round it came."""
    length = row_length(board.seats)
    first = reveal.zones[0].cards[0].index // length * length
    holdings = tuple(
        Holding(tuple(tuple(card for card in column if card.index < first) for column in holding.columns))
        for holding in board.holdings
    )
    held = {card for holding in holdings for column in holding.columns for card in column}
    others = sorted(
        (c for c in board.cards() if c.index < first + length and c not in held), key=lambda c: c.index
    )
    return Board(holdings, reveal.splitter, discarded=tuple(others))


@lru_cache(maxsize=256)
def _evidence(network: Network, then: Board, reveal: Reveal) -> Array:
    """[seat, kind]: the log-likelihood of each seat's bid, and of the splitter's cut."""
    bidders = tuple(seat for seat, bid in enumerate(reveal.bids) if bid)
    cards = [card for zone in reveal.zones for card in zone.cards]
    solver = Solver(
        Prospects(network, then), cards, then.splitter, None, bidders, _THINKER, unread(then.seats, 0.15)
    )
    solver.work_out(spans := spans_of(reveal.zones))
    thoughts = solver.bid([spans], [bidders], 3).bids[0, :, : len(spans)]
    worths = np.array([worth(zone.cards) for zone in reveal.zones], float)
    ranked = np.sort(worths)
    habits = [worths == ranked[-1], worths == ranked[-2], np.arange(len(worths)) == 0]
    evidence = np.zeros((then.seats, len(_PRIOR)))
    for seat, thought in zip(bidders, thoughts, strict=True):
        kinds = np.array([*worths ** _GREEDS[:, None], thought, *habits], float)
        picked = [zone.colour == reveal.bids[seat] for zone in reveal.zones].index(True)
        evidence[seat] = np.log((1 - _SLIP) * kinds[:, picked] / kinds.sum(1) + _SLIP / len(worths))
    if len(cards) > 4 and len(spans) == 3:
        evenest = max(min(worth(cards[start:end]) for start, end in zones) for zones in splits(0, len(cards)))
        evidence[reveal.splitter] += np.log(_CUTS_EVENLY if ranked[0] == evenest else 1 - _CUTS_EVENLY)
    return evidence
