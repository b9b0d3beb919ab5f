"""How likely each Splito objective is to score in each zone, right after a seat's own play."""

from functools import cache
from random import Random
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from splitgui.bots.network import Array, Network, features
from splitgui.bots.odds import head_starts, win_shares
from splitgui.engine.house import BOX_RULES, House
from splitgui.splito.bots.tables import VALUE_KINDS, Knowledge, flat_product
from splitgui.splito.rules.cards import ROUNDS

_DRAWS = 256
_STAYS = 0.8
"""A card that is a pass further away counts for this much, because someone may take it first."""


class Description(NamedTuple):
    possible: Array
    """[play, zone, objective]: whether that objective can still end up scoring there."""
    rows: Array
    """The network's input for each that can."""


def describe(knowledge: Knowledge, cards: Array, zones: Array) -> Description:
    """The positions after seat 0 lays `cards[play]` in `zones[play]`, before the others' cards are shown."""
    tables, seats, plays = knowledge.tables, knowledge.seats, np.arange(len(cards))
    laid = np.tile(knowledge.zones, (len(cards), 1, 1))
    laid[plays, zones, cards] += 1
    average = knowledge.unseen * knowledge.hand_size / max(1, knowledge.unseen.sum())
    hands = np.tile(np.where(knowledge.known[:, None], knowledge.hands, average), (len(cards), 1, 1))
    hands[plays, 0, cards] -= 1

    traits, sizes = flat_product(laid, tables.card_traits), laid.sum(-1)
    have, target, met = tables.measure(traits, sizes)
    lying = laid[..., VALUE_KINDS:]
    active = lying + knowledge.common
    shared, mine = _access(seats, knowledge.hand_size)
    near, own, anywhere = shared @ hands, mine @ hands, hands.sum(1, keepdims=True)
    missing = traits == 0

    def supply(stock: Array) -> tuple[Array, Array]:
        """Per objective: how many cards in a stock count for it, and how scarce its missing ones are."""
        each = flat_product(stock, tables.card_traits)
        useful = flat_product(each, tables.by_number) + flat_product(each * missing, tables.by_presence) / 3
        return np.log1p(useful), flat_product(np.exp(-each) * missing, tables.by_presence)

    forbids = tables.exactly & (tables.count == 0)
    stake = active * tables.points
    shunned = flat_product(stake * forbids * met, tables.asks)
    capped = flat_product(stake * tables.exactly * met * ~forbids, tables.asks)
    sought = flat_product(stake * ~tables.exactly + stake * tables.exactly * (have < target), tables.asks)
    asks = tables.asks.T / np.maximum(1, tables.asks.sum(1))
    gap, worth = have - target, (stake * met).sum(-1, keepdims=True)
    zone = np.arange(seats)[:, None]
    possible = (active > 0) | (anywhere[..., VALUE_KINDS:] > 0) & (near[..., VALUE_KINDS:] > 0)
    rows = features(
        tables.most, forbids, tables.exactly, tables.each, tables.different, tables.size,
        tables.count / 6, tables.points / 3, have / 4, np.clip(gap, -6, 4) / 2, met,
        *(gap == step for step in (-2, -1, 0)), have > tables.ceiling,
        lying, knowledge.common, near[..., VALUE_KINDS:], own[..., VALUE_KINDS:], anywhere[..., VALUE_KINDS:],
        *supply(near), *supply(own), *supply(anywhere),
        flat_product(shunned, tables.asks.T) / 2, flat_product(capped, tables.asks.T) / 3,
        flat_product(sought, asks) / 4, flat_product(sought.sum(1, keepdims=True) - sought, asks) / 8,
        worth / 8, lying.sum(-1, keepdims=True) / 4, (sizes[..., None] - (ROUNDS - knowledge.hand_size)) / 4,
        (zone == 0) | (zone == seats - 1), knowledge.hand_size / 6, 1 / knowledge.hand_size, seats / 4 - 1,
    )  # fmt: skip
    return Description(possible, rows[possible])


def objective_chances(network: Network, description: Description) -> Array:
    chances = np.zeros(description.possible.shape, np.float32)
    chances[description.possible] = network.chances(description.rows)
    return chances


def win_chances(network: Network, chances: Array, points: Array, house: House = BOX_RULES) -> Array:
    """[..., seat], from `chances[..., zone, objective]`, taking each zone's points as normally spread."""
    mean = chances @ points
    deviation = network.spread * np.sqrt((chances * (1 - chances)) @ points**2)
    finals = np.maximum(0.3, mean[..., None] + deviation[..., None] * _draws(mean.shape[-1]))
    strength = np.log(finals * np.roll(finals, 1, axis=-2) + head_starts(house, mean.shape[-1])[:, None])
    result: Array = win_shares(np.swapaxes(strength, -1, -2) * 12, house).mean(-2)
    return result


@cache
def _access(seats: int, hand_size: int) -> tuple[Array, Array]:
    """[zone, hand]: how much of each hand the zone's owners, and seat 0 alone, still get to pick from."""
    picks = np.zeros((seats, seats), np.float32)
    for passes in range(hand_size):
        for seat in range(passes == 0, seats):
            picks[seat, (seat - passes) % seats] += _STAYS**passes * (1 - passes / hand_size) ** 0.5
    mine = np.zeros_like(picks)
    mine[[0, -1]] = picks[0]
    return (picks + np.roll(picks, -1, axis=0)) / 2, mine


@cache
def _draws(zones: int) -> Array:
    """The same even spread of luck for every forecast."""
    luck = [NormalDist().inv_cdf((index + 0.5) / _DRAWS) for index in range(_DRAWS)]
    rng = Random(0)
    return np.array([sorted(luck, key=lambda _: rng.random()) for _ in range(zones)], np.float32)
