"""Search for the positions in ``assets/challenges.json``: ``python packaging/makers/challenges.py [ID ...]``.

A position is kept if `easy` meets its goal as often as suits its home, `random` seldom and `expert` often.
Give a challenge a new id if its idea changes, as stars go by id.
"""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

import splitgui.builtin  # noqa: F401
from splitgui.bots.arena import play_on
from splitgui.bots.characters import CHARACTERS
from splitgui.engine.goal import Attempt, Goal, Progress
from splitgui.engine.house import MOST_HEAD_START
from splitgui.engine.match import Match
from splitgui.games import game_named, progress_in
from splitgui.progress.challenges import Challenge

FILE = Path(__file__).resolve().parents[2] / "assets" / "challenges.json"
EASY_MEETS = (0.84, 0.72, 0.6, 0.51, 0.43, 0.36, 0.29, 0.22, 0.15, 0.08)
"""By home."""
TOLERANCE, MOST_BY_LUCK, LEAST_BY_SKILL = 0.11, 0.13, 0.5
HOMES_WITH_LUCK = 3
PATIENCE = 100
"""After that many deals the goal becomes a score, whose fine steps suit most positions."""


class Plan(NamedTuple):
    game: str
    opponents: str
    idea: str
    kind: str
    rounds: int = 6


PLANS = [
    Plan("splitit", "pip", "alone", "cards", 4),
    Plan("splitit", "pip", "most", "numbers", 5),
    Plan("splito", "pip mila", "zero", "both", 7),
    Plan("splitit", "mila", "white", "ahead", 5),
    Plan("splito", "mila pip", "objectives", "objectives", 7),
    Plan("splito", "mila pip", "times", "score", 7),
    Plan("splitit", "otto", "highest", "most-10", 5),
    Plan("splitit", "otto", "low", "low", 5),
    Plan("splito", "otto pip mila", "big-cards", "left", 7),
    Plan("splitit", "nora", "lowest", "high", 5),
    Plan("splito", "nora otto", "exact", "score", 7),
    Plan("splito", "nora otto mila", "comeback", "ahead", 7),
    Plan("splitit", "felix nora", "crowd", "score", 5),
    Plan("splitit", "felix", "jokers", "numbers", 6),
    Plan("splito", "felix nora", "races", "both", 9),
    Plan("splitit", "vera", "pink", "ahead", 5),
    Plan("splito", "vera felix", "ask", "right", 9),
    Plan("splito", "vera felix nora", "balance", "both", 9),
    Plan("splitit", "leo vera", "richest", "numbers", 5),
    Plan("splitit", "leo", "comeback", "ahead", 4),
    Plan("splito", "leo vera", "best-zone", "objectives", 9),
    Plan("splitit", "sasha", "remove", "most-9", 5),
    Plan("splito", "sasha leo", "hands", "objectives", 7),
    Plan("splitit", "sasha", "even", "ahead", 5),
    Plan("splitit", "rita", "bait", "high", 6),
    Plan("splitit", "rita", "count", "ahead", 6),
    Plan("splito", "rita sasha", "dump", "both", 9),
    Plan("splitit", "hugo", "split", "score", 6),
    Plan("splito", "hugo sasha", "rival", "score", 9),
    Plan("splitit", "hugo", "surprise", "score", 6),
]


def positions(name: str, plan: Plan) -> Iterator[Challenge]:
    """Games between characters, each cut off that many rounds before its end."""
    game, opponents = game_named(plan.game), tuple(plan.opponents.split())
    for tried, deal in enumerate(count(1000 * (1 + PLANS.index(plan)))):
        kind = plan.kind if tried < PATIENCE or plan.kind == "ahead" else "score"
        dealt = Match.deal(game, ["You", *opponents], deal)
        history = [*play_on(dealt, ["easy"] * dealt.seats, Random(deal)).history()]
        first = game.round_of(history[-1].view(0)) - plan.rounds + 1
        steps = next(each for each in history if game.round_of(each.view(0)) == first).record.steps
        yield Challenge(name, plan.game, opponents, plan.idea, Goal(kind), 0, deal, steps)


def endings(challenge: Challenge, bot: str, seeds: range) -> list[Progress]:
    match, attempt = challenge.begin(["You", *challenge.opponents])
    ends = (play_on(match, [bot, *challenge.opponents], Random(seed)) for seed in seeds)
    return [progress_in(challenge.game, attempt, each.view(0)) for each in ends]


def rate(ends: list[Progress], bonus: int = 0) -> float:
    return fmean(each.have + bonus >= each.need for each in ends)


def with_target(ends: list[Progress], target: int) -> list[Progress]:
    return [Progress(each.have, target or each.need) for each in ends]


def tuned(wanted: float, challenge: Challenge) -> tuple[Challenge, float] | None:
    """If the position suits: the challenge with its target and head start, and how often `easy` meets it."""
    rung, kind = CHARACTERS[challenge.character].rung, challenge.goal.kind
    view = challenge.begin(["You", *challenge.opponents])[0].view(0)
    have, need = progress_in(challenge.game, Attempt("", challenge.goal, 0), view)
    if need and not 0 < need - have <= (25 if kind == "ahead" else 2):
        return None
    most_by_luck = MOST_BY_LUCK if rung > HOMES_WITH_LUCK else wanted - 0.1
    easy, lucky = list[Progress](), list[Progress]()
    for tries, slack, skilled in ((6, 0.3, "normal"), (24, 0.17, "normal"), (72, TOLERANCE, "expert")):
        easy += endings(challenge, "easy", range(len(easy), tries))
        least = max(2, have + 1)
        targets = [0] if need else range(least, max(least, *(each.have for each in easy)) + 2)
        target = min(targets, key=lambda each: abs(rate(with_target(easy, each)) - wanted))
        challenge = replace(challenge, goal=Goal(kind, target))
        if abs(rate(with_target(easy, target)) - wanted) > slack:
            return None
        if rate(endings(challenge, skilled, range(min(tries, 16)))) < LEAST_BY_SKILL:
            return None
        lucky += endings(challenge, "random", range(len(lucky), tries))
        if rate(with_target(lucky, target)) > most_by_luck + (slack - TOLERANCE) / 2:
            return None
    eased = (bonus for bonus in count(1) if rate(with_target(easy, target), bonus) >= min(0.9, wanted + 0.35))
    most = MOST_HEAD_START if kind == "ahead" else max(1, (target or need) - have - 1)
    head_start = min(next(eased), most)
    return replace(challenge, head_start=head_start), rate(with_target(easy, target))


def main() -> None:
    too_easy = [0.0] * len(EASY_MEETS)  # By home. Its next challenge makes up for that.
    for index, plan in enumerate(PLANS):
        name = f"{plan.opponents.split()[0]}-{index % 3 + 1}"
        if name in (sys.argv[1:] or [name]):
            wanted = EASY_MEETS[index // 3] - too_easy[index // 3]
            found, met = next(filter(None, map(partial(tuned, wanted), positions(name, plan))))
            too_easy[index // 3] = met - wanted
            print(name, found.deal, found.goal, found.head_start, f"{met:.0%}", flush=True)
            kept = msgspec.json.decode(FILE.read_bytes(), type=list[Challenge])
            all_ = [found, *(each for each in kept if each.id != name)]
            all_.sort(key=lambda each: (CHARACTERS[each.character].rung, each.id))
            FILE.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, all_)) + b"\n]\n")


if __name__ == "__main__":
    main()
