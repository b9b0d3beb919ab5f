"""Plays Splito to the end in hundreds of imagined worlds at once."""

import numpy as np

from splitgui.bots import odds
from splitgui.bots.network import Array
from splitgui.splito.bots.tables import VALUE_KINDS, Knowledge, Measure, flat_product

_SLIP = 1.2
"""How erratic the players in a play-out are, in points."""
_DECISIVE = 20
"""Log-odds for each point of a final score."""
_MOST_ZONES = 2500
"""How many zones are imagined at one time. More take memory, and gain no speed."""


def play_out(
    knowledge: Knowledge, cards: Array, zones: Array, worlds: int, rng: np.random.Generator
) -> Array:
    """[play, world]: seat 0's share of the win after laying `cards[play]` in `zones[play]`.

    Every play meets the same worlds and the same luck, so differences between plays are not drowned in it.
    """
    dealt = _deal(knowledge, worlds, rng)
    slips = [
        _SLIP * rng.random((worlds, knowledge.seats, 2 * size), np.float32)
        for size in range(knowledge.hand_size, 0, -1)
    ]
    at_once = _MOST_ZONES // (len(cards) * knowledge.seats)
    batches = (slice(first, first + at_once) for first in range(0, worlds, at_once))
    wins = [_play(knowledge, cards, zones, dealt[each], [slip[each] for slip in slips]) for each in batches]
    return np.concatenate(wins, 1)


def _play(knowledge: Knowledge, cards: Array, zones: Array, dealt: Array, slips: list[Array]) -> Array:
    tables, shape = knowledge.tables, (len(cards), *dealt.shape[:2])
    hands = np.broadcast_to(dealt, (*shape, knowledge.hand_size)).copy()
    traits = np.broadcast_to(knowledge.zones @ tables.card_traits, (*shape, tables.asks.shape[1])).copy()
    sizes = np.broadcast_to(knowledge.zones.sum(-1), shape).copy()
    held = np.broadcast_to(
        knowledge.zones[:, VALUE_KINDS:] * tables.points, (*shape, len(tables.points))
    ).copy()
    stakes = np.eye(len(tables.box), dtype=np.float32)[:, VALUE_KINDS:] * tables.points
    for slip in slips:
        size = hands.shape[-1]
        merit = _merits(knowledge, hands, traits, held, tables.measure(traits, sizes))
        merit += slip
        right, place = np.divmod(merit.argmax(-1), size)
        if size == knowledge.hand_size:
            place[:, :, 0] = (hands[:, :, 0] == cards[:, None, None]).argmax(-1)
            right[:, :, 0] = (zones != 0)[:, None]
        played = np.take_along_axis(hands, place[..., None], -1)[..., 0]
        for card, goes in ((played, right == 0), (np.roll(played, -1, -1), np.roll(right, -1, -1) == 1)):
            traits += tables.card_traits[card] * goes[..., None]
            held += stakes[card] * goes[..., None]
            sizes += goes
        np.put_along_axis(hands, place[..., None], hands[..., -1:].copy(), -1)
        hands = np.roll(hands[..., :-1], 1, axis=-2)
    return win_shares(knowledge, traits, sizes, held)[..., 0]


def win_shares(knowledge: Knowledge, traits: Array, sizes: Array, held: Array) -> Array:
    tables = knowledge.tables
    met = tables.measure(traits, sizes).met
    alone = met & (met.sum(-2, keepdims=True) == 1)
    points = (held * met).sum(-1) + alone @ (tables.points * knowledge.common)
    value_cards = traits.sum(-1) / 2
    rank = (points * np.roll(points, 1, -1)).astype(np.float64) - (
        value_cards + np.roll(value_cards, 1, -1)
    ) / 100
    rank += odds.head_starts(knowledge.house, knowledge.seats)
    if knowledge.house.together:
        return odds.win_shares(rank * _DECISIVE, knowledge.house)
    winners = rank == rank.max(-1, keepdims=True)
    shares: Array = winners / winners.sum(-1, keepdims=True)
    return shares


def _deal(knowledge: Knowledge, worlds: int, rng: np.random.Generator) -> Array:
    """[world, seat, place]: the hands that the seat knows, and others drawn from the unseen cards."""
    numbers, size = np.arange(len(knowledge.unseen)), knowledge.hand_size
    hands = np.empty((worlds, knowledge.seats, size), int)
    for seat in np.flatnonzero(knowledge.known):
        hands[:, seat] = np.repeat(numbers, knowledge.hands[seat].astype(int))
    if needed := int((~knowledge.known).sum()) * size:
        pool = np.repeat(numbers, knowledge.unseen.astype(int))
        pool = np.resize(pool, max(needed, len(pool)))
        order = rng.random((worlds, len(pool))).argsort(1)[:, :needed]
        hands[:, ~knowledge.known] = pool[order].reshape(worlds, -1, size)
    return hands


def _merits(knowledge: Knowledge, hands: Array, traits: Array, held: Array, now: Measure) -> Array:
    """[..., seat, side × place]: what each card would gain its player at once, the left side first."""
    tables = knowledge.tables
    stake = held + tables.points * knowledge.common
    met = now.met.astype(np.float32)
    swing = stake * (tables.meets(now.have + 1, now.target) - met)
    by_trait = flat_product(swing, tables.by_number.T) + flat_product(swing, tables.by_presence.T) * (
        traits == 0
    )
    gains = np.concatenate(
        [flat_product(by_trait, tables.card_traits[:VALUE_KINDS].T), met * tables.points], -1
    )
    left = np.einsum("...o,...o->...", stake, met)[..., None] + 1
    right = np.roll(left, 1, axis=-2)
    zone = np.arange(hands[..., 0].size).reshape(*hands.shape[:-1], 1) * gains.shape[-1]
    on_left, on_right = (gains.take(start + hands) for start in (zone, np.roll(zone, 1, axis=-2)))
    return np.concatenate(
        [on_left * (2 * right / (left + right)), on_right * (2 * left / (left + right))], -1
    )
