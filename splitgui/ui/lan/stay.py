"""The window's stay at a table on the network: its games, its questions, and what leaving costs."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLayout, QMessageBox, QWidget
from shiboken6 import isValid

from splitgui.net.protocol.messages import Chat, Ready, Start, Vouch
from splitgui.net.protocol.notices import PlayedGame
from splitgui.present.i18n import capitalised, spoken, tr
from splitgui.present.play.seat_controller import SeatController
from splitgui.storage.library import lan_file_name
from splitgui.table.seat import Player
from splitgui.text import Refusal
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.careers import show_earnings
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.seating import Seating
from splitgui.ui.kit.widgets import button, column
from splitgui.ui.lan.chat import ChatBox
from splitgui.ui.lan.own_visit import OwnVisit
from splitgui.ui.lan.phone_panel import PhonePanel, centred
from splitgui.ui.lan.seating import LanSeating
from splitgui.ui.lan.table_screen import LanTableScreen
from splitgui.ui.lan.terms import Terms
from splitgui.visit import words
from splitgui.visit.remote_seat import RemoteSeat


class Stay(QObject):
    def __init__(self, screen: Screen, visit: OwnVisit, changed: Callable[[], object]) -> None:
        """It lasts as long as the `screen` for sitting down, and opens each game over that."""
        super().__init__(screen)
        self.visit = visit
        self.chat = ChatBox(screen, visit)
        self._screen, self.shell, self._changed = screen, screen.shell, changed
        self._seating, self._terms = LanSeating(visit), Terms(visit)
        self._table: LanTableScreen | None = None
        self._asked_about: int | None = None
        self._question: QMessageBox | None = None
        self._file_by_match: dict[int, str] = {}
        """Where the game that ended last is stored."""
        visit.played.connect(self._note_the_end)
        visit.phone_service.table_opened.connect(self._show_earnings)
        visit.changed.connect(self._refresh)
        visit.toast_changed.connect(self._refresh)
        visit.said.connect(self._hear)
        visit.game_began.connect(self.show_game)
        visit.game_gone.connect(self._close_game)
        visit.trouble.connect(self._tell)
        visit.ended.connect(self._end)
        screen.closed.connect(self._leave)
        if not self.shell.settings.used_on_a_network:
            self.shell.change_settings(used_on_a_network=True)

    @property
    def seating(self) -> Seating | None:
        return self._seating if self.visit.lobby_to_show else None

    def depends_on(self) -> object:
        """What the options and the code's panel show."""
        visit, lobby = self.visit, self.visit.lobby
        seated_here = bool(visit.own_members())
        return lobby and (
            lobby.turn_seconds,
            lobby.hints,
            visit.is_owner,
            visit.guests_watching(),
            seated_here,
        )

    def code_panel(self) -> list[QWidget]:
        visit = self.visit
        return (
            [PhonePanel(self._screen, visit, visit.phones, self._big_screen)]
            if visit.phones and visit.lobby
            else []
        )

    def _big_screen(self) -> list[QWidget]:
        def free_the_seats() -> None:
            for member in self.visit.own_members():
                self._seating.remove(member)

        if not self.visit.own_members():
            return [centred(tr("This is the big screen"), "section")]
        return [button(tr("Use as a big screen"), free_the_seats, "big-screen", "chip")]

    def options(self) -> QLayout:
        return self._terms.build(self.visit.lobby, self._screen.px(4)) if self.visit.lobby else column(gap=0)

    def status(self) -> str:
        return self.visit.toast or words.what_next(self.visit)

    def main_action(self) -> tuple[str, bool]:
        """The main button's words, which are empty if there is none, and whether it can be pressed."""
        visit, lobby, me = self.visit, self.visit.lobby, self.visit.me
        if visit.can_carry_on:
            return tr("Carry on without the host"), True
        if visit.is_owner:
            return tr("Start"), bool(lobby and visit.connected and lobby.can_start)
        if me and visit.own_members():
            return tr("Wait for me") if me.ready else tr("I am ready"), visit.connected
        return "", False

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

    def _note_the_end(self, game: PlayedGame) -> None:
        seat = self.visit.seat
        if seat and seat.latest.outcome:  # Else it is an earlier game, whose end was missed.
            self._file_by_match = {seat.match: lan_file_name(game.record)}
            if self._table:
                self._show_earnings(self._table.controller, seat)
            for table in self.visit.phone_service.tables:
                self._show_earnings(table, table.remote)

    def _show_earnings(self, controller: SeatController, seat: RemoteSeat) -> None:
        if seat.own and (file := self._file_by_match.get(seat.match)):
            show_earnings(self.shell, controller, file, seat.own, self._show_outfit)

    def _show_outfit(self, player: Player) -> None:
        """Let the table see a new gift in the next game."""
        for visit in (self.visit, *self.visit.phone_service.visits) if isValid(self) else ():
            for member in visit.own_members():
                if member.person == player.person:
                    visit.introduce(replace(player, name=member.name))

    def _refresh(self) -> None:
        self._ask_about_newcomers()
        self._changed()

    def go_ahead(self) -> None:
        visit = self.visit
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
                self._screen.window(),
                question,
                tr("Give the seat"),
                tr("No"),
                lambda yes: send(Vouch(request[0].id, yes)),
            )

    def _return_for_more(self) -> None:
        self.visit.send(Ready(True))
        self._close_game()

    def _close_game(self) -> None:
        if self._table:
            self.shell.close_screen(self._table)
            self._table = None
        self.visit.offer_code(True)

    def _hear(self, chat: Chat) -> None:
        self.chat.hear(chat)
        if self._table is None:
            self.visit.show_toast(partial(words.chat_line, chat))

    def _tell(self, refusal: Refusal) -> None:
        self.visit.end_was_confirmed = False
        self.shell.tell(capitalised(spoken(refusal.reason)))

    def _end(self, refusal: Refusal) -> None:
        """Leave because the visit is over. A finished game may still be looked at."""
        if self._table and self.visit.seat and self.visit.seat.latest.outcome:
            self._table.stage.refresh()
        else:
            self._close_game()
            if not self.visit.end_was_confirmed or self.visit.unsaved:
                self._tell(refusal)
        self.shell.close_screen(self._screen)

    def _leave(self) -> None:
        playing = self.visit.lobby is None or self.visit.state.in_a_game
        self.visit.leave("interrupted" if self.shell.quitting and playing else "for_good")
