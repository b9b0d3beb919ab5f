"""What must hold for a release to build and install on computers that we cannot try here."""

import shutil
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from installers import contents, macos, windows, wine
from installers.product import CONSTRAINTS, ROOT

SYSTEMS = [
    {"sys_platform": platform, "platform_system": system, "os_name": family, "platform_machine": machine}
    for platform, system, family, machine in (
        ("win32", "Windows", "nt", "AMD64"),
        ("darwin", "Darwin", "posix", "arm64"),
        ("darwin", "Darwin", "posix", "x86_64"),
        ("linux", "Linux", "posix", "x86_64"),
    )
]


def pins(environment):
    lines = (line for line in CONSTRAINTS.read_text("utf-8").splitlines() if not line.startswith("#"))
    found = [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(environment)]
    assert len({each.name for each in found}) == len(found)
    return {canonicalize_name(each.name): str(each.specifier) for each in found}


@pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed")
def test_the_windows_script_compiles_without_a_warning(tmp_path, monkeypatch):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "splitgui.exe").write_bytes(b"MZ")
    monkeypatch.setattr("installers.product.OUT", tmp_path)
    assert windows.pack(tmp_path / "app", "makensis", "x86-unicode").read_bytes().startswith(b"MZ")


def test_a_mac_app_keeps_what_its_plugins_link_and_the_build_notices_if_not(tmp_path):
    library = "QtConcurrent.framework/Versions/A/QtConcurrent"
    load_commands = f"      cmd LC_LOAD_DYLIB\n  cmdsize 80\n     name @rpath/{library} (offset 24)\n"
    assert contents.is_wanted(f"PySide6/Qt/lib/{library}")
    assert macos.missing_libraries(tmp_path, load_commands) == ["QtConcurrent"]
    (tmp_path / "QtConcurrent").touch()
    assert macos.missing_libraries(tmp_path, load_commands) == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_all_that_a_build_installs_is_pinned(system):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pinned = pins(system | {"python_version": "3.12"})
    wanted = [*project["dependencies"], *project["optional-dependencies"]["installers"]]
    wanted += [*wine.WINDOWS_ONLY, "altgraph", "macholib", "setuptools"]  # PyInstaller's own.
    installed = {canonicalize_name(each.name): each for each in metadata.distributions()}
    for each in map(Requirement, wanted):
        name = canonicalize_name(each.name)
        if name != "shiboken6" and (not each.marker or each.marker.evaluate(system | {"extra": ""})):
            assert name in pinned
            wanted += (name in installed and installed[name].requires) or []


def test_an_intel_mac_gets_the_last_zeroconf_that_has_a_wheel_for_it():
    assert pins(SYSTEMS[2])["zeroconf"] == "==0.148.0"


@pytest.mark.parametrize(
    ("python", "macos_version", "reason"),
    [
        ((3, 10), "", "needs Python 3.11 to 3.15, and this is 3.10"),
        ((3, 16), "", "needs Python 3.11 to 3.15, and this is 3.16"),
        ((3, 14), "14.7", "needs macOS 15"),
        ((3, 12), "11.7", "needs macOS 12"),
    ],
)
def test_a_python_that_cannot_work_is_refused_with_the_reason(python, macos_version, reason):
    assert reason in run.why_unsuitable(python, macos_version, False)


@pytest.mark.parametrize(("minor", "qt"), [(11, "6.9.3"), (13, "6.9.3"), (14, "6.11.3"), (15, "6.12.1")])
def test_every_allowed_python_has_a_qt_that_is_made_for_it(minor, qt):
    assert run.why_unsuitable((3, minor), "15.1", False) == ""
    assert pins({"python_version": f"3.{minor}"})["pyside6-essentials"] == f"=={qt}"


def test_an_environment_that_another_python_made_is_made_again(tmp_path, monkeypatch):
    made = []
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(subprocess, "run", lambda command, check: made.append(command) or Done)
    run.PYTHON.touch()
    for version, count in ((sys.version, 1), (sys.version, 1), ("3.99.0", 2)):
        monkeypatch.setattr(sys, "version", version)
        run.ensure_venv()
        assert len(made) == count


class Done:
    returncode = 0
