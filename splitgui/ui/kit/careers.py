"""What a game has earned the people who played it."""

from collections.abc import Sequence
from functools import partial

from shiboken6 import isValid

from splitgui.present.honours import earned
from splitgui.present.play.seat_controller import SeatController
from splitgui.progress.career import Earnings, earnings_in
from splitgui.progress.gifts import wearing
from splitgui.ui.kit.shell import Shell


def show_earnings(shell: Shell, controller: SeatController, file: str, seats: Sequence[int]) -> None:
    """Once it is known what these seats earned in that game, show it on the score sheet and put gifts on."""

    def show(earnings: Earnings | None) -> None:
        if earnings and earnings.gifts and (person := shell.family.owners.with_id(earnings.person)):
            shell.family.change(person, outfit=wearing(person.outfit, earnings.gifts))
        if earnings and isValid(controller):
            controller.earned = partial(earned, earnings)
            controller.changed.emit()

    shell.archive.derive(
        lambda history: earnings_in(file, seats, history.listing.entries, history.owners), show
    )
