"""The shapes of Split it's bidding games: ways to split a row, and ways to bid on it."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, combinations, pairwise, product
from typing import NamedTuple

import numpy as np

from splitgui.bots.network import Array
from splitgui.splitit.bots.easy import worth
from splitgui.splitit.rules.cards import FACES, Card, Zone

Span = tuple[int, int]
"""Where a *stretch*, a run of neighbouring cards, starts and ends."""
NOTHING = 0
"""The number of the empty stretch, which fills the third place when there are only two zones."""


class Stretches:
    """Numbers every stretch of some cards."""

    def __init__(self, cards: Sequence[Card]) -> None:
        spans = [(0, 0), *combinations(range(len(cards) + 1), 2)]
        self.number = {span: number for number, span in enumerate(spans)}
        starts, ends = np.array(spans).T
        self.lengths: Array = ends - starts
        self.worths = np.array([worth(cards[start:end]) for start, end in spans])
        running = np.cumsum([face_counts([]), *(face_counts([card]) for card in cards)], axis=0)
        self.faces: Array = running[ends] - running[starts]
        """[stretch, face]: how many it holds."""

    def games(self, layouts: Sequence[list[Span]], groups: Sequence[tuple[int, ...]]) -> "Games":
        """Each group of bidders on each layout of zones; groups vary slowest."""
        zones = np.array([[*map(self.number.__getitem__, layout), NOTHING][:3] for layout in layouts])
        zones = np.tile(zones, (len(groups), 1))
        return Games(zones, self.worths[zones], np.repeat(groups, len(layouts), axis=0))


class Games(NamedTuple):
    """A batch of bidding games, each with as many bidders."""

    zones: Array
    """[game, zone]: its stretch."""
    worths: Array
    """[game, zone]: its face value."""
    bidders: Array
    """[game, bidder]: the seat."""

    def masks(self) -> Array:
        """[game, joint bid, zone]: the seats that choose it, as a bit mask."""
        _, picks, _ = joint_bids(self.bidders.shape[1])
        masks: Array = np.einsum("jbz,gb->gjz", picks, 1 << self.bidders)
        return masks


class Payoffs(NamedTuple):
    """What a batch of bidding games is played for."""

    table: Array
    """[game, joint bid, seat]"""
    stakes: Array
    """[game, bidder]: about how much the bid matters."""
    slope: Array
    """[seat]: the chance of winning that one unit of payoff brings."""


def face_counts(cards: Sequence[Card]) -> Array:
    return np.bincount([card.face for card in cards], minlength=len(FACES))


def mask_of(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


def spans_of(zones: Sequence[Zone], start: int = 0) -> list[Span]:
    return list(pairwise(accumulate((len(zone.cards) for zone in zones), initial=start)))


def splits(start: int, end: int) -> list[list[Span]]:
    """Every way to split a stretch, in the order of the engine's legal cuts."""
    if end - start == 2:
        return [[(start, start + 1), (start + 1, end)]]
    return [
        [(start, left), (left, right), (right, end)] for left, right in combinations(range(start + 1, end), 2)
    ]


@cache
def joint_bids(bidders: int) -> tuple[Array, Array, Array]:
    """Every combination of bids; the same as flags; and the matrix that sums over the others' bids."""
    joint = np.array(list(product(range(3), repeat=bidders)))
    picks = (joint[..., None] == np.arange(3)).astype(int)
    gather = np.einsum("jbz,bc->jbcz", picks, np.eye(bidders)).reshape(len(joint) * bidders, -1)
    return joint, picks, gather
