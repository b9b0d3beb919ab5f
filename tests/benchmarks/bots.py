"""One bot at a table of another: ``python -m tests.benchmarks.bots GAME SEATS ONE OTHERS GAMES SEED``.

Besides the levels there are `ismcts` and the habits `richest`, `second` and `same-side`.
Thinking is measured in processor time.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import statistics
import sys
import time
from collections import defaultdict
from random import Random

from tqdm import trange

from splitgui.bots.arena import play_game, wilson_interval
from splitgui.bots.levels import LEVELS, bot_move
from splitgui.games import game_named
from splitgui.splitit.bots.easy import worth
from splitgui.splito.bots import easy as splito_easy


def any_move(game, name, view, seed):
    if name in LEVELS:
        return bot_move(game, name, view, seed)
    if name == "ismcts":
        from tests.benchmarks.ismcts import ismcts_move

        return ismcts_move(game, view, seed)
    if game.name == "splito":
        return str(
            splito_easy.choose(
                view, [play for play in game.legal_moves(view) if play.side == "left"], Random(seed)
            )
        )
    if view.board.phase != "bid":
        return bot_move(game, "easy", view, seed)
    zones = view.board.zones
    if name != "same-side":
        zones = sorted(zones, key=lambda zone: -worth(zone.cards))
    return f"bid {zones[name == 'second'].colour}"


def measure(game, seats, one, others, games, seed):
    times = defaultdict(list)

    def timed(game, name, view, seed):
        began = time.process_time()
        move = any_move(game, name, view, seed)
        times[name].append(time.process_time() - began)
        return move

    table = [one] + [others] * (seats - 1)
    wins = []
    for index in (progress := trange(games, leave=False)):
        wins.append(play_game(game_named(game), table, seed, index, timed)[1][0])
        progress.set_postfix_str(f"{statistics.mean(wins):.1%}", refresh=False)
    share = statistics.mean(wins)
    low, high = wilson_interval(share, games)
    lines = [f"{game} {seats}: {one} among {others}, {games} games: {share:.1%} ({low:.1%} to {high:.1%})"]
    for name in times.keys() & {"normal", "expert", "ismcts"}:
        median, p99 = statistics.median(times[name]), statistics.quantiles(times[name], n=100)[98]
        lines.append(f"{name} thinks {median * 1000:.0f} ms (median), {p99 * 1000:.0f} ms (p99)")
    return "; ".join(lines)


if __name__ == "__main__":
    game, seats, one, others, games, seed = sys.argv[1:]
    print(measure(game, int(seats), one, others, int(games), int(seed)))
