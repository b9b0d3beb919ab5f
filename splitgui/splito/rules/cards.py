"""The value cards of Splito, and the seats and zones round the table.

A card is its name: ``red-3``, or an objective's id.
"""

from typing import Literal, NamedTuple, get_args

SEATS = range(3, 9)
ROUNDS = 13
COPIES = 2
VALUES = (1, 2, 3, 4, 5, 6)
COLOURS = ("red", "orange", "yellow", "green", "blue", "black")

Trait = int | str
"""A value or a colour."""
TRAITS: tuple[Trait, ...] = (*VALUES, *COLOURS)

Side = Literal["left", "right"]
SIDES: tuple[Side, ...] = get_args(Side)


class ValueCard(NamedTuple):
    colour: str
    value: int


VALUE_CARDS = {f"{colour}-{value}": ValueCard(colour, value) for colour in COLOURS for value in VALUES}


def zone_at(seat: int, side: Side, seats: int) -> int:
    """The zone on that side of a seat. Zone z lies between seat z and its left neighbour, z + 1."""
    return seat if side == "left" else (seat - 1) % seats


def owners(zone: int, seats: int) -> tuple[int, int]:
    return zone, (zone + 1) % seats


def passes_to(seat: int, seats: int) -> int:
    """The seat that gets this one's hand: its left neighbour."""
    return (seat + 1) % seats


def receives_from(seat: int, seats: int) -> int:
    return (seat - 1) % seats
