"""Picking among moves."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

_T = TypeVar("_T")
_View_contra = TypeVar("_View_contra", contravariant=True)
_Move_contra = TypeVar("_Move_contra", contravariant=True)


def any_of(options: Sequence[_T], rng: Random) -> _T:
    """Uses ``random()`` alone, which gives the same numbers on every Python."""
    return options[int(rng.random() * len(options))]


def best_of(options: Sequence[_T], worth: Callable[[_T], float], rng: Random) -> _T:
    """The option worth most, ties broken at random."""
    worths = [worth(option) for option in options]
    top = max(worths)
    return any_of([option for option, each in zip(options, worths, strict=True) if each == top], rng)


class Option(NamedTuple):
    """A move as a bot judges it."""

    move: Any
    chance: float
    """Of winning the game after it."""
    share: float
    """How often the bot plays it."""
    noise: float = 0.0
    """The standard error of how far `chance` lies below the best, where that comes from sampling."""
    bluffs: bool = False
    """Whether the shares are meant to keep the others guessing, and do not just break a near tie."""


def draw(options: Sequence[Option], rng: Random) -> Option:
    """Shares are rounded first, so that the last digits of a machine's arithmetic do not change the move."""
    return rng.choices(options, [round(option.share, 3) for option in options])[0]


class Adviser(Protocol[_View_contra, _Move_contra]):
    """A game's expert. A module with these functions will do."""

    def options(
        self, view: _View_contra, legal: Sequence[_Move_contra], level: str, rng: Random
    ) -> list[Option]:
        """Every legal move, as `normal` or `expert` judges it."""

    def corrected(self, view: _View_contra, options: list[Option]) -> list[Option]:
        """The expert's options, with whatever can be worked out for certain. Too slow for a bot."""

    def reason(self, view: _View_contra, options: Sequence[Option], advised: Option) -> Any:
        """Why that move is good, in the game's own terms."""

    def chances(self, views: Sequence[_View_contra], moves: Sequence[Any]) -> list[float]:
        """Everyone's chance of winning, from all seats' views and moves in a round's first step."""
