"""Implements `Adviser` for Split it."""

from collections.abc import Sequence
from random import Random

import numpy as np

from splitgui.bots.choice import Option
from splitgui.bots.network import Array, fitted, softmax
from splitgui.bots.splitit.bidding import face_counts
from splitgui.bots.splitit.judge import STYLES, judge
from splitgui.bots.splitit.prospects import (
    MOST_ADDED,
    Prospects,
    before_the_deal,
    column_chances,
    prospects,
    win_chances,
)
from splitgui.bots.splitit.reasons import Reason
from splitgui.engine.splitit.board import Board, View
from splitgui.engine.splitit.cards import JOKER, NUMBERS, Zone, split
from splitgui.engine.splitit.moves import Bid, Cut, Jokers, Move, Remove

_GAME = "splitit"


def options(view: View, legal: Sequence[Move], level: str, rng: Random) -> list[Option]:
    network, rivals = fitted(_GAME), view.board.seats - 1
    power = _power(view.board)

    def calibrated(chance: float) -> float:
        """On the same scale as `chances`."""
        return float(chance**power / (chance**power + rivals * ((1 - chance) / rivals) ** power))

    return [
        each._replace(chance=calibrated(each.chance)) for each in judge(view, legal, network, STYLES[level])
    ]


def chances(views: Sequence[View], moves: Sequence[Move | None]) -> list[float]:
    network, board = fitted(_GAME), views[0].board
    raw = win_chances(network, column_chances(network, *before_the_deal(board)))
    return list(softmax(np.log(raw + 1e-9) * _power(board)).tolist())


def reason(view: View, options: Sequence[Option], advised: Option) -> Reason:
    board, seat = view.board, view.seat
    assert seat is not None
    outlook, move = prospects(fitted(_GAME), board), advised.move
    if isinstance(move, Jokers):
        added = np.bincount(move.numbers, minlength=len(NUMBERS) + 1)[1:]
        return _column_reason(outlook, seat, np.minimum(added, MOST_ADDED))
    zones = split(board.row, (move.left, move.right)) if isinstance(move, Cut) else board.zones
    added, utility = outlook.hauls(np.array([face_counts(zone.cards) for zone in zones]))
    worth = np.einsum("pzp->pz", utility)
    rivals = worth[[other for other in board.bidders if other != seat] or [seat]]
    if isinstance(move, Cut):
        if seat not in board.bidders:
            return Reason("cut_for_others")
        if worth[seat].argmax() in rivals.argmax(1):
            return Reason("cut_evenly")
        return Reason("cut_for_self", _column_reason(outlook, seat, added[seat, worth[seat].argmax()]).number)
    assert isinstance(move, Bid | Remove)
    index = zones.index(board.zone(move.colour))
    if isinstance(move, Remove):
        return Reason("remove_threat" if index == rivals[0].argmax() else "remove_spare")
    column = _column_reason(outlook, seat, added[seat, index])
    return _bid_reason(column, zones[index], index == worth[seat].argmax(), index in rivals.argmax(1))


def _power(board: Board) -> float:
    return float(np.interp(board.round, (1, board.rounds), fitted(_GAME).sharpness.get(board.seats, (1, 1))))


def _bid_reason(column: Reason, zone: Zone, own_favourite: bool, wanted_by_others: bool) -> Reason:
    if not own_favourite:
        return Reason("deny" if wanted_by_others else "alone")
    if column.kind == "nothing" and any(card.face == JOKER for card in zone.cards):
        return Reason("joker")
    return column


def _column_reason(outlook: Prospects, seat: int, added: Array) -> Reason:
    """About the column where these cards add most to the chance of winning."""
    gains = np.where(added > 0, outlook.gains[seat, np.arange(len(NUMBERS)), added, seat], 0)
    column = int(gains.argmax())
    if gains[column] <= 0:
        return Reason("nothing")
    before = outlook.sizes[seat, column] - np.delete(outlook.sizes[:, column], seat).max()
    after = before + added[column]
    kind = "secure" if before > 0 else "lead" if after > 0 else "level" if after == 0 else "catch_up"
    return Reason(kind, NUMBERS[column])  # type: ignore[arg-type]
