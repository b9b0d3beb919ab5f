"""What a game must provide to be played in the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QRectF

from splitgui.engine.game import Event, Outcome, View
from splitgui.ui.art import colours
from splitgui.ui.art.pieces import Collage, Words
from splitgui.ui.i18n import tr
from splitgui.ui.play.moment import Moment
from splitgui.ui.stage.scene import Scene

WIDTH, HEIGHT = 1024, 596
"""The least room that a table has, in stage units."""
PROMPT_HEIGHT = 50

Choose = Callable[[object | None], None]
"""Sends a move, or takes the last one back."""


class Breakdown(NamedTuple):
    """A game's part of the score sheet."""

    headings: list[str]
    rows: list[list[str]]
    """One per seat."""
    tie_break_heading: str
    tie_break_rule: str


class Presenter(ABC, Generic[View, Event]):
    """Turns moments into scenes and words, and the player's actions into moves."""

    def __init__(self, moment: Moment[View, Event], choose: Choose) -> None:
        self.moment = moment
        self.choose = choose

    def show(self, moment: Moment[View, Event]) -> None:
        self.moment = moment

    @abstractmethod
    def compose(self, scene: Scene) -> None: ...

    @abstractmethod
    def heading(self) -> str:
        """How far the game is."""

    @abstractmethod
    def narrate(self, moment: Moment[View, Event]) -> list[str]:
        """The moment's event in words, for the log."""

    @abstractmethod
    def linger(self) -> int:
        """How many milliseconds the present event needs, at normal speed."""

    @abstractmethod
    def breakdown(self, outcome: Outcome) -> Breakdown: ...

    def prompt(self, scene: Scene, line: str, detail: str = "") -> None:
        """The line that says what to do now, or what is going on."""
        colour = colours.ACCENT if self.moment.may_choose and not self.moment.choice else colours.TEXT
        scene.add("prompt", Words(line, 19, colour, bold=True), QRectF(16, 3, scene.width - 32, 26))
        scene.add("detail", Words(detail, 13, colours.MUTED), QRectF(16, 28, scene.width - 32, 18))

    def waiting_words(self) -> tuple[str, str]:
        update = self.moment.update
        if update.outcome:
            return verdict(self.moment, update.outcome), ""
        others = tuple(seat for seat in update.acting if seat not in update.chosen)
        detail = tr("You can change your choice until everyone has chosen.") if update.choice else ""
        return tr("Waiting for: {names}", names=self.moment.named(others)), detail


def verdict(moment: Moment[Any, Any], outcome: Outcome) -> str:
    if outcome.winners == (moment.seat,):
        return tr("You win!")
    if len(outcome.winners) == 1:
        return tr("{name} wins!", name=moment.named(outcome.winners))
    return tr("{names} share the win!", names=moment.named(outcome.winners))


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
