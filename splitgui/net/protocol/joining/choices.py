"""A guest's hidden choices. Each is kept until its step is revealed, as a host that crashes forgets them."""

from collections.abc import Callable

from splitgui.net.protocol.joining import vetting
from splitgui.net.protocol.messages import Ack, Choose
from splitgui.table.seat import AnyUpdate


class Choices:
    def __init__(self, send: Callable[[Choose], None]) -> None:
        self._send = send
        self._by_seat: dict[int, Choose] = {}
        self._asked: set[int] = set()
        """The seats that have had a turn on this connection. Until then a host may ignore a choice."""

    def note(self, choice: Choose) -> None:
        self._by_seat[choice.seat] = choice

    def repeat_when_asked(self) -> None:
        """Send each kept choice again when its step is next asked for. Call it on a new connection."""
        self._asked.clear()

    def applied_to(self, match: int, update: AnyUpdate) -> AnyUpdate:
        """The update as it will be once the host has heard this seat's choice."""
        if (seat := update.seat) is None:
            return update
        choice, unsent = self._by_seat.get(seat), seat not in self._asked
        self._asked.add(seat)
        if choice and (choice.match, choice.step) == (match, update.step):
            if not vetting.choice_fits(hoped := update.with_choice(choice.move)) and unsent:
                del self._by_seat[seat]  # The cards have been dealt again.
                return update
            if unsent and choice.move != update.choice:
                self._send(choice)
            return hoped if vetting.choice_fits(hoped) else update
        self._by_seat.pop(seat, None)
        if update.choice:  # Made before this app restarted.
            self.note(Choose(match, update.step, seat, update.choice))
        return update

    def settle(self, ack: Ack) -> bool:
        """Take the host's answer to a choice. True if it was about the seat's present choice."""
        if self._by_seat.get(ack.seat) != Choose(ack.match, ack.step, ack.seat, ack.move):
            return False
        if ack.refused or ack.move is None:
            del self._by_seat[ack.seat]
        return True
