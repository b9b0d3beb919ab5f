"""The family rules at a table on the network."""

import pytest

from splitgui.engine.house import House
from splitgui.games import replay
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.room_config import OWNER, RoomConfig
from tests.net.household import Household
from tests.net.test_secrecy import messages
from tests.net.world import World


def table_for_a_team(game):
    config = RoomConfig("Our table", game)
    config.seat("Owner", OWNER)
    world = World(config)
    owner, guest = (world.join(*each, understands=m.EXTENSIONS) for each in (("Owner", None), ("Guest",)))
    owner.send(m.SetBot("easy"), m.SetHouse(together=True, clash=False, head_starts={guest.id: 8}))
    guest.send(m.Ready(True))
    return world, owner, guest


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_everyone_plays_by_the_hosts_rules_also_after_a_restart(game):
    world, owner, guest = table_for_a_team(game)
    owner.send(m.Start())
    world.play(owner, guest, until=lambda: world.match.step > 2)
    world.restart_host()
    for person in (owner, guest):
        person.restart()
        person.connect()
    world.run(1)
    world.play(owner, guest)
    assert guest.update.house == world.match.house == House((0, 8, 0), (0, 1))
    assert guest.update.outcome == replay(world.disk.record).outcome


def test_only_the_host_chooses_the_rules():
    _, owner, guest = table_for_a_team("splito")
    guest.inject(m.SetHouse(together=False, clash=False, head_starts={guest.id: 99}))
    assert [each.head_start for each in owner.lobby.members] == [0, 8, 0]


@pytest.mark.parametrize("arrives", ["before", "after"])
def test_a_guest_that_does_not_know_the_rules_is_told_to_update_and_sees_no_score(arrives):
    world, owner, _ = table_for_a_team("splito")
    if arrives == "before":
        owner.send(m.SetHouse(False, False, {each.id: 0 for each in owner.lobby.members}))
    old = world.join("Old")
    owner.send(m.SetHouse(True, False, {}), m.Start())
    heard = list(messages(old))
    assert "turn" not in {each["type"] for each in heard}
    assert (heard[-1]["cause"], heard[-1]["protocol"] > m.PROTOCOL) == ("version", True)
    assert "Old" not in {each.name for each in owner.lobby.members}


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_the_rules_survive_a_take_over(game):
    home = Household(game, 3, head_start=6)
    host, heir, other = home.laptops
    home.play(until=lambda: host.position.update.step >= 2 and host.position.update.acting != (0,))
    home.wait(1)
    host.switch_off()
    home.wait(limits.SILENCE_SECONDS + 1)
    heir.carry_on()
    home.wait(2)
    home.play()
    assert other.record.house == House((0, 6, 0))
    assert other.position.update.outcome == replay(other.record).outcome
