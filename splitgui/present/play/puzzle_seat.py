"""A puzzle as a seat: it takes a move, says whether it was the best, and can play the best one out."""

from collections.abc import Callable

from msgspec.structs import replace

from splitgui.bots.characters import CHARACTERS
from splitgui.bots.levels import bot_move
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
        self._match, self._answer = match, puzzle.answer
        self._listener: Listener = lambda update: None
        self._answered = answered

    def watch(self, listener: Listener) -> None:
        self._listener = listener
        listener(self.update)

    def play_out(self) -> None:
        """Show the step with the right answer in it, and ask nothing more."""
        match, own = self._match, self.update.seat
        moves = {
            seat: match.checked(
                seat, self._answer if seat == own else bot_move(match.game, "easy", match.view(seat), 0)
            )
            for seat in match.acting
        }
        after = update_at(match.play(moves), self.update.players, own, with_beats=True)
        self._listener(replace(after, acting=(), outcome=None))

    def choose(self, step: int, move: str | None) -> None:
        if move:
            self._answered(move == self._answer)

    def record(self) -> None:
        return None


def _player(name: str, face: str) -> Player:
    return Player(name, character=face) if face in CHARACTERS else Player(name, face=face)
