"""The levels of bots, and the move that each makes."""

from random import Random
from typing import Any

from splitgui.bots.characters import CHARACTERS, pick
from splitgui.bots.choice import any_of, draw
from splitgui.engine.game import AnyGame
from splitgui.engine.strategy import Adviser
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


def bot_named(name: str) -> str:
    """Check the name of a level or a character, as it was typed."""
    bot = name.strip().lower()
    if bot not in (*LEVELS, *CHARACTERS):
        choices = ", ".join((*LEVELS, *CHARACTERS))
        raise Refusal(
            phrase("there is no bot “{name}”; choose from {levels}", name=plain(name), levels=choices)
        )
    return bot


def level_of(bot: str) -> str:
    return CHARACTERS[bot].level if bot in CHARACTERS else bot


def bot_move(game: AnyGame, bot: str, view: Any, seed: int | str, sign: str | None = None) -> str:
    """A bot's move, always the same for one view and seed. A level that the game lacks plays lower.

    A character that has promised a `sign` keeps to it.
    """
    legal, rng, registration = game.legal_moves(view), Random(seed), REGISTRY[game.name]
    if bot in CHARACTERS and registration.cast and registration.adviser:
        allowed = [move for move in legal if sign in (None, game.outward_sign(move))]
        return str(pick(registration.cast(), registration.adviser, bot, view, legal, allowed, rng))
    level = level_of(bot)
    if level in ("normal", "expert") and registration.adviser:
        return str(draw(registration.adviser().options(view, legal, level, rng), rng).move)
    if level != "random" and registration.easy:
        return str(registration.easy(view, legal, rng))
    return str(any_of(legal, rng))


def character_of(bot: str) -> str | None:
    return bot if bot in CHARACTERS else None
