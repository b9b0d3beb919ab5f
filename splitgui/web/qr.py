"""A QR code as art."""

import segno
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from splitgui.present.art.paint import Art, plate

_QUIET = 3
"""Modules of white round the code."""


class QrCode(Art, frozen=True):
    text: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw the code with a whole number of pixels for each module, which cameras read best."""
        matrix, ratio = segno.make_qr(self.text, error="m").matrix, painter.device().devicePixelRatioF()
        module = int(box.width() * ratio / (len(matrix) + 2 * _QUIET)) / ratio
        left, top = (
            round(middle - module * len(matrix) / 2) for middle in (box.center().x(), box.center().y())
        )
        plate(painter, box, 8, "#ffffff")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for y, line in enumerate(matrix):
            for x in (x for x, dark in enumerate(line) if dark):
                painter.fillRect(
                    QRectF(left + x * module, top + y * module, module, module), Qt.GlobalColor.black
                )
