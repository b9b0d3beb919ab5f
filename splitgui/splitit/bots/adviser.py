"""Implements `Adviser` for Split it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from splitgui.bots.network import Array, fitted, softmax
from splitgui.engine.strategy import Option
from splitgui.splitit.bots.bidding import face_counts
from splitgui.splitit.bots.certainty import surely_loses, surely_wins
from splitgui.splitit.bots.judge import STYLES, judge
from splitgui.splitit.bots.prospects import (
    MOST_ADDED,
    Prospects,
    before_the_deal,
    column_chances,
    prospects,
    win_chances,
)
from splitgui.splitit.bots.reasons import Reason
from splitgui.splitit.rules.board import Board, View
from splitgui.splitit.rules.cards import JOKER, NUMBERS, split
from splitgui.splitit.rules.moves import Bid, Cut, Jokers, Move, Remove

_GAME = "splitit"
_LITTLE = 0.03
"""Little is at stake when no move is worse than the advised one by more than this chance of winning."""


def options(view: View, legal: Sequence[Move], level: str, rng: Random) -> list[Option]:
    judged = judge(view, legal, fitted(_GAME), STYLES[level])
    if not view.board.cards_left:
        return judged  # These chances are counted, not estimated by the network.
    rivals, power = view.board.seats - 1, _power(view.board)

    def calibrated(chance: float) -> float:
        """A chance on the same scale as `chances`."""
        chance = min(1, max(0, chance))
        return float(chance**power / (chance**power + rivals * ((1 - chance) / rivals) ** power))

    return [
        each._replace(
            chance=calibrated(each.chance),
            noise=(calibrated(each.chance + each.noise) - calibrated(each.chance - each.noise)) / 2,
        )
        for each in judged
    ]


def corrected(view: View, options: list[Option]) -> list[Option]:
    if view.board.cards_left or view.board.phase != "bid":
        return options
    sure = [each.move for each in options if surely_wins(view, each.move)]
    lost = [each.move for each in options if not sure and surely_loses(view, each.move)]
    wanted = sure or [each.move for each in options if each.move not in lost]
    if not (wanted and (sure or lost)):
        return options
    weights = [(1 if sure else each.share + 0.01) if each.move in wanted else 0 for each in options]
    return [
        each._replace(
            chance=1 if each.move in sure else 0 if each.move in lost else each.chance,
            share=weight / sum(weights),
            bluffs=not sure,
        )
        for each, weight in zip(options, weights, strict=True)
    ]


def chances(views: Sequence[View], moves: Sequence[Move | None]) -> list[float]:
    network, board = fitted(_GAME), views[0].board
    raw = win_chances(network, column_chances(network, *before_the_deal(board)), board.house)
    return list((raw if board.house.together else softmax(np.log(raw + 1e-9) * _power(board))).tolist())


def reason(view: View, options: Sequence[Option], advised: Option, rival: Option | None) -> Reason:
    board, seat = view.board, view.seat
    assert seat is not None
    outlook, move = prospects(fitted(_GAME), board), advised.move
    matters = advised.chance - min(option.chance for option in options) > _LITTLE
    if isinstance(move, Jokers):
        added = np.minimum(np.bincount(move.numbers, minlength=len(NUMBERS) + 1)[1:], MOST_ADDED)
        column = _column_reason(outlook, seat, added)
        if column.kind == "nothing" and matters:  # It guards against what the others may yet add.
            return _effect(outlook, seat, int(added.argmax()), added)
        return column
    zones = split(board.row, (move.left, move.right)) if isinstance(move, Cut) else board.zones
    added, utility = outlook.hauls(np.array([face_counts(zone.cards) for zone in zones]))
    worth = np.einsum("pzp->pz", utility)
    rivals = worth[[other for other in board.bidders if other != seat] or [seat]]
    if isinstance(move, Cut):
        best, second, _ = np.argsort(-(worth[seat] if seat in board.bidders else rivals.max(0))).tolist()
        if seat not in board.bidders:
            return Reason("cut_for_others", zones=(best, second))
        return Reason("cut_evenly" if best in rivals.argmax(1) else "cut_for_self", zones=(best, second))
    assert isinstance(move, Bid | Remove)
    index = zones.index(board.zone(move.colour))
    if isinstance(move, Remove):
        return Reason("remove_threat" if index == rivals[0].argmax() else "remove_spare")
    if index != worth[seat].argmax():
        return Reason("deny" if index in rivals.argmax(1) else "alone")
    other = board.zone(rival.move.colour).cards if rival else ()
    faces, instead = (Counter(card.face for card in cards) for cards in (zones[index].cards, other))
    ahead = np.array([not rival or faces[number] > instead[number] for number in NUMBERS])
    if (column := _column_reason(outlook, seat, np.where(ahead, added[seat, index], 0))).kind != "nothing":
        return column
    if board.cards_left and faces[JOKER] > instead[JOKER]:
        return Reason("joker")
    return Reason("deny" if matters else "nothing")


def _power(board: Board) -> float:
    return float(np.interp(board.round, (1, board.rounds), fitted(_GAME).sharpness.get(board.seats, (1, 1))))


def _column_reason(outlook: Prospects, seat: int, added: Array) -> Reason:
    """A reason that names the column where these cards add most to the chance of winning."""
    gains = np.where(added > 0, outlook.gains[seat, np.arange(len(NUMBERS)), added, seat], 0)
    return _effect(outlook, seat, int(gains.argmax()), added) if gains.max() > 0 else Reason("nothing")


def _effect(outlook: Prospects, seat: int, column: int, added: Array) -> Reason:
    before = outlook.sizes[seat, column] - np.delete(outlook.sizes[:, column], seat).max()
    after = before + added[column]
    kind = "secure" if before > 0 else "lead" if after > 0 else "level" if after == 0 else "catch_up"
    return Reason(kind, NUMBERS[column])  # type: ignore[arg-type]
