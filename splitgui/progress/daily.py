"""Today's deal. It follows from the date alone, to be the same everywhere, so it must never change."""

from datetime import date
from functools import lru_cache
from random import Random
from typing import NamedTuple

from splitgui.bots.arena import play_out
from splitgui.bots.levels import bot_move
from splitgui.engine.game import shuffled
from splitgui.engine.match import AnyMatch, Match
from splitgui.games import REGISTRY, game_named
from splitgui.table.bot_runner import move_seed

_OPPONENTS = ("pip", "mila", "otto", "nora", "felix", "vera")
_PACEMAKERS = ("pip", "mila", "otto", "nora", "felix", "vera", "leo", "sasha")


class DailyDeal(NamedTuple):
    number: int
    opponents: list[str]


def games() -> list[str]:
    return [name for name, each in REGISTRY.items() if each.daily_seats]


def deal_of(day: date, game: str) -> DailyDeal:
    rng = Random(f"{day.isoformat()} {game}")
    return DailyDeal(
        1 + int(rng.random() * 999_999), shuffled(_OPPONENTS, rng)[: REGISTRY[game].daily_seats - 1]
    )


@lru_cache(maxsize=16)
def marks(day: date, game: str) -> dict[str, int]:
    """Three scores to beat, by character: the lowest, middle and highest that they get in the first seat."""
    by_score = {
        _score_of(each, day, game): each for each in _PACEMAKERS if each not in deal_of(day, game).opponents
    }
    scores = sorted(by_score)
    return {by_score[score]: score for score in (scores[0], scores[len(scores) // 2], scores[-1])}


def _score_of(character: str, day: date, game: str) -> int:
    deal = deal_of(day, game)
    bots, rules = [character, *deal.opponents], game_named(game)

    def move_of(match: AnyMatch, seat: int) -> str:
        return bot_move(rules, bots[seat], match.view(seat), move_seed(deal.number, match.step, seat))

    return play_out(Match.deal(rules, bots, deal.number), move_of).outcome.scores[0]
