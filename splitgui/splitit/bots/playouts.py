"""Plays the rest of a Split it round many times at once, and values each ending as a whole.

Hauls do not quite add up, least of all late in a game: what a card is worth depends on who else gets what.
"""

from collections.abc import Sequence

import numpy as np

from splitgui.bots.network import Array
from splitgui.splitit.bots.bidding import NOTHING, Games, Payoffs, Span, mask_of
from splitgui.splitit.bots.hauls import Hauls
from splitgui.splitit.bots.prospects import Prospects
from splitgui.splitit.bots.solver import Plan
from splitgui.splitit.rules.cards import JOKER

_WORK = 30_000
"""How many play-outs one decision gets."""
_MOST_EACH = 240
"""For one combination of bids, or one way to place jokers."""
_SEED = 1
"""The luck is always the same, so that the odds in a hint are those that the expert plays by."""
_PARTS = 6
"""The play-outs are also used in this many parts. How those disagree shows the sampling noise."""
_STRAYING = 0.5
"""How often a rival who is placing jokers at the same moment is imagined to put them just anywhere."""


class Playouts:
    def __init__(
        self,
        prospects: Prospects,
        hauls: Hauls,
        plan: Plan,
        pending: Sequence[tuple[Span, tuple[int, ...]]],
    ) -> None:
        """`pending` are the contests that come later in the round, with their bidders."""
        self._prospects, self._plan, self._luck = prospects, plan, np.random.default_rng(_SEED)
        self._seats = np.arange(len(prospects.sizes))
        stretches = hauls.stretches
        self._divisible, self._jokers = stretches.lengths > 1, stretches.faces[:, JOKER]
        self._added = prospects.settled(stretches.faces, hauls.added)
        self._pending = [(stretches.number[span], mask_of(bidders)) for span, bidders in pending]

    def estimates(self, games: Games) -> tuple[Games, Payoffs]:
        """The games several times over, with chances of winning by all play-outs and then by each part."""
        masks = games.masks()
        each = min(_MOST_EACH, _WORK // masks[..., 0].size) // _PARTS * _PARTS
        zones = np.broadcast_to(games.zones[:, None], masks.shape)
        taken = self._play(*(np.repeat(array.reshape(-1, 3), each, axis=0) for array in (zones, masks)))
        # Most endings come up many times, and are valued once.
        codes = taken @ len(self._divisible) ** self._seats
        _, firsts, endings = np.unique(codes, return_index=True, return_inverse=True)
        wins = self._prospects.wins(*self._columns(taken[firsts]))[endings]
        parts = np.moveaxis(wins.reshape(*masks.shape[:2], _PARTS, each // _PARTS, -1).mean(3), 2, 0)
        whole = parts.mean(0)
        stakes = np.take_along_axis(np.ptp(whole, axis=1), games.bidders, 1) / 2
        again = (1 + _PARTS, 1)
        payoffs = Payoffs(np.concatenate([whole, *parts]), np.tile(stakes, again), np.ones(len(self._seats)))
        return Games(*(np.tile(array, again) for array in games)), payoffs

    def placings(self, seat: int, jokers: Array) -> Array:
        """[play-out, placing]: the seat's chance with `jokers[placing, number]`, each with the same luck."""
        count = int(np.clip(_WORK // len(jokers), 1, _MOST_EACH))
        no_zones = np.zeros((count, 0), int)
        added, foreseen = self._columns(self._play(no_zones, no_zones))
        for rival, waiting in enumerate(self._prospects.waiting):
            columns = self._prospects.sizes[rival] > 0
            if rival != seat and waiting and columns.any():
                strays = self._luck.random(count) < _STRAYING
                added[strays, rival] = self._luck.multinomial(waiting, columns / columns.sum(), strays.sum())
        endings = np.repeat(added[:, None], len(jokers), axis=1)
        endings[:, :, seat] = jokers
        return self._prospects.wins(endings, foreseen[:, None])[..., seat]

    def _columns(self, taken: Array) -> tuple[Array, Array]:
        """The arguments of `Prospects.wins`, for the stretches `taken[play-out, seat]`."""
        return self._added[self._seats, taken], self._jokers[taken].sum(-1) > 0

    def _play(self, zones: Array, masks: Array) -> Array:
        """[play-out, seat]: the stretch it takes, once `masks[play-out, zone]` have chosen `zones`."""
        taken = np.full((len(zones), len(self._seats)), NOTHING)
        for stretch, mask in self._pending:
            zones, masks = np.insert(zones, 0, stretch, axis=1), np.insert(masks, 0, mask, axis=1)
        playout = np.arange(len(zones))
        while zones.size:
            several = (masks & (masks - 1)) > 0
            if (behind := self._prospects.gets_the_clash) is not None:
                masks = np.where(several & ~self._divisible[zones], 1 << behind, masks)
                several &= self._divisible[zones]
            row, place = np.nonzero(~several & (masks > 0))
            taken[playout[row], np.log2(masks[row, place]).astype(int)] = zones[row, place]
            row, place = np.nonzero(several & self._divisible[zones])
            playout, (zones, masks) = playout[row], self._split_again(zones[row, place], masks[row, place])
        return taken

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
