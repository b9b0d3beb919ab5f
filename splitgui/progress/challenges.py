"""The challenges on the map. Each is the rest of a fixed game, with a goal for the first seat."""

from collections.abc import Sequence
from functools import cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from splitgui.engine.goal import Attempt, Goal
from splitgui.engine.house import House
from splitgui.engine.match import AnyMatch, Match
from splitgui.engine.record import Step
from splitgui.games import game_named, replay
from splitgui.resources import ASSETS

MISSES_FOR_A_HEAD_START = 3


class Challenge(Struct, frozen=True):
    id: str
    game: str
    opponents: tuple[str, ...]
    """Characters, from the player's left. The first has set the challenge."""
    idea: str
    """What it teaches, which names its tip."""
    goal: Goal
    head_start: int
    """What is offered after some misses, in whatever the goal counts."""
    deal: int
    steps: tuple[Step, ...]
    """Those that have been played when it begins."""

    @property
    def character(self) -> str:
        return self.opponents[0]

    def begin(self, names: Sequence[str], with_head_start: bool = False) -> tuple[AnyMatch, Attempt]:
        attempt = Attempt(self.id, self.goal, len(self.steps), self.head_start if with_head_start else 0)
        points = attempt.head_start if self.goal.is_in_points else 0
        house = House((points, *[0] * len(self.opponents)))
        dealt = Match.deal(game_named(self.game), names, self.deal, house=house)
        return replay(replace(dealt.record, steps=self.steps)), attempt


@cache
def challenges() -> dict[str, Challenge]:
    """By id, in the order of the path."""
    shipped = msgspec.json.decode((ASSETS / "challenges.json").read_bytes(), type=list[Challenge])
    return {each.id: each for each in shipped}


def challenges_of(character: str) -> list[Challenge]:
    return [each for each in challenges().values() if each.character == character]
