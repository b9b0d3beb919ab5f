"""All that is needed to show a game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from PySide6.QtCore import QPointF

from splitgui.engine.game import Event, View
from splitgui.present.art.paint import Art
from splitgui.present.art.pieces import Collage
from splitgui.present.i18n import tr
from splitgui.present.stage.scene import Scene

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


class Handling(NamedTuple):
    """A click on a spot, or a drag from it to another spot or to a point."""

    spot: str
    to: str | QPointF | None = None


class BadgeLook(NamedTuple):
    title: str
    how: str
    picture: Art


class Page(NamedTuple):
    """A screen of a game's own, listed under More on the home screen."""

    title: str
    screen: Callable[[Any], Any]
    """Makes it, given the window's `Shell`."""


@dataclass(frozen=True)
class GameLook(Generic[View, Event]):
    """How a game is shown. Its callables speak the language in use, and import only when called."""

    presenter: Callable[[Moment[View, Event], Choose], Presenter[View, Event]]
    title: Callable[[], str]
    tagline: Callable[[], str]
    poster: Callable[[], Collage]
    rules: Callable[[], list[RulesSection]]
    usual_seats: int
    by_hand: Callable[[Any, View, Callable[[], Scene]], Iterator[Handling]]
    """How a person makes a move, given the view and the scene as it then is. The self-test plays by it."""
    players: Callable[[], str] = str
    """How many can play, for the poster, which is shown before the rules are loaded."""
    pages: Callable[[], dict[str, Page]] = dict
    credit: Callable[[], str] = str
    course: Callable[[], Course] | None = None
    has_starter: bool = False
    has_hands: bool = False
    """Whether a seat's view holds secrets even before it has chosen."""
    has_sides: bool = False
    """Whether players team up with their neighbours."""
    styles: Callable[[], dict[str, str]] = dict
    """A line on how each character plays, the weakest first."""
    badges: Callable[[], dict[str, BadgeLook]] = dict
    """By feat."""
    goals: Callable[[int], dict[str, str]] = lambda target: {}
    """A sentence for each of the game's own kinds of goal, given the target."""
    tips: Callable[[], dict[str, str]] = dict
    """By a challenge's idea, what its host says after a miss."""


AnyGameLook = GameLook[Any, Any]


def players_text(seats: range) -> str:
    return tr("{fewest} to {most} players", fewest=seats[0], most=seats[-1])
