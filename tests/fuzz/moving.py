"""The messages that move a table: a guest's claim, and a host's roster, turn, bequest and the like."""

import contextlib

import msgspec

from splitgui.engine.record import record_to_json
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import Unframer, frame
from splitgui.net.protocol.migration.remembered_game import RememberedGame
from splitgui.net.protocol.migration.take_over import TakeOver
from splitgui.text import Refusal
from tests.net.household import Household


def _table(role):
    home = Household("splitit" if b"it" in role else "splito", 3)
    for each in home.laptops:
        each.move()
    home.run(0.1)
    return home, *home.laptops


def _gathering(host, heir, guest):
    host.switch_off()
    heir.guest.disconnect()
    heir.carry_on()
    peer = heir.host.connect(guest.cables[0], "guest")
    heir.host.receive(peer, frame(guest.hello))
    return peer


def feed(data):
    """The first line says who hears the others. After them, the game goes on or is refused."""
    role, *lines = data.split(b"\n")
    frames = b"".join(len(line).to_bytes(4, "big") + line for line in lines)
    home, host, heir, guest = _table(role)
    if b"claim" in role:
        peer = _gathering(host, heir, guest)
        heir.host.receive(peer, frames)
        home.now += limits.GATHER_SECONDS
        heir.host.tick()
        assert heir.room.hosted.table.match.step >= 1
        return
    if b"new" in role:
        guest.guest.memory.told_by = "another"
    guest.guest.receive(frames)
    memory = msgspec.json.decode(msgspec.json.encode(guest.guest.memory), type=RememberedGame)
    memory.lobby()
    if memory.can_carry_on(guest.hello.token) and not guest.guest.turned_away:
        with contextlib.suppress(Refusal):
            take_over = TakeOver(memory, guest.hello, guest.guest.bequest, serves_phones=False)
            guest.open_table(take_over.config, take_over)
        if guest.host:
            home.now += limits.GATHER_SECONDS
            guest.host.tick()
            home.run(0.1)
            assert guest.room.hosted


def seeds():
    found = []
    for game in (b"it", b"o"):
        home, host, heir, guest = _table(game)
        known, elsewhere = guest.guest.memory.known, heir.computer
        found.append(b"claim " + game + b"\n" + msgspec.json.encode(m.Recollection(known)))
        heard = list(Unframer(2**20).feed(guest.cables[0].carried))
        roster = next(each for each in heard if b'"roster"' in each)
        turn = next(each for each in reversed(heard) if b'"type":"turn"' in each)
        news = [m.Bequest(host.disk.record), m.Moved(elsewhere), m.Recall(), m.Goodbye("untrue", 1)]
        home.play()
        news.append(m.Missed(7, record_to_json(guest.record), (2,), guest.position.update.players, ()))
        for lines in ([roster], [turn], [roster, turn], *([msgspec.json.encode(each)] for each in news)):
            found += [b"\n".join([who + game, *lines]) for who in (b"host ", b"new host ")]
    return found
