"""The registry of bots, by game and level."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from splitgui.bots.choice import any_of
from splitgui.bots.splitit import easy as splitit_easy
from splitgui.bots.splito import easy as splito_easy
from splitgui.engine.game import AnyGame
from splitgui.text import Refusal, phrase, plain

Bot = Callable[[Any, Sequence[Any], Random], Any]
"""Takes a seat's view, its legal moves and a generator."""

LEVELS = ("random", "easy")
DEFAULT_LEVEL = "easy"


def _random(view: Any, legal: Sequence[Any], rng: Random) -> Any:
    return any_of(legal, rng)


_BOTS: dict[str, dict[str, Bot]] = {
    "splitit": {"random": _random, "easy": splitit_easy.choose},
    "splito": {"random": _random, "easy": splito_easy.choose},
}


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
    """The same view, level and seed give the same move."""
    return str(_BOTS[game.name][level](view, game.legal_moves(view), Random(seed)))
