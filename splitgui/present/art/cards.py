"""What all cards share: their shape, their back, and the app's emblem."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from splitgui.present.art import colours
from splitgui.present.art.paint import (
    Art,
    around,
    disc,
    fitted,
    inset,
    pen,
    plate,
    saved,
    shaded,
    shadow,
    use,
)
from splitgui.present.art.symbols import polygon, sign

ASPECT = 1.4


def card_box(centre: QPointF, width: float) -> QRectF:
    return around(centre, width, width * ASPECT)


@contextmanager
def blank_card(painter: QPainter, box: QRectF, edge: str | None = None) -> Iterator[QRectF]:
    """Draw the paper and its shadow; then draw on it in a 100 × 140 space. Yields the printable face."""
    shadow(painter, box, box.width() * 0.1, min(3.0, box.width() / 20))
    with fitted(painter, box, 100, 100 * ASPECT) as card:
        plate(painter, card, 10, colours.PAPER, pen(edge, 7) if edge else pen("#38000000", 1))
        yield inset(card, 5)


_BACKS = {
    "hearts": ("#e0457f", "heart", colours.PAPER),
    "night": ("#2a2470", "moon", colours.GOLD),
    "thunder": ("#e8801a", "bolt", "#fff3a6"),
    "blossom": ("#1f9a78", "flower", "#ffd0e4"),
    "royal": ("#9c1830", "crown", colours.GOLD),
}
"""Each earned back's colour, sign and ink."""


class CardBack(Art, frozen=True):
    design: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with blank_card(painter, box) as face:
            if self.design in _BACKS:
                self._paint_earned(painter, face, *_BACKS[self.design])
            else:
                self._paint_plain(painter, face)

    def _paint_earned(self, painter: QPainter, face: QRectF, colour: str, mark: str, ink: str) -> None:
        plate(painter, face, 6, shaded(face, colour, 122))
        plate(painter, inset(face, 5), 4, None, pen(ink, 1.5))
        for x, y in ((25, 25), (50, 28), (75, 25), (25, 115), (50, 112), (75, 115)):
            sign(painter, around(QPointF(x, y), 15), mark, "#70ffffff")
        disc(painter, around(face.center(), 62), "#30000000", pen(ink, 2))
        sign(painter, around(face.center(), 40), mark, ink)

    def _paint_plain(self, painter: QPainter, face: QRectF) -> None:
        plate(painter, face, 6, shaded(face, "#20406f", 125))
        use(painter, "#26ffffff")
        for row in range(9):
            for column in range(6 - row % 2):
                x, y = 15 + 14 * column + 7 * (row % 2), 16 + 13.5 * row
                painter.drawPath(polygon(x, y - 6, x + 4, y, x, y + 6, x - 4, y))
        medal = around(face.center(), 54)
        disc(painter, medal, "#16294a", pen(colours.GOLD, 2))
        for start, colour, shift in ((70, colours.PAPER, -2), (250, colours.PINK, 2)):
            use(painter, colour)
            painter.drawPie(inset(medal, 10).translated(shift, shift), start * 16, 180 * 16)


class CardSlot(Art, frozen=True):
    """A place where a card could lie."""

    colour: str = colours.RAISED_MORE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        plate(painter, box, box.width() * 0.1, None, pen(self.colour, 1.5, Qt.PenStyle.DashLine))


class Emblem(Art, frozen=True):
    """The app's icon: two cards pushed apart by a golden divider."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with fitted(painter, box, 100, 100) as square:
            plate(painter, inset(square, 3), 22, shaded(square, "#16606a", 135), pen("#40ffffff", 1))
            for side, paper, pip in ((-1, colours.PAPER, colours.PINK), (1, colours.PINK, colours.PAPER)):
                with saved(painter):
                    painter.translate(50 + side * 22, 52)
                    painter.rotate(side * 11)
                    card = around(QPointF(), 31, 50)
                    shadow(painter, card, 5, 2)
                    plate(painter, card, 5, paper)
                    use(painter, pip)
                    painter.drawPath(polygon(0, -12, 8, 0, 0, 12, -8, 0))
            bar = around(square.center(), 10, 74)
            shadow(painter, bar, 5, 2)
            plate(painter, bar, 5, shaded(bar, colours.GOLD))
