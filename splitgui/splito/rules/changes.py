"""What some plays do to the objectives on the table, and which of the cards did it."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple

from splitgui.splito.rules.board import Board
from splitgui.splito.rules.moves import Play
from splitgui.splito.rules.objectives import Most, Objective
from splitgui.splito.rules.scoring import Standing

Kind = Literal["made", "tied", "beaten", "broken"]


class Change(NamedTuple):
    """An objective that starts or stops scoring for a zone."""

    zone: int
    objective: Objective
    kind: Kind
    seats: tuple[int, ...]
    """The fewest players whose cards bring this about."""

    @property
    def points(self) -> int:
        return self.objective.points if self.kind == "made" else -self.objective.points


def changes(board: Board, plays: Mapping[int, Play]) -> list[Change]:
    """The objectives that start or stop scoring when `plays`, by seat, are added to `board`."""

    @cache
    def standing(seats: frozenset[int]) -> Standing:
        after = board
        for seat in sorted(seats):
            after = after.after(seat, plays[seat])
        return Standing(after)

    def causes(zone: int, objective: Objective, kind: Kind) -> tuple[int, ...]:
        """The seats whose cards made a change: the fewest without which it would not have happened."""

        def happens(seats: frozenset[int]) -> bool:
            return _state(standing(seats), zone, objective) == kind

        sizes = (map(frozenset, combinations(sorted(plays), size)) for size in range(1, len(plays) + 1))
        enough = next(filter(None, (list(filter(happens, groups)) for groups in sizes)))
        return tuple(sorted(min(enough, key=lambda group: happens(everyone - group))))

    everyone = frozenset(plays)
    before, after = standing(frozenset()), standing(everyone)
    found = []
    for zone in range(board.seats):
        was, now = before.scoring(zone), after.scoring(zone)
        for objective in [each for each in (*was, *now) if (each in was) != (each in now)]:
            kind = _state(after, zone, objective)
            found.append(Change(zone, objective, kind, causes(zone, objective, kind)))
    return found


def _state(standing: Standing, zone: int, objective: Objective) -> Kind:
    if objective in standing.scoring(zone):
        return "made"
    met, have, target = objective.progress(standing.tallies, zone)
    if isinstance(objective, Most):
        return "tied" if have == target else "beaten"
    return "tied" if met else "broken"  # A common objective that another zone meets too.
