"""What a person can do to a spot, or to the table itself. Points are in stage units."""

from msgspec import Struct
from PySide6.QtCore import QPointF, Qt


class Hover(Struct, frozen=True):
    inside: bool


class Focus(Struct, frozen=True):
    """The system has moved the keyboard's focus to the spot."""

    by_tab: bool


class Tap(Struct, frozen=True):
    """A click or a touch. A screen reader's has no point."""

    at: QPointF | None = None
    again: bool = False
    """Whether it is the second half of a double tap."""


class Carry(Struct, frozen=True):
    start: QPointF
    at: QPointF


class Drop(Struct, frozen=True):
    at: QPointF


class LetGo(Struct, frozen=True):
    """A drag has been broken off."""


class SlideTo(Struct, frozen=True):
    place: int


class Press(Struct, frozen=True):
    key: Qt.Key


Gesture = Hover | Focus | Tap | Carry | Drop | LetGo | SlideTo | Press
