"""Solves a Split it round backwards through its re-splits, all bidding games of one size at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from splitgui.bots.network import Array
from splitgui.splitit.bots.bidding import Games, Payoffs, Span, mask_of, splits
from splitgui.splitit.bots.equilibrium import Reading, Solution, solve
from splitgui.splitit.bots.hauls import Hauls

_SHARED_OUT = 0.7
"""Until a contest is worked out, its bidders are taken to get this part of it between them."""
_MOST_CUTS = len(splits(0, 7))
"""No zone has more than seven cards."""


@dataclass(frozen=True)
class Style:
    looks_ahead: bool
    """Read the others and solve the re-splits, or just guess that a contested zone is shared out."""
    looseness: float
    """How far moves stray from the best, as a part of what is at stake."""
    iterations: int


class Plan(NamedTuple):
    """How each contest is expected to go. A mask is its set of bidders."""

    cuts: Array
    """[stretch, mask, cut]: how often it is made."""
    zones: Array
    """[stretch, cut, zone]: the stretches that it makes."""
    bids: Array
    """[stretch, mask, cut, seat, zone]: how often it is bid on."""


class Solver:
    def __init__(self, hauls: Hauls, splitter: int, style: Style, reading: Reading) -> None:
        self._hauls, self._splitter, self._style, self._reading = hauls, splitter, style, reading
        seats, stretches, _ = hauls.utility.shape
        self.plan = Plan(
            np.zeros((stretches, 2**seats, _MOST_CUTS), np.float32),
            np.zeros((stretches, _MOST_CUTS, 3), int),
            np.zeros((stretches, 2**seats, _MOST_CUTS, seats, 3), np.float32),
        )
        self._value = np.zeros((stretches, 2**seats, seats))
        """[stretch, mask, seat]: what it is worth when those seats choose it."""
        divisible = (hauls.stretches.lengths > 1)[:, None]
        for mask in range(1, 2**seats):
            takers = [taker for taker in range(seats) if mask >> taker & 1]
            shared = 1 if len(takers) == 1 else _SHARED_OUT / len(takers) * divisible
            self._value[:, mask] = hauls.utility[takers].sum(0) * shared
        if hauls.gets_the_clash is not None:
            self._value[:, -1] = np.where(divisible, self._value[:, -1], hauls.utility[hauls.gets_the_clash])

    def work_out(self, within: Sequence[Span], bidders: tuple[int, ...]) -> None:
        """Solve every contest that these bidders can have inside these stretches, the shortest first."""
        if not self._style.looks_ahead:
            return
        for length in range(2, max(end - start for start, end in within) + 1):
            starts = sorted({first for start, end in within for first in range(start, end - length + 1)})
            for size in range(2, len(bidders) + 1):
                self._solve_contests(
                    [(start, start + length) for start in starts], [*combinations(bidders, size)]
                )

    def payoffs(self, games: Games) -> Payoffs:
        return self._hauls.payoffs(games, self._value[games.zones[:, None], games.masks()])

    def solve(self, games: Games, payoffs: Payoffs, effort: int = 1) -> Solution:
        return solve(games, payoffs, self._reading, self._style.looseness, self._style.iterations * effort)

    def choices(self, chooser: int, values: Array) -> Array:
        """How often `chooser` picks each of `values[..., option, seat]`: the best, or by feel any."""
        options, naivety = np.arange(values.shape[-2]), self._reading.naivety[chooser]
        best = options == values[..., chooser].argmax(-1)[..., None]
        shares: Array = (1 - naivety) * best + naivety / len(options)
        return shares

    def _solve_contests(self, spans: list[Span], groups: list[tuple[int, ...]]) -> None:
        games = self._hauls.stretches.games([zones for span in spans for zones in splits(*span)], groups)
        solution = self.solve(games, self.payoffs(games))
        cuts = len(splits(*spans[0]))
        values, zones, bids = (
            each.reshape(len(groups), len(spans), cuts, *each.shape[1:])
            for each in (solution.value, games.zones, solution.bids)
        )
        shares = self.choices(self._splitter, values)
        stretches = np.array([self._hauls.stretches.number[span] for span in spans])
        self.plan.zones[stretches, :cuts] = zones[0]
        for place, group in enumerate(groups):
            mask = mask_of(group)
            self._value[stretches, mask] = (shares[place, ..., None] * values[place]).sum(-2)
            self.plan.cuts[stretches, mask, :cuts] = shares[place]
            self.plan.bids[stretches[:, None], mask, :cuts, group] = bids[place].swapaxes(1, 2)
