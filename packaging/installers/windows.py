"""The Windows installer."""

import os
import shutil
import sys
from pathlib import Path

from installers.product import COPYRIGHT, ICONS, NAME, PACKAGING, VERSION, installer_file
from installers.tools import build_python, freeze, run

MOST_BYTES = 50_000_000
NSIS_VERSION = "3.10"


def build() -> Path:
    return pack(freeze(build_python(), "windows") / NAME, _makensis(), "x86-unicode")


def pack(folder: Path, makensis: str, target: str) -> Path:
    """`target` is the installer's own processor. NSIS for Windows has only x86; the app is always x64."""
    installer = installer_file(
        "windows", ".exe"
    )  # With "setup" in its name, Windows may ask for more rights.
    defines = {
        "TARGET": target,
        "VERSION": VERSION,
        "COPYRIGHT": COPYRIGHT,
        "FOLDER": folder,
        "ICONS": ICONS,
        "INSTALLER": installer,
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
    }
    options = [f"-D{name}={value}" for name, value in defines.items()]
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, PACKAGING / "windows" / "installer.nsi")
    if (size := installer.stat().st_size) > MOST_BYTES:
        sys.exit(f"{installer.name} has {size} bytes, over the limit of {MOST_BYTES}.")
    return installer


def version_info() -> object:
    """What Explorer, the task manager and the firewall say about the program."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    english_in_unicode = info.StringTable("040904B0", [info.StringStruct(*each) for each in texts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([english_in_unicode]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


def _makensis() -> str:
    path = os.pathsep.join([os.environ["PATH"], os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")])
    if not shutil.which("makensis", path=path):
        if shutil.which("choco"):
            run("choco", "install", "-y", "nsis", "--version", NSIS_VERSION)
        elif shutil.which("winget"):
            package = ["--exact", "--id", "NSIS.NSIS", "--version", NSIS_VERSION]
            run("winget", "install", *package, "--accept-source-agreements")
    return shutil.which("makensis", path=path) or sys.exit("Install NSIS 3, and then run this again.")
