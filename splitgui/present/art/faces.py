"""The faces of the characters, and those that people can pick. Each is drawn in a square of 100."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from splitgui.present.art.colours import GOLD, INK, PAPER, PINK
from splitgui.present.art.paint import around, disc, pen, plate, saved, shaded, use
from splitgui.present.art.symbols import polygon, sign

Mood = Literal["calm", "glad", "startled", "sorry"]
_EDGE, _BLUSH, _ROSE = "#4a2c1c", "#55ff6f7f", "#ffb3c1"


class Brush:
    """Strokes for a drawing in a square of 100. What is drawn in a `pair` is mirrored about the middle."""

    def __init__(self, painter: QPainter, mood: Mood = "calm", gaze: int | None = None) -> None:
        self.painter, self.mood, self._gaze = painter, mood, gaze

    def blob(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: str,
        edge: bool = False,
        tilt: float = 0,
    ) -> None:
        box = around(QPointF(), width, height)
        with saved(self.painter):
            self.painter.translate(x, y)
            self.painter.rotate(tilt)
            disc(
                self.painter,
                box,
                shaded(box, colour, 107) if edge else colour,
                pen(_EDGE, 2.2) if edge else None,
            )

    def shape(self, colour: str, *corners: float, edge: bool = False) -> None:
        use(self.painter, colour, pen(_EDGE if edge else colour, 2.2))
        self.painter.drawPath(polygon(*corners))

    def slab(
        self, left: float, top: float, width: float, height: float, colour: str, radius: float = 1
    ) -> None:
        box = QRectF(left, top, width, height)
        plate(self.painter, box, radius, shaded(box, colour, 107), pen(_EDGE, 2.2))

    def dome(self, x: float, base: float, width: float, height: float, colour: str, *corners: float) -> None:
        """The upper half of an oval. Its lower edge runs along any `corners`, from the right."""
        path = QPainterPath(QPointF(x - width / 2, base))
        path.arcTo(around(QPointF(x, base), width, 2 * height), 180, -180)
        for corner in zip(corners[::2], corners[1::2], strict=True):
            path.lineTo(*corner)
        path.closeSubpath()
        use(self.painter, shaded(path.boundingRect(), colour, 107), pen(_EDGE, 2.2))
        self.painter.drawPath(path)

    def sign(self, x: float, y: float, size: float, name: str, colour: str) -> None:
        sign(self.painter, around(QPointF(x, y), size), name, colour)

    def curve(
        self,
        x: float,
        y: float,
        to_x: float,
        to_y: float,
        sag: float = 0,
        colour: str = INK,
        width: float = 2.6,
    ) -> None:
        path = QPainterPath(QPointF(x, y))
        path.quadTo((x + to_x) / 2, (y + to_y) / 2 + sag, to_x, to_y)
        self.painter.strokePath(path, pen(colour, width))

    def pair(self, *strokes: Callable[[], object]) -> None:
        for stroke in strokes:
            stroke()
            with saved(self.painter):
                self.painter.translate(100, 0)
                self.painter.scale(-1, 1)
                stroke()

    def eyes(self, y: float, apart: float = 14, size: float = 9.5) -> None:
        for x in (50 - apart, 50 + apart):
            if self.mood == "glad":
                self.curve(x - size * 0.6, y + 2, x + size * 0.6, y + 2, -size, width=3.2)
                continue
            if self.mood == "startled" or self._gaze is not None:
                self.blob(x, y, size * 1.6, size * 1.8, PAPER)
            pupil = (
                QPointF(x, y)
                + QLineF.fromPolar(0 if self._gaze is None else size * 0.4, self._gaze or 0).p2()
            )
            self.blob(pupil.x(), pupil.y(), size, size * 1.2, INK)
            self.blob(pupil.x() + size * 0.15, pupil.y() - size * 0.25, size * 0.38, size * 0.38, PAPER)
        if self.mood == "sorry":
            self.pair(lambda: self.curve(44 - apart, y - size, 55 - apart, y - size - 4, 1))

    def mouth(self, y: float, width: float = 16) -> None:
        left, right = 50 - width / 2, 50 + width / 2
        if self.mood == "startled":
            self.blob(50, y + 4, 8, 10, INK)
        elif self.mood == "glad":
            use(self.painter, INK)
            self.painter.drawChord(QRectF(left - 1, y - 10, width + 2, 21), 180 * 16, 180 * 16)
            self.blob(50, y + 7.5, width * 0.5, 5, "#ff7f8e")
        else:
            corners = y + 4 if self.mood == "sorry" else y
            self.curve(left, corners, right, corners, 8 if self.mood == "calm" else -5)

    def cheeks(self, y: float, x: float = 26) -> None:
        self.pair(lambda: self.blob(x, y, 12, 8, _BLUSH))

    def whiskers(self, y: float) -> None:
        self.pair(
            lambda: self.curve(27, y, 8, y - 4, -2, _EDGE, 1.5),
            lambda: self.curve(27, y + 4, 9, y + 7, -2, _EDGE, 1.5),
        )


def _chick(b: Brush) -> None:
    for x, tilt in ((41, -35), (59, 35), (50, 0)):
        b.blob(x, 18 + abs(tilt) / 10, 10, 22, "#ffd83d", True, tilt)
    b.blob(50, 57, 74, 68, "#ffe14f", True)
    b.cheeks(65)
    b.eyes(52, 15)
    b.shape("#e0701a", 43, 66, 57, 66, 50, 73 if b.mood in ("calm", "sorry") else 79, edge=True)
    b.shape("#ff9a2e", 40, 65, 50, 58, 60, 65, 50, 69, edge=True)


def _rabbit(b: Brush) -> None:
    b.pair(
        lambda: b.blob(35, 22, 18, 48, "#fffaf2", True, -10), lambda: b.blob(35, 22, 8, 34, _ROSE, tilt=-10)
    )
    b.blob(50, 64, 70, 58, "#fffaf2", True)
    b.cheeks(71, 27)
    b.eyes(59)
    b.blob(50, 68, 9, 6, PINK)
    b.mouth(75, 14)


def _bear(b: Brush) -> None:
    b.pair(lambda: b.blob(23, 25, 27, 27, "#a8693a", True), lambda: b.blob(24, 26, 14, 14, "#e8b98a"))
    b.blob(50, 56, 78, 70, "#b47442", True)
    b.blob(50, 70, 38, 30, "#f3d2a8")
    b.eyes(49, 16)
    b.blob(50, 63, 15, 10, INK)
    b.mouth(73)


def _mouse(b: Brush) -> None:
    b.pair(lambda: b.blob(21, 28, 38, 38, "#b9bfcc", True), lambda: b.blob(22, 29, 24, 24, _ROSE))
    b.blob(50, 62, 64, 58, "#c9ced9", True)
    b.whiskers(68)
    b.eyes(57, 12)
    b.blob(50, 68, 10, 8, PINK)
    b.mouth(76, 12)


def _cat(b: Brush) -> None:
    fur = "#6f7f9c"
    b.pair(
        lambda: b.shape(fur, 15, 46, 16, 9, 45, 27, edge=True), lambda: b.shape(_ROSE, 22, 34, 22, 20, 34, 27)
    )
    b.blob(50, 58, 78, 66, "#8493b0", True)
    b.curve(50, 27, 50, 38, 0, "#4d5a75", 4)
    b.pair(lambda: b.curve(40, 29, 42, 37, 0, "#4d5a75", 4), lambda: b.blob(34, 54, 17, 17, "#d6f59a"))
    b.blob(50, 74, 34, 24, PAPER)
    b.whiskers(68)
    b.eyes(54, 16, 8.5)
    b.shape(PINK, 46, 65, 54, 65, 50, 69)
    b.mouth(74, 14)


def _frog(b: Brush) -> None:
    skin = "#5fc45a"
    b.pair(lambda: b.blob(30, 35, 32, 32, skin, True))
    b.blob(50, 63, 86, 56, skin, True)
    b.pair(
        lambda: b.blob(30, 36, 28, 28, skin),
        lambda: b.blob(30, 35, 21, 21, PAPER),
        lambda: b.blob(45, 55, 3, 3, _EDGE),
    )
    b.eyes(35, 20, 10)
    b.pair(lambda: b.blob(19, 64, 13, 9, "#ff9fb8"), lambda: b.shape(PINK, 50, 90, 34, 82, 34, 98, edge=True))
    b.blob(50, 90, 9, 9, PINK, True)
    b.mouth(66, 34)


def _lion(b: Brush) -> None:
    for tuft in range(12):
        with saved(b.painter):
            b.painter.translate(50, 52)
            b.painter.rotate(30 * tuft)
            b.blob(0, -34, 26, 28, "#c4601f", True)
    b.blob(50, 52, 76, 76, "#c4601f")
    b.pair(lambda: b.blob(29, 28, 17, 17, "#ffc55a", True))
    b.blob(50, 54, 60, 60, "#ffc55a", True)
    b.blob(50, 68, 32, 24, "#fff0cf")
    b.eyes(48, 13, 8.5)
    b.shape(_EDGE, 44, 59, 56, 59, 50, 65)
    b.mouth(70, 14)


def _panda(b: Brush) -> None:
    b.pair(lambda: b.blob(22, 26, 27, 27, "#30323d", True))
    b.blob(50, 57, 80, 70, "#fffdf8", True)
    b.pair(lambda: b.blob(33, 53, 23, 29, "#30323d", tilt=25), lambda: b.blob(34, 52, 14, 15, PAPER))
    b.cheeks(72, 24)
    b.eyes(52, 16, 8)
    b.blob(50, 66, 13, 8, INK)
    b.mouth(75, 14)


def _fox(b: Brush) -> None:
    fur = "#f2712b"
    b.pair(
        lambda: b.shape(fur, 14, 48, 13, 4, 45, 28, edge=True), lambda: b.shape(_EDGE, 20, 30, 19, 15, 32, 25)
    )
    b.shape(fur, 50, 24, 70, 27, 84, 42, 95, 64, 72, 84, 50, 94, 28, 84, 5, 64, 16, 42, 30, 27, edge=True)
    b.pair(lambda: b.shape(PAPER, 9, 64, 30, 59, 43, 65, 50, 72, 50, 91, 29, 82))
    b.eyes(51, 17, 9)
    b.blob(50, 70, 12, 9, INK)
    b.mouth(78, 14)


def _owl(b: Brush) -> None:
    plumage = "#7a58b8"
    b.pair(lambda: b.shape(plumage, 15, 42, 11, 8, 42, 23, edge=True))
    b.blob(50, 56, 80, 74, plumage, True)
    b.pair(lambda: b.blob(33, 52, 34, 34, GOLD, True), lambda: b.blob(33, 52, 26, 26, PAPER))
    for x in (34, 45, 56):
        b.curve(x, 81, x + 10, 81, 7, "#d9c8f7", 2.2)
    b.eyes(52, 17, 11)
    b.shape("#ff9a2e", 44, 64, 56, 64, 50, 76, edge=True)
    b.sign(50, 28, 12, "star", GOLD)


ANIMALS = {
    "pip": _chick,
    "mila": _rabbit,
    "otto": _bear,
    "nora": _mouse,
    "felix": _cat,
    "vera": _frog,
    "leo": _lion,
    "sasha": _panda,
    "rita": _fox,
    "hugo": _owl,
}
_PEOPLE = (
    ("#ffd9b8", "#7a4422", "short"),
    ("#8d5a3b", "#23201f", "curls"),
    ("#ffe0c4", "#d9dde3", "bun"),
    ("#ffdcc0", "#f0b93a", "tails"),
    ("#e0aa7c", "#3a2a22", "beard"),
    ("#f5cfa3", "#26242e", "long"),
    ("#ffd9c2", "#d9601f", "cap"),
    ("#c98e62", "#e3e3e3", "bald"),
)


def paint_person(b: Brush, picture: int) -> None:
    skin, hair, cut = _PEOPLE[picture % len(_PEOPLE)]
    behind = {
        "curls": ((24, 42, 26, 26), (29, 26, 26, 26), (43, 19, 26, 24)),
        "bun": ((50, 16, 26, 22),),
        "tails": ((15, 56, 18, 34),),
        "long": ((33, 58, 36, 68),),
        "bald": ((24, 48, 16, 24),),
    }
    for place in behind.get(cut, ()):
        b.pair(partial(b.blob, *place, hair, True))
    b.pair(lambda: b.blob(22, 59, 11, 13, skin, True))
    b.blob(50, 55, 56, 62, skin, True)
    if cut == "beard":
        b.blob(50, 75, 44, 26, hair)
        b.blob(50, 73, 24, 13, skin)
    if cut == "cap":
        b.blob(50, 32, 58, 28, "#2f7de1", True)
        b.blob(60, 41, 54, 11, "#2465bb", True, 4)
    elif cut != "bald":
        b.blob(40, 32, 40, 20, hair, tilt=-24)
        b.blob(64, 33, 32, 17, hair, tilt=38)
    if cut in ("bun", "bald"):
        b.pair(lambda: disc(b.painter, around(QPointF(39, 55), 19), "#60ffffff", pen(_EDGE, 2)))
    b.cheeks(66, 31)
    b.eyes(55, 11, 7)
    b.mouth(70, 15)


def mood_after(then: int, now: int) -> Mood:
    """How a player looks whose score has just changed."""
    return "glad" if now > then else "sorry" if now < then else "calm"
