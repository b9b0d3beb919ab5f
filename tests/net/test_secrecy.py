"""Every byte that the host sends in whole games, read without the product's own decoder."""

import json
import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from splitgui.games import replay
from splitgui.net.protocol.messages import EXTENSIONS, MIGRATION, PAST, SEATS
from splitgui.net.protocol.room_config import RoomConfig
from splitgui.splito.lists import default_objectives
from splitgui.splito.rules.cards import VALUE_CARDS
from tests.net.world import World
from tests.secrets_swap import twin
from tests.support import new_match, random_game, thorough


def messages(person):
    data = person.down.carried
    while data:
        size = int.from_bytes(data[:4])
        yield json.loads(data[4 : 4 + size])
        data = data[4 + size :]


def seated(match):
    world = World(
        RoomConfig("T", match.game.name, password="open sesame", fixed_seats=match.seats), match=match
    )
    hello = {"password": "open sesame", "understands": (PAST, SEATS, MIGRATION)}
    people = [
        world.join(name, computer="f" * 63 + str(n), **hello) for n, name in enumerate(match.record.players)
    ]
    return world, people, world.join("Watcher", watch=True, **hello)


def leaves(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


@pytest.mark.parametrize("seats", [3, 8])
def test_no_splito_card_is_named_to_anyone_who_has_not_seen_it(seats):
    world, people, watcher = seated(new_match("splito", seats))
    world.play(*people)
    record = world.match.record
    cards = VALUE_CARDS.keys() | {each.id for each in default_objectives()}
    for seat, person in [*enumerate(people), (None, watcher)]:
        step, turns = 0, 0
        for message in messages(person):
            if message["type"] == "finished":
                assert (step, seat is None) == (13, False)
                continue
            if message["type"] == "turn":
                update, turns = message["update"], turns + 1
                step = update["step"]
                for view in (update["view"], *(beat["view"] for beat in update["beats"] if beat["view"])):
                    assert len(view["board"].pop("objectives")) == 37
            held = (
                [] if seat is None else [record.setup["hands"][(seat - n) % seats] for n in range(step + 1)]
            )
            seen = {
                *record.setup["common"],
                *leaves(held),
                *(move.split()[1] for s in record.steps[:step] for move in s),
            }
            assert {word for leaf in leaves(message) for word in str(leaf).split()} & cards <= seen
        assert turns > 13


@pytest.mark.parametrize(("game", "seats"), [("splitit", 2), ("splitit", 4), ("splito", 4)])
def test_no_choice_of_another_seat_and_no_token_or_password_is_ever_sent(game, seats):
    world, people, watcher = seated(new_match(game, seats))
    world.play(*people)
    steps = world.match.record.steps
    for seat, person in [*enumerate(people), (None, watcher)]:
        assert b"sesame" not in person.down.carried
        assert b"......" not in person.down.carried
        for message in messages(person):
            assert message["type"] == "roster" or not re.search("[0-9a-f]{64}", str(message))
            if known := message.pop("known", None):
                assert known["steps"] == [list(step) for step in steps[: message["update"]["step"]]]
            if message["type"] != "finished":
                moves = Counter(
                    x for x in leaves(message) if re.match(r"(cut|remove|bid|jokers|play) ", str(x))
                )
                assert not moves or list(moves) == [steps[message.get("update", message)["step"]][seat]]


@pytest.mark.usefixtures("third_game")
@pytest.mark.parametrize(
    ("game", "seats"), [("splitit", 2), thorough("splitit", 4), thorough("splito", 8), ("odd", 10)]
)
def test_at_every_step_the_bytes_are_the_same_whatever_is_hidden(game, seats):
    """Two worlds differ in every unseen card and in the others' pending choices, and sound the same."""
    rng = Random(1)
    history = random_game(game, seats, 2)
    for before, after in pairwise(history):
        for seat in (rng.randrange(seats), None):
            heard = []
            for match in (after, twin(after, seat, rng)):
                world, people, watcher = seated(_rewound(match, before.step))
                for mover in before.acting:
                    people[mover].send(_played(people[mover], match.record.steps[-1][mover]))
                world.rng = Random(len(heard))
                for other in [each for each in match.acting if each != seat][1:]:
                    moves = match.game.legal_moves(people[other].update.view)
                    on_the_left = [each for each in map(str, moves) if not each.endswith("right")]
                    people[other].send(_played(people[other], world.rng.choice(on_the_left)))
                listener = watcher if seat is None else people[seat]
                heard.append([each for each in messages(listener) if each["type"] != "finished"])
            assert heard[0] == heard[1]


def _rewound(match, step):
    return replay(replace(match.record, steps=match.record.steps[:step]))


def _played(person, move):
    return replace(person.choice(), move=move)


def test_only_the_side_of_a_face_down_card_is_sent_whoever_else_is_there():
    heard = []
    for card in (0, -1):
        world = World(RoomConfig("T", "splito", fixed_seats=3), match=new_match("splito", 3))
        old = {"P2": ()}
        people = [world.join(name, understands=old.get(name, EXTENSIONS)) for name in ("P0", "P1", "P2")]
        people[1].send(_played(people[1], f"play {people[1].update.view.hand[card]} right"))
        heard.append(people[0].down.carried)
    assert heard[0] == heard[1]
    assert people[0].update.signs == (None, "right", None)
