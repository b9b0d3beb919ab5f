"""The levels of bots, and the move that each makes."""

from random import Random
from typing import Any

from splitgui.bots.choice import Adviser, any_of, draw
from splitgui.engine.game import AnyGame
from splitgui.games import REGISTRY
from splitgui.text import Refusal, phrase, plain

LEVELS = ("random", "easy", "normal", "expert")
DEFAULT_LEVEL = "normal"


def levels_of(game: str) -> tuple[str, ...]:
    """The levels that a game has, the weakest first."""
    registration = REGISTRY[game]
    has = {"random": True, "easy": registration.easy}
    return tuple(level for level in LEVELS if has.get(level, registration.adviser))


def usual_level(game: str) -> str:
    return DEFAULT_LEVEL if DEFAULT_LEVEL in levels_of(game) else levels_of(game)[-1]


def adviser(game: AnyGame) -> Adviser[Any, Any]:
    if load := REGISTRY[game.name].adviser:
        return load()
    raise Refusal(phrase("{game} has no expert to ask", game=game.title))


def level_named(name: str) -> str:
    level = name.strip().lower()
    if level not in LEVELS:
        raise Refusal(
            phrase(
                "there is no bot “{name}”; choose from {levels}", name=plain(name), levels=", ".join(LEVELS)
            )
        )
    return level


def bot_move(game: AnyGame, level: str, view: Any, seed: int | str) -> str:
    """The same view, level and seed give the same move. A level that the game lacks plays lower."""
    legal, rng, registration = game.legal_moves(view), Random(seed), REGISTRY[game.name]
    if level in ("normal", "expert") and registration.adviser:
        return str(draw(registration.adviser().options(view, legal, level, rng), rng).move)
    if level != "random" and registration.easy:
        return str(registration.easy(view, legal, rng))
    return str(any_of(legal, rng))
