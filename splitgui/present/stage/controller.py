"""A controller composes scenes for a viewer, and turns gestures into the actions of their spots."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QDeadlineTimer, QObject, QPointF, Qt, Signal

from splitgui.present.art import colours
from splitgui.present.art.paint import inset
from splitgui.present.art.pieces import Panel
from splitgui.present.stage import gestures
from splitgui.present.stage.arrows import DIRECTIONS, neighbour
from splitgui.present.stage.scene import IN_HAND, Action, Drag, Scene, Spot
from splitgui.present.viewer import Viewer, using

_SKIP_GUARD_MS, _SKIP_GUARD_UNITS = 1000, 24


class Controller(QObject):
    """Composes scenes. A stage calls `scene` after each gesture and each `changed`, and shows the result."""

    changed = Signal()
    hurried = Signal()
    """Whatever is moving should arrive at once."""

    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        self.viewer = viewer
        self.shown = Scene(viewer.width, viewer.height)
        self._pointed: str | None = None
        self._focus: str | None = None
        self._by_keyboard = False
        self._drag: Drag | None = None
        self._tapped_at = self._skipped_at = QPointF()
        self._just_skipped = QDeadlineTimer()
        self._may_repeat: str | None = None
        """The one spot on which the second half of a double tap would count."""

    def least_size(self, viewer: Viewer) -> tuple[float, float]:
        """The least width and height, in stage units, that the scene is scaled to have."""
        raise NotImplementedError

    def compose(self, scene: Scene) -> None:
        raise NotImplementedError

    def skip(self) -> bool:
        """Hurry things along, and say whether there was anything to hurry."""
        return False

    def scene(self, viewer: Viewer) -> Scene:
        if (viewer.width, viewer.height) != (self.viewer.width, self.viewer.height):
            self._drag = None
        self.viewer, before = viewer, self.shown
        scene = self._composed()
        lost = {
            key for key in (self._pointed, self._drag and self._drag.key) if key and key not in scene.spots
        }
        self._pointed = None if self._pointed in lost else self._pointed
        self._drag = None if self._drag and self._drag.key in lost else self._drag
        if scene.home != before.home or self._focus not in scene.spots:
            moved, self._focus = self._focus != scene.home, scene.home
            scene = self._composed() if moved and self._by_keyboard else scene
        scene.focus = self._focus
        self.shown = scene
        return scene

    def act(self, key: str | None, gesture: gestures.Gesture) -> bool:
        """Take a gesture on a spot, or with no `key` on the table itself. False if it meant nothing."""
        spot = self.shown.spots.get(key or "")
        with using(self.viewer.look):
            match gesture:
                case gestures.Press(pressed):
                    return self._press(pressed)
                case gestures.Tap(again=True) if spot and spot.click and key != self._may_repeat:
                    self._may_repeat = None
                case gestures.Tap(at):
                    self._tap(key, spot, at)
                case gestures.Focus(by_tab):
                    self._focus, self._by_keyboard = (
                        key or self._focus,
                        bool(key) and (by_tab or self._by_keyboard),
                    )
                case gestures.Hover(inside) if not self.viewer.touch:
                    self._pointed = key if inside else None if self._pointed == key else self._pointed
                case gestures.LetGo():
                    self._drag = None
                case _ if key and spot:
                    self._move(key, spot, gesture)
        return True

    def forget_preview(self) -> None:
        """Forget what a finger pointed at, which must not count as a first tap for the next question."""
        self._may_repeat = None
        if self.viewer.touch:
            self._pointed = None

    def use_pointer(self) -> None:
        """The mouse has moved, and takes over from the keyboard."""
        self._by_keyboard = False

    def _composed(self) -> Scene:
        viewer, (width, height) = self.viewer, self.least_size(self.viewer)
        scale = max(0.1, min(viewer.width / width, viewer.height / height))
        pointed = self._focus if self._by_keyboard else self._pointed
        size = max(width, viewer.width / scale), max(height, viewer.height / scale)
        scene = Scene(*size, pointed, self._drag, lambda: self._tapped_at, self._by_keyboard, viewer)
        with using(viewer.look):
            self.compose(scene)
        if self._by_keyboard and self._focus in scene.spots:
            ring = inset(scene.spots[self._focus].box, -3)
            scene.add("focus", Panel(None, colours.FOCUS, 13, 3), ring, IN_HAND + 1)
        return scene

    def _tap(self, key: str | None, spot: Spot | None, at: QPointF | None) -> None:
        if at is not None:
            self._by_keyboard = False
        self._may_repeat = key if spot and spot.repeats else None
        self._tapped_at = (spot.box.center() if spot else QPointF()) if at is None else at
        if at is not None and self.viewer.touch:
            only_points = spot is not None and (not spot.click or (spot.previews and key != self._pointed))
            self._pointed = key if only_points else None
            if only_points and spot and spot.click:
                self._may_repeat = key
                return
        if spot and spot.click:
            if not (at and self._follows_a_skip(at)):
                spot.click()
        elif self.skip():
            self._skipped_at = self._tapped_at
            self._just_skipped.setRemainingTime(_SKIP_GUARD_MS)

    def _follows_a_skip(self, point: QPointF) -> bool:
        """Whether this click is one too many of those that hurried things along."""
        nearby = (point - self._skipped_at).manhattanLength() < _SKIP_GUARD_UNITS
        return nearby and not self._just_skipped.hasExpired()

    def _move(self, key: str, spot: Spot, gesture: gestures.Gesture) -> None:
        match gesture:
            case gestures.Carry(start, at) if spot.drop:
                self._by_keyboard = False
                self._drag = Drag(key, at, self._drag.grip if self._drag else start - spot.box.center())
            case gestures.Drop(at) if spot.drop and self._drag:
                self._drag = None
                spot.drop(at)
            case gestures.SlideTo(place) if spot.slide:
                spot.slide.move(place)

    def _press(self, key: Qt.Key) -> bool:
        action = self._action_for(key)
        if action:
            if key not in (Qt.Key.Key_Escape, Qt.Key.Key_Space):
                self._by_keyboard = True
            action()
        return action is not None

    def _action_for(self, key: Qt.Key) -> Action | None:
        scene, focus = self.shown, self._focus
        spot = scene.spots.get(focus or "")
        if self._drag:
            return partial(self.act, None, gestures.LetGo()) if key == Qt.Key.Key_Escape else None
        if spot and key in spot.keys:
            return spot.keys[key]
        if spot and spot.click and key == Qt.Key.Key_Return and self._by_keyboard:
            return spot.click
        if key in scene.keys:
            return scene.keys[key]
        if focus and spot and key in DIRECTIONS and self._by_keyboard:
            return partial(setattr, self, "_focus", neighbour(scene.spots, focus, key) or focus)
        if key in (*DIRECTIONS, Qt.Key.Key_Return):  # The first press only shows where the focus is.
            return partial(setattr, self, "_focus", focus or next(iter(scene.spots), None))
        return None


class SceneController(Controller):
    """A controller for a scene that one function composes, at one size."""

    def __init__(self, viewer: Viewer, compose: Callable[[Scene], None], width: float, height: float) -> None:
        super().__init__(viewer)
        self._compose = compose
        self._size = width, height

    def least_size(self, viewer: Viewer) -> tuple[float, float]:
        return self._size

    def compose(self, scene: Scene) -> None:
        self._compose(scene)
