"""The cards of Splito and the pictograms of its objectives."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from splitgui.present.art import colours
from splitgui.present.art.cards import blank_card
from splitgui.present.art.paint import (
    LEAST_TEXT,
    Art,
    Typeset,
    around,
    disc,
    draw_text,
    fit,
    inset,
    least_size,
    pen,
    plate,
    shaded,
    sizes,
    use,
    write,
)
from splitgui.present.art.symbols import sign
from splitgui.splito.rules.cards import COLOURS, VALUE_CARDS, VALUES, Trait
from splitgui.splito.rules.objectives import Different, Each, Exactly, Most, Objective, Size

FILL = dict(zip(COLOURS, ("#cc2832", "#f58c1e", "#f8d832", "#187f43", "#1f68d4", "#2b2e38"), strict=True))
PARCHMENT = "#f7ecd2"
SHAPE = dict(zip(COLOURS, ("heart", "triangle", "bolt", "plus", "circle", "square"), strict=True))


def ink_on(colour: str) -> str:
    return colours.INK if colour in ("orange", "yellow") else colours.PAPER


def token(painter: QPainter, box: QRectF, trait: Trait) -> None:
    """A small square that stands for a value or a colour."""
    radius = box.width() * 0.2
    if isinstance(trait, str):
        plate(painter, box, radius, FILL[trait], pen("#50ffffff", 0.8))
        sign(painter, inset(box, box.width() * 0.2), SHAPE[trait], ink_on(trait))
    else:
        _label(painter, box, str(trait))


def _label(painter: QPainter, box: QRectF, text: str) -> None:
    plate(painter, box, box.height() * 0.2, "#ffffff", pen(colours.INK, max(1, box.height() / 18)))
    size = max(LEAST_TEXT, round(min(box.height() * 0.74, 1.7 * box.width() / len(text))))
    draw_text(painter, box, Typeset((text,), max(size, least_size()), True), colours.INK)


def pictogram(painter: QPainter, box: QRectF, objective: Objective) -> None:
    """Draw an objective's picture on paper, in a box of at least 34 × 20."""
    side = min(box.height(), box.width() / 2)
    left, right = (around(box.center() + QPointF(way * side / 2, 0), side - 1) for way in (-1, 1))
    whole = around(box.center(), min(box.width(), box.height()))
    match objective:
        case Most(of=trait):
            sign(painter, inset(left, side * 0.05), "crown", colours.GOLD, "#8a5a00")
            token(painter, right, trait)
        case Exactly(of=trait, count=0):
            ring = inset(left, side * 0.13)
            disc(painter, ring, None, pen(colours.INK_BAD, side * 0.15))
            bar = inset(ring, side * 0.13)
            painter.drawLine(QLineF(bar.topLeft(), bar.bottomRight()))
            token(painter, right, trait)
        case Exactly(of=trait, count=1):
            token(painter, around(box.center(), side), trait)
        case Exactly(of=trait, count=2):
            for place in (left, right):
                token(painter, place, trait)
        case Exactly(of=trait, count=count):
            write(painter, left, str(count), max(LEAST_TEXT, side * 0.8), colours.INK, bold=True)
            token(painter, right, trait)
        case Each(of=traits):
            _several(painter, around(box.center(), box.width(), side), traits)
        case Different(of=kind, count=count):
            _assortment(painter, whole, kind == "colours", count)
        case Size(count=count):
            sign(painter, inset(left, side * 0.06).translated(-2, 0), "cards", "#20406f")
            write(
                painter,
                right.adjusted(-4, -2, 3, 2),
                str(count),
                max(LEAST_TEXT, side * 0.8),
                colours.INK,
                bold=True,
            )


def _several(painter: QPainter, box: QRectF, traits: tuple[Trait, ...]) -> None:
    pitch = min(box.width() / len(traits), box.height())
    if len(traits) > 4 and all(isinstance(trait, str) for trait in traits):
        for line, way in ((traits[:3], -1), (traits[3:], 1)):
            _several(painter, around(box.center() + QPointF(0, way * box.width() / 6), box.width()), line)
    elif pitch >= 17 or any(isinstance(trait, str) for trait in traits):
        for index, trait in enumerate(traits):
            token(
                painter,
                around(box.center() + QPointF((index - (len(traits) - 1) / 2) * pitch, 0), pitch),
                trait,
            )
    else:
        _label(painter, box, "1–6" if len(traits) == len(VALUES) else "\u200a".join(map(str, traits)))


