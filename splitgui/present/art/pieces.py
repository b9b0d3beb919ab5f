"""Panels, words, buttons and players' tokens."""

from collections.abc import Container
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from splitgui.present.art import colours
from splitgui.present.art.faces import ANIMALS, Brush, Mood, paint_person
from splitgui.present.art.hats import HATS
from splitgui.present.art.paint import (
    CENTRE,
    LEAST_TEXT,
    LEFT,
    Art,
    around,
    disc,
    draw_text,
    fitted,
    inset,
    pen,
    plate,
    saved,
    shaded,
    shadow,
    sizes,
    typeset,
    write,
)
from splitgui.present.art.symbols import sign
from splitgui.storage.profiles import PERSON_FACE
from splitgui.table.seat import Player

_ANIMALS_COLOURS = dict(zip(ANIMALS, (1, 3, 4, 5, 0, 2, 6, 10, 8, 9), strict=True))
"""Each keeps its colour wherever it sits."""


class Panel(Art, frozen=True):
    stretches = True

    fill: str | None = colours.PANEL
    rim: str | None = None
    radius: float = 14
    rim_width: float = 2

    @property
    def end(self) -> float:
        return self.radius + self.rim_width

    def paint(self, painter: QPainter, box: QRectF) -> None:
        plate(painter, box, self.radius, self.fill, pen(self.rim, self.rim_width) if self.rim else None)


class Words(Art, frozen=True):
    text: str
    size: float = 14
    colour: str = colours.TEXT
    bold: bool = False
    align: Qt.AlignmentFlag = CENTRE
    wrap: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        write(
            painter, box, self.text, self.size, self.colour, bold=self.bold, align=self.align, wrap=self.wrap
        )


class Pill(Art, frozen=True):
    """A button or a badge."""

    text: str
    primary: bool = True
    lit: bool = False
    symbol: str = ""
    size: float = 16
    fill: str = colours.GOLD
    """Of a primary one."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = min(24, box.height() / 2)
        ink = colours.INK if self.primary else colours.TEXT
        shadow(painter, box, radius, 2)
        if self.primary:
            plate(painter, box, radius, shaded(box, colours.GOLD_LIGHT if self.lit else self.fill, 106))
        else:
            plate(
                painter,
                box,
                radius,
                colours.PANEL_SOLID,
                pen(colours.MUTED if self.lit else colours.RIM, 1.5),
            )
        room = box.adjusted(radius / 3, 0, -radius / 3, 0)
        if self.symbol:
            before = self.symbol == "left"
            x = room.left() + self.size * 0.6 if before else room.right() - self.size * 0.6
            x = x if self.text else box.center().x()
            sign(painter, around(QPointF(x, box.center().y()), self.size * 0.9), self.symbol, ink)
            taken = self.size * 1.2
            room = room.adjusted(taken, 0, 0, 0) if before else room.adjusted(0, 0, -taken, 0)
        write(painter, room, self.text, self.size, ink, bold=True, wrap=box.height() >= 40)


class Avatar(Art, frozen=True):
    seat: int
    name: str
    bot: bool = False
    face: str = ""
    """A character's id, or a person's picture and colour. Any other gives an initial."""
    mood: Mood = "calm"
    hat: str = ""
    gaze: int | None = None
    """Where a character looks, in degrees against the clock from the right."""
    in_team: bool = False
    """A heart shows who plays together against the animals."""

    @classmethod
    def of(
        cls, player: Player, seat: int = 0, name: str = "", mood: Mood = "calm", team: Container[int] = ()
    ) -> Self:
        """A player's avatar, under that `name` if the player's own is not the one to show."""
        face = player.character or player.face
        return cls(
            seat,
            name or player.name,
            player.bot is not None,
            face,
            mood,
            player.outfit.hat,
            in_team=seat in team,
        )

    def paint(self, painter: QPainter, box: QRectF) -> None:
        person = PERSON_FACE.fullmatch(self.face)
        colour = colours.of_seat(int(person[2]) if person else _ANIMALS_COLOURS.get(self.face, self.seat))
        with fitted(painter, box, 100, 100) as square:
            disc(painter, square, shaded(square, colour, 108), pen("#50000000", 2.5))
            if self.face in ANIMALS:
                ANIMALS[self.face](Brush(painter, self.mood, self.gaze))
                return
            if person:
                paint_person(Brush(painter, self.mood), int(person[1]))
                if self.hat in HATS:
                    HATS[self.hat](Brush(painter))
        with fitted(painter, box, 40, 40) as square:
            if not person:
                numbered = self.name[-2:-1] == " " and self.name[-1].isdigit()  # Such as "Player 2".
                write(
                    painter,
                    square,
                    self.name[-1] if numbered else self.name[:1].upper(),
                    23,
                    colours.INK,
                    bold=True,
                )
            if self.bot:
                badge = QRectF(-4, 25, 18, 18)
                disc(painter, badge, colours.FIELD)
                sign(painter, inset(badge, 3), "robot", colours.MUTED)
            if self.in_team:
                badge = QRectF(26, 26, 15, 15)
                disc(painter, badge, colours.PAPER, pen(colours.INK, 0.6))
                sign(painter, inset(badge, 2.6), "heart", colours.PINK)


class Newcomer(Art, frozen=True):
    """A face that is still to be chosen."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with fitted(painter, box, 100, 100) as square:
            disc(painter, square, colours.RAISED, pen(colours.MUTED, 3, Qt.PenStyle.DashLine))
            sign(painter, inset(square, 30), "plus", colours.TEXT)


