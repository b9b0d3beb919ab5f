"""What lies one step in for a game at this computer: the deal's number, and who starts."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from splitgui.present.art.pieces import Avatar
from splitgui.present.games import look_of
from splitgui.present.i18n import tr
from splitgui.ui.kit.people import picture_button
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import column, field, grid, label, row
from splitgui.ui.seats.plan import Plan


def plan_options(screen: Screen, plan: Plan) -> QLayout:
    def pick_starter(member: int) -> None:
        plan.first = None if plan.first == member else member
        screen.rebuild()

    title = tr("Deal number")
    deal = field(plan.deal, partial(setattr, plan, "deal"), "deal", title, 12, tr("At random"))
    remark = label(tr("The same deal number gives the same cards."), "muted", wrap=True)
    options = column(label(title, "section"), deal, remark, gap=screen.px(6))
    if look_of(plan.game).has_starter:
        starters: list[QWidget] = [
            picture_button(
                Avatar.of(each, seat),
                screen.px(50),
                each.name,
                each.id == plan.first,
                partial(pick_starter, each.id),
                f"first-{seat}",
            )
            for seat, each in enumerate(plan.members)
        ]
        options.addWidget(label(tr("Who starts"), "section"))
        options.addLayout(row(grid(starters, 4, 0), 1, gap=0))
    return options
