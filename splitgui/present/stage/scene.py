"""A description of what is on the stage: things to see (sprites) and things to use (spots).

All measures are in stage units, which grow with the window. Each sprite belongs to a layer, so that what is
added later can hide a whole layer without knowing what is in it.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, Qt

from splitgui.present.art import colours
from splitgui.present.art.cards import CardBack
from splitgui.present.art.paint import Art
from splitgui.present.art.pieces import Panel, Pill
from splitgui.present.viewer import Viewer

Action = Callable[[], object]
LayerName = Literal["table", "notes", "prompt", "controls", "overlay"]

FLIGHT_MS = 480
NUDGE_MS = 140
LEAST_TARGET = 44
_COUNTING_STEPS = 4
_SCORE_DEPTH = 4
OVERLAY = 700
"""The depth from which an overlay is drawn."""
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
    layer: LayerName = "table"
    flipbook: tuple[Art, ...] = ()
    """When its art changes, these are shown first, spread over `ms`: a score counts to its new value."""
    back: Art = CardBack()
    """What shows while it lies face down."""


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
    carries: Hashable = None
    """The sprite that follows a drag, for a stage that moves it without waiting."""
    track: QRectF | None = None
    """Its centre stays in here while it is dragged."""
    previews: bool = False
    """With a finger, the first tap only points at it, and the second clicks."""
    repeats: bool = False
    """Each tap takes a step further, so both halves of a double tap count."""
    explains: bool = False
    """It can be pointed at, though it has no focus and no action."""

    @property
    def role(self) -> Literal["slider", "button", "text"]:
        return "slider" if self.slide else "button" if self.click else "text"

    def centre_at(self, place: int) -> QPointF:
        """Where a sliding spot has its centre when it is in that place."""
        assert self.slide
        assert self.track is not None
        places, first, last = self.slide.places, self.track.topLeft(), self.track.bottomRight()
        return first + (last - first) * (places.index(place) / max(1, len(places) - 1))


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
    """Where the last tap or click was."""
    by_keyboard: bool = False
    viewer: Viewer = field(default_factory=Viewer)
    sprites: dict[Hashable, Sprite] = field(default_factory=dict)
    spots: dict[str, Spot] = field(default_factory=dict)
    keys: dict[Qt.Key, Action] = field(default_factory=dict)
    scores: list[QRectF] = field(default_factory=list)
    """Where they stand, so that nothing is laid over them."""
    changing: list[QRectF] = field(default_factory=list)
    """Where something is changing now, which nothing may cover either."""
    worth_reading: list[QRectF] = field(default_factory=list)
    """What a speech bubble covers only if there is no other room."""
    home: str | None = None
    """The spot that gets the focus whenever this changes."""
    status: tuple[str, str] = ("", "")
    """The prompt and its detail, for screen readers."""
    notch: Hashable = None
    """A snap is heard when this changes from one thing to another."""
    viewpoint: Hashable = None
    """When this changes, the table is seen by someone else, and nothing may glide or linger."""
    pointer_rest: QPointF | None = None
    """Where the mouse is put when the viewpoint changes, as it may be resting on a secret choice."""
    focus: str | None = None
    back: Art = field(default_factory=CardBack)
    """Of the cards that have none of their own."""
    _layer: LayerName = "table"

    @property
    def box(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def compact(self) -> bool:
        return self.viewer.form != "full"

    @property
    def scale(self) -> float:
        """Logical pixels per stage unit."""
        return self.viewer.width / self.width

    @contextmanager
    def layer(self, name: LayerName) -> Iterator[None]:
        """Open a layer, to which the sprites that are added meanwhile belong."""
        outer, self._layer = self._layer, name
        yield
        self._layer = outer

    def hide(self, *layers: LayerName) -> None:
        self.sprites = {key: sprite for key, sprite in self.sprites.items() if sprite.layer not in layers}

    @contextmanager
    def overlay(self, title: str, detail: str) -> Iterator[None]:
        """Veil the scene so far, and put it out of reach."""
        self.hide("prompt", "controls")
        self.spots, self.keys, self.status = {}, {}, (title, detail)
        with self.layer("overlay"):
            self.add("veil", Panel(colours.VEIL, radius=0), self.box, OVERLAY - 2, ms=FLIGHT_MS)
            yield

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
        flipbook: tuple[Art, ...] = (),
        back: Art | None = None,
    ) -> None:
        """Add a sprite. It glides from where its key was last; a new key comes from `enter`, or fades in."""
        pose = where if isinstance(where, Pose) else Pose.at(where)
        self.sprites[key] = Sprite(
            art, pose, depth, ms, delay, enter, leave, self._layer, flipbook, back or self.back
        )

    def include(self, part: Self) -> None:
        """Add all that can be seen and used in another scene."""
        self.sprites |= part.sprites
        self.spots |= part.spots
        self.scores += part.scores
        self.changing += part.changing
        self.worth_reading += part.worth_reading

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
        text_size: int = 16,
    ) -> None:
        with self.layer("controls" if self._layer == "table" else self._layer):
            art = Pill(text, primary, self.pointed == key, symbol, text_size)
            self.add(key, art, box, depth)
        self.spots[key] = Spot(box, text, click)

    def score(
        self,
        key: Hashable,
        face: Callable[[int], Art],
        box: QRectF,
        then: int,
        now: int,
        delay: float,
    ) -> None:
        """A number that counts from `then` to `now`, after `delay`."""
        self.scores.append(box)
        steps = min(_COUNTING_STEPS, abs(now - then))
        flipbook = tuple(face(then + round((now - then) * step / steps)) for step in range(steps))
        self.add(
            key,
            face(now),
            box,
            _SCORE_DEPTH,
            ms=90 * steps or NUDGE_MS,
            delay=delay if steps else 0,
            flipbook=flipbook,
        )

    def dragging(self, key: str) -> Drag | None:
        return self.drag if self.drag and self.drag.key == key else None

    def digit(self, number: int, action: Action) -> None:
        self.keys[Qt.Key(Qt.Key.Key_0.value + number % 10)] = action
