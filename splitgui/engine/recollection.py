"""Putting a game together again from what its players have seen.

A *recollection* is a record whose set-up has None for every card that some seats have not seen. It holds no
secret of anyone else's.
"""

from collections.abc import Collection
from random import Random
from typing import Any

from msgspec.structs import replace

from splitgui.engine.game import AnyGame, BadDocument
from splitgui.engine.match import AnyMatch, Match, check_seats
from splitgui.engine.record import Record
from splitgui.text import MAX_NAME, phrase

_MOST_HOST_CHANGES = 200


def recollection(match: AnyMatch, seats: Collection[int]) -> Record | None:
    """The record without the cards that those seats have not seen. None if the game cannot tell."""
    setup = match.game.known_setup(match.record.setup, match.state, seats)
    return None if setup is None else replace(match.record, setup=setup, deal=None)


def completed(game: AnyGame, known: Record, rng: Random) -> AnyMatch:
    """The match with the unseen cards dealt afresh. Raises a Refusal if no deal could lead to it."""
    check_seats(game, len(known.players))
    if any(len(step) != len(known.players) for step in known.steps):
        raise BadDocument(phrase("the moves differ from the ones that were shown"))
    return Match.replay(game, replace(known, setup=game.complete_setup(known.setup, known.steps, rng)))


def check_recollection(game: AnyGame, known: Record, seats: Collection[int]) -> AnyMatch:
    """Like `completed`, and it must also name just the cards that those seats can have seen."""
    steps = [0, *(change.step for change in known.host_changes), len(known.steps)]
    names_fit = all(len(change.host) <= MAX_NAME for change in known.host_changes)
    if steps != sorted(steps) or len(known.host_changes) > _MOST_HOST_CHANGES or not names_fit:
        raise BadDocument(phrase("the moves differ from the ones that were shown"))
    match = completed(game, known, Random(0))
    if game.known_setup(match.record.setup, match.state, seats) != known.setup:
        raise BadDocument(phrase("it names other cards than that seat can have seen"))
    return match


def check_steps(one: Record, other: Record) -> None:
    """Raise BadDocument unless the two records agree on all the steps that both have."""
    if one.house != other.house or any(
        first != second for first, second in zip(one.steps, other.steps, strict=False)
    ):
        raise BadDocument(phrase("the moves differ from the ones that were shown"))


def combined(one: Record, other: Record) -> Record:
    """One record with all the steps and cards of both. Raises BadDocument where they disagree."""
    check_steps(one, other)
    keys = one.setup | other.setup
    setup = {key: _combined_value(one.setup.get(key), other.setup.get(key)) for key in keys}
    return replace(one, setup=setup, steps=max(one.steps, other.steps, key=len))


def _combined_value(one: Any, other: Any) -> Any:
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return [
            second if first is None else first if second is None else _agreed(first, second)
            for first, second in zip(one, other, strict=True)
        ]
    return _agreed(one, other)


def _agreed(one: Any, other: Any) -> Any:
    if one != other:
        raise BadDocument(phrase("the cards differ from the ones that were seen"))
    return one


def seats_with_new_cards(match: AnyMatch, remembering: Collection[int]) -> list[int]:
    """The seats whose cards a new deal changes, as they have seen some that no `remembering` seat has."""
    known = recollection(match, remembering)
    return [seat for seat in range(match.seats) if recollection(match, {*remembering, seat}) != known]
