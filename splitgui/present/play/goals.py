"""A challenge's goal and its verdict, in words."""

from typing import Any

from splitgui.engine.goal import Attempt, Goal
from splitgui.games import progress_in
from splitgui.present.games import look_of
from splitgui.present.i18n import tr
from splitgui.present.play.score_sheet import Verdict
from splitgui.progress.challenges import challenges

SETTER = 1
"""The seat of the character who has set the challenge."""


def goal_text(game: str, goal: Goal, head_start: int = 0) -> str:
    sentences = look_of(game).goals(goal.target) | {
        "score": tr("Score %n point(s) or more.", n=goal.target),
        "ahead": tr("Come from behind, and end with the highest score."),
    }
    sentence = sentences.get(goal.kind, "")
    return f"{sentence} {tr('Head start: {names}', names=f'+{head_start}')}" if head_start else sentence


def verdict_on(game: str, attempt: Attempt, last_view: Any) -> Verdict:
    """Praise, or the character's tip."""
    progress, challenge = progress_in(game, attempt, last_view), challenges().get(attempt.challenge)
    if progress.met:
        return Verdict(True, tr("You did it!"), goal_text(game, attempt.goal, attempt.head_start), 0)
    title = tr("Not yet: {have} of {need}", have=progress.have, need=progress.need)
    return Verdict(False, title, look_of(challenge.game).tips()[challenge.idea] if challenge else "", SETTER)
