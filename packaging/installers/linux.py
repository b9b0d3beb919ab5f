"""The Linux folder."""

import platform
import shutil
from pathlib import Path

from installers.product import ICONS, NAME, PACKAGING, installer_file
from installers.tools import build_python, freeze, require_programs
from run import ensure_system_libraries


def build() -> Path:
    ensure_system_libraries(x11=True)
    require_programs({"dpkg-query": "dpkg", "objdump": "binutils"})
    folder = freeze(build_python(), "linux") / NAME
    add_desktop_files(folder)
    archive = installer_file(f"linux-{platform.machine()}", "")
    return Path(shutil.make_archive(str(archive), "gztar", folder.parent, NAME, owner="root", group="root"))


def add_desktop_files(folder: Path) -> None:
    for file in (*(PACKAGING / "linux").iterdir(), ICONS / f"{NAME}.png"):
        shutil.copy(file, folder)
