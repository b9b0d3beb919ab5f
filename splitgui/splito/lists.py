"""Lists of objectives as files: the standard one, the owner's own, and exported ones."""

import contextlib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from splitgui.engine.documents import parse_json, shaped
from splitgui.engine.game import BadDocument, too_new
from splitgui.resources import ASSETS
from splitgui.splito.rules.objectives import Objective, read_objectives
from splitgui.storage import files
from splitgui.text import phrase

FORMAT = "splitgui-objectives"
VERSION = 1


class _ListFile(Struct):
    version: int
    objectives: Any


@cache
def default_objectives() -> tuple[Objective, ...]:
    """The list that a record means when it carries none. Stored games depend on it never changing."""
    return read_objectives(parse_json((ASSETS / "splito-objectives.json").read_bytes()))


def load_list(path: Path) -> tuple[Objective, ...]:
    return files.load(path, _decode_list)


def _decode_list(data: bytes) -> tuple[Objective, ...]:
    """Read a list file, or a bare JSON list like the one in ``assets/``."""
    document = parse_json(data)
    if isinstance(document, list):
        document = {"format": FORMAT, "version": VERSION, "objectives": document}
    if not isinstance(document, dict) or str(document.get("format")).strip().lower() != FORMAT:
        raise BadDocument(phrase("it is not a list of objectives"))
    stored = shaped(document, _ListFile)
    if stored.version > VERSION:
        raise too_new(stored.version)
    if not stored.objectives:
        raise BadDocument(phrase("it is empty"))
    return read_objectives(stored.objectives)


def save_list(path: Path, objectives: tuple[Objective, ...]) -> None:
    lines = b",\n".join(
        b"  " + msgspec.json.format(msgspec.json.encode(each), indent=0) for each in objectives
    )
    files.write(
        path, b'{"format": "%s", "version": %d, "objectives": [\n%s\n]}\n' % (FORMAT.encode(), VERSION, lines)
    )


def own_list() -> tuple[Objective, ...]:
    """The owner's own objectives. Raises FileTrouble once for a damaged file, which is set aside."""
    try:
        return files.load_or_set_aside(_path(), _decode_list)
    except files.Missing:
        return default_objectives()


def keep_own_list(objectives: tuple[Objective, ...]) -> None:
    """Save the owner's list. One that cannot be read, such as a later release's, is not overwritten."""
    with contextlib.suppress(files.SetAside):
        own_list()
    save_list(_path(), objectives)


def own_variant() -> dict[str, Any]:
    """What this computer adds to a set-up."""
    objectives = own_list()
    return {} if objectives == default_objectives() else {"objectives": msgspec.to_builtins(objectives)}


def _path() -> Path:
    return files.home() / "splito-objectives.json"
