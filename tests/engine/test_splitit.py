"""One test for each rule and ruling of Split it."""

from collections import Counter

import pytest

from splitgui.engine.game import BadDocument, IllegalMove, MalformedMove
from splitgui.engine.house import House
from splitgui.engine.record import Record
from splitgui.games import replay
from splitgui.splitit.rules import events, scoring
from splitgui.splitit.rules.board import Board
from splitgui.splitit.rules.cards import DECK, JOKER, Card, Holding, face_name
from tests.support import new_match, random_game, step


def start(top, seats=3, first=0):
    """A match whose deck begins with these cards."""
    rest = Counter(map(face_name, DECK)) - Counter(top.split())
    deck = top.split() + sorted(rest.elements())
    return replay(Record("splitit", tuple("ABCD"[:seats]), {"deck": deck, "first": first}, ()))


def cut(match, left, right):
    return match.play({match.acting[0]: match.checked(match.acting[0], f"cut {left} {right}")})


def bids(match, *colours):
    return step(match, *(colour and f"bid {colour}" for colour in colours))


def faces(cards):
    return " ".join(face_name(card.face) for card in cards)


def zones(match):
    return {zone.colour: faces(zone.cards) for zone in match.state.board.zones}


def columns(match, seat):
    held = match.state.board.holdings[seat]
    return {number: faces(held.column(number)) for number in held.numbers}


def holding(*numbers):
    return Holding().taking(Card(0, number) for number in numbers)


ROW = "4 5 6 7 8 9 10"


def test_the_deck_has_each_number_as_often_as_its_value_and_15_jokers():
    deck = Counter(new_match("splitit", 2).record.setup["deck"])
    assert deck == {"J": 15} | {str(number): number for number in range(1, 11)}


@pytest.mark.parametrize("seats", [1, 5])
def test_two_to_four_players(seats):
    with pytest.raises(BadDocument, match="2 to 4 players"):
        new_match("splitit", seats)


def test_the_first_splitter_is_chosen_or_random():
    assert start(ROW, first=2).acting == (2,)
    assert {new_match("splitit", 3, deal).acting[0] for deal in range(20)} == {0, 1, 2}


def test_a_deal_number_always_gives_the_same_cards():
    assert new_match("splitit", 2, 7).record.setup == new_match("splitit", 2, 7).record.setup
    assert new_match("splitit", 2, 7).record.setup != new_match("splitit", 2, 8).record.setup


@pytest.mark.parametrize(("seats", "rows"), [(2, [7] * 10), (3, [7] * 10), (4, [9] * 7 + [7])])
def test_rows_have_7_cards_and_9_with_four_players_but_for_the_last(seats, rows):
    history = random_game("splitit", seats, 1)
    assert [len(e.cards) for m in history for e, _ in m.latest if isinstance(e, events.Dealt)] == rows
    assert history[-1].state.board.rounds == len(rows)


def test_ruling_zones_are_white_pink_black_and_cards_keep_their_order():
    assert zones(cut(start(ROW), 2, 5)) == {"white": "4 5", "pink": "6 7 8", "black": "9 10"}


@pytest.mark.parametrize("gaps", [(0, 3), (3, 3), (4, 2), (2, 7)])
def test_every_zone_needs_a_card(gaps):
    with pytest.raises(IllegalMove, match="at least one card"):
        cut(start(ROW), *gaps)


def test_with_two_players_the_other_removes_a_zone_and_the_rest_keep_their_colours():
    match = step(cut(start(ROW, 2), 2, 5), None, "remove white")
    assert zones(match) == {"pink": "6 7 8", "black": "9 10"}
    assert faces(match.state.board.discarded) == "4 5"
    with pytest.raises(IllegalMove, match="not on the table"):
        match.checked(0, "bid white")


def test_ruling_removing_is_compulsory():
    with pytest.raises(IllegalMove, match="remove"):
        cut(start(ROW, 2), 2, 5).checked(1, "bid white")


def test_ruling_removing_happens_only_on_the_first_split():
    match = bids(step(cut(start(ROW, 2), 1, 6), None, "remove white"), "pink", "pink")
    match = cut(match, 1, 3)
    assert (match.state.board.phase, len(zones(match))) == ("bid", 3)


def test_everyone_bids_the_splitter_too():
    assert cut(start(ROW), 2, 5).acting == (0, 1, 2)


def test_a_zone_without_bidder_leaves_the_game():
    assert faces(bids(cut(start(ROW), 2, 5), "white", "black", "black").state.board.discarded) == "6 7 8"


def test_a_lone_bidder_takes_the_zone_and_is_done_for_the_round():
    match = bids(cut(start(ROW), 2, 5), "white", "black", "black")
    assert columns(match, 0) == {4: "4", 5: "5"}
    assert match.acting == (1, 2)


def test_a_contested_single_card_leaves_the_game():
    match = bids(cut(start(ROW), 1, 6), "white", "white", "pink")
    assert (columns(match, 0), columns(match, 1)) == ({}, {})
    assert (faces(match.state.board.discarded), match.state.board.round) == ("4 10", 2)


def test_ruling_two_contested_cards_become_white_and_black():
    assert zones(bids(cut(start(ROW), 2, 5), "white", "white", "pink")) == {"white": "4", "black": "5"}


def test_three_contested_cards_are_split_without_a_step():
    match = bids(cut(start(ROW), 2, 5), "pink", "pink", "white")
    assert (zones(match), match.step) == ({"white": "6", "pink": "7", "black": "8"}, 2)


