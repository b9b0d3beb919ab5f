"""The goal of a challenge, and how far a player is from it."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

_Name = Annotated[str, Meta(max_length=40)]


class Progress(NamedTuple):
    have: int
    need: int

    @property
    def met(self) -> bool:
        return self.have >= self.need


class Goal(Struct, frozen=True, omit_defaults=True):
    kind: _Name
    """What is counted. Each game has its own kinds, besides "score" and "ahead"."""
    target: Annotated[int, Meta(ge=0, le=999)] = 0
    """Unused in a goal that is measured against the other players."""

    @property
    def is_in_points(self) -> bool:
        return self.kind in ("score", "ahead")


class Attempt(Struct, frozen=True, omit_defaults=True):
    """A try at a challenge, by the first seat. It carries its goal, so later releases judge it the same."""

    challenge: _Name
    goal: Goal
    first_step: Annotated[int, Meta(ge=0, le=999)]
    """The steps before it came with the challenge."""
    head_start: Annotated[int, Meta(ge=0, le=99)] = 0
    """In whatever the goal counts. Points are in the record's `house` too."""


def score_goals(scores: tuple[int, ...], target: int) -> dict[str, Progress]:
    """How the first seat stands in the two kinds of goal that every game has."""
    return {"score": Progress(scores[0], target), "ahead": Progress(scores[0], max(1, *scores[1:]))}
