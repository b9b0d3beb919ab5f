"""The shapes of Split it's bidding games: ways to split a row, and ways to bid on it."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, combinations, pairwise, product

import numpy as np

from splitgui.bots.network import Array
from splitgui.engine.splitit.cards import Zone

Span = tuple[int, int]
"""Where a *stretch*, a run of neighbouring cards, starts and ends."""


def mask_of(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


def spans_of(zones: Sequence[Zone]) -> list[Span]:
    return list(pairwise(accumulate((len(zone.cards) for zone in zones), initial=0)))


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
