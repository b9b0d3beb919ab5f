from collections import Counter
from itertools import product
from random import Random

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from splitgui.bots import coach
from splitgui.bots.arena import play_game
from splitgui.bots.levels import adviser, bot_move
from splitgui.games import game_named, replay
from splitgui.splitit.bots.reasons import Reason
from splitgui.splitit.rules.board import Board, View
from splitgui.splitit.rules.cards import DECK, JOKER, Card, Holding, split
from splitgui.splito.bots.playouts import win_shares
from splitgui.splito.bots.tables import VALUE_KINDS, Knowledge
from splitgui.splito.lists import default_objectives
from splitgui.splito.rules import board as splito
from splitgui.splito.rules.objectives import tally
from splitgui.table.seat import Player
from splitgui.table.table import Table
from tests.secrets_swap import twin
from tests.support import TABLES, random_game

SPLITIT, SPLITO = game_named("splitit"), game_named("splito")


def last_round(own, rival, row, **changes):
    """A two-player board whose deck is empty."""
    cards = [Card(index, face) for index, face in enumerate((*own, *rival, *row))]
    rest = Counter(DECK) - Counter(card.face for card in cards)
    holdings = Holding().taking(cards[: len(own)]), Holding().taking(cards[len(own) : len(own) + len(rival)])
    board = Board(
        holdings, 1, 10, cards_left=0, bidders=(0, 1), discarded=tuple(Card(99, f) for f in rest.elements())
    )
    zones = split(cards[len(own) + len(rival) :], range(1, len(row))) if row else ()
    return View(0, replace(board, zones=zones, **changes))


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_what_a_seat_has_not_seen_changes_neither_the_move_nor_the_hint(game, seats):
    rng = Random(seats)
    for match in random_game(game, seats, 8)[:-1:9]:
        seat, answers = rng.choice(match.acting), []
        for world in (match, twin(match, seat, rng)):
            table = Table(world, [Player("P")] * seats)
            for other in set(world.acting) - {seat}:
                table.choose(other, world.step, str(rng.choice(world.game.legal_moves(world.view(other)))))
            view = table.update_for(seat).view
            answers.append((bot_move(world.game, "expert", view, 1), coach.hint(world.game, view)))
        assert answers[0] == answers[1]


@pytest.mark.parametrize(("game", "seats", "games"), [("splitit", 2, 20), ("splito", 4, 20)])
def test_normal_beats_easy(game, seats, games):
    table = ["normal"] + ["easy"] * (seats - 1)
    assert (
        sum(play_game(game_named(game), table, 5, index)[1][0] for index in range(games))
        > 1.5 * games / seats
    )


def test_a_joker_goes_where_it_wins_the_game():
    hint = coach.hint(SPLITIT, last_round((10, 6, JOKER), (10, 10, 10, 6, 1), (), phase="jokers"))
    assert (str(hint.move), hint.reason) == ("jokers 6", Reason("lead", 6))


def test_the_expert_plays_to_win_and_not_to_score():
    """Ahead by a point, it blocks the 2 that would beat it, though the 10 is richer."""
    view = last_round((10, 10, 10), (9,), (10, 2), phase="bid")
    assert {bot_move(SPLITIT, "expert", view, seed) for seed in range(10)} == {"bid black"}


def test_the_expert_knows_that_most_columns_break_a_tie():
    """At best the joker makes it 15 all, and then three columns beat two."""
    view = last_round((9, 4, 2, JOKER), (9, 9, 6), (), phase="jokers")
    options = adviser(SPLITIT).options(view, SPLITIT.legal_moves(view), "expert", Random(0))
    assert {str(each.move): round(each.chance, 2) for each in options} == {
        "jokers 2": 0,
        "jokers 4": 0,
        "jokers 9": 1,
    }


def test_all_of_many_jokers_count():
    hint = coach.hint(SPLITIT, last_round((10, 3, *[JOKER] * 6), (*[10] * 7, 2), (), phase="jokers"))
    assert hint.move.numbers == (10,) * 6


def test_a_hint_in_the_last_round_neither_saves_for_later_nor_shrugs_at_what_decides():
    for seats, seed in product((2, 4), range(20)):
        for match in random_game("splitit", seats, seed)[-5:-1]:
            if not (view := match.view(match.acting[0])).board.cards_left:
                options = adviser(SPLITIT).options(view, SPLITIT.legal_moves(view), "expert", Random(0))
                kind = (
                    adviser(SPLITIT)
                    .reason(view, options, max(options, key=lambda each: each.share), None)
                    .kind
                )
                assert kind != "joker"
                assert kind != "nothing" or np.ptp([each.chance for each in options]) < 0.1


