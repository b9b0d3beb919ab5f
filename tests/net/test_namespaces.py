"""Separate computers, real mDNS, real cuts and real kills."""

import shutil
import subprocess
import sys
import time

import pytest

from splitgui.net.transport.addresses import Endpoint
from splitgui.storage.records import load_match
from tests.net.namespaces import Network
from tests.processes import output, port_of, steps_in, wait_for
from tests.support import ROOT

pytestmark = pytest.mark.thorough


@pytest.fixture
def lan(processes, tmp_path):
    with Network() as network:
        if obstacle := network.obstacle():
            pytest.skip(f"network namespaces cannot be made here: {obstacle}")
        network.run = lambda number, *arguments: processes.start(
            *arguments,
            prefix=network.inside(number),
            SPLITGUI_INTERFACES="",
            SPLITGUI_HOME=str(tmp_path / str(number)),
        )
        yield network


def find(lan, number):
    (table,) = wait_for(lambda: output(lan.run(number, "tables", "--wait", 1.5)), 20)
    return table


def start_game(lan, path, pace=0.2):
    for number in (1, 2, 3):
        lan.add_computer(number)
    serve = ("serve", "splito", "--seats", 3, "--bots", "easy", "--save", path)
    host = lan.run(1, *serve)
    port_of(host)
    guests = [lan.run(number, "join", "10.77.0.1", "--bot", "easy", "--pace", pace) for number in (2, 3)]
    wait_for(lambda: len(steps_in(path)) >= 3)
    return serve, host, guests


def assert_all_agree(path, *children):
    outcome = load_match(path).outcome
    expected = {"over": True, "scores": list(outcome.scores), "winners": list(outcome.winners)}
    assert [output(child)[-1] for child in children] == [expected] * len(children)


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_host_and_two_guests_find_each_other_by_mdns_and_finish(lan, tmp_path, game):
    lan.add_computer(1)
    lan.add_computer(2, ipv6=False)
    lan.add_computer(3, ipv4=False)
    host = lan.run(
        1, "serve", game, "--seats", 3, "--bots", "easy", "--name", "Mr. Zoë v2.0", "--save", tmp_path / "g"
    )
    port_of(host)
    guests = []
    for number, address in ((2, "10.77.0.1"), (3, "fd77::1")):
        table = find(lan, number)
        assert (table["name"], table["game"]) == ("Mr. Zoë v2.0", game)
        assert address in table["addresses"]
        guests.append(lan.run(number, "join", Endpoint(address, table["port"]), "--bot", "easy"))
    wait_for(lambda: host.poll() is not None)
    assert_all_agree(tmp_path / "g", host, *guests)


def test_a_link_is_cut_in_mid_game_and_comes_back_with_another_address(lan, tmp_path):
    path = tmp_path / "g"
    _, host, guests = start_game(lan, path)
    lan.plug(2, False)
    cut_at = len(steps_in(path))
    connections = [*lan.inside(1), "ss", "-Htn", "state", "established", "dst", "10.77.0.2"]
    wait_for(lambda: not subprocess.check_output(connections))
    assert len(steps_in(path)) <= cut_at + 1
    lan.ip(2, "addr del 10.77.0.2/24 dev eth0", "addr add 10.77.0.22/24 dev eth0")
    lan.plug(2, True)
    wait_for(lambda: host.poll() is not None)
    assert_all_agree(path, host, *guests)


def test_the_host_is_killed_and_resumes_at_another_address(lan, tmp_path):
    path = tmp_path / "g"
    serve, host, guests = start_game(lan, path)
    host.kill()
    host.wait()
    before = steps_in(path)
    lan.ip(1, "addr flush dev eth0", "addr add 10.77.0.11/24 dev eth0")
    host = lan.run(1, *serve)
    wait_for(lambda: host.poll() is not None)
    assert steps_in(path)[: len(before)] == before
    assert_all_agree(path, host, *guests)


