"""The table cloths that can be earned."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from splitgui.present.art.paint import Art, around, inset, pen, plate, shaded
from splitgui.present.art.symbols import sign
from splitgui.present.viewer import current_look

CLOTHS = {
    "meadow": ("#1d5429", "#dcedc8", "flower"),
    "sea": ("#123f7a", "#d3e8f7", "fish"),
    "autumn": ("#63320f", "#f7e0c3", "leaf"),
    "space": ("#231a52", "#e0dcf5", "star"),
    "palace": ("#631530", "#f7dbe1", "crown"),
}
"""Each one's colour on felt and in the light theme, and the sign that is woven into it."""
_MOST_PITCH = 130


class Cloth(Art, frozen=True):
    name: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        dark, pale, mark = CLOTHS[self.name]
        colour, thread = (pale, "000000") if current_look().theme == "light" else (dark, "ffffff")
        pitch = min(_MOST_PITCH, box.height() / 2)
        weave = f"#12{thread}" if pitch == _MOST_PITCH else f"#70{thread}"
        plate(painter, box, pitch / 8, shaded(box, colour, 104 if colour == pale else 116))
        plate(painter, inset(box, 4), pitch / 10, None, pen(f"#40{thread}", 1.5, Qt.PenStyle.DashLine))
        across, down = max(2, round(box.width() / pitch)), round(box.height() / pitch)
        for line in range(down):
            for place in range(across - line % 2):
                x, y = (place + (1 + line % 2) / 2) / across, (line + 0.5) / down
                middle = box.topLeft() + QPointF(x * box.width(), y * box.height())
                sign(painter, around(middle, max(16, pitch * 0.3)), mark, weave)
