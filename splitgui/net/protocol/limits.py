"""Every limit of the protocol. ``docs/protocol.md`` states the same numbers."""

from typing import NamedTuple

from splitgui.table.timers import Clock

PING_SECONDS = 2
SILENCE_SECONDS = 7
HELLO_SECONDS = 5

GUEST_FRAME = 4 * 1024
HOST_FRAME = 1024 * 1024
UNREAD_BYTES = 2 * 1024 * 1024

STRANGERS = 64
"""Connections that have not been admitted yet. One more pushes the oldest out."""
SPECTATORS = 32

MAX_TITLE = 40
MAX_PASSWORD = 64
MAX_CHAT = 200
CHAT_HISTORY = 50


class Rate(NamedTuple):
    burst: int
    per_second: float


GUEST_MESSAGES = Rate(200, 20)
HOST_MESSAGES = Rate(5000, 500)
CHAT = Rate(5, 1)
WRONG_PASSWORDS = Rate(5, 1 / 3)
"""Per address."""


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._tokens = float(rate.burst)
        self._counted_at = clock()

    @property
    def left(self) -> float:
        return min(
            self._rate.burst, self._tokens + (self._clock() - self._counted_at) * self._rate.per_second
        )

    def spend(self) -> bool:
        """False, with nothing spent, if the allowance is used up."""
        left = self.left
        if left >= 1:
            self._tokens, self._counted_at = left - 1, self._clock()
        return left >= 1
