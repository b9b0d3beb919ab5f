"""Stepping through a finished game, from any seat or with all cards open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QWidget

from splitgui.present.i18n import spoken, tr
from splitgui.present.names import shown_names
from splitgui.present.play.goals import verdict_on
from splitgui.present.play.presenter import Presenter
from splitgui.present.play.reel import Reel
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.stage.scene import Scene
from splitgui.storage.files import SUFFIX, FileTrouble
from splitgui.storage.library import SavedGame
from splitgui.storage.records import save_record
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.clicks import repeating
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, dropdown, label, row, slider, strip
from splitgui.ui.play.table_screen import TableScreen

_PAUSE_MS = 700


class ReplayScreen(TableScreen):
    def __init__(self, shell: Shell, game: SavedGame) -> None:
        self._reel = Reel(game, shell.family.owners.as_they_look_today(game.session))
        self._match, self._is_a_challenge = game.match, game.session.attempt is not None
        controller = SeatController(shell.viewer, [self._reel], hints=False)
        super().__init__(shell, controller, game.match.record.deal)
        controller.layers = [partial(self._reel.add_layer, controller.story), self._add_keys]
        controller.is_face_up = lambda: self._reel.seat is None and not controller.outcome
        controller.story.host_changes = game.match.record.host_changes
        if attempt := game.session.attempt:
            controller.verdict = partial(verdict_on, game.match.game.name, attempt, game.match.view(0))
        self._running = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._run_on)
        controller.moment_shown.connect(self._pause.start)

    def surround(self, table: QWidget) -> QWidget:
        px, reel = self.px, self._reel
        self._slider = slider(reel.step, self._match.step, self._jump, "step", tr("Step"))
        self._counter = label("")
        self._counter.setFixedWidth(px(72))
        viewpoints: dict[int | None, str] = {
            **dict(enumerate(shown_names(reel.players))),
            None: tr("All cards face up"),
        }
        seat = dropdown(viewpoints, reel.seat, self._look_from, "viewpoint", tr("Seen by"))
        seat.setFixedWidth(px(150 if self.shell.narrow else 190))
        self._run_button = button("", self._toggle_running, "run", "primary")
        self._count()
        buttons = (
            button(tr("Back"), self.go_back, "back", "flat"),
            self._run_button,
            repeating(
                button(tr("Previous"), lambda: self._slider.setValue(reel.step - 1), "previous", "chip")
            ),
            repeating(button(tr("Next"), self._play_next, "next", "chip")),
        )
        controls = row(self._slider, self._counter, seat, gap=px(10), stretch=self._slider)
        if self.shell.narrow:
            controls = column(controls, row(*buttons, gap=2), gap=2)
        else:
            controls = row(*buttons, controls, gap=px(10), stretch=controls)
        return strip(column(table, strip(controls, "bar", px(12), px(5)), gap=0, stretch=table))

    def bar_items(self) -> list[QWidget]:
        spare, *items = super().bar_items()
        review = [button(tr("Review"), self.review, "to-review", "flat")] if self.can_review() else []
        export = [] if self._is_a_challenge else [button(tr("Export"), self._export, "export", "flat")]
        return [spare, *review, *export, *items]

    def can_review(self) -> bool:
        """Most of a challenge's moves came with it, and are not the player's to be judged by."""
        return super().can_review() and not self._is_a_challenge

    def menu_items(self) -> dict[str, Callable[[], object]]:
        return {tr("Play this deal again"): self.rematch_wanted.emit, **super().menu_items()}

    def rematch_text(self) -> str:
        return tr("Play this deal again")

    def go_back(self) -> None:
        self.shell.close_screen(self)

    def first_focus(self) -> QWidget:
        return self._run_button

    def _add_keys(self, scene: Scene, presenter: Presenter[Any, Any]) -> None:
        scene.keys[Qt.Key.Key_Home] = lambda: self._slider.setValue(0)
        scene.keys[Qt.Key.Key_End] = lambda: self._slider.setValue(self._match.step)

    def _jump(self, step: int) -> None:
        self.controller.director.drop_backlog()
        self.controller.recall(self._reel.history[: step + 1], self._reel.players, self._reel.seat)
        self._reel.wind(step)
        self._count()

    def _play_next(self) -> None:
        if self._reel.step == self._match.step:
            self._slider.setValue(0)
        else:
            while self.controller.director.playing:
                self.controller.director.skip()
            self._reel.wind(self._reel.step + 1, play_out=True)
            with QSignalBlocker(self._slider):
                self._slider.setValue(self._reel.step)
            self._count()

    def _look_from(self, seat: int | None) -> None:
        self._reel.seat = seat
        self._jump(self._reel.step)

    def _count(self) -> None:
        self._counter.setText(f"{self._reel.step} / {self._match.step}")
        self._run_button.setText(tr("Pause") if self._running else tr("Play"))

    def _toggle_running(self) -> None:
        self._running = not self._running
        if self._running and not self.controller.director.playing:
            self._play_next()
        self._count()

    def _run_on(self) -> None:
        if self._running and not self.controller.director.playing:
            self._running = self._reel.step < self._match.step and self.isVisible()
            if self._running:
                self._play_next()
            self._count()

    def _export(self) -> None:
        dialogs.choose_file(self, tr("Games"), SUFFIX, self._save, save_as=self._match.game.name)

    def _save(self, path: Path) -> None:
        try:
            save_record(path, self._match.record)
        except FileTrouble as trouble:
            self.shell.tell(spoken(trouble.reason))
