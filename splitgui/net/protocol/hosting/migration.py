"""A room's side of a migration: it sends rosters, reports its status, and takes or hands a game over."""

from collections.abc import Callable

from msgspec.structs import replace

from splitgui.engine.match import AnyMatch
from splitgui.engine.record import Record
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.hosting.audience import Audience
from splitgui.net.protocol.hosting.hosted_game import HostedGame, Services
from splitgui.net.protocol.hosting.waiting import Waiting
from splitgui.net.protocol.migration.succession import belongs_at, gives_way, leads_to, may_join, version_of
from splitgui.net.protocol.migration.take_over import TakeOver
from splitgui.net.protocol.room_config import OWNER, RoomConfig, fingerprint_of_deal, key_of, seats_of
from splitgui.table.seat import Presence
from splitgui.text import Refusal, phrase


class Migration:
    """Keeps the guests able to follow the game, and the room able to tell where it belongs."""

    def __init__(
        self,
        config: RoomConfig,
        audience: Audience,
        waiting: Waiting,
        services: Services,
        take_over: TakeOver | None,
        on_exit: Callable[[str, Presence], None],
    ) -> None:
        """`on_exit` tells the room of a guest who has been sent off."""
        self._waiting = waiting
        self._config = config
        self._audience = audience
        self._services = services
        self._hand_over_ends_at: float | None = None
        self._rosters_sent: dict[str, m.Roster] = {}
        self._take_over = take_over
        self._taken_over = take_over is not None
        self._on_exit = on_exit
        self._opened_at = services.clock()
        self._ticked_at = services.wall_clock()
        self._attended_from = self._ticked_at + (limits.SETTLING_SECONDS if config.match else 0)
        self._offers: dict[str, float] = {}
        """By fingerprint, when each table that the owner may join was last seen."""
        self._answers: dict[str, bool] = {}

    @property
    def handing_over(self) -> bool:
        return self._hand_over_ends_at is not None

    @property
    def under_way(self) -> bool:
        """Whether the game stands still, because it is arriving here or leaving."""
        return self._take_over is not None or self.handing_over

    @property
    def asks_owner(self) -> bool:
        """Whether the owner has still to say yes or no to another table."""
        return bool(self._offers.keys() - self._answers.keys())

    def should_join(self, own: m.TableStatus, other: m.TableStatus, can_ask: bool) -> bool:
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
        """Remember the seated guests' computers. True if one is new, or has another address."""
        present = filter(None, (self._audience.computer_of(each.key) for each in self._config.occupants))
        news = [each for each in present if each not in self._config.computers]
        for computer in news:
            self._config.note_computer(computer)
        return bool(news)

    def send_rosters(self, newcomer: str | None = None) -> None:
        """Send the present roster to those who lack it. A spectator's names no keys."""
        keys = self._audience.understanding(m.MIGRATION)
        roster = self._roster()
        public = replace(
            roster, lineup=(), lock=None, computers=tuple(replace(each, key="") for each in roster.computers)
        )
        due = {key: roster if key == OWNER or seats_of(key, self._config.lineup) else public for key in keys}
        for key, each in due.items():
            if key == newcomer or self._rosters_sent.get(key) != each:
                self._audience.tell([key], each)
        self._rosters_sent = due

    def status(self, hosted: HostedGame | None) -> m.TableStatus:
        fingerprint, config = self._services.computer.fingerprint, self._config
        if self._take_over:
            return m.TableStatus(fingerprint, self._take_over.progress, "gathering")
        if hosted is None:
            return m.TableStatus(fingerprint, m.GameVersion(0, 0, ()), "over")
        self.tick()  # An enquiry can be the first thing that a waking computer hears.
        match = hosted.table.match
        guests = [each for each in config.lineup if each.key != OWNER and each.key in self._audience]
        return m.TableStatus(
            fingerprint,
            version_of(config.match, match.record),
            "over" if match.over else "leaving" if self.handing_over else "playing",
            hosted.played_on,
            people=bool(guests),
            computers=any(not each.phone for each in guests),
            attended=self._ticked_at >= self._attended_from and (hosted.played_on or not self._taken_over),
        )

    def needs_recollection_of(self, key: str) -> bool:
        seated = self._take_over and key != OWNER and self._config.occupant_with(key)
        return bool(seated and self._audience.understands(key, m.MIGRATION))

    def take_recollection(self, key: str, known: Record | None) -> None:
        if self._take_over and self.needs_recollection_of(key) and not self._take_over.has_heard(key):
            try:
                self._take_over.hear(key, known)
            except Refusal as refusal:
                self._audience.dismiss(key, "untrue", refusal.reason)
                self._on_exit(key, "away")

    def stop_waiting_for(self, member: int) -> None:
        if self._take_over and (occupant := self._config.occupant_numbered(member)):
            self._take_over.stop_waiting_for(occupant.key)

    def finish_take_over(self) -> AnyMatch | None:
        """The game to play on, saved, once no recollection is awaited. Until then None.

        A guest whose recollection is still on its way is sent off, and comes back as one who was too late.
        """
        take_over, config = self._take_over, self._config
        if take_over is None or take_over.awaits_anyone(self._services.clock() - self._opened_at):
            return None
        for key in self._audience.understanding(m.MIGRATION):
            if self.needs_recollection_of(key) and not take_over.has_heard(key):
                self._audience.dismiss(key, "slow_down")
                self._on_exit(key, "away")
        for occupant in config.occupants:
            if occupant.id not in take_over.still_expected:
                self._waiting.give_up(occupant.id)
        match, self._take_over = take_over.resume(self._services.rng), None
        config.deal, config.new_cards = fingerprint_of_deal(match.record), take_over.dealt_again(match)
        self._services.store.keep_config(config)
        self._services.store.keep_record(match.record)
        return match

    def send_everyone_to(self, computer: m.Computer, own: m.TableStatus, other: m.TableStatus) -> m.Moved:
        """Tell the guests where the game is now, just before this table closes."""
        branched = own.phase != "gathering" and not leads_to(own.progress, other.progress)
        moved = m.Moved(computer, branched)
        self._audience.tell({*self._audience.understanding(m.MIGRATION)} - {OWNER}, moved)
        return moved

    def hand_over(self, hosted: HostedGame, member: int) -> None:
        """Send the game to that member. It stands still until their table is found, or time runs out."""
        heir = self._config.occupant_numbered(member)
        if self.handing_over or not (heir and self._audience.computer_of(heir.key)):
            raise Refusal(phrase("That computer cannot take the table. The game goes on here."))
        self._hand_over_ends_at = self._services.clock() + limits.HAND_OVER_SECONDS
        hosted.table.freeze(True)
        self._audience.tell([heir.key], m.Bequest(hosted.table.match.record))

    def cancel_late_hand_over(self, hosted: HostedGame) -> bool:
        """Cancel a hand-over that has timed out. True if it was cancelled."""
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
            config.began,
        )

    def _is_away(self, occupant: m.Occupant) -> bool:
        return self._waiting.given_up(occupant.id) if occupant.phone else not self._waiting.is_here(occupant)
