"""The hats that can be earned. Each is drawn over a person's face, in the same square of 100."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from splitgui.present.art.colours import GOLD, PAPER, PINK
from splitgui.present.art.faces import Brush
from splitgui.present.art.paint import Art, fitted


def _shell(b: Brush) -> None:
    b.dome(50, 34, 62, 32, "#fff6e0", 81, 43, 71, 34, 61, 44, 50, 34, 39, 44, 29, 34, 19, 43)
    for x, y, size in ((38, 17, 7), (58, 13, 5), (66, 24, 7)):
        b.blob(x, y, size, size * 0.8, "#e8c48f")


def _ears(b: Brush) -> None:
    b.pair(
        lambda: b.blob(34, 14, 17, 38, PAPER, True, -16), lambda: b.blob(34, 14, 8, 26, "#ffb3c1", tilt=-16)
    )
    b.curve(24, 42, 76, 42, -30, PINK, 6)


def _beanie(b: Brush) -> None:
    b.blob(50, 4, 17, 17, PAPER, True)
    b.dome(50, 34, 58, 26, "#e2483d")
    b.slab(18, 30, 64, 13, PAPER, 6)
    for x in range(26, 76, 8):
        b.curve(x, 33, x, 40, 0, "#e2483d", 2)


def _party(b: Brush) -> None:
    b.shape("#8d5bf0", 28, 33, 56, 1, 70, 36, edge=True)
    for x, y, colour in ((44, 26, GOLD), (58, 28, "#5fe0d0"), (54, 15, PINK)):
        b.blob(x, y, 7, 7, colour)
    b.curve(28, 34, 70, 37, 5, GOLD, 6)
    b.blob(56, 1, 12, 12, GOLD, True)


def _top(b: Brush) -> None:
    b.shape("#30323d", 30, 33, 27, -2, 73, -2, 70, 33, edge=True)
    b.shape("#e2483d", 31, 22, 69, 22, 69, 30, 31, 30)
    b.slab(14, 30, 72, 8, "#30323d", 4)


def _lily(b: Brush) -> None:
    b.blob(50, 31, 76, 18, "#4fb85a", True)
    for x, y, tilt in ((33, 22, -62), (67, 22, 62), (41, 16, -28), (59, 16, 28), (50, 13, 0)):
        b.blob(x, y, 14, 28, "#ffa6c9", True, tilt)
    b.blob(50, 26, 16, 8, GOLD, True)


def _viking(b: Brush) -> None:
    b.pair(lambda: b.shape(PAPER, 26, 34, 11, 27, 5, 14, 10, 0, 16, 14, 32, 20, edge=True))
    b.dome(50, 36, 58, 27, "#aab6c4")
    b.slab(46, 8, 8, 26, "#d9a441", 2)
    b.slab(19, 32, 62, 10, "#d9a441", 4)
    for x in (28, 39, 50, 61, 72):
        b.blob(x, 37, 3.5, 3.5, PAPER)


def _straw(b: Brush) -> None:
    b.shape("#eccb7a", 4, 37, 50, 3, 96, 37, 72, 42, 28, 42, edge=True)
    for x in (24, 41, 59, 76):
        b.curve(50, 6, x, 39, 0, "#b98f3a", 1.6)
    b.sign(58, 18, 24, "leaf", "#3f9e4d")


def _pirate(b: Brush) -> None:
    b.shape("#30323d", 6, 38, 14, 20, 28, 18, 38, 3, 62, 3, 72, 18, 86, 20, 94, 38, 50, 34, edge=True)
    b.curve(8, 38, 92, 38, -6, GOLD, 4)
    b.pair(lambda: b.curve(40, 29, 60, 20, 0, PAPER, 2.6))
    b.blob(50, 16, 15, 15, PAPER)
    b.pair(lambda: b.blob(47, 15, 3.6, 4, "#30323d"))


def _wizard(b: Brush) -> None:
    b.blob(50, 35, 82, 15, "#3b3fb0", True)
    b.shape("#4a4fd0", 27, 34, 40, 9, 52, -3, 74, 0, 62, 9, 73, 34, 50, 38, edge=True)
    b.sign(48, 22, 17, "moon", GOLD)
    b.sign(62, 27, 10, "star", GOLD)
    b.sign(77, 2, 13, "star", GOLD)


HATS = {
    "shell": _shell,
    "ears": _ears,
    "beanie": _beanie,
    "party": _party,
    "top": _top,
    "lily": _lily,
    "viking": _viking,
    "straw": _straw,
    "pirate": _pirate,
    "wizard": _wizard,
}


class Hat(Art, frozen=True):
    """A hat that nobody is wearing."""

    name: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with fitted(painter, box, 96, 56):
            painter.translate(-2, 7)
            HATS[self.name](Brush(painter))
