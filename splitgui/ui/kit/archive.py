"""The finished games and the careers in them, read in the background so that the window never waits."""

import contextlib
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from splitgui.present.mailbox import mailbox
from splitgui.progress.career import Career, careers_in
from splitgui.storage.files import FileTrouble
from splitgui.storage.listing import Index, Listing
from splitgui.storage.profiles import Family, Owners, Profile

_PATIENCE_SECONDS = 0.04
_FIRST_SHOWING, _GROWTH = 50, 1.25
"""While games are being read, they are shown anew each time there are this many times more."""
_PROGRESS_SECONDS = 0.2
_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class History:
    listing: Listing
    owners: Owners
    careers: dict[str, Career]
    complete: bool

    def career(self, person: Profile | None) -> Career:
        return self.careers.get(person.id if person else "") or Career()


class Archive(QObject):
    changed = Signal()
    """`history` is another."""
    progressed = Signal()

    def __init__(self, family: Family, parent: QObject) -> None:
        super().__init__(parent)
        self.history = self._found = History(Listing([], []), family.owners, {}, complete=False)
        self.progress = 0, 0
        """During a long read: how many games are known, and how many there are."""
        self._family = family
        self._index = Index()
        self._pool = ThreadPoolExecutor(1, "history")
        self._pass: Future[None] | None = None
        self._post = mailbox().post
        self._stale = self._stopped = False
        self._told = 0

    @property
    def busy(self) -> bool:
        return not self._stopped and self._pass is not None

    def look(self) -> History:
        """Notice what has changed on disk. A short history is up to date on return; a long one follows."""
        idle = self._pass is None or self._pass.done()
        reading = self._refresh()
        if reading and idle:
            with contextlib.suppress(TimeoutError):
                reading.result(_PATIENCE_SECONDS)
                self.history = self._found
        return self.history

    def derive(self, work: Callable[[History], _T], done: Callable[[_T], object]) -> None:
        """Work something out in the background, from all the games that are on disk now."""
        if self._refresh():
            self._pool.submit(lambda: None if self._stopped else work(self._found)).add_done_callback(
                lambda future: self._later(lambda: done(future.result()))  # type: ignore[arg-type]
            )

    def untold_troubles(self) -> list[FileTrouble]:
        troubles, told = self.history.listing.troubles, self._told
        self._told = len(troubles)
        return troubles[told:]

    def stop(self) -> None:
        """Stop reading, and store the index so that nothing need be read again."""
        self._stopped = True
        self._pool.shutdown(cancel_futures=True)

    def _refresh(self) -> Future[None] | None:
        """Ask for a pass over the folder, unless one is waiting to begin."""
        if self._stopped:
            return None
        self._stale = True
        if self._pass is None or self._pass.running() or self._pass.done():
            self._pass = self._pool.submit(self._read)
            self._pass.add_done_callback(lambda ended: self._later(partial(self._finish, ended)))
        return self._pass

    def _finish(self, ended: Future[None]) -> None:
        if ended is self._pass:
            self._pass = None
        ended.result()

    def _show(self) -> None:
        self.history = history = self._found
        if history.complete and self._family.awaits_history:
            self._family.adopt(each.session for each in history.listing.entries)
            self._refresh()
        self.changed.emit()

    def _show_progress(self, progress: tuple[int, int]) -> None:
        self.progress = progress
        self.progressed.emit()

    # The rest is called on the background thread.

    def _read(self) -> None:
        """Read the folder. It starts over when that may have changed, and keeps what it has read."""
        while self._stale and not self._stopped:
            self._stale = False
            with contextlib.closing(self._index.refresh()) as steps:
                if self._follow(steps):
                    self._publish(complete=True)
        self._later(partial(self._show_progress, (0, 0)))

    def _follow(self, steps: Iterator[tuple[int, int]]) -> bool:
        next_showing, next_report = _FIRST_SHOWING, time.monotonic() + _PROGRESS_SECONDS
        for count, (known, total) in enumerate(steps, 1):
            if self._stopped or self._stale:
                return False
            if count >= next_showing:
                next_showing = count + round(known * (_GROWTH - 1))
                self._publish(complete=False)
            if time.monotonic() > next_report:
                next_report = time.monotonic() + _PROGRESS_SECONDS
                self._later(partial(self._show_progress, (known, total)))
        return True

    def _publish(self, complete: bool) -> None:
        listing, owners, last = self._index.listing(), self._family.owners, self._found
        if listing is not last.listing or (owners, complete) != (last.owners, last.complete):
            self._found = History(listing, owners, careers_in(listing.entries, owners), complete)
            self._later(self._show)

    def _later(self, call: Callable[[], object]) -> None:
        self._post(lambda: None if self._stopped else call())
