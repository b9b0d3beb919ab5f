"""Implements `Cast` for Split it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from splitgui.engine.strategy import HABIT, Manner
from splitgui.splitit.bots.easy import worth
from splitgui.splitit.rules.board import Board, View
from splitgui.splitit.rules.cards import JOKER, NUMBERS, Card, Zone, split
from splitgui.splitit.rules.moves import Bid, Cut, Jokers, Move, Remove


class _Eye:
    """What more cards are worth to a seat, in points that it may expect at the end."""

    def __init__(self, board: Board, seat: int) -> None:
        self._own, self._to_come = board.holdings[seat], board.to_come()
        rivals = [each for other, each in enumerate(board.holdings) if other != seat]
        self._lead = {n: len(self._own.column(n)) - max(len(r.column(n)) for r in rivals) for n in NUMBERS}

    def gain(self, number: int, count: int) -> float:
        doubt = math.sqrt(0.4 + 0.3 * self._to_come[number] + 0.1 * self._to_come[JOKER])
        lead = self._lead[number]
        return number * (math.tanh((lead + count) / doubt / 2) - math.tanh(lead / doubt / 2))

    def haul(self, cards: Sequence[Card]) -> float:
        faces = [card.face for card in cards]
        columns = {*self._own.numbers, *faces} - {JOKER}
        joker = max((self.gain(number, 1) for number in columns), default=2)
        return sum(self.gain(n, faces.count(n)) for n in {*faces} - {JOKER}) + joker * faces.count(JOKER)


def manner(character: str, view: View) -> Manner:
    if view.board.seats > 2:
        return _AMONG_MORE[character]
    if character in _HASTY and view.board.phase in ("cut", "bid"):
        return MANNERS[character]._replace(thought=0)
    return MANNERS[character]


def glance(view: View, legal: Sequence[Move]) -> list[float]:
    board, seat = view.board, view.seat or 0
    eye, rival = _Eye(board, seat), _Eye(board, (seat + 1) % board.seats)

    def look(move: Move) -> float:
        match move:
            case Bid(colour):
                return math.log(0.2 + eye.haul(board.zone(colour).cards))
            case Remove(colour):
                cards = board.zone(colour).cards
                return rival.haul(cards) - eye.haul(cards)
            case Cut(left, right):
                return min(eye.haul(zone.cards) for zone in split(board.row, (left, right)))
            case Jokers(numbers):
                return 2 * sum(eye.gain(number, numbers.count(number)) for number in {*numbers})

    return list(map(look, legal))


def favour(view: View, asker: int, proud: bool) -> None:
    """Always None: Split it has no sides to play on."""


def _picks(liking: Callable[[View, Zone], float], view: View, move: Move) -> float:
    """1 for a bid on the zone that it likes best."""
    if not isinstance(move, Bid):
        return 0
    return liking(view, view.board.zone(move.colour)) == max(liking(view, zone) for zone in view.board.zones)


def _jokers(view: View, zone: Zone) -> int:
    return sum(card.face == JOKER for card in zone.cards)


def _lowness(view: View, zone: Zone) -> int:
    return -min((card.face for card in zone.cards if card.face != JOKER), default=NUMBERS[-1] + 1)


def _own_numbers(view: View, zone: Zone) -> float:
    return sum(card.face in view.board.holdings[view.seat or 0].numbers for card in zone.cards) / len(
        zone.cards
    )


def _evenness(view: View, move: Move) -> float:
    if not isinstance(move, Cut):
        return 0
    return 3 * min(move.left, move.right - move.left, len(view.board.row) - move.right) / len(view.board.row)


def _black_heap(view: View, move: Move) -> float:
    return isinstance(move, Cut) and 1 - move.right / len(view.board.row)


def _fond_of(liking: Callable[[View, Zone], float]) -> Callable[[View, Move], float]:
    return partial(_picks, liking)


MANNERS = {
    "pip": Manner(700, 0.05, _fond_of(_jokers), habit=HABIT),
    "mila": Manner(820, 0.75, _fond_of(lambda view, zone: zone.colour == "white"), habit=HABIT),
    "otto": Manner(905, 0.5, _fond_of(lambda view, zone: max(card.face for card in zone.cards)), habit=HABIT),
    "nora": Manner(1035, 2.5, _fond_of(_lowness), thought=1, habit=HABIT),
    "felix": Manner(1170, 2.9, _fond_of(_own_numbers), 1.7, 1),
    "vera": Manner(1305, 0.5, _fond_of(lambda view, zone: zone.colour == "pink"), 1.5, 0.32),
    "leo": Manner(1455, 0, _fond_of(lambda view, zone: worth(zone.cards)), 1.0, 0.325),
    "sasha": Manner(1620, 0, _evenness, 8, 1),
    "rita": Manner(1765, 0, _black_heap, 8, 0.48, "expert"),
    "hugo": Manner(1895, 0, thought=1, adviser_level="expert"),
}
"""With two players."""
_HASTY = ("nora", "felix")
"""They think only about removing and jokers. Thoughtful bids would leave many rounds without a card won."""
_AMONG_MORE = {
    name: MANNERS[name]._replace(care=care, fondness=fondness, thought=thought, adviser_level=level)
    for name, care, fondness, thought, level in [
        ("pip", -0.42, 0, 0, "normal"),
        ("mila", 0, 0, 0, "normal"),
        ("otto", -0.45, 0, 0, "normal"),
        ("nora", 0.35, 0, 0, "normal"),
        ("felix", 0.42, 1.5, 0, "normal"),
        ("vera", 1.15, 1.6, 0, "normal"),
        ("leo", 0.07, 1.8, 0, "normal"),
        ("sasha", 0, 30, 1.3, "normal"),
        ("rita", 0, 22, 1.7, "normal"),
        ("hugo", 0, 0, 1, "expert"),
    ]
}
"""With three or four, skill counts for less, so the mixes must lie further apart."""
LEVEL_RATINGS = {"easy": 870, "normal": 1580, "expert": 1895}
POINTS_PER_RATING = 0.02
POINTS_PER_WIN = 1.0
FIRST_TEAM_RUNG = 2
