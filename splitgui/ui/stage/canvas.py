"""The part of the stage that draws and animates. It repaints only what moves, and rests when nothing does."""

import math
from collections.abc import Hashable

from PySide6.QtCore import QDeadlineTimer, QElapsedTimer, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from splitgui.present.art.paint import smooth
from splitgui.present.stage.scene import Scene
from splitgui.present.viewer import Look, using
from splitgui.ui.kit.guard import guarded
from splitgui.ui.stage.actor import Actor

_FRAME_MS = 15
_HURRY_AFTER_MS = 3
"""While things move, a frame that has taken this long leaves new pictures to the next."""


class Canvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scale = 1.0
        """Pixels per stage unit."""
        self._look = Look()
        self._actors: dict[Hashable, Actor] = {}
        self._clock = QElapsedTimer()
        self._clock.start()
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._next_frame)

    @property
    def moving(self) -> bool:
        return self._frames.isActive()

    def present(self, scene: Scene) -> None:
        now, sprites, pace = self._clock.elapsed(), scene.sprites, scene.viewer.pace
        if (self.scale, self._look) != (scene.scale, scene.viewer.look):
            self.update()
        self._look = scene.viewer.look
        self.scale = scale = scene.scale
        for key, actor in self._actors.items():
            if key not in sprites and not actor.leaving:
                self.update(actor.bounds(scale))
                actor.leave(now, pace)
        for key, sprite in sprites.items():
            if key not in self._actors:
                self._actors[key] = Actor(sprite)
            elif self._actors[key].sprite == sprite and not self._actors[key].leaving:
                continue
            actor = self._actors[key]
            self.update(actor.bounds(scale))
            actor.follow(sprite, now, pace)
            self.update(actor.bounds(scale))
        self._move_to(now)

    def clear(self) -> None:
        self._actors.clear()

    def settle(self) -> None:
        """Bring every movement to its end at once."""
        self._move_to(math.inf)

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        """A closed screen lingers until Python collects its cycles, and must not hold megabytes meanwhile."""
        for actor in self._actors.values():
            actor.drop_pictures()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        scale, pixel_ratio, region = self.scale, self.devicePixelRatioF(), event.region()
        patience = QDeadlineTimer(_HURRY_AFTER_MS if self.moving else -1, Qt.TimerType.PreciseTimer)
        with QPainter(self) as painter, using(self._look):
            smooth(painter)
            for actor in sorted(self._actors.values(), key=lambda each: each.sprite.depth):
                if region.intersects(actor.bounds(scale)):
                    actor.paint(painter, scale, pixel_ratio, hurry=patience.hasExpired())

    def _next_frame(self) -> None:
        self._move_to(self._clock.elapsed())

    def _move_to(self, now: float) -> None:
        scale = self.scale
        for actor in self._actors.values():
            if actor.behind:
                self.update(actor.bounds(scale))
            if actor.moving:
                self.update(actor.bounds(scale))
                actor.advance(now)
                self.update(actor.bounds(scale))
        self._actors = {key: each for key, each in self._actors.items() if each.moving or not each.leaving}
        if not any(actor.moving for actor in self._actors.values()):
            self._frames.stop()
        elif not self._frames.isActive():
            self._frames.start()
