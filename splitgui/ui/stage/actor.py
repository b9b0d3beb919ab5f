"""One sprite on its way from pose to pose."""

import math

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRect
from PySide6.QtGui import QImage, QPainter

from splitgui.present.art.paint import BLEED, Art, around
from splitgui.present.art.pictures import Order, order, picture
from splitgui.present.stage.scene import NUDGE_MS, Pose, Sprite

_SHORT = QEasingCurve(QEasingCurve.Type.OutCubic)
_LONG = QEasingCurve(QEasingCurve.Type.InOutCubic)
_EDGE_ON, _FAINT = 0.4, 0.4
_SLACK = 4
"""Pixels round a picture, which is rounded to whole ones."""


class Actor:
    """Animates one sprite. Times are in milliseconds, multiplied by `pace`; 0 means no motion."""

    def __init__(self, sprite: Sprite) -> None:
        self.sprite = sprite
        self.pose = self._origin = self._goal = sprite.enter or sprite.pose._replace(opacity=0)
        self.leaving = False
        self._art = sprite.art
        self._pages: list[tuple[float, Art]] = []
        """The pictures still to come, each with its time."""
        self._start = self._duration = 0.0
        self._curve = _SHORT
        self._pictures: dict[bool, tuple[Order, QImage]] = {}
        self._stamp: tuple[Pose, Art, float, QPoint, QImage] | None = None
        """The pose, art and zoom with which it was last copied one to one, and where to and from."""
        self._bounds: tuple[Pose | None, float, QRect] = None, 0, QRect()
        self._shown: tuple[Pose, Art, float] | None = None
        """Its pose, art and depth when `damage` was last asked."""
        self._settling = False
        self.behind = False
        """Whether it was last painted in a hurry, and is to be painted again."""

    @property
    def moving(self) -> bool:
        return self.pose != self._goal or bool(self._pages)

    def follow(self, sprite: Sprite, now: float, pace: float) -> None:
        if sprite.art != self.sprite.art:
            pages = (*sprite.flipbook, sprite.art) if pace else (sprite.art,)
            start, pitch = now + sprite.delay * pace, sprite.ms * pace / len(pages)
            self._art, self._pages = pages[0], [(start + i * pitch, art) for i, art in enumerate(pages[1:])]
        self.sprite, self.leaving = sprite, False
        self._head_for(sprite.pose, now + sprite.delay * pace, sprite.ms, pace)

    def leave(self, now: float, pace: float) -> None:
        self.leaving = True
        if self.sprite.leave:
            self._head_for(self.sprite.leave, now, 480, pace)
        else:
            self._head_for(self.pose._replace(opacity=0), now, NUDGE_MS, pace)

    def advance(self, now: float) -> None:
        while self._pages and now >= self._pages[0][0]:
            self._art = self._pages.pop(0)[1]
        if now >= self._start + self._duration:
            self.pose = self._goal
        elif now > self._start:
            part = self._curve.valueForProgress((now - self._start) / self._duration)
            self.pose = Pose(*(a + (b - a) * part for a, b in zip(self._origin, self._goal, strict=True)))

    def bounds(self, scale: float) -> QRect:
        """The pixels that it may touch."""
        pose, at_scale, bounds = self._bounds
        if pose is not self.pose or at_scale != scale:
            self._bounds = self.pose, scale, (bounds := _bounds(self.pose, scale))
        return bounds

    def damage(self, scale: float) -> list[QRect]:
        """The pixels that may have changed since this was last asked."""
        pose, art = self.pose, self._art
        before, self._shown = self._shown, (pose, art, self.sprite.depth)
        was_moving, self._settling = self._settling, self.moving
        if before is None:
            return [self.bounds(scale)]
        if before == self._shown:
            sharpens = self.behind or (was_moving and not (self._settling or art.stretches))
            return [self.bounds(scale)] if sharpens else []
        if art.end < pose.width and before[1:] == self._shown[1:] and _only_its_ends_move(before[0], pose):
            return _swept_by_its_ends(before[0], pose, art.end, scale)
        return [_bounds(each, scale) for each in (before[0], pose) if each.opacity > 0]

    def paint(self, painter: QPainter, scale: float, pixel_ratio: float, hurry: bool = False) -> None:
        """Draw it. The painter must count in device pixels, so that a resting sprite is copied exactly.

        In a `hurry`, what moves is scaled roughly, and a picture that has to be drawn waits for a later
        frame if the eye will not mind.
        """
        pose, art, zoom, self.behind = self.pose, self._art, scale * pixel_ratio, False
        if self._stamp and self._stamp[:3] == (pose, art, zoom):
            painter.drawImage(*self._stamp[3:])
        elif pose.opacity > 0 and pose.width > 0 and pose.height > 0:
            painter.save()
            try:
                painter.setOpacity(pose.opacity)
                if art.stretches:
                    painter.scale(zoom, zoom)
                    art.paint(painter, around(QPointF(pose.x, pose.y), pose.width, pose.height))
                else:
                    self._paint_picture(painter, zoom, hurry)
            finally:
                painter.restore()

    def _paint_picture(self, painter: QPainter, zoom: float, hurry: bool) -> None:
        pose, self._stamp = self.pose, None
        drawn = max(self._origin, self._goal, key=lambda each: each.width) if self.moving else pose
        wanted = order(self._art if pose.face >= 0 else self.sprite.back, drawn.width, drawn.height, zoom)
        if (found := self._picture(wanted, hurry)) is None:
            return
        had, image = found
        width, height = (had.width, had.height) if self.behind else (drawn.width, drawn.height)
        across = pose.width / width * abs(math.sin(pose.face * math.pi / 2))
        down = pose.height / height
        left, top = -image.width() / 2, -image.height() / 2
        if pose.angle or abs(across - 1) + abs(down - 1) > 1e-6:
            if hurry and self.moving:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
            painter.translate(pose.x * zoom, pose.y * zoom)
            painter.rotate(pose.angle)
            painter.scale(max(across, 0.01), down)
            painter.drawImage(QPointF(left, top), image)
        else:
            corner = QPoint(round(pose.x * zoom + left), round(pose.y * zoom + top))
            painter.drawImage(corner, image)
            if pose.opacity == 1 and not self.behind:
                self._stamp = pose, self._art, zoom, corner, image

    def drop_pictures(self) -> None:
        self._pictures.clear()
        self._stamp = None

    def _picture(self, wanted: Order, hurry: bool) -> tuple[Order, QImage] | None:
        """The picture that is wanted. In a `hurry` the last one will do, and none while it barely shows."""
        face_up = self.pose.face >= 0
        last = self._pictures.get(face_up)
        if last is None or last[0] != wanted:
            barely_visible = self.moving and (abs(self.pose.face) < _EDGE_ON or self.pose.opacity < _FAINT)
            self.behind = hurry and (last is not None or barely_visible)
            if not self.behind:
                last = self._pictures[face_up] = wanted, picture(wanted)
        return last

    def _head_for(self, goal: Pose, start: float, ms: float, pace: float) -> None:
        if goal != self._goal:
            self._origin, self._goal = self.pose, goal
            self._start, self._duration = start, ms * pace
            self._curve = _SHORT if ms <= 2 * NUDGE_MS else _LONG
            if not self._duration:
                self.pose = goal


def _bounds(pose: Pose, scale: float) -> QRect:
    x, y, width, height, angle, *_ = pose
    width, height = width + 2 * BLEED, height + 2 * BLEED
    if angle:
        sine, cosine = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
        width, height = width * cosine + height * sine, width * sine + height * cosine
    width, height = width * scale + _SLACK, height * scale + _SLACK
    return QRect(int(x * scale - width / 2), int(y * scale - height / 2), int(width) + 2, int(height) + 2)


def _only_its_ends_move(old: Pose, new: Pose) -> bool:
    return old._replace(x=new.x, width=new.width) == new


def _swept_by_its_ends(old: Pose, new: Pose, end: float, scale: float) -> list[QRect]:
    swept = []
    for side in (-1, 1):
        start, stop = (each.x + side * (each.width - end) / 2 for each in (old, new))
        if abs(stop - start) > 1e-6:
            swept.append(_bounds(new._replace(x=(start + stop) / 2, width=abs(stop - start) + end), scale))
    return swept
