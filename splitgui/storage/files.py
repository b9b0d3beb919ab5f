"""The app's folder, and reading and writing files safely."""

import contextlib
import itertools
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from splitgui import clock
from splitgui.engine.documents import MAX_BYTES
from splitgui.engine.game import NewerDocument
from splitgui.text import Phrase, Refusal, phrase, plain

SUFFIX = ".splitgame"

_T = TypeVar("_T")
_CLOCK_SLACK_SECONDS = 60
_RETRY_PAUSES = (0.01, 0.03, 0.06, 0.1)


class FileTrouble(Refusal):
    """A file could not be read, understood or written. The reason names it."""


class Damaged(FileTrouble):
    """The file could be read, but not understood."""


class SetAside(Damaged):
    """The damaged file has been moved out of the way."""


class Missing(FileTrouble):
    """There is no such file."""


def home() -> Path:
    """The folder for settings, saves and logs. It may not exist yet."""
    chosen = os.environ.get("SPLITGUI_HOME", "").strip()
    return Path(chosen).expanduser() if chosen else user_data_path("splitgui", appauthor=False)


def hosted_folder() -> Path:
    return home() / "hosted"


def tickets_folder() -> Path:
    return home() / "tickets"


def unfinished_folder() -> Path:
    return home() / "unfinished"


def games_folder() -> Path:
    return home() / "games"


def game_stamps(folder: Path) -> dict[str, int]:
    """The name of each game in a folder, with when it was last written. A bad entry costs only itself."""
    stamps = {}
    with contextlib.suppress(OSError), os.scandir(folder) as found:
        for each in found:
            with contextlib.suppress(OSError):
                if each.name.endswith(SUFFIX) and each.is_file():
                    stamps[each.name] = each.stat().st_mtime_ns
    return stamps


def recency(seconds: float) -> tuple[bool, float]:
    """A time as a sort key. One in the future comes from a wrong clock, and counts as the oldest."""
    return seconds <= clock.now() + _CLOCK_SLACK_SECONDS, seconds


def with_suffix(path: Path, suffix: str) -> Path:
    """The name that was typed, ending in `suffix`. Adding that never leads to a file that exists."""
    if path.name.lower().endswith(suffix):
        return path if path.exists() else path.with_name(path.name[: -len(suffix)] + suffix)
    names = itertools.chain([path.name], (f"{path.name} ({number})" for number in itertools.count(2)))
    return next(free for name in names if not (free := path.with_name(name + suffix)).exists())


def load(path: Path, understand: Callable[[bytes], _T]) -> _T:
    """Pass a file's bytes to `understand`, reading no more of them than it takes to see it is too large."""
    try:
        with path.open("rb") as file:
            return understand(file.read(MAX_BYTES + 1))
    except OSError as error:
        absent = isinstance(error, FileNotFoundError | NotADirectoryError)
        kind, why = Missing if absent else FileTrouble, _explain(error)
    except Refusal as error:
        kind, why = FileTrouble if isinstance(error, NewerDocument) else Damaged, error.reason
    raise kind(phrase("Cannot open {file}: {why}", file=plain(str(path), 1000), why=why))


def write(path: Path, data: bytes, private: bool = False) -> None:
    """Replace a file in one go: whatever happens, it holds either the old bytes or the new."""
    draft = path.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(
                draft, "xb", opener=lambda p, flags: os.open(p, flags, 0o600 if private else 0o666)
            ) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_save(path, error) from None


def _replace(draft: Path, path: Path) -> None:
    """Rename a file over another, retrying: Windows refuses while a virus scanner reads either."""
    for pause in _RETRY_PAUSES:
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def cannot_read(path: Path, error: OSError) -> FileTrouble:
    return FileTrouble(phrase("Cannot open {file}: {why}", file=plain(str(path), 1000), why=_explain(error)))


def cannot_save(path: Path, error: OSError) -> FileTrouble:
    return FileTrouble(phrase("Cannot save {file}: {why}", file=plain(str(path), 1000), why=_explain(error)))


def remove(path: Path) -> None:
    """Try to delete a file that is no longer needed, and that does no harm if it stays."""
    with contextlib.suppress(OSError):
        path.unlink()


def load_or_set_aside(path: Path, understand: Callable[[bytes], _T]) -> _T:
    """Like `load`, for the app's own files: a damaged one is set aside, so that it is reported once."""
    try:
        return load(path, understand)
    except FileTrouble as trouble:
        raise quarantine(path, trouble) from None


def quarantine(path: Path, trouble: FileTrouble) -> FileTrouble:
    """Move a damaged file to a name that nothing will write to, and say so. Other trouble moves nothing."""
    if isinstance(trouble, Damaged):
        with contextlib.suppress(OSError):
            aside = path.rename(path.with_name(f"{path.name}.damaged-{os.urandom(3).hex()}"))
            return SetAside(
                phrase("{trouble}. It has been set aside as {file}.", trouble=trouble.reason, file=aside.name)
            )
    return trouble


def _explain(error: OSError) -> Phrase:
    match error:
        case FileNotFoundError():
            return phrase("there is no such file")
        case IsADirectoryError():
            return phrase("it is a folder")
        case PermissionError():
            return phrase("permission was denied")
    return phrase("the system reports “{detail}”", detail=plain(error.strerror or str(error), 120))
