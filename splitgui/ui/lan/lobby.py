"""The lobby. It stays open under the game, and closing it is what leaves the table."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QMessageBox, QSizePolicy, QWidget
from shiboken6 import isValid

from splitgui.net.protocol.messages import Chat, Ready, Remove, Start, Vouch
from splitgui.net.protocol.notices import PlayedGame
from splitgui.present.i18n import capitalised, spoken, tr
from splitgui.present.stage.controller import SceneController
from splitgui.storage.library import lan_file_name
from splitgui.text import Refusal
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.careers import show_earnings
from splitgui.ui.kit.clicks import watch_clicks
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, label, literal, row, sidebar, strip
from splitgui.ui.lan import ring
from splitgui.ui.lan.chat import ChatBox
from splitgui.ui.lan.lobby_form import LobbyForm
from splitgui.ui.lan.own_visit import OwnVisit
from splitgui.ui.lan.phone_panel import PhonePanel
from splitgui.ui.lan.table_screen import LanTableScreen
from splitgui.ui.stage.stage import Stage
from splitgui.visit import words


class LobbyScreen(Screen):
    enter_submits = False

    def __init__(self, shell: Shell, visit: OwnVisit) -> None:
        super().__init__(shell)
        self.visit = visit
        seats = SceneController(shell.viewer, ring.Ring(visit).compose, ring.WIDTH, ring.HEIGHT)
        self.stage = Stage(seats, lambda: shell.viewer)
        self.chat = ChatBox(self, visit)
        self._form = LobbyForm(self, visit)
        self._built_for: object = None
        self._table: LanTableScreen | None = None
        self._spectator_menu = QMenu(self)
        self._asked_about: int | None = None
        self._question: QMessageBox | None = None
        visit.played.connect(self._show_earnings)
        visit.changed.connect(self._refresh)
        visit.said.connect(self._hear)
        visit.game_began.connect(self.show_game)
        visit.game_gone.connect(self._close_game)
        visit.trouble.connect(self._tell)
        visit.ended.connect(self._end)
        self.closed.connect(self._leave)

    def build(self) -> QWidget:
        px, lobby = self.px, self.visit.lobby
        self._built_for = self._form.depends_on()
        self._title = label("", "title")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._address = label("", "muted", wrap=True)
        self._address.setObjectName("address")
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._status = label("", wrap=True)
        self._status.setObjectName("status")
        self._status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._spectators = button("", self._show_spectators, "spectators", "flat")
        self._main = button("", self._go_ahead, "go", "primary")
        chat = self.chat.build(2)
        form = [self._form.build(lobby)] if lobby else []
        side = sidebar(strip(column(*form, chat, gap=px(8), stretch=chat)), max(336, px(390)))
        left = column(self._title, self._address, self.stage, gap=0, stretch=self.stage)
        phones = [PhonePanel(self, self.visit, self.visit.phones)] if self.visit.phones and lobby else []
        middle = row(*phones, left, side, gap=px(8), stretch=left)
        leave = button(tr("Leave"), self.go_back, "back")
        footer = row(leave, self._spectators, self._status, self._main, gap=px(12), stretch=self._status)
        page = strip(column(middle, footer, gap=px(10), stretch=middle))
        body = self.centred(page, 1200, 14)
        self._show_state()
        return body

    def first_focus(self) -> QWidget:
        return self._main if self._main.isEnabled() else self.named("name") or self

    def go_back(self) -> None:
        self.shell.go_home()

    def leaving_costs(self) -> str:
        visit, lobby = self.visit, self.visit.lobby
        if visit.over or lobby is None or not (visit.is_owner or visit.me in lobby.members):
            return ""
        playing = visit.state.in_a_game
        if self.shell.quitting and visit.unsaved:
            return tr("A game could not be saved, and will be lost. Leave anyway?")
        if playing and self.shell.quitting:
            if visit.is_owner:
                return tr("The others must wait until you open splitgui again. Leave now?")
            return tr("A bot will play for you until you open splitgui again. Leave now?")
        if visit.is_owner and playing:
            return words.ending_costs()
        if visit.absence:
            return ""
        if visit.is_owner and (any(not (each.bot or each.owner) for each in lobby.members)):
            return tr("This closes the table for everyone. Leave anyway?")
        return tr("A bot will play for you. Leave the game?") if playing else ""

    def show_game(self) -> None:
        if self.visit.seat is None:
            return
        finished, self._table = self._table, LanTableScreen(self.shell, self.visit, self.visit.seat)
        self._table.rematch_wanted.connect(self._return_for_more)
        draft = (finished or self).chat.hand_over()
        self.shell.open(self._table)
        if draft is not None:
            self._table.go_on_typing(draft)
        if finished:
            self.shell.close_screen(finished)

    def _show_earnings(self, game: PlayedGame) -> None:
        sheets = [(self._table.controller, self.visit.seat)] if self._table and self.visit.seat else []
        sheets += [(table, table.remote) for table in self.visit.phone_service.tables]
        for controller, seat in sheets:
            if seat.own and seat.latest.outcome:
                show_earnings(self.shell, controller, lan_file_name(game.record), seat.own)

    def _refresh(self) -> None:
        self._ask_about_newcomers()
        if self._built_for != self._form.depends_on():
            self.rebuild()
        else:
            self._show_state()

    def _show_state(self) -> None:
        visit, lobby, me = self.visit, self.visit.lobby, self.visit.me
        self.stage.refresh()
        self._title.setText(visit.lobby_to_show.title if visit.lobby_to_show else "")
        self._address.setText(words.whereabouts(visit) if visit.is_owner else "")
        self._status.setText(words.what_next(visit))
        self._spectators.setVisible(bool(self.visit.guests_watching()))
        self._spectators.setText(tr("%n watching", n=len(self.visit.guests_watching())))
        if visit.can_carry_on:
            text, possible = tr("Carry on without the host"), True
        elif visit.is_owner:
            text, possible = tr("Start"), bool(lobby and visit.connected and lobby.can_start)
        else:
            text, possible = tr("Wait for me") if me and me.ready else tr("I am ready"), visit.connected
        self._main.setVisible(visit.can_carry_on or bool(lobby and (visit.is_owner or me in lobby.members)))
        self._main.setEnabled(possible)
        self._main.setText(text)

    def _go_ahead(self) -> None:
        visit = self.visit
        self._main.setFocus()
        if visit.can_carry_on:
            visit.carry_on()
        elif visit.is_owner:
            visit.send(Start())
        elif visit.me:
            visit.send(Ready(not visit.me.ready))

    def _ask_about_newcomers(self) -> None:
        """Ask whether someone may have a seat back. The question goes when the request does."""
        request = self.visit.seat_request()
        spectator = request[0].id if request else None
        if spectator == self._asked_about:
            return
        self._asked_about, stale, self._question = spectator, self._question, None
        if stale and isValid(stale):
            stale.finished.disconnect()
            stale.close()
        if request:
            question, send = words.seat_question(*request), self.visit.send
            self._question = dialogs.ask(
                self.window(),
                question,
                tr("Give the seat"),
                tr("No"),
                lambda yes: send(Vouch(request[0].id, yes)),
            )

    def _show_spectators(self) -> None:
        menu = self._spectator_menu
        menu.clear()
        for each in self.visit.guests_watching():
            text = tr("Remove: {name}", name=each.name) if self.visit.is_owner else each.name
            action = menu.addAction(literal(text), partial(self.visit.send, Remove(each.id)))
            action.setEnabled(self.visit.is_owner)
        menu.popup(self._spectators.mapToGlobal(self._spectators.rect().bottomLeft()))
        watch_clicks(menu)

    def _return_for_more(self) -> None:
        self.visit.send(Ready(True))
        self._close_game()

    def _close_game(self) -> None:
        if self._table:
            self.shell.close_screen(self._table)
            self._table = None

    def _hear(self, chat: Chat) -> None:
        self.chat.hear(chat)

    def _tell(self, refusal: Refusal) -> None:
        self.shell.tell(capitalised(spoken(refusal.reason)))

    def _end(self, refusal: Refusal) -> None:
        """Leave the lobby because the visit is over. A finished game may still be looked at."""
        if self._table and self.visit.seat and self.visit.seat.latest.outcome:
            self._table.stage.refresh()
        else:
            self._close_game()
            self._tell(refusal)
        self.shell.close_screen(self)

    def _leave(self) -> None:
        playing = self.visit.lobby is None or self.visit.state.in_a_game
        self.visit.leave("interrupted" if self.shell.quitting and playing else "for_good")
