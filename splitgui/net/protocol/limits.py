"""Every limit of the protocol. ``docs/protocol.md`` states the same numbers."""

from typing import NamedTuple

from splitgui.table.timers import Clock

PING_SECONDS = 2
SILENCE_SECONDS = 7
HELLO_SECONDS = 5
GATHER_SECONDS = 10
"""How long a take-over waits for a computer that was at the table when the host was lost."""
GATHER_ABSENT_SECONDS = 2
HAND_OVER_SECONDS = 10
SETTLING_SECONDS = 15
"""For this long after it has started or woken, a host goes to a table that carried on without being asked."""

GUEST_FRAME = 4 * 1024
RECOLLECTION_FRAME = 64 * 1024
"""From a player who returns to a table that is being taken over."""
HOST_FRAME = 1024 * 1024
UNREAD_BYTES = 2 * 1024 * 1024

STRANGERS = 64
"""Connections that have not been admitted yet. One more pushes the oldest out."""
SPECTATORS = 32

MAX_TITLE = 40
MAX_PASSWORD = 64
MAX_CHAT = 200
CHAT_HISTORY = 50
PAST_GAMES = 5
"""Kept for players who were away at their end."""
REMEMBERED_PHONES = 44

_REMEMBERED = 1000


class Rate(NamedTuple):
    burst: int
    per_second: float


GUEST_MESSAGES = Rate(200, 20)
HOST_MESSAGES = Rate(5000, 500)
NEW_GAMES = Rate(10, 0.2)
ARRIVALS = Rate(60, 1)
"""Of people without a seat, per address."""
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
        """Use one token. False, with nothing spent, if there is none left."""
        left = self.left
        if left >= 1:
            self._tokens, self._counted_at = left - 1, self._clock()
        return left >= 1


class Allowances:
    """One allowance for each of the last thousand names that were asked about."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._by_name: dict[str, Allowance] = {}

    def __getitem__(self, name: str) -> Allowance:
        self._by_name[name] = self._by_name.pop(name, Allowance(self._rate, self._clock))
        if len(self._by_name) > _REMEMBERED:
            del self._by_name[next(iter(self._by_name))]
        return self._by_name[name]
