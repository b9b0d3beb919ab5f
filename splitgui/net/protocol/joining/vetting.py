"""A guest trusts its host with the deal, but not with its own health: what arrives is checked first."""

import re
from ipaddress import ip_address
from typing import Any

from msgspec.structs import replace

from splitgui.bots.characters import CHARACTERS
from splitgui.bots.levels import LEVELS
from splitgui.engine.game import AnyGame
from splitgui.engine.match import AnyMatch
from splitgui.engine.recollection import combined
from splitgui.engine.record import Record, record_from_json, record_to_json
from splitgui.games import REGISTRY, game_named, replay
from splitgui.net.protocol import limits
from splitgui.net.protocol.framing import Violation, decode
from splitgui.net.protocol.messages import (
    Chat,
    Computer,
    Finished,
    Lobby,
    Member,
    Missed,
    Occupant,
    Roster,
    Turn,
)
from splitgui.net.protocol.migration.remembered_game import RememberedGame
from splitgui.net.protocol.notices import PlayedGame, TurnUpdate
from splitgui.table.seat import AnyUpdate, Player, Update
from splitgui.text import MAX_NAME, Phrase, Refusal, distinct_names, plain

_MAX_BEATS = 32


def vet_lobby(lobby: Lobby) -> Lobby:
    def tidy(members: tuple[Member, ...]) -> tuple[Member, ...]:
        return tuple(replace(member, name=plain(member.name, MAX_NAME)) for member in members)

    _game(lobby.game)
    title = plain(lobby.title, limits.MAX_TITLE)
    return replace(lobby, title=title, members=tidy(lobby.members), spectators=tidy(lobby.spectators))


def vet_chat(chat: Chat) -> Chat:
    return replace(chat, name=plain(chat.name, MAX_NAME), text=plain(chat.text, limits.MAX_CHAT))


def vet_phrase(reason: Phrase, depth: int = 3) -> Phrase:
    """Check a host's phrase, whose template may do nothing but name its fields."""
    bare = re.sub(r"\{([a-z_]+)\}", lambda field: "" if field[1] in reason.fields else "{", reason.template)
    if not depth or len(reason.template) > 300 or len(reason.fields) > 8 or {*bare} & {"{", "}"}:
        raise Violation("a reason that cannot be shown")
    fields: dict[str, str | int | Phrase] = {
        key: vet_phrase(value, depth - 1) if isinstance(value, Phrase) else plain(str(value), 200)
        for key, value in reason.fields.items()
    }
    return Phrase(plain(reason.template, 400), fields)


def vet_record(finished: Finished, last: AnyUpdate | None) -> Record:
    """Check that a record is of the game that has just been seen to end."""
    match = _replayed(finished.record)
    if not (last and match.over and match.outcome == last.outcome):
        raise Violation("the record of another game")
    return match.record


def vet_missed(missed: Missed) -> PlayedGame:
    match = _replayed(missed.record)
    seats = match.seats
    fits = len(missed.players) == seats and all(
        _are_seats(each, seats) for each in (missed.seats, missed.stood_in)
    )
    if not (match.over and missed.seats and fits):
        raise Violation("an impossible earlier game")
    return PlayedGame(
        match.record,
        missed.seats,
        _with_stand_ins(missed.players, missed.stood_in),
        missed.began,
        missed.ended,
    )


def _replayed(document: dict[str, Any]) -> AnyMatch:
    try:
        return replay(record_from_json(document))
    except Refusal as refusal:
        raise Violation(f"a bad record: {refusal}") from None


def vet_computer(computer: Computer, host: Computer | None) -> Computer:
    """A computer as this guest can reach it. Only numbers are dialled, and loopback means the host."""
    if host and computer.fingerprint == host.fingerprint:
        return replace(host, key=computer.key)
    try:
        at_the_host = ip_address(computer.address).is_loopback
    except ValueError:
        return replace(computer, address="")
    return replace(computer, address=host.address) if host and at_the_host else computer


def vet_destination(computer: Computer, host: Computer | None) -> Computer:
    if not ((computer := vet_computer(computer, host)).address and computer.port):
        raise Violation("a move to nowhere")
    return computer


def vet_roster(roster: Roster, host: Computer | None) -> Roster:
    lineup = roster.lineup
    if len({each.id for each in lineup}) < len(lineup) or not all(map(_could_sit, lineup)):
        raise Violation("an impossible roster")
    names = distinct_names([each.name for each in lineup])
    return replace(
        roster,
        title=plain(roster.title, limits.MAX_TITLE),
        computers=tuple(vet_computer(each, host) for each in roster.computers),
        lineup=tuple(replace(each, name=name) for each, name in zip(lineup, names, strict=True)),
    )


