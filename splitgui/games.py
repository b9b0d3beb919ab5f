"""The registry of games. A game is known to the whole app by its one `Registration`.

A registration's parts are functions with an import inside, so that nothing is loaded before it is needed.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic

from splitgui.engine.game import AnyGame, Event, Game, Move, State, View
from splitgui.engine.goal import Attempt, Progress
from splitgui.engine.match import AnyMatch, Match
from splitgui.engine.record import Record
from splitgui.engine.strategy import Adviser, Cast
from splitgui.text import Refusal, phrase, plain


@dataclass(frozen=True)
class Registration(Generic[State, View, Event, Move]):
    name: str
    rules: Callable[[], Game[State, View, Event, Move]]
    look: Callable[[], Any]
    """How the game is shown. Only `present` knows what that consists of."""
    easy: Callable[[View, Sequence[Move], Random], Move] | None = None
    """The `easy` bot. Without it, that level plays at random."""
    adviser: Callable[[], Adviser[View, Move]] | None = None
    """The stronger bots, hints and the review."""
    cast: Callable[[], Cast] | None = None
    """The characters, who need the adviser too. Without it, each plays at its nearest level."""
    feats: Callable[[State, int], list[str]] | None = None
    """What a seat has done towards badges in a finished game."""
    own_variant: Callable[[], dict[str, Any]] = dict
    """What this computer adds to a set-up, such as its owner's own cards. May raise a Refusal."""
    goals: Callable[[View, int], dict[str, Progress]] = lambda view, target: {}
    """How the first seat stands in each kind of goal, given the target. Only challenges need it."""
    daily_seats: int = 0
    """The size of the table in today's deal, if the game has one."""
    badge_games: Mapping[str, int] = field(default_factory=dict)
    """In how many games a feat earns its badge, if in more than one."""


REGISTRY: dict[str, Registration[Any, Any, Any, Any]] = {}


def register(registration: Registration[State, View, Event, Move]) -> None:
    REGISTRY[registration.name] = registration


def game_named(name: str) -> AnyGame:
    if registration := REGISTRY.get("".join(name.lower().split())):
        return registration.rules()
    raise Refusal(phrase("there is no game called “{name}”", name=plain(name)))


def replay(record: Record) -> AnyMatch:
    """Check every move of a record and return the match as it then stands."""
    return Match.replay(game_named(record.game), record)


def progress_in(game: str, attempt: Attempt, view: Any) -> Progress:
    """How far the goal is, with any head start. One that this release does not know is never met."""
    goal = attempt.goal
    if (progress := REGISTRY[game].goals(view, goal.target).get(goal.kind)) is None:
        return Progress(0, 1)
    have, need = progress
    return Progress(have if goal.is_in_points else have + attempt.head_start, need)


def own_variants() -> dict[str, dict[str, Any]]:
    return {name: variant for name, each in REGISTRY.items() if (variant := each.own_variant())}
