import os
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
import zeroconf
from PIL import Image
from PySide6 import QtCore

from installers import contents, linux, notices
from installers.product import ICONS, PACKAGING, ROOT
from splitgui.cli import COMMANDS
from splitgui.resources import FONT


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        (r"PySide6\Qt6Multimedia.dll", True),
        (r"PySide6\plugins\platforms\qwindows.dll", True),
        (r"PySide6\translations\qtbase_ru.qm", True),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("PySide6/Qt/lib/libQt6XcbQpa.so.6", True),
        ("PySide6/QtWidgets.abi3.so", True),
        ("splitgui/_data/translations/splitgui_nl.qm", True),
        (r"PySide6\Qt6Quick.dll", False),
        (r"PySide6\avcodec-61.dll", False),
        (r"PySide6\opengl32sw.dll", False),
        (r"PySide6\plugins\multimedia\ffmpegmediaplugin.dll", False),
        ("PySide6/Qt/lib/QtPdf.framework/Resources/Info.plist", False),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("libQt6Qml.so.6", False),
    ],
)
def test_only_the_parts_of_qt_in_use_are_bundled(file, wanted):
    assert contents.is_wanted(file) == wanted


def test_every_qt_module_that_the_app_imports_is_bundled():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "splitgui").rglob("*.py"))
    assert all(contents.is_wanted(f"PySide6/{name}.pyd") for name in re.findall(r"PySide6\.(Qt\w+)", source))


def test_modules_that_are_imported_by_name_are_bundled():
    by_name = {f"splitgui.cli.{name}" for name in [*COMMANDS, "window"]}
    assert by_name <= set(contents.modules())


def test_notices_are_those_of_the_bundled_files(tmp_path):
    notices.write_notices(tmp_path, [zeroconf.__file__, QtCore.__file__, os.__file__, FONT])
    texts = {path.parent.name.lower(): path.read_text("utf-8") for path in tmp_path.glob("*/LICENSE.txt")}
    assert texts.keys() == {"splitgui", "python", "pyside6_essentials", "zeroconf", "fontpkg-nunito"}
    assert "OPEN FONT LICENSE" in texts["fontpkg-nunito"].upper()
    assert "LESSER GENERAL PUBLIC" in texts["zeroconf"]
    assert all(words in texts["pyside6_essentials"] for words in ("LESSER GENERAL PUBLIC", "HarfBuzz"))


def test_the_windows_icon_has_the_sizes_that_explorer_asks_for():
    with Image.open(ICONS / "splitgui.ico") as icon:
        assert {(16, 16), (32, 32), (48, 48), (256, 256)} <= icon.info["sizes"]


def test_the_windows_installer_has_a_text_for_all_that_it_says():
    script, texts = ((PACKAGING / "windows" / n).read_text("utf-8") for n in ("installer.nsi", "texts.nsh"))
    translated = re.findall(r'Text (\w+) \\\n +"[^"]+" \\\n +"[^"]+" \\\n +"[^"]*[а-я][^"]*"\n', texts)
    assert set(re.findall(r"\$\((\w+)\)", script)) == set(translated)


@pytest.mark.skipif(sys.platform != "linux", reason="a script for Linux")
def test_the_linux_folder_adds_itself_to_the_menu_from_any_place(tmp_path):
    (folder := tmp_path / 'Zoë "Иванова" 100%').mkdir()
    linux.add_desktop_files(folder)
    subprocess.run([folder / "add-to-menu.sh"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    entry = (tmp_path / "applications" / "splitgui.desktop").read_text("utf-8")
    (command,) = re.findall("^Exec=(.*)", entry, re.MULTILINE)
    program, argument = shlex.split(command.replace("\\\\", "\\"))
    assert (Path(program.replace("%%", "%")), argument) == (folder / "splitgui", "%f")


def test_the_recipe_makes_one_folder_without_upx_or_a_console(monkeypatch, tmp_path):
    """Virus scanners distrust a program that unpacks itself."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(notices, "write_notices", mock.Mock())
    monkeypatch.setattr("installers.windows.version_info", mock.Mock())
    steps = {name: mock.MagicMock() for name in ("Analysis", "PYZ", "EXE", "Tree", "COLLECT", "BUNDLE")}
    spec = ROOT / "packaging" / "splitgui.spec"
    runpy.run_path(str(spec), steps | {"SPECPATH": str(spec.parent), "workpath": str(tmp_path)})
    program = steps["EXE"].call_args.kwargs
    assert (program["exclude_binaries"], program["upx"], program["console"]) == (True, False, False)
    assert steps["COLLECT"].call_args.kwargs["upx"] is False