def _could_sit(occupant: Occupant) -> bool:
    if occupant.bot is None:
        return bool(re.fullmatch("[0-9a-f]{64}", occupant.key)) and occupant.character is None
    return not occupant.key and occupant.bot in LEVELS and occupant.character in (None, *CHARACTERS)


def vet_bequest(record: Record, memory: RememberedGame, token: str) -> Record:
    """Check that a bequest is the game that this guest has seen, with the rest of the cards."""
    match, known = _replayed(record_to_json(record)), memory.known
    if not (known and memory.can_carry_on(token)) or match.over:
        raise Violation("a bequest of no game")
    try:
        combined(known, match.record)
    except Refusal as refusal:
        raise Violation(f"the bequest of another game: {refusal}") from None
    if (known.game, len(known.players), known.steps) != (record.game, match.seats, record.steps):
        raise Violation("the bequest of another game")
    return match.record


def vet_turn(turn: Turn) -> TurnUpdate:
    update, known = _vet_update(turn), turn.known
    own = () if update.seat is None else (update.seat,)
    seats = own if turn.seats is None else turn.seats
    shared = len({*seats}) == len(seats) > 1 and update.seat in (None, *seats)
    if not (_are_seats(seats, len(update.players)) and (seats == own or shared)):
        raise Violation("a turn for other seats")
    if known and (known.game, len(known.players), len(known.steps)) != (
        update.game,
        len(update.players),
        update.step,
    ):
        raise Violation("the recollection of another game")
    return TurnUpdate(turn.match, update, turn.seconds_left, seats, known)


def _vet_update(turn: Turn) -> AnyUpdate:
    game = _game(turn.game)
    update: AnyUpdate = decode(turn.update, Update[game.view_type, game.event_type])  # type: ignore[name-defined]
    seats = len(update.players)
    moments = [(update.view, None), *((update.view_after(beat), beat.event) for beat in update.beats)]
    if not (
        update.game == game.name
        and seats in game.seats
        and update.seat in (None, *range(seats))
        and 0 <= update.step < 1000
        and len(update.signs) in (0, seats)
        and len(update.beats) <= _MAX_BEATS
        and all(_are_seats(each, seats) for each in (update.acting, update.chosen))
        and all(view.seat == update.seat and game.plausible(view, event, seats) for view, event in moments)
        and bool(game.legal_moves(update.view)) == (update.seat in update.acting)
        and update.house.suits(seats, game.house_rules(seats))
        and _team_choices_fit(update)
        and choice_fits(update)
        and _outcome_fits(update)
    ):
        raise Violation("an impossible position")
    return replace(update, players=_with_stand_ins(update.players, update.stood_in))


def _team_choices_fit(update: AnyUpdate) -> bool:
    game, teammates = _game(update.game), {*update.house.team_of(update.seat)} & {*update.acting}
    try:
        for seat, move in update.team_choices.items():
            if seat not in teammates:
                return False
            game.check(replace(update.view, seat=seat), game.parse(move))
    except Refusal:
        return False
    return True


def _with_stand_ins(players: tuple[Player, ...], seats: tuple[int, ...]) -> tuple[Player, ...]:
    """Mark the players for whom a bot has moved, whom the protocol lists separately."""
    return tuple(replace(each, stood_in=seat in seats) for seat, each in enumerate(players))


def _game(name: str) -> AnyGame:
    if name not in REGISTRY:
        raise Violation("an unknown game")
    return game_named(name)


def _are_seats(numbers: tuple[int, ...], seats: int) -> bool:
    return len(numbers) <= seats and all(0 <= number < seats for number in numbers)


def choice_fits(update: AnyUpdate) -> bool:
    game = game_named(update.game)
    return update.choice is None or update.choice in map(str, game.legal_moves(update.view))


def _outcome_fits(update: AnyUpdate) -> bool:
    outcome, seats = update.outcome, len(update.players)
    if outcome is None:
        return bool(update.acting)
    return (
        not update.acting
        and len(outcome.scores) == len(outcome.tie_break) == seats
        and all(abs(number) < 10**7 for number in (*outcome.scores, *outcome.tie_break))
        and bool(outcome.winners)
        and _are_seats(outcome.winners, seats)
    )


def vet_sequel(before: AnyUpdate, update: AnyUpdate, may_change_seats: bool) -> None:
    """Check that the game and its size stay the same within one match."""
    same_seat = may_change_seats or before.seat == update.seat
    if not same_seat or (before.game, len(before.players)) != (update.game, len(update.players)):
        raise Violation("a different game under the same number")
