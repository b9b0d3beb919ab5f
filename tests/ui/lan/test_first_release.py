"""The first release at one table with this one, and what it left on disk."""

import subprocess
import sys

import pytest

from splitgui.storage.records import load_match
from splitgui.ui.lan.entry import return_to_table
from splitgui.ui.lan.table_screen import LanTableScreen
from splitgui.ui.selftest.player import MousePlayer
from tests.processes import output, port_of
from tests.support import ROOT
from tests.ui.lan.tables import host_table, play_out, sees, start

QUIT_IN_MID_GAME = """
import os, sys, threading
from splitgui.games import game_named
from splitgui.net import server
from splitgui.storage.files import home
from splitgui.storage.settings import SettingsFile
from splitgui.ui.app import application
from splitgui.ui.lan.table_screen import LanTableScreen
from splitgui.ui.selftest.hands import Hands
from splitgui.ui.window import Window

sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
server.DEFAULT_PORT, app = 0, application()
host, guest = (Hands(Window(SettingsFile(home() / "settings.json"), "en")) for _ in range(2))
for hands, name in ((host, "Zoë"), (guest, "Борис")):
    hands.window.change_settings(name=name, muted=True, game="splitit")
    hands.window.show()
host.click("host")
party = host.window.current.party
host.wait_until(lambda: party.premises, "the table")
guest.click("join")
guest.find("address").setText(str(party.premises.endpoints[0]))
guest.click("join-address")
guest.wait_until(lambda: guest.window.current.named("go"), "the lobby")
guest.click("go")
host.wait_until(lambda: party.lobby.can_start, "the guest")
host.click("go")
for hands in (host, guest):
    hands.wait_until(lambda: isinstance(hands.window.current, LanTableScreen), "the game")
seats = [hands.window.current._seat for hands in (host, guest)]
for step in range(4):
    host.wait_until(lambda: all(seat.latest.step == step for seat in seats), "the step")
    for seat in [each for each in seats if each.latest.must_choose]:
        seat.choose(step, str(game_named("splitit").legal_moves(seat.latest.view)[0]))
host.wait_until(lambda: party.seat.latest.step == 4, "the last step")
for hands in (host, guest):
    hands.window.shut()
for thread in [each for each in threading.enumerate() if each.name == "network"]:
    thread.join(20)
os._exit(0)
"""


@pytest.mark.parametrize("game", ["splitit", "splito"])
@pytest.mark.parametrize("older", ["host", "guest"])
def test_it_finishes_a_game_with_this_release(first_release, processes, tmp_path, game, older):
    source = first_release if older == "host" else ROOT
    options = ("--seats", 3, "--bots", "easy", "--port", 0, "--turn-seconds", 60)
    host = processes.start("serve", game, *options, source=source)
    address = f"127.0.0.1:{port_of(host)}"
    guests = [
        processes.start("join", address, "--bot", "easy", "--name", name, source=source)
        for name, source in (("Old", first_release), ("New", ROOT))
    ]
    results = [output(child)[-1] for child in (*guests, host)]
    assert results[0]["over"]
    assert results == results[:1] * 3


def test_its_guest_plays_at_a_table_that_the_window_hosts(first_release, processes, hands):
    visit = host_table(hands)
    guest = processes.start("join", visit.host_details.endpoints[0], "--bot", "easy", source=first_release)
    start(hands)
    (outcome,) = play_out(hands)
    assert output(guest)[-1]["scores"] == list(outcome.scores)


def test_a_table_and_a_ticket_that_it_left_are_played_on(first_release, new_window, home):
    subprocess.run([sys.executable, "-c", QUIT_IN_MID_GAME], cwd=first_release, check=True, timeout=120)
    before = load_match(next(home.glob("hosted/*/table.splitgame"))).record.steps
    host, guest = new_window(), new_window()
    for hands in (host, guest):
        return_to_table(hands.window)
        sees(hands, LanTableScreen)
    assert (MousePlayer(guest).moment.seat, guest.window.settings.name) == (1, "Борис")
    play_out(host, guest)
    host.wait_until(lambda: list(home.glob("games/*.splitgame")), "the record")
    assert load_match(next(home.glob("games/*.splitgame"))).record.steps[: len(before)] == before
