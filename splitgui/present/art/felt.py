"""The cloth that everything lies on."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap, QRadialGradient

from splitgui.present.art import colours
from splitgui.present.art.themes import qcolor

_GRAIN = 96
_GLOW = 160


def felt(size: QSize, pixel_ratio: float) -> QPixmap:
    """The cloth, lit from the middle. The light is drawn small and stretched, which is far quicker."""
    glow = QImage(_GLOW, _GLOW, QImage.Format.Format_RGB32)
    light = QRadialGradient(QPointF(_GLOW / 2, _GLOW * 0.42), _GLOW * 0.74)
    light.setColorAt(0, qcolor(colours.FELT_LIGHT))
    light.setColorAt(1, qcolor(colours.FELT_DARK))
    with QPainter(glow) as painter:
        painter.fillRect(glow.rect(), light)
    cloth = QPixmap(size * pixel_ratio)
    with QPainter(cloth) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(cloth.rect()), glow)
        painter.fillRect(cloth.rect(), QBrush(_grain()))
    cloth.setDevicePixelRatio(pixel_ratio)
    return cloth


def _grain() -> QImage:
    specks = Random(0).randbytes(_GRAIN * _GRAIN).translate(bytes(value // 18 for value in range(256)))
    image = QImage(specks, _GRAIN, _GRAIN, QImage.Format.Format_Alpha8)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
