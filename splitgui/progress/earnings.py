"""What one game has added to the careers of its players."""

from collections.abc import Sequence
from typing import NamedTuple

from splitgui.progress.career import Career, careers_in
from splitgui.progress.gifts import Gift
from splitgui.storage.listing import Entry
from splitgui.storage.profiles import Owners


class Earnings(NamedTuple):
    crowns: dict[str, bool]
    """By character: whether it is gold."""
    badges: list[str]
    is_best: bool
    rise: int
    """Of the rating."""
    stars: dict[str, bool]
    """By challenge: whether it is gold."""
    gifts: list[Gift]


def earnings_between(before: Career, after: Career, game: str) -> Earnings:
    now, then = after.games[game], before.games[game]
    return Earnings(
        dict(sorted(now.crowns.items() - then.crowns.items()))
        | dict.fromkeys(sorted(now.team_crowns - then.team_crowns), True),
        sorted(after.badges - before.badges),
        then.best is not None and now.best != then.best,
        now.rating - then.rating,
        dict(after.stars.items() - before.stars.items()),
        [each for each in after.gifts if each not in before.gifts],
    )


def earnings_in(
    file: str, seats: Sequence[int], entries: Sequence[Entry], owners: Owners
) -> dict[str, Earnings]:
    """What the game in that file brought the people in those seats, by profile, a winner first."""
    for entry in (each for each in entries if each.file == file):
        seated, winners_first = (
            owners.seated(entry.session),
            sorted(seats, key=lambda seat: seat not in entry.winners),
        )
        before, after = (
            careers_in([each for each in entries if each is not entry], owners),
            careers_in(entries, owners),
        )
        people = (seated[seat].id for seat in winners_first if seat in seated)
        return {each: earnings_between(before[each], after[each], entry.game) for each in people}
    return {}
