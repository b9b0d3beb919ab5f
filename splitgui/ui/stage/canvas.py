"""The part of the stage that draws and animates. It repaints only what moves, and rests when nothing does."""

import math
import time
from collections.abc import Hashable

from PySide6.QtCore import QElapsedTimer, QRect, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from splitgui.present.art.paint import smooth
from splitgui.present.stage.scene import Scene
from splitgui.present.viewer import Look, using
from splitgui.ui.kit.guard import guarded
from splitgui.ui.stage.actor import Actor
from splitgui.ui.stage.ground import GROUND_DEPTH, Ground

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
        self._stirred: dict[Hashable, Actor] = {}
        """Those that are moving, or have something left to show."""
        self._ground = Ground(self, self._paint_ground)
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
            self._drop_pictures()
            self.update()
        self._look, self.scale = scene.viewer.look, scene.scale
        for key in self._actors.keys() - sprites.keys():
            if not (actor := self._actors[key]).leaving:
                actor.leave(now, pace)
                self._stirred[key] = actor
        for key, sprite in sprites.items():
            if (known := self._actors.get(key)) is None or known.sprite != sprite or known.leaving:
                if known and _is_ground(known):  # It may be about to rise.
                    self._ground.outdate(known.bounds(self.scale))
                self._actors[key] = self._stirred[key] = actor = known or Actor(sprite)
                actor.follow(sprite, now, pace)
        self._move_to(now)

    def clear(self) -> None:
        self._actors.clear()
        self._stirred.clear()
        self._ground.drop_picture()

    def settle(self) -> None:
        """Bring every movement to its end at once."""
        self._move_to(math.inf)

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        """Drop the pictures, so that a closed screen does not hold megabytes until it is collected."""
        self._drop_pictures()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        patience = time.perf_counter() + _HURRY_AFTER_MS / 1000 if self.moving else math.inf
        touched = self._touched(event.region())
        with QPainter(self) as painter, using(self._look):
            if any(_is_ground(actor) for _, actor in touched):
                self._ground.paint(painter)
            self._paint(painter, [each for each in touched if not _is_ground(each[1])], patience)

    def _paint_ground(self, painter: QPainter, region: QRegion) -> None:
        self._paint(painter, [each for each in self._touched(region) if _is_ground(each[1])], math.inf)

    def _touched(self, region: QRegion) -> list[tuple[Hashable, Actor]]:
        return [each for each in self._actors.items() if region.intersects(each[1].bounds(self.scale))]

    def _paint(self, painter: QPainter, actors: list[tuple[Hashable, Actor]], patience: float) -> None:
        pixel_ratio = self.devicePixelRatioF()
        smooth(painter)
        painter.scale(1 / pixel_ratio, 1 / pixel_ratio)
        for key, actor in sorted(actors, key=lambda each: each[1].sprite.depth):
            actor.paint(painter, self.scale, pixel_ratio, hurry=time.perf_counter() > patience)
            if actor.behind:
                self._stirred[key] = actor

    def _drop_pictures(self) -> None:
        for actor in self._actors.values():
            actor.drop_pictures()
        self._ground.drop_picture()

    def _repaint(self, actor: Actor, area: QRect) -> None:
        if _is_ground(actor):
            self._ground.outdate(area)
        self.update(area)

    def _next_frame(self) -> None:
        was_stirred = bool(self._stirred)
        self._move_to(self._clock.elapsed())
        if was_stirred:  # All that has just arrived is drawn anew, which may take more than one frame.
            self._frames.start()

    def _move_to(self, now: float) -> None:
        for key, actor in list(self._stirred.items()):
            actor.advance(now)
            for area in actor.damage(self.scale):
                self._repaint(actor, area)
            if not actor.moving:
                del self._stirred[key]
                if actor.leaving:
                    del self._actors[key]
                    self._repaint(actor, actor.bounds(self.scale))
        if self._stirred:
            self._frames.start()  # Anew, or a drag would paint twice: for the mouse and for the timer.
        else:
            self._frames.stop()


def _is_ground(actor: Actor) -> bool:
    return actor.sprite.depth <= GROUND_DEPTH
