"""The strip above a LAN game that says why it is not going on, with what can be done about that."""

from functools import partial

from PySide6.QtWidgets import QWidget

from splitgui.net.protocol.messages import Hold, JoinOtherTable
from splitgui.present.i18n import tr
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import button, label, row, strip
from splitgui.ui.lan.own_visit import OwnVisit
from splitgui.visit import words


class Banner:
    def __init__(self, screen: Screen, visit: OwnVisit) -> None:
        px = screen.px
        self._screen, self._visit = screen, visit
        self._notice = label("", wrap=True)
        self._notice.setObjectName("notice")
        self._notice.setMinimumWidth(1)
        self._longer = button(tr("Wait longer"), partial(self._hold, True), "wait-longer", "chip")
        self._skip = button(tr("Do not wait"), partial(self._hold, False), "skip-wait", "chip")
        self._carry_on = button(tr("Carry on without the host"), visit.carry_on, "carry-on", "primary")
        self._join = button(
            tr("Join it"), partial(visit.send, JoinOtherTable(True)), "join-other", "bright-chip"
        )
        self._stay = button(tr("Stay here"), partial(visit.send, JoinOtherTable(False)), "stay-here", "chip")
        buttons = self._longer, self._skip, self._carry_on, self._join, self._stay
        parts = row(self._notice, *buttons, gap=px(8), stretch=self._notice)
        self.widget: QWidget = strip(parts, "banner", px(16), px(3))
        self.widget.setMinimumHeight(px(36))

    def refresh(self) -> None:
        visit, lobby, notice = self._visit, self._visit.lobby, words.hold_up(self._visit)
        in_charge = visit.is_owner and visit.connected and not visit.over
        asking = in_charge and bool(lobby and lobby.elsewhere)
        new_offer = (visit.can_carry_on and self._carry_on.isHidden()) or (asking and self._join.isHidden())
        if notice and (self.widget.isHidden() or new_offer):
            self._screen.announce(notice)
        self._notice.setText(notice)
        self.widget.setVisible(bool(notice))
        self._join.setVisible(asking)
        self._stay.setVisible(asking)
        may_hurry = in_charge and not (asking or visit.with_new_cards())
        self._longer.setVisible(may_hurry and visit.awaited() is not None and not (lobby and lobby.paused))
        self._skip.setVisible(may_hurry and bool(visit.awaited() or visit.slow_player()))
        self._carry_on.setVisible(visit.can_carry_on)

    def _hold(self, longer: bool) -> None:
        visit = self._visit
        if visit.lobby and visit.lobby.paused:
            for member in visit.absent():
                visit.send(Hold(member, longer))
        elif awaited := visit.awaited() or visit.slow_player():
            visit.send(Hold(awaited.id, longer))
