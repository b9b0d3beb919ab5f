"""What can happen in Split it. All of it is public."""

from msgspec import Struct

from splitgui.splitit.rules.cards import Card, Colour, Zone


class _Event(Struct, frozen=True, tag=str.lower):
    pass


class Dealt(_Event, frozen=True):
    cards: tuple[Card, ...]


class Split(_Event, frozen=True):
    seat: int | None
    """None when there was only one way to split."""


class Removed(_Event, frozen=True):
    seat: int
    zone: Zone


class Revealed(_Event, frozen=True):
    bids: tuple[Colour | None, ...]
    """One entry per seat."""


class Won(_Event, frozen=True):
    seat: int
    zone: Zone


class Discarded(_Event, frozen=True):
    zone: Zone
    bidders: tuple[int, ...]
    """Nobody, or the several players who wanted its one card."""


class Contested(_Event, frozen=True):
    """The zone has become the row, for its bidders alone."""

    zone: Zone
    bidders: tuple[int, ...]


class Placed(_Event, frozen=True):
    """Jokers went into columns."""

    seat: int
    numbers: tuple[int, ...]


class Counted(_Event, frozen=True):
    """At the end, these seats score this number."""

    number: int
    seats: tuple[int, ...]


Event = Dealt | Split | Removed | Revealed | Won | Discarded | Contested | Placed | Counted
