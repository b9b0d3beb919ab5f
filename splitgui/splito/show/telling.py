"""How a reveal is told: which changes come first for a viewer, and how the table stands meanwhile."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from splitgui.splito.rules import events
from splitgui.splito.rules.board import Board
from splitgui.splito.rules.cards import owners
from splitgui.splito.rules.changes import Change, changes
from splitgui.splito.rules.moves import Play
from splitgui.splito.rules.scoring import Standing
from splitgui.splito.show.words import SplitoMoment

TURNING, LANDING = 0, 1
"""The first parts of a reveal. One follows for each chapter."""
_MOST_CHAPTERS = 3

standing_of = lru_cache(maxsize=32)(Standing)


@lru_cache(maxsize=32)
def _changes(after: Board, plays: tuple[Play, ...]) -> list[Change]:
    return changes(after.before(plays), dict(enumerate(plays)))


def chapters(moment: SplitoMoment) -> list[list[Change]]:
    """A reveal's changes in at most three groups: the viewer's own first, and the largest first."""
    if not isinstance(moment.event, events.Revealed):
        return []
    board = moment.view.board
    ranked = sorted(_changes(board, moment.event.plays), key=lambda each: (-abs(each.points), each.points))
    own = [each for each in ranked if moment.seat in owners(each.zone, board.seats)]
    others = [each for each in ranked if each not in own]
    told = _grouped(own, _MOST_CHAPTERS - 1 if others else _MOST_CHAPTERS)
    return told + _grouped(others, _MOST_CHAPTERS - len(told) if moment.seat is None or not own else 1)


def _grouped(ranked: list[Change], groups: int) -> list[list[Change]]:
    return [group for group in (*([each] for each in ranked[: groups - 1]), ranked[groups - 1 :]) if group]


@dataclass(frozen=True)
class Telling:
    """The public table at one moment."""

    board: Board
    marked: tuple[Change, ...] = ()
    """Changes that have been told, in this reveal or the last."""
    lit: tuple[Change, ...] = ()
    """Those of them that are being told now."""
    untold: tuple[Change, ...] = ()
    """Their cards lie on the table, but their points have not moved yet."""

    @cached_property
    def standing(self) -> Standing:
        return standing_of(self.board)

    @cached_property
    def points(self) -> list[int]:
        return self._without(self.untold)

    @cached_property
    def points_before(self) -> list[int]:
        """The zones' points before the changes that are lit."""
        return self._without(self.untold + self.lit)

    def _without(self, left_out: tuple[Change, ...]) -> list[int]:
        points = list(self.standing.points)
        for change in left_out:
            points[change.zone] -= change.points
        return points


def telling_of(moment: SplitoMoment, last_reveal: SplitoMoment | None) -> Telling:
    board = moment.view.board
    if not isinstance(moment.event, events.Revealed):
        recent = last_reveal and last_reveal.view.board.zones == board.zones
        return Telling(board, _flat(chapters(last_reveal)) if last_reveal and recent else ())
    if moment.part == TURNING:
        return Telling(board.before(moment.event.plays))
    groups, done = chapters(moment), moment.part - LANDING
    return Telling(board, _flat(groups[:done]), _flat(groups[:done][-1:]), _flat(groups[done:]))


def _flat(groups: list[list[Change]]) -> tuple[Change, ...]:
    return tuple(change for group in groups for change in group)
