"""What a seat has achieved in a finished game of Splito."""

from splitgui.splito.rules.board import Board
from splitgui.splito.rules.cards import SIDES, zone_at
from splitgui.splito.rules.objectives import Exactly, Most
from splitgui.splito.rules.scoring import Standing


def feats(board: Board, seat: int) -> list[str]:
    standing = Standing(board)
    zones = [standing.goals[zone_at(seat, side, board.seats)] for side in SIDES]
    met = [goal for goals in zones for goal in goals if goal.progress.met]
    achieved = {
        "both_sides": min(standing.factors(seat)) >= 6,
        "common_prize": any(goal.common for goal in met),
        "racer": sum(isinstance(goal.objective, Most) for goal in met) >= 3,
        "kept_out": sum(isinstance(g.objective, Exactly) and not g.objective.count for g in met) >= 2,
        "on_the_dot": any(isinstance(goal.objective, Exactly) and goal.objective.count for goal in met),
        "nothing_wasted": any(len(goals) >= 4 and all(g.progress.met for g in goals) for goals in zones),
        "hundred": standing.score(seat) >= 100,
    }
    return [feat for feat, done in achieved.items() if done]
