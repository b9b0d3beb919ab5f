"""What a guest keeps of a game, so that it can follow the table to another computer or carry on itself."""

from msgspec import Struct

from splitgui.engine.game import BadDocument
from splitgui.engine.recollection import check_recollection, check_steps, combined
from splitgui.engine.record import Record
from splitgui.games import REGISTRY, game_named
from splitgui.net.protocol.messages import Computer, Lobby, Member, Progress, Roster, Standing
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.net.protocol.room_config import key_of, seats_of
from splitgui.net.protocol.succession import progress_of, worth_following
from splitgui.table.updates import update_at
from splitgui.text import phrase


class Memory(Struct):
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

    @property
    def progress(self) -> Progress | None:
        return progress_of(self.match, self.known) if self.known else None

    @property
    def computers(self) -> tuple[Computer, ...]:
        """Where the game may have gone."""
        return self.roster.computers if self.roster and self.known else ()

    def lobby(self) -> Lobby | None:
        """The table as it is remembered, with all its people away."""
        if not (self.roster and self.known and self.known.game in REGISTRY):
            return None
        members = tuple(
            Member(
                each.id,
                each.name,
                each.bot,
                ready=True,
                presence="here" if each.bot else "away",
                character=each.character,
                face=each.face,
            )
            for each in self.roster.lineup
        )
        return Lobby(self.roster.title, self.known.game, False, 0, 0, True, members, ())

    def would_follow(self, table: Standing) -> bool:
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

    def learn(self, position: TurnUpdate, host: Computer | None, claimed: bool) -> bool:
        """True if anything is new. Raises a Refusal if another host's game is no sequel to this one.

        A guest who has `claimed` its cards from this host keeps them. One who came too late may not.
        """
        known, told_by = position.known, host.fingerprint if host else ""
        if known is None or position.match <= self.recorded:
            return False
        if host and self.known and self.match == position.match and not self.superseded:
            moved = (told_by, known.host_changes) != (self.told_by, self.known.host_changes)
            if moved:
                _check_sequel(self.known, position, claimed)
        before = self.match, self.known, self.told_by, self.stood_in
        now = position.match, known, told_by, position.update.stood_in
        self.match, self.known, self.told_by, self.stood_in = now
        superseded, self.superseded = self.superseded, False
        return superseded or now != before

    def note_record(self, match: int) -> None:
        self.recorded = max(self.recorded, match)
        if self.match <= match:
            self.known = None


def _check_sequel(earlier: Record, position: TurnUpdate, claimed: bool) -> None:
    known, update = position.known, position.update
    assert known
    check_steps(earlier, known)
    if len(known.steps) < len(earlier.steps):
        raise BadDocument(phrase("the moves differ from the ones that were shown"))
    changes = known.host_changes[len(earlier.host_changes) :]
    if not any(change.redealt for change in (changes[:-1] if claimed else changes)):
        combined(earlier, known)
    match = check_recollection(game_named(known.game), known, position.seats)
    if update_at(match, update.players, update.seat).view != update.view:
        raise BadDocument(phrase("the cards differ from the ones that were seen"))
