"""The material of Split it: cards, zones, and what a player has won."""

from collections.abc import Iterable, Sequence
from typing import Literal, Self, get_args

from msgspec import Struct

SEATS = range(2, 5)
JOKER = 0
NUMBERS = range(1, 11)
FACES = (JOKER, *NUMBERS)
COPIES = (15, *NUMBERS)
"""How many cards the deck has of each face."""
DECK = tuple(face for face in FACES for _ in range(COPIES[face]))

Colour = Literal["white", "pink", "black"]
COLOURS: tuple[Colour, ...] = get_args(Colour)


def face_name(face: int) -> str:
    return "J" if face == JOKER else str(face)


class Card(Struct, frozen=True, array_like=True):
    index: int
    """How many cards were turned up before it, which tells equal cards apart."""
    face: int


class Zone(Struct, frozen=True):
    colour: Colour
    cards: tuple[Card, ...]


def split(row: Sequence[Card], cuts: Sequence[int]) -> tuple[Zone, ...]:
    """The zones that one or two dividers make, each lying after that many cards."""
    colours = COLOURS if len(cuts) == 2 else (COLOURS[0], COLOURS[-1])
    edges = (0, *cuts, len(row))
    return tuple(Zone(colour, tuple(row[edges[i] : edges[i + 1]])) for i, colour in enumerate(colours))


class Holding(Struct, frozen=True):
    """The cards in front of one player."""

    columns: tuple[tuple[Card, ...], ...] = ((),) * len(NUMBERS)
    """The column of 1s first."""
    jokers: tuple[Card, ...] = ()
    """Jokers that are in no column yet."""

    def column(self, number: int) -> tuple[Card, ...]:
        return self.columns[number - 1]

    @property
    def numbers(self) -> tuple[int, ...]:
        """The numbers that have a column."""
        return tuple(number for number, column in enumerate(self.columns, 1) if column)

    def taking(self, cards: Iterable[Card]) -> Self:
        """The holding with these cards won. Their jokers are still to be placed."""
        columns, jokers = list(self.columns), self.jokers
        for card in cards:
            if card.face == JOKER:
                jokers += (card,)
            else:
                columns[card.face - 1] += (card,)
        return type(self)(tuple(columns), jokers)

    def placing(self, numbers: Sequence[int]) -> Self:
        """The holding with its first jokers put in these columns."""
        columns = list(self.columns)
        for joker, number in zip(self.jokers, numbers, strict=False):
            columns[number - 1] += (joker,)
        return type(self)(tuple(columns), self.jokers[len(numbers) :])
