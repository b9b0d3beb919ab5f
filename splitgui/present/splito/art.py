"""The cards of Splito and the pictograms of its objectives."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from splitgui.engine.splito.cards import COLOURS, VALUE_CARDS, Trait
from splitgui.engine.splito.objectives import Different, Each, Exactly, Most, Objective, Size
from splitgui.present.art import colours
from splitgui.present.art.cards import blank_card
from splitgui.present.art.paint import Art, around, disc, fitted, inset, pen, plate, shaded, use, write
from splitgui.present.art.symbols import sign

FILL = dict(zip(COLOURS, ("#cc2832", "#f58c1e", "#f8d832", "#187f43", "#1f68d4", "#2b2e38"), strict=True))
SHAPE = dict(zip(COLOURS, ("heart", "triangle", "bolt", "plus", "circle", "square"), strict=True))


def ink_on(colour: str) -> str:
    return colours.INK if colour in ("orange", "yellow") else colours.PAPER


def token(painter: QPainter, box: QRectF, trait: Trait) -> None:
    """A small card that stands for a value or a colour."""
    with fitted(painter, box, 100, 100) as square:
        if isinstance(trait, str):
            plate(painter, inset(square, 2), 22, FILL[trait], pen("#50ffffff", 4))
            sign(painter, inset(square, 20), SHAPE[trait], ink_on(trait))
        else:
            plate(painter, inset(square, 4), 20, "#ffffff", pen(colours.INK, 7))
            write(painter, square, str(trait), 74, colours.INK, bold=True)


def pictogram(painter: QPainter, box: QRectF, objective: Objective) -> None:
    """Made for paper, in a box about twice as wide as high."""
    with fitted(painter, box, 100, 52) as whole:
        left, right = QRectF(0, 2, 50, 48), QRectF(52, 2, 48, 48)
        match objective:
            case Most(of=trait):
                sign(painter, inset(left, 4), "crown", colours.GOLD, "#8a5a00")
                token(painter, right, trait)
            case Exactly(of=trait, count=0):
                token(painter, right, trait)
                ring = around(left.center(), 36)
                disc(painter, ring, None, pen(colours.INK_BAD, 7))
                painter.drawLine(QLineF(inset(ring, 6).topLeft(), inset(ring, 6).bottomRight()))
            case Exactly(of=trait, count=count):
                write(painter, left, f"={count}", 40, colours.INK, bold=True)
                token(painter, right, trait)
            case Each(of=traits):
                _token_grid(painter, whole, traits)
            case Different(of=kind, count=count):
                write(painter, left, f"={count}", 40, colours.INK, bold=True)
                _assortment(painter, right, kind == "colours")
            case Size(count=count):
                for layer in range(3):
                    plate(
                        painter,
                        QRectF(64 + 6 * layer, 4 + 4 * layer, 23, 36),
                        4,
                        "#20406f",
                        pen("#ffffff", 2),
                    )
                write(painter, QRectF(0, 2, 62, 48), f"{count}+", 34, colours.INK, bold=True)


def _token_grid(painter: QPainter, box: QRectF, traits: tuple[Trait, ...]) -> None:
    rows = 1 if len(traits) <= 3 else 2
    across = -(-len(traits) // rows)
    pitch = min(box.width() / across, box.height() / rows)
    for index, trait in enumerate(traits):
        row, column = divmod(index, across)
        centre = box.center() + QPointF(column - (across - 1) / 2, row - (rows - 1) / 2) * pitch
        token(painter, around(centre, pitch - 1), trait)


def _assortment(painter: QPainter, box: QRectF, of_colours: bool) -> None:
    if of_colours:
        for index, colour in enumerate(COLOURS):
            use(painter, FILL[colour], pen("#ffffff", 1.5))
            painter.drawPie(box, (90 - index * 60) * 16, -60 * 16)
    else:
        disc(painter, inset(box, 1), "#ffffff", pen(colours.INK, 3))
        write(painter, box, "1-6", 25, colours.INK, bold=True)


def coin(painter: QPainter, box: QRectF, points: int) -> None:
    disc(painter, box, shaded(box, colours.GOLD), pen("#b07c10", box.width() / 18))
    write(painter, box, str(points), box.height() * 0.66, colours.INK, bold=True)


class ValueFace(Art, frozen=True):
    card: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour, value = VALUE_CARDS[self.card]
        ink = ink_on(colour)
        with blank_card(painter, box) as face:
            plate(painter, face, 6, shaded(face, FILL[colour], 113))
            plate(painter, inset(face, 5), 4, None, pen(f"#50{ink[1:]}", 1.2))
            write(painter, QRectF(10, 12, 80, 72), str(value), 64, ink, bold=True)
            sign(painter, around(QPointF(50, 104), 34), SHAPE[colour], ink)


class ObjectiveFace(Art, frozen=True):
    objective: Objective
    title: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with blank_card(painter, box) as face:
            plate(painter, face, 6, shaded(face, "#f7ecd2", 103), pen("#d9b45a", 1.5))
            pictogram(painter, QRectF(11, 11, 78, 42), self.objective)
            write(painter, QRectF(8, 54, 84, 50), self.title, 16, colours.INK, bold=True, wrap=True)
            coin(painter, around(QPointF(50, 118), 26), self.objective.points)
            if self.objective.symbol:
                sign(painter, around(QPointF(19, 121), 15), self.objective.symbol, colours.VIOLET)


class Chip(Art, frozen=True):
    """A card at its very smallest, lying on its side."""

    card: str | Objective

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if not isinstance(self.card, str):
            plate(painter, box, 4, colours.PAPER, pen(colours.RIM, 0.8))
            pictogram(painter, inset(box, 1.5), self.card)
            return
        colour, value = VALUE_CARDS[self.card]
        plate(painter, box, 4, FILL[colour], pen("#b0ffffff", 0.8))
        write(painter, box.adjusted(2, 0, -box.width() / 2, 0), str(value), 16, ink_on(colour), bold=True)
        sign(painter, around(box.center() + QPointF(7, 0), 11), SHAPE[colour], ink_on(colour))
