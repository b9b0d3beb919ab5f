"""Plays a seat's updates out, event by event, at a pace that people can follow."""

from collections import deque
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from splitgui.games import game_named
from splitgui.present.play.moment import Moment, moments_in
from splitgui.table.seat import AnyUpdate

_MOST_ROUNDS_BEHIND = 1


class Director(QObject):
    """Plays updates out as moments. Whoever gets one with an event calls `hold` to say how long it stays."""

    moment = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: deque[Moment[Any, Any]] = deque()
        self.latest: AnyUpdate | None = None
        self._playing = self._paused = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.advance)

    @property
    def playing(self) -> bool:
        return self._playing

    def take(self, update: AnyUpdate) -> None:
        if self.latest and update.breaks_with(self.latest):
            self.drop_backlog()
        self._queue.extend(moments_in(update, (self.latest or update).view))
        self.latest = update
        if not self._playing:
            self.advance()
        round_of = game_named(update.game).round_of
        # The big screen must keep up with players who skip what it plays out.
        while self._queue and round_of(update.view) - round_of(self._queue[0].view) > _MOST_ROUNDS_BEHIND:
            self.skip()

    def drop_backlog(self) -> None:
        """Forget what was still to be played out, as it no longer leads to the next update."""
        self._queue.clear()
        self._timer.stop()
        self._playing = False

    def continue_with(self, parts: list[Moment[Any, Any]]) -> None:
        self._queue.extendleft(reversed(parts))

    def hold(self, ms: int) -> None:
        self._timer.setInterval(ms)
        if not self._paused:
            self._timer.start()

    def pause(self, paused: bool) -> None:
        """Stop or go on playing out, so that nothing is missed while the table is out of sight."""
        self._paused = paused
        if paused:
            self._timer.stop()
        elif self._playing:
            self._timer.start()

    def skip(self) -> None:
        """Go on to the next event at once."""
        while self._queue and self._queue[0].part:
            self._queue.popleft()
        if self._playing:
            self.advance()

    def advance(self) -> None:
        """Go on to the next part of the event."""
        self._timer.stop()
        self._playing = bool(self._queue)
        if self._queue:
            self.moment.emit(self._queue.popleft())
        elif self.latest:
            self.moment.emit(Moment(self.latest, self.latest.view, self.latest.view))
