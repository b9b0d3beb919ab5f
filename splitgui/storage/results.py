"""Results of games with real cards, as typed on a score pad. They count in the family's head-to-head."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from msgspec import Struct

from splitgui.storage import files
from splitgui.storage.profiles import Owners, Profile
from splitgui.storage.shared_file import SharedFile


class Result(Struct, frozen=True):
    people: tuple[str, ...]
    """By seat, a profile's id or ""."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class StoredResults(Struct, frozen=True):
    version: Literal[1] = 1
    results: dict[str, Result] = {}


class Results:
    def __init__(self, complain: Callable[[files.FileTrouble], object]) -> None:
        self._file = SharedFile(files.home() / "results.json", StoredResults, StoredResults, complain)

    def keep(self, key: str, result: Result) -> None:
        """Store a result, in place of an earlier one with that key."""
        if self._file.current.results.get(key) != result:
            self._file.change(lambda stored: StoredResults(results=stored.results | {key: result}))

    def take_in(self, other: StoredResults) -> None:
        self._file.change(lambda stored: StoredResults(results=other.results | stored.results))

    def against(self, owners: Owners, person: Profile, other: Profile) -> Counter[float]:
        """How often the person finished ahead of the other (1), level (0.5) and behind (0)."""
        return Counter(_comparisons(self._file.current.results.values(), owners, person, other))


def _comparisons(
    results: Iterable[Result], owners: Owners, person: Profile, other: Profile
) -> Iterable[float]:
    for result in results:
        seats = {owners.with_id(key): seat for seat, key in enumerate(result.people[: len(result.scores)])}
        if person != other and person in seats and other in seats:
            yield result_against(result.scores, result.winners, seats[person], seats[other])


def result_against(scores: Sequence[int], winners: Sequence[int], seat: int, other: int) -> float:
    """1 if the seat finished ahead of the other, a half if level, and 0 if behind."""
    own, theirs = ((scores[each], each in winners) for each in (seat, other))
    return 1 if own > theirs else 0.5 if own == theirs else 0
