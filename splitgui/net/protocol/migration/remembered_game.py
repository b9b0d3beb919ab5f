"""What a guest keeps of a game, so that it can follow the table to another computer or carry on itself."""

from msgspec import Struct
from msgspec.structs import replace

from splitgui.engine.game import BadDocument
from splitgui.engine.recollection import check_recollection, check_steps, combined
from splitgui.engine.record import Record
from splitgui.games import REGISTRY, game_named
from splitgui.net.protocol.messages import Computer, GameVersion, Hinted, Lobby, Member, Roster, TableStatus
from splitgui.net.protocol.migration.succession import version_of, worth_following
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.net.protocol.room_config import key_of, seats_of
from splitgui.table.seat import Player
from splitgui.table.updates import update_at
from splitgui.text import phrase


class RememberedGame(Struct):
    roster: Roster | None = None
    match: int = 0
    known: Record | None = None
    """The recollection of that match, until its record has come."""
    told_by: str = ""
    """The fingerprint of the host that sent it."""
    superseded: bool = False
    """Whether the game has gone another way elsewhere, so that the next host's word counts."""
    stood_in: tuple[int, ...] = ()
    recorded: int = 0
    """The latest match whose record has come."""
    hints: tuple[Hinted, ...] = ()
    """The latest that this guest has had, in case the host has not heard of them."""

    def with_hints(self, match: int, players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(
            replace(each, hinted=True) if Hinted(match, seat) in self.hints else each
            for seat, each in enumerate(players)
        )

    @property
    def progress(self) -> GameVersion | None:
        return version_of(self.match, self.known) if self.known else None

    @property
    def computers(self) -> tuple[Computer, ...]:
        """Where the game may have gone."""
        return self.roster.computers if self.roster and self.known else ()

    def lobby(self) -> Lobby | None:
        """The table as it is remembered, with all its people away."""
        if not (self.roster and self.known and self.known.game in REGISTRY):
            return None
        members = tuple(
            each.as_a(Member, id=each.id, ready=True, presence="here" if each.bot else "away")
            for each in self.roster.lineup
        )
        return Lobby(self.roster.title, self.known.game, False, 0, 0, True, members, ())

    def would_follow(self, table: TableStatus) -> bool:
        own = self.progress
        return table.phase != "leaving" if self.superseded else bool(own and worth_following(own, table))

    def can_carry_on(self, token: str) -> bool:
        roster, known = self.roster, self.known
        return bool(
            roster
            and known
            and (roster.match, len(roster.lineup)) == (self.match, len(known.players))
            and seats_of(key_of(token), roster.lineup)
        )

    def is_ahead_of(self, position: TurnUpdate, host: Computer) -> bool:
        """Whether that host has shown more steps before than it has now, because it could not save them."""
        same_game = (self.match, self.told_by) == (position.match, host.fingerprint) and not self.superseded
        return bool(same_game and self.known and position.update.step < len(self.known.steps))

    def learn(self, position: TurnUpdate, host: Computer | None, recalled: bool) -> bool:
        """Remember a turn. True if anything is new. Raises a Refusal if a new host's game is no sequel.

        A guest who has `recalled` its cards for this host keeps them. One who came too late may not.
        """
        known, told_by = position.known, host.fingerprint if host else ""
        if known is None or position.match <= self.recorded:
            return False
        if host and self.known and self.match == position.match and not self.superseded:
            moved = (told_by, known.host_changes) != (self.told_by, self.known.host_changes)
            if moved:
                _check_sequel(self.known, position, recalled)
        before = self.match, self.known, self.told_by, self.stood_in
        now = position.match, known, told_by, position.update.stood_in
        self.match, self.known, self.told_by, self.stood_in = now
        superseded, self.superseded = self.superseded, False
        return superseded or now != before

    def note_record(self, match: int) -> None:
        self.recorded = max(self.recorded, match)
        if self.match <= match:
            self.known = None


def _check_sequel(earlier: Record, position: TurnUpdate, recalled: bool) -> None:
    known, update = position.known, position.update
    assert known
    check_steps(earlier, known)
    if len(known.steps) < len(earlier.steps):
        raise BadDocument(phrase("the moves differ from the ones that were shown"))
    changes = known.host_changes[len(earlier.host_changes) :]
    if not any(change.redealt for change in (changes[:-1] if recalled else changes)):
        combined(earlier, known)
    match = check_recollection(game_named(known.game), known, position.seats)
    if update_at(match, update.players, update.seat).view != update.view:
        raise BadDocument(phrase("the cards differ from the ones that were seen"))
