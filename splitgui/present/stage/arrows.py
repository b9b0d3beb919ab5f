"""Which spot an arrow key leads to."""

from collections.abc import Mapping

from PySide6.QtCore import Qt

from splitgui.present.stage.scene import Spot

DIRECTIONS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def neighbour(spots: Mapping[str, Spot], start: str, arrow: Qt.Key) -> str | None:
    """Sideways, the nearest spot in the same row; up or down, the nearest in another row."""
    across, down = DIRECTIONS[arrow]
    origin = spots[start].box
    distances = {}
    for key, spot in spots.items():
        offset = spot.box.center() - origin.center()
        same_row = abs(offset.y()) < min(origin.height(), spot.box.height()) / 2
        if spot.focusable and same_row == bool(across) and offset.x() * across + offset.y() * down > 1:
            distances[key] = abs(offset.x()) + 4 * abs(offset.y())
    return min(distances, key=distances.__getitem__, default=None)
