"""Crowns, stars and medals."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from splitgui.bots.characters import CHARACTERS
from splitgui.present.art import colours
from splitgui.present.art.cards import ASPECT
from splitgui.present.art.paint import LEFT, Art, around, disc, fitted, inset, pen, saved, shaded, write
from splitgui.present.art.pieces import Avatar
from splitgui.present.art.symbols import Sign, sign

_SILVER = "#b9cde0"


def metal(is_gold: bool) -> str:
    """Gold for what was won without help, and silver for the rest."""
    return colours.GOLD if is_gold else _SILVER


def star(is_gold: bool | None) -> Art:
    """A challenge's star, which is only an outline until it has been won."""
    return (
        Sign("star", "#00000000", "#70908a7a") if is_gold is None else Sign("star", metal(is_gold), "#6b4a00")
    )


def character_avatar(character: str, name: str = "") -> Avatar:
    """A character away from a table, where no seat gives it a colour."""
    return Avatar((CHARACTERS[character].rung - 1) % len(colours.SEATS), name, face=character)


class Rival(Art, frozen=True):
    """A character, with the crown for beating it."""

    character: str
    crown: bool | None
    """True for one that was won without help."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with fitted(painter, box, 100, 100) as square:
            character_avatar(self.character).paint(painter, square)
            if self.crown is not None:
                colour, middle = metal(self.crown), QPointF(84, 18)
                disc(painter, around(middle, 50), colours.INK, pen(colour, 3))
                sign(painter, around(middle, 32), "crown", colour)


class Part(NamedTuple):
    """Something on a medal, which is 100 across."""

    art: Art
    x: float = 50
    y: float = 50
    width: float = 52
    angle: float = 0
    aspect: float = 1


def card_part(art: Art, x: float = 50, y: float = 50, width: float = 36, angle: float = 0) -> Part:
    return Part(art, x, y, width, angle, ASPECT)


class Medal(Art, frozen=True):
    colour: str
    parts: tuple[Part, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with fitted(painter, box, 100, 100) as square:
            disc(painter, square, shaded(square, colours.GOLD, 125), pen("#8a5a00", 2))
            disc(painter, inset(square, 7), shaded(square, self.colour, 120), pen("#8a5a00", 1.5))
            for art, x, y, width, angle, aspect in self.parts:
                with saved(painter):
                    painter.translate(x, y)
                    painter.rotate(angle)
                    art.paint(painter, around(QPointF(), width, width * aspect))


class Unearned(Art, frozen=True):
    """A faint picture of something that is still to be earned, with a padlock."""

    picture: Art

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with saved(painter):
            painter.setOpacity(0.4)
            self.picture.paint(painter, box)
        side = box.height() * 0.32
        sign(
            painter,
            QRectF(box.right() - side, box.bottom() - side, side, side),
            "lock",
            colours.MUTED,
            colours.PANEL_SOLID,
        )


class Framed(Art, frozen=True):
    """A picture at its own proportions, in the middle of any box."""

    picture: Art
    width: float
    height: float

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with fitted(painter, box, self.width, self.height) as frame:
            self.picture.paint(painter, frame)


class Award(Art, frozen=True):
    """Something that has been earned, with its name beside it."""

    picture: Art
    name: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.height()
        self.picture.paint(painter, QRectF(box.left(), box.top(), side, side))
        words = box.adjusted(side + 6, 0, -8, 0)
        write(painter, words, self.name, 15, colours.ACCENT, bold=True, align=LEFT, wrap=True)
