"""A position in Split it. Only the order of the deck is secret, so it is all that a view lacks."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from splitgui.engine.house import BOX_RULES, House
from splitgui.splitit.rules.cards import COPIES, DECK, Card, Colour, Holding, Zone

Phase = Literal["cut", "remove", "bid", "jokers", "over"]


def row_length(seats: int) -> int:
    return 9 if seats == 4 else 7


class Contest(Struct, frozen=True):
    """A zone that several players chose, waiting to be split again."""

    zone: Zone
    bidders: tuple[int, ...]


class Reveal(Struct, frozen=True):
    """Bids that have been shown."""

    splitter: int
    zones: tuple[Zone, ...]
    bids: tuple[Colour | None, ...]


class Board(Struct, frozen=True):
    """Everything that lies or has lain face up."""

    holdings: tuple[Holding, ...]
    splitter: int
    round: int = 0
    phase: Phase = "cut"
    cards_left: int = len(DECK)
    row: tuple[Card, ...] = ()
    """Cards waiting to be split."""
    zones: tuple[Zone, ...] = ()
    bidders: tuple[int, ...] = ()
    resplit: bool = False
    """Whether the row or the zones come from a contest."""
    contests: tuple[Contest, ...] = ()
    """The next to be played out comes first."""
    discarded: tuple[Card, ...] = ()
    reveals: tuple[Reveal, ...] = ()
    house: House = BOX_RULES

    @property
    def seats(self) -> int:
        return len(self.holdings)

    @property
    def rounds(self) -> int:
        return -(-len(DECK) // row_length(self.seats))

    @property
    def removal_follows(self) -> bool:
        """Whether the other player removes a zone from the row once it is split."""
        return self.seats == 2 and not self.resplit

    @property
    def acting(self) -> tuple[int, ...]:
        match self.phase:
            case "cut":
                return (self.splitter,)
            case "remove":
                return (1 - self.splitter,)
            case "bid":
                return self.bidders
            case "jokers":
                return tuple(seat for seat, held in enumerate(self.holdings) if held.jokers and held.numbers)
            case "over":
                return ()

    def zone(self, colour: Colour) -> Zone:
        return next(zone for zone in self.zones if zone.colour == colour)

    def cards(self) -> Iterator[Card]:
        """Every card that has been turned up."""
        yield from self.row
        for zone in (*self.zones, *(contest.zone for contest in self.contests)):
            yield from zone.cards
        for holding in self.holdings:
            yield from holding.jokers
            for column in holding.columns:
                yield from column
        yield from self.discarded

    def to_come(self) -> list[int]:
        """How many of each face are still in the deck."""
        left = list(COPIES)
        for card in self.cards():
            left[card.face] -= 1
        return left


class State(Struct, frozen=True):
    deck: tuple[int, ...]
    """All 70 faces, the top card first."""
    board: Board


class View(Struct, frozen=True):
    seat: int | None
    board: Board
