"""Keeping two copies of the app off the same file. The system lifts a lock when its process dies."""

from pathlib import Path

from filelock import FileLock, Timeout

from splitgui.storage import files
from splitgui.text import phrase, plain


class InUse(files.FileTrouble):
    """Another copy of the app has the file."""


class Lock:
    def __init__(self, path: Path, wait_seconds: float = 0) -> None:
        self._lock_path = path.with_name(f"{path.name}.lock")
        self._lock = FileLock(self._lock_path, timeout=wait_seconds, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise InUse(
                phrase("{file} is in use by another splitgui.", file=plain(str(path), 1000))
            ) from None
        except OSError as error:
            raise files.cannot_save(path, error) from None

    def __enter__(self) -> None:
        """Does nothing: the lock is held from the moment that it is made."""

    def __exit__(self, *problem: object) -> None:
        self.release()

    def release(self) -> None:
        if self._lock.is_locked:
            files.remove(self._lock_path)
            self._lock.release()
