"""The characters: they see only their own view, keep their word, and have their tastes."""

from random import Random
from statistics import fmean

import pytest

from splitgui.bots import coach
from splitgui.bots.characters import CHARACTERS
from splitgui.bots.levels import bot_move
from splitgui.games import REGISTRY, game_named
from splitgui.splitit.bots.certainty import surely_loses, surely_wins
from splitgui.splito.rules.scoring import Standing
from splitgui.table.bot_runner import BotRunner
from splitgui.table.seat import Player
from splitgui.table.table import Table
from tests.benchmarks.ladder import leanings, play_game
from tests.secrets_swap import twin
from tests.support import random_game


class Thinker:
    def __init__(self):
        self.work = []

    def think(self, work, done):
        self.work.append((work, done))

    def finish(self):
        while self.work:
            work, done = self.work.pop(0)
            done(work())


def table_with(match, character):
    players = [Player("Ann"), *(Player(str(n), "easy", character=character) for n in range(1, match.seats))]
    table, thinker = Table(match, players), Thinker()
    return table, BotRunner(table, thinker, 1), thinker


@pytest.mark.parametrize(("game", "seats"), [("splitit", 2), ("splitit", 4), ("splito", 4)])
@pytest.mark.parametrize("character", CHARACTERS)
def test_no_move_or_answer_depends_on_hidden_cards(game, seats, character):
    for match in [each for each in random_game(game, seats, 2)[1:9] if 1 in each.acting][:2]:
        told = []
        for each in (match, twin(match, 1, Random(1))):
            table, bots, thinker = table_with(each, character)
            bots.ask_for_help(0)
            del thinker.work[:]
            promise = table.promises.get(1)
            told.append((promise, bot_move(each.game, character, each.view(1), 7, promise and promise[1])))
        assert told[0] == told[1]


@pytest.mark.parametrize("character", ["pip", "mila", "vera", "sasha"])
@pytest.mark.parametrize("chosen_already", [False, True])
def test_a_neighbour_does_as_it_says(character, chosen_already):
    refusals = 0
    for match in (each for seed in range(12) for each in random_game("splito", 4, seed)[4:-1:4]):
        table, bots, thinker = table_with(match, character)
        if chosen_already:
            thinker.finish()
        bots.ask_for_help(0)
        thinker.finish()
        update, scores = table.update_for(0), Standing(match.state.board).outcome().scores
        agreed = not (CHARACTERS[character].proud and scores[0] > max(scores[1:]))
        assert [(each.seat, each.agreed) for each in update.promises] == [(1, agreed), (3, agreed)]
        assert (update.signs[1], update.signs[3]) == (("right", "left") if agreed else ("left", "right"))
        table.choose(0, match.step, str(match.game.legal_moves(match.view(0))[0]))
        assert table.update_for(0).promises == ()
        refusals += not agreed
    assert bool(refusals) == CHARACTERS[character].proud


@pytest.mark.parametrize("character", list(CHARACTERS)[:-1])
@pytest.mark.thorough
def test_it_leans_to_its_taste_in_two_player_games(character):
    games = (play_game(game_named("splitit"), (character, "otto"), 1, 2 * index)[0] for index in range(8))
    assert fmean(leanings(match, 0).get(character, 0) for match in games) > 0.05


@pytest.mark.parametrize(("name", "seats"), [("splitit", 3), ("splito", 3)])
@pytest.mark.parametrize("character", list(CHARACTERS)[:-1])
def test_it_leans_to_its_taste(name, seats, character):
    game, fancy, found = game_named(name), REGISTRY[name].cast().MANNERS[character].fancy, []
    for match in (each for seed in range(6) for each in random_game(name, seats, seed) if 0 in each.acting):
        view = match.view(0)
        fancies = {str(move): fancy(view, move) for move in game.legal_moves(view)}
        if len({*fancies.values()}) > 1:
            found.append(fancies[bot_move(game, character, view, len(found))] - fmean(fancies.values()))
    assert fmean(found) > 0.05


@pytest.mark.parametrize(("name", "seats"), [("splitit", 2), ("splitit", 3), ("splito", 4)])
@pytest.mark.parametrize("character", list(CHARACTERS)[:4])
def test_the_lower_rungs_follow_their_habit_eight_times_in_ten(name, seats, character):
    game, fancy, followed = game_named(name), REGISTRY[name].cast().MANNERS[character].fancy, []
    for match in (each for seed in range(30) for each in random_game(name, seats, seed) if 0 in each.acting):
        view = match.view(0)
        fancies = {str(move): fancy(view, move) for move in game.legal_moves(view)}
        if len({*fancies.values()}) > 1:
            followed.append(fancies[bot_move(game, character, view, len(followed))] == max(fancies.values()))
    assert fmean(followed) >= 0.8


@pytest.mark.parametrize(("name", "seats"), [("splitit", 2), ("splitit", 4), ("splito", 4)])
def test_a_manner_does_not_depend_on_how_the_game_is_going(name, seats):
    cast, manners = REGISTRY[name].cast(), {}
    for match in (each for seed in range(3) for each in random_game(name, seats, seed)):
        view = match.view(0)
        now = [cast.manner(character, view) for character in CHARACTERS]
        assert manners.setdefault(getattr(view.board, "phase", None), now) == now


@pytest.mark.parametrize("name", ["splitit", "splito"])
def test_ratings_rise_with_the_rungs(name):
    manners = REGISTRY[name].cast().MANNERS
    assert sorted(manners, key=lambda each: manners[each].rating) == list(CHARACTERS)


def test_the_review_respects_what_is_certain_in_the_last_round():
    sure = hopeless = 0
    for seed in range(25):
        history = random_game("splitit", 2, seed)
        for match in (m for m in history if not m.state.board.cards_left and m.state.board.phase == "bid"):
            view, game = match.view(0), match.game
            advised, legal = coach.hint(game, view).move, game.legal_moves(view)
            wins, losses = (
                [move for move in legal if test(view, move)] for test in (surely_wins, surely_loses)
            )
            played = game.parse(history[-1].record.steps[match.step][0])
            assert played not in losses or 0 not in history[-1].outcome.winners
            assert not wins or advised in wins
            assert advised not in losses or losses == legal
            assert all(each.share >= 0.1 for each in coach._judged(game, view) if each.move in wins)
            sure, hopeless = sure + bool(wins), hopeless + (0 < len(losses) < len(legal))
    assert min(sure, hopeless) > 0
