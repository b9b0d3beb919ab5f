"""All that one person has achieved, worked out from the stored games."""

from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial

from splitgui.bots.characters import CHARACTERS
from splitgui.engine.goal import Attempt
from splitgui.games import REGISTRY
from splitgui.progress.challenges import MISSES_FOR_A_HEAD_START, Challenge, challenges_of
from splitgui.progress.gifts import GIFTS, Gift
from splitgui.progress.rating import Duel, nearest_characters, rating_from, rating_of
from splitgui.storage.listing import Entry
from splitgui.storage.profiles import Owners, Profile, is_nameless
from splitgui.storage.results import result_against

_LATEST_GAMES = 6
_BADGE_GAMES = {"by_myself": 10, "together": 10, "daily": 7}
_rating_of = lru_cache(maxsize=256)(rating_of)


@dataclass
class GameCareer:
    """How one person has done in one of the games."""

    played: int = 0
    wins: int = 0
    best: int | None = None
    crowns: dict[str, bool] = field(default_factory=dict)
    """The characters that have been beaten, and whether ever without help."""
    team_crowns: set[str] = field(default_factory=set)
    """The characters that have been beaten as one of a team."""
    duels: list[list[Duel]] = field(default_factory=list)

    @property
    def rating(self) -> int:
        return rating_from(self.duels)


