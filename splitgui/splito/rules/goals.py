"""What a challenge in Splito can ask of the first seat."""

from splitgui.engine.goal import Progress, score_goals
from splitgui.splito.rules.board import Board
from splitgui.splito.rules.cards import SIDES, zone_at
from splitgui.splito.rules.scoring import Standing


def goals(board: Board, target: int) -> dict[str, Progress]:
    standing = Standing(board)
    left, right = standing.factors(0)
    met = [each for side in SIDES for each in standing.scoring(zone_at(0, side, board.seats))]
    counts = {
        "left": left,
        "right": right,
        "both": min(left, right),
        "objectives": len(met),
    }
    scores = tuple(map(standing.score, range(board.seats)))
    return score_goals(scores, target) | {kind: Progress(count, target) for kind, count in counts.items()}
