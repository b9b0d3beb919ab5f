"""Whom a room is waiting for, and when its countdowns stand still."""

from splitgui.bots.levels import DEFAULT_LEVEL
from splitgui.net.protocol.messages import Occupant
from splitgui.net.protocol.room_config import OWNER, RoomConfig
from splitgui.table.seat import Player, Presence
from splitgui.table.timers import HOLD_SECONDS, Attendance, Clock, PausableClock

_OUTAGE_SECONDS = 240
_ASLEEP_SECONDS = 300


class Waiting(Attendance):
    """Tracks who is missing. When a table opens everyone is, and is waited for longer than usual."""

    def __init__(self, config: RoomConfig, clock: Clock) -> None:
        self.clock = PausableClock(clock)
        super().__init__(self.clock)
        self.offline = False
        self.reopened = config.aside
        """A game that was put aside waits until everyone is back, or the owner stops waiting."""
        self._config = config
        self._real_clock = clock
        self._deserted = False
        self._outage_began: float | None = None
        for occupant in config.occupants:
            if occupant.key:
                self.miss(occupant, "away")
                self.wait_longer(occupant.id)
        for member in config.not_awaited if config.aside else ():
            self.give_up(member)

    def is_here(self, occupant: Occupant) -> bool:
        return self.presence(occupant.id) == "here"

    def miss(self, occupant: Occupant, how: Presence) -> None:
        self.depart(occupant.id, how, self._hold_seconds(occupant, how))

    def set_offline(self, offline: bool) -> None:
        self.offline, self._outage_began = offline, None

    def players(self) -> list[Player]:
        """The latest game's players, with a bot for everyone who is no longer waited for."""
        return [
            each.as_a(
                Player,
                bot=DEFAULT_LEVEL if self.given_up(each.id) else each.bot,
                presence=self.presence(each.id),
            )
            for each in self._config.lineup
        ]

    def update_pause(self, playing: bool, migrating: bool) -> bool:
        """Stop or start the countdowns, as those who are here call for. True if that changed anything."""
        people = [each for each in self._config.occupants if each.key]
        deserted = playing and bool(people) and not any(map(self.is_here, people))
        if (
            self._deserted and not deserted
        ):  # The first is back from a break, and the others get their time anew.
            for each in people:
                if self.seconds_left(each.id) is not None:
                    self.hold_for(each.id, self._hold_seconds(each, self.presence(each.id)))
        self._deserted = deserted
        guests = [
            self.presence(each.id) for each in people if each.key != OWNER and not self.given_up(each.id)
        ]
        self.reopened &= playing and "away" in guests
        cut_off = self._note_outage(playing, guests) or (self.offline and bool(guests))
        was_paused, self.clock.paused = self.clock.paused, deserted or cut_off or self.reopened or migrating
        return self.clock.paused != was_paused

    def _note_outage(self, playing: bool, guests: list[Presence]) -> bool:
        """Whether several guests have just vanished and none is left, so that the fault is probably here."""
        now = self._real_clock()
        if not playing or "here" in guests or guests.count("away") < 2:
            self._outage_began = None
        elif self._outage_began is None:
            self._outage_began = now
        return self._outage_began is not None and now - self._outage_began < _OUTAGE_SECONDS

    def _hold_seconds(self, occupant: Occupant, how: Presence) -> float:
        return _ASLEEP_SECONDS if occupant.phone and how == "away" else HOLD_SECONDS[how]
