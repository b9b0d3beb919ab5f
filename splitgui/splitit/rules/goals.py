"""What a challenge in Split it can ask of the first seat."""

from splitgui.engine.goal import Progress, score_goals
from splitgui.splitit.rules.board import Board
from splitgui.splitit.rules.cards import NUMBERS
from splitgui.splitit.rules.scoring import leaders, scores


def goals(board: Board, target: int) -> dict[str, Progress]:
    own, *rivals = board.holdings
    led = [number for number in NUMBERS if 0 in leaders(board.holdings, number)]
    cards = [card for pile in (*own.columns, own.jokers) for card in pile]
    counts = {
        "cards": len(cards),
        "numbers": len(led),
        "low": sum(number <= 5 for number in led),
        "high": sum(number >= 7 for number in led),
    }
    races = {
        f"most-{number}": Progress(
            len(own.column(number)), max(1, *(len(each.column(number)) for each in rivals))
        )
        for number in NUMBERS
    }
    counted = {kind: Progress(count, target) for kind, count in counts.items()}
    return score_goals(scores(board.holdings, board.house), target) | counted | races
