"""All that is needed to show a game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from splitgui.engine.game import Event, View
from splitgui.present.art.pieces import Collage

if TYPE_CHECKING:
    from splitgui.present.play.moment import Moment
    from splitgui.present.play.presenter import Choose, Presenter


class Lesson(NamedTuple):
    text: str
    step: tuple[str | None, ...] = ()
    """The moves that follow, the learner's at seat 0. Without any, the learner presses Next."""
    free: bool = False
    """The learner plays the rest of the game as they like."""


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
    about_keys: bool = False


@dataclass(frozen=True)
class GameLook(Generic[View, Event]):
    """The callables give words in the language in use, and import what the home screen does not need."""

    presenter: Callable[[Moment[View, Event], Choose], Presenter[View, Event]]
    title: Callable[[], str]
    tagline: Callable[[], str]
    poster: Callable[[], Collage]
    rules: Callable[[], list[RulesSection]]
    usual_seats: int
    credit: Callable[[], str] = str
    course: Callable[[], Course] | None = None
    has_starter: bool = False
    has_hands: bool = False
    """Whether a seat's view holds secrets even before it has chosen."""
    has_sides: bool = False
    """Whether players team up with their neighbours."""
    styles: Callable[[], dict[str, str]] = dict
    """A line on how each character plays, the weakest first."""
    badges: Callable[[], dict[str, tuple[str, str]]] = dict
    """For each feat, a title and how to achieve it."""


AnyGameLook = GameLook[Any, Any]
