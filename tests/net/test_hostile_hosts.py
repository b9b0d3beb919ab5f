import pytest
from msgspec.structs import replace

from splitgui.bots.levels import LEVELS, bot_move
from splitgui.engine.record import record_to_json
from splitgui.games import game_named
from splitgui.net.discovery.announcement import Announcement, from_txt, to_txt
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import frame
from splitgui.text import Phrase
from tests.net.mutations import accepted_mutants
from tests.net.world import running_table

NONSENSE = {
    "an oversized frame": lambda guest: (limits.HOST_FRAME + 1).to_bytes(4),
    "deep nesting": lambda guest: (500_000).to_bytes(4) + b'{"type": "ping", "x": '.ljust(500_000, b"["),
    "an unfinished record": lambda guest: frame(m.Finished(1, record_to_json(guest.world.match.record))),
    "an unknown game": lambda guest: frame(replace(guest.lobby, game="chess")),
    "a reason that formats": lambda guest: frame(m.Refused(Phrase("{a:>999999999}", {"a": 1}))),
    "too many seats": lambda guest: frame(replace(guest.lobby, members=guest.lobby.members * 5)),
    "a bad record": lambda guest: frame(m.Finished(1, {"format": "splitgui-record"})),
    "a second welcome": lambda guest: frame(m.Welcome(m.PROTOCOL, 1)),
}


@pytest.mark.parametrize("nonsense", NONSENSE)
def test_a_guest_leaves_a_host_that_talks_nonsense(nonsense):
    world, _, guest, _ = running_table()
    guest.down.send(NONSENSE[nonsense](guest))
    world.run(0.1)
    assert (guest.refusal, guest.up.closed) == ("nonsense", True)


def test_a_flood_from_the_host_costs_the_connection_but_not_the_seat():
    world, _, guest, _ = running_table()
    guest.down.send(frame(m.Ping()) * 6000)
    world.run(0.1)
    assert (guest.refusal, guest.up.closed) == (None, True)


def test_a_hosts_names_become_plain_text():
    world, _, guest, _ = running_table()
    guest.down.send(frame(replace(guest.lobby, title="\x1b]0;x\x07", members=(m.Member("a\nb" * 60, id=1),))))
    world.run(0.1)
    assert (guest.lobby.title, len(guest.lobby.members[0].name)) == ("]0;x", 20)


@pytest.mark.parametrize(("game", "seats"), [("splitit", 2), ("splitit", 4), ("splito", 3)])
def test_bots_can_play_from_any_position_that_is_let_through(game, seats):
    playable = [update for update in accepted_mutants(game, seats, 500) if update.must_choose]
    assert 3 < len(playable) < 250
    for number, update in enumerate(playable):
        legal = game_named(game).legal_moves(update.view)
        assert bot_move(game_named(game), LEVELS[number % len(LEVELS)], update.view, 1) in map(str, legal)


TABLE = Announcement("a" * 64, "🂡" * 40, "splito", "🂡" * 20, 2, True, False, 1234, addresses=("127.0.0.1",))


def txt(**changes):
    return {key.encode(): value.encode() for key, value in to_txt(TABLE).items()} | {
        key.encode(): value for key, value in changes.items()
    }


def test_the_longest_names_fit_a_txt_record():
    assert from_txt(txt(), ["127.0.0.1"], 1234) == TABLE
    assert max(len(key) + 1 + len(value) for key, value in txt().items()) <= 255


@pytest.mark.parametrize(
    "changes", [{"fp": b"x"}, {"fp": None}, {"v": b"13" * 250}, {"free": b"-1"}, {"free": "²".encode()}]
)
def test_a_malformed_announcement_is_ignored(changes):
    assert from_txt(txt(**changes), ["127.0.0.1"], 1234) is None


def test_an_announcement_is_made_plain_and_bounded():
    table = from_txt(txt(name=b"\x1b[2J\xff" + b"x" * 200), ["127.0.0.1"] * 100, 1234)
    assert (table.name[:5], len(table.name), len(table.addresses)) == ("[2J\ufffdx", 40, 16)
