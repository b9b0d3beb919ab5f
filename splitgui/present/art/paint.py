"""What all artwork is made of: the Art base class and a few drawing strokes."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import ClassVar

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QFont, QFontMetricsF, QLinearGradient, QPainter, QPen

from splitgui.present.art.themes import qcolor
from splitgui.present.viewer import current_look

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter

BLEED = 9
"""How far shadows and badges may reach outside an Art's box."""

_BODY_TEXT = 20
"""Text up to this size grows with the large-text setting, as far as its box allows."""

_log = logging.getLogger(__name__)


class Art(Struct, frozen=True):
    """A picture. Subclasses are frozen too, so equal pictures need not be drawn twice."""

    stretches: ClassVar[bool] = False
    """Drawn afresh at every size, where other art is drawn once and scaled while it moves."""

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


@lru_cache(maxsize=256)
def font(size: int, bold: bool) -> QFont:
    """The system's font. Unhinted, so that text keeps its width at any scale."""
    result = QFont()
    result.setPixelSize(max(1, size))
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(round(size), bold)).horizontalAdvance(text)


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
    """Plain text that stays in its box: it shrinks by up to a quarter, and after that ends in "…"."""
    flags = align.value | (Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine).value
    wanted = size * current_look().text_scale if size <= _BODY_TEXT else size
    for pixels in range(round(wanted), round(size * 0.75) - 1, -1):
        metrics = QFontMetricsF(font(pixels, bold))
        needed = metrics.boundingRect(box, flags, text)
        if needed.width() <= box.width() + 0.5 and (not wrap or needed.height() <= box.height() + 2):
            break
    else:
        _log.debug("Shortened: %s", text)
        lines = max(1, int(box.height() / metrics.height())) if wrap else 1
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() * (0.7 * lines + 0.3))
    painter.setFont(font(pixels, bold))
    painter.setPen(qcolor(colour))
    painter.drawText(box, flags | Qt.TextFlag.TextDontClip.value, text)
