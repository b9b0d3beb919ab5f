"""The country that the map's path runs through."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath

from splitgui.present.art.colours import GOLD, PAPER
from splitgui.present.art.faces import Brush
from splitgui.present.art.paint import Art, around, disc, fitted, inset, pen, plate, shaded, use
from splitgui.present.art.symbols import polygon
from splitgui.present.art.themes import qcolor
from splitgui.present.viewer import current_look

Point = tuple[float, float]
_HILLS = ((0.0, "#a9dc8c"), (0.25, "#8fd070"), (0.64, "#72c25c"))
"""How far each range lies from the horizon towards the front, and its colour."""
_CLEARING, _VERGE = QRectF(-96, -104, 192, 200), 34


class Landscape(Art, frozen=True):
    """Sky, hills, woods and the path. Points are fractions of the box."""

    path: tuple[Point, ...]
    clearings: tuple[Point, ...]
    """Where nothing grows, as something stands there."""
    pond: Point
    horizon: float

    def paint(self, painter: QPainter, box: QRectF) -> None:
        def place(point: Point) -> QPointF:
            return QPointF(box.left() + point[0] * box.width(), box.top() + point[1] * box.height())

        road = _winding([*map(place, self.path)])
        box = inset(box, -2)  # So that rounding leaves no seam at the edge.
        painter.setClipRect(box)
        if current_look().theme == "contrast":
            painter.strokePath(road, pen(PAPER, 5, Qt.PenStyle.DotLine))
            return
        horizon = place((0, self.horizon)).y()
        _paint_sky(painter, box, horizon)
        _paint_mountains(painter, box, horizon)
        for number, (depth, colour) in enumerate(_HILLS):
            _paint_hills(painter, box, horizon + depth * (box.bottom() - horizon), colour, number)
        pond = around(place(self.pond), 132, 50)
        _paint_pond(painter, pond)
        painter.strokePath(road, pen("#c9a35e", 27))
        painter.strokePath(road, pen("#f7e3b0", 22))
        painter.strokePath(road, pen("#dfc083", 4, Qt.PenStyle.DotLine))
        taken = [
            pond.adjusted(-16, -10, 16, 36),
            *(_CLEARING.translated(place(each)) for each in self.clearings),
        ]
        _paint_plants(painter, box.adjusted(0, horizon - box.top() + 22, 0, 16), road, taken)


def _winding(points: Sequence[QPointF]) -> QPainterPath:
    """A smooth curve through the points."""
    path, padded = QPainterPath(points[0]), [points[0], *points, points[-1]]
    for index, (start, end) in enumerate(pairwise(points)):
        path.cubicTo(start + (end - padded[index]) * 0.2, end - (padded[index + 3] - start) * 0.2, end)
    return path


def _paint_sky(painter: QPainter, box: QRectF, horizon: float) -> None:
    sky = QLinearGradient(0, box.top(), 0, horizon)
    sky.setColorAt(0, qcolor("#62bdf2"))
    sky.setColorAt(1, qcolor("#dff4ff"))
    plate(painter, box, 0, sky)
    for size, colour in ((150, "#30fff6c0"), (104, "#60fff6c0"), (64, "#ffe680")):
        disc(painter, around(box.topRight() + QPointF(-46, 30), size), colour)
    for x, y, size in ((0.03, 0.62, 30), (0.24, 0.26, 38), (0.55, 0.2, 28), (0.88, 0.5, 32)):
        for across, up, part in ((-0.8, 0, 0.8), (0, 0.25, 1.2), (0.8, 0, 0.9)):
            middle = QPointF(
                box.left() + x * box.width() + across * size,
                box.top() + y * (horizon - box.top()) - up * size,
            )
            disc(painter, around(middle, part * size * 1.3, part * size), "#ffffff")


def _paint_mountains(painter: QPainter, box: QRectF, horizon: float) -> None:
    for across, tall, colour in (
        (0.3, 0.45, "#b4c8ea"),
        (0.93, 0.5, "#b4c8ea"),
        (0.57, 0.7, "#a3b6e3"),
        (0.8, 0.92, "#93a4da"),
    ):
        x, height = box.left() + across * box.width(), tall * (horizon - box.top())
        top, base, half = horizon - height, horizon + 30, (height + 30) * 1.1
        use(painter, colour)
        painter.drawPath(polygon(x - half, base, x, top, x + half, base))
        cap = height * 0.3
        use(painter, "#ffffff")
        painter.drawPath(
            polygon(
                x,
                top,
                x + cap * 1.1,
                top + cap,
                x + cap * 0.4,
                top + cap * 0.8,
                x,
                top + cap * 1.2,
                x - cap * 0.5,
                top + cap * 0.8,
                x - cap * 1.1,
                top + cap,
            )
        )
        use(painter, "#18202060")
        painter.drawPath(polygon(x, top, x + half, base, x + half * 0.2, base))


def _paint_hills(painter: QPainter, box: QRectF, top: float, colour: str, number: int) -> None:
    ridge = [
        QPointF(box.left() + step * 70, top + 13 * math.sin(step * 0.9 + number * 2.2))
        for step in range(math.ceil(box.width() / 70) + 1)
    ]
    hills = _winding(ridge)
    hills.lineTo(ridge[-1].x(), box.bottom())
    hills.lineTo(box.bottomLeft())
    use(painter, shaded(QRectF(0, top, 1, 200), colour, 103))
    painter.drawPath(hills)


def _paint_pond(painter: QPainter, box: QRectF) -> None:
    disc(painter, box, shaded(box, "#5cb8f0"), pen("#e9dca6", 5))
    with fitted(painter, box, 100, 40):
        b = Brush(painter)
        b.blob(28, 22, 18, 8, "#3f9e4d")
        b.sign(28, 19, 9, "flower", "#ffb3d1")
        b.curve(52, 12, 70, 12, 3, "#c0ffffff", 1.5)
        b.curve(60, 26, 80, 26, 3, "#c0ffffff", 1.5)


def _paint_plants(painter: QPainter, area: QRectF, road: QPainterPath, taken: list[QRectF]) -> None:
    """Trees where there is room for them, and flowers anywhere off the path."""
    rng, verge = Random(4), [road.pointAtPercent(step / 150) for step in range(151)]
    feet = [
        QPointF(rng.uniform(area.left(), area.right()), rng.uniform(area.top(), area.bottom()))
        for _ in range(round(area.width() * area.height() / 1800))
    ]
    for foot in sorted(feet, key=QPointF.y):
        size, crown = rng.uniform(42, 62), foot - QPointF(0, 22)
        if min(QLineF(each, point).length() for each in verge for point in (foot, crown)) < _VERGE:
            continue
        with fitted(painter, around(foot - QPointF(0, size / 2), size), 100, 100):
            if rng.random() < 0.6 and not any(each.contains(foot) for each in taken):
                taken.append(around(foot, 46, 30))
                _tree(Brush(painter), fir=rng.random() > (foot.y() - area.top()) / area.height())
            elif not taken[0].contains(foot):
                _flower(Brush(painter), rng.choice((PAPER, "#ffb3d1", "#ffe680", "")))


def _tree(b: Brush, fir: bool) -> None:
    b.blob(50, 97, 60, 11, "#28143c14")
    b.shape("#8a5630", 46, 70, 54, 70, 55, 97, 45, 97)
    if fir:
        for top, half, colour in ((38, 34, "#2b7d50"), (18, 27, "#33905b"), (0, 19, "#3da167")):
            b.shape(colour, 50, top, 50 + half, top + 44, 50 - half, top + 44)
        return
    for x, y, size, colour in (
        (32, 56, 42, "#3c9a4a"),
        (68, 56, 42, "#3c9a4a"),
        (50, 38, 58, "#4bae55"),
        (41, 30, 22, "#62c066"),
    ):
        b.blob(x, y, size, size, colour)
    for x, y in ((62, 36), (34, 55), (68, 60)):
        b.blob(x, y, 8, 8, "#ff6b5a")


def _flower(b: Brush, colour: str) -> None:
    """Without a colour, it is a tuft of grass."""
    for lean in (0,) if colour else (-8, 0, 8):
        b.curve(50 + lean / 3, 100, 50 + lean, 86, 0, "#4fa84f", 3)
    if colour:
        b.blob(50, 84, 8, 8, GOLD)
        b.sign(50, 84, 19, "flower", colour)
