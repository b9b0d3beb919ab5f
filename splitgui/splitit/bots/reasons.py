"""Why a Split it move is good, as plain facts for the window to put in words."""

from typing import Literal, NamedTuple

Kind = Literal[
    "lead", "level", "secure", "catch_up", "joker", "alone", "deny", "nothing",  # What cards bring.
    "cut_for_self", "cut_evenly", "cut_for_others", "remove_threat", "remove_spare",
]  # fmt: skip


class Reason(NamedTuple):
    kind: Kind
    number: int = 0
    """The column that matters most, where there is one."""
    zones: tuple[int, int] = (0, 1)
    """For a split: the places of the best zone that it makes, and of the next best."""
