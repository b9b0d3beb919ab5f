"""The pictures inside a Splito zone, and where they lie at whatever size the zone is given."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from splitgui.present.art import colours
from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.paint import (
    LEAST_TEXT,
    LEFT,
    Art,
    around,
    disc,
    draw_text,
    fit,
    inset,
    least_size,
    pen,
    plate,
    sizes,
    write,
)
from splitgui.present.art.pieces import Avatar, MarkedAvatar
from splitgui.present.art.symbols import sign
from splitgui.splito.rules.objectives import Objective
from splitgui.splito.show.art import coin, pictogram

HEADER = 36
_WORDY, _LINE, _TALL_LINE = 158, 31, 42
"""The least width of a tile with words, and the least and the greatest height."""
_ICONS = ((66, 36), (48, 32), (37, 28))


class ZoneLayout:
    """Lays a zone out, objectives above value cards. When crowded, it drops words and then objectives."""

    def __init__(self, box: QRectF, objectives: int, cards: int) -> None:
        self.header = QRectF(box.left() + 6, box.top() + 1, box.width() - 12, HEADER)
        body = box.adjusted(6, HEADER + 2, -5, -5)
        self.points = self.header.adjusted(self.header.width() - 40, 0, 0, 0)
        self.cards = _fan(body, cards, min(36, max(24, body.height() / 6.8)))
        top = min((each.top() for each in self.cards), default=body.bottom() - 34)
        self.tiles = _tiles(body.adjusted(0, 0, 0, top - 3 - body.bottom()), objectives)

    def title(self, own: bool, compact: bool) -> QRectF:
        """The part of the header that the points and the face-down cards leave for the title."""
        return self.header.adjusted(0, 0, -((68 if compact else 118) if own else 92), 0)

    def slot(self, index: int) -> QRectF:
        """The place for a face-down card."""
        return card_box(QPointF(self.points.left() - 40 + index * 25, self.header.center().y()), 22)


def _fan(area: QRectF, count: int, width: float) -> list[QRectF]:
    most = int((area.width() - width) / (width * 0.58)) + 1
    lines = max(1, -(-count // most))
    across = max(1, -(-count // lines))
    pitch = min(width + 2, (area.width() - width) / max(1, across - 1))
    height = width * ASPECT
    down = min(height + 2, max(height * 0.56, (area.height() * 0.4 - height) / max(1, lines - 1)))
    top = area.bottom() - height - (lines - 1) * down
    return [
        QRectF(area.left() + i % across * pitch, top + i // across * down, width, height)
        for i in range(count)
    ]


def _tiles(area: QRectF, count: int) -> list[QRectF]:
    """The boxes for up to `count` objectives."""
    growth, shapes = least_size() / LEAST_TEXT, []
    for across in (1, 2, 3):
        width, share = area.width() / across, area.height() / max(1, -(-count // across))
        if width >= _WORDY * growth:  # A wide tile gets by with one line of words.
            shapes.append(
                (width, max((_LINE - 5 if width > 190 else _LINE) * growth, min(_TALL_LINE, share)))
            )
    shapes.sort(key=lambda shape: shape[1] < (_LINE + 2) * growth)
    for width, height in (*shapes, *_ICONS):
        across, down = int(area.width() / width + 0.01), int(area.height() / height + 0.01)
        if across * down >= count:
            break
    pitch = min(300, area.width() / across)
    corners = (
        area.topLeft() + QPointF(i % across * pitch, i // across * height) for i in range(across * down)
    )
    return [QRectF(corner.x(), corner.y(), pitch - 2, height - 2) for corner in corners][:count]


class ZoneTitle(Art, frozen=True):
    """A zone's heading: its two players, and words if there is room."""

    owners: tuple[Avatar, ...]
    title: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for index, owner in enumerate(self.owners):
            owner.paint(painter, around(QPointF(box.left() + 14 + 22 * index, box.center().y()), 26))
        words = box.adjusted(10 + 22 * len(self.owners), 0, 0, 0)
        if block := fit(self.title, words, sizes(15, least_size()), True, True):
            draw_text(painter, words, block, colours.TEXT, LEFT)


