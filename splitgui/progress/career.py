"""All that one person has achieved, worked out from the stored games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from splitgui.bots.characters import CHARACTERS
from splitgui.progress.rating import Duel, nearest_characters, rating_from, rating_of
from splitgui.storage.listing import Entry
from splitgui.storage.profiles import Family, Profile


@dataclass
class GameCareer:
    """In one of the games."""

    played: int = 0
    wins: int = 0
    best: int | None = None
    crowns: dict[str, bool] = field(default_factory=dict)
    """The characters that have been beaten, and whether ever without help."""
    duels: list[list[Duel]] = field(default_factory=list)

    @property
    def rating(self) -> int:
        return rating_from(self.duels)


class Earnings(NamedTuple):
    crowns: list[str]
    badges: list[str]
    is_best: bool
    rating: int
    rise: int


class Career:
    def __init__(self, family: Family, profile: Profile | None, entries: Iterable[Entry]) -> None:
        """`entries` come newest first. A game in which a bot moved for this person is left out."""
        self.games = defaultdict[str, GameCareer](GameCareer)
        self.badges: set[str] = set()
        self.against = defaultdict[str, Counter[float]](Counter)
        """By another profile's id: how often this person finished ahead (1), level (0.5) and behind (0)."""
        self.daily: dict[tuple[str, str], tuple[int, bool]] = {}
        """By date and game: the score of the first try, and whether it won."""
        owner = cache(family.owner_of)
        for entry in reversed([*entries] if profile else []):
            session = entry.session
            people = {
                s: p.id for s in session.here if (p := owner(session.profiles.get(s), entry.players[s]))
            }
            own = next((seat for seat, key in people.items() if profile and key == profile.id), None)
            if own is not None and own not in session.stood_in:
                self._count(entry, own, people)

    def suggested(self, game: str, count: int) -> list[str]:
        """Opponents near this person's rating, the weakest first."""
        nearest = nearest_characters(game, self.games[game].rating, count)
        return sorted(nearest, key=lambda each: CHARACTERS[each].rung)

    def next_to_beat(self, game: str) -> str | None:
        """The character nearest in strength that still has its crown."""
        nearest = nearest_characters(game, self.games[game].rating, len(CHARACTERS))
        return next((each for each in nearest if each not in self.games[game].crowns), None)

    def since(self, before: "Career", game: str) -> Earnings:
        now, then = self.games[game], before.games[game]
        return Earnings(
            [each for each, alone in now.crowns.items() if then.crowns.get(each) != alone],
            sorted(self.badges - before.badges),
            then.best is not None and now.best != then.best,
            now.rating,
            now.rating - then.rating,
        )

    def _count(self, entry: Entry, seat: int, people: dict[int, str]) -> None:
        session, game, score = entry.session, self.games[entry.game], entry.scores[seat]
        won, alone = seat in entry.winners, not (session.hinted or session.taken_back)
        result = _results(entry, seat)
        game.played, game.wins = game.played + 1, game.wins + won
        game.best = score if game.best is None else max(game.best, score)
        bots = {other: bot for other in range(len(entry.players)) if (bot := session.bot_at(other))}
        for other, bot in bots.items():
            if bot in CHARACTERS and won and result(other) == 1:
                game.crowns[bot] = game.crowns.get(bot, False) or alone
        ratings = {other: rating_of(entry.game, bot) for other, bot in bots.items()} if alone else {}
        if duels := [Duel(rating, result(other)) for other, rating in ratings.items() if rating]:
            game.duels.append(duels)
        for other, key in people.items():
            if key != people[seat] and other not in session.stood_in:
                self.against[key][result(other)] += 1
        if session.daily:
            self.daily.setdefault((session.daily, entry.game), (score, won))
        general = {
            f"win_{entry.game}": won,
            "by_myself": won and alone,
            "together": len(bots) < len(entry.players) - 1,
            "daily": bool(session.daily),
            "five_crowns": len(game.crowns) >= 5,
        }
        self.badges.update(entry.feats.get(seat, ()), (badge for badge, done in general.items() if done))


def _results(entry: Entry, seat: int) -> Callable[[int], float]:
    """Against another seat: 1 for finishing ahead of it, and a half for level."""

    def result(other: int) -> float:
        own, theirs = ((entry.scores[each], each in entry.winners) for each in (seat, other))
        return 1 if own > theirs else 0.5 if own == theirs else 0

    return result