def test_the_splitter_splits_again_even_when_done():
    match = bids(cut(start(ROW), 1, 6), "white", "pink", "pink")
    assert (match.acting, faces(match.state.board.row)) == ((0,), "5 6 7 8 9")
    assert cut(match, 1, 2).acting == (1, 2)


def test_contests_go_as_deep_as_needed():
    match = bids(cut(start(ROW), 1, 2), "black", "black", "black")
    match = bids(cut(match, 1, 2), "black", "black", "black")
    match = bids(match, "white", "pink", "black")
    assert [columns(match, seat) for seat in range(3)] == [{8: "8"}, {9: "9"}, {10: "10"}]


def test_ruling_the_left_contest_is_played_out_first_each_by_its_own_bidders():
    match = bids(cut(start(f"{ROW} 3 2", 4), 5, 7), "pink", "white", "pink", "white")
    match = bids(cut(match, 2, 3), None, "white", None, "white")
    assert (zones(match), match.acting) == ({"white": "4", "black": "5"}, (1, 3))
    match = bids(match, None, "white", None, "black")
    assert (zones(match), match.acting) == ({"white": "9", "black": "10"}, (0, 2))


def test_the_dividers_go_to_the_next_seat():
    assert bids(cut(start(ROW, first=2), 2, 5), "white", "pink", "black").acting == (0,)


def test_a_joker_goes_into_a_column_of_choice_and_counts_as_that_number():
    match = bids(cut(start("4 9 J 9 8 7 10"), 3, 5), "white", "pink", "black")
    assert match.outcome.scores[1] == 17
    match = step(match, "jokers 9", None, None)
    assert (columns(match, 0), match.outcome.scores[1]) == ({4: "4", 9: "9 J"}, 8)


def test_ruling_a_joker_cannot_start_a_column():
    match = bids(cut(start("4 9 J 9 8 7 10"), 3, 5), "white", "pink", "black")
    with pytest.raises(IllegalMove, match="cannot start a column"):
        match.checked(0, "jokers 10")


def test_ruling_a_joker_may_join_a_column_of_the_same_haul_and_needs_no_step_when_there_is_one():
    match = bids(cut(start("J 9 5 6 8 7 10"), 2, 5), "white", "pink", "black")
    assert (columns(match, 0), match.state.board.round) == ({9: "9 J"}, 2)


def test_ruling_each_joker_is_placed_separately():
    match = bids(cut(start("4 9 J J 8 7 10"), 4, 5), "white", "pink", "black")
    with pytest.raises(IllegalMove, match="each joker"):
        match.checked(0, "jokers 4")
    assert columns(step(match, "jokers 4 9", None, None), 0) == {4: "4 J", 9: "9 J"}


def test_a_waiting_joker_joins_the_first_column_won():
    match = bids(cut(start(f"J 5 6 7 8 9 10 {ROW}"), 1, 5), "white", "pink", "black")
    assert faces(match.state.board.holdings[0].jokers) == "J"
    assert columns(bids(cut(match, 1, 5), "white", "pink", "black"), 0) == {4: "4 J"}


def test_ruling_the_owner_of_a_waiting_joker_chooses_among_several_new_columns():
    match = bids(cut(start(f"J 5 6 7 8 9 10 {ROW}"), 1, 5), "white", "pink", "black")
    match = bids(cut(match, 2, 5), "white", "pink", "black")
    assert list(map(str, match.game.legal_moves(match.view(0)))) == ["jokers 4", "jokers 5"]


def test_ruling_jokers_without_a_column_count_for_nothing():
    outcome = scoring.outcome(Board((holding(JOKER, JOKER), holding(1)), 0))
    assert (outcome.scores, outcome.tie_break) == ((0, 1), (0, 1))


def test_ruling_jokers_are_placed_together_before_a_contest_is_split_again():
    match = bids(cut(start("4 5 J 6 7 J 8 9 10", 4), 3, 6), "white", "pink", "black", "black")
    assert (match.state.board.phase, match.acting) == ("jokers", (0, 1))
    assert step(match, "jokers 4", "jokers 7", None, None).acting == (2, 3)


def test_the_game_ends_after_the_round_that_empties_the_deck():
    last = random_game("splitit", 3, 2)[-1]
    assert (last.state.board.cards_left, last.state.board.round) == (0, 10)
    with pytest.raises(IllegalMove, match="already over"):
        last.checked(0, "bid white")


def test_a_majority_scores_the_number_once_and_tied_players_each_score_it_in_full():
    first = holding(10, 10, JOKER, 7, 2).placing([10])
    assert scoring.scores([first, holding(10, 10, 10, 7, 7, 4)], House()) == (12, 21)


def test_a_tie_goes_to_the_most_columns():
    outcome = scoring.outcome(Board((holding(5), holding(2, 3)), 0))
    assert (outcome.winners, outcome.decided_by_tie_break) == ((1,), True)


def test_a_tie_in_points_and_columns_is_a_shared_win():
    outcome = scoring.outcome(Board((holding(1, 4), holding(2, 3)), 0))
    assert (outcome.winners, outcome.decided_by_tie_break) == ((0, 1), False)


@pytest.mark.parametrize(
    "text", ["", "cut", "cut 1", "cut a b", "cut ² 3", "bid red", "jokers", "cut 1 " + "9" * 5000]
)
def test_malformed_moves_say_what_a_move_looks_like(text):
    with pytest.raises(MalformedMove, match="cut 2 5"):
        start(ROW).checked(0, text)
