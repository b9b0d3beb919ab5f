"""The pictures inside a Splito zone, and where they lie at whatever size the zone is given."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from splitgui.present.art import colours
from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.fonts import font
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
from splitgui.splito.show.art import PARCHMENT, coin, pictogram

HEADER, TALL_HEADER = 32, 47
_WORDY, _LINE, _TALL_LINE = 150, 31, 42
"""The least width of a tile with words, and the least and the greatest height."""
_ICONS = ((112, 31), (66, 36), (48, 32), (37, 28))
_LARGEST_CARD, _OWN_CARD, _LEAST_CARD = 60, 44, 24
_SHOWING = 0.56
"""How much must show of a card that lies under the next."""


class ZoneLayout:
    """Lays a zone out with its cards as large as leaves room for its objectives' words.

    When crowded, it drops words and then objectives. The viewer's `own` zone keeps large cards longer.
    """

    def __init__(self, box: QRectF, objectives: int, cards: int, own: bool = False) -> None:
        self.header = QRectF(box.left() + 6, box.top() + 1, box.width() - 12, TALL_HEADER if own else HEADER)
        self.points = self.header.adjusted(self.header.width() - 40, 0, 0, 0)
        body = box.adjusted(6, self.header.height() + 2, -5, -5)
        least = _OWN_CARD if own and cards <= _most_across(body.width(), _OWN_CARD) else _LEAST_CARD
        self.tiles, self.card_area, self.cards = _arranged(
            body.getRect(), objectives, cards, least, least_size()
        )

    def title(self, own: bool, compact: bool) -> QRectF:
        """The part of the header that the points and the face-down cards leave for the title."""
        return self.header.adjusted(0, 0, -((74 if compact else 118) if own else 92), 0)

    def slot(self, index: int) -> QRectF:
        """The place for a face-down card. In a narrow zone the two overlap, to stay off the faces."""
        x = max(self.points.left() - 40 + index * 25, self.header.left() + 63 + index * 14)
        return card_box(QPointF(x, self.header.center().y()), 22)


@lru_cache(maxsize=128)
def _arranged(
    rect: tuple[float, float, float, float], objectives: int, cards: int, least: int, text_size: int
) -> tuple[list[QRectF], QRectF, list[QRectF]]:
    """The objectives' boxes, the room for cards, and the cards' boxes."""
    body, growth = QRectF(*rect), text_size / LEAST_TEXT
    for width in range(_LARGEST_CARD, least - 1, -4):
        for for_tiles, for_cards in _divisions(body, cards, width):
            tiles = _tiles(for_tiles, objectives)
            wordy = all(
                each.width() >= _WORDY * growth - 2 and each.height() >= _LINE * growth for each in tiles
            )
            if wordy and len(tiles) == objectives:
                if for_cards.left() == body.left() or not tiles:
                    for_cards = QRectF(body)
                    for_cards.setTop(max((each.bottom() + 3 for each in tiles), default=body.top()))
                return tiles, for_cards, _fan(for_cards, cards, width)
    strip = _strip(body, cards, least, _SHOWING)
    strip.setTop(max(strip.top(), body.top() + _ICONS[-1][1] + 3))
    return _tiles(body.adjusted(0, 0, 0, -strip.height() - 3), objectives), strip, _fan(strip, cards, least)


def _divisions(body: QRectF, cards: int, width: float) -> Iterator[tuple[QRectF, QRectF]]:
    """The room for objectives and for cards of that width: one above the other, and side by side."""
    strip = _strip(body, cards, width, 1.04)
    if strip.height() <= body.height():
        yield body.adjusted(0, 0, 0, -strip.height() - 3), strip
    if lines := int((body.height() + 3) / (width * ASPECT + 3)):
        across = -(-cards // lines)
        for pitch in (width + 3, width * _SHOWING):
            wide = max(76, width + (across - 1) * pitch + 1)
            if body.width() - wide - 4 >= _WORDY:
                yield body.adjusted(0, 0, -wide - 4, 0), body.adjusted(body.width() - wide, 0, 0, 0)


def _most_across(room: float, width: float) -> int:
    return int((room - width) / (width * _SHOWING)) + 1


def _strip(body: QRectF, cards: int, width: float, showing: float) -> QRectF:
    """The bottom of the zone, as much as these cards need if that much shows of each line."""
    lines = max(1, -(-cards // _most_across(body.width(), width)))
    return body.adjusted(0, body.height() - width * ASPECT * (1 + (lines - 1) * showing), 0, 0)


def _fan(area: QRectF, count: int, width: float) -> list[QRectF]:
    """Cards in the middle of the area, overlapping no more than they must."""
    height, side_by_side = width * ASPECT, max(1, int((area.width() + 3) / (width + 3)))
    lines = min(-(-count // side_by_side), int((area.height() + 3) / (height + 3)))
    lines = max(1, lines, -(-count // _most_across(area.width(), width)))
    across = max(1, -(-count // lines))
    pitch = min(width + 3, (area.width() - width) / max(1, across - 1))
    down = min(height + 3, (area.height() - height) / max(1, lines - 1))
    first = area.center() - QPointF((across - 1) * pitch, (lines - 1) * down) * 0.5
    return [card_box(first + QPointF(i % across * pitch, i // across * down), width) for i in range(count)]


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
    first = QPointF(area.center().x() - pitch * min(across, count) / 2, area.top())
    corners = (first + QPointF(i % across * pitch, i // across * height) for i in range(across * down))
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
    common: bool = False
    race: str = ""
    """In a race for the most: the two counts, for where the status is too long."""
    rivals: tuple[Avatar, ...] = ()
    """The players of the best other zone."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill = {"made": "#d3f7d9", "lost": "#ffd9d2"}.get(
            self.mark, colours.PAPER if self.met else colours.PAPER_DIM
        )
        edge = {"made": "#2fbf5b", "lost": colours.WRONG, "new": colours.GOLD}.get(self.mark)
        if self.common and not self.mark:
            fill, edge = PARCHMENT, "#d9b45a"
        plate(painter, box, 7, fill, pen(edge, 2.5) if edge else pen(colours.RIM, 0.8))
        picture = around(box.center(), min(box.width(), 44), box.height() - 5)
        if box.width() > 60:
            picture = QRectF(box.left() + 4, picture.top(), 44 if box.width() > 230 else 35, picture.height())
            self._paint_points(painter, around(QPointF(box.right() - 13, box.center().y()), 20))
        pictogram(painter, picture, self.objective)
        if box.width() >= _WORDY - 2:
            self._paint_words(painter, box.adjusted(picture.width() + 7, 0, -27, 0))
        elif self.race and box.width() >= _ICONS[0][0] - 2:
            write(
                painter, box.adjusted(picture.width() + 5, 0, -24, 0), self.race, 14, colours.INK, bold=True
            )
        if self.met or self.mark == "lost":
            badge = around(box.topLeft() + QPointF(2, 3), 14)
            name, colour = ("tick", colours.INK_GOOD) if self.met else ("cross", colours.INK_BAD)
            disc(painter, badge, colour, pen(colours.PAPER, 0.8))
            sign(painter, inset(badge, 3), name, colours.PAPER)
        if self.shaky:
            badge = around(box.topRight() + QPointF(-min(28, box.width() / 3), 2), 14)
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
        face = min(19, lower.height() + 2)
        lower.setRight(lower.right() - (face - 3) * len(self.rivals) - 2)
        title, counts = fit(self.title, upper, tried, True), bool(self.race)
        status = fit(self.status, lower, tried[-1:], counts) or (
            fit(self.race, lower, tried[-1:], counts) if self.race else None
        )
        if status and (title or self.race):
            if title:
                draw_text(painter, upper, title, colours.INK, LEFT)
            else:  # The pictogram says what the race is about.
                lower.moveCenter(QPointF(lower.center().x(), box.center().y()))
            draw_text(painter, lower, status, colours.INK_GOOD if self.met else colours.INK_SOFT, LEFT)
            start = (
                lower.left() + QFontMetricsF(font(status.size, counts)).horizontalAdvance(status.lines[0]) + 4
            )
            for index, rival in enumerate(self.rivals):
                rival.paint(
                    painter, around(QPointF(start + face / 2 + index * (face - 3), lower.center().y()), face)
                )
        elif block := fit(self.title, box, sizes(13), True, True) or fit(
            self.title, box, sizes(12), wrap=True
        ):
            draw_text(painter, box, block, colours.INK, LEFT)


