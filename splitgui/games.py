"""The registry of games, and the one place where the pure engine is handed its data files."""

from functools import cache

from splitgui.engine.documents import parse_json
from splitgui.engine.game import AnyGame
from splitgui.engine.match import AnyMatch, Match
from splitgui.engine.record import Record
from splitgui.engine.splitit.rules import SplitIt
from splitgui.engine.splito.objectives import Objective, read_objectives
from splitgui.engine.splito.rules import Splito
from splitgui.resources import ASSETS
from splitgui.text import Refusal, phrase, plain

GAME_NAMES = (SplitIt.name, Splito.name)


@cache
def default_objectives() -> tuple[Objective, ...]:
    """The list that a record means when it carries none. Stored games depend on it never changing."""
    return read_objectives(parse_json((ASSETS / "splito-objectives.json").read_bytes()))


def game_named(name: str) -> AnyGame:
    match "".join(name.lower().split()):
        case SplitIt.name:
            return SplitIt()
        case Splito.name:
            return Splito(default_objectives())
    raise Refusal(phrase("there is no game called “{name}”", name=plain(name)))


def replay(record: Record) -> AnyMatch:
    """Check every move of a record and return the match as it then stands."""
    return Match.replay(game_named(record.game), record)
