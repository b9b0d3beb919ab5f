"""Checking a Split it view that came from another machine."""

from math import comb

from splitgui.splitit.rules import events
from splitgui.splitit.rules.board import Board, View, row_length
from splitgui.splitit.rules.cards import COPIES, DECK, FACES, JOKER, NUMBERS

_MOST_PLACINGS = comb(15 + 7 - 1, 15)
"""Fifteen waiting jokers, and a first haul of seven numbers."""


def plausible(view: View, event: events.Event | None, seats: int) -> bool:
    board = view.board
    named = [board.splitter, *board.bidders, *(seat for each in board.contests for seat in each.bidders)]
    return (
        board.seats == seats
        and all(len(holding.columns) == len(NUMBERS) for holding in board.holdings)
        and len(named) <= 2 * seats + 1
        and all(seat in range(seats) for seat in named)
        and all(len({*each}) == len(each) for each in (board.bidders, *(c.bidders for c in board.contests)))
        and 1 <= board.round <= board.rounds
        and _cards_add_up(board)
        and _reveals_fit(board)
        and (_can_be_decided(board) if event is None else _fits(event, board))
    )


def _cards_add_up(board: Board) -> bool:
    cards = list(board.cards())
    zones = (*board.zones, *(contest.zone for contest in board.contests))
    return (
        0 <= board.cards_left == len(DECK) - len(cards)
        and sorted(card.index for card in cards) == list(range(len(cards)))
        and all(card.face in FACES for card in cards)
        and min(board.to_come()) >= 0
        and all(zone.cards for zone in zones)
        and len({zone.colour for zone in board.zones}) == len(board.zones)
        and len(board.contests) <= 2
        and len(board.row) + sum(len(zone.cards) for zone in zones) <= row_length(board.seats)
    )


def _reveals_fit(board: Board) -> bool:
    known = set(board.cards())
    return len(board.reveals) <= len(DECK) and all(
        each.splitter in range(board.seats)
        and len(each.bids) == board.seats
        and sum(map(bool, each.bids)) > 1
        and {*each.bids} <= {None, *(zone.colour for zone in each.zones)}
        and len(each.zones) in (2, 3)
        and all(zone.cards and known.issuperset(zone.cards) for zone in each.zones)
        and sum(len(zone.cards) for zone in each.zones) <= row_length(board.seats)
        for each in board.reveals
    )


def _can_be_decided(board: Board) -> bool:
    match board.phase:
        case "cut":
            return len(board.row) > 3
        case "remove":
            return board.seats == 2 and len(board.zones) == 3
        case "bid":
            return len(board.zones) > 1
    held = (board.holdings[seat] for seat in board.acting)
    return all(
        comb(len(each.jokers) + len(each.numbers) - 1, len(each.jokers)) <= _MOST_PLACINGS for each in held
    )


def _fits(event: events.Event, board: Board) -> bool:
    seats: tuple[int, ...] = ()
    match event:
        case events.Revealed(bids):
            return len(bids) == board.seats and bool(board.zones)
        case events.Counted(number) if number not in NUMBERS:
            return False
        case events.Split(int(seat)) | events.Removed(seat) | events.Won(seat) | events.Placed(seat):
            seats = (seat,)
        case events.Discarded(bidders=seats) | events.Contested(bidders=seats) | events.Counted(seats=seats):
            pass
    return (
        _things_named(event) <= COPIES[JOKER]
        and len(seats) <= board.seats
        and all(seat in range(board.seats) for seat in seats)
    )


def _things_named(event: events.Event) -> int:
    match event:
        case events.Dealt(cards):
            return len(cards)
        case events.Placed(numbers=numbers):
            return len(numbers)
        case events.Removed() | events.Won() | events.Discarded() | events.Contested():
            return len(event.zone.cards)
    return 0
