"""Implements `Cast` for Splito."""

import math
from collections.abc import Sequence

from splitgui.engine.strategy import HABIT, Favour, Manner
from splitgui.splito.rules.board import View
from splitgui.splito.rules.cards import SIDES, VALUE_CARDS, owners, zone_at
from splitgui.splito.rules.moves import Play
from splitgui.splito.rules.objectives import Most
from splitgui.splito.rules.scoring import Standing


def manner(character: str, view: View) -> Manner:
    return MANNERS[character]


def glance(view: View, legal: Sequence[Play]) -> list[float]:
    """How good each move looks, as if the game ended right after this card."""
    seat = view.seat or 0
    factors = (Standing(view.board.after(seat, play)).factors(seat) for play in legal)
    return [math.log((left + 1) * (right + 1)) for left, right in factors]


def favour(view: View, asker: int, proud: bool) -> Favour | None:
    """The answer to "Play on my side!". A proud character refuses whoever is ahead of everyone."""
    board, standing = view.board, Standing(view.board)
    shared = [asker in owners(zone_at(view.seat or 0, side, board.seats), board.seats) for side in SIDES]
    if shared.count(True) != 1:
        return None
    ahead = all(standing.score(asker) > standing.score(seat) for seat in range(board.seats) if seat != asker)
    agreed = not (proud and ahead)
    return Favour(agreed, SIDES[shared.index(agreed)])


def _value(play: Play) -> int:
    return VALUE_CARDS[play.card][1] if play.card in VALUE_CARDS else 0


def _lead_of_side(view: View, play: Play) -> int:
    """How many points the zone that is played in has more than the other."""
    left, right = Standing(view.board).factors(view.seat or 0)
    return left - right if play.side == "left" else right - left


def _matches_a_colour(view: View, play: Play) -> bool:
    zone = view.board.zones[zone_at(view.seat or 0, play.side, view.board.seats)]
    colours = {VALUE_CARDS[card].colour for card in zone if card in VALUE_CARDS}
    return play.card in VALUE_CARDS and VALUE_CARDS[play.card].colour in colours


def _starts_a_race(view: View, play: Play) -> bool:
    return any(each.id == play.card and isinstance(each, Most) for each in view.board.objectives)


MANNERS = {
    "pip": Manner(700, -0.6, lambda view, play: not _value(play), habit=HABIT),
    "mila": Manner(720, 1.9, lambda view, play: play.side == "left", habit=HABIT),
    "otto": Manner(750, 3.3, lambda view, play: _value(play) >= 5, habit=HABIT),
    "nora": Manner(790, 4.8, lambda view, play: _value(play) in (1, 2), habit=HABIT),
    "felix": Manner(810, 5, _matches_a_colour, 2, 0.14),
    "vera": Manner(830, 2, lambda view, play: play.card.startswith("red"), 2, 0.3),
    "leo": Manner(845, 0, lambda view, play: _lead_of_side(view, play) > 0, 3.2, 0.68),
    "sasha": Manner(865, 0, lambda view, play: _lead_of_side(view, play) < 0, 2, 0.62),
    "rita": Manner(915, 0, lambda view, play: play.side == "right", 6, 1.75),
    "hugo": Manner(965, 0, _starts_a_race, 32, 4, "expert"),
}
LEVEL_RATINGS = {"easy": 840, "normal": 935, "expert": 965}
POINTS_PER_RATING = 0.06
POINTS_PER_WIN = 1.8
FIRST_TEAM_RUNG = 3
