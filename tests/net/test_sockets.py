import asyncio
import contextlib
import errno
import functools
import socket
import ssl

import pytest
import wakepy

from splitgui.net.discovery import multicast
from splitgui.net.discovery.browser import browse
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import frame
from splitgui.net.protocol.hosting.audience import Audience
from splitgui.net.protocol.notices import TurnedAway, TurnUpdate
from splitgui.net.protocol.room_config import RoomConfig
from splitgui.net.protocol.states import GuestState
from splitgui.net.saved.tickets import find_ticket
from splitgui.net.transport import dialling
from splitgui.net.transport.addresses import Endpoint
from splitgui.net.transport.dialling import dial
from splitgui.net.transport.identity import client_context
from splitgui.net.transport.loop import run_to_the_end
from tests.net.loopback import running, serving, until, visiting


def in_a_loop(test):
    return functools.wraps(test)(lambda **fixtures: run_to_the_end(test(**fixtures)))


def config(title="T"):
    return RoomConfig(title, "splito", fixed_seats=4)


@pytest.fixture
def black_hole():
    """A port that accepts and never answers, like one behind a firewall."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield Endpoint(*listener.getsockname())


@in_a_loop
async def test_an_unreachable_first_address_does_not_hold_the_join_up(tmp_path, black_hole, monkeypatch):
    monkeypatch.setattr(dialling, "_PATIENCE_SECONDS", 3600)
    async with serving(tmp_path, config()) as server:
        wire = await dial([black_hole, server.endpoint], server.fingerprint)
        assert wire.peer_fingerprint == server.fingerprint
        wire.close()


@in_a_loop
async def test_a_blocked_port_gives_a_message_that_names_the_firewall(black_hole, monkeypatch):
    monkeypatch.setattr(dialling, "_PATIENCE_SECONDS", 0.1)
    with pytest.raises(TurnedAway, match=r"no answer from 127.0.0.1.*firewall"):
        await dial([black_hole], None)


@in_a_loop
async def test_another_certificate_than_the_pinned_one_is_refused(tmp_path):
    async with serving(tmp_path, config()) as server:
        with pytest.raises(TurnedAway, match="not this table"):
            await dial([server.endpoint], "0" * 64)


@in_a_loop
async def test_only_tls_1_3_is_spoken(tmp_path):
    old = client_context()
    old.minimum_version = old.maximum_version = ssl.TLSVersion.TLSv1_2
    async with serving(tmp_path, config()) as server:
        with pytest.raises(ssl.SSLError):
            await asyncio.open_connection(*server.endpoint, ssl=old)
        reader, writer = await asyncio.open_connection(*server.endpoint)
        writer.write(frame(m.Hello(m.PROTOCOL, "t" * 32, "Plain")))
        assert b"welcome" not in await reader.read()
        writer.close()


@in_a_loop
async def test_a_peer_that_never_reads_is_dropped_while_others_stay(tmp_path):
    notices = []
    async with serving(tmp_path, config()) as server, visiting(server.endpoint, "Good", notices.append):
        deaf = await dial([server.endpoint], None)
        deaf.send(frame(m.Hello(m.PROTOCOL, "t" * 32, "Deaf")))
        deaf._transport.pause_reading()
        await until(lambda: len(server.room.config.occupants) == 2)
        port = deaf._transport.get_extra_info("sockname")[1]
        (towards,) = (w for w in server._wires if w._transport.get_extra_info("peername")[1] == port)
        for _ in range(200):
            towards.send(b"x" * 100_000)
        assert towards._transport.is_closing()
        await until(lambda: {each.presence for each in server.room.lobby().members} == {"here", "away"})
        assert GuestState.JOINING not in notices
        deaf.close()


@in_a_loop
async def test_awkward_and_equal_titles_are_listed_change_and_go(tmp_path):
    titles = ["Mr. Zoë v2.0", "Я" * 40, "Я" * 40]
    surveys = []

    def listed():
        return (
            [(t.name, t.free_seats) for t in surveys[-1].tables if t.fingerprint in ours] if surveys else []
        )

    async with running(browse(surveys.append)):
        async with contextlib.AsyncExitStack() as stack:
            servers = [
                await stack.enter_async_context(serving(tmp_path / str(n), config(t)))
                for n, t in enumerate(titles)
            ]
            ours = {server.fingerprint for server in servers}
            await until(lambda: listed() == [(title, 4) for title in titles])
            async with visiting(servers[0].endpoint, "Sem", lambda notice: None):
                await until(lambda: (titles[0], 3) in listed())
        await until(lambda: not listed())
    assert listed() == []


@in_a_loop
async def test_a_guest_finds_a_host_that_came_back_on_another_port(tmp_path):
    notices, terms = [], config()
    async with contextlib.AsyncExitStack() as stack:
        async with serving(tmp_path, terms, for_good=False) as server:
            await stack.enter_async_context(visiting(server.endpoint, "Sem", notices.append))
            await until(lambda: notices)
        async with serving(tmp_path, terms) as again:
            await until(lambda: sum(isinstance(each, m.Welcome) for each in notices) == 2)
            assert [(each.name, each.presence) for each in again.room.lobby().members] == [("Sem", "here")]
            await stack.aclose()


@in_a_loop
async def test_without_multicast_the_list_says_so_and_joining_by_address_works(tmp_path, monkeypatch):
    def refuse(interfaces):
        raise OSError(19, "No such device")

    monkeypatch.setattr(multicast, "AsyncZeroconf", refuse)
    surveys, notices = [], []
    async with (
        serving(tmp_path, config()) as server,
        running(browse(surveys.append)),
        visiting(server.endpoint, "Sem", notices.append),
    ):
        await until(lambda: surveys and notices[2:])
    assert (surveys[0].has_multicast, type(notices[2])) == (False, m.Welcome)


@in_a_loop
async def test_one_adapter_that_refuses_multicast_does_not_stop_the_others(tmp_path, monkeypatch):
    real = multicast.AsyncZeroconf

    def choosy(interfaces):
        if "127.0.0.2" in interfaces:
            raise OSError(19, "No such device")
        return real(interfaces)

    monkeypatch.setattr(multicast, "AsyncZeroconf", choosy)
    surveys = []
    async with serving(tmp_path, config()) as server:
        monkeypatch.setenv("SPLITGUI_INTERFACES", "127.0.0.2,127.0.0.1")
        async with running(browse(surveys.append)):
            await until(lambda: surveys and server.fingerprint in [t.fingerprint for t in surveys[-1].tables])
    assert surveys[-1].has_multicast


@in_a_loop
async def test_a_game_goes_on_when_discovery_breaks(tmp_path, monkeypatch):
    def broken():
        raise OSError("no adapters")

    monkeypatch.setattr(multicast, "interfaces", broken)
    notices = []
    async with serving(tmp_path, config()) as server, visiting(server.endpoint, "Sem", notices.append):
        await until(lambda: notices)
    assert isinstance(notices[2], m.Welcome)


@in_a_loop
async def test_a_mac_that_denies_the_local_network_is_told_where_to_allow_it(monkeypatch):
    async def denied(*arguments):
        return OSError(errno.EHOSTUNREACH, "No route to host")

    monkeypatch.setattr(dialling, "_attempt", denied)
    monkeypatch.setattr(dialling, "sys", type("System", (), {"platform": "darwin"}))
    with pytest.raises(TurnedAway, match="Local Network"):
        await dial([Endpoint("127.0.0.1", 1)], None)


@in_a_loop
async def test_a_guest_who_quits_the_moment_a_game_begins_keeps_the_ticket(tmp_path, monkeypatch):
    """The first turn comes before the lobby that says a game is on."""
    tell_all = Audience.tell_all
    monkeypatch.setattr(Audience, "tell_all", lambda self, lobby: lobby.playing or tell_all(self, lobby))
    heard = []
    async with serving(tmp_path, RoomConfig("T", "splitit", fixed_seats=2)) as server:
        async with visiting(server.endpoint, "Ann", heard.append):
            await until(lambda: heard)
            async with visiting(server.endpoint, "Bo", lambda notice: None):
                await until(lambda: any(isinstance(notice, TurnUpdate) for notice in heard))
        assert find_ticket(lambda ticket: ticket.name == "Ann")


@in_a_loop
async def test_a_hosting_computer_is_kept_awake_for_as_long_as_it_hosts(tmp_path):
    async with serving(tmp_path, config()):
        await until(lambda: wakepy.modecount() == 1)
    assert wakepy.modecount() == 0
