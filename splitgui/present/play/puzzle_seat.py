"""A puzzle as a seat: it takes a move, says whether it was the best, and stays where it is."""

from collections.abc import Callable

from splitgui.bots.characters import CHARACTERS
from splitgui.progress.puzzles import Puzzle
from splitgui.table.seat import Listener, Player
from splitgui.table.updates import update_at


class PuzzleSeat:
    """A `Seat` that asks one question, and reports whether the answer was right."""

    def __init__(self, puzzle: Puzzle, solver: Player, answered: Callable[[bool], object]) -> None:
        match = puzzle.position()
        players = [
            solver if seat == puzzle.seat else _player(name, puzzle.faces.get(seat, ""))
            for seat, name in enumerate(match.record.players)
        ]
        self.update = update_at(match, players, puzzle.seat)
        self._answer = puzzle.answer
        self._answered = answered

    def watch(self, listener: Listener) -> None:
        listener(self.update)

    def choose(self, step: int, move: str | None) -> None:
        if move:
            self._answered(move == self._answer)

    def record(self) -> None:
        return None


def _player(name: str, face: str) -> Player:
    return Player(name, character=face) if face in CHARACTERS else Player(name, face=face)
