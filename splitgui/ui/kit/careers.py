"""What a game has earned the people who played it."""

from collections.abc import Sequence
from functools import partial

from shiboken6 import isValid

from splitgui.present.honours import earned
from splitgui.present.play.seat_controller import SeatController
from splitgui.progress.career import Earnings, earnings_in
from splitgui.ui.kit.shell import Shell


def show_earnings(shell: Shell, controller: SeatController, file: str, seats: Sequence[int]) -> None:
    """Put what these seats earned in that game on its score sheet, as soon as it is known."""

    def show(earnings: Earnings | None) -> None:
        if earnings and isValid(controller):
            controller.earned = partial(earned, earnings)
            controller.changed.emit()

    shell.archive.derive(
        lambda history: earnings_in(file, seats, history.listing.entries, history.owners), show
    )
