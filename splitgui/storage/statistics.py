"""Wins and scores of the people at this computer."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from splitgui.storage.listing import Entry
from splitgui.storage.profiles import Owners

Grouping = Literal["game", "seats", "opponent"]


class Who(NamedTuple):
    """Someone in the history: a profile, a visitor, a character or a level."""

    kind: Literal["profile", "visitor", "bot"]
    key: str
    """The profile's id, the visitor's name, or the bot's id."""


Group = str | int | Who


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    """A shared win counts."""
    points: int = 0
    best: int = 0


def tallies(entries: Sequence[Entry], owners: Owners, person: Who, by: Grouping) -> dict[Group, Tally]:
    """The statistics of each group, the one with the most games first."""
    result: dict[Group, Tally] = defaultdict(Tally)
    for entry in entries:
        if entry.session.attempt or (seat := _counted(entry, owners).get(person)) is None:
            continue
        for group in _groups(entry, owners, by) - {person}:
            tally = result[group]
            tally.games += 1
            tally.wins += 1 if seat in entry.winners else 0
            tally.points += entry.scores[seat]
            tally.best = max(tally.best, entry.scores[seat]) if tally.games > 1 else entry.scores[seat]
    return dict(sorted(result.items(), key=lambda each: (-each[1].games, str(each[0]))))


def _counted(entry: Entry, owners: Owners) -> dict[Who, int]:
    """The people here for whom the game counts, each with their first seat."""
    seats = {_who(entry, seat, owners): seat for seat in reversed(entry.session.here)}
    return {
        who: seat for who, seat in seats.items() if who.kind != "bot" and not entry.players[seat].stood_in
    }


def _who(entry: Entry, seat: int, owners: Owners) -> Who:
    player = entry.players[seat]
    if player.bot:
        return Who("bot", player.character or player.bot)
    profile = owners.owner_of(entry.session, seat)
    return Who("profile", profile.id) if profile else Who("visitor", player.name)


def _groups(entry: Entry, owners: Owners, by: Grouping) -> set[Group]:
    if by == "opponent":
        return {_who(entry, seat, owners) for seat, each in enumerate(entry.players) if not each.stood_in}
    return {entry.game if by == "game" else len(entry.players)}
