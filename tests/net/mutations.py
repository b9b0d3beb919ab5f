"""Real messages with one value spoiled, as a hostile host might send them."""

import copy
from random import Random

import msgspec

from splitgui.net.protocol.framing import Violation
from splitgui.net.protocol.joining.vetting import vet_turn
from splitgui.net.protocol.messages import Turn
from splitgui.table.seat import Player
from splitgui.table.table import Table
from tests.support import random_game

_ODDITIES = [
    -1,
    0,
    1,
    3,
    7,
    99,
    2**62,
    None,
    "",
    "red-1",
    "most-1",
    "cut",
    "jokers",
    "over",
    "pink",
    [],
    [0],
    [[]],
]


def _places(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(value, dict | list) and (key != "objectives" or len(str(node)) % 4 == 0):
            yield from _places(value)


def accepted_mutants(game, seats, count):
    """Those of `count` spoiled updates that vetting lets through."""
    rng = Random(seats)
    tables = [Table(match, [Player("P")] * seats) for match in random_game(game, seats, 1)]
    originals = [msgspec.json.decode(msgspec.json.encode(table.update_for(0, True))) for table in tables]
    for _ in range(count):
        update = copy.deepcopy(rng.choice(originals))
        node, key = rng.choice(list(_places(update)))
        node[key] = (
            node[key] * 2 if isinstance(node[key], list) and rng.random() < 0.5 else rng.choice(_ODDITIES)
        )
        try:
            yield vet_turn(Turn(1, game, None, msgspec.Raw(msgspec.json.encode(update)))).update
        except Violation:
            continue
