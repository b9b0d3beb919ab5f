"""Positions in which one move is clearly best: those that are shipped, and a person's own missed ones."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from splitgui.bots.coach import clearly_best
from splitgui.engine.match import AnyMatch
from splitgui.engine.record import record_from_json, record_to_json
from splitgui.games import REGISTRY, replay
from splitgui.resources import ASSETS
from splitgui.storage import files
from splitgui.storage.profiles import Profile
from splitgui.storage.shared_file import SharedFile
from splitgui.text import Refusal

_MOST_WAITING = 100


class Puzzle(Struct, frozen=True):
    key: str
    record: dict[str, Any]
    """Up to the decision."""
    seat: int
    answer: str
    grade: int = 0
    """From 1, the easiest, to 3. A person's own puzzles have 0."""
    faces: dict[int, str] = {}
    """By seat: a character's id, or a person's picture."""

    def position(self) -> AnyMatch:
        return replay(record_from_json(self.record))


def shipped(game: str) -> list[Puzzle]:
    """The puzzles that come with the app, the easiest first."""
    path = ASSETS / "puzzles" / f"{game}.json"
    return msgspec.json.decode(path.read_bytes(), type=list[Puzzle]) if path.exists() else []


def puzzles_in(match: AnyMatch, seat: int, name: str) -> Iterator[tuple[Puzzle, bool]]:
    """The puzzles in a game, each with whether the seat found the answer."""
    for before, step in zip(match.history(), match.record.steps, strict=False):
        asked = step[seat] and REGISTRY[match.game.name].adviser
        if asked and (best := clearly_best(match.game, before.view(seat))):
            record = record_to_json(before.record)
            yield Puzzle(f"{name} {before.step} {seat}", record, seat, str(best)), str(best) == step[seat]


def _can_be_posed(puzzle: Puzzle) -> bool:
    try:
        return puzzle.seat in puzzle.position().acting
    except Refusal:
        return False


class _Learner(Struct, frozen=True):
    searched: tuple[str, ...] = ()
    """The games that puzzles have been taken from."""
    waiting: tuple[Puzzle, ...] = ()
    solved: tuple[str, ...] = ()


class StoredPractice(Struct, frozen=True):
    version: Literal[1] = 1
    learners: dict[str, _Learner] = {}


class Practice:
    """One person's puzzles. One comes back until it has been solved at the first try."""

    def __init__(self, profile: Profile, complain: Callable[[files.FileTrouble], object]) -> None:
        self._profile = profile
        self._file = SharedFile(files.home() / "practice.json", StoredPractice, StoredPractice, complain)

    def has_searched(self, file: str) -> bool:
        return any(file in each.searched for each in self._selves())

    def unsolved(self, game: str) -> list[Puzzle]:
        """The puzzles still to solve, those from the person's own games first."""
        solved = {key for each in self._selves() for key in each.solved}
        own = {p.key: p for each in self._selves() for p in each.waiting if p.record.get("game") == game}
        return [
            each for each in (*filter(_can_be_posed, own.values()), *shipped(game)) if each.key not in solved
        ]

    def add(self, file: str, missed: list[Puzzle]) -> None:
        self._edit(
            lambda own: replace(
                own, searched=(*own.searched, file), waiting=(*missed, *own.waiting)[:_MOST_WAITING]
            )
        )

    def solve(self, puzzle: Puzzle) -> None:
        self._edit(
            lambda own: replace(
                own,
                solved=(*own.solved, puzzle.key),
                waiting=tuple(p for p in own.waiting if p.key != puzzle.key),
            )
        )

    def _selves(self) -> list[_Learner]:
        learners = self._file.current.learners
        return [learners[key] for key in (self._profile.id, *self._profile.merged) if key in learners]

    def _edit(self, edit: Callable[[_Learner], _Learner]) -> None:
        key = self._profile.id
        self._file.change(
            lambda all_: StoredPractice(
                learners=all_.learners | {key: edit(all_.learners.get(key, _Learner()))}
            )
        )


def take_in_practice(other: StoredPractice, complain: Callable[[files.FileTrouble], object]) -> None:
    """Add what was practised at another computer."""

    def joined(own: StoredPractice) -> StoredPractice:
        learners = other.learners | own.learners
        for key, theirs in other.learners.items():
            mine = learners[key]
            solved = tuple(dict.fromkeys((*mine.solved, *theirs.solved)))
            waiting = {each.key: each for each in (*mine.waiting, *theirs.waiting) if each.key not in solved}
            searched = tuple(dict.fromkeys((*mine.searched, *theirs.searched)))
            learners[key] = _Learner(searched, tuple(waiting.values())[:_MOST_WAITING], solved)
        return StoredPractice(learners=learners)

    SharedFile(files.home() / "practice.json", StoredPractice, StoredPractice, complain).change(joined)