class Tile(Art, frozen=True):
    """An objective as it stands in a zone: a pictogram, and as many words as fit."""

    objective: Objective
    title: str
    status: str
    met: bool
    shaky: bool = False
    """Its lead is one card from lost."""
    mark: Literal["", "made", "lost", "new"] = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill = {"made": "#d3f7d9", "lost": "#ffd9d2"}.get(
            self.mark, colours.PAPER if self.met else colours.PAPER_DIM
        )
        edge = {"made": "#2fbf5b", "lost": colours.WRONG, "new": colours.GOLD}.get(self.mark)
        plate(painter, box, 7, fill, pen(edge, 2.5) if edge else pen(colours.RIM, 0.8))
        picture = around(box.center(), min(box.width(), 44), box.height() - 5)
        if box.width() > 60:
            picture = QRectF(box.left() + 4, picture.top(), 44 if box.width() > 230 else 35, picture.height())
            self._paint_points(painter, around(QPointF(box.right() - 13, box.center().y()), 20))
        pictogram(painter, picture, self.objective)
        if box.width() >= _WORDY - 2:
            self._paint_words(painter, box.adjusted(picture.width() + 7, 0, -27, 0))
        if self.met or self.mark == "lost":
            badge = around(box.topLeft() + QPointF(2, 3), 14)
            name, colour = ("tick", colours.INK_GOOD) if self.met else ("cross", colours.INK_BAD)
            disc(painter, badge, colour, pen(colours.PAPER, 0.8))
            sign(painter, inset(badge, 3), name, colours.PAPER)
        if self.shaky:
            badge = around(box.topRight() + QPointF(-2, 3), 14)
            disc(painter, badge, "#f58c1e", pen(colours.INK, 0.8))
            sign(painter, inset(badge, 2.5), "alert", colours.INK)

    def _paint_points(self, painter: QPainter, box: QRectF) -> None:
        if self.mark in ("made", "lost"):
            text, colour = (
                (f"+{self.objective.points}", colours.INK_GOOD)
                if self.met
                else (f"−{self.objective.points}", colours.INK_BAD)
            )
            write(painter, inset(box, -3), text, 15, colour, bold=True)
        else:
            coin(painter, box, self.objective.points)

    def _paint_words(self, painter: QPainter, box: QRectF) -> None:
        upper, lower = box.adjusted(0, 1, 0, -box.height() / 2), box.adjusted(0, box.height() / 2, 0, -1)
        tried = range(min(round(least_size() * 1.15), int(upper.height() * 0.9)), least_size() - 1, -1)
        title, status = fit(self.title, upper, tried, True), fit(self.status, lower, tried[-1:])
        if title and status:
            draw_text(painter, upper, title, colours.INK, LEFT)
            draw_text(painter, lower, status, colours.INK_GOOD if self.met else colours.INK_SOFT, LEFT)
        elif block := fit(self.title, box, sizes(13), True, True) or fit(
            self.title, box, sizes(12), wrap=True
        ):
            draw_text(painter, box, block, colours.INK, LEFT)


class Player(Art, frozen=True):
    """A token with its name beside it, where the box is wide. Its score is a sprite of its own."""

    token: MarkedAvatar
    leading: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        face = face_box(box)
        self.token.paint(painter, face)
        if self.leading:
            crown = around(face.topLeft() + QPointF(4, 2), 18)
            sign(painter, crown, "crown", colours.GOLD, colours.INK)
        if _is_wide(box):
            name = QRectF(face.right() + 6, box.top(), box.right() - face.right() - 6, box.height() * 0.44)
            write(painter, name, self.token.avatar.name, 13, colours.TEXT, bold=True, align=LEFT)


def face_box(plate: QRectF) -> QRectF:
    if _is_wide(plate):
        return QRectF(plate.left(), plate.center().y() - 16, 32, 32)
    return around(QPointF(plate.center().x(), plate.top() + 14), 27)


def score_box(plate: QRectF) -> QRectF:
    if _is_wide(plate):
        return QRectF(plate.left() + 38, plate.top() + plate.height() * 0.42, 40, plate.height() * 0.58)
    return plate.adjusted(0, 27, 0, 0)


def _is_wide(plate: QRectF) -> bool:
    return plate.width() >= 96
