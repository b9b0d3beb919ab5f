"""Fit the bots' networks by self-play, and write them to ``assets/``.

    .venv/bin/python packaging/makers/weights.py splitit|splito

Each generation plays games with the present network, and trains it towards TD(λ) targets: a blend of what it
predicts a round later and of what happened in the end.
"""

import os

import splitgui.builtin  # noqa: F401

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # One thread gives the same sums every time.

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product
from random import Random
from typing import Any, NamedTuple

import msgspec
import numpy as np

from splitgui.bots.arena import play_game
from splitgui.bots.choice import any_of, draw
from splitgui.bots.coach import standings
from splitgui.bots.levels import bot_move
from splitgui.bots.network import Array, Network, Stored, fitted, sigmoid, softmax
from splitgui.engine.match import AnyMatch, Match
from splitgui.engine.strategy import Option
from splitgui.games import game_named
from splitgui.resources import ASSETS
from splitgui.splitit.bots import judge as splitit
from splitgui.splitit.bots import prospects
from splitgui.splitit.rules.events import Dealt
from splitgui.splito.bots import forecast
from splitgui.splito.bots import judge as splito
from splitgui.splito.bots.tables import Knowledge
from splitgui.splito.lists import default_objectives
from splitgui.splito.rules.scoring import Standing

LAMBDA = 0.75
BATCH = 512
MEMORY = 5
"""How many generations' games are trained on."""


class Lesson(NamedTuple):
    """One game as one seat saw it."""

    rows: Array
    targets: Array
    chances: Array
    """Per round, what the network predicted."""
    winners: Array


def td_targets(predictions: Array, final: Array) -> Array:
    targets = np.empty_like(predictions)
    targets[-1] = final
    for index in range(len(predictions) - 2, -1, -1):
        targets[index] = (1 - LAMBDA) * predictions[index + 1] + LAMBDA * targets[index + 1]
    return targets


def self_play(
    game: str, seats: int, judge: Callable[[Any, Any], list[Option]], rng: Random
) -> tuple[list[AnyMatch], list[int]]:
    """A game among mixed company, as people are.

    Returns it step by step, and the seats that the network played.
    """
    levels = [any_of(["self", "self", "self", "easy", "easy", "erratic"], rng) for _ in range(seats)]
    levels[rng.randrange(seats)] = "self"
    history = [Match.deal(game_named(game), levels, rng.getrandbits(48))]
    while not (match := history[-1]).over:
        moves = {}
        for seat in match.acting:
            view, level = match.view(seat), levels[seat]
            if level == "self":
                moves[seat] = draw(judge(view, match.game.legal_moves(view)), rng).move
            else:
                level = any_of(["easy", "random"], rng) if level == "erratic" else level
                moves[seat] = match.game.parse(bot_move(match.game, level, view, rng.getrandbits(48)))
        history.append(match.play(moves))
    return history, [seat for seat, level in enumerate(levels) if level == "self"]


def winners_of(match: AnyMatch) -> Array:
    return np.bincount(match.outcome.winners, minlength=match.seats) / len(match.outcome.winners)


def splitit_lessons(network: Network, rng: Random) -> Iterator[Lesson]:
    style = replace(splitit.STYLES["normal"], looseness=0.1, iterations=2)
    history, _ = self_play(
        "splitit",
        any_of([2, 2, 3, 4], rng),
        lambda view, legal: splitit.judge(view, legal, network, style),
        rng,
    )
    boards = [state.board for match in history for event, state in match.latest if isinstance(event, Dealt)]
    positions = list(map(prospects.before_the_deal, boards))
    chances = np.array([prospects.column_chances(network, *each) for each in positions])
    final = prospects.column_chances(
        network, prospects.column_sizes(history[-1].state.board.holdings), np.zeros(11)
    )
    rows = np.array([prospects.describe(*each) for each in positions])
    yield Lesson(
        rows.reshape(-1, rows.shape[-1]), td_targets(chances, final).ravel(), chances, winners_of(history[-1])
    )


def splito_lessons(network: Network, rng: Random) -> Iterator[Lesson]:
    style = splito.Style(looseness=0.04)
    seats = any_of([3, 4, 4, 4, 5, 6, 8], rng)
    history, learners = self_play(
        "splito", seats, lambda view, legal: splito.judge(view, legal, network, style, rng), rng
    )
    last = history[-1]
    standing, objectives = Standing(last.state.board), last.state.board.objectives
    scored = [{goal.objective for goal in zone if goal.progress.met} for zone in standing.goals]
    final = np.array([[each in zone for each in objectives] for zone in scored], np.float32)
    for seat in learners[:2]:
        descriptions = []
        for match, step in zip(history, last.record.steps, strict=False):
            knowledge = Knowledge(match.view(seat))
            descriptions.append(
                forecast.describe(
                    knowledge, *splito.as_arrays(knowledge, [match.game.parse(str(step[seat]))])
                )
            )
        chances = np.concatenate([forecast.objective_chances(network, each) for each in descriptions])
        targets = td_targets(chances, np.roll(final, -seat, axis=0))[
            np.concatenate([each.possible for each in descriptions])
        ]
        rows = np.concatenate([each.rows for each in descriptions])
        # Most rows are objectives that lie nowhere yet and hardly ever score; a part of them says enough.
        kept = np.random.default_rng(rng.getrandbits(48)).random(len(rows)) < np.where(
            rows[:, 15] + rows[:, 16] > 0, 1, 0.3
        )
        yield Lesson(rows[kept], targets[kept], chances, np.roll(winners_of(last), -seat))