class Badge(Art, frozen=True):
    """A sign on a disc of the colour that goes with it."""

    mark: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill = {"tick": colours.MINT, "dots": colours.PAPER, "alert": colours.GOLD, "cross": colours.CORAL}
        disc(painter, box, fill[self.mark], pen(colours.INK, 1.2))
        sign(painter, inset(box, box.width() * 0.21), self.mark, colours.INK)


class MarkedAvatar(Art, frozen=True):
    """An avatar with a mark: "dots" (choosing), "tick" (done), "alert" (no connection) or "cross" (left)."""

    avatar: Avatar
    mark: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        size = box.height()
        self.avatar.paint(painter, inset(box, 1))
        if self.mark:
            Badge(self.mark).paint(
                painter, around(box.topRight() + QPointF(-size * 0.12, size * 0.16), size * 0.48)
            )


class NamePlate(Art, frozen=True):
    """A player's token, name and a second line."""

    avatar: Avatar
    detail: str
    mark: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        size = box.height()
        MarkedAvatar(self.avatar, self.mark).paint(painter, QRectF(box.left(), box.top(), size, size))
        words = box.adjusted(size * 1.14, 0, 0, 0)
        name = words.adjusted(0, 0, 0, -size * 0.46 if self.detail else 0)
        write(painter, name, self.avatar.name, min(17, size * 0.41), colours.TEXT, bold=True, align=LEFT)
        write(
            painter,
            words.adjusted(0, size * 0.52, 0, 0),
            self.detail,
            min(13, size * 0.36),
            colours.MUTED,
            align=LEFT,
        )


class Caption(Art, frozen=True):
    """A headline with smaller words under it, both as large as the box allows."""

    line: str
    detail: str
    colour: str = colours.TEXT
    size: float = 19

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for size in sizes(self.size, LEAST_TEXT):
            head = typeset(self.line, size, True, box.width())
            rest = typeset(self.detail, max(LEAST_TEXT, round(size * 0.76)), False, box.width())
            if (
                head
                and rest
                and (needed := head.height + (rest.height + 2 if self.detail else 0)) <= box.height()
            ):
                top = box.center().y() - needed / 2
                draw_text(painter, QRectF(box.left(), top, box.width(), head.height), head, self.colour)
                under = QRectF(box.left(), top + head.height + 2, box.width(), rest.height)
                draw_text(painter, under, rest, colours.MUTED)
                return
        write(painter, box, f"{self.line} {self.detail}", LEAST_TEXT, self.colour, wrap=True)


class Burst(Art, frozen=True):
    """A spiky flash, for a clash or a cheer. It fills its box, square or not."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with saved(painter):
            painter.translate(box.center())
            painter.scale(box.width() / box.height(), 1)
            self._paint_square(painter, around(QPointF(), box.height()))

    def _paint_square(self, painter: QPainter, box: QRectF) -> None:
        sign(painter, box, "burst", colours.WRONG, colours.PAPER)
        sign(painter, inset(box, box.width() * 0.22), "burst", colours.GOLD)


class Piece(NamedTuple):
    art: Art
    box: QRectF
    angle: float = 0


class Collage(Art, frozen=True, eq=False):
    """Pieces laid out in a space of their own."""

    width: float
    height: float
    pieces: list[Piece]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with fitted(painter, box, self.width, self.height):
            for art, place, angle in self.pieces:
                with saved(painter):
                    painter.translate(place.center())
                    painter.rotate(angle)
                    art.paint(painter, around(QPointF(), place.width(), place.height()))
