"""Checking a Splito view that came from another machine."""

from splitgui.engine.game import BadDocument
from splitgui.splito.rules import events
from splitgui.splito.rules.board import Board, View
from splitgui.splito.rules.cards import ROUNDS, VALUE_CARDS
from splitgui.splito.rules.moves import Play
from splitgui.splito.rules.objectives import check_objectives


def plausible(view: View, event: events.Event | None, seats: int) -> bool:
    board = view.board
    try:
        check_objectives(board.objectives)
    except BadDocument:
        return False
    objectives = {objective.id for objective in board.objectives}
    cards = objectives | VALUE_CARDS.keys()
    return (
        board.seats == len(view.hands) == seats
        and 1 <= board.round <= ROUNDS
        and len(board.common) == 2
        and objectives.issuperset(board.common)
        and all(len(zone) <= 2 * ROUNDS and cards.issuperset(zone) for zone in board.zones)
        and all(
            len(hand) == board.cards_in_hand and cards.issuperset(hand)
            for hand in view.hands
            if hand is not None
        )
        and _fits(event, seats, cards)
        and (not isinstance(event, events.Revealed) or _lie_on_top(board, event.plays))
    )


def _fits(event: events.Event | None, seats: int, cards: set[str]) -> bool:
    match event:
        case events.Revealed(plays):
            return len(plays) == seats and all(play.card in cards for play in plays)
        case events.Counted(index, number) | events.Multiplied(index, score=number):
            return index in range(seats) and 0 <= number < 10**7
    return True


def _lie_on_top(board: Board, plays: tuple[Play, ...]) -> bool:
    again = board.before(plays)
    for seat, play in enumerate(plays):
        again = again.after(seat, play)
    return again == board
