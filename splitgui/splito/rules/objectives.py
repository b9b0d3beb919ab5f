"""Splito's objective cards: the five kinds, and when a zone meets each."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from splitgui.engine.documents import shaped
from splitgui.engine.game import BadDocument
from splitgui.splito.rules.cards import COLOURS, ROUNDS, TRAITS, VALUE_CARDS, VALUES, Trait
from splitgui.text import phrase, plain

MAX_OBJECTIVES = 100

_Count = Annotated[int, Meta(ge=0, le=2 * ROUNDS)]


class Tally(NamedTuple):
    """What objectives ask about a zone."""

    traits: Counter[Trait]
    size: int


def tally(cards: Sequence[str]) -> Tally:
    return Tally(Counter(trait for card in cards for trait in VALUE_CARDS.get(card, ())), len(cards))


class Progress(NamedTuple):
    met: bool
    have: int
    target: int
    """The count that is asked for; for `most`, the best count in another zone."""


class _Objective(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind", tag=str.lower):
    id: Annotated[str, Meta(pattern=r"\A\S{1,40}\Z")]
    points: Annotated[int, Meta(ge=0, le=99)]
    symbol: Literal["star", "moon"] | None = None


class Most(_Objective, frozen=True):
    of: Trait

    def progress(self, zones: Sequence[Tally], zone: int) -> Progress:
        have = zones[zone].traits[self.of]
        rival = max(other.traits[self.of] for index, other in enumerate(zones) if index != zone)
        return Progress(have > rival, have, rival)


class Exactly(_Objective, frozen=True):
    of: Trait
    count: _Count

    def progress(self, zones: Sequence[Tally], zone: int) -> Progress:
        have = zones[zone].traits[self.of]
        return Progress(have == self.count, have, self.count)


class Each(_Objective, frozen=True):
    of: Annotated[tuple[Trait, ...], Meta(min_length=1, max_length=len(TRAITS))]

    def progress(self, zones: Sequence[Tally], zone: int) -> Progress:
        have = sum(trait in zones[zone].traits for trait in self.of)
        return Progress(have == len(self.of), have, len(self.of))


class Different(_Objective, frozen=True):
    of: Literal["values", "colours"]
    count: _Count

    @property
    def traits(self) -> tuple[Trait, ...]:
        return VALUES if self.of == "values" else COLOURS

    def progress(self, zones: Sequence[Tally], zone: int) -> Progress:
        have = sum(trait in zones[zone].traits for trait in self.traits)
        return Progress(have == self.count, have, self.count)


class Size(_Objective, frozen=True):
    count: _Count

    def progress(self, zones: Sequence[Tally], zone: int) -> Progress:
        return Progress(zones[zone].size >= self.count, zones[zone].size, self.count)


Objective = Most | Exactly | Each | Different | Size


def counts_for(objective: Objective, card: str) -> bool:
    """Whether the objective asks about that value card."""
    named = _traits_named(objective)
    return not named or any(trait in named for trait in VALUE_CARDS[card])


def read_objectives(document: Any) -> tuple[Objective, ...]:
    """An objective list from parsed JSON, whatever its letter case and stray spaces."""
    objectives = tuple(shaped(_tidy(document), list[Objective]))
    check_objectives(objectives)
    return objectives


@lru_cache(maxsize=4)  # Every view on the wire carries the same list.
def check_objectives(objectives: tuple[Objective, ...]) -> None:
    if len(objectives) > MAX_OBJECTIVES:
        raise BadDocument(phrase("the list holds more than {limit} objectives", limit=MAX_OBJECTIVES))
    names = set(VALUE_CARDS)
    for objective in objectives:
        if objective.id in names:
            raise BadDocument(phrase("two cards are called “{card}”", card=plain(objective.id)))
        names.add(objective.id)
        for trait in _traits_named(objective):
            if trait not in TRAITS:
                raise BadDocument(
                    phrase(
                        "objective “{card}” asks for “{trait}”, which is neither a value nor a colour",
                        card=plain(objective.id),
                        trait=plain(str(trait)),
                    )
                )


def _traits_named(objective: Objective) -> tuple[Trait, ...]:
    if isinstance(objective, Each):
        return objective.of
    return (objective.of,) if isinstance(objective, Most | Exactly) else ()


def _tidy(value: Any, key: str = "") -> Any:
    match value:
        case dict():
            return {name: _tidy(item, name) for name, item in value.items()}
        case list() | tuple():
            return [_tidy(item, key) for item in value]
        case str():
            word = value.strip().lower()
            return int(word) if key == "of" and word in map(str, VALUES) else word
    return value
