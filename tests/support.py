"""Helpers that several test folders share."""

import importlib
import json
import pkgutil
import subprocess
import sys
from collections import deque
from pathlib import Path
from random import Random

import pytest

from splitgui.engine.house import House
from splitgui.engine.match import Match
from splitgui.games import REGISTRY, game_named
from splitgui.storage.library import SavedGame
from splitgui.storage.sessions import decode_session

PATIENCE_MS = 100_000
"""How long a test waits for a window or a page. Some wait for a whole game, on a busy machine."""
ROOT = Path(__file__).parent.parent
EXAMPLES = sorted((ROOT / "tests" / "examples").glob("*.splitgame"))
TABLES = [(name, seats) for name in REGISTRY for seats in game_named(name).seats]
THIRD_GAME_TABLES = [("odd", 2), ("odd", 10)]
"""These need the `third_game` fixture."""


def thorough(*values):
    """A case of a test that runs only with --thorough."""
    return pytest.param(*values, marks=pytest.mark.thorough)


FAMILY_TABLES = [
    ("splitit", 2, House((7, 0), clash="behind")),
    ("splitit", 4, House((0, 0, 12, 0), (0, 2))),
    ("splito", 3, House((0, 9, 0))),
    ("splito", 5, House((5, 0, 0, 0, 0), (0, 1))),
]
SPLITGUI = [sys.executable, "-m", "splitgui"]


def example_path(name):
    return ROOT / "tests" / "examples" / f"{name}.splitgame"


def example(name):
    return json.loads(example_path(name).read_bytes())


def new_match(game, seats, deal=1, house=None):
    return Match.deal(game_named(game), [f"P{seat}" for seat in range(seats)], deal, house=house)


def step(match, *texts):
    """Play one step, written as a record writes it."""
    moves = {seat: match.checked(seat, text) for seat, text in enumerate(texts) if text}
    assert tuple(moves) == match.acting
    return match.play(moves)


def random_game(game, seats, seed, house=None):
    """The match at every step of a game of random moves."""
    rng = Random(seed)
    history = [new_match(game, seats, seed, house)]
    while not (match := history[-1]).over:
        history.append(
            match.play({s: rng.choice(match.game.legal_moves(match.view(s))) for s in match.acting})
        )
    return history


def splitgui(*arguments, stdin=b"", **options):
    return subprocess.run(
        [*SPLITGUI, *map(str, arguments)], input=stdin, capture_output=True, cwd=ROOT, **options
    )


class QueuedThinker:
    """Thinks only when told to."""

    def __init__(self):
        self.jobs = deque()

    def think(self, work, done):
        self.jobs.append((work, done))

    def run(self):
        while self.jobs:
            work, done = self.jobs.popleft()
            done(work())


def fill_the_disk(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)


def own_subclasses(base):
    """Every class in the package that descends from `base`."""
    modules = pkgutil.walk_packages([str(ROOT / "splitgui")], "splitgui.")
    loaded = [importlib.import_module(each.name) for each in modules if not each.name.endswith("__main__")]
    classes = {kind for module in loaded for kind in vars(module).values() if isinstance(kind, type)}
    return {kind for kind in classes if issubclass(kind, base) and kind.__module__.startswith("splitgui.")}


def saved(match, **session):
    """The match with a session of those keys, as docs/formats.md gives them. Seat 0 plays easy bots."""
    keys = {"bots": [None] + ["easy"] * (match.seats - 1), "here": [0]} | session
    return SavedGame(match, decode_session(keys, match.record.players))