class Player(Art, frozen=True):
    """A face with its name, where there is room. Its score is a sprite of its own."""

    token: MarkedAvatar
    leading: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        face, name = face_box(box), self.token.avatar.name
        self.token.paint(painter, face)
        if self.leading:
            crown = around(face.topLeft() + QPointF(5, 3), max(18, face.width() * 0.42))
            sign(painter, crown, "crown", colours.GOLD, colours.INK)
        if is_wide(box):
            place = QRectF(face.right() + 8, box.top(), box.right() - face.right() - 8, 17)
            write(painter, place, name, 14, colours.TEXT, bold=True, align=LEFT)
        elif _is_tall(box):
            write(
                painter, QRectF(box.left(), face.bottom(), box.width(), 18), name, 14, colours.TEXT, bold=True
            )


def face_box(plate: QRectF) -> QRectF:
    if is_wide(plate):
        return QRectF(plate.left(), plate.top(), plate.height(), plate.height())
    size = 54 if _is_tall(plate) else 27
    return QRectF(plate.center().x() - size / 2, plate.top(), size, size)


def score_box(plate: QRectF) -> QRectF:
    face = face_box(plate)
    if is_wide(plate):
        return QRectF(face.right() + 8, plate.top() + 14, 46, 24)
    return plate.adjusted(0, face.height() + (16 if _is_tall(plate) else 0), 0, 0)


def is_wide(plate: QRectF) -> bool:
    return plate.width() >= 96


def _is_tall(plate: QRectF) -> bool:
    return plate.height() >= 90
