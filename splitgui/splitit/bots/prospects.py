"""What a set of Split it columns is worth, given the cards still to come."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from splitgui.bots.network import Array, Network, features, softmax
from splitgui.bots.odds import head_starts, log_odds, win_shares
from splitgui.engine.house import BOX_RULES, House
from splitgui.splitit.bots.bidding import face_counts
from splitgui.splitit.rules.board import Board
from splitgui.splitit.rules.cards import DECK, JOKER, NUMBERS, Holding
from splitgui.splitit.rules.scoring import gets_the_clash

POINTS = np.array(NUMBERS, np.float32)
MOST_ADDED = 5
"""More cards than this in one column from one haul are counted as this many."""

_WAITING_JOKER = 0.6
"""A joker without a column is worth this part of a card in the best new column."""
_DOUBT, _NO_DOUBT = 1.0, 0.001
"""In points. Jokers may go elsewhere than foreseen, so a narrow lead is not yet a sure win."""
_TIE_BREAK = 1 / 16
"""What a column counts at the end; ten of them are less than a point."""
_EFFORT = 0.0005
"""What a point of lead is worth in itself. It keeps a bot trying when the game is all but decided."""


def column_sizes(holdings: Sequence[Holding]) -> Array:
    return np.array([[len(column) for column in holding.columns] for holding in holdings])


def describe(sizes: Array, to_come: Array) -> Array:
    """The network's input for each column in `sizes[..., seat, number]`."""
    seats = sizes.shape[-2]
    others = [[other for other in range(seats) if other != seat] for seat in range(seats)]
    rivals = np.sort(sizes[..., others, :], axis=-2)
    best, second = rivals[..., -1, :], rivals[..., -2, :] if seats > 2 else 0
    lead, left, jokers = sizes - best, to_come[1:], to_come[JOKER]
    return features(
        POINTS / 5 - 1,
        left / 4,
        left == 0,
        jokers / 6,
        to_come.sum() / len(DECK),
        *(seats == count for count in (2, 3, 4)),
        sizes / 3,
        sizes == 0,
        best / 3,
        best == 0,
        second / 2,
        (rivals > 0).sum(-2) / 2,
        np.clip(lead, -4, 4) / 2,
        np.clip(lead, -4, 4) / np.sqrt(1 + left + jokers * POINTS / 25),
        *(lead == gap for gap in (-1, 0, 1)),
    )


def column_chances(network: Network, sizes: Array, to_come: Array) -> Array:
    """The chance that each column in `sizes[..., seat, number]` scores at the end."""
    if not to_come.any():
        scoring: Array = (sizes == np.maximum(1, sizes.max(-2, keepdims=True))).astype(np.float32)
        return scoring
    possible = (sizes > 0) | (to_come[1:] > 0)
    chances: Array = network.chances(describe(sizes, to_come)) * possible
    return chances


def uncertainty(network: Network, chances: Array) -> Array:
    """How many points of expected score multiply the odds of winning by e."""
    variance = (POINTS**2 * chances * (1 - chances)).sum(-1).mean(-1, keepdims=True)
    result: Array = network.spread * np.sqrt(variance) + 0.3
    return result


def win_chances(network: Network, chances: Array, house: House = BOX_RULES) -> Array:
    scores = chances @ POINTS + head_starts(house, chances.shape[-2])
    return win_shares(scores / uncertainty(network, chances), house)


