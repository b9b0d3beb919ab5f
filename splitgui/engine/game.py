"""What every game offers to the table, the bots and the screens."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from splitgui.text import Refusal, phrase

if TYPE_CHECKING:
    from splitgui.engine.house import House

State = TypeVar("State")
View = TypeVar("View", bound="SeatView")
Event = TypeVar("Event")
Move = TypeVar("Move")
_T = TypeVar("_T")

MAX_DEAL = 999_999
MOST_SEATS = 12


class MalformedMove(Refusal):
    """The text is not a move of this game."""


class IllegalMove(Refusal):
    """A well-formed move that this seat may not make now."""


class BadDocument(Refusal):
    """A record, set-up or objective list that cannot be used."""


class NewerDocument(BadDocument):
    """There may be nothing wrong with it: a later release wrote it."""


def too_new(version: int) -> BadDocument:
    return NewerDocument(
        phrase("it comes from a newer splitgui (format {version}); update to open it", version=version)
    )


class SeatView(Protocol):
    @property
    def seat(self) -> int | None:
        """Whose view it is; None for a spectator's."""


class Outcome(Struct, frozen=True):
    scores: tuple[int, ...]
    tie_break: tuple[int, ...]
    """Per seat, the count that settles a tie; each game says whether more or fewer is better."""
    winners: tuple[int, ...]

    @property
    def decided_by_tie_break(self) -> bool:
        return self.scores.count(max(self.scores)) > len(self.winners)


class Transition(NamedTuple, Generic[Event, State]):
    """Something that happened, and the state right after it."""

    event: Event
    state: State


class Game(Protocol[State, View, Event, Move]):
    """A game of simultaneous steps.

    States are immutable. Events hold public facts only: what is private reaches a seat through its view.
    ``str(move)`` is the move as a record spells it.

    A game inherits this class, and may leave out the methods from `house_rules` on.
    """

    name: str
    title: str
    seats: range
    """At most `MOST_SEATS`."""
    view_type: Any
    event_type: Any

    def deal(
        self, seats: int, rng: Random, first: int | None = None, variant: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        """A fresh set-up, as a record stores it. `first` starts, in a game where someone does.

        `variant` holds optional keys of the set-up. Raises BadDocument if it cannot be played by that many.
        """

    def start(self, seats: int, setup: Mapping[str, Any]) -> list[Transition[Event, State]]:
        """Check a set-up and play up to the first decision. Raises BadDocument."""

    def acting(self, state: State) -> tuple[int, ...]:
        """The seats that must choose for the next step: none once the game is over."""

    def parse(self, text: str) -> Move:
        """Read a move from its text, or raise MalformedMove."""

    def check(self, view: View, move: Move) -> None:
        """Raises IllegalMove unless the view's seat, which is acting, may make this move."""

    def legal_moves(self, view: View) -> Sequence[Move]:
        """Every move open to the view's seat, in a fixed order."""

    def advance(self, state: State, moves: Mapping[int, Move]) -> list[Transition[Event, State]]:
        """Apply one checked move per acting seat and play up to the next decision."""

    def view(self, state: State, seat: int | None) -> View:
        """What a seat may know; for None, what is public."""

    def plausible(self, view: View, event: Event | None, seats: int) -> bool:
        """Whether a view from another machine is safe to show and to play from.

        With an event, it is the view right after that event; without, the view at a decision or the end.
        """

    def outcome(self, state: State) -> Outcome:
        """The result, were the game to end now. Scores may be negative."""

    def house_rules(self, seats: int) -> Collection[str]:
        """The fields of `House` that a table of that size may use."""
        return ()

    def with_house(self, state: State, house: "House") -> State:
        """A state before the first step, under those family rules."""
        return state

    def round_of(self, view: View) -> int:
        """Counting from 1. A game without rounds is one round."""
        return 1

    def face_down(self, state: State) -> Sequence[tuple[int | None, Sequence[Any]]]:
        """The piles that are hidden from a spectator, each with its owner's seat. For replays only."""
        return ()

    def outward_sign(self, move: Move) -> str | None:
        """What everyone at a real table could see of a choice before it is revealed."""
        return None

    def known_setup(
        self, setup: Mapping[str, Any], state: State, seats: Collection[int]
    ) -> dict[str, Any] | None:
        """The set-up as those seats have seen it, with None for each item of a list that they have not.

        A game without this cannot be carried on once its host is lost.
        """
        return None

    def complete_setup(
        self, known: Mapping[str, Any], steps: Sequence[Sequence[str | None]], rng: Random
    ) -> dict[str, Any]:
        """Deal what a `known_setup` leaves open, to fit the steps. Raises a Refusal if that is impossible."""
        return dict(known)


AnyGame = Game[Any, Any, Any, Any]


def shuffled(items: Iterable[_T], rng: Random) -> list[_T]:
    """Shuffle with ``random()`` alone, the one method that gives the same numbers on every Python."""
    return sorted(items, key=lambda _: rng.random())


def best_seats(ranks: Sequence[tuple[int, int]]) -> tuple[int, ...]:
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
