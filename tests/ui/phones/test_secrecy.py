"""A whole game's stream to a phone is the same whatever the cards that it cannot see."""

import json
import re
from random import Random

import pytest
from msgspec.structs import replace

from splitgui.games import replay
from splitgui.net.protocol.room_config import RoomConfig
from splitgui.web.messages import Press
from tests.net.world import World
from tests.secrets_swap import twin
from tests.support import random_game
from tests.ui.phones.in_memory import InMemoryPhone


def stream_of_a_step(match, moves):
    """All that seat 0's phone is sent from sitting down until those moves have been played out."""
    world = World(RoomConfig("Ours", match.game.name, fixed_seats=match.seats), match=match)
    phone = InMemoryPhone(world)
    phone.handle(Press("join", "P0"))
    others = {seat: world.join(f"P{seat}") for seat in range(1, match.seats)}
    phone.settle()
    if moves[0]:
        phone.table.presenter.choose(moves[0])
        phone.settle()
    for seat, person in others.items():
        if moves[seat]:
            person.send(replace(person.choice(), move=moves[seat]))
    phone.settle()
    assert world.match.step == match.step + 1
    news = [each for each in phone.heard() if not each.get("keepsake")]
    phone.close(None)
    return re.sub(r'"number": \d+', "", json.dumps(news))


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_hidden_cards_change_nothing_that_reaches_a_phone(qapp, game):
    rng, drawings = Random(1), 0
    for after in random_game(game, 3, 1)[1:-1]:
        streams = [
            stream_of_a_step(
                replay(replace(each.record, steps=each.record.steps[:-1])), after.record.steps[-1]
            )
            for each in (after, twin(after, 0, rng))
        ]
        assert streams[0] == streams[1]
        drawings += streams[0].count("<svg")
    assert drawings > 500
