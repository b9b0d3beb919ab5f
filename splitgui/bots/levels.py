"""The registry of bots, by game and level."""

from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any, Protocol, cast

from splitgui.bots.choice import Option, any_of, draw
from splitgui.engine.game import AnyGame
from splitgui.text import Refusal, phrase, plain

LEVELS = ("random", "easy", "normal", "expert")
DEFAULT_LEVEL = "normal"


class Adviser(Protocol):
    """The module ``bots/<game>/adviser.py``."""

    def options(self, view: Any, legal: Sequence[Any], level: str, rng: Random) -> list[Option]:
        """Every legal move, as `normal` or `expert` judges it."""

    def reason(self, view: Any, options: Sequence[Option], advised: Option) -> Any:
        """Why that move is good, in the game's own terms."""

    def chances(self, views: Sequence[Any], moves: Sequence[Any]) -> list[float]:
        """Everyone's chance of winning, from all seats' views and moves in a round's first step."""


def adviser(game: AnyGame) -> Adviser:
    """Loaded when first needed, because NumPy is slow to import."""
    return cast(Adviser, import_module(f"splitgui.bots.{game.name}.adviser"))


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
    legal, rng = game.legal_moves(view), Random(seed)
    if level == "random":
        return str(any_of(legal, rng))
    if level == "easy":
        return str(import_module(f"splitgui.bots.{game.name}.easy").choose(view, legal, rng))
    return str(draw(adviser(game).options(view, legal, level, rng), rng).move)