class Career:
    def __init__(self) -> None:
        self.games = defaultdict[str, GameCareer](GameCareer)
        self.finished = 0
        """How many games and challenges have been played to the end."""
        self.knows: set[str] = set()
        """The games that this person has played at all."""
        self.feats = Counter[str]()
        """By badge: in how many games it was worked towards."""
        self.stars: dict[str, bool] = {}
        """The challenges that have been met, and whether ever without help."""
        self.misses = Counter[str]()
        self.against = defaultdict[str, Counter[float]](Counter)
        """By another profile's id: how often this person finished ahead (1), level (0.5) and behind (0)."""
        self.newcomers: dict[str, str] = {}
        """People met at LAN tables who have no profile here: their faces by name, the latest last."""
        self.daily: dict[tuple[str, str], int] = {}
        """By date and game: the score of the first try."""
        self.latest = deque[tuple[Entry, int]](maxlen=_LATEST_GAMES)
        """Each with this person's seat, the newest last."""

    @property
    def badges(self) -> set[str]:
        return {badge for badge, games in self.feats.items() if games >= games_needed(badge)}

    @property
    def gifts(self) -> list[Gift]:
        return [each for each in GIFTS if each.is_earned(self.finished, self.stars)]

    @property
    def reached(self) -> str:
        """Whose home this person is at: the furthest with a star, or the next once it has all three.

        For someone without stars it is the furthest with a crown.
        """
        path = [*CHARACTERS]
        starred = [
            index for index, each in enumerate(path) if len(self.waiting(each)) < len(challenges_of(each))
        ]
        if not starred:
            return next((each for each in reversed(path) if self.crowns_from(each)), path[0])
        is_done = not self.waiting(path[starred[-1]])
        return path[min(starred[-1] + 1, len(path) - 1) if is_done else starred[-1]]

    def crowns_from(self, character: str) -> dict[str, bool]:
        """By game, whether the crown for beating that character is gold. A team's always is."""
        return {
            name: game.crowns.get(character, False) or character in game.team_crowns
            for name, game in self.games.items()
            if character in game.crowns or character in game.team_crowns
        }

    def waiting(self, character: str) -> list[Challenge]:
        """That character's challenges that have not been met."""
        return [each for each in challenges_of(character) if each.id not in self.stars]

    def may_have_a_head_start(self, challenge: str, more_misses: int = 0) -> bool:
        return challenge not in self.stars and self.misses[challenge] + more_misses >= MISSES_FOR_A_HEAD_START

    def suggested(self, game: str, count: int) -> list[str]:
        """Opponents near this person's rating, the weakest first."""
        nearest = nearest_characters(game, self.games[game].rating, count)
        return sorted(nearest, key=lambda each: CHARACTERS[each].rung)

    def count(self, entry: Entry, seat: int, people: Mapping[int, Profile | None]) -> None:
        self.finished += 1
        self.knows.add(entry.game)
        if attempt := entry.session.attempt:
            self._count_attempt(entry, attempt)
        else:
            self._count_game(entry, seat, people)

    def _count_attempt(self, entry: Entry, attempt: Attempt) -> None:
        if entry.goal_met:
            helped = entry.players[0].hinted or entry.players[0].took_back or attempt.head_start
            self.stars[attempt.challenge] = self.stars.get(attempt.challenge, False) or not helped
        else:
            self.misses[attempt.challenge] += 1

    def _count_game(self, entry: Entry, seat: int, people: Mapping[int, Profile | None]) -> None:
        self.latest.append((entry, seat))
        session, game, score = entry.session, self.games[entry.game], entry.scores[seat]
        helped = entry.players[seat].hinted or entry.players[seat].took_back or entry.house.bonus(seat)
        won, alone = seat in entry.winners, not (helped or entry.house.together)
        result = partial(result_against, entry.scores, entry.winners, seat)
        game.played, game.wins = game.played + 1, game.wins + (1 if won else 0)
        game.best = score if game.best is None else max(game.best, score)
        bots = {other: each.character or each.bot for other, each in enumerate(entry.players) if each.bot}
        for other, bot in bots.items():
            if bot in CHARACTERS and won and entry.house.together:
                game.team_crowns.add(bot)
            elif bot in CHARACTERS and won and result(other) == 1:
                game.crowns[bot] = game.crowns.get(bot, False) or alone
        ratings = (
            {other: _rating_of(entry.game, bot) for other, bot in bots.items()}
            if alone and not entry.house
            else {}
        )
        if duels := [Duel(rating, result(other)) for other, rating in ratings.items() if rating]:
            game.duels.append(duels)
        self._meet(entry, seat, people)
        is_a_new_deal = bool(session.daily) and (session.daily, entry.game) not in self.daily
        if is_a_new_deal:
            self.daily[session.daily, entry.game] = score
        general = {
            f"win_{entry.game}": won,
            "by_myself": won and alone,
            "together": any(other != seat and not entry.players[other].stood_in for other in people),
            "daily": is_a_new_deal,
            "five_crowns": len(game.crowns) >= 5,
        }
        for badge in (*entry.feats.get(seat, ()), *(each for each, done in general.items() if done)):
            # A game from before 1.1 has no `last_played`. One such game earned a badge, which stays earned.
            self.feats[badge] += 1 if session.last_played else games_needed(badge)

    def _meet(self, entry: Entry, seat: int, people: Mapping[int, Profile | None]) -> None:
        session, result = entry.session, partial(result_against, entry.scores, entry.winners, seat)
        for other, person in people.items():
            player = entry.players[other]
            if person is None and session.lan and not is_nameless(player.name):
                self.newcomers.pop(player.name, None)
                self.newcomers[player.name] = player.face
            elif person and person is not people[seat] and not player.stood_in:
                self.against[person.id][result(other)] += 1


def games_needed(badge: str) -> int:
    needs = (_BADGE_GAMES, *(each.badge_games for each in REGISTRY.values()))
    return max(each.get(badge, 1) for each in needs)


def careers_in(entries: Sequence[Entry], owners: Owners) -> dict[str, Career]:
    """Each profile's career, by id, from `entries` newest first. Games with a stand-in do not count."""
    careers = {each.id: Career() for each in owners.profiles}
    for entry in reversed(entries):
        session = entry.session
        people = {
            seat: owners.owner_of(session, seat) for seat, each in enumerate(entry.players) if not each.bot
        }
        first_seats = {person.id: seat for seat in reversed(session.here) if (person := people.get(seat))}
        for key, seat in first_seats.items():
            if not entry.players[seat].stood_in:
                careers[key].count(entry, seat, people)
    return careers
