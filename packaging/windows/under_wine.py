"""Runs before the app in the Windows build, and does nothing on Windows itself.

Qt aborts under Wine 8 when it asks for the desktop's colours, and crashes or hangs when it asks for voices.
"""

import ctypes
import sys

if hasattr(ctypes.CDLL("ntdll"), "wine_get_version"):
    from PySide6.QtGui import QGuiApplication

    QGuiApplication.setDesktopSettingsAware(False)
    sys.modules["PySide6.QtTextToSpeech"] = None  # type: ignore[assignment]
