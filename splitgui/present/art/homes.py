"""The places on the map: each character's home, and the other stops. Each is drawn in a square of 100."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from splitgui.present.art.colours import GOLD, PAPER, PINK
from splitgui.present.art.faces import ANIMALS, Brush, Mood
from splitgui.present.art.paint import Art, fitted

_RED, _WOOD, _DARK_WOOD, _LEAF, _LIGHT, _DOOR = (
    "#e2483d",
    "#c98a4b",
    "#8a5630",
    "#3f9e4d",
    "#ffe98a",
    "#5a3420",
)


def _door(b: Brush, x: float = 50, width: float = 22, height: float = 28, colour: str = _DOOR) -> None:
    left, right = x - width / 2, x + width / 2
    b.dome(x, 92 - height + width / 2, width, width / 2, colour, right, 92, left, 92)
    b.blob(x + width * 0.25, 92 - height * 0.4, 3, 3, GOLD)


def _window(b: Brush, x: float, y: float, size: float = 14) -> None:
    b.blob(x, y, size, size, _LIGHT, True)
    b.curve(x - size / 2, y, x + size / 2, y, 0, _DOOR, 1.3)
    b.curve(x, y - size / 2, x, y + size / 2, 0, _DOOR, 1.3)


def _hen_house(b: Brush) -> None:
    b.shape("#ffe27a", 20, 92, 20, 50, 50, 24, 80, 50, 80, 92, edge=True)
    for y in (62, 72, 82):
        b.curve(22, y, 78, y, 0, "#e6bd45", 1.4)
    b.shape(_RED, 7, 54, 50, 14, 93, 54, 85, 61, 50, 29, 15, 61, edge=True)
    _window(b, 50, 48)
    _door(b)
    b.blob(50, 9, 11, 14, PAPER, True)


def _carrot(b: Brush) -> None:
    for x, y, tilt in ((36, 16, -38), (64, 16, 38), (50, 10, 0)):
        b.blob(x, y, 14, 30, "#5cc257", True, tilt)
    b.dome(50, 48, 62, 26, "#ff9330", 73, 92, 27, 92)
    for x, y in ((24, 50), (62, 60), (28, 70), (62, 36)):
        b.curve(x, y, x + 12, y, 3, "#d46a12", 2)
    _window(b, 47, 44)
    _door(b, colour="#2f8f58")


def _cabin(b: Brush) -> None:
    b.slab(68, 18, 12, 24, "#9aa3ad")
    for x, y, size in ((76, 11, 9), (84, 4, 12)):
        b.blob(x, y, size, size * 0.8, "#d0ffffff")
    for y in range(82, 42, -9):
        b.slab(12, y, 76, 10, _WOOD, 5)
    b.shape("#4f8f4a", 3, 52, 26, 24, 74, 24, 97, 52, edge=True)
    _window(b, 72, 68)
    _door(b, 42, 24, 32)
    b.blob(50, 39, 15, 15, GOLD, True)
    b.slab(44, 29, 12, 5, _DARK_WOOD, 2)


def _cheese(b: Brush) -> None:
    b.shape("#ffe680", 6, 50, 62, 20, 80, 28, 94, 50, edge=True)
    b.slab(6, 50, 88, 42, "#ffcf3f", 3)
    for x, y, size in ((18, 63, 11), (24, 82, 8), (84, 82, 9), (62, 58, 6)):
        b.blob(x, y, size, size, "#dd9f1c")
    b.blob(48, 40, 15, 7, "#f0c13f")
    b.blob(72, 38, 10, 5, "#f0c13f")
    _window(b, 77, 65)
    _door(b, 47)
    b.curve(62, 28, 62, 2, 0, _DOOR, 2)
    b.shape(PINK, 63, 2, 82, 8, 63, 14, edge=True)


def _tall_house(b: Brush) -> None:
    b.shape("#7fa8e0", 22, 92, 22, 34, 24, 12, 41, 25, 59, 25, 76, 12, 78, 34, 78, 92, edge=True)
    b.pair(lambda: b.shape("#ffb3c1", 28, 28, 28, 21, 34, 26), lambda: _window(b, 37, 44))
    b.curve(50, 25, 50, 10, 0, _DOOR, 2)
    b.sign(50, 6, 22, "fish", "#ff9a2e")
    _door(b, colour=_RED)
    b.blob(84, 84, 18, 18, PINK, True)
    b.curve(78, 80, 91, 86, -5, PAPER, 1.2)
    b.curve(77, 85, 88, 90, -5, PAPER, 1.2)


def _toadstool(b: Brush) -> None:
    for x in (6, 13):
        b.curve(x, 92, x - 2, 60 + x, 0, _LEAF, 2)
        b.blob(x - 2, 58 + x, 5, 14, _DARK_WOOD)
    b.slab(29, 46, 42, 46, "#fff3dc", 12)
    b.dome(50, 52, 90, 44, "#ff6f9f")
    for x, y, size in ((26, 38, 13), (48, 21, 15), (72, 34, 14), (51, 42, 9)):
        b.blob(x, y, size, size * 0.85, PAPER)
    _door(b, colour="#2f8f58")


def _castle(b: Brush) -> None:
    sand = "#f2cd84"
    b.curve(50, 24, 50, -2, 0, _DOOR, 2)
    b.shape(_RED, 51, -2, 70, 4, 51, 11, edge=True)
    b.shape(
        sand,
        28,
        92,
        28,
        22,
        37,
        22,
        37,
        29,
        45,
        29,
        45,
        22,
        55,
        22,
        55,
        29,
        63,
        29,
        63,
        22,
        72,
        22,
        72,
        92,
        edge=True,
    )
    b.pair(
        lambda: b.slab(8, 52, 22, 40, "#e8b866"),
        lambda: b.shape(_RED, 4, 53, 19, 28, 34, 53, edge=True),
        lambda: b.slab(16, 62, 6, 11, _LIGHT, 3),
    )
    b.sign(50, 44, 20, "crown", "#c4601f")
    _door(b, 50, 24, 32)


def _tea_house(b: Brush) -> None:
    for x, top in ((6, 22), (94, 34)):
        for y in range(top, 84, 14):
            b.slab(x - 3, y, 6, 14, "#7ccf63", 2)
        b.sign(x + 3, top - 4, 16, "leaf", _LEAF)
    b.slab(26, 58, 48, 34, "#fff3dc")
    b.slab(35, 28, 30, 22, "#fff3dc")
    b.shape(_RED, 10, 54, 22, 54, 34, 46, 66, 46, 78, 54, 90, 54, 80, 64, 20, 64, edge=True)
    b.shape(_RED, 22, 22, 33, 22, 50, 8, 67, 22, 78, 22, 70, 32, 30, 32, edge=True)
    b.blob(50, 6, 7, 7, GOLD, True)
    _window(b, 50, 39, 10)
    _door(b, 50, 20, 24)


def _wagon(b: Brush) -> None:
    b.slab(70, 12, 8, 18, "#9aa3ad")
    b.slab(13, 40, 74, 38, "#2fa3a8", 4)
    b.dome(50, 44, 88, 24, "#f2712b")
    for x in range(17, 90, 11):
        b.blob(x, 45, 10, 8, PAPER)
    b.pair(
        lambda: _window(b, 29, 59, 13),
        lambda: b.blob(29, 81, 23, 23, GOLD, True),
        lambda: b.sign(29, 81, 17, "burst", _DARK_WOOD),
    )
    b.slab(42, 52, 16, 26, "#8d5bf0", 3)
    b.sign(50, 32, 13, "star", _LIGHT)


def _observatory(b: Brush) -> None:
    b.shape(GOLD, 54, 22, 84, 0, 91, 11, 60, 30, edge=True)
    b.shape("#d5d9e6", 24, 92, 29, 40, 71, 40, 76, 92, edge=True)
    for x, y in ((31, 58), (61, 68), (29, 80)):
        b.curve(x, y, x + 9, y, 0, "#9aa3bd", 3)
    b.dome(50, 38, 54, 28, "#6a4bc0")
    b.slab(19, 36, 62, 7, GOLD, 3)
    b.sign(43, 24, 14, "moon", _LIGHT)
    _window(b, 50, 53, 12)
    _door(b, 50, 20, 26, "#4a3690")


def _balloon(b: Brush) -> None:
    b.pair(lambda: b.curve(35, 62, 42, 80, 0, _DOOR, 1.6))
    b.shape(_RED, 22, 50, 78, 50, 60, 69, 40, 69, edge=True)
    for width, colour in ((70, _RED), (48, PAPER), (22, GOLD)):
        b.blob(50, 32, width, 64, colour, True)
    b.slab(38, 79, 24, 15, _WOOD, 3)


def _target(b: Brush) -> None:
    b.pair(lambda: b.shape(_WOOD, 40, 60, 47, 62, 30, 92, 23, 92, edge=True))
    for size, colour in ((66, PAPER), (51, _RED), (35, PAPER), (19, GOLD)):
        b.blob(50, 46, size, size, colour, size in (66, 19))
    b.curve(50, 46, 84, 18, 0, _DOOR, 3)
    b.shape("#2f7de1", 76, 24, 78, 12, 87, 6, 86, 16, 96, 17, 88, 25, edge=True)


def _chest(b: Brush) -> None:
    b.dome(50, 52, 72, 26, _DARK_WOOD)
    for x, y, colour in ((30, 53, GOLD), (43, 48, PINK), (57, 49, GOLD), (70, 53, "#5fe0d0")):
        b.blob(x, y, 17, 17, colour, True)
    b.slab(12, 54, 76, 38, _WOOD, 4)
    b.pair(lambda: b.slab(21, 54, 8, 38, GOLD))
    b.slab(43, 58, 14, 17, GOLD, 3)
    b.blob(50, 66, 4, 7, _DOOR)
    b.sign(86, 26, 15, "star", PAPER)


_PLACES = {
    "pip": _hen_house,
    "mila": _carrot,
    "otto": _cabin,
    "nora": _cheese,
    "felix": _tall_house,
    "vera": _toadstool,
    "leo": _castle,
    "sasha": _tea_house,
    "rita": _wagon,
    "hugo": _observatory,
    "daily": _balloon,
    "practice": _target,
    "chest": _chest,
}


class Place(Art, frozen=True):
    """A character's home, by its id, or another stop."""

    name: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with fitted(painter, box, 100, 100):
            if self.name != "daily":
                Brush(painter).blob(50, 92, 104, 13, "#30143c14")
            _PLACES[self.name](Brush(painter))


class Animal(Art, frozen=True):
    """A character without the disc that it has at a table."""

    character: str
    mood: Mood = "calm"

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with fitted(painter, box, 100, 100):
            ANIMALS[self.character](Brush(painter, self.mood))
