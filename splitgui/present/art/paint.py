"""What all artwork is made of: the Art base class and a few drawing strokes."""

import logging
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import ClassVar, NamedTuple

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QFontMetricsF, QLinearGradient, QPainter, QPen

from splitgui.present.art.fonts import font
from splitgui.present.art.themes import qcolor
from splitgui.present.viewer import current_look

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter

BLEED = 9
"""How far shadows and badges may reach outside an Art's box."""

LEAST_TEXT = 12
_LEADING = 1.2
_BODY_TEXT = 20
"""Text up to this size grows with the large-text setting, as far as its box allows."""

_log = logging.getLogger(__name__)


class Art(Struct, frozen=True):
    """A picture. Subclasses are frozen too, so equal pictures need not be drawn twice."""

    stretches: ClassVar[bool] = False
    """Drawn afresh each time, where other art is drawn once and scaled while it moves."""

    @property
    def end(self) -> float:
        """How wide the ends are of art that stretches, and that is alike everywhere between them."""
        return math.inf

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


def smooth(painter: QPainter) -> None:
    hints = QPainter.RenderHint
    painter.setRenderHints(hints.Antialiasing | hints.TextAntialiasing | hints.SmoothPixmapTransform)


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def fitted(painter: QPainter, box: QRectF, width: float, height: float) -> Iterator[QRectF]:
    """Draw in a `width` × `height` space that is scaled to fit the middle of `box`."""
    scale = min(box.width() / width, box.height() / height)
    with saved(painter):
        painter.translate(box.center())
        painter.scale(scale, scale)
        painter.translate(-width / 2, -height / 2)
        yield QRectF(0, 0, width, height)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def within(box: QRectF, point: QPointF) -> QPointF:
    """The nearest point of the box."""
    return QPointF(min(max(point.x(), box.left()), box.right()), min(max(point.y(), box.top()), box.bottom()))


def shaded(box: QRectF, colour: str, amount: int = 112) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, qcolor(colour).lighter(amount))
    gradient.setColorAt(1, qcolor(colour).darker(amount))
    return gradient


def pen(colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(qcolor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def use(painter: QPainter, fill: str | QLinearGradient | None, line: QPen | None = None) -> None:
    painter.setBrush(QBrush() if fill is None else QBrush(qcolor(fill) if isinstance(fill, str) else fill))
    painter.setPen(QPen(Qt.PenStyle.NoPen) if line is None else line)


def plate(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | QLinearGradient | None,
    line: QPen | None = None,
) -> None:
    use(painter, fill, line)
    painter.drawRoundedRect(box, radius, radius)


def disc(
    painter: QPainter, box: QRectF, fill: str | QLinearGradient | None, line: QPen | None = None
) -> None:
    use(painter, fill, line)
    painter.drawEllipse(box)


def shadow(painter: QPainter, box: QRectF, radius: float, depth: float = 3) -> None:
    for layer in (1.0, 0.7, 0.4, 0.1):
        spread = depth * layer
        plate(painter, inset(box, -spread).translated(0, depth * 0.7), radius + spread, "#14000000")


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(round(size), bold)).horizontalAdvance(text)


class Typeset(NamedTuple):
    """Text broken into lines, at a size."""

    lines: tuple[str, ...]
    size: int
    bold: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LEADING


@lru_cache(maxsize=2048)
def typeset(text: str, size: int, bold: bool, width: float) -> Typeset | None:
    """Break text into lines. None if a single word is wider than `width`."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        for place, word in enumerate(re.split(r" (?![+−]\d)", paragraph)):
            if place and text_width(longer := f"{lines[-1]} {word}", size, bold) <= width:
                lines[-1] = longer
            elif text_width(word, size, bold) > width:
                return None
            else:
                lines.append(word)
    return Typeset(tuple(lines), size, bold)


def least_size() -> int:
    """The least size for text that can be left out, or that has room to spare."""
    return round(LEAST_TEXT * current_look().text_scale)


def sizes(size: float, least: float | None = None) -> range:
    """The sizes to try, the largest first. They stop at three quarters of `size`, or at `LEAST_TEXT`."""
    wanted = size * current_look().text_scale if size <= _BODY_TEXT else size
    return range(round(wanted), round(least or max(size * 0.75, min(size, LEAST_TEXT))) - 1, -1)


def fit(text: str, box: QRectF, tried: range, bold: bool = False, wrap: bool = False) -> Typeset | None:
    for size in tried:
        block = typeset(text, size, bold, round(box.width() + 0.5, 1))
        if block and (block.height <= box.height() + 2 if wrap else len(block.lines) == 1):
            return block
    return None


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
    wrap: bool = False,
) -> None:
    """Plain text that stays in its box: it shrinks as far as `sizes` allows, and after that ends in "…"."""
    tried = sizes(size)
    block = fit(text, box, tried, bold, wrap) or shortened(text, box, tried[-1], bold, wrap)
    draw_text(painter, box, block, colour, align)


def shortened(text: str, box: QRectF, size: int, bold: bool, wrap: bool) -> Typeset:
    _log.debug("Shortened: %s", text)
    whole = typeset(text, size, bold, box.width())
    lines, room = (
        whole.lines if whole else (text,),
        max(1, int(box.height() / size / _LEADING)) if wrap else 1,
    )
    rest = QFontMetricsF(font(size, bold)).elidedText(
        " ".join(lines[min(room, len(lines)) - 1 :]), Qt.TextElideMode.ElideRight, box.width()
    )
    return Typeset((*lines[: min(room, len(lines)) - 1], rest), size, bold)


def draw_text(
    painter: QPainter, box: QRectF, block: Typeset, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    painter.setFont(font(block.size, block.bold))
    use(painter, None, QPen(qcolor(colour)))
    flags = align.value | Qt.TextFlag.TextSingleLine.value | Qt.TextFlag.TextDontClip.value
    top, pitch = box.center().y() - block.height / 2, block.size * _LEADING
    for index, line in enumerate(block.lines):
        painter.drawText(QRectF(box.left(), top + index * pitch, box.width(), pitch), flags, line)
