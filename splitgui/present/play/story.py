"""The events of a game so far, for its log."""

from collections.abc import Sequence
from typing import Any

from splitgui.engine.match import AnyMatch
from splitgui.present.play.moment import Moment, moments_in
from splitgui.present.play.presenter import Presenter
from splitgui.table.seat import Player
from splitgui.table.updates import update_at


class Story:
    def __init__(self) -> None:
        self.moments: list[Moment[Any, Any]] = []

    def wind_back(self, step: int) -> None:
        self.moments[:] = [each for each in self.moments if each.update.step <= step]

    def recall(self, past: Sequence[AnyMatch], seat: int | None) -> None:
        """Begin again, with steps that were not shown."""
        self.moments.clear()
        view = None
        for match in past:
            update = update_at(match, [Player(name) for name in match.record.players], seat, with_beats=True)
            self.moments += moments_in(update, view or update.view)
            view = update.view

    def lines(self, presenter: Presenter[Any, Any]) -> list[str]:
        """An empty line makes the next one a heading."""
        return [line for moment in self.moments for line in presenter.narrate(moment)]

    def last_line(self, presenter: Presenter[Any, Any]) -> str:
        told = (line for each in reversed(self.moments) for line in reversed(presenter.narrate(each)))
        return next(filter(None, told), "")
