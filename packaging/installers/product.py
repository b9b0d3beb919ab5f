"""What is built, and where."""

import runpy
import tomllib
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
ICONS = PACKAGING / "icons"
CONSTRAINTS = PACKAGING / "constraints.txt"
WORK = ROOT / ".build"
OUT = WORK / "installers"

NAME = "splitgui"
VERSION: str = runpy.run_path(str(ROOT / NAME / "__init__.py"))["__version__"]
COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "Copyright" in line)


def requirements() -> list[str]:
    """All that the app and its build need."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"]["installers"]]


def installer_file(system: str, suffix: str) -> Path:
    OUT.mkdir(parents=True, exist_ok=True)
    return OUT / f"{NAME}-{VERSION}-{system}{suffix}"
