"""Makes the shipped puzzles, from games among the middle characters: ``python packaging/makers/puzzles.py``.

A puzzle's grade says how often those characters find its answer: the ten found most often are grade 1.
"""

import sys
from itertools import count
from pathlib import Path

import msgspec
from msgspec.structs import replace

import splitgui.builtin  # noqa: F401
from splitgui.bots.arena import play_game
from splitgui.bots.levels import bot_move
from splitgui.games import game_named
from splitgui.progress.puzzles import Puzzle, puzzles_in

_PER_GRADE, _GRADES = 10, 3
_PLAYERS = ("otto", "nora", "felix")


def ease(puzzle: Puzzle) -> int:
    match = puzzle.position()
    tries = (
        bot_move(match.game, bot, match.view(puzzle.seat), seed) for bot in _PLAYERS for seed in range(8)
    )
    return sum(move == puzzle.answer for move in tries)


def make(name: str) -> list[Puzzle]:
    game, found = game_named(name), list[Puzzle]()
    for index in count():
        match, _ = play_game(game, _PLAYERS[: max(game.seats[0], 2 + index % 2)], 15, index)
        names = ("Otto", "Nora", "Felix")[: match.seats]
        found += [
            replace(
                each, record=each.record | {"players": names}, faces=dict(enumerate(map(str.lower, names)))
            )
            for each, _ in puzzles_in(match, 0, f"{name}-{index}")
        ][-2:]
        if len(found) >= _PER_GRADE * _GRADES:
            break
    ranked = sorted(found[: _PER_GRADE * _GRADES], key=ease, reverse=True)
    return [replace(each, grade=1 + place // _PER_GRADE) for place, each in enumerate(ranked)]


if __name__ == "__main__":
    folder = Path(__file__).parents[2] / "assets" / "puzzles"
    folder.mkdir(exist_ok=True)
    for name in sys.argv[1:] or ("splitit", "splito"):
        lines = b",\n".join(map(msgspec.json.encode, make(name)))
        (folder / f"{name}.json").write_bytes(b"[\n" + lines + b"\n]\n")
