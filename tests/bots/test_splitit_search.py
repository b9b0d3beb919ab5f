from itertools import product

import numpy as np
import pytest

from splitgui.bots.arena import play_game
from splitgui.bots.levels import bot_move
from splitgui.bots.network import fitted, softmax
from splitgui.bots.splitit import playouts
from splitgui.bots.splitit.bidding import Stretches, spans_of, splits
from splitgui.bots.splitit.easy import worth
from splitgui.bots.splitit.hauls import hauls_of
from splitgui.bots.splitit.judge import STYLES, judge
from splitgui.bots.splitit.playouts import Playouts
from splitgui.bots.splitit.prospects import Prospects
from splitgui.bots.splitit.reading import read, unread
from splitgui.bots.splitit.solver import Solver
from splitgui.engine.splitit.moves import Bid
from splitgui.games import game_named
from tests.support import new_match, random_game

SPLITIT, NETWORK = game_named("splitit"), fitted("splitit")


def bidding_positions(seats, games):
    history = (match for seed in range(games) for match in random_game("splitit", seats, seed))
    return [match for match in history if match.state.board.phase == "bid" and not match.state.board.contests]


def searched(board):
    """The bidding game on the table: what the solver makes of it, and what the play-outs do."""
    prospects, zones = Prospects(NETWORK, board), spans_of(board.zones)
    stretches = Stretches([card for zone in board.zones for card in zone.cards])
    solver = Solver(hauls_of(prospects, stretches), board.splitter, STYLES["expert"], unread(board.seats, 0))
    solver.work_out(zones, board.bidders)
    game = stretches.games([zones], [board.bidders])
    return solver.payoffs(game).table[0], Playouts(prospects, stretches, solver.plan, []).payoffs(game).table[
        0
    ]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_solver_numbers_the_cuts_as_the_engine_does(seats):
    match = new_match("splitit", seats)
    view = match.view(match.acting[0])
    cuts = [(cut.left, cut.right) for cut in match.game.legal_moves(view)]
    assert [middle for _, middle, _ in splits(0, len(view.board.row))] == cuts


@pytest.mark.parametrize("seats", [3, 4])
def test_the_last_rounds_chances_agree_with_the_engine(seats):
    """Bids that end the game are compared with its scores. The chances after all others add up to one."""
    compared = 0
    for match in bidding_positions(seats, 20):
        board = match.state.board
        if board.cards_left:
            continue
        _, sampled = searched(board)
        assert sampled.sum(-1) == pytest.approx(1, abs=1e-3)
        for chances, bids in zip(sampled, product(range(3), repeat=len(board.bidders)), strict=True):
            if max(bids) >= len(board.zones):
                continue
            picks = {
                seat: Bid(board.zones[bid].colour) for seat, bid in zip(board.bidders, bids, strict=True)
            }
            if (after := match.play(picks)).over:
                assert chances == pytest.approx(softmax(np.array(after.outcome.scores) / 1.3), abs=0.02)
                compared += 1
    assert compared > 20


@pytest.mark.parametrize("seats", [3, 4])
def test_play_outs_follow_the_solvers_plan(seats, monkeypatch):
    """Where hauls do add up, sampling the re-splits gives what solving them does."""

    def summed_gains(prospects, added):
        return prospects.gains[np.arange(seats)[:, None], np.arange(10), added].sum((-3, -2))

    monkeypatch.setattr(Prospects, "wins", summed_gains)
    monkeypatch.setattr(playouts, "_MOST_EACH", 3000)
    monkeypatch.setattr(playouts, "_WORK", 10**6)
    boards = [match.state.board for match in bidding_positions(seats, 1)]
    for board in (board for board in boards if all(holding.numbers for holding in board.holdings)):
        solved, sampled = searched(board)
        assert np.abs(sampled - solved).max() < 0.05 * np.ptp(solved)


@pytest.mark.parametrize("phase", ["cut", "bid"])
def test_the_stated_noise_is_how_much_estimates_differ_with_other_luck(phase, monkeypatch):
    history = random_game("splitit", 4, 1)
    match = next(each for each in history if (each.state.board.round, each.state.board.phase) == (7, phase))
    view, runs = match.view(match.acting[0]), []
    for seed in range(20):
        monkeypatch.setattr(playouts, "_SEED", seed)
        runs.append(judge(view, SPLITIT.legal_moves(view), NETWORK, STYLES["expert"]))
    chances, shares, noise = np.array([[option[1:4] for option in run] for run in runs]).T
    gaps = chances[shares.mean(1).argmax()] - chances
    assert 0.7 < noise.mean() / gaps.std(1).mean() < 2.5  # It errs on the safe side.


def board_after_a_game(table):
    def mover(game, name, view, seed):
        if name == "richest" and view.board.phase == "bid":
            return f"bid {max(view.board.zones, key=lambda zone: worth(zone.cards)).colour}"
        return bot_move(game, name.replace("richest", "easy"), view, seed)

    return play_game(SPLITIT, table, 1, 0, mover)[0].state.board


def test_a_player_who_follows_face_values_is_read_as_one():
    naivety, greed, insight = read(NETWORK, board_after_a_game(["easy", "easy", "expert"]), 0)
    assert naivety[0] == 0
    assert naivety[1] > 0.9
    assert greed[1] == pytest.approx(1, abs=0.2)
    assert naivety[2] < naivety[1]
    assert insight[1] < insight[2] / 4


def test_nobody_is_out_guessed_beside_a_stubborn_player():
    assert read(NETWORK, board_after_a_game(["easy", "easy", "richest"]), 0).naivety.max() < 0.3