def test_bids_are_mixed_and_the_hint_gives_the_odds():
    views = [
        m.view(0) for m in random_game("splitit", 4, 1) if m.state.board.phase == "bid" and 0 in m.acting
    ]
    view = max(views, key=lambda each: min((share for _, share in coach.hint(SPLITIT, each).mix), default=0))
    odds = {str(move): share for move, share in coach.hint(SPLITIT, view).mix}
    counts = Counter(bot_move(SPLITIT, "expert", view, seed) for seed in range(100))
    assert len(odds) > 1
    assert {move: count / 100 for move, count in counts.items()} == pytest.approx(odds, abs=0.15)


def test_a_splito_hint_names_what_the_card_completes():
    filler = ("black-6",) * 2 + ("black-5",) * 2 + ("orange-6",) * 2
    zones = (
        ("two-3", "blue-3", "no-red", *filler, "black-4", "black-4", "no-1"),
        ("yellow-1",) * 12,
        ("no-3", "no-2") * 6,
    )
    view = splito.View(
        0,
        splito.Board(default_objectives(), ("most-4", "most-red"), zones, 13),
        (("green-3",), ("blue-6",), ("blue-6",)),
    )
    hint = coach.hint(SPLITO, view)
    assert (str(hint.move), hint.reason.completes.id) == ("play green-3 left", "two-3")


@pytest.mark.parametrize("seats", [3, 5, 8])
def test_the_bots_arrays_agree_with_the_engine(seats):
    for seed in range(10):
        last = random_game("splito", seats, seed)[-1]
        knowledge, board = Knowledge(last.view(0)), last.state.board
        tables, tallies = knowledge.tables, [tally(zone) for zone in board.zones]
        traits, sizes = knowledge.zones @ tables.card_traits, knowledge.zones.sum(-1)
        met = [[each.progress(tallies, zone).met for each in board.objectives] for zone in range(seats)]
        assert tables.measure(traits, sizes).met.tolist() == met
        shares = win_shares(knowledge, traits, sizes, knowledge.zones[:, VALUE_KINDS:] * tables.points)
        assert tuple(np.flatnonzero(shares)) == last.outcome.winners


def test_bots_play_with_a_list_of_ones_own():
    match = random_game("splito", 3, 1)[4]
    changed = [
        {**each, "points": 0 if "no-" in each["id"] else 99}
        for each in msgspec.to_builtins(default_objectives())
    ]
    match = replay(replace(match.record, setup={**match.record.setup, "objectives": changed}))
    assert match.checked(0, bot_move(SPLITO, "expert", match.view(0), 1))


@pytest.mark.parametrize(("game", "seats"), [("splitit", 3), ("splito", 3)])
def test_a_review_uses_no_hindsight(game, seats):
    history = random_game(game, seats, 2)
    early = history[len(history) // 3]
    whole, so_far = (list(coach.decisions(match, 0)) for match in (history[-1], twin(early, 0, Random(1))))
    assert so_far == whole[: len(so_far)]
    assert len(whole) == sum(step[0] is not None for step in history[-1].record.steps)
    assert all((each.loss > 0) == (each.better.move != each.played) for each in whole)
    assert len(coach.costliest(whole)) > 0


def test_a_review_does_not_blame_the_expert_for_its_own_noise():
    match, _ = play_game(SPLITO, ["expert", "easy", "easy"], 1, 0)
    assert sum(each.loss for each in coach.decisions(match, 0)) < 0.05


def test_a_gap_within_the_sampling_noise_is_no_mistake(monkeypatch):
    module = adviser(SPLITO)
    real = module.options
    monkeypatch.setattr(module, "options", lambda *given: [each._replace(noise=0.5) for each in real(*given)])
    assert coach.costliest(list(coach.decisions(random_game("splito", 3, 2)[4], 0))) == []


@pytest.mark.parametrize(
    ("game", "seats", "rounds"), [("splitit", 2, 10), ("splitit", 4, 8), ("splito", 8, 13)]
)
def test_the_chart_has_a_point_for_each_round_and_the_result(game, seats, rounds):
    last = random_game(game, seats, 1)[-1]
    chart = coach.standings(last)
    assert [sum(each.chances) for each in chart] == pytest.approx([1] * (rounds + 1), abs=1e-4)
    assert tuple(np.flatnonzero(chart[-1].chances)) == last.outcome.winners
