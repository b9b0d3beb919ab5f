"""Careers from the games on this computer."""

from functools import partial

from splitgui.present.honours import earned
from splitgui.present.play.seat_controller import SeatController
from splitgui.progress.career import Career
from splitgui.storage import listing
from splitgui.ui.kit.shell import Shell


def own_career(shell: Shell) -> Career:
    return Career(shell.family, shell.person, listing.finished().entries if shell.person else ())


def show_earnings(shell: Shell, controller: SeatController, file: str) -> None:
    """On the score sheet of the game in that file. Of several people here, a winner is the one meant."""
    entries = listing.finished().entries
    for entry in (each for each in entries if each.file == file):
        seat = max(entry.session.here, key=entry.winners.__contains__)
        person = shell.family.owner_of(entry.session.profiles.get(seat), entry.players[seat])
        others = [each for each in entries if each is not entry]
        earnings = Career(shell.family, person, entries).since(
            Career(shell.family, person, others), entry.game
        )
        controller.earned = partial(earned, earnings)
        controller.changed.emit()
