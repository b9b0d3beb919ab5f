"""Whether Qt can open a window here. On Linux it aborts when it cannot, so this is asked first.

The set-up script reads this module before anything is installed: it uses the standard library only.
"""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterable

# Library: its package for apt-get, dnf and pacman.
_CORE = {
    "libEGL.so.1": ("libegl1", "mesa-libEGL", "libglvnd"),
    "libGL.so.1": ("libgl1", "mesa-libGL", "libglvnd"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}
_INSTALLERS = (["apt-get", "install", "-y"], ["dnf", "install", "-y"], ["pacman", "-S", "--noconfirm"])


def has_display() -> bool:
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def missing_libraries(x11: bool) -> list[str]:
    wanted = [*_CORE, *_X11] if x11 else [*_CORE]
    return [name for name in wanted if not _loads(name)] if sys.platform == "linux" else []


def install_command(libraries: Iterable[str]) -> list[str] | None:
    """The command that installs these, to be run as root; None with an unknown package manager."""
    for column, command in enumerate(_INSTALLERS):
        if shutil.which(command[0]):
            return command + sorted({(_CORE | _X11)[name][column] for name in libraries})
    return None


def install_advice(libraries: list[str]) -> str:
    command = install_command(libraries)
    if command is None:
        return f"Qt needs system libraries that are missing. Install: {' '.join(libraries)}"
    return f"Qt needs system libraries that are missing. Run: sudo {' '.join(command)}"


def require_display() -> None:
    """Exit with one line that says what is missing."""
    if not has_display():
        sys.exit("splitgui: there is no screen to open a window on (DISPLAY is not set)")
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    require_qt_libraries(x11=platform.startswith("xcb"))


def require_qt_libraries(x11: bool) -> None:
    if missing := missing_libraries(x11):
        sys.exit(f"splitgui: {install_advice(missing)}")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