class Prospects:
    """How cards won this round would change everyone's chance of winning.

    Utilities are changes in the log-odds of winning, one for each seat.
    """

    def __init__(self, network: Network, board: Board) -> None:
        self._network, self._house = network, board.house
        self._head_starts = head_starts(board.house, board.seats)
        self.gets_the_clash = gets_the_clash(board)
        self.waiting = [len(holding.jokers) for holding in board.holdings]
        """[seat]: its jokers that are in no column yet."""
        self._to_come = np.array(board.to_come())
        self.sizes = column_sizes(board.holdings)
        seats = board.seats
        added = np.eye(seats, dtype=int)[:, None, :, None] * np.arange(MOST_ADDED + 1)[:, None, None]
        chances = column_chances(network, self.sizes + added, self._to_come)
        now = chances[0, 0]
        # Cards lie on the table still, so the outcome is never as certain as the columns alone suggest.
        self._scale = float(uncertainty(network, now)[0]) + 1.5
        strength = (now @ POINTS + self._head_starts) / self._scale
        rivals = np.where(np.eye(seats, dtype=bool), -np.inf, strength)
        self.odds: Array = strength - np.logaddexp.reduce(rivals, axis=1)
        effect = np.eye(seats) - softmax(rivals / 2)
        """[seat, scorer]: how the seat's odds change with the scorer's strength."""
        if board.house.together:
            self.odds, nudges = log_odds(strength, board.house), np.eye(seats) / 2
            effect = (
                log_odds(strength / 2 + nudges, board.house) - log_odds(strength / 2 - nudges, board.house)
            ).T
        self.gains: Array = np.einsum("pkqn,rq->pnkr", (chances - now) * POINTS, effect) / self._scale
        """[taker, number, cards added, seat]"""

    def hauls(self, counts: Array) -> tuple[Array, Array]:
        """For `counts[haul, face]`: `added[taker, haul, number]`, jokers placed, and the utilities."""
        seats, numbers = np.arange(len(self.sizes))[:, None, None], np.arange(len(NUMBERS))
        added = np.minimum(np.tile(counts[:, 1:], (len(seats), 1, 1)), MOST_ADDED)
        jokers = counts[:, JOKER] + np.array(self.waiting)[:, None]
        own = self.gains[seats, numbers[:, None], np.arange(MOST_ADDED + 1), seats]
        open_columns = self.sizes[:, None] + added > 0
        for placed in range(jokers.max()):
            # Looking at all the jokers left sees a majority that takes two of them.
            steps = np.stack([np.ones_like(jokers), np.maximum(1, jokers - placed)])[..., None]
            rise = (
                own[seats, numbers, np.minimum(added + steps, MOST_ADDED)] - own[seats, numbers, added]
            ) / steps
            best = np.where(open_columns, rise.max(0), -np.inf).argmax(-1)
            added += (
                (numbers == best[..., None])
                & open_columns
                & (jokers > placed)[..., None]
                & (added < MOST_ADDED)
            )
        utility = self.gains[seats, numbers, added].sum(-2)
        homeless = counts[:, JOKER] * ~open_columns.any(-1) * self._to_come.any()
        spare = self.gains[seats[:, 0, 0], own[:, :, 1].argmax(1), 1]
        return added, utility + _WAITING_JOKER * homeless[..., None] * spare[:, None]

    def settled(self, counts: Array, added: Array) -> Array:
        """`added` from `hauls(counts)`, with the jokers that must wait counted as cards too."""
        added = added.copy()
        for seat, own in enumerate(added):
            homeless = ~(self.sizes[seat] + own).any(-1) & self._to_come.any()
            worth = np.round(_WAITING_JOKER * (counts[homeless, JOKER] + self.waiting[seat]))
            own[homeless, self.gains[seat, :, 1, seat].argmax()] = np.minimum(worth, MOST_ADDED)
        return added

    def wins(self, added: Array, foreseen: Array) -> Array:
        """[..., seat]: the chance of winning, when the round ends with `added[..., seat, number]`.

        `foreseen[...]` says where that includes jokers that may yet go elsewhere.
        """
        # Few different things happen to a column, so the network sees each of them once.
        base = added.max() + 1
        places = base ** np.arange(len(self.sizes))
        codes = np.einsum("...sn,s->...n", added, places)
        occurs = np.bincount(codes.ravel()) > 0
        changes = np.flatnonzero(occurs)[:, None] // places % base
        table = column_chances(self._network, self.sizes + changes[..., None], self._to_come)
        chances = table[(occurs.cumsum() - 1)[codes], :, np.arange(len(NUMBERS))].swapaxes(-1, -2)
        scores, doubt = chances @ POINTS + self._head_starts, uncertainty(self._network, chances) + _DOUBT
        if not self._to_come.any():
            scores = scores + _TIE_BREAK * (self.sizes + added > 0).sum(-1)
            doubt = np.where(foreseen[..., None], doubt, _NO_DOUBT)
        wins: Array = win_shares(scores / doubt, self._house) + _EFFORT * (
            scores - scores.mean(-1, keepdims=True)
        )
        return wins

    def duel(self, added: Array) -> Array:
        """Seat 0's chance in a game of two, after it takes haul i and seat 1 takes haul j."""
        span = np.arange(MOST_ADDED + 1)
        both = np.stack(np.broadcast_arrays(span[:, None], span), -1)[..., None]
        table = column_chances(self._network, self.sizes + both, self._to_come)
        chances = table[added[0][:, None], added[1], :, np.arange(len(NUMBERS))].swapaxes(-1, -2)
        lead = (chances @ POINTS) @ np.array([1, -1])
        result: Array = win_chances(self._network, chances, self._house)[..., 0] + _EFFORT * lead
        return result


@lru_cache(maxsize=4)
def prospects(network: Network, board: Board) -> Prospects:
    return Prospects(network, board)


def before_the_deal(board: Board) -> tuple[Array, Array]:
    """The column sizes and the cards to come as a round begins, its row counted as still to come."""
    return column_sizes(board.holdings), np.array(board.to_come()) + face_counts(board.row)
