"""The macOS app and its disk image, for the processor of the Mac that builds it."""

import json
import os
import platform
import plistlib
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from installers.product import COPYRIGHT, ICONS, NAME, PACKAGING, VERSION, WORK, installer_file, requirements
from installers.tools import bare_python, freeze, pip, run

IDENTIFIER = "org.splitgui.splitgui"
OLDEST = (12, 0)
_OLDEST_TEXT = "{}.{}".format(*OLDEST)
_DOCUMENT = "Saved game"
_TEXTS = {
    "en": ("splitgui uses your local network to find tables and play with others.", _DOCUMENT),
    "nl": (
        "splitgui gebruikt je lokale netwerk om tafels te vinden en met anderen te spelen.",
        "Opgeslagen spel",
    ),
    "ru": (
        "splitgui использует локальную сеть, чтобы находить столы и играть с другими.",
        "Сохранённая игра",
    ),
}
_PROCESSORS = {"arm64": "apple-silicon", "x86_64": "intel"}
_MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_NOTARY_OPTIONS = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}


def build() -> Path:
    python = _python_for_the_oldest_system()
    app = freeze(python, "macos") / f"{NAME}.app"
    add_languages(app)
    for binary in binaries(app):
        load_commands = subprocess.check_output(["otool", "-l", binary], text=True)
        if missing := missing_libraries(app, load_commands):
            sys.exit(f"{binary} links {', '.join(missing)}, which the app lacks. See contents.py.")
        needed = system_needed(load_commands)
        if needed > OLDEST:
            sys.exit(f"{binary} needs macOS {needed[0]}.{needed[1]}, and the app must run on {_OLDEST_TEXT}.")
    for command in signing(app, os.environ):  # Last: any later change would make macOS call the app damaged.
        run(*command)
    image = installer_file(f"macos-{_PROCESSORS[platform.machine()]}", ".dmg")
    settings = app.with_name("disk-image.json")
    settings.write_text(json.dumps(disk_image(app)), "ascii")
    run(python, "-m", "dmgbuild", "--settings", settings, NAME, image)
    for command in notarising(image, os.environ):
        run(*command)
    return image


def info_plist() -> dict[str, Any]:
    document = f"{IDENTIFIER}.splitgame"
    return {
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(_TEXTS),
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": _OLDEST_TEXT,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "NSBonjourServices": ["_splitgui._tcp"],
        "NSLocalNetworkUsageDescription": _TEXTS["en"][0],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": _DOCUMENT,
                "CFBundleTypeIconFile": f"{NAME}.icns",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [document],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": document,
                "UTTypeDescription": _DOCUMENT,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {"public.filename-extension": ["splitgame"]},
            }
        ],
    }


def add_languages(app: Path) -> None:
    for language, (reason, document) in _TEXTS.items():
        strings = app / "Contents" / "Resources" / f"{language}.lproj" / "InfoPlist.strings"
        strings.parent.mkdir(parents=True, exist_ok=True)
        strings.write_bytes(plistlib.dumps({"NSLocalNetworkUsageDescription": reason, _DOCUMENT: document}))


def disk_image(app: Path) -> dict[str, Any]:
    """In the JSON form that dmgbuild reads."""
    return {
        "title": NAME,
        "icon": str(ICONS / f"{NAME}.icns"),
        "background": "builtin-arrow",
        "icon-size": 128,
        "window": {"size": {"width": 640, "height": 280}},
        "contents": [
            {"type": "file", "path": str(app), "x": 140, "y": 120},
            {"type": "link", "path": "/Applications", "x": 500, "y": 120},
        ],
    }


def binaries(app: Path) -> Iterator[Path]:
    for path in sorted(app.rglob("*")):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                if file.read(4) in _MACH_O:
                    yield path


def system_needed(load_commands: str) -> tuple[int, int]:
    """From what ``otool -l`` prints. Wheels have been known to need more than their names say."""
    versions = re.findall(r"^\s*minos (\d+)\.(\d+)", load_commands, re.MULTILINE)
    return max(((int(major), int(minor)) for major, minor in versions), default=(0, 0))


def missing_libraries(app: Path, load_commands: str) -> list[str]:
    """The libraries that a binary expects inside the app and that are not there."""
    linked = re.findall(r"cmd LC_LOAD_DYLIB\n.*\n\s*name @rpath/(?:\S*/)?(\S+)", load_commands)
    return [name for name in linked if not any(path.is_file() for path in app.rglob(name))]


def signing(app: Path, secrets: Mapping[str, str]) -> list[list[object]]:
    """From the inside out. Without a Developer ID it is ad hoc, which rules the hardened runtime out."""
    identity = secrets.get("MACOS_SIGNING_IDENTITY")
    entitlements = PACKAGING / "macos" / "entitlements.plist"
    hardened = ["--timestamp", "--options", "runtime", "--entitlements", entitlements] if identity else []
    sign: list[object] = ["codesign", "--force", "--sign", identity or "-", *hardened]
    libraries = [path for path in binaries(app) if path.parent != app / "Contents" / "MacOS"]
    frameworks = sorted(path for path in app.rglob("*.framework") if not path.is_symlink())
    return [
        [*sign, *libraries, *frameworks],
        [*sign, app],
        ["codesign", "--verify", "--deep", "--strict", app],
    ]


def notarising(image: Path, secrets: Mapping[str, str]) -> list[list[object]]:
    identity = secrets.get("MACOS_SIGNING_IDENTITY")
    if not (identity and all(map(secrets.get, _NOTARY_OPTIONS.values()))):
        return []
    account = [word for option, name in _NOTARY_OPTIONS.items() for word in (option, secrets[name])]
    return [
        ["codesign", "--timestamp", "--sign", identity, image],
        ["xcrun", "notarytool", "submit", image, "--wait", *account],
        ["xcrun", "stapler", "staple", image],
    ]


def _python_for_the_oldest_system() -> Path:
    """Left to itself, pip takes the NumPy that is built for the newest macOS."""
    python, wheels = bare_python(), WORK / "wheels"
    shutil.rmtree(wheels, ignore_errors=True)
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = _OLDEST_TEXT  # For whatever has no wheel and is compiled.
    oldest = "macosx_{}_{}_{}".format(*OLDEST, platform.machine())
    pip(python, "download", "--platform", oldest, "--no-deps", "--dest", wheels, "numpy")
    pip(python, "install", *wheels.iterdir(), *requirements())
    return python
