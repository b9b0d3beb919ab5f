"""A guest trusts its host with the deal, but not with its own health: what arrives is checked first."""

import re

from msgspec.structs import replace

from splitgui.engine.game import AnyGame
from splitgui.engine.record import Record, record_from_json
from splitgui.games import REGISTRY, game_named, replay
from splitgui.net.protocol import limits
from splitgui.net.protocol.framing import Violation, decode
from splitgui.net.protocol.messages import Chat, Finished, Lobby, Member, Turn
from splitgui.table.seat import AnyUpdate, Update
from splitgui.text import MAX_NAME, Phrase, Refusal, plain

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
    """Its template may do nothing but name its fields."""
    bare = re.sub(r"\{([a-z_]+)\}", lambda field: "" if field[1] in reason.fields else "{", reason.template)
    if not depth or len(reason.template) > 300 or len(reason.fields) > 8 or {*bare} & {"{", "}"}:
        raise Violation("a reason that cannot be shown")
    fields: dict[str, str | int | Phrase] = {
        key: vet_phrase(value, depth - 1) if isinstance(value, Phrase) else plain(str(value), 200)
        for key, value in reason.fields.items()
    }
    return Phrase(plain(reason.template, 400), fields)


def vet_record(finished: Finished, last: AnyUpdate | None) -> Record:
    """It must be the game that has just been seen to end."""
    try:
        match = replay(record_from_json(finished.record))
    except Refusal as refusal:
        raise Violation(f"a bad record: {refusal}") from None
    if not (last and match.over and match.outcome == last.outcome):
        raise Violation("the record of another game")
    return match.record


def vet_update(turn: Turn) -> AnyUpdate:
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
        and _choice_fits(game, update)
        and _outcome_fits(update)
    ):
        raise Violation("an impossible position")
    return update


def _game(name: str) -> AnyGame:
    if name not in REGISTRY:
        raise Violation("an unknown game")
    return game_named(name)


def _are_seats(numbers: tuple[int, ...], seats: int) -> bool:
    return len(numbers) <= seats and all(0 <= number < seats for number in numbers)


def _choice_fits(game: AnyGame, update: AnyUpdate) -> bool:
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


def vet_sequel(before: AnyUpdate, update: AnyUpdate) -> None:
    """Within one match, the game, the seats and one's own place stay the same."""
    if (before.game, len(before.players), before.seat) != (
        update.game,
        len(update.players),
        update.seat,
    ):
        raise Violation("a different game under the same number")


def with_own_choice(update: AnyUpdate, move: str | None) -> AnyUpdate:
    """The update with a choice that is still on its way to the host, if that choice fits it."""
    hoped = update.with_choice(move)
    return hoped if _choice_fits(game_named(update.game), hoped) else update
