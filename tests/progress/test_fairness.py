"""Make it fair, and the team's ladder."""

import pytest

from splitgui.bots.characters import CHARACTERS
from splitgui.engine.house import House
from splitgui.progress.fairness import REMEMBERED_GAMES, Showing, head_starts, proposal, team_opponents
from splitgui.storage.listing import Entry
from splitgui.storage.profiles import Owners, Profile
from tests.support import random_game, saved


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


def test_someone_who_has_not_played_for_long_is_judged_by_the_games_of_then():
    parent, child = Profile(id="p", name="Mum"), Profile(id="c", name="Ann")
    match = random_game("splitit", 2, 1)[-1]

    def entry(scores, *people):
        bots = [None, None if people[1:] else "easy"]
        session = saved(
            match, bots=bots, profiles={seat: each.id for seat, each in enumerate(people)}
        ).session
        return Entry("", 0, "splitit", scores, (0,), session, {}, House())

    entries = [entry((30, 30), parent)] * 2 * REMEMBERED_GAMES + [entry((40, 10), parent, child)] * 3
    points = head_starts("splitit", [parent.player, child.player], entries, Owners((parent, child)))
    assert points[0] == 0
    assert points[1] > 10
