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
    return _chapters(moment.view.board, moment.event.plays, moment.seat)


@lru_cache(maxsize=64)
def _chapters(after: Board, plays: tuple[Play, ...], seat: int | None) -> list[list[Change]]:
    """A chapter ends only where the points are those that its cards and the earlier ones really give."""

    def weight(change: Change) -> tuple[bool, int, int]:
        return seat not in owners(change.zone, after.seats), -abs(change.points), change.points

    waiting, board = sorted(_changes(after, plays), key=weight), after.before(plays)
    points, cards = list(standing_of(board).points), set[int]()
    told: list[list[Change]] = [[]]
    while waiting:
        change = next((each for each in waiting if cards & {*each.seats}), waiting[0])
        waiting.remove(change)
        told[-1].append(change)
        points[change.zone] += change.points
        for player in sorted({*change.seats} - cards):
            board = board.after(player, plays[player])
        cards |= {*change.seats}
        whole = not any(cards & {*each.seats} for each in waiting)
        if whole and len(told) < _MOST_CHAPTERS and Standing(board).points == points:
            told.append([])
    return [chapter for chapter in told if chapter]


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
