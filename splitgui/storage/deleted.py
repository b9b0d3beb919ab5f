"""Deleted games. They wait in a folder of their own, so that deleting can be undone."""

import time
from pathlib import Path

from splitgui.storage import files
from splitgui.storage.locks import Lock


def delete(path: Path) -> None:
    """Move a game to the bin. Raises FileTrouble, also if it is being played."""
    with Lock(path):
        _move(path, _folder() / f"{time.time_ns():020}~{path.parent.name}~{path.name}")


def can_restore() -> bool:
    return _latest() is not None


def restore() -> None:
    """Bring back the game that was deleted last."""
    if latest := _latest():
        _, folder, name = latest.name.split("~", 2)
        home = files.games_folder() if folder == files.games_folder().name else files.unfinished_folder()
        _move(latest, home / (latest.name if (home / name).exists() else name))


def _latest() -> Path | None:
    return max(_folder().glob(f"*~*~*{files.SUFFIX}"), default=None)


def _folder() -> Path:
    return files.home() / "deleted"


def _move(source: Path, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
    except OSError as error:
        raise files.cannot_save(target, error) from None
