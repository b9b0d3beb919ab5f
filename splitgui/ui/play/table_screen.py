"""The screen where a game is played: a stage for a `SeatController`, with a bar and the log round it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QWidget

from splitgui.games import replay
from splitgui.present.games import look_of
from splitgui.present.i18n import tr
from splitgui.present.play.score_sheet import Offer
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.viewer import Viewer
from splitgui.ui.kit.guard import guarded
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, icon_button, label, pop_up, row, strip
from splitgui.ui.play.log import Transcript
from splitgui.ui.stage.stage import Stage


class TableScreen(Screen):
    """A game in the window. Its controller starts when the screen is first built."""

    rematch_wanted = Signal()
    help_wanted = Signal(int, int)
    """The first seat asks the second, a neighbour, to play on its side."""
    offers_help_button = False
    is_kept = False
    """Whether the game will wait under Continue."""

    def __init__(self, shell: Shell, controller: SeatController, deal: int | None = None) -> None:
        super().__init__(shell)
        self.controller = controller
        self.stage = Stage(controller, self.viewer)
        self.log = Transcript("log")
        self._deal = deal
        self._hint_button: QWidget | None = None
        self._help_button: QWidget | None = None
        self._heading = label("", "heading")
        self._menu, self._helpers = QMenu(self), QMenu(self)
        self._middle = strip(row(self.stage, self.log, gap=0, stretch=self.stage))
        self.log.hide()
        controller.offers = self.offers
        controller.moment_shown.connect(self._update_bar)
        controller.asked.connect(self._interrupt_input)
        controller.sounded.connect(shell.play)
        controller.said.connect(self.announce)
        controller.read_out.connect(self.read_out)
        controller.logged.connect(self.log.tell)
        controller.log_rewritten.connect(self._retell)
        self.closed.connect(controller.stop)
        self.on_key(Qt.Key.Key_F1, self._show_rules)
        self.on_key(Qt.Key.Key_F2, self.toggle_log)
        self.on_key(Qt.Key.Key_F4, controller.toggle_hint)

    def build(self) -> QWidget:
        if self.controller.presenter is None:
            self.controller.start()
        self.stage.setAccessibleName(tr("The table"))
        self.stage.refresh()
        self.log.setAccessibleName(tr("Log"))
        self.log.setFixedWidth(self.px(230))
        self._retell()
        items = self.bar_items()
        self._heading.setMinimumWidth(1)
        self._bar = strip(row(self._heading, *items, gap=self.px(4), stretch=items[0]), "bar", self.px(16), 0)
        self._bar.setFixedHeight(max(self.px(44), self.shell.least_target))
        table = self._with_corner() if self.shell.cramped else self._middle
        body = strip(column(self._bar, self.surround(table), gap=0))
        self._bar.setHidden(self.shell.cramped)
        self._update_bar()
        return body

    def first_focus(self) -> QWidget:
        return self.stage

    def go_back(self) -> None:
        self._open_menu()

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        self.controller.director.pause(False)

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        """Pause under another screen. A minimised window plays on, so it can say when it is your turn."""
        self.controller.director.pause(not event.spontaneous())

    def viewer(self) -> Viewer:
        return self.shell.viewer

    def read_out(self, text: str) -> None:
        """Read it aloud, if someone at this screen has asked for that."""
        players = self.controller.presenter.moment.update.players if self.controller.presenter else ()
        here = self.controller.group.seats if self.controller.group else ()
        people = [
            self.shell.person,
            *(self.shell.family.owners.with_id(players[seat].person) for seat in here),
        ]
        if any(each and each.read_aloud for each in people):
            self.shell.speak(text, self.viewer().look.language)

    def surround(self, table: QWidget) -> QWidget:
        """All that lies under the bar."""
        return table

    def bar_items(self) -> list[QWidget]:
        """All that follows the heading. The first takes the spare room."""
        if self.controller.gives_hints:
            self._hint_button = button(tr("Hint"), self.controller.toggle_hint, "hint", "flat", key="F4")
        if self.offers_help_button:
            self._help_button = button(tr("Play on my side!"), self._ask_for_help, "my-side", "flat")
        return [
            QWidget(),
            *filter(None, [self._help_button, self._hint_button]),
            button(tr("Log"), self.toggle_log, "log-button", "flat", key="F2"),
            button(tr("Rules"), self._show_rules, "rules", "flat", key="F1"),
            button(tr("Menu"), self._open_menu, "menu", "flat", key="Esc"),
        ]

    def menu_items(self) -> dict[str, Callable[[], object]]:
        return {
            tr("Back to the game"): self.stage.setFocus,
            tr("Settings"): self.shell.go.settings,
            tr("Stop, and go on later") if self.is_kept else tr("Leave the game"): self.leave,
        }

    def leave(self) -> None:
        self.shell.go_home()

    def deal_text(self) -> str:
        return "" if self._deal is None else tr("Deal {number}", number=self._deal)

    def rematch_text(self) -> str:
        """The words on the score sheet's main button. Empty if there is none."""
        return tr("Rematch")

    def offers(self) -> list[Offer]:
        """The buttons under the score sheet."""
        controller = self.controller
        offers = [
            Offer("rematch", self.rematch_text(), self.rematch_wanted.emit),
            Offer("review", tr("Review") if self.can_review() else "", self.review),
            controller.see_the_table(),
            Offer("home", tr("Home"), self.shell.go_home),
        ]
        return [offer for offer in offers if offer.text]

    def toggle_log(self) -> None:
        self.log.setVisible(self.log.isHidden())
        self.stage.setFocus()

    def can_review(self) -> bool:
        return self.controller.has_adviser and self.controller.seat.record() is not None

    def review(self) -> None:
        controller = self.controller
        if controller.presenter and (record := controller.seat.record()):
            moment = controller.presenter.moment
            self.shell.go.review(replay(record), moment.update.players, moment.seat or 0)

    def _with_corner(self) -> QWidget:
        """In place of the bar, two buttons lie in the corner that a compact table leaves free."""
        corner = row(icon_button("menu", tr("Menu"), self._open_menu, "corner-menu"), gap=4)
        if self.controller.gives_hints:
            corner.insertWidget(
                0, icon_button("bulb", tr("Hint"), self.controller.toggle_hint, "corner-hint")
            )
        stack = QGridLayout()
        stack.addWidget(self._middle, 0, 0)
        stack.addWidget(
            strip(corner, "", 3, 1), 0, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
        )
        return strip(stack)

    def _update_bar(self) -> None:
        if presenter := self.controller.presenter:
            parts = look_of(presenter.moment.update.game).title(), presenter.heading(), self.deal_text()
            self._heading.setText("  ·  ".join(filter(None, parts)))
            if self._help_button:
                moment = presenter.moment
                self._help_button.setEnabled(bool(self.controller.helpers))
                self._help_button.setVisible(
                    look_of(moment.update.game).has_sides and any(p.character for p in moment.update.players)
                )
            if self._hint_button:
                self._hint_button.setEnabled(self.controller.can_hint_now)

    def _ask_for_help(self) -> None:
        """Ask a neighbour for help. With a character on both sides, the player says which is meant."""
        if not ((helpers := self.controller.helpers) and self.controller.presenter and self._help_button):
            return
        moment, anchor = self.controller.presenter.moment, self._help_button
        requests = [partial(self.help_wanted.emit, moment.seat, helper) for helper in helpers]
        if len(requests) == 1:
            requests[0]()
            return
        left, right = (moment.names[helper] for helper in helpers)
        texts = tr("On your left: {name}", name=left), tr("On your right: {name}", name=right)
        corner = anchor.mapToGlobal(anchor.rect().bottomRight()) if anchor.isVisible() else self._corner()
        pop_up(self._helpers, dict(zip(texts, requests, strict=True)), corner)

    def _interrupt_input(self) -> None:
        if self.isVisible():
            self.shell.interrupt_input()
            self.stage.let_go()

    def _retell(self) -> None:
        self.log.retell(self.controller.log())

    def _show_rules(self) -> None:
        if presenter := self.controller.presenter:
            self.shell.go.rules(presenter.moment.update.game)

    def _corner(self) -> QPoint:
        """Where menus open."""
        return self.mapToGlobal(QPoint(self.width() - self.px(8), self.stage.mapTo(self, QPoint()).y()))

    def _open_menu(self) -> None:
        hidden = self._bar.findChildren(QPushButton) if self._bar.isHidden() else []
        extra = {
            each.text(): each.click for each in hidden if each.isEnabled() and each.objectName() != "menu"
        }
        pop_up(self._menu, self.menu_items() | extra, self._corner())
