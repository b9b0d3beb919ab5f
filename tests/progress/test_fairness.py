"""Make it fair, and the team's ladder."""

import pytest

from splitgui.bots.characters import CHARACTERS
from splitgui.progress.fairness import Showing, proposal, team_opponents


def test_strangers_start_level_and_a_weaker_player_is_given_the_gap_bit_by_bit():
    games = [{"child": Showing(15), "parent": Showing(35)}] * 20
    proposals = [proposal("splitit", ["child", "parent"], games[:count]) for count in (0, 1, 5, 20)]
    assert [parent for _, parent in proposals] == [0] * 4
    points = [child for child, _ in proposals]
    assert (points[0], points[-1], sorted({*points})) == (0, 19, points)


def test_a_child_who_keeps_just_losing_is_given_more():
    games = [{"child": Showing(15, -0.5), "parent": Showing(35, 0.5)}] * 5
    even = [{"child": Showing(15), "parent": Showing(35)}] * 5
    assert (
        proposal("splitit", ["child", "parent"], games)[0] > proposal("splitit", ["child", "parent"], even)[0]
    )


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_stronger_character_calls_for_more(game):
    assert proposal(game, ["child", "hugo"], [])[0] > proposal(game, ["child", "otto"], [])[0]


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_team_that_keeps_winning_climbs_to_the_top(game):
    crowns = set()
    for _ in CHARACTERS:
        crowns |= set(team_opponents(game, crowns))
    assert team_opponents(game, crowns) == ["rita", "hugo"]
