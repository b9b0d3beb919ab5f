"""The screen for sitting down. It stays open under a game on the network, and closing it leaves the table."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QWidget

from splitgui.engine.game import MAX_DEAL
from splitgui.engine.house import MOST_HEAD_START
from splitgui.games import game_named
from splitgui.present.games import look_of, looks
from splitgui.present.i18n import tr
from splitgui.present.stage.controller import SceneController
from splitgui.progress.fairness import beginners_head_start
from splitgui.table.seat import Player, house_for
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.seating import Seating
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, label, overflowing, row, segments, sidebar, strip
from splitgui.ui.local.games import start_game
from splitgui.ui.seats import ring
from splitgui.ui.seats.faces import faces
from splitgui.ui.seats.fair import HeadStarts
from splitgui.ui.seats.house import (
    can_form_a_team,
    head_start_advice,
    house_switches,
)
from splitgui.ui.seats.options import plan_options
from splitgui.ui.seats.plan import Plan, remember
from splitgui.ui.stage.stage import Stage

if TYPE_CHECKING:
    from splitgui.net.protocol.messages import Member
    from splitgui.ui.lan.own_visit import OwnVisit
    from splitgui.ui.lan.stay import Stay

Tab = Literal["faces", "options", "chat"]


class SeatsScreen(Screen):
    enter_submits = False

    def __init__(
        self, shell: Shell, game: str = "", against: str = "", visit: OwnVisit | None = None
    ) -> None:
        """Without a `visit` to a table on the network, it begins with a plan for that game."""
        super().__init__(shell)
        self.plan = None if visit else Plan(shell, game, against, self.refresh)
        self.stay: Stay | None = None
        self._ring = ring.Ring(lambda: self.seating, self._answer_a_press, self._give_head_start)
        self._tab: Tab = "faces"
        self._built_for: object = None
        self._remark = ""
        self._head_starts = HeadStarts(shell)
        if visit:
            self._begin_stay(visit)
        seats = SceneController(shell.viewer, self._ring.compose, ring.WIDTH, ring.HEIGHT)
        self.stage = Stage(seats, lambda: shell.viewer)
        shell.archive.changed.connect(self.refresh)
        QTimer.singleShot(0, self, self.refresh)

    @property
    def seating(self) -> Seating | None:
        """None until a table on the network has been reached."""
        return self.plan or (self.stay.seating if self.stay else None)

    def build(self) -> QWidget:
        px, stay = self.px, self.stay
        self._built_for = self._depends_on()
        self._status = label("", "heading", wrap=True)
        self._status.setObjectName("status")
        self._status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._main = button("", self._go_ahead, "go", "primary")
        across = 1 if stay or self.shell.narrow else 2
        rules = [house_switches(self, self.seating, across, self._explain)] if self.seating else []
        table = column(self._heading(), self.stage, *rules, gap=0, stretch=self.stage)
        code, side = stay.code_panel() if stay else [], strip(self._side(), "panel", px(10), px(10))
        back = button(tr("Leave") if stay else tr("Back"), self.go_back, "back")
        invite = [] if stay else [button(tr("Invite"), self._invite, "invite")]
        self.stage.setMinimumHeight(340 if self.shell.narrow else 0)
        if self.shell.narrow:
            middle: QWidget = overflowing(strip(column(table, side, *code, gap=px(8))))
            footer = column(self._status, row(back, 1, *invite, self._main, gap=px(6)), gap=px(4))
        else:
            middle = strip(row(*code, table, sidebar(side, max(280, px(344))), gap=px(8), stretch=table))
            footer = row(back, self._status, *invite, self._main, gap=px(12), stretch=self._status)
        body = self.centred(strip(column(middle, footer, gap=px(10), stretch=middle)), 1200, 14)
        self._show_state()
        return body

    def first_focus(self) -> QWidget:
        return self._main if self._main.isEnabled() else self

    def go_back(self) -> None:
        if self.stay:
            self.shell.go_home()
        else:
            super().go_back()

    def leaving_costs(self) -> str:
        return self.stay.leaving_costs() if self.stay else ""

    def refresh(self) -> None:
        """Show a change. The screen is built again only if it must be, so that typing is not disturbed."""
        if self.stay and self.stay.visit.state.in_a_game:
            self._head_starts.start_over()
        elif self.seating:
            self._head_starts.keep_fair(self.seating)
        if self._built_for != self._depends_on():
            self.rebuild()
        else:
            self._show_state()

    def _depends_on(self) -> object:
        seating = self.seating
        seated = {(each.character, each.person, each.name) for each in seating.members} if seating else None
        shows_faces = self._tab == "faces" or self.plan
        rules = None
        if seating:
            possible = house_for(game_named(seating.game), seating.members, together=True, clash=True)
            together = bool(possible.together) or can_form_a_team(seating), bool(seating.house.together)
            rules = seating.game, seating.chosen_rules, together, possible.clash
        return rules, self.shell.settings.fair, shows_faces and seated, self.stay and self.stay.depends_on()

    def _heading(self) -> QLayout:
        if (seating := self.seating) is None:
            return row(gap=0)
        rules = button(tr("Rules"), partial(self.shell.go.rules, seating.game), "rules", "flat")
        if not seating.is_host:
            return row(1, label(look_of(seating.game).title(), "title"), rules, 1, gap=self.px(8))
        titles = {name: look.title() for name, look in looks().items()}
        return row(1, segments(titles, seating.game, seating.pick_game, "game"), rules, 1, gap=self.px(8))

    def _side(self) -> QLayout:
        tabs: dict[Tab, str] = {"faces": tr("Players"), "options": tr("Options")}
        if self.stay:
            tabs["chat"] = tr("Chat")
        side = column(segments(tabs, self._tab, self._open_tab, "tab"), gap=self.px(6))
        if self._tab == "chat" and self.stay:
            side.addWidget(self.stay.chat.build(2), 1)
            return side
        if self.stay:
            self.stay.chat.put_away()
        if self._tab == "faces" and self.seating:
            side.addLayout(faces(self, self.seating, self._pick, self._newcomer_is_me))
        elif self._tab == "options" and self.plan:
            side.addLayout(plan_options(self, self.plan))
        elif self._tab == "options" and self.stay:
            side.addLayout(self.stay.options())
        side.addStretch()
        return side

    def _explain(self, remark: str) -> None:
        if not self.shell.settings.fair:
            self._head_starts.start_over()
        self._remark = remark
        self._show_state()

    def _open_tab(self, tab: Tab) -> None:
        self._tab = tab
        self.rebuild()

    def _show_state(self) -> None:
        self._ring.question = tr("Who needs a head start?") if self._asks_who_needs_help() else ""
        self.stage.refresh()
        if self.stay:
            status, text, possible = self.stay.status(), *self.stay.main_action()
        else:
            status = self.plan.obstacle() if self.plan else ""
            text, possible = tr("Start"), not status
        if self._ring.selected == 0 or (
            self.seating and (member := self._ring.selected_member) and self.seating.may_replace(member)
        ):
            status = tr("Who sits here? Pick a face.")
            if self.seating and (member := self._ring.selected_member) and self.seating.may_favour(member):
                status = head_start_advice(self.seating)
        elif possible and self.seating and not (self.stay and self.stay.visit.toast):
            status = self._head_starts.advice(self.seating) or status
        self._status.setText(
            self._remark
            or status
            or tr("Press a seated person for a head start. Invite is for phones and other computers.")
        )
        self._main.setText(text)
        if self._main.hasFocus() and not possible:  # Or Qt would give the focus to whatever comes next.
            self.setFocus()
        self._main.setEnabled(possible)
        self._main.setVisible(bool(text))
        self._remark = ""

    def _pick(self, player: Player) -> None:
        """Seat that face in the seat that was tapped, or in the next. One that is seated stands up."""
        if (seating := self.seating) is None:
            return
        seated = seating.seat_of(player)
        tapped = None if self._ring.gives_a_head_start else self._ring.selected_member
        self._ring.select(None)
        if seated and seating.is_own(seated) and seated.name != player.name:  # Just named.
            self._seat(seating, player, seated)
        elif seated and tapped and seating.is_host:
            seating.move(seated, seating.members.index(tapped))
        elif seated and seating.may_replace(seated):
            seating.remove(seated)
        elif not seated:
            self._seat(seating, player, tapped)
        if self.plan:
            self.plan.disband_an_impossible_team()
        self.rebuild()

    def _newcomer_is_me(self) -> bool:
        """Whether someone who has played without a name is giving one, and not seating another person."""
        nameless, tapped = self.shell.person, self._ring.selected_member
        is_own_seat = nameless and tapped and tapped.person == nameless.id
        return bool(not self.shell.settings.name and (self._ring.selected is None or is_own_seat))

    def _seat(self, seating: Seating, player: Player, instead: Member | None) -> None:
        bots = [each for each in seating.members if each.bot and seating.is_host]
        if not (instead and seating.may_replace(instead)):
            instead = bots[-1] if bots and not seating.free_seats else None
        if instead:
            seat = seating.members.index(instead)
            seating.remove(instead)
            seating.add(player, seat)
        elif seating.free_seats or any(each.bot for each in seating.members):
            seating.add(player, None)
        else:
            self._remark = tr("The table is full.")
            return
        style = look_of(seating.game).styles().get(player.character or "")
        self._remark = f"{player.name}: {style}" if style else ""

    def _asks_who_needs_help(self) -> bool:
        return bool(self.seating and self._head_starts.asks_who_needs_help(self.seating))

    def _answer_a_press(self) -> None:
        seating, member = self.seating, self._ring.selected_member
        if seating and member and seating.may_favour(member) and self._asks_who_needs_help():
            more = beginners_head_start(seating.game, len(seating.members))
            self._give_head_start(member, min(MOST_HEAD_START, member.head_start + more))
        self.refresh()

    def _give_head_start(self, member: Member, points: int) -> None:
        if self.seating:
            self._ring.gives_a_head_start = True
            self._head_starts.give(self.seating, member, points)

    def _go_ahead(self) -> None:
        self._main.setFocus()
        if self.stay:
            if self.seating and self.seating.is_host:
                remember(self.shell, self.seating)
            self.stay.go_ahead()
        elif self.plan:
            self._start(self.plan)

    def _start(self, plan: Plan) -> None:
        digits = "".join(plan.deal.split()).lstrip("#")
        if digits and not (digits.isdecimal() and 1 <= int(digits) <= MAX_DEAL):
            self._remark = tr("A deal number is from 1 to {most}.", most=MAX_DEAL)
            self._open_tab("options")
            self.take_focus("deal")
            return
        remember(self.shell, plan)
        first = next((seat for seat, each in enumerate(plan.members) if each.id == plan.first), None)
        if start_game(
            self.shell, plan.game, plan.players, first, int(digits) if digits else None, house=plan.house
        ):
            self.shell.close_screen(self)

    def _invite(self) -> None:
        from splitgui.ui.lan.entry import host_table

        if plan := self.plan:
            plan.disband_an_impossible_team()
            self.plan, self._tab = None, "faces"
            self._ring.select(None)
            self._begin_stay(host_table(self.shell, plan.game, plan.players, *plan.chosen_rules))
            self.rebuild()

    def _begin_stay(self, visit: OwnVisit) -> None:
        from splitgui.ui.lan.stay import Stay

        self.stay = Stay(self, visit, self.refresh)
