"""Set a checkout up with nothing but Python, and then play or test.

    python packaging/run.py play [ARGUMENTS FOR SPLITGUI]
    python packaging/run.py test [ARGUMENTS FOR PYTEST]

Python packages go in ``.venv``, at the versions in ``constraints.txt``.
"""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"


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
    create = [sys.executable, "-m", "venv", "--clear", VENV]
    if (PYTHON.exists() and PYTHON.with_name("pip" + PYTHON.suffix).exists()) or succeeds(create):
        return
    command = ["apt-get", "install", "-y", "python3-venv"]  # Debian ships this part of Python separately.
    if not (shutil.which("apt-get") and install_as_root(command) and succeeds(create)):
        sys.exit(f"Python could not create {VENV}. On Debian or Ubuntu, run: sudo {' '.join(command)}")


def ensure_packages(extras: str) -> None:
    """Skips pip when nothing has changed, so that later starts are quick and work offline."""
    recipe = b"".join(path.read_bytes() for path in (ROOT / "pyproject.toml", CONSTRAINTS)) + bytes(ROOT)
    stamp = VENV / f"installed-{hashlib.sha256(recipe + extras.encode()).hexdigest()[:16]}"
    if not stamp.exists():
        print("Installing Python packages. This takes a minute, once.", file=sys.stderr, flush=True)
        if not succeeds([PYTHON, "-m", "pip", "install", "-q", "-c", CONSTRAINTS, "-e", f"{ROOT}{extras}"]):
            sys.exit("The Python packages could not be installed. Is this computer online?")
        stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script may be started by any Python)
        sys.exit("splitgui needs Python 3.11 or newer.")
    action, *rest = arguments or [""]
    if action not in ("play", "test"):
        sys.exit(__doc__)
    ensure_system_libraries(x11=action == "play")
    ensure_venv()
    ensure_packages("" if action == "play" else "[dev]")
    if action == "play":
        return subprocess.call([PYTHON, "-m", "splitgui", *rest])
    return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *rest], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
