"""What a game has earned the people who played it."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from shiboken6 import isValid

from splitgui.present.honours import earned
from splitgui.present.play.seat_controller import SeatController
from splitgui.progress.earnings import Earnings, earnings_in
from splitgui.progress.gifts import wearing
from splitgui.table.seat import Player
from splitgui.ui.kit.people import name_of
from splitgui.ui.kit.shell import Shell


def show_earnings(
    shell: Shell,
    controller: SeatController,
    file: str,
    seats: Sequence[int],
    dressed: Callable[[Player], object] = bool,
) -> None:
    """Once it is known what these seats earned in that game, show it on the score sheet and put gifts on."""

    def show(by_person: dict[str, Earnings]) -> None:
        people = {
            person: each for key, each in by_person.items() if (person := shell.family.owners.with_id(key))
        }
        for person, earnings in people.items():
            if earnings.gifts:
                shell.family.change(person, outfit=(outfit := wearing(person.outfit, earnings.gifts)))
                dressed(replace(person.player, outfit=outfit))
        if people and isValid(controller):
            controller.earned = partial(earned, {name_of(person): each for person, each in people.items()})
            controller.changed.emit()

    shell.archive.derive(
        lambda history: earnings_in(file, seats, history.listing.entries, history.owners), show
    )
