"""Stepping through a finished game, from any seat or with all cards open."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QWidget

from splitgui.engine.match import AnyMatch
from splitgui.engine.record import Record
from splitgui.storage.files import SUFFIX, FileTrouble
from splitgui.storage.library import SavedGame
from splitgui.storage.records import save_record
from splitgui.table.seat import Listener, Player
from splitgui.table.table import Table
from splitgui.text import distinct_names
from splitgui.ui import dialogs
from splitgui.ui.i18n import spoken, tr
from splitgui.ui.play.presenter import Presenter
from splitgui.ui.play.score_sheet import Offer
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.screens.screen import Shell
from splitgui.ui.screens.widgets import button, column, dropdown, label, row, slider, strip
from splitgui.ui.stage.scene import Scene


class _Reel:
    """Implements `Seat` for a game that has been played: it can be wound to any step, and nobody chooses."""

    def __init__(self, game: SavedGame) -> None:
        self.history: list[AnyMatch] = list(game.match.history())
        self.step = game.match.step
        self.seat: int | None = game.session.here[0]
        self._players = list(map(Player, game.match.record.players, game.session.bots))

    def watch(self, listener: Listener) -> None:
        self._listener = listener
        self.wind(self.step)

    def wind(self, step: int, play_out: bool = False) -> None:
        self.step = step
        update = Table(self.history[step], self._players).update_for(self.seat, with_beats=play_out)
        self._listener(replace(update, acting=()))

    def choose(self, step: int, move: str | None) -> None:
        """There is nothing to decide."""

    def record(self) -> Record | None:
        return self.history[-1].record


class ReplayScreen(TableScreen):
    def __init__(self, shell: Shell, game: SavedGame) -> None:
        self._reel = _Reel(game)
        self._match = game.match
        super().__init__(shell, self._reel, game.match.record.deal, hints=False)
        self.narrator.recall(self._reel.history, self.presenter)

    def surround(self, table: QWidget) -> QWidget:
        px, reel = self.px, self._reel
        self._slider = slider(reel.step, self._match.step, self._jump, "step", tr("Step"))
        self._counter = label("")
        self._counter.setFixedWidth(px(72))
        self._count()
        viewpoints: dict[int | None, str] = {
            **dict(enumerate(distinct_names(list(self._match.record.players)))),
            None: tr("All cards face up"),
        }
        seat = dropdown(viewpoints, reel.seat, self._look_from, "viewpoint", tr("Seen by"))
        seat.setFixedWidth(px(220))
        controls = row(
            button(tr("Back"), self.go_back, "back", "flat"),
            button(tr("Previous"), lambda: self._slider.setValue(reel.step - 1), "previous", "chip"),
            button(tr("Next"), self._play_next, "next", "chip"),
            self._slider,
            self._counter,
            seat,
            gap=px(10),
            stretch=self._slider,
        )
        return strip(column(table, strip(controls, "bar", px(12), px(5)), gap=0, stretch=table))

    def bar_items(self) -> list[QWidget]:
        spare, *items = super().bar_items()
        return [spare, button(tr("Export"), self._export, "export", "flat"), *items]

    def menu_items(self) -> dict[str, Callable[[], object]]:
        extra: dict[str, Callable[[], object]] = {
            tr("Play this deal again"): self.rematch_wanted.emit,
            tr("Review"): lambda: self.review(self._reel.seat or 0),
        }
        return extra | super().menu_items()

    def offers(self) -> list[Offer]:
        return [Offer("rematch", tr("Play this deal again"), self.rematch_wanted.emit)]

    def go_back(self) -> None:
        self.shell.close_screen(self)

    def first_focus(self) -> QWidget:
        return self._slider

    def decorate(self, scene: Scene, presenter: Presenter[Any, Any]) -> None:
        scene.keys[Qt.Key.Key_Home] = lambda: self._slider.setValue(0)
        scene.keys[Qt.Key.Key_End] = lambda: self._slider.setValue(self._match.step)
        if presenter.moment.event is not None or self._reel.step == self._match.step:
            return
        then = self._reel.history[self._reel.step]
        if self._reel.seat is None:
            presenter.lay_open(scene, then.game.face_down(then.state))
        presenter.prompt(
            scene,
            self.narrator.last_words(presenter),
            tr("“Next” plays the next move, and the slider jumps to any."),
        )

    def _jump(self, step: int) -> None:
        self.director.drop_backlog()
        self.narrator.recall(self._reel.history[: step + 1], self.presenter)
        self._reel.wind(step)
        self._count()

    def _play_next(self) -> None:
        if self._reel.step == self._match.step:
            self._slider.setValue(0)
        else:
            while self.director.playing:
                self.director.skip()
            self._reel.wind(self._reel.step + 1, play_out=True)
            with QSignalBlocker(self._slider):
                self._slider.setValue(self._reel.step)
            self._count()

    def _look_from(self, seat: int | None) -> None:
        self._reel.seat = seat
        self._jump(self._reel.step)

    def _count(self) -> None:
        self._counter.setText(f"{self._reel.step} / {self._match.step}")

    def _export(self) -> None:
        dialogs.choose_file(self, tr("Games"), SUFFIX, self._save, save_as=self._match.game.name)

    def _save(self, path: Path) -> None:
        try:
            save_record(path, self._match.record)
        except FileTrouble as trouble:
            self.shell.tell(spoken(trouble.reason))
