"""Solves a Split it round backwards through its re-splits, all bidding games of one size at a time.

Each bidding game is played to a quantal-response equilibrium: better zones are bid on more often, but never
predictably.
"""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from splitgui.bots.network import Array, sigmoid, softmax
from splitgui.bots.splitit.bidding import Span, joint_bids, mask_of, splits
from splitgui.bots.splitit.easy import worth
from splitgui.bots.splitit.ending import Ending
from splitgui.bots.splitit.prospects import Prospects, face_counts
from splitgui.engine.splitit.cards import Card

_NOTHING = 0
"""The empty stretch, which fills the third place when there are only two zones."""


@dataclass(frozen=True)
class Style:
    looks_ahead: bool
    """Solve the re-splits, or just guess that a contested zone is shared out."""
    looseness: float
    """How far bids stray from the best, as a part of what the zones are worth."""
    iterations: int


class Reading(NamedTuple):
    """What is believed of each seat."""

    naivety: Array
    """How often it follows the cards' face values rather than think."""
    greed: Array
    """When it does, it bids in proportion to a zone's face value to this power."""


@dataclass(frozen=True)
class Solution:
    """For each of a batch of bidding games."""

    value: Array
    """[game, seat]"""
    bids: Array
    """[game, bidder, zone]: how often each zone is bid on."""
    bid_values: Array
    """[game, bidder, zone]"""


class Solver:
    def __init__(
        self,
        prospects: Prospects,
        cards: list[Card],
        splitter: int,
        seat: int | None,
        bidders: tuple[int, ...],
        style: Style,
        reading: Reading,
        ending: Ending | None = None,
    ) -> None:
        """`seat` is whose side is taken; None takes nobody's. An `ending` values the hauls instead."""
        self._ending = ending
        self._splitter, self._bidders, self._style = splitter, bidders, style
        self._naivety = reading.naivety * (np.arange(len(reading.naivety)) != seat)
        self._greed = reading.greed
        self._seats = len(prospects.sizes)
        self._odds = prospects.odds[seat or 0]
        self._spans = [(0, 0), *combinations(range(len(cards) + 1), 2)]
        self._index = {span: number for number, span in enumerate(self._spans)}
        running = np.cumsum([face_counts([]), *(face_counts([card]) for card in cards)], axis=0)
        starts, ends = np.array(self._spans).T
        self._worth = np.array([worth(cards[start:end]) for start, end in self._spans])
        added, utility = prospects.hauls(running[ends] - running[starts])
        self._duel = None
        if self._seats == 2:
            chances = prospects.duel(added)
            self._even = float(chances[0, 0] if seat == 0 else 1 - chances[0, 0])
            self._duel = (chances - chances[0, 0])[..., None] * np.array([1, -1])
            utility = np.stack([self._duel[:, 0], self._duel[0]])
        # What a stretch is worth to each seat when it is chosen by this set of seats, as a bit mask.
        self._value = np.zeros((len(self._spans), 2**self._seats, self._seats))
        for mask in range(1, 2**self._seats):
            takers = [taker for taker in range(self._seats) if mask >> taker & 1]
            shared = 1 if len(takers) == 1 else 0.7 / len(takers) * (ends - starts > 1)[:, None]
            self._value[:, mask] = utility[takers].sum(0) * shared
        self._own = np.abs(np.einsum("php->ph", utility))

    def chance(self, value: Array) -> Array:
        """The seat's chance of winning the game, from its utility."""
        if self._ending:
            return np.clip(value, 0, 1)
        if self._duel is not None:
            return np.clip(self._even + value, 0, 1)
        return sigmoid(self._odds + value)

    def work_out(self, within: list[Span]) -> None:
        """Value every contest that can arise inside these stretches, the shortest first."""
        if self._ending or not self._style.looks_ahead:
            return
        for length in range(2, max(end - start for start, end in within) + 1):
            starts = sorted({first for start, end in within for first in range(start, end - length + 1)})
            layouts = [zones for start in starts for zones in splits(start, start + length)]
            for size in range(2, len(self._bidders) + 1):
                groups = list(combinations(self._bidders, size))
                values = self.bid(layouts, groups).value.reshape(len(groups), len(starts), -1, self._seats)
                poorest = self._worth[self._stretches(layouts)].min(1).reshape(len(starts), -1)
                masks = np.array([mask_of(group) for group in groups])[:, None]
                stretches = [self._index[start, start + length] for start in starts]
                self._value[stretches, masks] = self.picked_by(self._splitter, values, poorest)

    def picked_by(self, chooser: int, values: Array, naive_merit: Array | None = None) -> Array:
        """The value of a choice among `values[..., option, seat]` that `chooser` makes."""
        best = np.take_along_axis(values, values[..., chooser].argmax(-1)[..., None, None], -2)[..., 0, :]
        naivety = self._naivety[chooser]
        habit = softmax(np.zeros(values.shape[-2]) if naive_merit is None else 9.0 * naive_merit)
        result: Array = (1 - naivety) * best + naivety * (values * habit[..., None]).sum(-2)
        return result

    def bid(self, layouts: list[list[Span]], groups: list[tuple[int, ...]], effort: int = 1) -> Solution:
        """Solve the game of each group of bidders on each layout of zones; groups vary slowest."""
        zones = np.tile(self._stretches(layouts), (len(groups), 1))
        bidders = np.repeat(groups, len(layouts), axis=0)
        joint, picks, gather = joint_bids(bidders.shape[1])
        masks = np.einsum("jbz,gb->gjz", picks, 1 << bidders)
        payoffs = self._value[zones[:, None], masks].sum(2)
        if self._duel is not None:
            apart = joint[:, 0] != joint[:, 1]
            payoffs[:, apart] = self._duel[zones[:, joint[apart, 0]], zones[:, joint[apart, 1]]]
        stakes = self._own[bidders[..., None], zones[:, None]].max(-1)
        if self._ending:
            payoffs = np.array(list(map(self._ending.payoffs, layouts * len(groups), masks)))
            stakes = np.take_along_axis(np.ptp(payoffs, axis=1), bidders, 1) / 2
        own = np.take_along_axis(payoffs, bidders[:, None], 2)
        closed = np.where(zones == _NOTHING, -np.inf, 0)[:, None]
        sharpness = 1 / (self._style.looseness * stakes + 1e-6)
        naive = self._worth[zones][:, None] ** self._greed[bidders][..., None]
        thought = naive = naive / naive.sum(-1, keepdims=True)
        naivety = self._naivety[bidders][..., None]
        for iteration in range(self._style.iterations * effort):
            bids = thought + naivety * (naive - thought) + 1e-9
            each = bids[:, np.arange(bidders.shape[1]), joint]
            together = each.prod(2)
            values = ((together[..., None] / each * own).reshape(len(zones), -1) @ gather).reshape(bids.shape)
            thought = thought + (softmax(values * sharpness[..., None] + closed) - thought) * 2 / (
                iteration + 3
            )
        return Solution(np.einsum("gj,gjs->gs", together, payoffs), thought, values)

    def _stretches(self, layouts: list[list[Span]]) -> Array:
        return np.array([[*map(self._index.__getitem__, zones), _NOTHING][:3] for zones in layouts])
