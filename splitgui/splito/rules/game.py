"""Splito behind the Game protocol: hidden plays, passing left, and the count."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from splitgui.engine.game import Game, IllegalMove, Outcome, Transition
from splitgui.engine.house import House
from splitgui.splito.rules.board import Board, State, View
from splitgui.splito.rules.cards import ROUNDS, SEATS, SIDES, receives_from
from splitgui.splito.rules.events import Counted, Dealt, Event, Multiplied, Passed, Revealed
from splitgui.splito.rules.moves import Play, parse
from splitgui.splito.rules.objectives import Objective, read_objectives
from splitgui.splito.rules.plausible import plausible
from splitgui.splito.rules.scoring import Standing
from splitgui.splito.rules.setup import deal, deal_the_rest, read_setup
from splitgui.text import phrase, plain


class Splito(Game[State, View, Event, Play]):
    name = "splito"
    title = "Splito"
    seats = SEATS
    view_type: Any = View
    event_type: Any = Event

    def __init__(self, default_objectives: tuple[Objective, ...]) -> None:
        self._objectives = default_objectives

    def deal(
        self, seats: int, rng: Random, first: int | None = None, variant: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        objectives = read_objectives(variant["objectives"]) if variant else self._objectives
        return {**deal(objectives, seats, rng), **(variant or {})}

    def start(self, seats: int, setup: Mapping[str, Any]) -> list[Transition[Event, State]]:
        return [Transition(Dealt(), read_setup(setup, seats, self._objectives))]

    def acting(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat, hand in enumerate(state.hands) if hand)

    def parse(self, text: str) -> Play:
        return parse(text)

    def check(self, view: View, move: Play) -> None:
        if move.card not in view.hand:
            raise IllegalMove(phrase("“{card}” is not in this hand", card=plain(move.card)))

    def legal_moves(self, view: View) -> list[Play]:
        return [Play(card, side) for card in dict.fromkeys(view.hand) for side in SIDES]

    def advance(self, state: State, moves: Mapping[int, Play]) -> list[Transition[Event, State]]:
        board = state.board
        plays = tuple(moves[seat] for seat in range(board.seats))
        for seat, play in enumerate(plays):
            board = board.after(seat, play)
        hands = tuple(_without(hand, play.card) for hand, play in zip(state.hands, plays, strict=True))
        shown = State(board, hands)
        transitions: list[Transition[Event, State]] = [Transition(Revealed(plays), shown)]
        if board.round == ROUNDS:
            return transitions + [Transition(event, shown) for event in _count(board)]
        received = tuple(hands[receives_from(seat, board.seats)] for seat in range(board.seats))
        passed = State(replace(board, round=board.round + 1), received)
        return [*transitions, Transition(Passed(), passed)]

    def view(self, state: State, seat: int | None) -> View:
        board = state.board
        # After r passes, the hands that a seat has held are its own and the r to its left.
        team = board.house.team_of(seat)
        held = {(each + passes) % board.seats for each in team for passes in range(board.round)}
        return View(seat, board, tuple(hand if s in held else None for s, hand in enumerate(state.hands)))

    def plausible(self, view: View, event: Event | None, seats: int) -> bool:
        return view.board.house.suits(seats, self.house_rules(seats)) and plausible(view, event, seats)

    def house_rules(self, seats: int) -> tuple[str, ...]:
        return "head_start", "together"

    def with_house(self, state: State, house: House) -> State:
        return State(replace(state.board, house=house), state.hands)

    def round_of(self, view: View) -> int:
        return view.board.round

    def outward_sign(self, move: Play) -> str:
        return move.side

    def face_down(self, state: State) -> list[tuple[int | None, tuple[str, ...]]]:
        return list(enumerate(state.hands))

    def known_setup(self, setup: Mapping[str, Any], state: State, seats: Collection[int]) -> dict[str, Any]:
        board = state.board
        team = {each for seat in seats for each in board.house.team_of(seat)}
        held = {(seat - passes) % board.seats for seat in team for passes in range(board.round)}
        hands = [[*hand] if first in held else None for first, hand in enumerate(setup["hands"])]
        return {key: setup[key] for key in ("common", "objectives") if key in setup} | {"hands": hands}

    def complete_setup(
        self, known: Mapping[str, Any], steps: Sequence[Sequence[str | None]], rng: Random
    ) -> dict[str, Any]:
        played = [[parse(move or "").card for move in step] for step in steps]
        return deal_the_rest(known, played, self._objectives, rng)

    def outcome(self, state: State) -> Outcome:
        return Standing(state.board).outcome()


def _without(hand: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]


def _count(board: Board) -> Iterator[Event]:
    standing = Standing(board)
    for zone, points in enumerate(standing.points):
        yield Counted(zone, points)
    for seat in range(board.seats):
        yield Multiplied(seat, *standing.factors(seat), standing.score(seat))
