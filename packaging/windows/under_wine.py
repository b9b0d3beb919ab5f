"""Runs before the app in the Windows build, and does nothing on Windows itself.

Qt aborts under Wine 8 when it asks for the desktop's colours.
"""

import ctypes

if hasattr(ctypes.CDLL("ntdll"), "wine_get_version"):
    from PySide6.QtGui import QGuiApplication

    QGuiApplication.setDesktopSettingsAware(False)
