"""What can happen in Splito. All of it is public."""

from msgspec import Struct

from splitgui.splito.rules.moves import Play


class _Event(Struct, frozen=True, tag=str.lower):
    pass


class Dealt(_Event, frozen=True):
    pass


class Revealed(_Event, frozen=True):
    plays: tuple[Play, ...]
    """One per seat."""


class Passed(_Event, frozen=True):
    pass


class Counted(_Event, frozen=True):
    """At the end, this zone has these points."""

    zone: int
    points: int


class Multiplied(_Event, frozen=True):
    """At the end, this seat's zones make its score."""

    seat: int
    left: int
    right: int
    score: int


Event = Dealt | Revealed | Passed | Counted | Multiplied
