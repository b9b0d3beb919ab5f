"""Art as pixels. Small pictures are kept for a while, as cards and their parts come back again and again."""

import math
from collections import OrderedDict
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from splitgui.present.art.paint import BLEED, Art, smooth
from splitgui.present.viewer import Look, current_look, using


class Order(NamedTuple):
    """All that a picture depends on. The size is in units, and `zoom` is device pixels per unit."""

    art: Art
    width: float
    height: float
    zoom: float
    bleed: float
    look: Look


def order(art: Art, width: float, height: float, zoom: float, bleed: float = BLEED) -> Order:
    return Order(art, round(width, 2), round(height, 2), zoom, bleed, current_look())


class _PictureCache:
    """Keeps that many pixels, in pictures of up to `largest`, and forgets what was used longest ago."""

    def __init__(self, pixels: int, largest: int) -> None:
        self._room, self._largest = pixels, largest
        self._pictures: OrderedDict[Order, QImage] = OrderedDict()

    def picture(self, wanted: Order) -> QImage:
        if wanted in self._pictures:
            self._pictures.move_to_end(wanted)
            return self._pictures[wanted]
        image = draw(wanted)
        if _pixels_in(image) <= self._largest:
            self._pictures[wanted] = image
            self._room -= _pixels_in(image)
        while self._room < 0:
            self._room += _pixels_in(self._pictures.popitem(last=False)[1])
        return image


picture = _PictureCache(1_500_000, 40_000).picture


def draw(wanted: Order) -> QImage:
    art, width, height, zoom, bleed, look = wanted
    size = (math.ceil((side + 2 * bleed) * zoom) for side in (width, height))
    image = QImage(next(size), next(size), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter, using(look):
        smooth(painter)
        painter.scale(zoom, zoom)
        painter.translate(bleed, bleed)
        art.paint(painter, QRectF(0, 0, width, height))
    return image


def _pixels_in(image: QImage) -> int:
    return image.width() * image.height()
