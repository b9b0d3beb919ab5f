"""The ten characters, and how one picks a move.

A character weighs every move by a glance at the table, by what it has a weakness for, and, higher up the
ladder, by real thought. Its manner is the same all through a game.
"""

import math
from collections.abc import Callable, Container, Sequence
from random import Random
from typing import Any, NamedTuple

from splitgui.engine.strategy import Adviser, Cast

_NEVER = 1e-4


class Character(NamedTuple):
    id: str
    rung: int
    level: str
    """The nearest level, for whatever knows no characters."""

    @property
    def name(self) -> str:
        return self.id.title()

    @property
    def proud(self) -> bool:
        """Whether it refuses to help the leader."""
        return self.rung > 5


_LADDER = {
    "pip": "easy",
    "mila": "easy",
    "otto": "easy",
    "nora": "easy",
    "felix": "easy",
    "vera": "normal",
    "leo": "normal",
    "sasha": "normal",
    "rita": "expert",
    "hugo": "expert",
}
CHARACTERS = {name: Character(name, rung, level) for rung, (name, level) in enumerate(_LADDER.items(), 1)}


def pick(
    cast: Cast,
    adviser: Callable[[], Adviser[Any, Any]],
    character: str,
    view: Any,
    legal: Sequence[Any],
    allowed: Container[Any],
    rng: Random,
) -> Any:
    manner = cast.manner(character, view)
    merits = [manner.fondness * manner.fancy(view, move) for move in legal]
    if manner.care:
        merits = [
            merit + manner.care * look for merit, look in zip(merits, cast.glance(view, legal), strict=True)
        ]
    if manner.thought:
        options = adviser().options(view, legal, manner.adviser_level, rng)
        merits = [
            merit + manner.thought * math.log(round(option.share, 4) + _NEVER)
            for merit, option in zip(merits, options, strict=True)
        ]
    moves = {index: merits[index] for index, move in enumerate(legal) if move in allowed}
    if manner.habit and rng.random() < manner.habit:
        fancies = {index: manner.fancy(view, legal[index]) for index in moves}
        moves = {index: merit for index, merit in moves.items() if fancies[index] == max(fancies.values())}
    top = max(moves.values())
    return legal[rng.choices(list(moves), [round(math.exp(merit - top), 4) for merit in moves.values()])[0]]
