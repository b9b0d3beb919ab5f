"""Each parser of ours, with ordinary inputs to start from. A target may refuse, and nothing worse."""

import contextlib
import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from splitgui.bots.levels import bot_move
from splitgui.engine.match import Match
from splitgui.engine.record import decode_record, encode_record
from splitgui.games import game_named, own_variants, replay
from splitgui.net.discovery.announcement import Announcement, from_txt, to_txt
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import Unframer, frame
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.net.transport.addresses import parse_endpoint
from splitgui.splito import lists as own_box
from splitgui.splito.lists import default_objectives
from splitgui.storage import library
from splitgui.text import Refusal
from tests.fuzz import keeping, moving, phones, profiles
from tests.net.world import owned_table, running_table
from tests.support import EXAMPLES, ROOT, random_game

_SCRATCH = tempfile.TemporaryDirectory()


class Target(NamedTuple):
    feed: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


def as_file(data):
    (path := Path(_SCRATCH.name) / "input").write_bytes(data)
    return path


def is_one_line(refusal):
    return str(refusal).encode() and len(str(refusal).splitlines()) == 1


def feed_record(data):
    """What opens can be saved again, and played on."""
    try:
        match = library.load_game(as_file(data)).match
    except Refusal as refusal:
        assert is_one_line(refusal)  # noqa: PT017
        return
    assert replay(decode_record(encode_record(match.record))).state == match.state
    for seat in match.acting[:1]:
        match.checked(seat, bot_move(match.game, "normal", match.view(seat), 1))


def record_seeds():
    short = [random_game(game, 3, 1)[steps].record for game in ("splitit", "splito") for steps in (0, 3)]
    samples = [*EXAMPLES[:4], *EXAMPLES[4::4], *(ROOT / "tests" / "storage" / "samples").rglob("*.splitgame")]
    return [*map(encode_record, short * 3), *(path.read_bytes() for path in samples)]


def feed_objectives(data):
    """What opens can be saved again, and dealt."""
    try:
        objectives = own_box.load_list(as_file(data))
        own_box.keep_own_list(objectives)
        assert own_box.own_list() == objectives
        match = Match.deal(game_named("splito"), ["A", "B", "C"], 1, None, own_variants().get("splito"))
    except Refusal as refusal:
        assert is_one_line(refusal)  # noqa: PT017
        return
    match.checked(0, bot_move(match.game, "normal", match.view(0), 1))


def objective_seeds():
    own_box.save_list(path := as_file(b""), default_objectives())
    return [path.read_bytes(), json.dumps(json.loads(path.read_bytes())["objectives"][-9:]).encode("utf-16")]


def framed(lines):
    return b"".join(len(line).to_bytes(4, "big") + line for line in lines)


def feed_messages(data):
    """The first line says who hears the other lines. The table goes on, and views stay sound."""
    role, *lines = data.split(b"\n")
    game = "splitit" if b"it" in role else "splito"
    world, owner, guest, _ = (running_table if b"game" in role else owned_table)(game)
    if b"host" in role:
        guest.guest.receive(framed(lines))
        position = guest.last(TurnUpdate)
        if position and position.update.must_choose:
            bot_move(game_named(position.update.game), "easy", position.update.view, 1)
    elif b"stranger" in role:
        world.host.receive(world.host.connect(guest.down, "stranger"), framed(lines))
    else:
        (owner if b"owner" in role else guest).inject(data if b"raw" in role else framed(lines))
    world.run(1)
    assert b"owner" in role or owner.guest.turned_away is None


def message_seeds():
    seeds = []
    for game in ("splitit", "splito"):
        world, owner, guest, other = running_table(game)
        guest.send(m.Say("hello"))
        world.play(owner, guest, other, until=lambda world=world: world.match.step > 2)
        for role, cable in (("host", guest.down), ("owner", owner.up), ("guest", guest.up)):
            lines = list(Unframer(2**20).feed(cable.carried))
            for part in (lines[1:], lines[:4], lines[-2:], lines[-1:]):
                seeds += [
                    b"\n".join([f"{role} {game[-2:]} {at}".encode(), *part]) for at in ("lobby", "game")
                ]
    orders = [m.Start(), m.Leave(), m.Ready(False), m.Hold(1, True), m.Rename("Zoë"), m.Remove(1)]
    orders += [m.Configure("T", "splitit", "word", 30, True), m.SetBot("easy", "B", None), m.Arrange(1, 0)]
    seeds += [f"{role}\n".encode() + frame(each)[4:] for each in orders for role in ("owner", "owner game")]
    return [*seeds, b"stranger\n" + frame(m.Hello(m.PROTOCOL, "t" * 32, "Zoë"))[4:], b"raw"]


def feed_announcement(data):
    fields = (line.partition(b"=") for line in data.split(b"\n"))
    table = from_txt({key: value if sign else None for key, sign, value in fields}, ["10.77.0.1"], 1)
    if table:
        txt = {key.encode(): value.encode() for key, value in to_txt(table).items()}
        assert from_txt(txt, table.addresses, table.port) == table
        assert all(len(key) + len(value) < 255 for key, value in txt.items())
        assert len(f"{table.name}{table.host}{table.game}.".splitlines()) == 1


def announcement_seeds():
    table = Announcement("ab" * 32, "Стол Zoë v2.0", "splito", "Zoë", 3, True, False, 1)
    return ["\n".join(f"{key}={value}" for key, value in to_txt(table).items()).encode()]


def feed_address(data):
    """What is accepted reads back the same, and is something that a socket can be given."""
    with contextlib.suppress(Refusal):
        endpoint = parse_endpoint(data.decode(errors="surrogateescape"))
        endpoint.host.encode("idna")
        assert "\0" not in endpoint.host
        try:
            assert parse_endpoint(str(endpoint)) == endpoint
        except Refusal as refusal:
            raise AssertionError(endpoint) from refusal


def address_seeds():
    texts = [" 192,168.1.20 : 5000", "[fe80::1%eth0]:1", "::1", "splitgui://Ноутбук.local/", "«laptop 80»"]
    return [text.encode() for text in texts]


TARGETS = {
    "records": Target(feed_record, record_seeds),
    "objectives": Target(feed_objectives, objective_seeds),
    "messages": Target(feed_messages, message_seeds),
    "moving": Target(moving.feed, moving.seeds),
    "announcements": Target(feed_announcement, announcement_seeds),
    "addresses": Target(feed_address, address_seeds),
    "profiles": Target(profiles.feed, profiles.seeds),
    "backups": Target(keeping.feed_backup, keeping.backup_seeds),
    "challenges": Target(keeping.feed_challenge, keeping.challenge_seeds),
    "phones": Target(phones.feed, phones.seeds),
}
