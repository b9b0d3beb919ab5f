"""A JSON file of the app's own that two copies of it may change."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from splitgui.engine.documents import parse_json, salvaged
from splitgui.storage import files

_T = TypeVar("_T")


class SharedFile(Generic[_T]):
    """A file that several copies of the app change. A failed change is tried again with the next."""

    def __init__(
        self,
        path: Path,
        first: Callable[[], _T],
        shape: type[_T],
        complain: Callable[[files.FileTrouble], object],
    ) -> None:
        """`first` gives the contents while there is no file."""
        self._path, self._shape, self._complain = path, shape, complain
        self._unsaved: list[Callable[[_T], _T]] = []
        try:
            stored = self._read()
        except files.FileTrouble as trouble:
            complain(trouble)
            stored = None
        self.current = self._saved = first() if stored is None else stored

    def reload(self) -> None:
        if not self._unsaved:
            with contextlib.suppress(files.FileTrouble):  # The next change meets it too, and reports it.
                self.current = self._saved = self._read() or self._saved

    def change(self, edit: Callable[[_T], _T]) -> None:
        """Apply `edit` to what is on disk now, and save the result."""
        from splitgui.storage.locks import Lock

        self.current = edit(self.current)
        self._unsaved.append(edit)
        try:
            with Lock(self._path, wait_seconds=2):
                document = self._read() or self._saved
                for each in self._unsaved:
                    document = each(document)
                files.write(self._path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")
        except files.FileTrouble as trouble:
            if len(self._unsaved) == 1:
                self._complain(trouble)
        else:
            self.current, self._saved, self._unsaved = document, document, []

    def _read(self) -> _T | None:
        try:
            return files.load_or_set_aside(self._path, lambda data: salvaged(parse_json(data), self._shape))
        except files.SetAside as trouble:
            self._complain(trouble)
        except files.Missing:
            pass
        return None
