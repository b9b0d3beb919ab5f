"""The Windows installer, built on Linux. The ways round Wine 8's gaps are here and in ``windows/``."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from installers import windows
from installers.product import NAME, PACKAGING, WORK, requirements
from installers.tools import bare_python, freeze, pip, require_programs, run

PREFIX = WORK / "wine"
_PYTHON = WORK / "windows-python"
_PYTHON_VERSION = "3.12"
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
"""pip goes by the system that it runs on when it reads which packages another needs."""
_COMPILER = "x86_64-w64-mingw32-gcc"
_PROGRAMS = {
    "makensis": "nsis",
    "wine": "wine",
    "Xvfb": "xvfb",
    _COMPILER: "gcc-mingw-w64-x86-64-win32",
}


def build() -> Path:
    require_programs(_PROGRAMS)
    python = _windows_python()
    with session() as env:
        env["WINEPATH"] = f"{windows_path(_PYTHON)};{windows_path(_PYTHON / 'Library' / 'bin')}"
        folder = freeze(python, "windows", lambda *command: _run_piped(command, env))
    return windows.pack(folder / NAME, "makensis", "amd64-unicode")


@contextmanager
def session() -> Iterator[dict[str, str]]:
    """The environment for running `wine`, on a screen of its own. Whatever it started ends with it."""
    require_programs(_PROGRAMS)
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24"], stdout=subprocess.PIPE
    ) as screen:
        assert screen.stdout
        env = os.environ | {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "LC_ALL": "C.UTF-8",
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d;ucrtbase=n,b",
            "WINEPREFIX": str(PREFIX),
        }
        try:
            _prepare_prefix(env)
            yield env
        finally:
            subprocess.call(["wineserver", "--kill"], env=env)
            screen.terminate()


def leave_the_network() -> None:
    """Start this script again in a network namespace that has loopback only."""
    if "SPLITGUI_ISOLATED" not in os.environ:
        require_programs({"ip": "iproute2", "unshare": "util-linux"} | _PROGRAMS)
        script = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", sys.executable, *sys.argv]
        env = os.environ | {"SPLITGUI_ISOLATED": "1"}
        os.execvpe("unshare", ["unshare", "--net", "--map-root-user", *script], env)


def words(*command: object) -> list[str]:
    return ["wine", *(windows_path(word) if isinstance(word, Path) else str(word) for word in command)]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _run_piped(command: tuple[object, ...], env: dict[str, str]) -> None:
    """Python under Wine cannot start when its output is a file, so that passes through a pipe."""
    done = subprocess.run(words(*command), env=env, input=b"", capture_output=True, check=False)
    sys.stderr.buffer.write(done.stdout + done.stderr)
    if done.returncode:
        sys.exit(f"{command[0]} failed with status {done.returncode}.")


def _prepare_prefix(env: dict[str, str]) -> None:
    system = PREFIX / "drive_c" / "windows" / "system32"
    stand_in = system / "bcryptprimitives.dll"
    if not stand_in.exists():
        run("wine", "winecfg", "-v", "win10", env=env)
        run("wineserver", "--wait", env=env)
        shutil.copy(
            _PYTHON / "ucrtbase.dll", system
        )  # Wine's own lacks the complex numbers that NumPy calls.
        run(_COMPILER, "-shared", "-o", stand_in, PACKAGING / "windows" / "wine_prng.c", "-lbcrypt")


def _windows_python() -> Path:
    if not shutil.which("micromamba"):
        sys.exit("This build needs micromamba, to fetch Python for Windows. Install it, and run this again.")
    shutil.rmtree(_PYTHON, ignore_errors=True)
    wanted = ["--platform", "win-64", "--override-channels", "-c", "conda-forge", f"python={_PYTHON_VERSION}"]
    env = os.environ | {"CONDA_OVERRIDE_WIN": "10"}
    run("micromamba", "create", "-q", "-y", "--always-copy", "-p", _PYTHON, *wanted, env=env)
    for twin in ("bin", "lib"):  # Laid out for Linux, and `lib` would hide `Lib`.
        shutil.rmtree(_PYTHON / twin, ignore_errors=True)
    (_PYTHON / "DLLs" / "_wmi.pyd").unlink()  # It crashes under Wine, and Python can do without.
    options = ["--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary", ":all:"]
    target = ["--no-compile", "--target", _PYTHON / "Lib" / "site-packages"]
    pip(bare_python(), "install", *options, *target, *requirements(), *WINDOWS_ONLY)
    return _PYTHON / "python.exe"
