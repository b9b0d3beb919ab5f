"""The screen where a game is played. It knows a seat, and not where that seat's table is."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from splitgui.bots.coach import Hint, hint
from splitgui.engine.game import Outcome
from splitgui.games import game_named, replay
from splitgui.table.seat import Seat
from splitgui.ui.art.paint import around
from splitgui.ui.games import LOOKS
from splitgui.ui.guard import guarded
from splitgui.ui.i18n import tr
from splitgui.ui.play.director import Director
from splitgui.ui.play.moment import Moment
from splitgui.ui.play.narrator import Narrator
from splitgui.ui.play.presenter import HEIGHT, WIDTH, Presenter
from splitgui.ui.play.score_sheet import Offer, add_score_sheet
from splitgui.ui.review.screen import ReviewScreen
from splitgui.ui.screens.rules import RulesScreen
from splitgui.ui.screens.screen import Screen, Shell
from splitgui.ui.screens.settings import SettingsScreen
from splitgui.ui.screens.widgets import button, column, label, pop_up, row, strip
from splitgui.ui.stage.scene import Scene
from splitgui.ui.stage.stage import Stage
from splitgui.ui.thinker import QtThinker

_LINGER = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "still": 0.9}


class TableScreen(Screen):
    """Subclasses add to it through `surround`, `bar_items`, `menu_items`, `offers` and `decorate`."""

    rematch_wanted = Signal()
    hinted = Signal()
    turn_came = Signal()
    moment_shown = Signal()

    def __init__(self, shell: Shell, seat: Seat, deal: int | None = None, hints: bool = True) -> None:
        super().__init__(shell)
        self.presenter: Presenter[Any, Any] | None = None
        self.stage = Stage(self._compose, WIDTH, HEIGHT, self._skip)
        self.director = Director(self)
        self.narrator = Narrator(self)
        self.sheet_open = True
        self._seat = seat
        self._deal = deal
        self._hints = hints
        self._hint_button: QWidget | None = None
        self._thinker = QtThinker()
        self._heading = label("", "heading")
        self._menu = QMenu(self)
        self._middle = strip(row(self.stage, self.narrator.log, gap=0, stretch=self.stage))
        self.director.moment.connect(self._show)
        self.stage.shown.connect(self.narrator.see)
        self.closed.connect(self._thinker.stop)
        self.on_key(Qt.Key.Key_F1, self._show_rules)
        self.on_key(Qt.Key.Key_F2, self.toggle_log)
        self.on_key(Qt.Key.Key_F4, self._ask_for_hint)
        seat.watch(self.director.take)

    @property
    def outcome(self) -> Outcome | None:
        """The result, once it has been counted out."""
        moment = self.presenter.moment if self.presenter else None
        return moment.update.outcome if moment and moment.event is None else None

    def build(self) -> QWidget:
        self.stage.pace = self.shell.pace
        self.stage.setAccessibleName(tr("The table"))
        self.narrator.log.setFixedWidth(self.px(230))
        self.narrator.retell(self.presenter)
        items = self.bar_items()
        self._update_view()
        self._heading.setMinimumWidth(1)
        bar = strip(row(self._heading, *items, gap=self.px(4), stretch=items[0]), "bar", self.px(16), 0)
        bar.setFixedHeight(self.px(44))
        return strip(column(bar, self.surround(self._middle), gap=0))

    def first_focus(self) -> QWidget:
        return self.stage

    def go_back(self) -> None:
        self._open_menu()

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self.director.pause(False)

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        """Only another screen pauses the table: a minimised window must still say when it is your turn."""
        self.director.pause(not event.spontaneous())

    def surround(self, table: QWidget) -> QWidget:
        """All that lies under the bar."""
        return table

    def bar_items(self) -> list[QWidget]:
        """All that follows the heading. The first takes the spare room."""
        if self._hints:
            self._hint_button = button(tr("Hint"), self._ask_for_hint, "hint", "flat", key="F4")
        return [
            QWidget(),
            *filter(None, [self._hint_button]),
            button(tr("Log"), self.toggle_log, "log-button", "flat", key="F2"),
            button(tr("Rules"), self._show_rules, "rules", "flat", key="F1"),
            button(tr("Menu"), self._open_menu, "menu", "flat", key="Esc"),
        ]

    def menu_items(self) -> dict[str, Callable[[], object]]:
        return {
            tr("Back to the game"): self.stage.setFocus,
            tr("Settings"): lambda: self.shell.open(SettingsScreen(self.shell)),
            tr("Leave the game"): self.shell.go_home,
        }

    def offers(self) -> list[Offer]:
        """What the score sheet offers first."""
        return [Offer("rematch", tr("Rematch"), self.rematch_wanted.emit)]

    def decorate(self, scene: Scene, presenter: Presenter[Any, Any]) -> None:
        """Add to the table that the presenter has composed."""

    def toggle_log(self) -> None:
        self.narrator.log.setVisible(self.narrator.log.isHidden())
        self.stage.setFocus()

    def review(self, seat: int) -> None:
        if record := self._seat.record():
            self.shell.open(ReviewScreen(self.shell, replay(record), seat))

    def _show(self, moment: Moment[Any, Any]) -> None:
        last = self.presenter.moment if self.presenter else None
        if self.presenter is None or (last and moment.update.breaks_with(last.update)):
            self.presenter = LOOKS[moment.update.game].presenter(moment, self._choose)
        self.presenter.show(moment)
        self.narrator.hear(self.presenter, last)
        if moment.event is not None:
            self.director.hold(round(self.presenter.linger() * _LINGER[self.shell.settings.speed]))
        elif moment.begins_a_turn(last):
            self.turn_came.emit()
        if moment.asks_something_new(last) and self.isVisible():
            self.shell.interrupt_input()
            self.stage.let_go()
        self.moment_shown.emit()
        self._update_view()

    def _update_view(self) -> None:
        if self.presenter:
            parts = [LOOKS[self.presenter.moment.update.game].title(), self.presenter.heading()]
            if self._deal is not None:
                parts.append(tr("Deal {number}", number=self._deal))
            self._heading.setText("  ·  ".join(parts))
        if self._hint_button:
            self._hint_button.setEnabled(bool(self.presenter and self.presenter.moment.may_choose))
        if self._body:  # Until then, a subclass may not be ready to add to the scene.
            self.stage.refresh()

    def _ask_for_hint(self) -> None:
        """Asking again puts the hint away."""
        presenter = self.presenter
        if not (self._hints and presenter and presenter.moment.may_choose):
            return
        if presenter.hint:
            presenter.hint = None
            self.stage.refresh()
            return
        update = presenter.moment.update

        def show(found: Hint) -> None:
            if (
                presenter is self.presenter
                and presenter.moment.may_choose
                and presenter.moment.update.step == update.step
            ):
                presenter.suggest(found)
                self.hinted.emit()
                self.stage.refresh()

        self._thinker.think(partial(hint, game_named(update.game), update.view), show)

    def _compose(self, scene: Scene) -> None:
        if self.presenter is None:
            return
        self.presenter.compose(scene)
        self.decorate(scene, self.presenter)
        if (outcome := self.outcome) is None:
            return
        if self.sheet_open:
            review = Offer("review", tr("Review"), partial(self.review, self.presenter.moment.seat or 0))
            offers = [
                *self.offers(),
                *([review] if self._seat.record() else []),
                Offer("see-table", tr("See the table"), self._toggle_sheet),
                Offer("home", tr("Home"), self.shell.go_home),
            ]
            add_score_sheet(scene, self.presenter.moment, outcome, self.presenter.breakdown(outcome), offers)
        else:
            box = around(QPointF(scene.width / 2, scene.height - 44), 230, 44)
            scene.button("see-sheet", box, tr("Score sheet"), self._toggle_sheet)
            scene.home = "see-sheet"

    def _choose(self, move: object | None) -> None:
        if self.presenter and self.presenter.moment.may_choose:
            self._seat.choose(self.presenter.moment.update.step, None if move is None else str(move))

    def _skip(self) -> bool:
        if not self.director.playing:
            return False
        self.stage.settle()
        self.director.skip()
        return True

    def _toggle_sheet(self) -> None:
        self.sheet_open = not self.sheet_open

    def _show_rules(self) -> None:
        game = self.presenter.moment.update.game if self.presenter else self.shell.settings.game
        self.shell.open(RulesScreen(self.shell, game))

    def _open_menu(self) -> None:
        corner = self.stage.mapTo(self, self.stage.rect().topLeft())
        corner.setX(self.width() - self.px(8))
        pop_up(self._menu, self.menu_items(), self.mapToGlobal(corner))
