"""What the stretches on the table are worth to each seat, cheaply enough to solve every re-split with."""

import numpy as np

from splitgui.bots.network import Array, sigmoid
from splitgui.splitit.bots.bidding import Games, Payoffs, Stretches, joint_bids
from splitgui.splitit.bots.prospects import Prospects


class Hauls:
    """Values hauls among three or four, where they are taken to add up, as log-odds of winning."""

    def __init__(self, prospects: Prospects, stretches: Stretches) -> None:
        self.stretches = stretches
        self._odds, self.gets_the_clash = prospects.odds, prospects.gets_the_clash
        self.added, self.utility = prospects.hauls(stretches.faces)
        """[taker, stretch, number] and [taker, stretch, seat]"""
        now = sigmoid(prospects.odds)
        # A game is less decided than the columns suggest while cards lie on the table.
        self._slope = 0.8 * (now * (1 - now) + 0.02)

    def payoffs(self, games: Games, by_zone: Array) -> Payoffs:
        """From `by_zone[game, joint bid, zone, seat]`, what becomes of each zone."""
        table, bidders = by_zone.sum(2), games.bidders[..., None]
        stakes = np.abs(self.utility[bidders, games.zones[:, None], bidders]).max(-1)
        return Payoffs(table, stakes, self._slope)

    def chance(self, seat: int, utility: Array) -> Array:
        """A utility as a chance of winning the game."""
        return sigmoid(self._odds[seat] + utility)


class Duel(Hauls):
    """Values hauls between two, each pair as one, as changes in the chance of winning."""

    def __init__(self, prospects: Prospects, stretches: Stretches) -> None:
        super().__init__(prospects, stretches)
        chances = prospects.duel(self.added)
        self._now = float(chances[0, 0]), float(1 - chances[0, 0])
        self._pairs = (chances - chances[0, 0])[..., None] * np.array([1, -1])
        self.utility = np.stack([self._pairs[:, 0], self._pairs[0]])
        self._slope = np.ones(2)

    def payoffs(self, games: Games, by_zone: Array) -> Payoffs:
        payoffs, (joint, _, _) = super().payoffs(games, by_zone), joint_bids(2)
        apart = joint[:, 0] != joint[:, 1]
        payoffs.table[:, apart] = self._pairs[
            games.zones[:, joint[apart, 0]], games.zones[:, joint[apart, 1]]
        ]
        return payoffs

    def chance(self, seat: int, utility: Array) -> Array:
        return np.clip(self._now[seat] + utility, 0, 1)


def hauls_of(prospects: Prospects, stretches: Stretches) -> Hauls:
    return (Duel if len(prospects.sizes) == 2 else Hauls)(prospects, stretches)
