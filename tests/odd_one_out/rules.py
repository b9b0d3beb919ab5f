"""The rules."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import Struct

from splitgui.engine.documents import shaped
from splitgui.engine.game import (
    BadDocument,
    Game,
    IllegalMove,
    MalformedMove,
    Outcome,
    Transition,
    best_seats,
)
from splitgui.text import phrase, plain

NUMBERS, HAND = range(1, 6), 4


class State(Struct, frozen=True):
    hands: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]


class View(Struct, frozen=True):
    seat: int | None
    hand: tuple[int, ...]
    scores: tuple[int, ...]
    over: bool


class Shown(Struct, frozen=True):
    """The one event: each seat's card."""

    cards: tuple[int, ...]


class OddOneOut(Game[State, View, Shown, int]):
    name = "odd"
    title = "Odd one out"
    seats = range(2, 11)
    view_type = View
    event_type = Shown

    def deal(
        self, seats: int, rng: Random, first: int | None = None, variant: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        return {"hands": [rng.choices(NUMBERS, k=HAND) for _ in range(seats)]}

    def start(self, seats: int, setup: Mapping[str, Any]) -> list[Transition[Shown, State]]:
        hands = shaped(setup.get("hands"), tuple[tuple[int, ...], ...])
        if [len(hand) for hand in hands] != [HAND] * seats:
            raise BadDocument(phrase("each seat needs four cards"))
        return [Transition(Shown(()), State(hands, (0,) * seats))]

    def acting(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat, hand in enumerate(state.hands) if len(hand) > 1)

    def parse(self, text: str) -> int:
        if text.strip() not in map(str, NUMBERS):
            raise MalformedMove(phrase("there is no card “{card}”", card=plain(text)))
        return int(text)

    def check(self, view: View, move: int) -> None:
        if move not in view.hand:
            raise IllegalMove(phrase("“{card}” is not in this hand", card=move))

    def legal_moves(self, view: View) -> list[int]:
        return [] if view.over else sorted(set(view.hand))

    def advance(self, state: State, moves: Mapping[int, int]) -> list[Transition[Shown, State]]:
        cards = tuple(moves[seat] for seat in sorted(moves))
        hands, scores = [], []
        for hand, score, card in zip(state.hands, state.scores, cards, strict=True):
            hands.append(hand[: hand.index(card)] + hand[hand.index(card) + 1 :])
            scores.append(score + (card if cards.count(card) == 1 else -card))
        return [Transition(Shown(cards), State(tuple(hands), tuple(scores)))]

    def view(self, state: State, seat: int | None) -> View:
        return View(seat, () if seat is None else state.hands[seat], state.scores, not self.acting(state))

    def plausible(self, view: View, event: Shown | None, seats: int) -> bool:
        shown = len(event.cards) if event else 0
        return len(view.scores) == seats and len(view.hand) <= HAND and shown in (0, seats)

    def outcome(self, state: State) -> Outcome:
        return Outcome(
            state.scores, (0,) * len(state.scores), best_seats([(each, 0) for each in state.scores])
        )
