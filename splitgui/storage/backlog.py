"""Saves that failed and are to be tried again, because a full disk or a busy file may pass."""

from collections.abc import Callable, Hashable

from splitgui.storage.files import FileTrouble

Save = Callable[[], object]
"""Raises FileTrouble if it fails."""


class Backlog:
    """The saves that have failed so far. Use it from one thread at a time."""

    def __init__(self, report: Callable[[FileTrouble | None], object] = bool) -> None:
        """`report` hears why saving has begun to fail, and None once everything is saved again."""
        self.report = report
        self._waiting: dict[Hashable, tuple[Save, FileTrouble]] = {}

    @property
    def trouble(self) -> FileTrouble | None:
        """Why something is not saved. None if everything is."""
        return next((trouble for _, trouble in self._waiting.values()), None)

    def save(self, what: Hashable, save: Save) -> FileTrouble | None:
        """Try a save now, in place of any earlier one of the same thing. Returns why it failed."""
        was_clear, failure = not self._waiting, None
        try:
            save()
            self._waiting.pop(what, None)
        except FileTrouble as trouble:
            self._waiting[what] = save, (failure := trouble)
        if was_clear != (not self._waiting):
            self.report(self.trouble)
        return failure

    def retry(self) -> FileTrouble | None:
        for what, (save, _) in list(self._waiting.items()):
            self.save(what, save)
        return self.trouble

    def finish(self) -> None:
        """Save all that waits, or raise FileTrouble."""
        if trouble := self.retry():
            raise trouble
