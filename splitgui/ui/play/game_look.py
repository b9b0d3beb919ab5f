"""All that the window needs to know about a game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from splitgui.ui.art.pieces import Collage

if TYPE_CHECKING:
    from splitgui.ui.play.moment import Moment
    from splitgui.ui.play.presenter import Choose, Presenter


class Lesson(NamedTuple):
    text: str
    step: tuple[str | None, ...] = ()
    """The moves that follow, the learner's at seat 0. Without any, the learner presses Next."""


class Course(NamedTuple):
    """A guided game: the last rounds of a fixed deal."""

    setup: dict[str, Any]
    skipped: list[tuple[str | None, ...]]
    """The steps before the first lesson."""
    lessons: list[Lesson]


class RulesSection(NamedTuple):
    title: str
    paragraphs: list[str]
    picture: Collage | None = None


@dataclass(frozen=True)
class GameLook:
    """A game's line in the window's registry. The callables give words in the present language."""

    presenter: Callable[[Moment[Any, Any], Choose], Presenter[Any, Any]]
    title: Callable[[], str]
    tagline: Callable[[], str]
    credit: Callable[[], str]
    poster: Callable[[], Collage]
    rules: Callable[[], list[RulesSection]]
    has_starter: bool
    usual_seats: int
    has_hands: bool
    """Whether a seat's view holds secrets even before it has chosen."""
    has_sides: bool
    """Whether players team up with their neighbours."""
    course: Callable[[], Course]


def later(name: str) -> Callable[..., Any]:
    """The function or class ``module:name``, imported when first called. The home screen does not need it."""
    return lambda *arguments: resolve_name(name)(*arguments)
