"""What a game may provide for its bots: an adviser that judges moves, and the manners of the characters."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

_View_contra = TypeVar("_View_contra", contravariant=True)
_Move_contra = TypeVar("_Move_contra", contravariant=True)


HABIT = 0.8
"""For the lower rungs, whose habits a child should be able to count on."""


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


class Adviser(Protocol[_View_contra, _Move_contra]):
    """A game's expert. A module with these functions will do."""

    def options(
        self, view: _View_contra, legal: Sequence[_Move_contra], level: str, rng: Random
    ) -> list[Option]:
        """Every legal move, as `normal` or `expert` judges it."""

    def corrected(self, view: _View_contra, options: list[Option]) -> list[Option]:
        """The expert's options, with whatever can be worked out for certain. Too slow for a bot."""

    def reason(
        self, view: _View_contra, options: Sequence[Option], advised: Option, rival: Option | None
    ) -> Any:
        """Why that move is good, in the game's own terms."""

    def chances(self, views: Sequence[_View_contra], moves: Sequence[Any]) -> list[float]:
        """Everyone's chance of winning, from all seats' views and moves in a round's first step."""


class Manner(NamedTuple):
    """How one character plays one game."""

    rating: int
    """From ``tests/benchmarks/ladder.py``, smoothed so that it rises with the rungs."""
    care: float
    """How much its first glance counts. Below 0, it misjudges what it sees."""
    fancy: Callable[[Any, Any], float] = lambda view, move: 0
    """From 0 to 1: how much a move is to its taste."""
    fondness: float = 0
    thought: float = 0
    """How much the adviser's opinion counts."""
    adviser_level: str = "normal"
    habit: float = 0
    """How often it looks only at the moves that are most to its taste."""


class Cast(Protocol):
    """How the characters play one game. A module with these functions will do."""

    @property
    def MANNERS(self) -> Mapping[str, Manner]: ...  # noqa: N802

    @property
    def LEVEL_RATINGS(self) -> Mapping[str, int]: ...  # noqa: N802

    @property
    def POINTS_PER_RATING(self) -> float:  # noqa: N802
        """About how many more points a player scores for each point of rating."""

    @property
    def POINTS_PER_WIN(self) -> float:  # noqa: N802
        """Even scores do not make even chances, so each win above one's share takes this off a head start."""

    @property
    def FIRST_TEAM_RUNG(self) -> int:  # noqa: N802
        """The higher of the two rungs that a new team meets, which it beats about two times in three."""

    def manner(self, character: str, view: Any) -> Manner:
        """How it plays at a table of this size."""

    def glance(self, view: Any, legal: Sequence[Any]) -> list[float]:
        """How good each move looks, as the logarithm of a weight."""

    def favour(self, view: Any, asker: int, proud: bool) -> "Favour | None":
        """The answer to "Play on my side!". None if that cannot be asked of this seat."""


class Favour(NamedTuple):
    agreed: bool
    sign: str
    """The `outward_sign` that its move will have."""
