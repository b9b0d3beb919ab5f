"""Where things lie on the Split it table."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from splitgui.engine.splitit.cards import FACES, NUMBERS
from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.paint import around
from splitgui.present.play.presenter import PROMPT_HEIGHT
from splitgui.present.splitit.art import LABEL_HEIGHT

_PAD, _GAP, _DIVIDER = 9, 7, 28
_DIVIDER_ROOM = _DIVIDER + 2 * _PAD + 8 - _GAP
_NAMES, _WAITING, _POINTS, _HEADER = 186, 46, 88, 40


class RowLayout:
    """A row of cards with room for dividers in it."""

    def __init__(self, area: QRectF, cards: int, dividers: int, widest: float) -> None:
        across = (area.width() - 2 * _PAD - 2 * _DIVIDER_ROOM + _GAP) / max(1, cards) - _GAP
        self.width = min(widest, across, (area.height() - _PAD - LABEL_HEIGHT) / ASPECT)
        self._pitch = self.width + _GAP
        self._left = area.center().x() - (cards * self._pitch - _GAP + dividers * _DIVIDER_ROOM) / 2
        self._top = area.center().y() - (self.width * ASPECT + LABEL_HEIGHT - _PAD) / 2

    def card(self, index: int, dividers_before: int) -> QRectF:
        left = self._left + index * self._pitch + dividers_before * _DIVIDER_ROOM
        return QRectF(left, self._top, self.width, self.width * ASPECT)

    def zone(self, first: int, last: int, dividers_before: int) -> QRectF:
        cards = self.card(first, dividers_before).united(self.card(last, dividers_before))
        return cards.adjusted(-_PAD, -_PAD, _PAD, LABEL_HEIGHT)

    def divider(self, which: int, gap: int) -> QRectF:
        """Divider `which`, lying after `gap` cards."""
        mat = self.zone(gap, gap, which + 1)
        return QRectF(mat.left() - 4 - _DIVIDER, mat.top() - 6, _DIVIDER, mat.height() + 12)

    def nearest_gap(self, which: int, x: float, gaps: Sequence[int]) -> int:
        return min(gaps, key=lambda gap: abs(self.divider(which, gap).center().x() - x))


class Layout:
    """Its boxes are shared between scenes, and must not be changed."""

    def __init__(self, width: float, height: float, seats: int) -> None:
        across = min(width - 32, 1180)
        left = (width - across) / 2
        spare = max(0.0, height - 596)
        self._pitch = {2: 66, 3: 58, 4: 51}[seats] + min(14, spare / 10)
        self.hand = QRectF(left, height - 100, across, 96)
        tall = _HEADER + seats * self._pitch + 4
        self.columns = QRectF(left, self.hand.top() - 4 - tall, across, tall)
        self.row = QRectF(left, PROMPT_HEIGHT + 8, across, self.columns.top() - PROMPT_HEIGHT - 22)
        self.widest_card = 94 if seats == 4 else 118
        self.deck = card_box(QPointF(left + 30, self.hand.center().y()), 52)
        self.discards = card_box(QPointF(left + 206, self.hand.center().y()), 48)
        self.button = QRectF(self.hand.right() - 220, self.hand.center().y() - 24, 220, 48)
        lines = (None, *range(seats))
        self._lines = {seat: self._place_line(seat) for seat in lines}
        self._cells = {(seat, face): self._place_cell(seat, face) for seat in lines for face in FACES}

    def bid_card(self, index: int) -> QRectF:
        return card_box(self.hand.center() + QPointF((index - 1) * 72, 2), 60)

    def line(self, seat: int | None) -> QRectF:
        """A player's line in the columns; for None, the header."""
        return self._lines[seat]

    def _place_line(self, seat: int | None) -> QRectF:
        inner = self.columns.adjusted(6, 0, -6, 0)
        if seat is None:
            return QRectF(inner.left(), inner.top() + 3, inner.width(), _HEADER - 5)
        return QRectF(
            inner.left(), inner.top() + _HEADER + seat * self._pitch, inner.width(), self._pitch - 3
        )

    def name(self, seat: int | None) -> QRectF:
        line = self.line(seat)
        return QRectF(line.left() + 8, line.center().y() - 18, _NAMES - 10, 36)

    def cell(self, seat: int | None, face: int) -> QRectF:
        """The place of a number's column; for the joker, where jokers wait."""
        return self._cells[seat, face]

    def _place_cell(self, seat: int | None, face: int) -> QRectF:
        line = self.line(seat)
        if face not in NUMBERS:
            return QRectF(line.left() + _NAMES, line.top(), _WAITING, line.height())
        pitch = (line.width() - _NAMES - _WAITING - _POINTS) / len(NUMBERS)
        return QRectF(line.left() + _NAMES + _WAITING + (face - 1) * pitch, line.top(), pitch, line.height())

    def points(self, seat: int | None) -> QRectF:
        line = self.line(seat)
        return line.adjusted(line.width() - _POINTS, 0, 0, 0)

    def fan(self, seat: int, face: int, count: int) -> list[QRectF]:
        """A column's cards, overlapping so that any number of them fits."""
        cell = self.cell(seat, face)
        width = min(38, (cell.height() - 8) / ASPECT)
        step = min(8, (cell.width() - width - 10) / max(1, count - 1))
        return [
            card_box(cell.center() + QPointF((i - (count - 1) / 2) * step, 0), width) for i in range(count)
        ]

    def token(self, seat: int) -> QRectF:
        """Where things come from when that player brings them."""
        return around(self.name(seat).topLeft() + QPointF(18, 18), 20, 28)


layout_for = lru_cache(maxsize=4)(Layout)
