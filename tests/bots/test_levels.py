from collections import Counter
from random import Random

import pytest

from splitgui.bots.arena import play_game, wilson_interval
from splitgui.bots.levels import LEVELS, bot_move
from splitgui.games import game_named
from splitgui.splitit.rules.board import Board, View
from splitgui.splitit.rules.cards import JOKER, Card, Holding, split
from splitgui.splito.lists import default_objectives
from splitgui.splito.rules import board as splito
from tests.secrets_swap import twin
from tests.support import TABLES, random_game


def cards(*faces):
    return tuple(Card(index, face) for index, face in enumerate(faces))


def easy_moves(game, view, times=20):
    return Counter(bot_move(game_named(game), "easy", view, seed) for seed in range(times))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_bot_makes_the_same_legal_move_when_only_hidden_cards_change(game, seats, level):
    rng = Random(seats)
    for match in random_game(game, seats, 5)[:-1:6]:
        seat = rng.choice(match.acting)
        move = bot_move(match.game, level, match.view(seat), 3)
        assert str(match.checked(seat, move)) == move
        assert bot_move(match.game, level, twin(match, seat, rng).view(seat), 3) == move


def test_easy_cuts_so_that_the_poorest_zone_is_richest():
    board = Board((Holding(),) * 3, 0, row=cards(10, JOKER, 3, 2, 2, 3, 3))
    assert set(easy_moves("splitit", View(0, board))) == {"cut 1 3"}


def test_easy_bids_in_proportion_to_worth():
    board = Board(
        (Holding(),) * 3, 0, phase="bid", zones=split(cards(1, 2, JOKER), (1, 2)), bidders=(0, 1, 2)
    )
    counts = easy_moves("splitit", View(0, board), 1000)
    assert [counts[f"bid {colour}"] for colour in ("white", "pink", "black")] == pytest.approx(
        [100, 200, 700], abs=40
    )


@pytest.mark.parametrize(("rival", "move"), [((10, 10, 10, 6, 6), "jokers 6"), ((10, 10, 10), "jokers 10")])
def test_easy_puts_a_joker_where_it_is_level_or_one_behind_else_highest(rival, move):
    board = Board((Holding().taking(cards(10, 6, JOKER)), Holding().taking(cards(*rival))), 0, phase="jokers")
    assert set(easy_moves("splitit", View(0, board))) == {move}


def test_easy_splito_makes_the_product_largest():
    board = splito.Board(default_objectives(), (), (("no-1", "no-2"), (), ()))
    view = splito.View(0, board, (("red-1", "no-3"), None, None))
    assert set(easy_moves("splito", view)) == {"play no-3 right"}


def test_the_arena_rotates_seats_and_credits_the_entrant():
    games = [play_game(game_named("splitit"), ["easy", "random"], 1, index) for index in range(40)]
    assert [match.record.players[0] for match, _ in games[:2]] == ["easy 1", "random 2"]
    assert sum(shares[0] for _, shares in games) > 28


def test_wilson_interval_matches_the_textbook():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(1.0, 10) == pytest.approx((0.7225, 1.0), abs=1e-4)
