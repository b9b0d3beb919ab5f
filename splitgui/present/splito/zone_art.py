"""A Splito zone: its value cards in a grid and its objectives as tiles, at whatever size it is given."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from splitgui.engine.splito.cards import COLOURS, VALUE_CARDS, VALUES
from splitgui.engine.splito.scoring import Goal
from splitgui.present.art import colours
from splitgui.present.art.paint import (
    LEFT,
    RIGHT,
    Art,
    around,
    disc,
    inset,
    pen,
    plate,
    saved,
    shadow,
    text_width,
    write,
)
from splitgui.present.art.pictures import stamp
from splitgui.present.art.pieces import Avatar
from splitgui.present.art.symbols import sign
from splitgui.present.splito.art import FILL, SHAPE, coin, ink_on, pictogram, token

_WORDY = 190
"""The least width of a tile that has room for words."""
_TWO_LINES = 26


class Tile(NamedTuple):
    goal: Goal
    title: str
    progress: str
    short_progress: str
    change: Literal["", "made", "broken", "new"] = ""


def _cell(grid: QRectF, row: int, column: int) -> QRectF:
    """Row and column 0 hold the marks."""
    width, height = grid.width() / 7, grid.height() / 7
    box = QRectF(grid.left() + column * width, grid.top() + row * height, width, height)
    return inset(box, min(1.2, height / 20))


class ZoneLayout:
    def __init__(self, box: QRectF, footer: float = 0) -> None:
        self.wide = box.width() >= 300
        pad = 9 if self.wide else 6
        self.header = QRectF(box.left() + pad, box.top() + 3, box.width() - 2 * pad, 28 if self.wide else 20)
        body = QRectF(self.header.bottomLeft(), box.bottomRight() - QPointF(pad, pad + footer))
        if self.wide:
            side = min(body.height() * 1.08, body.width() * 0.46)
            self.grid = QRectF(body.left(), body.top(), side, min(body.height(), side * 1.3))
            self.tiles = body.adjusted(self.grid.width() + 8, 2, 0, 0)
        else:
            self.grid = body.adjusted(0, 0, 0, -body.height() * 0.41)
            self.tiles = body.adjusted(0, self.grid.height() + 3, 0, 0)

    def place_of(self, card: str) -> QRectF:
        if card not in VALUE_CARDS:
            return around(self.tiles.center(), 24)
        colour, value = VALUE_CARDS[card]
        return _cell(self.grid, COLOURS.index(colour) + 1, value)

    def tile_boxes(self, count: int) -> list[QRectF]:
        """Tiles with words if they all fit; otherwise the largest pictograms that do."""
        area = self.tiles

        def size(across: int) -> tuple[float, float]:
            return area.width() / across, min(38, area.height() / max(1, -(-count // across)))

        with_words = [
            n
            for lowest in (_TWO_LINES, 18)
            for n in (1, 2, 3)
            if self.wide and size(n)[0] >= _WORDY and size(n)[1] >= lowest
        ]
        across = (
            with_words[0] if with_words else max(range(2, 8), key=lambda n: min(size(n)[0] / 2.6, size(n)[1]))
        )
        width, height = size(across)
        width, height = (min(width, 300), height) if with_words else (width, min(height, width / 1.9))
        corners = (area.topLeft() + QPointF(i % across * width, i // across * height) for i in range(count))
        return [QRectF(corner.x(), corner.y(), width - 2, height - 2) for corner in corners]

    def wordless(self, count: int) -> bool:
        return any(box.width() < _WORDY - 2 for box in self.tile_boxes(count))


class ZoneArt(Art, frozen=True):
    title: str
    owners: tuple[Avatar, ...]
    cards: tuple[str, ...]
    """Its value cards."""
    tiles: tuple[Tile, ...]
    points: int | None
    """None while it is still to be counted."""
    imagined_points: int | None = None
    imagined_card: str | None = None
    rim: str | None = None
    footer: float = 0
    solid: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.solid:
            shadow(painter, box, 14, 5)
        fill = colours.PANEL_SOLID if self.solid else colours.PANEL
        plate(painter, box, 14, fill, pen(self.rim, 2.5) if self.rim else pen(colours.RIM, 1))
        layout = ZoneLayout(box, self.footer)
        self._paint_header(painter, layout.header)
        self._paint_grid(painter, layout)
        for tile, place in zip(self.tiles, layout.tile_boxes(len(self.tiles)), strict=True):
            stamp(painter, _TileArt(tile), place)

    def _paint_header(self, painter: QPainter, box: QRectF) -> None:
        size = box.height()
        for index, owner in enumerate(self.owners):
            stamp(
                painter,
                owner,
                around(QPointF(box.left() + size * (0.4 + 0.62 * index), box.center().y()), size * 0.74),
            )
        text, colour, room = "?" if self.points is None else str(self.points), colours.ACCENT, size * 1.2
        if self.points is not None and self.imagined_points not in (None, self.points):
            colour = colours.GOOD if self.points < (self.imagined_points or 0) else colours.BAD
            text, room = f"{self.points} › {self.imagined_points}", size * 3
        write(
            painter,
            box.adjusted(size * 1.56, 0, -room, 0),
            self.title,
            size * 0.52,
            colours.TEXT,
            bold=True,
            align=LEFT,
        )
        write(
            painter,
            box.adjusted(box.width() - room, 0, -2, 0),
            text,
            size * 0.82,
            colour,
            bold=True,
            align=RIGHT,
        )

    def _paint_grid(self, painter: QPainter, layout: ZoneLayout) -> None:
        stamp(painter, _EmptyGrid(), layout.grid)
        for card in dict.fromkeys([*self.cards, self.imagined_card]):
            if card in VALUE_CARDS:
                imagined = card == self.imagined_card
                stamp(
                    painter, _Cell(card, self.cards.count(card) + imagined, imagined), layout.place_of(card)
                )


class _EmptyGrid(Art, frozen=True):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        height = _cell(box, 0, 0).height()
        for index, (colour, value) in enumerate(zip(COLOURS, VALUES, strict=True), 1):
            write(painter, _cell(box, 0, index), str(value), min(13, height * 0.85), colours.MUTED, bold=True)
            token(painter, inset(_cell(box, index, 0), max(0, height - 14) * 0.3), colour)
            for column in VALUES:
                plate(painter, _cell(box, index, column), height * 0.2, colours.RAISED)


class _Cell(Art, frozen=True):
    card: str
    count: int
    imagined: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        (colour, value), radius = VALUE_CARDS[self.card], box.height() * 0.2
        ink, size = ink_on(colour), min(box.height() * 0.9, box.width() * 0.62)
        left, right = box.adjusted(1, 0, -box.width() / 2, 0), box.adjusted(box.width() / 2, 0, -1, 0)
        with saved(painter):
            if self.imagined:
                plate(painter, inset(box, -1), radius, None, pen(colours.ACCENT, 1.5, Qt.PenStyle.DotLine))
                painter.setOpacity(0.5 if self.count == 1 else 0.8)
            plate(painter, box, radius, FILL[colour], pen("#b0ffffff", 0.8))
            write(painter, left, str(value), size, ink, bold=True)
            if self.count > 1:
                write(painter, right.adjusted(-2, 0, 1, 0), f"×{self.count}", size * 0.72, ink, bold=True)
            else:
                sign(painter, around(right.center() - QPointF(0.6, 0), size * 0.62), SHAPE[colour], ink)


class _TileArt(Art, frozen=True):
    tile: Tile

    def paint(self, painter: QPainter, box: QRectF) -> None:
        _paint_tile(painter, box, self.tile)


def _paint_tile(painter: QPainter, box: QRectF, tile: Tile) -> None:
    met, height = tile.goal.progress.met, box.height()
    fill = {"made": "#d3f7d9", "broken": "#ffd9d2"}.get(
        tile.change, colours.PAPER if met else colours.PAPER_DIM
    )
    edge = {"made": colours.MINT, "broken": "#ff6b5a", "new": colours.ACCENT}.get(tile.change)
    plate(painter, box, min(7, height * 0.25), fill, pen(edge, 2.5) if edge else pen(colours.RIM, 0.8))
    wordy = box.width() >= _WORDY - 2
    picture = QRectF(box.left() + 3, box.top() + 1, min(40, height * 1.55, box.width() * 0.56), height - 2)
    pictogram(painter, picture, tile.goal.objective)
    rest = box.adjusted(picture.width() + 4, 0, -1, 0)
    if wordy:
        coin(
            painter,
            around(QPointF(box.right() - 12, box.center().y()), min(17, height - 2)),
            tile.goal.objective.points,
        )
        _paint_tile_words(painter, rest.adjusted(2, 0, -22, 0), tile)
    elif text_width(tile.short_progress, 7, True) <= rest.width():
        write(
            painter,
            rest,
            tile.short_progress,
            max(7, min(12, height * 0.55, rest.width() * 1.7 / max(3, len(tile.short_progress)))),
            colours.INK,
            bold=True,
        )
    badge = around(box.topLeft() + QPointF(2, 3), min(13, height * 0.52))
    if met or tile.change == "broken":
        disc(painter, badge, colours.INK_GOOD if met else colours.INK_BAD, pen(colours.PAPER, 0.8))
        sign(painter, inset(badge, badge.width() * 0.2), "tick" if met else "cross", colours.PAPER)


def _paint_tile_words(painter: QPainter, box: QRectF, tile: Tile) -> None:
    colour = colours.INK_GOOD if tile.goal.progress.met else colours.INK_SOFT
    if box.height() >= _TWO_LINES - 2:
        write(
            painter,
            box.adjusted(0, 0, 0, -box.height() * 0.44),
            tile.title,
            12,
            colours.INK,
            bold=True,
            align=LEFT,
        )
        write(painter, box.adjusted(0, box.height() * 0.5, 0, -1), tile.progress, 10, colour, align=LEFT)
    else:
        taken = text_width(tile.short_progress, 10, True) + 3
        write(painter, box.adjusted(0, 0, -taken, 0), tile.title, 11, colours.INK, bold=True, align=LEFT)
        write(painter, box, tile.short_progress, 10, colour, bold=True, align=RIGHT)
