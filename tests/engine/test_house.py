"""The family rules: what they change, what they leave alone, and what is refused."""

import json
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from splitgui.bots import coach
from splitgui.bots.levels import bot_move
from splitgui.bots.odds import win_shares
from splitgui.engine.house import House
from splitgui.engine.record import decode_record, encode_record
from splitgui.games import replay
from splitgui.splitit.rules import events
from splitgui.splitit.rules.cards import DECK
from splitgui.storage.records import load_match
from splitgui.table.seat import Player
from splitgui.table.table import Table
from splitgui.text import Refusal
from tests.secrets_swap import twin
from tests.support import FAMILY_TABLES, new_match, random_game

seeds = st.integers(0, 2**32)
family_tables = pytest.mark.parametrize(("game", "seats", "house"), FAMILY_TABLES)


@family_tables
@given(seed=seeds)
def test_a_record_keeps_its_rules_and_needs_the_second_version(game, seats, house, seed):
    last = random_game(game, seats, seed, house)[-1]
    again = replay(decode_record(written := encode_record(last.record)))
    assert (again.state, again.house, json.loads(written)["version"]) == (last.state, house, 2)


def test_a_game_by_the_box_is_still_written_as_the_first_version():
    written = json.loads(encode_record(new_match("splito", 3, house=House((0, 0, 0))).record))
    assert (written["version"], "house" in written) == (1, False)


@pytest.mark.parametrize(("game", "seats"), [("splitit", 3), ("splito", 4)])
@given(seed=seeds)
def test_a_head_start_is_added_to_the_score_and_changes_nothing_else(game, seats, seed):
    plain = random_game(game, seats, seed)[-1]
    points = tuple(Random(seed).choices(range(30), k=seats))
    given_points = replay(replace(plain.record, house=House(points)))
    assert given_points.outcome.scores == tuple(map(sum, zip(plain.outcome.scores, points, strict=True)))


@pytest.mark.parametrize("game", ["splitit", "splito"])
@given(seed=seeds)
def test_a_team_wins_exactly_when_each_member_is_ahead_of_all_others(game, seed):
    outcome = random_game(game, 3, seed, House(together=(0, 2)))[-1].outcome
    first, other, second = outcome.scores
    assert outcome.winners == ((0, 2) if min(first, second) > other else (1,))


@given(seed=seeds)
def test_with_nothing_going_to_waste_no_picked_card_is_lost_and_none_appears(seed):
    for match in random_game("splitit", 2, seed, House(clash="behind")):
        for event, state in match.latest:
            assert not (isinstance(event, events.Discarded) and event.bidders)
            assert len([*state.board.cards()]) == len(DECK) - state.board.cards_left


@family_tables
@given(seed=seeds)
def test_a_seat_learns_nothing_hidden_from_outside_its_team(game, seats, house, seed):
    rng = Random(seed)
    history = random_game(game, seats, seed, house)
    for match in history[:2] + rng.sample(history, 2):
        seat, updates = rng.choice([*range(seats), None]), []
        for world in (match, twin(match, seat, rng)):
            table = Table(world, [Player(name) for name in world.record.players])
            for other in [s for s in world.acting if s not in house.team_of(seat)][1:]:
                table.choose(other, world.step, str(rng.choice(world.game.legal_moves(world.view(other)))))
            updates.append(replace(table.update_for(seat, with_beats=True), signs=()))
        assert updates[0] == updates[1]


def test_teammates_see_each_others_choice_and_nobody_else_does():
    match = new_match("splito", 4, house=House(together=(0, 2)))
    table = Table(match, [Player(name) for name in match.record.players])
    table.choose(2, 0, move := str(match.game.legal_moves(match.view(2))[0]))
    seen = [table.update_for(seat, with_beats=False).team_choices for seat in (0, 1, None)]
    assert seen == [{2: move}, {}, {}]


@family_tables
def test_bots_and_hints_do_not_peek(game, seats, house):
    rng = Random(seats)
    match = random_game(game, seats, 5, house)[-4]
    seat = rng.choice(match.acting)
    views = match.view(seat), twin(match, seat, rng).view(seat)
    for level in ("easy", "normal", "otto"):
        assert len({bot_move(match.game, level, view, 3) for view in views}) == 1
    assert coach.hint(match.game, views[0]) == coach.hint(match.game, views[1])


def with_house(tmp_path, game, seats, house, encoding="utf-8"):
    document = json.loads(encode_record(new_match(game, seats).record)) | {"version": 2, "house": house}
    path = tmp_path / "family.splitgame"
    path.write_bytes(json.dumps(document, indent=1).replace("\n", "\r\n").encode(encoding))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_rules_as_people_type_and_save_them(tmp_path, encoding):
    path = with_house(tmp_path, "splitit", 2, {" Clash": "Behind ", "HEAD_START": [3, 0]}, encoding)
    assert load_match(path).house == House((3, 0), clash="behind")


@pytest.mark.parametrize(
    ("game", "seats", "house", "reason"),
    [
        ("splito", 3, {"clash": "behind"}, "clash"),
        ("splitit", 3, {"clash": "behind"}, "clash"),
        ("splitit", 2, {"clash": "ahead"}, "ahead"),
        ("splitit", 2, {"head_start": [1]}, "for each seat"),
        ("splitit", 2, {"head_start": [-1, 0]}, "from 0 to 99"),
        ("splitit", 2, {"head_start": [100, 0]}, "from 0 to 99"),
        ("splito", 3, {"together": [0, 1, 2]}, "outside it"),
        ("splito", 3, {"together": [0, 0]}, "different seats"),
        ("splito", 3, {"together": [0, 3]}, "different seats"),
        ("splito", 3, {"double": True}, "double"),
    ],
)
def test_rules_that_are_malformed_or_do_not_suit_are_refused_with_the_reason(
    tmp_path, game, seats, house, reason
):
    with pytest.raises(Refusal, match=reason):
        load_match(with_house(tmp_path, game, seats, house))


def test_the_animals_play_as_one_side_against_a_team():
    shares = win_shares(np.array([1.0, 2.0, 3.0, 0.0]), House(together=(0, 1)))
    assert (shares[0], shares[2]) == (shares[1], shares[3])
    assert shares[0] + shares[2] == pytest.approx(1)
