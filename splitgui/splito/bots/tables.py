"""Splito's cards and objectives as arrays. Cards are numbered: the 36 value cards, then the objectives."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from splitgui.bots.network import Array
from splitgui.engine.house import House
from splitgui.splito.rules.board import View
from splitgui.splito.rules.cards import COPIES, TRAITS, VALUE_CARDS
from splitgui.splito.rules.objectives import Different, Each, Exactly, Most, Objective, Size

VALUE_KINDS = len(VALUE_CARDS)


class Measure(NamedTuple):
    """How zones stand on objectives. Each array is [..., zone, objective]."""

    have: Array
    target: Array
    met: Array


class Tables:
    def __init__(self, objectives: tuple[Objective, ...]) -> None:
        self.number = {
            name: index for index, name in enumerate([*VALUE_CARDS, *(each.id for each in objectives)])
        }
        self.box = np.array([COPIES] * VALUE_KINDS + [1] * len(objectives), np.float32)
        self.card_traits = _flags([*VALUE_CARDS.values(), *[()] * len(objectives)])
        self.asks = _flags(map(_asked, objectives))
        self.points = np.array([each.points for each in objectives], np.float32)
        self.most, self.exactly, self.each, self.different, self.size = (
            np.array([isinstance(each, kind) for each in objectives])
            for kind in (Most, Exactly, Each, Different, Size)
        )
        self.count = np.array([_count(each) for each in objectives], np.float32)
        self.by_number = np.ascontiguousarray(self.asks.T * (self.most | self.exactly))
        """[trait, objective]: counts every card with that trait."""
        self.by_presence = np.ascontiguousarray(self.asks.T * (self.each | self.different))
        """[trait, objective]: counts whether the trait is there at all."""
        self.ceiling = np.where(self.exactly | self.different, self.count, np.inf).astype(np.float32)

    def counts(self, cards: Iterable[str]) -> Array:
        return np.bincount([self.number[card] for card in cards], minlength=len(self.box)).astype(np.float32)

    def measure(self, traits: Array, sizes: Array) -> Measure:
        """Measure zones with `traits[..., zone, trait]` and `sizes[..., zone]`.

        `target` is the least that meets it.
        """
        have = flat_product(traits, self.by_number) + flat_product(np.minimum(traits, 1), self.by_presence)
        have += sizes[..., None] * self.size
        first = traits.max(-2, keepdims=True)
        leading = traits == first
        second = np.where(leading, 0, traits).max(-2, keepdims=True)
        rival = np.where(leading & (leading.sum(-2, keepdims=True) == 1), second, first)
        target = flat_product(rival, self.by_number * self.most) + self.count
        return Measure(have, target, self.meets(have, target))

    def meets(self, have: Array, target: Array) -> Array:
        result: Array = (have >= target) & (have <= self.ceiling)
        return result


@lru_cache(maxsize=4)
def tables_for(objectives: tuple[Objective, ...]) -> Tables:
    return Tables(objectives)


class Knowledge:
    """A view as arrays, turned to make its seat 0: zone 0 is its left zone, and the last its right."""

    def __init__(self, view: View) -> None:
        board, seat = view.board, view.seat or 0
        tables = self.tables = tables_for(board.objectives)
        order = [(seat + turn) % board.seats for turn in range(board.seats)]
        self.seats, self.hand_size = board.seats, board.cards_in_hand
        self.house = House(
            tuple(map(board.house.bonus, order)), tuple(order.index(each) for each in board.house.together)
        )
        self.zones = np.array([tables.counts(board.zones[zone]) for zone in order])
        self.common = tables.counts(board.common)[VALUE_KINDS:] > 0
        self.known = np.array([view.hands[other] is not None for other in order])
        self.hands = np.array([tables.counts(view.hands[other] or ()) for other in order])
        self.unseen = np.maximum(
            0, tables.box - self.zones.sum(0) - self.hands.sum(0) - tables.counts(board.common)
        )


def flat_product(stack: Array, matrix: Array) -> Array:
    """``stack @ matrix`` as one large product, which is much quicker than many small ones."""
    result: Array = (stack.reshape(-1, stack.shape[-1]) @ matrix).reshape(*stack.shape[:-1], -1)
    return result


def _flags(groups: Iterable[Iterable[object]]) -> Array:
    return np.array([[trait in group for trait in TRAITS] for group in map(set, groups)], np.float32)


def _asked(objective: Objective) -> Iterable[object]:
    match objective:
        case Most() | Exactly():
            return [objective.of]
        case Each():
            return objective.of
        case Different():
            return objective.traits
    return []


def _count(objective: Objective) -> int:
    """What is asked for; for `most`, by how many to beat the best other zone."""
    match objective:
        case Most():
            return 1
        case Each():
            return len(set(objective.of))
    return objective.count
