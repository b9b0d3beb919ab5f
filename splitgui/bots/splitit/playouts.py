"""Plays the rest of a Split it round many times at once, and values each ending as a whole.

Hauls do not quite add up, least of all late in a game: what a card is worth depends on who else gets what.
"""

from collections.abc import Sequence

import numpy as np

from splitgui.bots.network import Array
from splitgui.bots.splitit.bidding import NOTHING, Games, Payoffs, Span, Stretches, mask_of
from splitgui.bots.splitit.prospects import Prospects
from splitgui.bots.splitit.solver import Plan

_WORK = 30_000
"""How many play-outs one decision gets."""
_MOST_EACH = 240
"""For one combination of bids, or one way to place jokers."""
_SEED = 1
"""The luck is always the same, so that the odds in a hint are those that the expert plays by."""
PARTS = 6
"""The play-outs are also used in this many parts. How those disagree shows the sampling noise."""


class Playouts:
    def __init__(
        self,
        prospects: Prospects,
        stretches: Stretches,
        plan: Plan,
        waiting: Sequence[tuple[Span, tuple[int, ...]]],
    ) -> None:
        """`waiting` are the contests that come later in the round, with their bidders."""
        self._prospects, self._plan, self._luck = prospects, plan, np.random.default_rng(_SEED)
        self._seats = np.arange(len(prospects.sizes))
        self._divisible = stretches.lengths > 1
        self._added = prospects.settled(stretches.faces)
        self._waiting = [(stretches.number[span], mask_of(bidders)) for span, bidders in waiting]

    def payoffs(self, games: Games) -> Payoffs:
        """In chances of winning: for the games by all play-outs, and then for them by each of the parts."""
        masks = games.masks()
        each = min(_MOST_EACH, _WORK // masks[..., 0].size) // PARTS * PARTS
        zones = np.broadcast_to(games.zones[:, None], masks.shape)
        hauls = self._hauls(*(np.repeat(array.reshape(-1, 3), each, axis=0) for array in (zones, masks)))
        # Most endings come up many times, and are valued once.
        codes = hauls @ len(self._divisible) ** self._seats
        _, firsts, endings = np.unique(codes, return_index=True, return_inverse=True)
        wins = self._prospects.wins(self._added[self._seats, hauls[firsts]])[endings]
        parts = np.moveaxis(wins.reshape(*masks.shape[:2], PARTS, each // PARTS, -1).mean(3), 2, 0)
        table = parts.mean(0)
        stakes = np.take_along_axis(np.ptp(table, axis=1), games.bidders, 1) / 2
        return Payoffs(
            np.concatenate([table, *parts]), np.tile(stakes, (1 + PARTS, 1)), np.ones(len(self._seats))
        )

    def placings(self, seat: int, added: Array) -> Array:
        """[placing, play-out]: the seat's chance with jokers `added[placing, number]`, all with one luck."""
        each = np.clip(_WORK // len(added), 1, _MOST_EACH) if self._waiting else 1
        nothing = np.zeros((each, 0), int)
        endings = np.tile(self._added[self._seats, self._hauls(nothing, nothing)], (len(added), 1, 1, 1))
        endings[:, :, seat] = added[:, None]
        return self._prospects.wins(endings)[..., seat]

    def _hauls(self, zones: Array, masks: Array) -> Array:
        """[play-out, seat]: the stretch it ends up with, once `masks[play-out, zone]` have chosen `zones`."""
        hauls = np.full((len(zones), len(self._seats)), NOTHING)
        for stretch, mask in self._waiting:
            zones, masks = np.insert(zones, 0, stretch, axis=1), np.insert(masks, 0, mask, axis=1)
        playout = np.arange(len(zones))
        while zones.size:
            several = masks & masks - 1 > 0
            row, place = np.nonzero(~several & (masks > 0))
            hauls[playout[row], np.log2(masks[row, place]).astype(int)] = zones[row, place]
            row, place = np.nonzero(several & self._divisible[zones])
            playout, (zones, masks) = playout[row], self._split_again(zones[row, place], masks[row, place])
        return hauls

    def _split_again(self, stretches: Array, masks: Array) -> tuple[Array, Array]:
        """[contest, zone]: the new zones, and who chooses each."""
        cuts = self._draw(self._plan.cuts[stretches, masks])
        bids = self._draw(self._plan.bids[stretches, masks, cuts])
        chosen = np.stack([(bids == zone) @ (1 << self._seats) for zone in range(3)], -1)
        return self._plan.zones[stretches, cuts], chosen & masks[:, None]

    def _draw(self, shares: Array) -> Array:
        """An index into the last axis of `shares[..., option]`."""
        bounds = shares.cumsum(-1)
        drawn: Array = (self._luck.random(bounds.shape[:-1])[..., None] * bounds[..., -1:] > bounds).sum(-1)
        return drawn
