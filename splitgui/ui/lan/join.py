"""Finding a table and joining it."""

import sys
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from splitgui.net.client import Invitation
from splitgui.net.discovery.announcement import Announcement
from splitgui.net.discovery.browser import Survey
from splitgui.net.protocol import limits
from splitgui.net.protocol.notices import TurnedAway
from splitgui.net.roles import Joining, Participation
from splitgui.net.transport import firewall
from splitgui.net.transport.addresses import Endpoint, parse_endpoint
from splitgui.present.art import colours
from splitgui.present.art.cards import Emblem
from splitgui.present.art.symbols import Sign
from splitgui.present.games import looks
from splitgui.present.i18n import spoken, tr
from splitgui.text import Refusal
from splitgui.ui.kit.new_person import NewPersonScreen, new_person_button
from splitgui.ui.kit.people import family_faces, own_player
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, button, column, field, grid, label, row, scrolling, strip
from splitgui.ui.lan.entry import look_for_tables
from splitgui.ui.lan.own_visit import OwnVisit

_ADVICE_AFTER_MS = 2500


class JoinScreen(Screen):
    enter_submits = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.survey = Survey()
        self._address = self._password = ""
        self._visit: OwnVisit | None = None
        self._invitation: Invitation | None = None
        self._refusal: Refusal | None = None
        self._open = True
        self._looking = QTimer(self, singleShot=True, interval=_ADVICE_AFTER_MS)
        self._looking.timeout.connect(self._show_tables)
        self._looking.start()
        self._list = scrolling(QWidget(), "tables")
        self._stop_looking = look_for_tables(self._take)
        self.closed.connect(self._stop)

    def build(self) -> QWidget:
        px = self.px
        people = [
            *family_faces(self, px(40)),
            new_person_button(self, px(40)),
        ]
        title = tr("Or type the host's address")
        address = field(self._address, partial(setattr, self, "_address"), "address", title, 300)
        address.returnPressed.connect(self._join_address)
        self._show_tables()
        join = button(tr("Join"), self._join_address, "join-address")
        parts: list[QWidget | QLayout] = [
            label(tr("Who are you?"), "section"),
            row(grid(people, 4 if self.shell.narrow else 12, 0), 1, gap=0),
            self._list,
            row(label(title, "heading"), address, join, gap=px(12)),
        ]
        # A listed table's answer stands by the list, and a typed address's by the field.
        by_the_list = self._refusal and self._invitation and self._invitation.fingerprint
        parts.insert(2 if by_the_list else len(parts), self._progress())
        content = column(*parts, gap=px(12), stretch=self._list)
        return self.page(tr("Join a table"), content, width=860)

    def first_focus(self) -> QWidget | None:
        return self.named("join-0") or self.named("address")

    def _progress(self) -> QLayout:
        """How the last attempt went, with what can be done about it."""
        text = spoken(self._refusal.reason) if self._refusal else tr("Connecting…") if self._visit else ""
        message = label(text, "problem" if self._refusal else "", wrap=True)
        message.setObjectName("progress")
        message.setMinimumHeight(self.px(42))
        line = row(message, gap=self.px(12), stretch=message)
        cause = self._refusal.cause if isinstance(self._refusal, TurnedAway) else None
        if cause == "password":
            entry = field(
                self._password,
                partial(setattr, self, "_password"),
                "password",
                tr("Password"),
                limits.MAX_PASSWORD,
                tr("Password"),
            )
            entry.returnPressed.connect(self._retry)
            line.addWidget(entry)
            line.addWidget(button(tr("Join"), self._retry, "retry", "primary"))
        elif cause in ("full", "started"):
            line.addWidget(button(tr("Watch"), partial(self._retry, watch=True), "retry", "primary"))
        return line

    def _show_tables(self) -> None:
        focus = self.focusWidget()
        name = focus.objectName() if focus and self._list.isAncestorOf(focus) else ""
        rows = [self._table_row(index, table) for index, table in enumerate(self.survey.tables)] or [
            self._advice()
        ]
        if old := self._list.takeWidget():
            old.setParent(self)
            old.deleteLater()
        self._list.setWidget(content := strip(column(*rows, 1, gap=self.px(8))))
        content.setAutoFillBackground(False)
        if name:
            self.take_focus(name)

    def _table_row(self, index: int, table: Announcement) -> QWidget:
        px, look = self.px, looks().get(table.game)
        seats = tr("playing now") if table.playing else tr("room for %n more", n=table.free_seats)
        facts = [
            look.title() if look else table.game,
            tr("host: {name}", name=table.host) if table.host else "",
            seats,
        ]
        words = strip(
            column(label(table.name, "section"), label("   ·   ".join(filter(None, facts)), "muted"), gap=0)
        )
        words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = row(
            Picture(look.poster() if look else Emblem(), px(120), px(56)), words, gap=px(10), stretch=words
        )
        if table.locked:
            lock = Picture(Sign("lock", colours.ACCENT), px(26), px(26))
            lock.setObjectName(f"lock-{index}")
            lock.setAccessibleName(tr("Password"))
            line.addWidget(lock, 0, Qt.AlignmentFlag.AlignVCenter)
        line.addWidget(button(tr("Watch"), partial(self.join_table, table, True), f"watch-{index}", "flat"))
        # A table without free seats may still be holding this player's own.
        line.addWidget(
            button(
                tr("Join"),
                partial(self.join_table, table, False),
                f"join-{index}",
                "primary" if table.free_seats else "",
            )
        )
        return strip(line, "panel", px(14), px(8))

    def _advice(self) -> QWidget:
        tips = []
        if not self.survey.has_network:
            tips = [tr("This computer is not on a network. Turn on Wi-Fi or plug in the cable.")]
        elif not self.survey.has_multicast:
            tips = [
                tr(
                    "We cannot search for tables on this network. Find the address on the host's screen "
                    "and type it below."
                )
            ]
        elif not self._looking.isActive():
            tips = [
                tr("• Someone must first press “Invite”, on the same Wi-Fi or network as you."),
                tr(
                    "• Guest Wi-Fi, hotspots and VPNs often hide tables. Find the address on the host's "
                    "screen and type it below."
                ),
                tr(
                    "• If a firewall asks about splitgui, allow it on private and public networks, on both "
                    "computers."
                ),
            ]
            if sys.platform == "darwin":
                tips.append(
                    tr("• Allow splitgui in System Settings, under Privacy & Security, Local Network.")
                )
        lines = column(
            label(tr("Looking for tables…"), "section"),
            *(label(tip, wrap=True) for tip in tips),
            gap=self.px(8),
        )
        if tips and self.survey.has_network and firewall.can_be_opened():
            remedy = button(tr("Let splitgui through the firewall"), firewall.let_the_network_in, "firewall")
            lines.addLayout(row(remedy, 1, gap=0))
        return strip(lines, "panel", self.px(20), self.px(16))

    def _take(self, survey: Survey) -> None:
        if self._open:
            self.survey = survey
            self._show_tables()

    def join_table(self, table: Announcement, watch: bool) -> None:
        endpoints = tuple(Endpoint(address, table.port) for address in table.addresses)
        asked_for = self._invitation and self._invitation.fingerprint == table.fingerprint
        password = self._password if asked_for else ""
        self._join(Invitation(endpoints, "", table.fingerprint, password=password, watch=watch))

    def _join_address(self) -> None:
        try:
            self._join(Invitation((parse_endpoint(self._address),), ""))
        except Refusal as refusal:
            self._invitation = None
            self._fail(refusal)

    def _retry(self, watch: bool = False) -> None:
        if asked := self._invitation:
            self._join(replace(asked, password=self._password or asked.password, watch=watch or asked.watch))

    def _join(self, invitation: Invitation) -> None:
        if self._visit:  # The attempt under way may be holding this player's ticket.
            return
        if not (self.shell.settings.name or invitation.watch):
            self.shell.open(NewPersonScreen(self.shell, lambda _: self._join(invitation), is_me=True))
            return
        me = own_player(self.shell)
        self._invitation = replace(invitation, name=me.name, come_back=True, **me.identity)
        self._refusal, self._password = None, ""
        self._visit = OwnVisit(self.shell, Participation(Joining(self._invitation)))
        self._visit.changed.connect(self._enter)
        self._visit.ended.connect(self._fail)
        self.rebuild()

    def _enter(self) -> None:
        if (visit := self._visit) and visit.lobby:
            self._visit = None
            visit.changed.disconnect(self._enter)
            visit.ended.disconnect(self._fail)
            self.shell.go.visit(visit)
            self.shell.close_screen(self)

    def _fail(self, refusal: Refusal) -> None:
        self._give_up()
        self._refusal = refusal
        self.rebuild()
        if self.named("password"):
            self.take_focus("password")

    def _give_up(self) -> None:
        if self._visit:
            self._visit.leave("for_good")
            self._visit = None

    def _stop(self) -> None:
        self._open = False
        self._stop_looking()
        self._give_up()
