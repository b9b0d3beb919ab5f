"""How often bots meet each challenge: ``python -m tests.benchmarks.challenges [TRIES] [SEED]``."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from random import Random
from statistics import fmean

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from splitgui.bots.arena import play_on, wilson_interval
from splitgui.games import progress_in
from splitgui.present.games import look_of
from splitgui.present.play.moment import moments_in
from splitgui.progress.challenges import challenges
from splitgui.table.seat import Player
from splitgui.table.updates import update_at

BOTS = ("random", "easy", "expert")
SECONDS_A_MOVE = 12
"""A guess at a child's pace. With the table's own animations it gives the minutes."""


def one_try(challenge, bot, seed, with_head_start=False):
    """How the goal stands at the end, and the finished match."""
    match, attempt = challenge.begin(["You", *challenge.opponents], with_head_start)
    match = play_on(match, [bot, *challenge.opponents], Random(f"{challenge.id} {seed}"))
    return progress_in(challenge.game, attempt, match.view(0)), match


def minutes(challenge, match):
    seconds, players = 0, [*map(Player, match.record.players)]
    for before, after in pairwise([*match.history()][len(challenge.steps) :]):
        seconds += SECONDS_A_MOVE if after.record.steps[-1][0] else 0
        for moment in moments_in(update_at(after, players, 0, with_beats=True), before.view(0)):
            presenter = look_of(challenge.game).presenter(moment, bool)
            for part in range(presenter.parts()):
                presenter.show(replace(moment, part=part))
                seconds += presenter.linger() / 1000
    return seconds / 60


def measure(tries, seed, challenge):
    seeds = range(seed, seed + tries)
    rates = {bot: fmean(one_try(challenge, bot, each)[0].met for each in seeds) for bot in BOTS}
    return rates, fmean(minutes(challenge, one_try(challenge, "easy", each)[1]) for each in seeds[:10])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tries", type=int, nargs="?", default=200)
    parser.add_argument(
        "seed", type=int, nargs="?", default=5000, help="seeds below 1000 chose the positions"
    )
    arguments, measured = parser.parse_args(), []
    with ProcessPoolExecutor() as pool:
        results = pool.map(partial(measure, arguments.tries, arguments.seed), challenges().values())
        for challenge, (rates, length) in zip(challenges().values(), results, strict=True):
            measured.append((challenge.character, rates))
            shares = (
                "{} {:.0%} ({:.0%} to {:.0%})".format(bot, rate, *wilson_interval(rate, arguments.tries))
                for bot, rate in rates.items()
            )
            print(f"{challenge.id}, {length:.1f} min:", ", ".join(shares), flush=True)
    for host, group in groupby(measured, key=lambda each: each[0]):
        homes = [rates for _, rates in group]
        print(host, *(f"{bot} {fmean(each[bot] for each in homes):.0%}" for bot in BOTS))


if __name__ == "__main__":
    main()
