"""The lowest sprites as one picture. Tables and zones are large, seldom change, and are slow to draw."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtWidgets import QWidget

GROUND_DEPTH = 1
"""Sprites up to this depth belong to the ground."""


class Ground:
    def __init__(self, canvas: QWidget, draw: Callable[[QPainter, QRegion], None]) -> None:
        """`draw` paints the ground's sprites that lie in a region of the canvas."""
        self._canvas = canvas
        self._draw = draw
        self._picture = QImage()
        self._outdated = QRegion()

    def outdate(self, area: QRect) -> None:
        self._outdated += area

    def drop_picture(self) -> None:
        self._picture = QImage()

    def paint(self, painter: QPainter) -> None:
        ratio = self._canvas.devicePixelRatioF()
        if self._picture.size() != (size := self._canvas.size() * ratio):
            self._picture = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
            self._picture.setDevicePixelRatio(ratio)
            self._outdated = QRegion(self._canvas.rect())
        if not self._outdated.isEmpty():
            self._redraw()
        painter.drawImage(QPoint(), self._picture)

    def _redraw(self) -> None:
        region, self._outdated = self._outdated, QRegion()
        with QPainter(self._picture) as painter:
            painter.setClipRegion(region)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(region.boundingRect(), Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            self._draw(painter, region)
