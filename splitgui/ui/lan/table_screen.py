"""The game screen with what a LAN table adds round it: chat, who is missing, and the turn timer."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from splitgui.net.protocol.messages import Chat, HandOver, Member
from splitgui.present.i18n import tr
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.viewer import LARGE_TEXT, Viewer
from splitgui.text import MAX_NAME, plain
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, label, row, strip
from splitgui.ui.lan.banner import Banner
from splitgui.ui.lan.chat import ChatBox
from splitgui.ui.lan.own_visit import OwnVisit
from splitgui.ui.lan.phone_panel import PhonePanel
from splitgui.ui.lan.seats_panel import SeatsPanel
from splitgui.ui.play.table_screen import TableScreen
from splitgui.visit import words
from splitgui.visit.remote_seat import RemoteSeat
from splitgui.visit.words import chat_line


class LanTableScreen(TableScreen):
    def __init__(self, shell: Shell, visit: OwnVisit, seat: RemoteSeat) -> None:
        hints = bool(visit.lobby and visit.lobby.hints)
        seats, onlooker = ([*seat.shared.values()], seat) if seat.shared else ([seat], None)
        super().__init__(shell, SeatController(shell.viewer, seats, onlooker, hints))
        self.controller.recollect = lambda: seat.known
        self._visit = visit
        self.chat = ChatBox(self, visit)
        self._chat_open = False
        self._shown_for_phones = visit.is_owner and _awaits_phones(visit)
        self._panel: Literal["phones", "seats"] | None = "phones" if self._shown_for_phones else None
        self._seat, self._host_changes = seat, seat.known.host_changes if seat.known else ()
        self._as_owner = visit.is_owner
        self._watching = {each.id for each in visit.guests_watching()}
        self._absent = visit.absent()
        visit.toast_changed.connect(self._refresh)
        self._seconds = QTimer(self, singleShot=True)
        self._seconds.timeout.connect(self._refresh)
        self.on_key(Qt.Key.Key_F3, self._toggle_chat)
        visit.changed.connect(self._note_role)
        visit.changed.connect(self._refresh)
        visit.changed.connect(self._note_watchers)
        visit.changed.connect(self._note_returns)
        visit.changed.connect(self._note_new_host)
        visit.ended.connect(self.rebuild)
        visit.said.connect(self._hear)
        self.closed.connect(seat.abandon)
        self.controller.hinted.connect(seat.note_hint)
        self.controller.turn_came.connect(self._ask_for_attention)

    def build(self) -> QWidget:
        body = super().build()
        self._refresh()
        return body

    def rematch_text(self) -> str:
        return "" if self._visit.over else super().rematch_text()

    def bar_items(self) -> list[QWidget]:
        self._toast_label = label("", "notice")
        self._toast_label.setObjectName("toast")
        self._toast_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._clock = label("", "heading")
        self._clock.setObjectName("turn-timer")
        chat = button(tr("Chat"), self._toggle_chat, "chat-button", "flat", key="F3")
        phones = (
            [button(tr("Phones"), partial(self._toggle_panel, "phones"), "phones-button", "flat")]
            if self._visit.phones
            else []
        )
        return [self._toast_label, self._clock, *phones, chat, *super().bar_items()[1:]]

    def surround(self, table: QWidget) -> QWidget:
        px = self.px
        self._banner = Banner(self, self._visit)
        self._chat_panel = strip(column(self.chat.build(1), gap=0), "bar", px(6), px(6))
        self._chat_panel.setFixedWidth(px(230))
        if not self._chat_open:
            self._chat_panel.hide()
        self._visit.offer_code(self._panel == "phones")
        middle = row(table, self._chat_panel, gap=0, stretch=table)
        if self._panel == "phones" and self._visit.phones:
            middle.addWidget(PhonePanel(self, self._visit, self._visit.phones))
        elif self._panel == "seats" and not self._visit.over:
            middle.addWidget(SeatsPanel(self, self._visit, partial(self._toggle_panel, "seats")))
        return strip(column(self._banner.widget, middle, gap=0, stretch=middle))

    def menu_items(self) -> dict[str, Callable[[], object]]:
        visit, lobby = self._visit, self._visit.lobby
        if visit.over:
            return super().menu_items()
        *items, leave = super().menu_items().items()
        items.insert(1, (tr("Seats and address"), partial(self._toggle_panel, "seats")))
        if not (visit.is_owner and lobby and lobby.playing):
            return dict([*items, leave])
        if lobby.moving:
            return dict(items)
        for heir in (each for each in lobby.members if each.can_host):
            text = tr("Hand the table over to: {name}", name=heir.name)
            items.append((text, partial(self._hand_over, heir)))
        items.append((tr("Put the game aside"), partial(visit.close_table, "aside")))
        return dict([*items, (tr("End the game for everyone"), self._end_for_good)])

    def viewer(self) -> Viewer:
        """Who is looking. A big screen is read from across the room."""
        viewer = super().viewer()
        big = self._visit.is_owner and self._visit.seat and not self._visit.seat.own
        return viewer._replace(look=viewer.look._replace(text_scale=LARGE_TEXT)) if big else viewer

    def _toggle_panel(self, panel: Literal["phones", "seats"]) -> None:
        self._panel, self._shown_for_phones = None if panel == self._panel else panel, False
        self.rebuild()

    def _hand_over(self, heir: Member) -> None:
        def answered(agreed: bool) -> None:
            if agreed:
                self._visit.end_was_confirmed = True
                self._visit.send(HandOver(heir.id))

        question = tr(
            "The game goes on without you, at the computer of: {name}. Phones must scan its code.",
            name=heir.name,
        )
        dialogs.ask(self.window(), question, tr("Hand it over"), tr("Stay"), answered)

    def _end_for_good(self) -> None:
        def answered(agreed: bool) -> None:
            if agreed:
                self._visit.end_was_confirmed = True
                self._visit.close_table("for_good")

        dialogs.ask(self.window(), words.ending_costs(), tr("End the game"), tr("Play on"), answered)

    def _note_new_host(self) -> None:
        changes = self._seat.known.host_changes if self._seat.known else ()
        if changes != self._host_changes:
            self._host_changes = changes
            for change in changes[-1:]:
                self.announce(_new_host_line(change.host))
                self._visit.show_toast(partial(_new_host_line, change.host))

    def _note_role(self) -> None:
        """Show a new host the code, for as long as phones must find the table again."""
        visit, lobby = self._visit, self._visit.lobby
        if self._as_owner != visit.is_owner:
            self._as_owner = visit.is_owner
            has_phones = visit.is_owner and lobby and any(each.phone for each in lobby.members)
            self._panel, self._shown_for_phones = ("phones", True) if has_phones else (None, False)
            self.rebuild()
        elif self._shown_for_phones and visit.me and visit.me.owner and not _awaits_phones(visit):
            self._panel, self._shown_for_phones = None, False
            self.rebuild()

    def _note_watchers(self) -> None:
        visit, before = self._visit, self._watching
        self._watching = {each.id for each in visit.guests_watching()}
        for each in visit.guests_watching():
            if each.id not in before and each.wants is None and visit.is_owner and visit.seats_to_give():
                self._visit.show_toast(partial(_watcher_line, each.name))

    def go_on_typing(self, draft: str) -> None:
        self._toggle_chat()
        self.chat.entry.setText(draft)

    def toggle_log(self) -> None:
        """Show or hide the log, which takes the chat's place."""
        if self._chat_open:
            self._toggle_chat()
        super().toggle_log()

    def _ask_for_attention(self) -> None:
        """Flash the window in the taskbar, unless it is the active one."""
        QApplication.alert(self.window())

    def _refresh(self) -> None:
        visit = self._visit
        self._banner.refresh()
        self._clock.setText(clock := words.time_left(visit))
        self._toast_label.setText(visit.toast)
        self._seconds.start(250 if visit.awaited() or clock or not (visit.connected or visit.over) else 5000)

    def _hear(self, chat: Chat) -> None:
        self.chat.hear(chat)
        self.announce(chat_line(chat))
        if not self._chat_open:
            self._visit.show_toast(partial(chat_line, chat))

    def _note_returns(self) -> None:
        lobby, absent = self._visit.lobby, self._visit.absent()
        returned, self._absent = self._absent - absent, absent
        for member in lobby.members if lobby and not lobby.moving else ():
            if member.id in returned:
                news = partial(_back_line, member.name, member == self._visit.me)
                self.announce(news())
                self.log.tell([news()])
                self._visit.show_toast(news)

    def _toggle_chat(self) -> None:
        self._chat_open = not self._chat_open
        self._chat_panel.setVisible(self._chat_open)
        self.log.hide()
        (self.chat.entry if self._chat_open else self.stage).setFocus()
        self._visit.clear_toast()


def _back_line(name: str, is_me: bool) -> str:
    return tr("You are back at the table.") if is_me else tr("Back at the table: {name}", name=name)


def _watcher_line(name: str) -> str:
    return tr("Watching: {name}. The menu can give them a seat.", name=name)


def _new_host_line(name: str) -> str:
    return tr("New host: {name}", name=plain(name, MAX_NAME))


def _awaits_phones(visit: OwnVisit) -> bool:
    members = visit.lobby.members if visit.lobby else ()
    return any(each.phone and each.held_seconds is not None for each in members)
