"""How a guest becomes the host: it is handed the game, or puts it together from the others' recollections."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from splitgui.engine.game import BadDocument
from splitgui.engine.match import AnyMatch
from splitgui.engine.recollection import (
    check_recollection,
    check_steps,
    combined,
    completed,
    seats_with_new_cards,
)
from splitgui.engine.record import HostChange, Record
from splitgui.games import game_named, replay
from splitgui.net.protocol import limits
from splitgui.net.protocol.messages import GameVersion, Hello, Occupant
from splitgui.net.protocol.migration.remembered_game import RememberedGame
from splitgui.net.protocol.migration.succession import leads_to, version_of
from splitgui.net.protocol.room_config import OWNER, RoomConfig, hash_of_password, key_of, seats_of
from splitgui.table.seat import Player
from splitgui.text import Refusal, phrase


class TakeOver:
    """The table that a guest is about to host. Its game can be resumed once it awaits nobody."""

    def __init__(
        self, memory: RememberedGame, hello: Hello, bequest: Record | None, serves_phones: bool
    ) -> None:
        """A `bequest` has the true deal. Without one, the `memory` must allow carrying on."""
        roster, known, own_key = memory.roster, bequest or memory.known, key_of(hello.token)
        assert roster
        assert known
        lineup = [
            replace(
                each,
                key=OWNER if each.key == own_key else each.key,
                stood_in=each.stood_in or seat in memory.stood_in,
            )
            for seat, each in enumerate(roster.lineup)
        ]
        computers = [each for each in roster.computers if each.key != own_key]
        self.config = RoomConfig(
            roster.title,
            known.game,
            hello.password if hash_of_password(hello.password) == roster.lock else "",
            roster.turn_seconds,
            occupants=[*lineup],
            last_id=max(each.id for each in lineup),
            match=roster.match,
            lineup=lineup,
            hints=roster.hints,
            phones=serves_phones and roster.phones,
            inherited_lock=roster.lock or "",
            token=hello.token,
            computers=computers,
            began=roster.began,
            together=bool(known.house and known.house.together),
            clash=bool(known.house and known.house.clash),
            tally=[each.as_a(Player) for each in lineup],
        )
        self._game, self._bequest = game_named(known.game), bequest
        self._known = known
        self._recollections = {OWNER: known}
        self._answered = {OWNER}
        followers = {each.key for each in computers} - {roster.computers[0].key}
        self._patience = {
            each.key: limits.GATHER_ABSENT_SECONDS if each.id in roster.away else limits.GATHER_SECONDS
            for each in lineup
            if each.key in followers and not bequest
        }
        self.still_expected = {
            each.id
            for each in lineup
            if each.id not in roster.away
            and (each.key == OWNER or (serves_phones if each.phone else bequest and each.key in followers))
        }
        """The members whose seats are held when the game resumes without them."""
        if not bequest:
            check_recollection(self._game, known, seats_of(OWNER, lineup))

    @property
    def progress(self) -> GameVersion:
        return self._progress(self._known)

    def has_heard(self, key: str) -> bool:
        return key in self._answered

    def stop_waiting_for(self, key: str) -> None:
        self._patience.pop(key, None)

    def awaits_anyone(self, seconds: float) -> bool:
        """Whether a recollection is still awaited, `seconds` after the table opened."""
        return any(seconds < patience for patience in self._patience.values())

    def hear(self, key: str, known: Record | None) -> None:
        """Take in a guest's recollection. Raises a Refusal, and takes nothing, if it cannot be true."""
        self.stop_waiting_for(key)
        if known:
            if len(known.players) != len(self.config.lineup):
                raise BadDocument(phrase("the moves differ from the ones that were shown"))
            check_recollection(self._game, known, seats_of(key, self.config.lineup))
            recollections = self._recollections | {key: known}
            self._known, self._recollections = self._combine(recollections), recollections
        self._answered.add(key)

    def resume(self, rng: Random) -> AnyMatch:
        known, host = self._known, self.config.occupants_with(OWNER)[0].name
        change = HostChange(len(known.steps), host, redealt=not self._bequest)
        names = tuple(each.name for each in self.config.lineup)
        known = replace(
            known, game=self._game.name, players=names, host_changes=(*known.host_changes, change)
        )
        return replay(known) if self._bequest else completed(self._game, known, rng)

    def dealt_again(self, match: AnyMatch) -> list[int]:
        """The people in the resumed game whose cards are not the ones that they had, as member ids."""
        return (
            []
            if self._bequest
            else [each.id for each in _with_new_cards(match, self.config.lineup, self._recollections)]
        )

    def _combine(self, recollections: dict[str, Record]) -> Record:
        """Put recollections together. Cards that an earlier take-over dealt afresh are left out."""
        known, *others = sorted(recollections.values(), key=lambda each: -len(each.host_changes))
        for recollection in others:
            if not leads_to(self._progress(recollection), self._progress(known)):
                raise BadDocument(phrase("the moves differ from the ones that were shown"))
            check_steps(known, recollection)
            try:
                completed(self._game, both := combined(known, recollection), Random(0))
                known = both
            except Refusal:
                if recollection.host_changes == known.host_changes:
                    raise
        return known

    def _progress(self, known: Record) -> GameVersion:
        return version_of(self.config.match, known)


def would_be_dealt_again(memory: RememberedGame, token: str) -> list[str]:
    """Who gets new cards if this guest carries on, and the computers that were there follow."""
    roster, known = memory.roster, memory.known
    if not (roster and known and memory.can_carry_on(token)):
        return []
    present = {each.key for each in roster.lineup if each.id not in roster.away}
    followers = {each.key for each in roster.computers[1:]} & present
    try:
        match = completed(game_named(known.game), known, Random(0))
    except Refusal:  # Carrying on is then refused, with the reason.
        return []
    return [each.name for each in _with_new_cards(match, roster.lineup, {key_of(token), *followers})]


def _with_new_cards(
    match: AnyMatch, lineup: Sequence[Occupant], remembering: Collection[str]
) -> list[Occupant]:
    seats = [seat for seat, each in enumerate(lineup) if each.key in remembering]
    return [lineup[seat] for seat in seats_with_new_cards(match, seats) if not lineup[seat].bot]
