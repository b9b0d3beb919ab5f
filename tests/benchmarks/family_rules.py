"""Whether the family rules make a fair game: python -m tests.benchmarks.family_rules [fair] [team] [clash]"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import fmean, stdev

from splitgui.bots.arena import play_game, wilson_interval
from splitgui.bots.characters import CHARACTERS
from splitgui.engine.house import House
from splitgui.games import game_named
from splitgui.progress import fairness
from splitgui.splitit.rules.events import Won

LEARNING, COUNTED = 10, 30
MIXED_TABLES = [("splitit", 2), ("splitit", 3), ("splito", 4)]


def family_of(game, levels, seed):
    """The first player's share of the wins, once Make it fair has seen ten games. Everyone is a person."""
    keys, games, shares = [f"person {entrant}" for entrant in range(len(levels))], [], []
    for index in range(LEARNING + COUNTED):
        house = House(tuple(fairness.proposal(game, keys, games[::-1][: fairness.REMEMBERED_GAMES])))
        match, won = play_game(game_named(game), levels, seed, index, house=house)
        scores, winners = match.outcome.scores, match.outcome.winners
        games.append(
            {
                keys[(seat - index) % len(keys)]: fairness.showing(scores, winners, match.house, seat)
                for seat in range(len(keys))
            }
        )
        shares.append(won[0])
    return fmean(shares[LEARNING:])


def fair(pool, seed, size):
    for game, seats in MIXED_TABLES:
        for weakest in ("mila", "easy"):
            play = partial(family_of, game, [weakest] + ["normal"] * (seats - 1))
            shares = list(pool.map(play, range(seed, seed + size // 20)))
            mean, margin = fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5
            print(
                f"fair, {game} for {seats}, {weakest}: {mean:.0%} "
                f"({mean - margin:.0%} to {mean + margin:.0%}), even is {1 / seats:.0%}",
                flush=True,
            )


def first_share(game, levels, seed, house, index):
    return play_game(game_named(game), levels, seed, index, house=house)[1][0]


def report(title, results):
    low, high = wilson_interval(fmean(results), len(results))
    print(f"{title}: {fmean(results):.1%} ({low:.1%} to {high:.1%}) of {len(results)}", flush=True)


def team(pool, seed, size):
    for game in ("splitit", "splito"):
        for title, crowns, games in (("first", set(), size * 4), ("top", set(CHARACTERS), size // 4)):
            opponents = fairness.team_opponents(game, crowns)
            play = partial(first_share, game, ["easy", "normal", *opponents], seed, House(together=(0, 1)))
            report(
                f"team, {game}, {title} table ({', '.join(opponents)})", list(pool.map(play, range(games)))
            )


def empty_rounds(seed, index):
    match, _ = play_game(game_named("splitit"), ["expert"] * 2, seed, index, house=House(clash="behind"))
    won = {}
    for before, after in pairwise(match.history()):
        number = before.state.board.round
        won[number] = won.get(number) or any(isinstance(event, Won) for event, _ in after.latest)
    return [not each for each in won.values()]


def clash(pool, seed, size):
    games = pool.map(partial(empty_rounds, seed), range(size // 10))
    report(
        "clash, rounds without a card won, expert against expert", [each for game in games for each in game]
    )
    play = partial(first_share, "splitit", ["expert", "normal"], seed, House(clash="behind"))
    report("clash, expert beats normal", list(pool.map(play, range(size // 2))))


if __name__ == "__main__":
    parts = {"fair": fair, "team": team, "clash": clash}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--seed", type=int, default=9000, help="lower seeds were used for tuning")
    parser.add_argument("--size", type=int, default=200, help="scales the number of games")
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as workers:
        for name in arguments.parts:
            parts[name](workers, arguments.seed, arguments.size)
