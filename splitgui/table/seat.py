"""The seat interface: updates come in, moves go out. Screens and bots know nothing else of a table."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, Literal, Protocol, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from splitgui.engine.game import AnyGame, Event, Outcome, View
from splitgui.engine.house import BOX_RULES, MOST_HEAD_START, House
from splitgui.engine.record import Record
from splitgui.text import distinct_names

Presence = Literal["here", "away", "left"]
"""Someone who is away lost the connection or went silent; someone who left said so."""


_Short = Annotated[str, Meta(max_length=200)]
_Kind = TypeVar("_Kind", bound="Player")


class Outfit(Struct, frozen=True, omit_defaults=True, gc=False):
    """The gifts that a person has put on. A name that this release does not know shows as none."""

    hat: _Short = ""
    back: _Short = ""
    cloth: _Short = ""


class Player(Struct, frozen=True, gc=False):
    """Who sits in a seat, and what help they have had in this game.

    The table's authority keeps one for each seat, and saves them with every step. Screens only read them.
    """

    name: _Short
    """For showing. A person is known by `person`."""
    bot: _Short | None = None
    """The level of the bot that plays this seat, for good or as a stand-in."""
    presence: Presence = "here"
    character: _Short | None = None
    """Which character a bot is, if it is one."""
    face: _Short = ""
    """A person's picture and colour."""
    person: _Short = ""
    """The id of the person's profile. Empty for a visitor."""
    phone: bool = False
    hinted: bool = False
    took_back: bool = False
    stood_in: bool = False
    """Whether someone else, usually a bot, has made one of this person's moves."""
    wins: Annotated[int, Meta(ge=0, le=10**6)] = 0
    """In the earlier games of this company."""
    head_start: Annotated[int, Meta(ge=0, le=MOST_HEAD_START)] = 0
    """For the next game. The one being played has it in its record."""
    outfit: Outfit = Outfit()

    @property
    def identity(self) -> dict[str, Any]:
        """What goes with a person from table to table, besides the name."""
        return {"face": self.face, "person": self.person, "outfit": self.outfit}

    @property
    def is_person(self) -> bool:
        """Whether the seat is a person's, also while a bot stands in."""
        return self.bot is None or self.presence != "here" or self.stood_in

    def as_a(self, kind: type[_Kind], **changes: Any) -> _Kind:
        """The same player as a plain `Player`, or as a subclass with its further fields."""
        return kind(**{name: getattr(self, name) for name in Player.__struct_fields__} | changes)

    def for_a_new_game(self, wins: int) -> Self:
        return replace(self, hinted=False, took_back=False, stood_in=False, wins=wins)


def named_apart(players: Sequence[_Kind]) -> list[_Kind]:
    """The players with no two names alike. A bot gives its name up to a person while they sit."""
    order = sorted(range(len(players)), key=lambda seat: not players[seat].is_person)
    wanted = [each.name if each.is_person else re.sub(r" \d{1,2}$", "", each.name) for each in players]
    names = dict(zip(order, distinct_names([wanted[seat] for seat in order]), strict=True))
    return [replace(each, name=names[seat]) for seat, each in enumerate(players)]


def house_for(game: AnyGame, players: Sequence[Player], together: bool, clash: bool) -> House:
    """The family rules that have been chosen, as far as they suit these players. The people are the team."""
    allowed, people = (
        game.house_rules(len(players)),
        tuple(seat for seat, each in enumerate(players) if not each.bot),
    )
    points = tuple(each.head_start for each in players)
    return House(
        points if any(points) and "head_start" in allowed else (),
        people if together and "together" in allowed and 2 <= len(people) < len(players) else (),
        "behind" if clash and "clash" in allowed else None,
    )


class Promise(Struct, frozen=True):
    """A character's answer to "Play on my side!", for this step."""

    seat: int
    asker: int
    agreed: bool


class Beat(Struct, Generic[View, Event], frozen=True):
    event: Event
    view: View | None = None
    """The view right after the event, unless that is the update's own."""


class Update(Struct, Generic[View, Event], frozen=True):
    """All that a seat needs to know now, so a seat that missed earlier updates has lost nothing."""

    game: str
    seat: int | None
    """None for a spectator."""
    players: tuple[Player, ...]
    step: int
    beats: tuple[Beat[View, Event], ...]
    """What has just happened, leading up to `view`."""
    view: View
    acting: tuple[int, ...]
    chosen: tuple[int, ...]
    """The acting seats that have made their choice."""
    choice: str | None
    """This seat's own choice, not yet revealed."""
    outcome: Outcome | None
    """Set once the game is over."""
    signs: tuple[str | None, ...] = ()
    """Per seat, the `outward_sign` of its hidden choice."""
    promises: tuple[Promise, ...] = ()
    stood_in: tuple[int, ...] = ()
    """The people for whom a bot has moved in this game."""
    house: House = BOX_RULES
    team_choices: dict[int, str] = {}
    """By seat, what this seat's teammates have chosen."""

    def breaks_with(self, before: "Update[View, Event]") -> bool:
        """Whether this is no sequel: it is seen from another seat, wound back, or dealt again."""
        return self.seat != before.seat or self.step < before.step or self.redeals(before)

    def redeals(self, before: "Update[View, Event]") -> bool:
        """Whether the same seat sees other cards in the same step."""
        return (self.seat, self.step) == (before.seat, before.step) and self.view != before.view

    def view_after(self, beat: Beat[View, Event]) -> View:
        return self.view if beat.view is None else beat.view

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.acting if seat not in self.chosen)

    @property
    def must_choose(self) -> bool:
        return self.seat in self.acting and self.seat not in self.chosen

    def with_choice(self, move: str | None) -> Self:
        """The update as it will be once the table has heard of this seat's choice."""
        own = {self.seat} if move and self.seat is not None else set()
        return replace(
            self, choice=move, chosen=tuple(sorted({s for s in self.chosen if s != self.seat} | own))
        )


AnyUpdate = Update[Any, Any]
Listener = Callable[[AnyUpdate], None]


class Seat(Protocol):
    def watch(self, listener: Listener) -> None:
        """Start sending updates, the first as soon as there is one."""

    def choose(self, step: int, move: str | None) -> None:
        """Make or change the choice for a step, or take it back with None."""

    def record(self) -> Record | None:
        """The whole game with all its secrets, once it is over."""
