"""Tells the game as it is shown: in the log, to screen readers, and with sounds."""

from typing import Any

from PySide6.QtCore import QObject

from splitgui.engine.match import AnyMatch
from splitgui.table.seat import Player
from splitgui.table.table import Table
from splitgui.ui.i18n import tr
from splitgui.ui.play.log import Transcript
from splitgui.ui.play.moment import Moment, moments_in
from splitgui.ui.play.presenter import Presenter
from splitgui.ui.screens.screen import Screen
from splitgui.ui.stage.scene import Scene

AnyMoment = Moment[Any, Any]


class Narrator(QObject):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.log = Transcript("log")
        self.log.hide()
        self._screen = screen
        self._story: list[AnyMoment] = []
        self._at_rest = False

    def hear(self, presenter: Presenter[Any, Any], last: AnyMoment | None) -> None:
        moment, play = presenter.moment, self._screen.shell.play
        self._at_rest = moment.event is None
        if last and moment.update.step < last.update.step:
            self._story = [each for each in self._story if each.update.step <= moment.update.step]
            self.retell(presenter)
        if moment.event is not None:
            self._story.append(moment)
            self.log.tell(lines := presenter.narrate(moment))
            self._screen.announce(" ".join(lines))
            if cue := presenter.cue():
                play(cue)
        elif moment.begins_a_turn(last):
            play("turn")
        elif (
            (outcome := moment.update.outcome)
            and last
            and last.event
            and moment.seat in (None, *outcome.winners)
        ):
            play("win")

    def last_words(self, presenter: Presenter[Any, Any]) -> str:
        return next(
            (line for each in reversed(self._story) for line in reversed(presenter.narrate(each)) if line), ""
        )

    def see(self, before: Scene, scene: Scene) -> None:
        if self._at_rest and scene.status[0] != before.status[0]:
            self._screen.announce(" — ".join(filter(None, scene.status)))
        if None not in (before.notch, scene.notch) and before.notch != scene.notch:
            self._screen.shell.play("snap")

    def recall(self, past: list[AnyMatch], presenter: Presenter[Any, Any] | None) -> None:
        """Begin the log again with steps that were not shown."""
        self._story, view = [], None
        for match in past:
            update = Table(match, [Player(name) for name in match.record.players]).update_for(
                None, with_beats=True
            )
            self._story += moments_in(update, view or update.view)
            view = update.view
        self.retell(presenter)

    def retell(self, presenter: Presenter[Any, Any] | None) -> None:
        self.log.setAccessibleName(tr("Log"))
        if presenter:
            self.log.retell(line for moment in self._story for line in presenter.narrate(moment))
