"""Where the cards, zones and dividers of Split it's row lie: from left to right, or from top to bottom."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art.cards import ASPECT, card_box


class RowLayout(ABC):
    downwards = False

    @abstractmethod
    def card(self, index: int, dividers_before: int) -> QRectF: ...

    @abstractmethod
    def zone(self, first: int, last: int, dividers_before: int) -> QRectF: ...

    @abstractmethod
    def divider(self, which: int, gap: int) -> QRectF:
        """Divider `which`, lying after `gap` cards."""

    @abstractmethod
    def label(self, mat: QRectF) -> QRectF:
        """The part of a zone's mat for its name."""

    @abstractmethod
    def bid(self, mat: QRectF, order: int, count: int) -> QRectF: ...

    def along(self, point: QPointF) -> float:
        return point.y() if self.downwards else point.x()

    def nearest_gap(self, which: int, point: QPointF, gaps: Sequence[int]) -> int:
        return min(gaps, key=lambda gap: abs(self.along(self.divider(which, gap).center() - point)))


class RowAcross(RowLayout):
    def __init__(self, area: QRectF, cards: int, dividers: int, widest: float) -> None:
        roomy = area.height() > 140
        self._pad, gap, self._divider, self._label = (9, 7, 28, 34) if roomy else (5, 3, 20, 23)
        self._room = self._divider + 2 * self._pad + 8 - gap
        across = (area.width() - 2 * self._pad - 2 * self._room + gap) / max(1, cards) - gap
        self._width = min(widest, across, (area.height() - self._pad - self._label) / ASPECT)
        self._pitch = self._width + gap
        self._left = area.center().x() - (cards * self._pitch - gap + dividers * self._room) / 2
        self._top = area.center().y() - (self._width * ASPECT + self._label - self._pad) / 2

    def card(self, index: int, dividers_before: int) -> QRectF:
        left = self._left + index * self._pitch + dividers_before * self._room
        return QRectF(left, self._top, self._width, self._width * ASPECT)

    def zone(self, first: int, last: int, dividers_before: int) -> QRectF:
        cards = self.card(first, dividers_before).united(self.card(last, dividers_before))
        return cards.adjusted(-self._pad, -self._pad, self._pad, self._label)

    def divider(self, which: int, gap: int) -> QRectF:
        mat, overhang = self.zone(gap, gap, which + 1), self._pad * 2 / 3
        return QRectF(
            mat.left() - 4 - self._divider, mat.top() - overhang, self._divider, mat.height() + 2 * overhang
        )

    def label(self, mat: QRectF) -> QRectF:
        return mat.adjusted(1, mat.height() - self._label, -1, 0)

    def bid(self, mat: QRectF, order: int, count: int) -> QRectF:
        width = min(54, max(34, self._width * 0.62))
        pitch = min(width + 6, (mat.width() - 30) / max(1, count - 1))
        return card_box(
            QPointF(mat.center().x() + (order - (count - 1) / 2) * pitch, mat.bottom() - width * 0.52), width
        )


class RowDown(RowLayout):
    """A row that runs down the screen. The cards lie on their side, so that nine of them fit a phone."""

    downwards = True
    _PAD, _GAP, _DIVIDER, _LABEL = 5, 2, 20, 72

    def __init__(self, area: QRectF, cards: int, dividers: int, widest: float) -> None:
        self._area = area
        self._room = 2 * self._PAD + self._DIVIDER + 6 - self._GAP
        down = (area.height() - 2 * self._PAD - 2 * self._room + self._GAP) / max(1, cards) - self._GAP
        self._tall = min(widest, down, (area.width() - self._PAD - self._LABEL) / ASPECT)
        self._pitch = self._tall + self._GAP
        self._top = area.center().y() - (cards * self._pitch - self._GAP + dividers * self._room) / 2

    def card(self, index: int, dividers_before: int) -> QRectF:
        top = self._top + index * self._pitch + dividers_before * self._room
        return QRectF(self._area.left() + self._PAD + 2, top, self._tall * ASPECT, self._tall)

    def zone(self, first: int, last: int, dividers_before: int) -> QRectF:
        top, bottom = self.card(first, dividers_before).top(), self.card(last, dividers_before).bottom()
        return QRectF(self._area.left(), top - self._PAD, self._area.width(), bottom - top + 2 * self._PAD)

    def divider(self, which: int, gap: int) -> QRectF:
        mat = self.zone(gap, gap, which + 1)
        return QRectF(mat.left() - 2, mat.top() - 3 - self._DIVIDER, mat.width() + 4, self._DIVIDER)

    def label(self, mat: QRectF) -> QRectF:
        return mat.adjusted(self._tall * ASPECT + self._PAD + 4, 0, -2, 0)

    def bid(self, mat: QRectF, order: int, count: int) -> QRectF:
        shift = (order - (count - 1) / 2) * min(30, 38 / max(1, count - 1))
        return card_box(self.label(mat).center() + QPointF(shift, 0), min(36, self._tall - 5))
