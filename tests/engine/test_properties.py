from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from splitgui.engine.record import decode_record, encode_record
from splitgui.games import replay
from splitgui.splitit.rules.cards import DECK
from splitgui.table.seat import Player
from splitgui.table.table import Table
from splitgui.text import Refusal
from tests.secrets_swap import twin
from tests.support import TABLES, THIRD_GAME_TABLES, random_game

pytestmark = [
    pytest.mark.parametrize(("game", "seats"), TABLES + THIRD_GAME_TABLES),
    pytest.mark.usefixtures("third_game"),
]
seeds = st.integers(0, 2**32)


@given(seed=seeds)
def test_games_end_with_a_winner(game, seats, seed):
    last = random_game(game, seats, seed)[-1]
    assert last.step < 250
    assert {last.outcome.scores[seat] for seat in last.outcome.winners} == {max(last.outcome.scores)}


def assert_split_its_cards(state, played, setup):
    dealt = len(DECK) - state.board.cards_left
    assert sorted((c.index, c.face) for c in state.board.cards()) == list(enumerate(state.deck[:dealt]))


def assert_splitos_cards(state, played, setup):
    dealt = Counter(card for hand in setup["hands"] for card in hand)
    assert Counter(card for pile in state.hands + state.board.zones for card in pile) == dealt


def assert_the_third_games_cards(state, played, setup):
    for seat, hand in enumerate(state.hands):
        assert sorted([*hand, *(int(step[seat]) for step in played)]) == sorted(setup["hands"][seat])


@given(seed=seeds)
def test_no_card_appears_or_vanishes(game, seats, seed):
    check = {
        "splitit": assert_split_its_cards,
        "splito": assert_splitos_cards,
        "odd": assert_the_third_games_cards,
    }
    for match in random_game(game, seats, seed):
        for _, state in match.latest:
            check[game](state, match.record.steps, match.record.setup)


@given(seed=seeds)
def test_a_record_replays_to_the_same_state(game, seats, seed):
    history = random_game(game, seats, seed)
    for match in (Random(seed).choice(history), history[-1]):
        again = replay(decode_record(encode_record(match.record)))
        assert (again.state, again.record) == (match.state, match.record)


@given(seed=seeds)
def test_view_and_events_do_not_depend_on_what_is_hidden(game, seats, seed):
    rng = Random(seed)
    history = random_game(game, seats, seed)
    for match in history[:3] + rng.sample(history, 3):
        seat = rng.choice([*range(seats), None])
        updates = []
        for world in (match, twin(match, seat, rng)):
            table = Table(world, [Player(name) for name in world.record.players])
            for other in [s for s in world.acting if s != seat][1:]:
                table.choose(other, world.step, str(rng.choice(world.game.legal_moves(world.view(other)))))
            updates.append(replace(table.update_for(seat, with_beats=True), signs=()))
        assert updates[0] == updates[1]


def test_a_twin_really_differs(game, seats):
    match = random_game(game, seats, 1)[1]
    assert twin(match, 0, Random(1)).state != match.state


@given(seed=seeds)
def test_exactly_the_listed_moves_are_accepted(game, seats, seed):
    history = random_game(game, seats, seed)
    offered = {str(move) for m in history for s in m.acting for move in m.game.legal_moves(m.view(s))}
    match = Random(seed).choice(history)
    for seat in range(seats):
        accepted = set()
        for text in offered:
            try:
                accepted.add(str(match.checked(seat, text)))
            except Refusal:
                continue
        assert accepted == set(map(str, match.game.legal_moves(match.view(seat))))
