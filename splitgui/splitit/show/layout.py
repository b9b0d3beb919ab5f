"""Where things lie on the Split it table, in each of its layouts."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.paint import around
from splitgui.present.play.presenter import PROMPT_HEIGHT
from splitgui.present.stage.scene import Scene
from splitgui.present.viewer import Form
from splitgui.splitit.rules.cards import FACES, NUMBERS
from splitgui.splitit.show.row_layout import RowAcross, RowDown, RowLayout

Part = int | str
"""Of a player's line: "name", "points", or a face's place."""
_TALLY, _BADGE = 28, 24


class Layout:
    """Where things lie on the table. Its boxes are shared between scenes, and must not be changed.

    The columns are a grid of lines, one for each seat and one (None) for the header. Upright, the lines run
    downwards.
    """

    def __init__(self, form: Form, width: float, height: float, seats: int) -> None:
        self.upright = form == "upright"
        self._seats, self._has_tallies = seats, form == "full"
        self._widest_card = 94 if seats == 4 else 118
        {"full": self._lay_full, "upright": self._lay_upright, "sideways": self._lay_sideways}[form](
            width, height
        )

    def _lay_full(self, width: float, height: float) -> None:
        across = min(width - 32, 1180)
        left = (width - across) / 2
        pitch = {2: 66, 3: 58, 4: 51}[self._seats] + min(14, max(-4, (height - 596) / 10))
        self.hand = (
            QRectF(left, height - 100, across, 96) if height > 560 else QRectF(left, height - 80, across, 78)
        )
        tall = 44 + self._seats * pitch
        self.columns = QRectF(left, self.hand.top() - 4 - tall, across, tall)
        self.row = QRectF(left, PROMPT_HEIGHT + 8, across, self.columns.top() - PROMPT_HEIGHT - 22)
        self.deck = card_box(QPointF(left + 30, self.hand.center().y()), 52)
        self.discards = card_box(QPointF(left + 206, self.hand.center().y()), 48)
        self.button = QRectF(self.hand.right() - 220, self.hand.center().y() - 24, 220, 48)
        self._divide(header=40, name=180, jokers=64, points=74)

    def _lay_sideways(self, width: float, height: float) -> None:
        tall = min((height - PROMPT_HEIGHT) * 0.62, 28 + 58 * self._seats)
        self.columns = self.hand = QRectF(4, height - tall - 3, width - 122, tall)
        self.row = QRectF(4, PROMPT_HEIGHT + 2, width - 80, self.columns.top() - PROMPT_HEIGHT - 10)
        self.deck = card_box(QPointF(width - 36, self.row.center().y()), 44)
        self.discards = card_box(QPointF(width - 58, self.columns.top() + 32), 36)
        self.button = QRectF(width - 112, height - 68, 108, 64)
        self._divide(header=24, name=116, jokers=34, points=44)

    def _lay_upright(self, width: float, height: float) -> None:
        across = width - min(200, width * (0.42 if self._seats == 4 else 0.46))
        self.columns = self.hand = QRectF(width - across - 3, 110, across, height - 166)
        self.row = QRectF(6, 110, self.columns.left() - 13, self.columns.height())
        self.deck = card_box(QPointF(22, height - 28), 32)
        self.discards = card_box(QPointF(64, height - 28), 30)
        self.button = QRectF(92, height - 51, width - 98, 47)
        self._widest_card = 60
        self._divide(header=28, name=38, jokers=0, points=30)

    def _divide(self, header: float, name: float, jokers: float, points: float) -> None:
        """Divide a player's strip into cells. By default, waiting jokers get as much room as a number."""
        inner = self.columns.adjusted(3, 2, -3, -2)
        length, breadth = (inner.height(), inner.width()) if self.upright else (inner.width(), inner.height())
        each = (length - name - jokers - points) / (len(NUMBERS) if jokers else len(NUMBERS) + 1)
        lengths: dict[Part, float] = {
            "name": name,
            FACES[0]: jokers or each,
            **dict.fromkeys(NUMBERS, each),
            "points": points,
        }
        pitch = (breadth - header) / self._seats
        self._boxes: dict[tuple[int | None, Part], QRectF] = {}
        for seat in (None, *range(self._seats)):
            offset, thick, start = (
                (0, header - 2, 0.0) if seat is None else (header + seat * pitch, pitch - 2, 0.0)
            )
            for part, long in lengths.items():
                box = (
                    QRectF(offset, start, thick, long) if self.upright else QRectF(start, offset, long, thick)
                )
                self._boxes[seat, part] = box.translated(inner.topLeft())
                start += long

    def row_of(self, area: QRectF, cards: int, dividers: int) -> RowLayout:
        return (RowDown if self.upright else RowAcross)(area, cards, dividers, self._widest_card)

    def bid_card(self, index: int, count: int = 3) -> QRectF:
        """The place of a bid card, in the hand or in the line-up before a reveal."""
        pitch = min(78, (self.hand.width() - 12) / count)
        return card_box(
            self.hand.center() + QPointF((index - (count - 1) / 2) * pitch, 0), min(68, pitch - 4)
        )

    def line(self, seat: int | None) -> QRectF:
        return self._boxes[seat, "name"].united(self.points(seat))

    def name(self, seat: int | None) -> QRectF:
        box = self._boxes[seat, "name"]
        if self.upright:
            return around(box.center(), min(34, box.width()))
        tall = min(44 if self._has_tallies else 36, box.height())
        return QRectF(
            box.left() + 6,
            box.center().y() - tall / 2,
            box.width() - 8,
            tall,
        )

    def cell(self, seat: int | None, face: int) -> QRectF:
        """The place of a number's column; for the joker, where jokers wait."""
        return self._boxes[seat, face]

    def points(self, seat: int | None) -> QRectF:
        return self._boxes[seat, "points"]

    def fan(self, seat: int, face: int, count: int) -> list[QRectF]:
        """A column's cards, overlapping so that any number of them fits."""
        cell = self.cell(seat, face)
        if self._has_tallies:
            cell = cell.adjusted(0, 0, -_TALLY, 0)
        elif self.upright:
            cell = cell.adjusted(0, 0, -min(_BADGE - 2, max(0, cell.width() - 28)), 0)
        width = min(38, (cell.height() - 4) / ASPECT, cell.width() - 8)
        step = min(width * 0.25, (cell.width() - width - 4) / max(1, count - 1))
        return [
            card_box(cell.center() + QPointF((i - (count - 1) / 2) * step, 0), width) for i in range(count)
        ]

    def tally(self, seat: int, face: int) -> QRectF:
        """The place beside a column's cards where they are counted."""
        cell = self.cell(seat, face)
        return QRectF(cell.right() - _TALLY - 2, cell.center().y() - 3, _TALLY, 26)

    def badge(self, seat: int, face: int, width: float = _BADGE) -> QRectF:
        """The place in a compact column for its count, or for the viewer's margin."""
        cell = self.cell(seat, face)
        x = cell.right() + 1 - width / 2 if self.upright else cell.center().x()
        return around(QPointF(x, cell.bottom() - 6), width, 15)

    def token(self, seat: int) -> QRectF:
        """Where things come from when that player brings them."""
        return around(self.name(seat).topLeft() + QPointF(18, 18), 20, 28)


_layout = lru_cache(maxsize=32)(Layout)


def layout_of(scene: Scene, seats: int) -> Layout:
    return _layout(scene.viewer.form, scene.width, scene.height, seats)