def test_a_table_opened_without_a_network_appears_when_one_comes_and_goes_when_its_host_dies(lan):
    lan.add_computer(1, ipv4=False, ipv6=False)
    lan.add_computer(2)
    host = lan.run(1, "serve", "splitit", "--seats", 2)
    port_of(host)
    assert output(lan.run(2, "tables", "--wait", 0.5)) == []
    lan.ip(
        1,
        "addr add 10.77.0.1/24 dev eth0",
        "link add vpn0 type bridge",
        "addr add 10.88.0.1/24 dev vpn0",
        "link set vpn0 up",
    )
    wait_for(lambda: sorted(find(lan, 2)["addresses"]) == ["10.77.0.1", "10.88.0.1"])
    watcher = lan.run(2, "tables", "--wait", 19)
    find(lan, 2)
    host.kill()
    assert output(watcher) == []


def add_bridges(lan, number):
    """As libvirt and VirtualBox leave them."""
    for name, address in (("virbr0", "192.168.122.1"), ("vboxnet0", "192.168.56.7")):
        lan.ip(number, f"link add {name} type veth peer name {name}p", f"addr add {address}/24 dev {name}")
        lan.ip(number, f"link set {name} up", f"link set {name}p up")


@pytest.mark.skipif(not shutil.which("nft"), reason="nftables is not installed")
def test_a_table_is_listed_once_a_firewall_that_blocked_the_first_18_seconds_lets_go(lan):
    for number in (1, 2):
        lan.add_computer(number, ipv6=False)
    port_of(lan.run(1, "serve", "splitit", "--seats", 2))
    block = "table ip prompt { chain in { type filter hook input priority 0; udp dport 5353 drop; }; }"
    subprocess.run([*lan.inside(2), "nft", block.replace("table", "add table", 1)], check=True)
    looking = lan.run(2, "tables", "--wait", 25)
    time.sleep(18)
    subprocess.run([*lan.inside(2), "nft", "flush ruleset"], check=True)
    assert len(output(looking)) == 1


def test_an_address_that_was_not_ready_is_used_once_it_is(lan):
    lan.add_computer(1, ipv4=False, ipv6=False)
    lan.add_computer(2, ipv4=False)
    subprocess.run(
        [*lan.inside(1), "sh", "-c", "echo 4 >/proc/sys/net/ipv6/conf/eth0/dad_transmits"], check=True
    )
    lan.ip(1, "addr add fd77::1/64 dev eth0", "addr add fe80::1/64 dev eth0")
    port_of(lan.run(1, "serve", "splitit", "--seats", 2))
    assert "fd77::1" in wait_for(lambda: [each for each in find(lan, 2)["addresses"] if "fd" in each])


def test_the_default_routes_address_comes_first_on_the_host_and_for_guests(lan):
    for number in (1, 2):
        lan.add_computer(number, ipv6=False)
    add_bridges(lan, 1)
    lan.ip(1, "route add default via 10.77.0.2")
    script = "from splitgui.net.transport.interfaces import interfaces; print(interfaces()[0].address)"
    command = [*lan.inside(1), "env", "SPLITGUI_INTERFACES=", sys.executable, "-c", script]
    assert subprocess.check_output(command, cwd=ROOT).split() == [b"10.77.0.1"]
    port_of(lan.run(1, "serve", "splitit", "--seats", 2))
    assert find(lan, 2)["addresses"][0] == "10.77.0.1"


def test_a_host_whose_own_link_goes_down_holds_the_turn_timer_despite_its_bridges(lan, tmp_path):
    for number in (1, 2):
        lan.add_computer(number)
    add_bridges(lan, 1)
    options = ("--seats", 3, "--bots", "easy,easy", "--turn-seconds", 3, "--save", tmp_path / "g")
    port_of(lan.run(1, "serve", "splito", *options))
    lan.run(2, "join", "10.77.0.1", "--bot", "easy", "--pace", 600)
    wait_for(lambda: steps_in(tmp_path / "g"))
    lan.ip("switch", "link set port1 down")
    cut_at = len(steps_in(tmp_path / "g"))
    time.sleep(8)
    assert len(steps_in(tmp_path / "g")) <= cut_at + 1
    lan.ip("switch", "link set port1 up")
    wait_for(lambda: len(steps_in(tmp_path / "g")) > cut_at + 1)
