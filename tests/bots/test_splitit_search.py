from itertools import product
from random import Random

import numpy as np
import pytest

from splitgui.bots.arena import play_game
from splitgui.bots.levels import adviser, bot_move
from splitgui.bots.network import fitted
from splitgui.games import game_named
from splitgui.splitit.bots import playouts
from splitgui.splitit.bots.bidding import Stretches, spans_of, splits
from splitgui.splitit.bots.easy import worth
from splitgui.splitit.bots.hauls import hauls_of
from splitgui.splitit.bots.judge import STYLES, judge
from splitgui.splitit.bots.playouts import Playouts
from splitgui.splitit.bots.prospects import Prospects
from splitgui.splitit.bots.reading import read, unread
from splitgui.splitit.bots.solver import Solver
from splitgui.splitit.rules.cards import JOKER
from splitgui.splitit.rules.moves import Bid
from tests.support import new_match, random_game

SPLITIT, NETWORK = game_named("splitit"), fitted("splitit")


def positions(seats, games, phase):
    history = (match for seed in range(games) for match in random_game("splitit", seats, seed))
    return [match for match in history if match.state.board.phase == phase]


def searched(board):
    """[joint bid, seat] for the zones on the table: by the solver, and by the play-outs."""
    prospects, zones = Prospects(NETWORK, board), [*board.zones, *(each.zone for each in board.contests)]
    stretches, spans = Stretches([card for zone in zones for card in zone.cards]), spans_of(zones)
    open_zones = spans[: len(board.zones)]
    pending = list(zip(spans[len(board.zones) :], (each.bidders for each in board.contests), strict=True))
    hauls = hauls_of(prospects, stretches)
    solver = Solver(hauls, board.splitter, STYLES["expert"], unread(board.seats, 0))
    solver.work_out(spans, tuple(range(board.seats)))
    game = stretches.games([open_zones], [board.bidders])
    _, sampled = Playouts(prospects, hauls, solver.plan, pending).estimates(game)
    solved = solver.payoffs(game).table[0]
    for span, bidders in pending:
        contest = stretches.games(splits(*span), [bidders])
        values = solver.solve(contest, solver.payoffs(contest)).value
        solved = solved + solver.choices(board.splitter, values) @ values
    return solved, sampled.table[0]


def win_shares(match):
    return np.bincount(match.outcome.winners, minlength=match.seats) / len(match.outcome.winners)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_solver_numbers_the_cuts_as_the_engine_does(seats):
    match = new_match("splitit", seats)
    view = match.view(match.acting[0])
    cuts = [(cut.left, cut.right) for cut in match.game.legal_moves(view)]
    assert [middle for _, middle, _ in splits(0, len(view.board.row))] == cuts


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_bids_that_end_the_game_are_valued_by_who_wins(seats):
    compared = 0
    for match in positions(seats, 40, "bid"):
        board = match.state.board
        if board.cards_left or any(card.face == JOKER for zone in board.zones for card in zone.cards):
            continue
        _, sampled = searched(board)
        assert sampled.sum(-1) == pytest.approx(1, abs=1e-3)
        for chances, bids in zip(sampled, product(range(3), repeat=len(board.bidders)), strict=True):
            if max(bids) >= len(board.zones):
                continue
            picks = zip(board.bidders, (Bid(board.zones[bid].colour) for bid in bids), strict=True)
            if (after := match.play(dict(picks))).over:
                assert chances == pytest.approx(win_shares(after), abs=0.025)
                compared += 1
    assert compared > 20


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.thorough
def test_the_last_jokers_are_judged_by_every_reply(seats):
    """A placing that surely wins or loses is shown so, and the expert's is never beaten by another."""
    judged = 0
    for match in positions(seats, 60, "jokers"):
        if match.state.board.cards_left or match.state.board.contests:
            continue
        seat, *rivals = match.acting
        replies = list(product(*(SPLITIT.legal_moves(match.view(rival)) for rival in rivals)))
        legal = SPLITIT.legal_moves(match.view(seat))
        if len(replies) * len(legal) > 100:
            continue
        options = adviser(SPLITIT).options(match.view(seat), legal, "expert", Random(0))
        results = np.array(
            [
                [
                    win_shares(match.play(dict(zip(match.acting, (move, *each), strict=True))))[seat]
                    for each in replies
                ]
                for move in legal
            ]
        )
        for option, result in zip(options, results, strict=True):
            assert result.min() - 0.025 <= option.chance <= result.max() + 0.025
            if option.share:
                assert not ((results >= result).all(1) & (results > result).any(1)).any()
        judged += 1
    assert judged > 5


@pytest.mark.parametrize("seats", [3, 4])
@pytest.mark.thorough
def test_play_outs_follow_the_solvers_plan(seats, monkeypatch):
    """Where hauls do add up, sampling the re-splits gives what solving them does."""

    def summed_gains(prospects, added, foreseen):
        return prospects.gains[np.arange(seats)[:, None], np.arange(10), added].sum((-3, -2))

    monkeypatch.setattr(Prospects, "wins", summed_gains)
    monkeypatch.setattr(playouts, "_MOST_EACH", 3000)
    monkeypatch.setattr(playouts, "_WORK", 10**6)
    boards = [match.state.board for match in positions(seats, 2, "bid")]
    boards = [board for board in boards if all(holding.numbers for holding in board.holdings)]
    assert any(board.contests for board in boards) == (seats == 4)
    for board in boards:
        solved, sampled = searched(board)
        assert np.abs(sampled - solved).max() < 0.05 * np.ptp(solved)


@pytest.mark.parametrize("phase", ["cut", "bid"])
@pytest.mark.thorough
def test_the_stated_noise_is_how_much_estimates_differ_with_other_luck(phase, monkeypatch):
    """On average: a single position can jump between equilibria, by luck or by a processor's rounding."""
    ratios = []
    for history in (random_game("splitit", 4, game) for game in range(1, 5)):
        match = next(
            each for each in history if (each.state.board.round, each.state.board.phase) == (7, phase)
        )
        view, runs = match.view(match.acting[0]), []
        for seed in range(20):
            monkeypatch.setattr(playouts, "_SEED", seed)
            runs.append(judge(view, SPLITIT.legal_moves(view), NETWORK, STYLES["expert"]))
        chances, shares, noise = np.array([[option[1:4] for option in run] for run in runs]).T
        gaps = chances[shares.mean(1).argmax()] - chances
        ratios.append(noise.mean() / gaps.std(1).mean())
    assert 0.9 < np.mean(ratios) < 3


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
