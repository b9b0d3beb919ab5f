"""Saves that failed and are to be tried again, because a full disk or a busy file may pass."""

from collections.abc import Callable, Hashable

from splitgui.storage.files import FileTrouble

Keep = Callable[[Hashable, Callable[[], object]], FileTrouble | None]
"""`Backlog.save`, or something that leads to it."""


class Backlog:
    def __init__(self) -> None:
        self._saves: dict[Hashable, Callable[[], object]] = {}

    def __bool__(self) -> bool:
        return bool(self._saves)

    def save(self, what: Hashable, save: Callable[[], object]) -> FileTrouble | None:
        """Try it now, in place of any earlier save of the same thing."""
        self._saves[what] = save
        return self._attempt(what)

    def retry(self) -> None:
        for what in list(self._saves):
            self._attempt(what)

    def _attempt(self, what: Hashable) -> FileTrouble | None:
        try:
            self._saves[what]()
        except FileTrouble as trouble:
            return trouble
        del self._saves[what]
        return None
