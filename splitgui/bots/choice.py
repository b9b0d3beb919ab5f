"""Picking among moves."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from splitgui.engine.strategy import Option

_T = TypeVar("_T")


def any_of(options: Sequence[_T], rng: Random) -> _T:
    """Pick one at random with ``random()`` alone, which gives the same numbers on every Python."""
    return options[int(rng.random() * len(options))]


def best_of(options: Sequence[_T], worth: Callable[[_T], float], rng: Random) -> _T:
    """The option worth most, ties broken at random."""
    worths = [worth(option) for option in options]
    top = max(worths)
    return any_of([option for option, each in zip(options, worths, strict=True) if each == top], rng)


def draw(options: Sequence[Option], rng: Random) -> Option:
    """Pick by share. Shares are rounded first, so that a machine's last digits do not change the move."""
    return rng.choices(options, [round(option.share, 3) for option in options])[0]
