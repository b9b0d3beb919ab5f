"""The normal and expert Split it bots: every legal move, with its chance of winning."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from splitgui.bots.network import Array, Network, sigmoid, softmax
from splitgui.engine.strategy import Option
from splitgui.splitit.bots.bidding import Span, Stretches, spans_of, splits
from splitgui.splitit.bots.equilibrium import Solution
from splitgui.splitit.bots.hauls import hauls_of
from splitgui.splitit.bots.playouts import Playouts
from splitgui.splitit.bots.prospects import MOST_ADDED, prospects
from splitgui.splitit.bots.reading import read, unread
from splitgui.splitit.bots.solver import Solver, Style
from splitgui.splitit.rules.board import Board, View
from splitgui.splitit.rules.cards import FACES, NUMBERS
from splitgui.splitit.rules.moves import Jokers, Move

STYLES = {
    "normal": Style(looks_ahead=False, looseness=0.2, iterations=5),
    "expert": Style(looks_ahead=True, looseness=0.07, iterations=8),
}
_RAREST_BID = 0.04
_CHOOSING, _BIDDING = 2, 5
"""How many times the effort for a re-split goes to the bids that follow this move, and to a bid itself."""


_JUMPS = 1.5
"""A cut's value can jump between equilibria, so it varies up to this much more than its samples show."""


class _Verdict(NamedTuple):
    """The figures of an `Option`, for all legal moves at once."""

    chances: Array
    shares: Array
    noise: Array


def judge(view: View, legal: Sequence[Move], network: Network, style: Style) -> list[Option]:
    assert view.seat is not None
    thinking, phase = _Thinking(view.board, view.seat, network, style), view.board.phase
    if phase == "jokers":
        verdict = thinking.place([move.numbers for move in legal if isinstance(move, Jokers)])
    else:
        verdict = {"cut": thinking.cut, "remove": thinking.remove, "bid": thinking.bid}[phase]()
    return [
        Option(move, chance, share, noise, bluffs=phase == "bid")
        for move, (chance, share, noise) in zip(legal, np.transpose(verdict).tolist(), strict=True)
    ]


class _Thinking:
    """One seat's thinking about one decision."""

    def __init__(self, board: Board, seat: int, network: Network, style: Style) -> None:
        self._board, self._seat, self._style = board, seat, style
        self._prospects = prospects(network, board)
        at_stake = [*board.row, *(card for zone in board.zones for card in zone.cards)]
        later = [contest.zone for contest in board.contests]
        self._stretches = Stretches([*at_stake, *(card for zone in later for card in zone.cards)])
        bidders = (contest.bidders for contest in board.contests)
        self._pending = list(zip(spans_of(later, len(at_stake)), bidders, strict=True))
        self._hauls = hauls_of(self._prospects, self._stretches)
        reading = read(network, board, seat) if style.looks_ahead else unread(board.seats, seat)
        self._solver = Solver(self._hauls, board.splitter, style, reading)
        # Between two, the solver's own values are as good, until a tie or a single point can decide.
        self._plays_out = style.looks_ahead and (board.seats > 2 or not board.cards_left)

    def cut(self) -> _Verdict:
        seat, cards = self._seat, len(self._board.row)
        self._solver.work_out([(0, cards - 2), (1, cards - 1), (2, cards)], self._board.bidders)
        layouts = splits(0, cards)
        if not self._board.removal_follows:
            verdict = self._nearly_best(self._solve(layouts, _CHOOSING).value[..., seat])
            return verdict._replace(noise=verdict.noise * _JUMPS)
        removals = self._solve([rest for zones in layouts for rest in _removals(zones)], _CHOOSING).value
        removals = removals.reshape(len(removals), len(layouts), 3, -1)
        return self._nearly_best((self._solver.choices(1 - seat, removals) * removals[..., seat]).sum(-1))

    def remove(self) -> _Verdict:
        zones = spans_of(self._board.zones)
        self._solver.work_out(zones, self._board.bidders)
        return self._nearly_best(self._solve(_removals(zones), _CHOOSING).value[..., self._seat])

    def bid(self) -> _Verdict:
        zones, bidders = spans_of(self._board.zones), self._board.bidders
        self._solver.work_out(zones, bidders)
        solution, own = self._solve([zones], _BIDDING), bidders.index(self._seat)
        thoughts = solution.thoughts[0, 0, own, : len(zones)]
        shares = thoughts * (thoughts >= _RAREST_BID)
        return self._verdict(solution.bid_values[:, 0, own, : len(zones)], shares / shares.sum())

    def place(self, placings: list[tuple[int, ...]]) -> _Verdict:
        seat, outlook = self._seat, self._prospects
        jokers = np.array([np.bincount(each, minlength=len(FACES))[1:] for each in placings])
        if self._style.looks_ahead:
            wins = self._playouts().placings(seat, jokers)
        else:
            gains = outlook.gains[seat, np.arange(len(NUMBERS)), np.minimum(jokers, MOST_ADDED), seat]
            wins = sigmoid(outlook.odds[seat] + gains.sum(1))[None]
        chances = wins.mean(0)
        best = chances.argmax()
        return _Verdict(np.clip(chances, 0, 1), 1.0 * (np.arange(len(chances)) == best), _noise(wins, best))

    def _solve(self, layouts: list[list[Span]], effort: int) -> Solution:
        """Solve games given as [estimate, layout]. The first estimate counts; any others show its noise."""
        games = self._stretches.games(layouts, [self._board.bidders])
        if self._plays_out:
            games, payoffs = self._playouts().estimates(games)
        else:
            payoffs = self._solver.payoffs(games)
        solution = self._solver.solve(games, payoffs, effort)
        return Solution(*(array.reshape(-1, len(layouts), *array.shape[1:]) for array in solution))

    def _playouts(self) -> Playouts:
        for span, bidders in self._pending:
            self._solver.work_out([span], bidders)
        return Playouts(self._prospects, self._hauls, self._solver.plan, self._pending)

    def _nearly_best(self, values: Array) -> _Verdict:
        leeway = self._style.looseness * np.ptp(values[0]) / 2 + 1e-9
        return self._verdict(values, softmax(values[0] / leeway))

    def _verdict(self, values: Array, shares: Array) -> _Verdict:
        """Judge the moves from `values[estimate, move]`."""
        if not self._plays_out:
            return _Verdict(self._hauls.chance(self._seat, values[0]), shares, np.zeros(len(shares)))
        return _Verdict(np.clip(values[0], 0, 1), shares, _noise(values[1:], shares.argmax()))


def _noise(samples: Array, best: np.intp) -> Array:
    """The standard error of how far each move lies below the best, from `samples[:, move]`."""
    noise: Array = (samples - samples[:, best, None]).std(0) / np.sqrt(max(1, len(samples) - 1))
    return noise


def _removals(zones: list[Span]) -> list[list[Span]]:
    return [[zone for zone in zones if zone != removed] for removed in zones]
