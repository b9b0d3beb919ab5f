"""Head starts that even a table out, and the opponents that a team meets next."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from splitgui.bots.characters import CHARACTERS
from splitgui.engine.house import MOST_HEAD_START, House
from splitgui.games import REGISTRY
from splitgui.progress.career import Career
from splitgui.progress.rating import FIRST_RATING, rating_of
from splitgui.storage.listing import Entry
from splitgui.storage.profiles import Owners, Profile
from splitgui.table.seat import Player

REMEMBERED_GAMES = 25
_TRUST_IN_A_BOT, _TRUST_IN_A_PERSON = 6, 0.7
"""For how many games a rating counts."""
_ROUNDS = 60


class Showing(NamedTuple):
    """How one player did in one game."""

    earned: int
    """Without a head start."""
    surplus: float = 0
    """In a game with head starts: their part of the win, less an even share."""


Scores = Mapping[str, Showing]


def head_starts(
    game: str, players: Sequence[Player], entries: Iterable[Entry], owners: Owners
) -> list[int | None]:
    """For each person, the points by which they are expected to trail the strongest at this table.

    None for one of several people who has no games to judge by, as a parent cannot be told from a child.
    """
    keys = [_key(each, owners.with_id(each.person)) for each in players]
    people = {key for key, each in zip(keys, players, strict=True) if not each.bot}
    games = _latest_of(people, _earned(game, entries, owners))
    unknown = people.difference(*games) if len(people) > 1 else set()
    judged = [key for key in keys if key not in unknown]
    points = dict(zip(judged, proposal(game, judged, games), strict=True))
    return [points.get(key) if key in people else 0 for key in keys]


def beginners_head_start(game: str, seats: int) -> int:
    """About the points by which `easy` trails `normal`. The more players share the points, the fewer."""
    return round(proposal(game, ["easy", "normal"], [])[0] * 2 / max(2, seats))


def proposal(game: str, keys: Sequence[str], games: Sequence[Scores]) -> list[int]:
    """Fit a strength in points to each player, as a difference from the others in each game.

    A bot is known by its id, and anyone else by any other key. Strengths are drawn towards the ratings.
    """
    cast = REGISTRY[game].cast
    scale, per_win = (cast().POINTS_PER_RATING, cast().POINTS_PER_WIN) if cast else (0, 1)
    everyone = {*keys, *(key for each in games for key in each)}
    ratings = {key: rating_of(game, key) for key in sorted(everyone)}
    expected = {key: scale * ((rating or FIRST_RATING) - FIRST_RATING) for key, rating in ratings.items()}
    strength = dict(expected)
    for _ in range(_ROUNDS):
        levels = [fmean(one.earned - strength[key] for key, one in each.items()) for each in games]
        for key, rating in ratings.items():
            seen = [
                each[key].earned - level for each, level in zip(games, levels, strict=True) if key in each
            ]
            trust = _TRUST_IN_A_BOT if rating else _TRUST_IN_A_PERSON
            strength[key] = (sum(seen) + trust * expected[key]) / (len(seen) + trust)
    for key in keys:
        strength[key] += per_win * sum(each[key].surplus for each in games if key in each)
    best = max((strength[key] for key in keys), default=0)
    return [min(MOST_HEAD_START, round(best - strength[key])) for key in keys]


def showing(scores: Sequence[int], winners: Sequence[int], house: House, seat: int) -> Showing:
    earned = scores[seat] - house.bonus(seat)
    if house.together or not any(house.head_start):
        return Showing(earned)
    return Showing(earned, (1 / len(winners) if seat in winners else 0) - 1 / len(scores))


def team_crowns(game: str, careers: Sequence[Career]) -> set[str]:
    """The characters that every one of these people has beaten in a team."""
    return set.intersection(*(each.games[game].team_crowns for each in careers))


def team_opponents(game: str, crowns: set[str]) -> list[str]:
    """The next rung above the team's crowns, with the one below it. A new team meets the lowest beside it."""
    cast, ladder = REGISTRY[game].cast, list(CHARACTERS)
    first = cast().FIRST_TEAM_RUNG if cast else 2
    rung = min(len(ladder), max([first, *(CHARACTERS[each].rung + 1 for each in crowns)]))
    return [ladder[rung - 2 if crowns else 0], ladder[rung - 1]]


def _latest_of(people: set[str], games: Iterable[Scores]) -> list[Scores]:
    """Each person's latest games, however long ago those were."""
    wanted, latest = Counter(dict.fromkeys(people, REMEMBERED_GAMES)), []
    for each in games:
        if seen := wanted.keys() & each.keys():
            latest.append(each)
            wanted -= Counter(seen)
        if not wanted:
            break
    return latest


def _earned(game: str, entries: Iterable[Entry], owners: Owners) -> Iterator[Scores]:
    for entry in (each for each in entries if each.game == game and not each.session.attempt):
        yield {
            _key(player, owners.owner_of(entry.session, seat)): showing(
                entry.scores, entry.winners, entry.house, seat
            )
            for seat, player in enumerate(entry.players)
            if not player.stood_in
        }


def _key(player: Player, profile: Profile | None) -> str:
    return (
        player.character or player.bot or (f"profile {profile.id}" if profile else f"visitor {player.name}")
    )
