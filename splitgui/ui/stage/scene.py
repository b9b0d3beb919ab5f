"""A description of what is on the stage: things to see (sprites) and things to use (spots).

All measures are in stage units, which grow with the window.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, Qt

from splitgui.ui.art.paint import Art
from splitgui.ui.art.pieces import Pill

Action = Callable[[], object]

FLIGHT_MS = 480
NUDGE_MS = 140
IN_HAND = 900
"""The depth of what the pointer carries: above everything else."""


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    angle: float = 0
    opacity: float = 1
    face: float = 1
    """1 is face up and -1 face down."""

    @classmethod
    def at(cls, box: QRectF, angle: float = 0, opacity: float = 1, face: float = 1) -> Self:
        centre = box.center()
        return cls(centre.x(), centre.y(), box.width(), box.height(), angle, opacity, face)


class Sprite(NamedTuple):
    art: Art
    pose: Pose
    depth: float
    ms: float
    delay: float
    enter: Pose | None
    leave: Pose | None


class Slide(NamedTuple):
    """The state of a spot that moves along a line."""

    place: int
    places: range
    move: Callable[[int], object]


@dataclass
class Spot:
    """A place that can be pointed at, focused, and perhaps clicked or dragged."""

    box: QRectF
    name: str
    click: Action | None = None
    drop: Callable[[QPointF], object] | None = None
    """Makes it draggable; gets the point where it is let go."""
    keys: Mapping[Qt.Key, Action] = field(default_factory=dict)
    """Keys that work while it has the focus."""
    focusable: bool = True
    description: str = ""
    """What a screen reader says after the name."""
    chosen: bool | None = None
    """For a button that stays down."""
    slide: Slide | None = None

    @property
    def role(self) -> Literal["slider", "button", "text"]:
        return "slider" if self.slide else "button" if self.click else "text"


class Drag(NamedTuple):
    key: str
    pointer: QPointF
    grip: QPointF
    """From the spot's centre to where it was taken hold of."""

    @property
    def centre(self) -> QPointF:
        return self.pointer - self.grip


@dataclass
class Scene:
    width: float
    height: float
    pointed: str | None = None
    """The spot under the mouse or, once the keyboard is in use, the one with the focus."""
    drag: Drag | None = None
    pointer: Callable[[], QPointF] = QPointF
    """Where the mouse was last pressed."""
    by_keyboard: bool = False
    sprites: dict[Hashable, Sprite] = field(default_factory=dict)
    spots: dict[str, Spot] = field(default_factory=dict)
    keys: dict[Qt.Key, Action] = field(default_factory=dict)
    home: str | None = None
    """The spot that gets the focus whenever this changes."""
    status: tuple[str, str] = ("", "")
    """The prompt and its detail, for screen readers."""
    notch: Hashable = None
    """A snap is heard when this changes from one thing to another."""

    def add(
        self,
        key: Hashable,
        art: Art,
        where: QRectF | Pose,
        depth: float = 0,
        *,
        ms: float = NUDGE_MS,
        delay: float = 0,
        enter: Pose | None = None,
        leave: Pose | None = None,
    ) -> None:
        """A sprite glides from where its key was last. A new key comes from `enter`, or fades in."""
        pose = where if isinstance(where, Pose) else Pose.at(where)
        self.sprites[key] = Sprite(art, pose, depth, ms, delay, enter, leave)

    def button(
        self,
        key: str,
        box: QRectF,
        text: str,
        click: Action,
        *,
        primary: bool = True,
        symbol: str = "",
        depth: float = 50,
    ) -> None:
        self.add(
            key, Pill(text, primary, self.pointed == key, symbol, min(16, box.height() * 0.46)), box, depth
        )
        self.spots[key] = Spot(box, text, click)

    def dragging(self, key: str) -> Drag | None:
        return self.drag if self.drag and self.drag.key == key else None

    def digit(self, number: int, action: Action) -> None:
        self.keys[Qt.Key(Qt.Key.Key_0.value + number % 10)] = action
