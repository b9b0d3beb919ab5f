"""A room's part in moving its game to another computer: the roster, its standing, and handing over."""

from msgspec.structs import replace

from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.audience import Audience
from splitgui.net.protocol.hosted_game import HostedGame, Services
from splitgui.net.protocol.room_config import OWNER, RoomConfig, key_of, seats_of
from splitgui.net.protocol.succession import belongs_at, gives_way, may_join, progress_of
from splitgui.net.protocol.waiting import Waiting
from splitgui.text import Refusal, phrase


class Moving:
    """Keeps the guests able to follow the game, and the room able to tell where it belongs."""

    def __init__(
        self, config: RoomConfig, audience: Audience, waiting: Waiting, services: Services, inherited: bool
    ) -> None:
        self._waiting = waiting
        self._config = config
        self._audience = audience
        self._services = services
        self._hand_over_ends_at: float | None = None
        self._rosters_sent: dict[str, m.Roster] = {}
        self._inherited = inherited
        self._ticked_at = services.wall_clock()
        self._attended_from = self._ticked_at + (limits.SETTLING_SECONDS if config.match else 0)
        self._offers: dict[str, float] = {}
        """By fingerprint, when each table that the owner may join was last seen."""
        self._answers: dict[str, bool] = {}

    @property
    def handing_over(self) -> bool:
        return self._hand_over_ends_at is not None

    @property
    def asks_owner(self) -> bool:
        """Whether the owner has still to say yes or no to another table."""
        return bool(self._offers.keys() - self._answers.keys())

    def should_join(self, own: m.Standing, other: m.Standing, can_ask: bool) -> bool:
        """Whether to close this table in favour of the other. Failing that, the owner may be offered it."""
        if gives_way(own, other):
            return True
        if not can_ask:
            return belongs_at(own, other) and not own.people
        if may_join(own, other):
            self._offers[other.fingerprint] = self._services.clock()
            return self._answers.get(other.fingerprint, False)
        return False

    def take_answer(self, agreed: bool) -> None:
        self._answers = dict.fromkeys(self._offers, agreed) | self._answers

    def tick(self) -> None:
        """Notice that the computer has slept, and forget tables that no longer answer."""
        before, self._ticked_at = self._ticked_at, self._services.wall_clock()
        if abs(self._ticked_at - before) > limits.SILENCE_SECONDS:
            self._attended_from = self._ticked_at + limits.SETTLING_SECONDS
        for fingerprint, seen_at in list(self._offers.items()):
            if self._services.clock() - seen_at > limits.SILENCE_SECONDS:
                del self._offers[fingerprint]
                self._answers.pop(fingerprint, None)

    def absent_computers(self) -> list[m.Computer]:
        """Where the game may be going on without this table."""
        return [each for each in self._config.computers if each.key not in self._audience]

    def note_computers(self) -> bool:
        """Of the seated guests. True if one is new, or has another address."""
        present = filter(None, (self._audience.computer_of(each.key) for each in self._config.occupants))
        news = [each for each in present if each not in self._config.computers]
        for computer in news:
            self._config.note_computer(computer)
        return bool(news)

    def send_rosters(self, newcomer: str | None = None) -> None:
        """To those who lack the present one. A spectator's names no keys."""
        keys = self._audience.understanding(m.MOVING)
        roster = self._roster()
        public = replace(
            roster, lineup=(), lock=None, computers=tuple(replace(each, key="") for each in roster.computers)
        )
        due = {key: roster if key == OWNER or seats_of(key, self._config.lineup) else public for key in keys}
        for key, each in due.items():
            if key == newcomer or self._rosters_sent.get(key) != each:
                self._audience.tell([key], each)
        self._rosters_sent = due

    def standing(self, hosted: HostedGame | None) -> m.Standing:
        fingerprint, config = self._services.computer.fingerprint, self._config
        if hosted is None:
            return m.Standing(fingerprint, m.Progress(0, 0, ()), "over")
        self.tick()  # An enquiry can be the first thing that a waking computer hears.
        match = hosted.table.match
        guests = [each for each in config.lineup if each.key != OWNER and each.key in self._audience]
        return m.Standing(
            fingerprint,
            progress_of(config.match, match.record),
            "over" if match.over else "leaving" if self.handing_over else "playing",
            hosted.played_on,
            people=bool(guests),
            computers=any(not each.phone for each in guests),
            attended=self._ticked_at >= self._attended_from and (hosted.played_on or not self._inherited),
        )

    def hand_over(self, hosted: HostedGame, member: int) -> None:
        """The game stands still until the heir's table has been found, or the time for that is over."""
        heir = self._config.occupant_numbered(member)
        if self.handing_over or not (heir and self._audience.computer_of(heir.key)):
            raise Refusal(phrase("That computer cannot take the table. The game goes on here."))
        self._hand_over_ends_at = self._services.clock() + limits.HAND_OVER_SECONDS
        hosted.table.freeze(True)
        self._audience.tell([heir.key], m.Bequest(hosted.table.match.record))

    def give_up_hand_over(self, hosted: HostedGame) -> bool:
        """If its time is over."""
        if self._hand_over_ends_at is None or self._services.clock() < self._hand_over_ends_at:
            return False
        self._hand_over_ends_at = None
        hosted.table.freeze(False)
        reason = phrase("That computer cannot take the table. The game goes on here.")
        self._audience.tell([OWNER], m.Refused(reason))
        return True

    def _roster(self) -> m.Roster:
        config, own_key = self._config, key_of(self._config.token)
        return m.Roster(
            config.match,
            config.title,
            config.turn_seconds,
            config.hints,
            (replace(self._services.computer, key=own_key), *config.computers),
            tuple(replace(each, key=own_key) if each.key == OWNER else each for each in config.lineup),
            tuple(each.id for each in config.lineup if self._is_away(each)),
            config.lock or None,
            config.phones,
        )

    def _is_away(self, occupant: m.Occupant) -> bool:
        return self._waiting.given_up(occupant.id) if occupant.phone else not self._waiting.is_here(occupant)
