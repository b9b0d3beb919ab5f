"""The stage: it asks for a scene whenever anything changes, and turns mouse and keys into its actions."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QDeadlineTimer, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from splitgui.ui.art import colours
from splitgui.ui.art.paint import inset
from splitgui.ui.art.pieces import Panel
from splitgui.ui.guard import guarded
from splitgui.ui.stage.arrows import DIRECTIONS, neighbour
from splitgui.ui.stage.canvas import Canvas
from splitgui.ui.stage.hotspot import Hotspot
from splitgui.ui.stage.keys import key_of
from splitgui.ui.stage.scene import IN_HAND, Action, Drag, Scene, Spot

_SKIP_GUARD_MS, _SKIP_GUARD_PIXELS = 1000, 24


class Stage(Canvas):
    shown = Signal(object, object)
    """With the scene before and the scene now."""

    def __init__(
        self,
        compose: Callable[[Scene], None],
        width: float,
        height: float,
        skip: Callable[[], bool] | None = None,
    ) -> None:
        """`skip` gets Space and the clicks that nothing else wants, and says whether it skipped."""
        super().__init__(width, height)
        self.scene = Scene(width, height)
        self._compose = compose
        self._skip = skip
        self._hotspots: dict[str, Hotspot] = {}
        self._hovered: str | None = None
        self._by_keyboard = False
        self._pressed_at = QPointF()
        self._drag: Drag | None = None
        self._composing = self._stale = False
        self._skipped_at = QPointF()
        self._just_skipped = QDeadlineTimer()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def refresh(self) -> None:
        """Showing a scene moves the focus and the hover, which may call for yet another scene."""
        self._stale = True
        if self._composing:
            return
        self._composing = True
        try:
            while self._stale:
                self._stale = False
                self._show_scene()
        finally:
            self._composing = False

    def let_go(self) -> None:
        """Forget any press or drag, so that its release does nothing."""
        for hotspot in self._hotspots.values():
            hotspot.let_go()
        if self._drag:
            self._drag = None
            self.refresh()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        """What was laid out before the stage had a size enters anew, in its right place."""
        first = not event.oldSize().isValid()
        if first:
            self.clear()
        self.refresh()
        if not first:
            self.settle()

    @guarded
    def focusInEvent(self, event: QFocusEvent) -> None:
        self._focus(self.scene.home)

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keyboard = False
        if self._skip and self._skip():
            self._skipped_at = event.position()
            self._just_skipped.setRemainingTime(_SKIP_GUARD_MS)
        self.refresh()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if key == Qt.Key.Key_Space and self._skip:  # The key that hurries things along never makes a move.
            self._skip()
            return
        if key in (Qt.Key.Key_Enter, Qt.Key.Key_Space):
            key = Qt.Key.Key_Return
        if event.isAutoRepeat() and key not in DIRECTIONS:
            return
        action = self._action_for(key)
        if action is None:
            event.ignore()
            return
        self._by_keyboard = key != Qt.Key.Key_Escape or self._by_keyboard
        action()
        self.refresh()

    def _action_for(self, key: Qt.Key) -> Action | None:
        focus = self._focused()
        spot = self.scene.spots.get(focus or "")
        if self._drag:
            return self.let_go if key == Qt.Key.Key_Escape else None
        if spot and key in spot.keys:
            return spot.keys[key]
        if spot and spot.click and key == Qt.Key.Key_Return and self._by_keyboard:
            return spot.click
        if key in self.scene.keys:
            return self.scene.keys[key]
        if focus and spot and key in DIRECTIONS and self._by_keyboard:
            return lambda: self._focus(neighbour(self.scene.spots, focus, key))
        if key in (*DIRECTIONS, Qt.Key.Key_Return):  # The first press only shows where the focus is.
            return lambda: self._focus(focus or self.scene.home or next(iter(self.scene.spots), None))
        return None

    def _follows_a_skip(self, point: QPointF) -> bool:
        """Someone clicking to hurry things along must not make a move with a click too many."""
        nearby = (point - self._skipped_at).manhattanLength() < _SKIP_GUARD_PIXELS
        return nearby and not self._just_skipped.hasExpired()

    def _show_scene(self) -> None:
        focus = self._focused() if self._by_keyboard else None
        pointed = focus if self._by_keyboard else self._hovered
        scale = self.scale
        scene = Scene(
            self.width() / scale,
            self.height() / scale,
            pointed,
            self._drag,
            lambda: self._pressed_at,
            self._by_keyboard,
        )
        self._compose(scene)
        if focus in scene.spots:
            ring = Panel(None, colours.FOCUS, 13, 3)
            scene.add("focus", ring, inset(scene.spots[focus].box, -3), IN_HAND + 1)
        before, self.scene = self.scene, scene
        self.present(scene.sprites)
        has_focus = self.window().focusWidget() is self or self._focused() is not None
        self._place_hotspots(reorder=list(before.spots) != list(scene.spots))
        if has_focus and (scene.home != before.home or not self._focused()):
            self._focus(scene.home)
        self.shown.emit(before, scene)

    def _place_hotspots(self, reorder: bool) -> None:
        for key, hotspot in list(self._hotspots.items()):
            if key not in self.scene.spots or self.scene.spots[key].role != hotspot.spot.role:
                self._retire(key)
                reorder = True
        scale = self.scale
        for key, spot in self.scene.spots.items():
            hotspot = self._hotspots.get(key) or self._enlist(key, spot)
            hotspot.describe(spot)
            hotspot.widget.setGeometry(QRectF(spot.box.topLeft() * scale, spot.box.size() * scale).toRect())
            if reorder:
                hotspot.widget.raise_()
                hotspot.widget.show()
        if reorder:
            for first, second in pairwise(self.scene.spots):
                QWidget.setTabOrder(self._hotspots[first].widget, self._hotspots[second].widget)

    def _enlist(self, key: str, spot: Spot) -> Hotspot:
        hotspot = self._hotspots[key] = Hotspot(key, spot, self)
        hotspot.hovered.connect(self._on_hover)
        hotspot.focused.connect(self._on_focus)
        hotspot.touched.connect(self._on_touch)
        hotspot.dragged.connect(self._on_drag)
        hotspot.dropped.connect(self._on_drop)
        hotspot.lost.connect(self.let_go)
        hotspot.activated.connect(self._on_click)
        hotspot.slid.connect(self._on_slide)
        return hotspot

    def _retire(self, key: str) -> None:
        hotspot = self._hotspots.pop(key)
        if self._drag and self._drag.key == key:
            self._drag = None
        if self._hovered == key:
            self._hovered = None
        if self.window().focusWidget() is hotspot.widget:
            self.setFocus()
        hotspot.retire()

    def _focused(self) -> str | None:
        widget = self.window().focusWidget()
        return next((key for key, hotspot in self._hotspots.items() if hotspot.widget is widget), None)

    def _focus(self, key: str | None) -> None:
        if key in self._hotspots:
            self._hotspots[key].widget.setFocus()

    def _on_hover(self, key: str, inside: bool) -> None:
        if inside or self._hovered == key:
            self._hovered = key if inside else None
            # A spot that appears under a resting mouse does not take over from the keyboard.
            self._by_keyboard &= self._composing or not inside
            self.refresh()

    def _on_focus(self, by_tab: bool) -> None:
        self._by_keyboard |= by_tab
        self.refresh()

    def _on_touch(self, key: str, point: QPointF) -> None:
        self._by_keyboard = False
        self._pressed_at = self._in_units(point)
        if self._follows_a_skip(point):
            self._hotspots[key].let_go()

    def _on_drag(self, key: str, point: QPointF) -> None:
        grip = self._drag.grip if self._drag else self._pressed_at - self.scene.spots[key].box.center()
        self._drag = Drag(key, self._in_units(point), grip)
        self.refresh()

    def _on_drop(self, key: str, point: QPointF) -> None:
        self._drag = None
        if drop := self.scene.spots[key].drop:
            drop(self._in_units(point))
        self.refresh()

    def _on_slide(self, key: str, place: int) -> None:
        if slide := self.scene.spots[key].slide:
            slide.move(place)
        self.refresh()

    def _on_click(self, key: str) -> None:
        if click := self.scene.spots[key].click:
            click()
        self.refresh()

    def _in_units(self, pixels: QPointF) -> QPointF:
        return pixels * (1 / self.scale)
