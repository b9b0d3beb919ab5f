"""The chart of everyone's chance of winning through a game."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from splitgui.present.art import colours
from splitgui.present.art.paint import LEFT, RIGHT, Art, around, disc, inset, pen, plate, write
from splitgui.present.art.pieces import Avatar
from splitgui.present.i18n import percent, tr

_LEGEND, _LEGEND_PITCH = 150, 24


class Chart(Art, frozen=True):
    players: tuple[Avatar, ...]
    seat: int
    """Its line is drawn boldest."""
    chances: tuple[tuple[float, ...], ...]
    """Per round and then for the result, per seat."""
    flagged: tuple[int, ...]
    """The rounds, counted from 0, of the costliest decisions in order."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        plate(painter, box, 16, colours.PANEL)
        title = QRectF(box.left() + 20, box.top() + 8, box.width() - 40, 26)
        write(
            painter, title, tr("Chance of winning, round by round"), 16, colours.TEXT, bold=True, align=LEFT
        )
        plot = box.adjusted(62, 50, -_LEGEND - 34, -34)
        self._paint_axes(painter, plot)
        for seat in sorted(range(len(self.players)), key=lambda each: each == self.seat):
            line = QPolygonF(
                [self._point(plot, index, each[seat]) for index, each in enumerate(self.chances)]
            )
            width = 4.5 if seat == self.seat else 2
            for stroke in (pen("#90000000", width + 1.5), pen(colours.of_seat(seat), width)):
                painter.setPen(stroke)
                painter.drawPolyline(line)
        for place, index in enumerate(self.flagged):
            stacked = self.flagged[:place].count(index)
            flag = around(
                self._point(plot, index, self.chances[index][self.seat]) + QPointF(20 * stacked, 0), 22
            )
            disc(painter, flag, colours.PAPER, pen(colours.INK_BAD, 2))
            write(painter, flag, str(place + 1), 13, colours.INK, bold=True)
        self._paint_legend(painter, plot)

    def _point(self, plot: QRectF, index: int, chance: float) -> QPointF:
        across = index / max(1, len(self.chances) - 1)
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - chance * plot.height())

    def _paint_axes(self, painter: QPainter, plot: QRectF) -> None:
        for share in (0, 0.25, 0.5, 0.75, 1):
            y = self._point(plot, 0, share).y()
            painter.setPen(pen(colours.RIM, 1))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            write(
                painter,
                QRectF(plot.left() - 58, y - 9, 44, 18),
                percent(share),
                12,
                colours.MUTED,
                align=RIGHT,
            )
        for index in range(len(self.chances)):
            text = tr("End") if index == len(self.chances) - 1 else str(index + 1)
            write(
                painter, around(self._point(plot, index, 0) + QPointF(0, 20), 52, 18), text, 12, colours.MUTED
            )

    def _paint_legend(self, painter: QPainter, plot: QRectF) -> None:
        """Write each name by the end of its line, so that colour is not needed to tell them apart."""
        order = sorted(
            range(len(self.players)), key=lambda seat: [-each[seat] for each in reversed(self.chances)]
        )
        winners = sum(chance > 0 for chance in self.chances[-1])
        for place, seat in enumerate(order):
            y = (
                plot.top() + place * _LEGEND_PITCH
                if place < winners
                else plot.bottom() - (len(order) - 1 - place) * _LEGEND_PITCH
            )
            token = around(QPointF(plot.right() + 34, y), _LEGEND_PITCH)
            painter.setPen(pen(colours.of_seat(seat), 1))
            painter.drawLine(
                QLineF(self._point(plot, len(self.chances) - 1, self.chances[-1][seat]), token.center())
            )
            self.players[seat].paint(painter, inset(token, 2))
            name = QRectF(token.right() + 4, token.top(), _LEGEND - 26, _LEGEND_PITCH)
            write(
                painter, name, self.players[seat].name, 13, colours.TEXT, bold=seat == self.seat, align=LEFT
            )
