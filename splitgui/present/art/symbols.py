"""Small signs drawn as paths, so that no font has to have them. Each fills a 100 × 100 square."""

import math
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPainterPathStroker, QPolygonF

from splitgui.present.art.paint import Art, fitted, pen, use


def polygon(*numbers: float) -> QPainterPath:
    path = _polyline(*numbers)
    path.closeSubpath()
    return path


def _polyline(*numbers: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]))
    return path


def _stroke(*numbers: float, width: float = 17) -> QPainterPath:
    return QPainterPathStroker(pen("black", width)).createStroke(_polyline(*numbers)).simplified()


def _circle(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _slab(x: float, y: float, width: float, height: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(x, y, width, height, radius, radius)
    return path


def _joined(*paths: QPainterPath) -> QPainterPath:
    whole = QPainterPath()
    whole.setFillRule(Qt.FillRule.WindingFill)
    for path in paths:
        whole = whole.united(path)
    return whole


def _star(points: int = 5, inner: float = 22, y: float = 54) -> QPainterPath:
    corners = [(math.pi * i / points, inner if i % 2 else 50) for i in range(2 * points)]
    return polygon(*(v for turn, r in corners for v in (50 + r * math.sin(turn), y - r * math.cos(turn))))


def _trophy() -> QPainterPath:
    cup = _slab(24, -30, 52, 92, 26).subtracted(_slab(0, -40, 100, 46, 0))
    handles = (_circle(x, 28, 17).subtracted(_circle(x, 28, 10)) for x in (21, 79))
    return _joined(cup, *handles, _slab(44, 56, 12, 28, 0), _slab(28, 82, 44, 14, 4))


def _heart() -> QPainterPath:
    path = QPainterPath(QPointF(50, 94))
    path.cubicTo(-28, 40, 16, -16, 50, 26)
    path.cubicTo(84, -16, 128, 40, 50, 94)
    return path


_MAKERS: dict[str, Callable[[], QPainterPath]] = {
    "heart": _heart,
    "triangle": lambda: polygon(50, 6, 98, 90, 2, 90),
    "bolt": lambda: polygon(66, 0, 12, 58, 44, 58, 32, 100, 88, 38, 55, 38),
    "plus": lambda: _joined(_slab(33, 3, 34, 94, 8), _slab(3, 33, 94, 34, 8)),
    "circle": lambda: _circle(50, 50, 44),
    "square": lambda: _slab(10, 10, 80, 80, 5),
    "star": _star,
    "flower": lambda: _joined(
        *(
            _circle(50 + 28 * math.sin(turn * math.tau / 5), 52 - 28 * math.cos(turn * math.tau / 5), 21)
            for turn in range(5)
        )
    ).subtracted(_circle(50, 52, 13)),
    "leaf": lambda: _joined(
        _circle(70, 66, 60).intersected(_circle(34, 30, 60)), _stroke(8, 92, 30, 70, width=7)
    ),
    "fish": lambda: _joined(
        _circle(40, 72, 46).intersected(_circle(40, 28, 46)), polygon(68, 50, 100, 26, 100, 74)
    ).subtracted(_circle(22, 46, 4)),
    "burst": lambda: _star(11, 31, 50),
    "trophy": _trophy,
    "menu": lambda: _joined(*(_stroke(14, y, 86, y, width=12) for y in (22, 50, 78))),
    "chat": lambda: _joined(_slab(4, 10, 92, 62, 20), polygon(24, 66, 22, 96, 56, 66)),
    "hand": lambda: _joined(
        _slab(28, 0, 17, 70, 8.5),
        _slab(28, 40, 58, 58, 20),
        _slab(45, 32, 15, 30, 7),
        _slab(60, 36, 14, 30, 7),
        _stroke(14, 56, 36, 82),
    ),
    "bulb": lambda: _joined(_circle(50, 34, 32), _slab(35, 50, 30, 28, 4), _slab(38, 84, 24, 12, 5)),
    "cards": lambda: _joined(
        _slab(4, 4, 56, 72, 9).subtracted(_slab(28, 14, 80, 90, 12)), _slab(38, 24, 56, 72, 9)
    ),
    "moon": lambda: _circle(50, 50, 46).subtracted(_circle(72, 36, 38)),
    "crown": lambda: polygon(2, 24, 28, 48, 50, 10, 72, 48, 98, 24, 86, 86, 14, 86),
    "tick": lambda: _stroke(14, 54, 40, 78, 86, 24),
    "cross": lambda: _joined(_stroke(20, 20, 80, 80), _stroke(80, 20, 20, 80)),
    "alert": lambda: _joined(_stroke(50, 12, 50, 52, width=20), _circle(50, 84, 12)),
    "lock": lambda: _joined(
        _slab(12, 42, 76, 56, 10), _slab(24, 2, 52, 80, 26).subtracted(_slab(36, 14, 28, 60, 14))
    ),
    "dots": lambda: _joined(*(_circle(x, 50, 12) for x in (14, 50, 86))),
    "left": lambda: _stroke(64, 16, 30, 50, 64, 84),
    "right": lambda: _stroke(36, 16, 70, 50, 36, 84),
    "down": lambda: _stroke(16, 36, 50, 70, 84, 36),
    "sideways": lambda: _joined(polygon(0, 50, 38, 16, 38, 84), polygon(100, 50, 62, 16, 62, 84)),
    "enter": lambda: _joined(
        _stroke(86, 22, 86, 58, 18, 58, width=12), _stroke(38, 36, 14, 58, 38, 80, width=12)
    ),
    "robot": lambda: _joined(
        _slab(6, 28, 88, 64, 18), _slab(45, 10, 10, 24, 2), _circle(50, 10, 10)
    ).subtracted(_joined(_circle(32, 58, 11), _circle(68, 58, 11))),
}


@cache
def _path(name: str) -> QPainterPath:
    return _MAKERS[name]()


def sign(painter: QPainter, box: QRectF, name: str, colour: str, outline: str | None = None) -> None:
    with fitted(painter, box, 100, 100):
        use(painter, colour, pen(outline, 7) if outline else None)
        painter.drawPath(_path(name))


class Sign(Art, frozen=True):
    name: str
    colour: str
    outline: str | None = None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        sign(painter, box, self.name, self.colour, self.outline)
