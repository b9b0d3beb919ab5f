"""The registry of games. A game is known to the whole app by its one `Registration`.

A registration's parts are functions with an import inside: mypy follows them, and nothing is loaded before it
is needed. They are the only imports that point up the layers.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from splitgui.engine.documents import parse_json
from splitgui.engine.game import AnyGame, Event, Game, Move, State, View
from splitgui.engine.match import AnyMatch, Match
from splitgui.engine.record import Record
from splitgui.engine.splito.objectives import Objective, read_objectives
from splitgui.resources import ASSETS
from splitgui.text import Refusal, phrase, plain

if TYPE_CHECKING:
    from splitgui.bots.characters import Cast
    from splitgui.bots.choice import Adviser
    from splitgui.engine.splitit import board as splitit
    from splitgui.engine.splitit import events as splitit_events
    from splitgui.engine.splitit import moves as splitit_moves
    from splitgui.engine.splito import board as splito
    from splitgui.engine.splito import events as splito_events
    from splitgui.engine.splito import moves as splito_moves
    from splitgui.present.game_look import GameLook


@dataclass(frozen=True)
class Registration(Generic[State, View, Event, Move]):
    name: str
    rules: Callable[[], Game[State, View, Event, Move]]
    look: Callable[[], GameLook[View, Event]]
    easy: Callable[[View, Sequence[Move], Random], Move] | None = None
    """The `easy` bot. Without it, that level plays at random."""
    adviser: Callable[[], Adviser[View, Move]] | None = None
    """The stronger bots, hints and the review."""
    cast: Callable[[], Cast] | None = None
    """The characters, who need the adviser too. Without it, each plays at its nearest level."""
    feats: Callable[[State, int], list[str]] | None = None
    """The badges that a seat has earned in a finished game."""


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


@cache
def default_objectives() -> tuple[Objective, ...]:
    """The list that a Splito record means when it carries none. Stored games depend on it never changing."""
    return read_objectives(parse_json((ASSETS / "splito-objectives.json").read_bytes()))


def _splitit_rules() -> Game[splitit.State, splitit.View, splitit_events.Event, splitit_moves.Move]:
    from splitgui.engine.splitit.rules import SplitIt

    return SplitIt()


def _splitit_look() -> GameLook[splitit.View, splitit_events.Event]:
    from splitgui.present.splitit.look import SPLITIT

    return SPLITIT


def _splitit_easy(view: splitit.View, legal: Sequence[splitit_moves.Move], rng: Random) -> splitit_moves.Move:
    from splitgui.bots.splitit.easy import choose

    return choose(view, legal, rng)


def _splitit_adviser() -> Adviser[splitit.View, splitit_moves.Move]:
    from splitgui.bots.splitit import adviser

    return adviser


def _splitit_cast() -> Cast:
    from splitgui.bots.splitit import cast

    return cast


def _splitit_feats(state: splitit.State, seat: int) -> list[str]:
    from splitgui.engine.splitit.feats import feats

    return feats(state.board, seat)


def _splito_rules() -> Game[splito.State, splito.View, splito_events.Event, splito_moves.Play]:
    from splitgui.engine.splito.rules import Splito

    return Splito(default_objectives())


def _splito_look() -> GameLook[splito.View, splito_events.Event]:
    from splitgui.present.splito.look import SPLITO

    return SPLITO


def _splito_easy(view: splito.View, legal: Sequence[splito_moves.Play], rng: Random) -> splito_moves.Play:
    from splitgui.bots.splito.easy import choose

    return choose(view, legal, rng)


def _splito_adviser() -> Adviser[splito.View, splito_moves.Play]:
    from splitgui.bots.splito import adviser

    return adviser


def _splito_cast() -> Cast:
    from splitgui.bots.splito import cast

    return cast


def _splito_feats(state: splito.State, seat: int) -> list[str]:
    from splitgui.engine.splito.feats import feats

    return feats(state.board, seat)


register(
    Registration(
        "splitit",
        _splitit_rules,
        _splitit_look,
        _splitit_easy,
        _splitit_adviser,
        _splitit_cast,
        _splitit_feats,
    )
)
register(
    Registration(
        "splito", _splito_rules, _splito_look, _splito_easy, _splito_adviser, _splito_cast, _splito_feats
    )
)
