"""The licence notices of all that is in a bundle, found from the very files that went into it."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from installers.product import NAME, PACKAGING, ROOT, VERSION

_LICENCE_NAME = re.compile("LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_QT_TEXTS = sorted((PACKAGING / "licences").glob("*.txt"))
_INTRODUCTION = f"""\
{NAME} {VERSION} is made with the free software below. Each part's licence is in the folder of its name.

Qt, PySide6, shiboken6 and zeroconf are used unchanged under the GNU Lesser General Public License. They are
separate files in this program, and you may replace them with versions of your own. Their sources are at
https://download.qt.io/official_releases/ and https://github.com/python-zeroconf/python-zeroconf.
"""


class Part(NamedTuple):
    name: str
    version: str
    texts: list[Path]


def write_notices(folder: Path, sources: Iterable[str]) -> None:
    """`sources` are the bundled files, where they were found. A part without a notice ends the build."""
    files = {Path(source).resolve() for source in sources if source}
    parts = [
        Part(NAME, VERSION, [ROOT / "LICENSE"]),
        *_distributions(files),
        *(list(_conda_packages(files)) or [_python()]),
        *_debian_packages(files),
    ]
    shutil.rmtree(folder, ignore_errors=True)
    for part in parts:
        if not part.texts:
            sys.exit(f"{part.name} is in the bundle, but its licence was not found.")
        (folder / part.name).mkdir(parents=True)
        texts = dict.fromkeys(text.read_bytes().strip() for text in part.texts)
        (folder / part.name / "LICENSE.txt").write_bytes((b"\n\n" + b"=" * 78 + b"\n\n").join(texts))
    listing = "".join(f"\n{part.name} {part.version}" for part in parts)
    (folder / "README.txt").write_text(f"{_INTRODUCTION}{listing}\n", "utf-8")


def _distributions(files: set[Path]) -> Iterator[Part]:
    for each in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        site = Path(str(each.locate_file(""))).resolve()
        own = [site / file for file in each.files or ()]
        if each.name != NAME and not files.isdisjoint(own):
            texts = [file for file in own if ".dist-info" in str(file) and _LICENCE_NAME.match(file.name)]
            is_qt = each.name.lower().startswith(("pyside6", "shiboken6"))  # Their wheels carry no notices.
            yield Part(each.name, each.version, _QT_TEXTS if is_qt else texts)


def _python() -> Part:
    places = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    texts = [place / "LICENSE.txt" for place in places if (place / "LICENSE.txt").exists()]
    return Part("Python", sysconfig.get_python_version(), texts)


def _conda_packages(files: set[Path]) -> Iterator[Part]:
    """In the Wine build, Python and each of its libraries is a conda package."""
    prefix = Path(sys.base_prefix).resolve()
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if not files.isdisjoint(prefix / file for file in package["files"]):
            found = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            yield Part(package["name"], package["version"], sorted(f for f in found if f.is_file()))


def _debian_packages(files: set[Path]) -> Iterator[Part]:
    """The system libraries in the Linux build."""
    libraries = sorted(f"*/{file.name}" for file in files if file.parent.name.endswith("-linux-gnu"))
    if libraries:
        owners = subprocess.check_output(["dpkg-query", "--search", *libraries], text=True)
        for name in sorted({line.split(":")[0] for line in owners.splitlines()}):
            version = subprocess.check_output(["dpkg-query", "-W", "-f", "${Version}", name], text=True)
            yield Part(name, version, [Path("/usr/share/doc", name, "copyright")])
