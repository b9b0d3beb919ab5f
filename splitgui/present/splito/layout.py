"""Where things lie on the Splito table, seen from one seat."""

from PySide6.QtCore import QPointF, QRectF

from splitgui.engine.splito.cards import zone_at
from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.paint import around
from splitgui.present.play.presenter import PROMPT_HEIGHT

FOOTER = 32
"""The strip of an own zone that holds its button."""

_MARGIN, _GAP, _PLATE, _MIDDLE = 10, 6, 30, 196


class Layout:
    """The others sit along the top, from the left neighbour to the right one, with their zones between."""

    def __init__(self, width: float, height: float, seats: int, own: int) -> None:
        self._seats = seats
        self._own = own
        across = min(width - 2 * _MARGIN, 1300)
        left = (width - across) / 2
        self.hand = QRectF(left, height - 110, across, 104)
        self._plates = QRectF(left, PROMPT_HEIGHT - 2, across, _PLATE)
        top = self._plates.bottom() + 4
        room = self.hand.top() - 10 - top - _GAP
        self._far = QRectF(left, top, across, room * 0.42)
        self._near = QRectF(left, self._far.bottom() + _GAP, across, room * 0.58)
        self.middle = around(self._near.center(), _MIDDLE, self._near.height())

    def is_near(self, zone: int) -> bool:
        return zone in (self._own, zone_at(self._own, "right", self._seats))

    def zone(self, zone: int) -> QRectF:
        width = (self._near.width() - _MIDDLE) / 2
        if self.is_near(zone):
            left = self._near.left() if zone == self._own else self._near.right() - width
            return QRectF(left, self._near.top(), width, self._near.height())
        left = self._boundary((zone - self._own) % self._seats - 1)
        return QRectF(left + _GAP / 2, self._far.top(), self._pitch - _GAP, self._far.height())

    def enlarged(self, zone: int) -> QRectF:
        """Beside the zone itself, so that the pointer stays on what it points at."""
        box = QRectF(0, self._near.top(), 720, self._near.height() + 50)
        if self.is_near(zone):
            box = QRectF(0, PROMPT_HEIGHT, 760, self._near.top() - PROMPT_HEIGHT - 4)
        left = self.zone(zone).center().x() - box.width() / 2
        box.moveLeft(min(max(left, self._near.left()), self._near.right() - box.width()))
        return box

    def plate(self, seat: int, wanted: float) -> QRectF:
        """A player's name plate, where that player's two zones meet."""
        if seat == self._own:
            centre = QPointF(self.middle.center().x(), self.middle.bottom() - 20)
            return around(centre, min(wanted, _MIDDLE - 16), _PLATE)
        index = (seat - self._own) % self._seats - 1
        near_the_edge = not 2 <= index <= self._seats - 4  # There, plates shift inwards and crowd each other.
        width = min(wanted, self._pitch * (0.66 if near_the_edge else 1) - 4)
        left = self._boundary(index) - width / 2
        left = min(max(left, self._plates.left() + 2), self._plates.right() - width)
        return QRectF(left, self._plates.top(), width, _PLATE)

    def token(self, seat: int) -> QRectF:
        """Where that player's cards come from and go to."""
        return card_box(self.plate(seat, 90).center(), 22)

    def common(self, index: int) -> QRectF:
        width = min(84, (self.middle.height() - 116) / ASPECT)
        centre = QPointF(
            self.middle.center().x() + (index - 0.5) * 92, self.middle.top() + 22 + width * ASPECT / 2
        )
        return card_box(centre, width)

    def hand_card(self, index: int, count: int) -> QRectF:
        pitch = min(80, self.hand.width() / count)
        return card_box(
            self.hand.center() + QPointF((index - (count - 1) / 2) * pitch, 0), min(73, pitch - 4)
        )

    def laid(self, zone: int, seat: int) -> QRectF:
        """Where a seat's card lies in a zone before it is sorted in: on that seat's side."""
        box = self.zone(zone)
        first_owner = seat == zone
        on_left = first_owner != self.is_near(zone)
        centre = box.center() + QPointF((-1 if on_left else 1) * 39, 0)
        return card_box(centre, 73)

    @property
    def _pitch(self) -> float:
        return min(self._far.width() / (self._seats - 2), 560)

    def _boundary(self, index: int) -> float:
        return self._far.center().x() + (index - (self._seats - 2) / 2) * self._pitch
