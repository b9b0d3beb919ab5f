"""Which key was pressed, whatever the keyboard's layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_DIGITS = [Qt.Key(Qt.Key.Key_0.value + digit % 10) for digit in range(1, 11)]
_TOP_ROW = {"win32": range(2, 12), "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "linux": range(10, 20)}
"""The system's codes for the keys from 1 to 0."""


def key_of(event: QKeyEvent) -> Qt.Key:
    """The key that was meant. The top row gives digits also where it needs Shift, as in Belgium."""
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    key, row = Qt.Key(event.key()), _TOP_ROW.get(sys.platform, ())
    return _DIGITS[row.index(code)] if code in row and key not in _DIGITS else key
