"""The review's calibration and speed: ``python -m tests.benchmarks.coaching GAME SEATS GAMES``."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import statistics
import sys
import time

from splitgui.bots import coach
from splitgui.bots.arena import play_game, wilson_interval
from splitgui.games import game_named

SEED = 2026


def measure(game, seats, games):
    """Games among `normal` bots. Each game counts once in the interval, however many rounds it gave."""
    given, won, counted = [], [], 0
    for index in range(games):
        match, _ = play_game(game_named(game), ["normal"] * seats, SEED, index)
        *rounds, result = coach.standings(match)
        near = [
            (p, r)
            for each in rounds
            for p, r in zip(each.chances, result.chances, strict=True)
            if 0.6 <= p <= 0.8
        ]
        given += [p for p, _ in near]
        won += [r for _, r in near]
        counted += bool(near)
    low, high = wilson_interval(statistics.mean(won), counted)
    began = time.perf_counter()
    list(coach.decisions(match, 0))
    coach.standings(match)
    print(f"{game} {seats}: given {statistics.mean(given):.0%}, won {statistics.mean(won):.0%}", end=" ")
    print(f"({low:.0%} to {high:.0%}) in {counted} games; a review takes {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    game, seats, games = sys.argv[1:]
    measure(game, int(seats), int(games))
