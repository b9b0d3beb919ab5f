import pytest
from msgspec.structs import replace

from splitgui.engine.record import Record
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import frame
from splitgui.splito.rules.moves import Play
from tests.net.world import Cable, owned_table, running_table


def framed(body):
    return len(body).to_bytes(4) + body


def stranger(world):
    cable = Cable(world, lambda data: None, lambda: None)
    return cable, world.host.connect(cable, "stranger")


ATTACKS = {
    "garbage": lambda guest: b"GET / HTTP/1.1\r\n\r\n",
    "an oversized frame": lambda guest: (limits.GUEST_FRAME + 1).to_bytes(4),
    "an empty frame": lambda guest: framed(b""),
    "bad UTF-8": lambda guest: framed(b'{"type": "say", "text": "\xff"}'),
    "a lone surrogate": lambda guest: framed(b'{"type": "say", "text": "\\ud800"}'),
    "deep nesting": lambda guest: framed(b'{"type": "ping", "x": ' + b"[" * 4000),
    "an unknown message": lambda guest: frame({"type": "shutdown"}),
    "a wrong type": lambda guest: frame({"type": "ready", "ready": "yes"}),
    "a second hello": lambda guest: frame(guest.hello),
    "a flood": lambda guest: frame(m.Ping()) * 300,
    "a move for another seat": lambda guest: frame(replace(guest.choice(), seat=0)),
    "an owner's command": lambda guest: frame(m.Hold(1, False)),
}


@pytest.mark.parametrize("attack", ATTACKS)
def test_it_costs_only_that_connection_and_the_game_goes_on(attack):
    world, owner, guest, rogue = running_table()
    rogue.inject(ATTACKS[attack](rogue))
    assert (rogue.down.closed, guest.down.closed, world.host.room.hosted.table.waiting_for) == (
        True,
        False,
        (0, 1, 2),
    )
    world.play(owner, guest)
    assert guest.last(Record)


def test_a_spectator_cannot_move():
    world, _, guest, _ = running_table()
    watcher = world.join("W", watch=True)
    watcher.inject(guest.choice())
    assert (watcher.down.closed, guest.update.chosen) == (True, ())


def test_a_move_for_an_old_step_is_refused_and_changes_nothing():
    world, *people = running_table()
    stale = people[1].choice()
    world.play(*people, until=lambda: world.match.step == 2)
    before = world.match
    people[1].inject(replace(stale, move=str(Play(people[1].update.view.hand[0], "left"))))
    assert b'"refused":"that move is for step 0' in people[1].down.carried
    assert (world.match, people[0].update.chosen) == (before, ())


def test_a_peer_that_never_speaks_or_never_finishes_a_frame_is_dropped():
    world, *_ = owned_table()
    (mute, _), (slow, peer) = stranger(world), stranger(world)
    for byte in framed(b" " * 100)[:12]:
        world.host.receive(peer, bytes([byte]))
        world.run(0.5)
    assert (mute.closed, slow.closed) == (True, True)


def test_a_crowd_of_strangers_is_bounded_and_cannot_keep_a_guest_out():
    world, *_ = owned_table()
    cables = [stranger(world)[0] for _ in range(500)]
    assert sum(not cable.closed for cable in cables) == limits.STRANGERS
    assert world.join("Sem").guest.admitted


def test_wrong_passwords_slow_down_that_address_only():
    world, _, seated = owned_table(guests=1, password="right")
    refusals = [world.join(f"G{n}", "guesser", password=str(n)).refusal for n in range(7)]
    assert refusals == ["password"] * 5 + [None] * 2
    assert not world.join("Lucky", "guesser", password="right").guest.admitted
    assert world.join("Other", "elsewhere", password="right").guest.admitted
    assert world.join(seated.hello.name, "guesser").guest.admitted
    world.run(3)
    assert world.join("Patient", "guesser", password="right").guest.admitted


def test_the_owners_seat_cannot_be_claimed_from_outside():
    world, owner = owned_table(guests=0)
    world.join("Owner", token=owner.hello.token)
    assert ([each.owner for each in owner.lobby.members], owner.guest.admitted) == ([True, False], True)


def test_chat_beyond_its_rate_is_dropped():
    _, owner, guest, _ = owned_table()
    guest.send(*[m.Say("hi")] * 20)
    assert len(owner.all(m.Chat)) == limits.CHAT.burst


def test_reconnecting_gains_a_flooder_nothing():
    _, _, guest, rogue = running_table()
    choice, heard = rogue.choice(), len(guest.notices)
    for _ in range(20):
        rogue.restart()
        rogue.connect()
        rogue.inject((frame(choice) + frame(replace(choice, move=None))) * 90)
    assert (guest.guest.admitted, len(guest.notices) - heard < 400) == (True, True)
