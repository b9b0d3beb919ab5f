"""Reading the other Split it players from the bids that they have shown.

Someone who bids by feel can be out-guessed. Someone who does that too, or who stubbornly takes the same kind
of zone, is met with equilibrium play: giving way to a stubborn player hands them the game.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from splitgui.bots.network import Array, Network, softmax
from splitgui.splitit.bots.bidding import Stretches, spans_of, splits
from splitgui.splitit.bots.equilibrium import Reading, by_feel
from splitgui.splitit.bots.hauls import hauls_of
from splitgui.splitit.bots.prospects import Prospects
from splitgui.splitit.bots.solver import Solver, Style
from splitgui.splitit.rules.board import Board, Reveal, row_length
from splitgui.splitit.rules.cards import Holding


class _Kind(NamedTuple):
    prior: float
    """Relative to the other kinds."""
    cuts_evenly: float
    """How often it makes the zones as even as they can be."""
    greed: float = 0.0
    insight: float = 0.0


_PLAIN = _Kind(0.2, 0.9, greed=1)
_SENSIBLE = _Kind(0.5, 0.12, greed=0.45, insight=12)
_GREEDY = _Kind(0.04, 0.3, greed=3)
_THINKER = _Kind(0.18, 0.25)
_RICHEST, _SECOND_RICHEST, _LEFTMOST = _Kind(0.03, 0.6), _Kind(0.05, 0.6), _Kind(0.015, 0.6)
"""The second richest must be spotted early: until then several experts crowd together, and leave it free."""
_PRIOR, _CUTS_EVENLY, _GREED, _INSIGHT = np.transpose(
    [_PLAIN, _SENSIBLE, _GREEDY, _THINKER, _RICHEST, _SECOND_RICHEST, _LEFTMOST]
)
_NAIVE, _STUBBORN = slice(3), slice(4, None)

_SLIP = 0.08
"""How often anyone bids out of character."""
_THINKERS_STYLE = Style(looks_ahead=True, looseness=0.1, iterations=6)
_THINKERS_GUESS = 0.6
"""How naive a thinker takes the others to be."""


def unread(seats: int, seat: int) -> Reading:
    """What is believed of unknown players: that they follow face values half of the time."""
    return Reading(0.5 * (np.arange(seats) != seat), np.ones(seats), np.zeros(seats))


def read(network: Network, board: Board, seat: int) -> Reading:
    belief = np.tile(np.log(_PRIOR), (board.seats, 1))
    for reveal in board.reveals:
        belief += _evidence(network, _as_the_round_began(board, reveal), reveal)
    kinds, others = softmax(belief), np.arange(board.seats) != seat
    naive = kinds[:, _NAIVE] + 1e-9
    nobody_stubborn = (1 - kinds[others, _STUBBORN].sum(1)).prod()
    greed, insight = (naive @ trait[_NAIVE] / naive.sum(1) for trait in (_GREED, _INSIGHT))
    return Reading(naive.sum(1) * nobody_stubborn * others, greed, insight)


def _as_the_round_began(board: Board, reveal: Reveal) -> Board:
    """The board's columns and deck at the start of a round. A card's index tells in which round it came."""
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
    cards, spans = [card for zone in reveal.zones for card in zone.cards], spans_of(reveal.zones)
    stretches = Stretches(cards)
    guess = Reading(*np.outer([_THINKERS_GUESS, _SENSIBLE.greed, _SENSIBLE.insight], np.ones(then.seats)))
    solver = Solver(hauls_of(Prospects(network, then), stretches), then.splitter, _THINKERS_STYLE, guess)
    solver.work_out(spans, bidders)
    game = stretches.games([spans], [bidders])
    solution, zones = solver.solve(game, solver.payoffs(game), 3), slice(len(spans))
    worths = game.worths[0, zones]
    ranked = np.sort(worths)
    habits = [worths == ranked[-1], worths == ranked[-2], np.arange(len(worths)) == 0]
    evidence = np.zeros((then.seats, len(_PRIOR)))
    for seat, glances, thoughts in zip(bidders, solution.glances[0], solution.thoughts[0], strict=True):
        felt = by_feel(worths, glances[zones], _GREED[_NAIVE, None], _INSIGHT[_NAIVE, None])
        kinds = np.array([*felt, thoughts[zones], *habits], float)
        picked = [zone.colour == reveal.bids[seat] for zone in reveal.zones].index(True)
        evidence[seat] = np.log((1 - _SLIP) * kinds[:, picked] / kinds.sum(1) + _SLIP / len(worths))
    if len(cards) > 4 and len(spans) == 3:
        evenest = stretches.games(splits(0, len(cards)), [bidders]).worths.min(1).max()
        evidence[reveal.splitter] += np.log(_CUTS_EVENLY if ranked[0] == evenest else 1 - _CUTS_EVENLY)
    return evidence
