"""Wins and scores of the people at this computer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from splitgui.storage.listing import Entry

Grouping = Literal["game", "seats", "opponent"]


class Opponent(NamedTuple):
    """Bots are told apart by their character or level, people by their name."""

    is_bot: bool
    name: str


Group = str | int | Opponent


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    """A shared win counts."""
    points: int = 0
    best: int = 0


def people(entries: Iterable[Entry]) -> list[str]:
    """Who has played here, whoever played most first."""
    return [
        name for name, _ in Counter(e.players[seat] for e in entries for seat in e.session.here).most_common()
    ]


def tallies(entries: Sequence[Entry], person: str, by: Grouping) -> dict[Group, Tally]:
    """The group with the most games first."""
    result: dict[Group, Tally] = defaultdict(Tally)
    for entry in entries:
        for seat in (each for each in entry.session.here if entry.players[each] == person):
            for group in set(_groups(entry, seat, by)):
                tally = result[group]
                tally.games += 1
                tally.wins += seat in entry.winners
                tally.points += entry.scores[seat]
                tally.best = max(tally.best, entry.scores[seat]) if tally.games > 1 else entry.scores[seat]
    return dict(sorted(result.items(), key=lambda each: (-each[1].games, str(each[0]))))


def _groups(entry: Entry, seat: int, by: Grouping) -> Iterator[Group]:
    if by == "opponent":
        for other, (name, level) in enumerate(zip(entry.players, entry.session.bots, strict=True)):
            if other != seat:
                yield Opponent(level is not None, entry.session.bot_at(other) or name)
    else:
        yield entry.game if by == "game" else len(entry.players)
