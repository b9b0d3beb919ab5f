"""Plays bidding games to a quantal-response equilibrium.

Better zones are bid on more often, but never predictably. Mixing less wins a little more against ISMCTS,
but then experts crowd onto one zone, and "always the second richest" nears an even share. After any tuning,
measure the habits again with ``tests/benchmarks/bots.py``.
"""

from typing import NamedTuple

import numpy as np

from splitgui.bots.network import Array, softmax
from splitgui.splitit.bots.bidding import NOTHING, Games, Payoffs, joint_bids

_VAGUE_GREED = 0.3
"""At a glance, the others are expected to bid almost at random."""


class Reading(NamedTuple):
    """What is believed of each seat."""

    naivety: Array
    """How often it bids by feel, without trying to out-guess anyone."""
    greed: Array
    """It then bids in proportion to a zone's face value to this power,"""
    insight: Array
    """times e to this multiple of the chance of winning that the zone gives it at a glance."""


class Solution(NamedTuple):
    """How each of a batch of bidding games is played."""

    value: Array
    """[game, seat]"""
    thoughts: Array
    """[game, bidder, zone]: how often a bidder who thinks takes each zone."""
    bids: Array
    """How often each is expected to take it."""
    glances: Array
    """The chance of winning that it gives at a glance, up to a constant."""
    bid_values: Array


def by_feel(worths: Array, glances: Array, greed: Array, insight: Array) -> Array:
    """How often each zone is bid on; see `Reading`."""
    weights = worths**greed * softmax(insight * glances)
    shares: Array = weights / weights.sum(-1, keepdims=True)
    return shares


def solve(games: Games, payoffs: Payoffs, reading: Reading, looseness: float, iterations: int) -> Solution:
    """Find how everyone bids. `looseness` is how far they stray from the best bid, relative to the stakes."""
    count, bidders = games.bidders.shape
    joint, _, gather = joint_bids(bidders)

    def chances(bids: Array) -> tuple[Array, Array]:
        """The chance of each joint bid and, for each bidder, of the others' part in it."""
        each = bids[:, np.arange(bidders), joint] + 1e-9
        together = each.prod(2)
        return together, together[..., None] / each

    def by_bid(terms: Array) -> Array:
        sums: Array = terms.reshape(count, -1) @ gather
        return sums.reshape(count, bidders, -1)

    gains, worths = np.take_along_axis(payoffs.table, games.bidders[:, None], 2), games.worths[:, None]
    naivety, greed, insight = (belief[games.bidders][..., None] for belief in reading)
    vague = by_feel(worths, np.zeros((bidders, 3)), np.array(_VAGUE_GREED), np.array(0))
    glances = by_bid(chances(vague)[1] * gains) * payoffs.slope[games.bidders][..., None]
    thoughts = felt = by_feel(worths, glances, greed, insight)
    closed = np.where(games.zones == NOTHING, -np.inf, 0)[:, None]
    sharpness = 1 / (looseness * payoffs.stakes[..., None] + 1e-6)
    for iteration in range(iterations):
        bids = thoughts + naivety * (felt - thoughts)
        together, others = chances(bids)
        values = by_bid(others * gains)
        thoughts = thoughts + (softmax(values * sharpness + closed) - thoughts) * 2 / (iteration + 3)
    return Solution(np.einsum("gj,gjs->gs", together, payoffs.table), thoughts, bids, glances, values)