def _assortment(painter: QPainter, box: QRectF, of_colours: bool, count: int) -> None:
    """A ring of all colours, or of blank cards, round the number of kinds."""
    for index, colour in enumerate(COLOURS):
        use(painter, FILL[colour] if of_colours else ("#8794a1", "#c9d2da")[index % 2], pen("#ffffff", 0.8))
        painter.drawPie(box, (90 - index * 60) * 16, -60 * 16)
    disc(painter, inset(box, box.width() * 0.19), "#ffffff")
    draw_text(
        painter, box, Typeset((str(count),), max(least_size(), round(box.width() * 0.5)), True), colours.INK
    )


def coin(painter: QPainter, box: QRectF, points: int) -> None:
    disc(painter, box, shaded(box, colours.GOLD), pen("#b07c10", box.width() / 18))
    size = max(least_size(), round(box.height() * 0.66))
    draw_text(painter, box, Typeset((str(points),), size, True), colours.INK)


class Pictogram(Art, frozen=True):
    objective: Objective

    def paint(self, painter: QPainter, box: QRectF) -> None:
        pictogram(painter, box, self.objective)


class ValueFace(Art, frozen=True):
    card: str
    fanned: bool = False
    """Partly under another card, so that only its left edge shows."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour, value = VALUE_CARDS[self.card]
        ink, x = ink_on(colour), 31 if self.fanned else 50
        with blank_card(painter, box) as face:
            plate(painter, face, 6, shaded(face, FILL[colour], 113))
            if box.width() > 44:
                plate(painter, inset(face, 5), 4, None, pen(f"#50{ink[1:]}", 1.2))
            write(painter, around(QPointF(x, 46), 60, 72), str(value), 66, ink, bold=True)
            sign(painter, around(QPointF(x, 104), 38), SHAPE[colour], ink)


class ObjectiveFace(Art, frozen=True):
    """An objective's card. Its title is left out where it would be too small to read."""

    objective: Objective
    title: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with blank_card(painter, box) as face:
            plate(painter, face, 6, shaded(face, PARCHMENT, 103), pen("#d9b45a", 1.5))
        width, height = box.width(), box.height()

        def band(top: float, tall: float, margin: float) -> QRectF:
            return QRectF(box.left() + margin, box.top() + height * top, width - 2 * margin, height * tall)

        coin_size = max(19, width * 0.25)
        coin_at = min(0.86, 1 - (coin_size / 2 + 4) / height)
        words = band(
            0.33, min(0.43, coin_at - 0.33 - coin_size / 2 / height), 3 if width < 96 else width * 0.09
        )
        block = fit(self.title, words, sizes(max(LEAST_TEXT, width * 0.15), least_size()), width > 100, True)
        margin = max(3, width * 0.12)
        pictogram(painter, band(0.07, 0.26, margin) if block else band(0.12, 0.44, 3), self.objective)
        if block:
            draw_text(painter, words, block, colours.INK)
        points = around(band(coin_at if block else 0.76, 0, 0).center(), coin_size)
        coin(painter, points, self.objective.points)
        if self.objective.symbol and width > 60:
            mark = around(QPointF(box.left() + width * 0.19, points.center().y()), width * 0.15)
            sign(painter, mark, self.objective.symbol, colours.VIOLET)


class Chip(Art, frozen=True):
    """A card at its very smallest, lying on its side."""

    card: str | Objective

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if not isinstance(self.card, str):
            plate(painter, box, 4, colours.PAPER, pen(colours.RIM, 0.8))
            pictogram(painter, box, self.card)
            return
        colour, value = VALUE_CARDS[self.card]
        plate(painter, box, 4, FILL[colour], pen("#b0ffffff", 0.8))
        write(painter, box.adjusted(2, 0, -box.width() / 2, 0), str(value), 16, ink_on(colour), bold=True)
        sign(painter, around(box.center() + QPointF(7, 0), 11), SHAPE[colour], ink_on(colour))
