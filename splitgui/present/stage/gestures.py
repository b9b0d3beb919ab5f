"""What a person can do to a spot, or to the table itself. Points are in stage units."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt


@dataclass(frozen=True)
class Hover:
    inside: bool


@dataclass(frozen=True)
class Focus:
    """The system has moved the keyboard's focus to the spot."""

    by_tab: bool


@dataclass(frozen=True)
class Tap:
    """A click or a touch. A screen reader's has no point."""

    at: QPointF | None = None


@dataclass(frozen=True)
class Carry:
    start: QPointF
    at: QPointF


@dataclass(frozen=True)
class Drop:
    at: QPointF


@dataclass(frozen=True)
class LetGo:
    """A drag has been broken off."""


@dataclass(frozen=True)
class SlideTo:
    place: int


@dataclass(frozen=True)
class Press:
    key: Qt.Key


Gesture = Hover | Focus | Tap | Carry | Drop | LetGo | SlideTo | Press
