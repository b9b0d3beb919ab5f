"""One test for each rule and ruling of Splito."""

import hashlib
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from splitgui.engine.game import BadDocument, IllegalMove, MalformedMove
from splitgui.games import replay
from splitgui.splito.lists import default_objectives
from splitgui.splito.rules.board import Board
from splitgui.splito.rules.cards import VALUE_CARDS
from splitgui.splito.rules.objectives import read_objectives
from splitgui.splito.rules.scoring import Standing
from splitgui.splito.rules.setup import all_cards
from splitgui.table.seat import Player
from splitgui.table.table import Table
from tests.support import new_match, random_game, step


def standing(*zones, common=""):
    cards = [tuple(zone.split()) for zone in (*zones, "", "")[: max(3, len(zones))]]
    return Standing(Board(default_objectives(), tuple(common.split()), tuple(cards)))


def play_first_cards(match, *sides):
    return step(match, *(f"play {match.view(seat).hand[0]} {side}" for seat, side in enumerate(sides)))


def test_109_cards_72_of_them_value_cards_and_six_each_of_star_and_moon():
    cards = all_cards(default_objectives())
    assert (len(cards), sum(card in VALUE_CARDS for card in cards)) == (109, 72)
    assert Counter(each.symbol for each in default_objectives()) == {"star": 6, "moon": 6, None: 25}


def test_the_default_list_never_changes_because_stored_games_rely_on_it():
    text = " ".join(
        f"{o.id}:{o.points}:{o.symbol}:{getattr(o, 'of', '')}:{getattr(o, 'count', '')}"
        for o in default_objectives()
    )
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "9d83c982f231a739"


@pytest.mark.parametrize("seats", [2, 9])
def test_three_to_eight_players(seats):
    with pytest.raises(BadDocument, match="3 to 8 players"):
        new_match("splito", seats)


def test_the_common_objectives_are_a_star_and_a_moon_and_each_hand_has_13_others():
    state = new_match("splito", 8).state
    assert [state.board.objective(card).symbol for card in state.board.common] == ["star", "moon"]
    assert [len(hand) for hand in state.hands] == [13] * 8
    assert not set(state.board.common) & {card for hand in state.hands for card in hand}


def test_zone_z_is_left_of_seat_z_and_right_of_the_next_seat():
    match = new_match("splito", 3)
    a, b, c = (hand[0] for hand in match.state.hands)
    assert play_first_cards(match, "right", "right", "left").state.board.zones == ((b,), (), (a, c))


def test_only_a_card_from_the_hand_can_be_played():
    match = new_match("splito", 3)
    with pytest.raises(IllegalMove, match="not in this hand"):
        match.checked(0, f"play {match.state.board.common[0]} left")
    with pytest.raises(MalformedMove):
        match.checked(0, "play red-3 up")


def test_ruling_all_see_on_which_side_a_card_lies_and_nothing_more():
    match = new_match("splito", 3)
    table = Table(match, [Player(name) for name in "ABC"])
    seen = []
    for side in ("left", "right"):
        table.choose(0, 0, f"play {match.view(0).hand[0]} {side}")
        seen.append(table.update_for(1))
    assert [each.signs[0] for each in seen] == ["left", "right"]
    assert replace(seen[0], signs=()) == replace(seen[1], signs=())


def test_hands_pass_to_the_left_neighbour():
    match = new_match("splito", 4)
    assert play_first_cards(match, *["left"] * 4).view(1).hand == match.view(0).hand[1:]


def test_a_seat_knows_the_hands_it_has_held_and_no_others():
    history = random_game("splito", 4, 1)
    known = [[seat for seat, hand in enumerate(m.view(2).hands) if hand is not None] for m in history[:4]]
    assert known == [[2], [2, 3], [0, 2, 3], [0, 1, 2, 3]]
    assert history[5].view(None).hands == (None,) * 4


def test_there_are_13_rounds():
    assert random_game("splito", 5, 1)[-1].step == 13


def test_most_needs_strictly_more_than_every_other_zone():
    assert standing("most-red red-1 red-2", "red-3").points[0] == 3
    assert standing("most-red red-1", "", "red-3").points[0] == 0


def test_most_scores_only_for_the_zone_it_lies_in():
    assert standing("most-red", "red-3").points == [0, 0, 0]


@pytest.mark.parametrize(("cards", "points"), [("red-3", 0), ("red-3 red-3", 2), ("red-3 red-3 blue-3", 0)])
def test_exactly_means_neither_fewer_nor_more(cards, points):
    assert standing(f"two-3 {cards}").points[0] == points


def test_exactly_none_is_met_by_an_empty_zone():
    assert standing("no-red", "no-4 red-4").points[:2] == [1, 0]


def test_each_needs_one_of_every_listed_kind():
    assert standing("warm-trio red-1 orange-1 yellow-1 blue-1", "cool-trio green-1 blue-2 blue-3").points[
        :2
    ] == [1, 0]


@pytest.mark.parametrize(("values", "points"), [("123", 0), ("12344", 3), ("12345", 0)])
def test_different_needs_exactly_that_many(values, points):
    assert standing("four-values " + " ".join(f"red-{value}" for value in values)).points[0] == points


def test_ruling_size_counts_objective_cards_but_not_common_ones():
    assert standing("fifteen-cards two-1 " + "red-2 " * 13).points[0] == 2
    assert standing("fifteen-cards " + "red-2 " * 13, common="most-2").points[0] == 3


def test_a_common_objective_goes_to_the_zone_that_meets_it():
    assert standing("red-4", "blue-1", common="most-4 most-blue").points == [3, 3, 0]


def test_a_common_objective_goes_to_no_zone_when_several_are_level():
    assert standing("red-4", "blue-4", common="most-4").points == [0, 0, 0]
    assert standing("red-4", "blue-4", "red-1", common="no-1").points == [0, 0, 0]


def test_an_unmet_objective_costs_nothing_and_a_value_card_serves_many():
    assert standing("most-red most-1 all-values red-1").points[0] == 6


def test_the_score_is_left_times_right():
    result = standing("no-1", "no-2 no-3", "no-4 no-5 no-6")
    assert result.outcome().scores == (1 * 3, 2 * 1, 3 * 2)


def test_zero_stays_zero():
    assert standing("no-1 no-2", "", "no-3").outcome().scores == (2, 0, 0)


def test_a_tie_goes_to_the_fewest_value_cards():
    outcome = standing("no-1 red-6", "no-2", "no-3").outcome()
    assert (outcome.winners, outcome.decided_by_tie_break) == ((2,), True)


def test_ruling_a_tie_in_value_cards_too_is_a_shared_win():
    assert standing("no-1", "no-2", "no-3").outcome().winners == (0, 1, 2)


def test_a_record_may_carry_its_own_objective_list():
    last = random_game("splito", 3, 4)[-1]
    doubled = [{**each, "points": each["points"] * 2} for each in msgspec.to_builtins(default_objectives())]
    again = replay(replace(last.record, setup={**last.record.setup, "objectives": doubled}))
    assert any(last.outcome.scores)
    assert again.outcome.scores == tuple(score * 4 for score in last.outcome.scores)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"id": "red-3"}, "two cards are called"),
        ({"of": "purple"}, "neither a value nor a colour"),
        ({"kind": "least"}, "kind"),
        ({"points": -1}, "points"),
    ],
)
def test_a_bad_objective_is_refused_with_its_cause(entry, cause):
    with pytest.raises(BadDocument, match=cause):
        read_objectives([{"id": "x", "kind": "most", "of": 1, "points": 1} | entry])
