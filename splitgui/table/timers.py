"""Who is missing and for how much longer their seat is held, and how long a turn may take."""

from collections.abc import Callable

from splitgui.table.bot_runner import BotRunner
from splitgui.table.seat import Presence
from splitgui.table.table import Table

Clock = Callable[[], float]
"""Seconds that never run backwards."""

HOLD_SECONDS: dict[Presence, float] = {"away": 30, "left": 15}
EXTRA_SECONDS = 60
_LONGEST_GAP_SECONDS = 10


class PausableClock:
    """A `Clock` that can stand still. It also leaves out any long gap, such as the computer's sleep."""

    def __init__(self, clock: Clock) -> None:
        self.paused = False
        self._clock = clock
        self._read_at = self._now = clock()

    def __call__(self) -> float:
        self.advance()
        return self._now

    def advance(self) -> None:
        """Count the time since the last call. Calls must be frequent, or the gap is left out."""
        before, self._read_at = self._read_at, self._clock()
        gap = self._read_at - before
        if not self.paused and gap < _LONGEST_GAP_SECONDS:
            self._now += gap


class Attendance:
    """Tracks who is missing, by member id, and counts down how long their seats are held."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._absent: dict[int, Presence] = {}
        self._held_until: dict[int, float] = {}

    def presence(self, person: int) -> Presence:
        return self._absent.get(person, "here")

    def seconds_left(self, person: int) -> float | None:
        """How long that person's seat is still held. None if it is not being held."""
        return max(0.0, self._held_until[person] - self._clock()) if person in self._held_until else None

    def given_up(self, person: int) -> bool:
        return person in self._absent and person not in self._held_until

    def arrive(self, person: int) -> None:
        self._absent.pop(person, None)
        self._held_until.pop(person, None)

    def depart(self, person: int, how: Presence, seconds: float) -> None:
        self._absent[person] = how
        self.hold_for(person, seconds)

    def hold_for(self, person: int, seconds: float) -> None:
        """Hold the seat for at least that long from now."""
        self._held_until[person] = max(self._held_until.get(person, 0), self._clock() + seconds)

    def wait_longer(self, person: int) -> None:
        if person in self._absent:
            self._held_until[person] = self._held_until.get(person, self._clock()) + EXTRA_SECONDS

    def give_up(self, person: int) -> None:
        self._held_until.pop(person, None)

    def expire(self) -> bool:
        """Give up on everyone whose time is over, and say whether there was anyone."""
        overdue = [person for person, until in self._held_until.items() if until <= self._clock()]
        for person in overdue:
            self.give_up(person)
        return bool(overdue)


class TurnTimer:
    """Has a bot make the missing moves once a step has lasted `seconds`. 0 is no limit."""

    def __init__(self, table: Table, bots: BotRunner, clock: Clock, seconds: int) -> None:
        self._table = table
        self._bots = bots
        self._clock = clock
        self._seconds = seconds
        self._step = -1
        self._deadline = 0.0

    def seconds_left(self) -> float | None:
        match = self._table.match
        if not self._seconds or match.over:
            return None
        if match.step != self._step:
            self._step, self._deadline = match.step, self._clock() + self._seconds
        return max(0.0, self._deadline - self._clock())

    def tick(self) -> None:
        if self.seconds_left() == 0:
            for seat in self._table.waiting_for:
                self._bots.cover(seat)
