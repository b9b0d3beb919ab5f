"""The cards, zones and dividers of Split it."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from splitgui.present.art import colours
from splitgui.present.art.cards import blank_card
from splitgui.present.art.paint import (
    Art,
    around,
    disc,
    fitted,
    inset,
    pen,
    plate,
    shaded,
    shadow,
    use,
    write,
)
from splitgui.present.art.pieces import Avatar, Words
from splitgui.present.art.symbols import polygon, sign
from splitgui.splitit.rules.cards import COLOURS, JOKER, Colour

_NUMBER_INK = (
    "#5d6b7a", "#96551f", "#0e7a63", "#1b6fd0", "#5a4bd1",
    "#a835ad", "#d62a66", "#c93f0a", "#8a6600", "#1c2b47",
)  # fmt: skip
_ZONE_FILL = {"white": "#f1ede4", "pink": colours.PINK, "black": "#181a21"}
_ZONE_INK = {"white": colours.INK, "pink": "#24101a", "black": colours.PAPER}
_SMALL = 50
"""Below this width a card shows its number and little else."""


class NumberCard(Art, frozen=True):
    face: int
    standing_for: int | None = None
    """The column that a joker lies in."""
    leading: bool = False
    dim: bool = False
    covered: bool = False
    """Under another card, where a peeping digit would be misread."""
    lying: bool = False
    """Turned a quarter to the left, with its picture turned back."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        small = box.width() < _SMALL
        with blank_card(painter, box, colours.GOLD if self.leading else None) as face:
            if self.face == JOKER:
                self._paint_joker(painter, face, small)
            else:
                self._paint_number(painter, face, small)
            if self.dim:
                plate(painter, inset(face, -5), 10, "#480a2a31")

    def _paint_number(self, painter: QPainter, face: QRectF, small: bool) -> None:
        ink = _NUMBER_INK[self.face - 1]
        outline = QPainterPath()
        outline.addRoundedRect(face, 6, 6)
        top = 116 if small else 92
        use(painter, shaded(face, ink, 118))
        painter.drawPath(outline.intersected(polygon(0, top + 9, 100, top - 9, 100, 140, 0, 140)))
        if small:
            with self._upright(painter, QRectF(2, 10, 96, 96)) as place:
                write(painter, place, "" if self.covered else str(self.face), 70, ink, bold=True)
            return
        plate(painter, face, 6, None, pen(ink, 1.4))
        with self._upright(painter, QRectF(8, 12, 84, 74)) as place:
            write(painter, place, str(self.face), 62, ink, bold=True)
        rows = [self.face] if self.face <= 5 else [(self.face + 1) // 2, self.face // 2]
        for line, count in enumerate(rows):
            for pip in range(count):
                centre = QPointF(50 + (pip - (count - 1) / 2) * 13, 117 + (line - (len(rows) - 1) / 2) * 13)
                disc(painter, around(centre, 8.5), colours.PAPER)

    def _paint_joker(self, painter: QPainter, face: QRectF, small: bool) -> None:
        plate(painter, inset(face, -2) if small else face, 6, shaded(face, colours.VIOLET, 135))
        if self.covered:
            return
        if self.standing_for:
            # The upper right corner stays free for the crown, and the lower left for the column's count.
            write(painter, QRectF(2, 20, 96, 80), str(self.standing_for), 66, colours.GOLD, bold=True)
            jester_cap(painter, QRectF(46, 88, 46, 46))
            return
        with self._upright(painter, QRectF(12, 32, 76, 76)) as place:
            jester_cap(painter, place)
        if not small:
            for x, y, size in ((19, 20, 15), (81, 120, 15), (79, 22, 8), (22, 118, 8), (50, 119, 10)):
                sign(painter, around(QPointF(x, y), size), "star", colours.GOLD)

    @contextmanager
    def _upright(self, painter: QPainter, box: QRectF) -> Iterator[QRectF]:
        """The box for a part of the picture that is read upright, however the card lies."""
        if not self.lying:
            yield box
            return
        painter.save()
        painter.translate(box.center())
        painter.rotate(90)
        yield box.translated(-box.center())
        painter.restore()


def jester_cap(painter: QPainter, box: QRectF) -> None:
    with fitted(painter, box, 100, 100):
        for colour, tip, left, right, bend in (
            (colours.PINK, QPointF(7, 44), 22, 54, QPointF(36, 14)),
            ("#4fd6c2", QPointF(93, 44), 78, 46, QPointF(64, 14)),
            (colours.GOLD, QPointF(50, 10), 36, 64, QPointF(68, 44)),
        ):
            horn = QPainterPath(QPointF(left, 82))
            horn.quadTo(QPointF(left + (50 - left) * 0.1 - (6 if tip.x() == 50 else 0), 44), tip)
            horn.quadTo(bend, QPointF(right, 82))
            use(painter, colour, pen(colours.VIOLET, 1.5))
            painter.drawPath(horn)
            disc(painter, around(tip, 14), colours.PAPER)
        plate(painter, QRectF(17, 76, 66, 16), 7, colours.PAPER)
        for x in (32, 50, 68):
            disc(painter, around(QPointF(x, 84), 6), colours.PINK)


class JesterCap(Art, frozen=True):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        jester_cap(painter, box)


def key_number(colour: Colour) -> int:
    return COLOURS.index(colour) + 1


class ZoneMat(Art, frozen=True):
    stretches = True

    colour: Colour
    lit: bool = False

    @property
    def end(self) -> float:
        return 18

    def paint(self, painter: QPainter, box: QRectF) -> None:
        rim = pen(colours.GOLD, 4) if self.lit else pen(colours.RIM, 1.5)
        plate(painter, QRectF(box.left(), box.bottom() - 27, box.width(), 30), 14, "#40000000")
        plate(painter, box, 14, _ZONE_FILL[self.colour], rim)


def zone_label(colour: Colour, name: str) -> Art:
    return Words(name, 15, _ZONE_INK[colour], bold=True)


class HalfCard(Art, frozen=True):
    """One side of a card that has been torn in two."""

    face: int
    left: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        edge, step = box.left() - 9 if self.left else box.right() + 9, (box.height() + 18) / 7
        zigzag = (v for i in range(8) for v in (box.center().x() + (-4, 4)[i % 2], box.top() - 9 + i * step))
        painter.setClipPath(polygon(edge, box.top() - 9, *zigzag, edge, box.bottom() + 9))
        NumberCard(self.face).paint(painter, box)


class Tally(Art, frozen=True):
    """How many cards a column has, as dots that can be compared at a glance."""

    count: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.count > 9:
            write(painter, box, str(self.count), 16, colours.TEXT, bold=True)
            return
        pitch = box.width() / 3
        for index in range(self.count):
            centre = box.topLeft() + QPointF(index % 3 + 0.5, index // 3 + 0.5) * pitch
            disc(painter, around(centre, pitch - 2), colours.TEXT)


class Pile(Art, frozen=True):
    """How many cards a column has, where they are too many to count by their edges."""

    count: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        plate(painter, box, box.height() / 2, colours.INK, pen(colours.PAPER, 1))
        sign(painter, around(QPointF(box.left() + 9, box.center().y()), 10), "cards", colours.PAPER)
        write(painter, box.adjusted(13, 0, -1, 0), str(self.count), 12, colours.PAPER, bold=True)


class Divider(Art, frozen=True):
    """A divider in the row, in the colours of the zones on either side."""

    left: Colour
    right: Colour
    movable: bool = False
    lit: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if box.width() > box.height():  # In a row that runs downwards.
            painter.translate(box.center())
            painter.rotate(90)
            box = around(QPointF(), box.height(), box.width())
        radius = box.width() * 0.28
        shadow(painter, box, radius, 4 if self.movable else 2)
        plate(painter, box, radius, _ZONE_FILL[self.left])
        half = box.adjusted(box.width() / 2, 0, 0, 0)
        plate(painter, half, radius, _ZONE_FILL[self.right])
        plate(painter, half.adjusted(0, 0, -radius, 0), 0, _ZONE_FILL[self.right])
        edge = pen(colours.GOLD, 4 if self.lit else 2.5) if self.movable else pen(colours.PAPER_DIM, 1.5)
        plate(painter, box, radius, None, edge)
        if self.movable:
            knob = around(box.center(), max(32, box.width() + 6) + (4 if self.lit else 0))
            fill = colours.GOLD_LIGHT if self.lit else colours.GOLD
            disc(painter, knob, shaded(knob, fill), pen("#60000000", 1))
            sign(painter, inset(knob, knob.width() * 0.17), "sideways", colours.INK)


class BidCard(Art, frozen=True):
    colour: Colour
    name: str
    owner: Avatar | None = None
    """Shown once the card is revealed."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink = _ZONE_INK[self.colour]
        with blank_card(painter, box) as face:
            plate(painter, face, 6, shaded(face, _ZONE_FILL[self.colour], 106), pen("#40000000", 1))
            if self.owner:
                self.owner.paint(painter, around(face.center(), 76))
                return
            medal = around(QPointF(50, 52), 56)
            disc(painter, medal, None, pen(ink, 3))
            sign(painter, inset(medal, 11), "hand", ink)
            write(painter, QRectF(5, 94, 90, 34), self.name, 20, ink, bold=True)
