"""The last round of Split it among three or four, valued over every way that its cards can end up.

There, hauls do not add up: what a card is worth depends on who else gets what. A *fate* gives each card of a
stretch to a seat or to nobody. In a list of all fates, the first card varies slowest.
"""

import numpy as np

from splitgui.bots.network import Array, softmax
from splitgui.bots.splitit.bidding import Span, joint_bids, mask_of, splits
from splitgui.bots.splitit.easy import worth
from splitgui.bots.splitit.prospects import POINTS, Prospects, face_counts
from splitgui.engine.splitit.board import Contest
from splitgui.engine.splitit.cards import Card

_GREED, _NEED = 0.3, 2.0
"""How strongly a bid in a later re-split follows a zone's face value, and the bidder's need of it."""


class Ending:
    def __init__(self, prospects: Prospects, cards: list[Card], contests: tuple[Contest, ...]) -> None:
        self._seats = len(prospects.sizes)
        self._cards = [*cards, *(card for contest in contests for card in contest.zone.cards)]
        self._known: dict[Span, Array] = {}
        self._wins = self._wins_by_fate(prospects)
        self._needs = np.array([self._need_of(card) for card in range(len(self._cards))]).T
        end = len(self._cards)
        for contest in reversed(contests):
            start = end - len(contest.zone.cards)
            fates = self._fates((start, end))[mask_of(contest.bidders)]
            self._wins, end = self._wins.reshape(self._seats, -1, len(fates)) @ fates, start

    def payoffs(self, zones: list[Span], masks: Array) -> Array:
        """[joint bid, seat]: the chance of winning, when `masks[joint bid, zone]` choose each zone."""
        table = self._wins
        for fates in map(self._fates, zones):
            table = np.moveaxis(table.reshape(self._seats, fates.shape[1], -1), 1, 2) @ fates.T
        chosen = np.ravel_multi_index(tuple(masks.T[: len(zones)]), [2**self._seats] * len(zones))
        payoffs: Array = table.reshape(self._seats, -1).T[chosen]
        return payoffs

    def _wins_by_fate(self, prospects: Prospects) -> Array:
        """[seat, fate]. Jokers may go elsewhere than foreseen, so a narrow lead is not yet a sure win."""
        count, seats = len(self._cards), np.arange(self._seats)[:, None]
        subsets = np.arange(2**count)[:, None] >> np.arange(count) & 1
        added, _ = prospects.hauls(subsets @ np.array([face_counts([card]) for card in self._cards]))
        owners = np.indices([self._seats + 1] * count, np.int8).reshape(count, -1)
        taken = sum((owner == seats) << place for place, owner in enumerate(owners))
        sizes = (prospects.sizes[:, None] + added).astype(np.int8)[seats, taken]
        scores = (sizes == np.maximum(1, sizes.max(0))) @ POINTS
        return softmax(scores.T).T

    def _need_of(self, card: int) -> Array:
        """[seat]: how much getting this card raises the chance of winning."""
        owners = self._seats + 1
        by_owner = self._wins.reshape(self._seats, owners**card, owners, -1).mean((1, 3))
        need: Array = by_owner.diagonal() - by_owner.mean(1)
        return need

    def _fates(self, span: Span) -> Array:
        """[set of seats that chose the stretch, fate]: how likely each fate is."""
        if span not in self._known:
            length, owners = span[1] - span[0], self._seats + 1
            fates = np.zeros((2**self._seats, owners**length), np.float32)
            for mask, row in enumerate(fates):
                takers = [seat for seat in range(self._seats) if mask >> seat & 1]
                if len(takers) > 1 and length > 1:
                    row[:] = np.mean([self._contested(zones, takers) for zones in splits(*span)], axis=0)
                else:
                    owner = takers[0] if len(takers) == 1 else self._seats
                    row[np.ravel_multi_index([owner] * length, [owners] * length)] = 1
            self._known[span] = fates
        return self._known[span]

    def _contested(self, zones: list[Span], bidders: list[int]) -> Array:
        """How likely each fate is, once a stretch is split into these zones."""
        joint, picks, _ = joint_bids(len(bidders))
        worths = np.array([worth(self._cards[start:end]) for start, end in zones])
        needs = np.array([self._needs[bidders, start:end].sum(1) for start, end in zones]).T
        bids = np.zeros((len(bidders), 3), np.float32)
        bids[:, : len(zones)] = softmax(
            _GREED * np.log(worths) + _NEED * needs / (np.abs(needs).max(1, keepdims=True) + 0.02)
        )
        masks = np.einsum("jbz,b->zj", picks, 1 << np.array(bidders))
        fates = bids[np.arange(len(bidders)), joint].prod(1, keepdims=True)
        for place, zone in enumerate(zones):
            fates = (fates[:, :, None] * self._fates(zone)[masks[place], None]).reshape(len(joint), -1)
        total: Array = fates.sum(0)
        return total
