"""One sprite on its way from pose to pose."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from splitgui.ui.art.cards import CardBack
from splitgui.ui.art.paint import BLEED, around, saved, smooth
from splitgui.ui.art.themes import worn
from splitgui.ui.stage.scene import NUDGE_MS, Pose, Sprite

_SHORT = QEasingCurve(QEasingCurve.Type.OutCubic)
_LONG = QEasingCurve(QEasingCurve.Type.InOutCubic)
_BACK = CardBack()


class Actor:
    """Times are in milliseconds. `pace` multiplies every duration, and 0 means no motion."""

    def __init__(self, sprite: Sprite) -> None:
        self.sprite = sprite
        self.pose = self._origin = self._goal = sprite.enter or sprite.pose._replace(opacity=0)
        self.leaving = False
        self._start = self._duration = 0.0
        self._curve = _SHORT
        self._pictures: dict[bool, tuple[object, QPixmap]] = {}

    @property
    def moving(self) -> bool:
        return self.pose != self._goal

    def follow(self, sprite: Sprite, now: float, pace: float) -> None:
        self.sprite, self.leaving = sprite, False
        self._head_for(sprite.pose, now + sprite.delay * pace, sprite.ms, pace)

    def leave(self, now: float, pace: float) -> None:
        self.leaving = True
        if self.sprite.leave:
            self._head_for(self.sprite.leave, now, 480, pace)
        else:
            self._head_for(self.pose._replace(opacity=0), now, NUDGE_MS, pace)

    def advance(self, now: float) -> None:
        if now >= self._start + self._duration:
            self.pose = self._goal
        elif now > self._start:
            part = self._curve.valueForProgress((now - self._start) / self._duration)
            self.pose = Pose(*(a + (b - a) * part for a, b in zip(self._origin, self._goal, strict=True)))

    def bounds(self, scale: float) -> QRect:
        """The pixels that it may touch."""
        pose = self.pose
        width, height = pose.width + 4 * BLEED, pose.height + 4 * BLEED
        if pose.angle:
            width = height = math.hypot(width, height)
        return around(QPointF(pose.x, pose.y) * scale, width * scale, height * scale).toAlignedRect()

    def paint(self, painter: QPainter, scale: float, pixel_ratio: float) -> None:
        pose, art = self.pose, self.sprite.art
        if pose.opacity <= 0 or min(pose.width, pose.height) <= 0:
            return
        with saved(painter):
            painter.setOpacity(pose.opacity)
            if art.stretches and self.moving:
                painter.scale(scale, scale)
                art.paint(painter, around(QPointF(pose.x, pose.y), pose.width, pose.height))
            else:
                self._paint_picture(painter, scale * pixel_ratio, pixel_ratio)

    def _paint_picture(self, painter: QPainter, zoom: float, pixel_ratio: float) -> None:
        """Draws in device pixels, so that a sprite at rest is copied one to one and stays sharp."""
        pose = self.pose
        drawn = max(self._origin, self._goal, key=lambda each: each.width) if self.moving else pose
        picture = self._picture(pose.face >= 0, drawn.width, drawn.height, zoom)
        across = pose.width / drawn.width * abs(math.sin(pose.face * math.pi / 2))
        down = pose.height / drawn.height
        painter.scale(1 / pixel_ratio, 1 / pixel_ratio)
        corner = QPointF(-picture.width() / 2, -picture.height() / 2)
        if pose.angle or abs(across - 1) + abs(down - 1) > 1e-6:
            painter.translate(pose.x * zoom, pose.y * zoom)
            painter.rotate(pose.angle)
            painter.scale(max(across, 0.01), down)
            painter.drawPixmap(corner, picture)
        else:
            painter.drawPixmap((QPointF(pose.x, pose.y) * zoom + corner).toPoint(), picture)

    def _picture(self, face_up: bool, width: float, height: float, zoom: float) -> QPixmap:
        art = self.sprite.art if face_up else _BACK
        wanted = (art, round(width, 2), round(height, 2), zoom, worn())
        if face_up not in self._pictures or self._pictures[face_up][0] != wanted:
            picture = QPixmap(math.ceil((width + 2 * BLEED) * zoom), math.ceil((height + 2 * BLEED) * zoom))
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                smooth(painter)
                painter.scale(zoom, zoom)
                painter.translate(BLEED, BLEED)
                art.paint(painter, QRectF(0, 0, width, height))
            self._pictures[face_up] = wanted, picture
        return self._pictures[face_up][1]

    def _head_for(self, goal: Pose, start: float, ms: float, pace: float) -> None:
        if goal != self._goal:
            self._origin, self._goal = self.pose, goal
            self._start, self._duration = start, ms * pace
            self._curve = _SHORT if ms <= 2 * NUDGE_MS else _LONG
            if not self._duration:
                self.pose = goal
