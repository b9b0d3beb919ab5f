"""The events of a game so far, for its log."""

from collections.abc import Sequence
from typing import Any

from splitgui.engine.match import AnyMatch
from splitgui.engine.record import HostChange
from splitgui.present.i18n import tr
from splitgui.present.play.moment import Moment, moments_in
from splitgui.present.play.presenter import Presenter
from splitgui.table.seat import Player
from splitgui.table.updates import update_at
from splitgui.text import MAX_NAME, plain


class Story:
    def __init__(self) -> None:
        self.moments: list[Moment[Any, Any]] = []
        self.step = -1
        """The last that has been told."""
        self.host_changes: Sequence[HostChange] = ()

    def wind_back(self, step: int) -> None:
        self.step = step
        self.moments[:] = [each for each in self.moments if each.update.step <= step]

    def recall(self, past: Sequence[AnyMatch], players: Sequence[Player], seat: int | None) -> None:
        """Begin again, with steps that were not shown."""
        self.moments.clear()
        view = None
        for match in past:
            update = update_at(match, players, seat, with_beats=True)
            self.moments += moments_in(update, view or update.view)
            view, self.step, self.host_changes = update.view, match.step, match.record.host_changes

    def lines(self, presenter: Presenter[Any, Any]) -> list[str]:
        """The log. An empty line makes the next one a heading."""
        lines, changes = [], [each for each in self.host_changes if each.step <= self.step]
        for moment in self.moments:
            while changes and changes[0].step < moment.update.step:
                lines.append(_change_line(changes.pop(0)))
            lines += presenter.narrate(moment)
        return [*lines, *map(_change_line, changes)]

    def last_line(self, presenter: Presenter[Any, Any]) -> str:
        told = (line for each in reversed(self.moments) for line in reversed(presenter.narrate(each)))
        return next(filter(None, told), "")


def _change_line(change: HostChange) -> str:
    name = plain(change.host, MAX_NAME)
    if change.redealt:
        return tr("New host: {name}. The cards that nobody here had seen were shuffled again.", name=name)
    return tr("New host: {name}. The cards stay as they were.", name=name)
