"""Set a checkout up with nothing but Python, and then play or test.

    python packaging/run.py play [ARGUMENTS FOR SPLITGUI]
    python packaging/run.py test [ARGUMENTS FOR PYTEST]

Python packages go in ``.venv``, at the versions in ``constraints.txt``.
"""

from __future__ import annotations  # An old Python must get as far as being refused.

import hashlib
import os
import platform
import runpy
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)


def why_unsuitable(python: Sequence[int], macos: str, free_threaded: bool) -> str:
    """Why the pinned Qt cannot run on this Python, or "" if it can. `macos` is "" on other systems."""
    if not OLDEST_PYTHON <= tuple(python) <= NEWEST_PYTHON:
        return "splitgui needs Python {}.{} to {}.{}, and this is {}.{}.".format(
            *OLDEST_PYTHON, *NEWEST_PYTHON, *python
        )
    if free_threaded:
        return "Qt does not run on a free-threaded Python. Use an ordinary one."
    major = int(macos.partition(".")[0] or 99)
    if major < 12:
        return f"splitgui needs macOS 12 or later, and this is {macos}."
    if major < 15 and tuple(python) >= (3, 14):
        return f"The Qt for this Python needs macOS 15, and this is {macos}. Use Python 3.11 to 3.13."
    return ""


def succeeds(command: Sequence[object]) -> bool:
    return subprocess.run([str(word) for word in command], check=False).returncode == 0


def install_as_root(command: list[str]) -> bool:
    """Run a package manager, through sudo when there is a terminal to ask for the password."""
    prefix: list[str] = []
    if sys.platform != "win32" and os.geteuid() != 0:
        if not shutil.which("sudo"):
            return False
        prefix = ["sudo"] if sys.stdin and sys.stdin.isatty() else ["sudo", "-n"]
    print("Installing system packages:", *command, file=sys.stderr, flush=True)
    if command[0] == "apt-get":
        succeeds([*prefix, "apt-get", "update", "-qq"])
    return succeeds([*prefix, *command])


def ensure_system_libraries(x11: bool) -> None:
    display = runpy.run_path(str(ROOT / "splitgui" / "cli" / "display.py"))
    if missing := display["missing_libraries"](x11):
        command = display["install_command"](missing)
        if command is None or not install_as_root(command):
            sys.exit(display["install_advice"](missing))


def ensure_venv() -> None:
    """One that another Python made, or that was made in another place, is made again."""
    stamp, maker = VENV / "made-by", f"{sys.base_prefix}\n{sys.version}\n{ROOT}".encode()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == maker:
        return
    create = [getattr(sys, "_base_executable", sys.executable), "-m", "venv", "--clear", VENV]
    command = ["apt-get", "install", "-y", "python3-venv"]  # Debian ships this part of Python separately.
    if not (succeeds(create) or (shutil.which("apt-get") and install_as_root(command) and succeeds(create))):
        sys.exit(f"Python could not create {VENV}. On Debian or Ubuntu, run: sudo {' '.join(command)}")
    stamp.write_bytes(maker)


def ensure_packages(extras: str) -> None:
    """Skips pip when nothing has changed, so that later starts are quick and work offline."""
    recipe = b"".join(path.read_bytes() for path in (ROOT / "pyproject.toml", CONSTRAINTS))
    stamp = VENV / f"installed-{hashlib.sha256(recipe + extras.encode()).hexdigest()[:16]}"
    if not stamp.exists():
        print("Installing Python packages. This takes a minute, once.", file=sys.stderr, flush=True)
        if not succeeds([PYTHON, "-m", "pip", "install", "-q", "-c", CONSTRAINTS, "-e", f"{ROOT}{extras}"]):
            sys.exit("The Python packages could not be installed. The lines above give pip's reason.")
        stamp.touch()


def main(arguments: list[str]) -> int:
    free_threaded = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
    if reason := why_unsuitable(sys.version_info[:2], platform.mac_ver()[0], free_threaded):
        sys.exit(reason)
    action, *rest = arguments or [""]
    if action not in ("play", "test"):
        sys.exit(__doc__)
    ensure_system_libraries(x11=action == "play")
    ensure_venv()
    ensure_packages("" if action == "play" else "[dev]")
    if action == "play":
        return subprocess.call([PYTHON, "-m", "splitgui", *rest])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start the app many times.
    workers = min(4, (os.cpu_count() or 1) + 1)  # One more than the cores, as many tests wait for a network.
    return subprocess.call([PYTHON, "-m", "pytest", f"-n{workers}", "--dist", "worksteal", *rest], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