@dataclass(frozen=True)
class Course:
    lessons: Callable[[Network, Random], Iterator[Lesson]]
    win_chances: Callable[[Network, Array], Array]
    widths: tuple[int, ...]
    generations: int
    games: int


SPLITO_POINTS = np.array([each.points for each in default_objectives()], np.float32)
COURSES = {
    "splitit": Course(splitit_lessons, prospects.win_chances, (19, 32, 16, 1), 14, 300),
    "splito": Course(
        splito_lessons,
        lambda net, each: forecast.win_chances(net, each, SPLITO_POINTS),
        (37, 64, 32, 1),
        16,
        250,
    ),
}


def train(network: Network, rows: Array, targets: Array, rate: float, luck: np.random.Generator) -> None:
    """One pass of Adam on the cross-entropy, with the rate falling to nothing."""
    parameters = [array for layer in network.layers for array in layer]
    means, squares = ([np.zeros_like(each) for each in parameters] for _ in range(2))
    batches = np.array_split(luck.permutation(len(rows)), len(rows) // BATCH)
    for step, batch in enumerate(batches, 1):
        signals = [rows[batch]]
        for weights, biases in network.layers[:-1]:
            signals.append(np.maximum(signals[-1] @ weights + biases, 0))
        error = (sigmoid(signals[-1] @ parameters[-2] + parameters[-1]) - targets[batch, None]) / len(batch)
        gradients: list[Array] = []
        for (weights, _), signal in zip(reversed(network.layers), reversed(signals), strict=True):
            gradients[:0] = signal.T @ error, error.sum(0)
            error = error @ weights.T * (signal > 0)
        pace = rate * min(step / 50, 1 - step / len(batches))
        for parameter, gradient, mean, square in zip(parameters, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            parameter -= pace * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8) + 0.01 * parameter)


def calibrated(network: Network, course: Course, lessons: list[Lesson]) -> Network:
    """With the spread that best predicts who won."""

    def surprise(candidate: Network) -> float:
        return -sum(
            float((np.log(course.win_chances(candidate, each.chances) + 1e-4) @ each.winners).sum())
            for each in lessons
        )

    return min(
        (replace(network, spread=round(float(each), 2)) for each in np.arange(0.5, 1.5, 0.05)), key=surprise
    )


def fit(game: str) -> None:
    course, rng, luck = COURSES[game], Random(1), np.random.default_rng(1)
    shapes = pairwise(course.widths)
    network = Network(
        [
            (luck.normal(0, (2 / a) ** 0.5, (a, b)).astype(np.float32), np.zeros(b, np.float32))
            for a, b in shapes
        ]
    )
    memory: list[tuple[Array, Array]] = []
    for generation in range(course.generations):
        lessons = [lesson for _ in range(course.games) for lesson in course.lessons(network, rng)]
        memory.append(
            (
                np.concatenate([each.rows for each in lessons]),
                np.concatenate([each.targets for each in lessons]),
            )
        )
        del memory[: -min(MEMORY, 1 + generation // 2)]
        rows, targets = map(np.concatenate, zip(*memory, strict=True))
        for _ in range(3):
            train(network, rows, targets, 0.005 * (1 - generation / course.generations) + 0.0005, luck)
        network = (
            calibrated(network, course, lessons)
            if generation % 4 == 3 or generation == course.generations - 1
            else replace(network)
        )
        print(f"generation {generation}: {len(rows)} rows, spread {network.spread}", flush=True)
    store(game, network)


def sharpen(game: str) -> None:
    """Calibrate the review's chart at each table size, on games among `normal` bots."""
    network, sharpness = replace(fitted(game), sharpness={}), {}
    store(game, network)
    for seats in game_named(game).seats:
        charts = [
            standings(play_game(game_named(game), ["normal"] * seats, 1, index)[0]) for index in range(1000)
        ]
        logs = np.log(np.array([[each.chances for each in chart[:-1]] for chart in charts]) + 1e-9)
        winners = np.array([chart[-1].chances for chart in charts])[:, None]
        ramps = list(product(np.round(np.arange(0.3, 6, 0.1), 1).tolist(), repeat=2))
        powers = (np.linspace(first, last, logs.shape[1])[:, None] for first, last in ramps)
        # By squared error: in a likelihood, the rare upsets would pull all chances towards even.
        errors = [((softmax(logs * power) - winners) ** 2).sum() for power in powers]
        sharpness[seats] = ramps[np.argmin(errors)]
    store(game, replace(network, sharpness=sharpness))


def store(game: str, network: Network) -> None:
    layers = [
        (np.round(w.astype(float), 4).tolist(), np.round(b.astype(float), 4).tolist())
        for w, b in network.layers
    ]
    stored = Stored(layers, network.spread, dict(network.sharpness))
    (ASSETS / f"{game}-weights.json").write_bytes(msgspec.json.encode(stored) + b"\n")
    fitted.cache_clear()


if __name__ == "__main__":
    fit(sys.argv[1])
    if sys.argv[1] == "splitit":
        sharpen("splitit")
