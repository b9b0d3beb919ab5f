"""What a seat has achieved in a finished game of Split it."""

from splitgui.splitit.rules.board import Board
from splitgui.splitit.rules.cards import JOKER, NUMBERS
from splitgui.splitit.rules.scoring import leaders


def feats(board: Board, seat: int) -> list[str]:
    holdings, own = board.holdings, board.holdings[seat]
    led = [number for number in NUMBERS if seat in leaders(holdings, number)]
    picks = [(each.bids[seat], each.bids) for each in board.reveals if each.bids[seat]]
    achieved = {
        "top_three": {8, 9, 10} <= {*led},
        "small_change": sum(number <= 5 for number in led) >= 4,
        "level_pegging": any(len(leaders(holdings, number)) > 1 for number in led),
        "joker_power": any(2 * sum(c.face == JOKER for c in own.column(n)) > len(own.column(n)) for n in led),
        "collector": len(own.numbers) >= 8,
        "own_way": sum(bids.count(bid) == 1 for bid, bids in picks) >= 9,
        "forty": sum(led) >= 40,
    }
    return [feat for feat, done in achieved.items() if done]
