"""Dealing Splito, and checking a deal that a record gives."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, islice
from random import Random
from typing import Any

from msgspec import Struct

from splitgui.engine.documents import shaped
from splitgui.engine.game import BadDocument, shuffled
from splitgui.splito.rules.board import Board, State
from splitgui.splito.rules.cards import COPIES, ROUNDS, VALUE_CARDS
from splitgui.splito.rules.objectives import Objective, read_objectives
from splitgui.text import phrase, plain

_SYMBOLS = ("star", "moon")


class _Setup(Struct):
    common: list[str]
    hands: list[list[str]]
    objectives: Any = None


class _KnownSetup(Struct):
    common: list[str]
    hands: list[list[str] | None]
    objectives: Any = None


def all_cards(objectives: Sequence[Objective]) -> list[str]:
    return [*VALUE_CARDS] * COPIES + [objective.id for objective in objectives]


def check_playable(objectives: Sequence[Objective], seats: int) -> None:
    if not {objective.symbol for objective in objectives}.issuperset(_SYMBOLS):
        raise BadDocument(
            phrase(
                "The list needs at least one objective with a star and one with a moon, to be the common "
                "objectives."
            )
        )
    if (needed := seats * ROUNDS + len(_SYMBOLS) - len(all_cards(()))) > len(objectives):
        raise BadDocument(
            phrase(
                "Too few cards for a table of {seats}: the list needs {needed} objectives, and has {count}.",
                seats=seats,
                needed=needed,
                count=len(objectives),
            )
        )


def deal(objectives: Sequence[Objective], seats: int, rng: Random) -> dict[str, Any]:
    check_playable(objectives, seats)
    common = [shuffled((o.id for o in objectives if o.symbol == symbol), rng)[0] for symbol in _SYMBOLS]
    deck = shuffled((card for card in all_cards(objectives) if card not in common), rng)
    return {"common": common, "hands": [deck[seat * ROUNDS : (seat + 1) * ROUNDS] for seat in range(seats)]}


def deal_the_rest(
    known: Mapping[str, Any], played: Sequence[Sequence[str]], default: tuple[Objective, ...], rng: Random
) -> dict[str, Any]:
    """Fill each hand that is None with the cards `played` from it, per round and seat, and unseen ones."""
    given = shaped(known, _KnownSetup)
    objectives = default if given.objectives is None else read_objectives(given.objectives)
    hands = [
        hand or [cards[(first + passes) % len(cards)] for passes, cards in enumerate(played)]
        for first, hand in enumerate(given.hands)
    ]
    seen = Counter(card.strip().lower() for card in chain(given.common, *hands))
    rest = iter(shuffled((Counter(all_cards(objectives)) - seen).elements(), rng))
    return {**known, "hands": [[*hand, *islice(rest, max(0, ROUNDS - len(hand)))] for hand in hands]}


def read_setup(setup: Mapping[str, Any], seats: int, default: tuple[Objective, ...]) -> State:
    given = shaped(setup, _Setup)
    objectives = default if given.objectives is None else read_objectives(given.objectives)
    common, *hands = (tuple(card.strip().lower() for card in cards) for cards in (given.common, *given.hands))
    if [len(hand) for hand in hands] != [ROUNDS] * seats:
        raise BadDocument(phrase("each seat needs a hand of 13 cards"))
    box = Counter(all_cards(objectives))
    for card, count in Counter(card for cards in (common, *hands) for card in cards).items():
        if card not in box:
            raise BadDocument(phrase("there is no card “{card}”", card=plain(card)))
        if count > box[card]:
            raise BadDocument(phrase("“{card}” is dealt more often than the box holds it", card=plain(card)))
    symbols = {objective.id: objective.symbol for objective in objectives}
    if Counter(map(symbols.get, common)) != Counter(_SYMBOLS):
        raise BadDocument(phrase("the common objectives must be one star card and one moon card"))
    return State(Board(objectives, common, ((),) * seats), tuple(hands))
