"""The stage: it shows a controller's scenes, and passes it mouse and keys as gestures."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QCursor, QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from splitgui.present.stage import gestures
from splitgui.present.stage.arrows import DIRECTIONS
from splitgui.present.stage.controller import Controller
from splitgui.present.stage.scene import Scene, Spot
from splitgui.present.viewer import Viewer
from splitgui.ui.kit.guard import guarded
from splitgui.ui.stage.canvas import Canvas
from splitgui.ui.stage.hotspot import Hotspot
from splitgui.ui.stage.keys import key_of


class Stage(Canvas):
    def __init__(self, controller: Controller, viewer: Callable[[], Viewer]) -> None:
        """`viewer` says who is looking. The stage fills in its own size."""
        super().__init__()
        self.controller = controller
        self._viewer = viewer
        self._hotspots: dict[str, Hotspot] = {}
        self._composing = self._stale = False
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setProperty("is_stage", True)
        controller.setParent(self)
        controller.changed.connect(self.refresh)
        controller.hurried.connect(self.settle)

    @property
    def scene(self) -> Scene:
        return self.controller.shown

    def refresh(self) -> None:
        """Show the present scene, and again if the focus or the hover that it moves calls for another."""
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
        if self.scene.drag:
            self._act(None, gestures.LetGo())

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Lay the scene out again. What was placed before the stage had a size enters anew."""
        first = not event.oldSize().isValid()
        if first:
            self.clear()
        self.let_go()
        self.refresh()
        if not first:
            self.settle()

    @guarded
    def focusInEvent(self, event: QFocusEvent) -> None:
        self._follow_focus()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._act(None, gestures.Tap(self._in_units(event.position())))

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if key == Qt.Key.Key_Enter or (key == Qt.Key.Key_Space and key not in self.scene.keys):
            key = Qt.Key.Key_Return
        if event.isAutoRepeat() and key not in (*DIRECTIONS, Qt.Key.Key_Space):
            return
        dragging = self.scene.drag
        event.setAccepted(self._act(None, gestures.Press(key)))
        if dragging and not self.scene.drag:
            self.let_go()

    def _act(self, key: str | None, gesture: gestures.Gesture) -> bool:
        self.controller.viewer = self.controller.viewer._replace(touch=self._viewer().touch)
        if understood := self.controller.act(key, gesture):
            self.refresh()
        return understood

    def _show_scene(self) -> None:
        before = self.scene
        viewer = self._viewer()._replace(width=max(100, self.width()), height=max(100, self.height()))
        scene = self.controller.scene(viewer)
        self.present(scene)
        if scene.viewpoint != before.viewpoint:
            self.settle()
            if scene.pointer_rest and self.underMouse():
                QCursor.setPos(self.mapToGlobal(scene.pointer_rest * self.scale).toPoint())
        focus = self.window().focusWidget()
        has_focus = focus is self or (focus is not None and focus.parent() is self)
        # Qt would repaint all that is under a widget that moves or hides, although it is invisible.
        self.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled)
        try:
            self._place_hotspots(reorder=list(self._hotspots) != list(scene.spots))
        finally:
            self.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled, False)
        if has_focus:
            self._follow_focus()

    def _place_hotspots(self, reorder: bool) -> None:
        spots, scale = self.scene.spots, self.scale
        for key, hotspot in list(self._hotspots.items()):
            if key not in spots or spots[key].role != hotspot.spot.role:
                self._retire(key)
                reorder = True
        self._hotspots = {
            key: self._hotspots.get(key) or self._enlist(key, spot) for key, spot in spots.items()
        }
        for key, hotspot in self._hotspots.items():
            hotspot.describe(spot := spots[key])
            hotspot.place(spot.box, scale)
            if reorder:
                hotspot.widget.raise_()
                hotspot.widget.show()
        if reorder:
            for first, second in pairwise(self._hotspots.values()):
                QWidget.setTabOrder(first.widget, second.widget)

    def _enlist(self, key: str, spot: Spot) -> Hotspot:
        hotspot = Hotspot(key, spot, self, self._in_units)
        hotspot.used.connect(self._on_gesture)
        hotspot.lost.connect(self.let_go)
        return hotspot

    def _retire(self, key: str) -> None:
        hotspot = self._hotspots.pop(key)
        if self.window().focusWidget() is hotspot.widget:
            self.setFocus()
        hotspot.retire()

    def _follow_focus(self) -> None:
        if hotspot := self._hotspots.get(self.scene.focus or ""):
            hotspot.widget.setFocus()

    def _on_gesture(self, key: str, gesture: gestures.Gesture) -> None:
        match gesture:
            case gestures.Focus(False) if self._composing or key == self.scene.focus:
                return
            case gestures.Hover(True) if (
                not self._composing
            ):  # Not a spot that appears under a resting mouse.
                self.controller.use_pointer()
        self._act(key or None, gesture)

    def _in_units(self, pixels: QPointF) -> QPointF:
        return pixels * (1 / self.scale)
