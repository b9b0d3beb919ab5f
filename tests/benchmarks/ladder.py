"""Measures the characters: ``python -m tests.benchmarks.ladder PART GAMES SEED``.

PART is ``duels``, ``splitit``, ``splito`` (four seats, shuffled), ``beginners``, ``ratings`` or ``all``.
"""

import math
import os
import sys
from collections import Counter, defaultdict
from itertools import combinations, pairwise
from multiprocessing import Pool
from random import Random
from statistics import fmean

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from splitgui.bots.arena import play_game, wilson_interval
from splitgui.bots.characters import CHARACTERS
from splitgui.bots.levels import bot_move
from splitgui.games import REGISTRY, game_named

RUNGS = list(CHARACTERS)


def share(wins):
    low, high = wilson_interval(fmean(wins), len(wins))
    return f"{fmean(wins):.0%} ({low:.0%} to {high:.0%})"


def duel(pair, seed, index):
    """The first one's share of the win, and the share of rounds in which nobody won a card."""
    match, wins = play_game(game_named("splitit"), pair, seed, index)
    cards = (
        card for each in match.state.board.holdings for pile in (*each.columns, each.jokers) for card in pile
    )
    return wins[0], 1 - len({card.index // 7 for card in cards}) / 10


def duels(pool, games, seed, pairs=None):
    ladder = [("easy", "pip"), *((high, low) for low, high in pairwise(RUNGS))]
    for pair in pairs or [*ladder, *((each, "normal") for each in RUNGS[:5])]:
        wins, empty = zip(*pool.starmap(duel, [(pair, seed, index) for index in range(games)]), strict=True)
        print(f"{pair[0]} beats {pair[1]}: {share(wins)}; empty rounds {fmean(empty):.0%}", flush=True)


def table(name, bots, seed, index):
    """Each bot's score, and how far its moves leant to each character's taste."""
    game, manners, leanings = game_named(name), REGISTRY[name].cast().MANNERS, defaultdict(list)

    def mover(game, bot, view, seed):
        text, legal = bot_move(game, bot, view, seed), game.legal_moves(view)
        for owner in RUNGS[:-1] * (index % 4 == 0):
            fancies = {str(move): manners[owner].fancy(view, move) for move in legal}
            if len(set(fancies.values())) > 1:
                leanings[bot, owner].append(fancies[text] - fmean(fancies.values()))
        return text

    match, _ = play_game(game, bots, seed, index * len(bots), mover)
    return dict(zip(bots, match.outcome.scores, strict=True)), dict(leanings)


def fitted_ratings(results):
    """Elo from all pairs of scores, with the first rung at 700."""
    wins = Counter()
    for scores in results:
        for one, other in combinations(scores, 2):
            won = (np.sign(scores[one] - scores[other]) + 1) / 2
            wins[one, other] += won
            wins[other, one] += 1 - won
    names = [*RUNGS, "easy", "normal"]
    table = np.array([[wins[one, other] + 0.01 for other in names] for one in names])
    strength = np.ones(len(names))
    for _ in range(300):
        strength = table.sum(1) / ((table + table.T) / np.add.outer(strength, strength)).sum(1)
    return dict(zip(names, 700 + 400 * np.log10(strength / strength[0]), strict=True))


def four_seats(pool, games, seed, name):
    rng = Random(seed)
    tables = [(name, rng.sample([*RUNGS, "easy", "normal"], 4), seed, index) for index in range(games)]
    results, leanings = zip(*pool.starmap(table, tables, 5), strict=True)
    samples = [fitted_ratings(rng.choices(results, k=games)) for _ in range(100)]
    for bot, rating in fitted_ratings(results).items():
        line = f"{name} {bot}: {rating:.0f}"
        if bot in RUNGS[3:]:
            gaps = [each[bot] - each[RUNGS[RUNGS.index(bot) - 3]] for each in samples]
            line += f"; {fmean(gaps):.0f} ± {1.96 * np.std(gaps):.0f} above the one three below"
        if bot in RUNGS[:-1]:
            lean = {
                who: fmean([x for each in leanings for x in each.get((who, bot), ())] or [0]) for who in RUNGS
            }
            line += f"; leans {lean.pop(bot):+.2f} to its taste, the others at most {max(lean.values()):+.2f}"
        print(line, flush=True)


def beginner(name, seed, index):
    bots = Random(index).sample(RUNGS[: {"splitit": 2, "splito": 3}[name]], {"splitit": 2, "splito": 3}[name])
    return play_game(game_named(name), ["easy", *bots], seed, index)[1][0]


def beginners(pool, games, seed):
    for name in ("splitit", "splito"):
        wins = pool.starmap(beginner, [(name, seed, index) for index in range(games)])
        print(f"{name}: easy wins {share(wins)} at a new player's table", flush=True)


def learner(seed, index):
    """Whether a player of one rung's strength is rated within a rung of it, playing whom the set-up suggests.

    Results are drawn from the characters' ratings, not played.
    """
    from splitgui.progress.rating import Duel, nearest_characters, rating_from

    rng, manners = Random(f"{seed} {index}"), REGISTRY["splitit"].cast().MANNERS
    own, results = RUNGS[index % 10], []
    for _ in range(30):
        rival = manners[nearest_characters("splitit", rating_from(results), 1)[0]].rating
        results.append(
            [Duel(rival, rng.random() < 1 / (1 + math.pow(10, (rival - manners[own].rating) / 400)))]
        )
    return abs(RUNGS.index(nearest_characters("splitit", rating_from(results), 1)[0]) - index % 10) <= 1


if __name__ == "__main__":
    part, games, seed = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    with Pool() as pool:
        if part in ("duels", "all"):
            duels(pool, games, seed, [each.split(",") for each in sys.argv[4:]])
        for name in {"splitit", "splito"} & ({"splitit", "splito"} if part == "all" else {part}):
            four_seats(pool, games, seed, name)
        if part in ("beginners", "all"):
            beginners(pool, games, seed)
        if part in ("ratings", "all"):
            print(
                "rated within a rung:",
                share(pool.starmap(learner, [(seed, index) for index in range(games)])),
            )
