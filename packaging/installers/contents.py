"""What goes into the bundle, and what stays out."""

import glob
from fnmatch import fnmatch
from pathlib import PurePosixPath

from installers.product import NAME, ROOT
from splitgui.resources import FONT
from splitgui.text import LANGUAGES

UNUSED_MODULES = (
    "_pyrepl",
    "curses",
    "numpy.f2py",
    "numpy.testing",
    "pkg_resources",
    "pydoc",
    "readline",
    "setuptools",
    "sqlite3",
    "tkinter",
)
LINUX_LIBRARIES = (
    "libbz2*",
    "libcrypto*",
    "libexpat*",
    "libffi*",
    "liblzma*",
    "libmpdec*",
    "libssl*",
    "libuuid*",
    "libxcb-cursor*",
    "libxcb-icccm*",
    "libxcb-image*",
    "libxcb-keysyms*",
    "libxcb-render-util*",
    "libxcb-util*",
)
"""What a desktop may lack. Its own graphics, font and sound libraries must be used, so they stay out."""

_QT_MODULES = ("Core", "DBus", "Gui", "Multimedia", "Network", "Svg", "Test", "TextToSpeech", "Widgets")
_LINKED_BY_PLUGINS = ("Concurrent", "WaylandClient", "XcbQpa")
_QT_PLUGINS = (
    "platforms/*cocoa*",
    "platforms/*offscreen*",
    "platforms/*wayland-generic*",
    "platforms/*windows*",
    "platforms/*xcb*",
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platformthemes/*xdgdesktopportal*",
    "multimedia/*darwin*",
    "multimedia/*windows*",
    "texttospeech/*darwin*",
    "texttospeech/*sapi*",
    "texttospeech/*winrt*",
    "wayland-decoration-client/*bradient*",
    "wayland-shell-integration/*xdg-shell*",
)
_VIDEO_AND_OPENGL = ("*avcodec*", "*avformat*", "*avutil*", "*swresample*", "*swscale*", "opengl32sw*")
_PART_OF_WINDOWS = ("api-ms-win-*", "ucrtbase.dll")


def modules() -> list[str]:
    """All of ours, as commands are imported by name."""
    files = (ROOT / NAME).rglob("*.py")
    return sorted(
        ".".join(p.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for p in files
    )


def data() -> list[tuple[str, str]]:
    """Each with the folder in which the app looks for it."""
    return [
        (str(ROOT / "assets"), f"{NAME}/_data/assets"),
        (str(ROOT / "translations" / "*.qm"), f"{NAME}/_data/translations"),
        (glob.escape(str(FONT)), "fontpkg_nunito/files"),
    ]


def is_wanted(destination: str) -> bool:
    """PyInstaller brings in every plugin of a Qt module, and all that those plugins need."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if any(fnmatch(path.name, pattern) for pattern in _VIDEO_AND_OPENGL + _PART_OF_WINDOWS):
        return False
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return any(map(path.match, _QT_PLUGINS))
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.stem in {f"qtbase_{language}" for language in LANGUAGES}
    # Qt6Gui.dll, libQt6Gui.so.6, QtGui.framework, QtGui.pyd; and PySide6/Qt itself, with an empty name.
    stems = (part.removeprefix("lib").split(".")[0] for part in path.parts)
    names = {stem.removeprefix("Qt").removeprefix("6") for stem in stems if stem.startswith("Qt")}
    return names <= {"", *_QT_MODULES, *_LINKED_BY_PLUGINS}
