"""Split it behind the Game protocol: its set-up, and which moves are allowed."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from splitgui.engine.documents import shaped
from splitgui.engine.game import BadDocument, Game, IllegalMove, Outcome, Transition, shuffled
from splitgui.engine.house import House
from splitgui.splitit.rules import scoring
from splitgui.splitit.rules.board import Board, State, View
from splitgui.splitit.rules.cards import COLOURS, COPIES, DECK, FACES, SEATS, Holding, face_name
from splitgui.splitit.rules.events import Event
from splitgui.splitit.rules.flow import Flow
from splitgui.splitit.rules.moves import Bid, Cut, Jokers, Move, Remove, parse
from splitgui.splitit.rules.plausible import plausible
from splitgui.text import phrase, plain

_FACE_NAMED = {face_name(face): face for face in FACES}
_BIDS = {colour: Bid(colour) for colour in COLOURS}


@cache
def _cuts(cards: int) -> tuple[Cut, ...]:
    return tuple(Cut(*gaps) for gaps in combinations(range(1, cards), 2))


class _Setup(Struct):
    deck: list[str | int]
    first: int


class _KnownSetup(Struct):
    deck: list[str | None]
    first: int


class SplitIt(Game[State, View, Event, Move]):
    name = "splitit"
    title = "Split it"
    seats = SEATS
    view_type: Any = View
    event_type: Any = Event

    def deal(
        self, seats: int, rng: Random, first: int | None = None, variant: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        deck = [face_name(face) for face in shuffled(DECK, rng)]
        return {"deck": deck, "first": int(rng.random() * seats) if first is None else first}

    def start(self, seats: int, setup: Mapping[str, Any]) -> list[Transition[Event, State]]:
        given = shaped(setup, _Setup)
        if given.first not in range(seats):
            raise BadDocument(phrase("there is no seat {seat}", seat=plain(str(given.first))))
        flow = Flow(State(_read_deck(given.deck), Board((Holding(),) * seats, given.first)))
        flow.deal(given.first)
        return flow.transitions

    def acting(self, state: State) -> tuple[int, ...]:
        return state.board.acting

    def parse(self, text: str) -> Move:
        return parse(text)

    def check(self, view: View, move: Move) -> None:
        board = view.board
        match board.phase, move:
            case "cut", Cut(left, right):
                if not 0 < left < right < len(board.row):
                    raise IllegalMove(phrase("each of the three zones needs at least one card"))
            case ("remove", Remove(colour)) | ("bid", Bid(colour)):
                if all(zone.colour != colour for zone in board.zones):
                    raise IllegalMove(phrase("that zone is not on the table"))
            case "jokers", Jokers(numbers) if view.seat is not None:
                holding = board.holdings[view.seat]
                if len(numbers) != len(holding.jokers):
                    raise IllegalMove(phrase("one column is needed for each joker"))
                if not set(numbers) <= set(holding.numbers):
                    raise IllegalMove(phrase("a joker cannot start a column"))
            case _:
                raise IllegalMove(phrase("this step takes a “{kind}” move", kind=board.phase))

    def legal_moves(self, view: View) -> list[Move]:
        board = view.board
        if view.seat is None or view.seat not in board.acting:
            return []
        match board.phase:
            case "cut":
                return list(_cuts(len(board.row)))
            case "remove":
                return [Remove(zone.colour) for zone in board.zones]
            case "bid":
                return [_BIDS[zone.colour] for zone in board.zones]
        holding = board.holdings[view.seat]
        return [Jokers(each) for each in combinations_with_replacement(holding.numbers, len(holding.jokers))]

    def advance(self, state: State, moves: Mapping[int, Move]) -> list[Transition[Event, State]]:
        flow = Flow(state)
        match next(iter(moves.items())):
            case seat, Cut(left, right):
                flow.cut((left, right), seat)
            case seat, Remove(colour):
                flow.remove(seat, colour)
            case _, Bid():
                flow.reveal({s: move.colour for s, move in moves.items() if isinstance(move, Bid)})
            case _:
                flow.place_jokers({s: move.numbers for s, move in moves.items() if isinstance(move, Jokers)})
        return flow.transitions

    def view(self, state: State, seat: int | None) -> View:
        return View(seat, state.board)

    def plausible(self, view: View, event: Event | None, seats: int) -> bool:
        return view.board.house.suits(seats, self.house_rules(seats)) and plausible(view, event, seats)

    def house_rules(self, seats: int) -> tuple[str, ...]:
        return "head_start", "clash" if seats == 2 else "together"

    def with_house(self, state: State, house: House) -> State:
        return State(state.deck, replace(state.board, house=house))

    def round_of(self, view: View) -> int:
        return view.board.round

    def face_down(self, state: State) -> list[tuple[int | None, tuple[int, ...]]]:
        return [(None, state.deck[len(state.deck) - state.board.cards_left :])]

    def known_setup(self, setup: Mapping[str, Any], state: State, seats: Collection[int]) -> dict[str, Any]:
        left = state.board.cards_left
        turned = map(face_name, state.deck[: len(DECK) - left])
        return {"deck": [*turned, *[None] * left], "first": int(setup["first"])}

    def complete_setup(
        self, known: Mapping[str, Any], steps: Sequence[Sequence[str | None]], rng: Random
    ) -> dict[str, Any]:
        given = shaped(known, _KnownSetup)
        unseen = Counter(map(face_name, DECK)) - Counter(filter(None, given.deck))
        rest = iter(shuffled(unseen.elements(), rng))
        return {"deck": [name or next(rest, "") for name in given.deck], "first": given.first}

    def outcome(self, state: State) -> Outcome:
        return scoring.outcome(state.board)


def _read_deck(names: list[str | int]) -> tuple[int, ...]:
    try:
        deck = tuple(_FACE_NAMED[str(name).strip().upper()] for name in names)
    except KeyError as error:
        raise BadDocument(phrase("there is no card “{card}”", card=plain(error.args[0]))) from None
    counts = Counter(deck)
    for face in FACES:
        if counts[face] != COPIES[face]:
            raise BadDocument(
                phrase(
                    "the deck must hold {expected} × “{card}”, but holds {found}",
                    card=face_name(face),
                    expected=COPIES[face],
                    found=counts[face],
                )
            )
    return deck
