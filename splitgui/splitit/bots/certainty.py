"""What is certain about a bid in the last round, when nothing is hidden but the others' choices."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count, product

from splitgui.splitit.rules.board import State, View
from splitgui.splitit.rules.game import SplitIt
from splitgui.splitit.rules.moves import Move

_MOST_POSITIONS = 6000
_RULES = SplitIt()


class _TooLong(Exception):
    pass


def surely_wins(view: View, move: Move) -> bool:
    """Whether the move wins against any play, if this seat goes on well. False if too slow to tell."""
    return _search(view, move, all) is True


def surely_loses(view: View, move: Move) -> bool:
    """Whether the move loses even if all the others help."""
    return _search(view, move, any) is False


def _search(view: View, first: Move, against: Callable[[Iterable[bool]], bool]) -> bool | None:
    seat, positions, known = view.seat, count(), dict[object, bool]()

    def sequels(state: State, own: Move | None) -> Iterator[State]:
        acting = state.board.acting
        choices = (
            [own] if each == seat and own else _RULES.legal_moves(View(each, state.board)) for each in acting
        )
        for moves in product(*choices):
            if next(positions) > _MOST_POSITIONS:
                raise _TooLong
            yield _RULES.advance(state, dict(zip(acting, moves, strict=True)))[-1][1]

    def wins(state: State) -> bool:
        board = state.board
        if not board.acting:
            return seat in _RULES.outcome(state).winners
        key = (
            board.holdings,
            board.phase,
            board.row,
            board.zones,
            board.bidders,
            board.contests,
            board.splitter,
        )
        if key not in known:
            own: Iterable[Move | None] = _RULES.legal_moves(View(seat, board)) or [None]
            known[key] = any(against(map(wins, sequels(state, move))) for move in own)
        return known[key]

    try:
        return against(map(wins, sequels(State((), view.board), first)))
    except _TooLong:
        return None
