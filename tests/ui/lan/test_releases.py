"""Earlier releases at one table with this one, and what they left on disk."""

import subprocess
import sys

import pytest

from splitgui.net.roles import waiting_games
from splitgui.progress.puzzles import Practice, shipped
from splitgui.storage import listing
from splitgui.storage.records import load_match
from splitgui.ui.lan.entry import return_to_table
from splitgui.ui.lan.own_visit import OwnVisit
from splitgui.ui.lan.table_screen import LanTableScreen
from splitgui.ui.seats.screen import SeatsScreen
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
PUT_A_GAME_ASIDE = """
import os, sys, threading
from splitgui.games import game_named
from splitgui.net import server
from splitgui.progress import puzzles
from splitgui.storage.files import home
from splitgui.storage.settings import SettingsFile
from splitgui.ui.app import application
from splitgui.ui.selftest.hands import Hands
from splitgui.ui.window import Window

sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
server.DEFAULT_PORT, app = 0, application()
host, guest = (Hands(Window(SettingsFile(home() / "settings.json"), "en")) for _ in range(2))
for hands, name, face in ((host, "Zoë", "3-1"), (guest, "Борис", "5-2")):
    person = hands.window.family.welcome(name, hands.window.settings, face)
    puzzles.Practice(person, print).solve(puzzles.shipped("splito")[0])
    hands.window.change_settings(name=name, muted=True, game="splitit")
    hands.window.show()
host.find("host").click()
visit = host.window.current.visit
host.wait_until(lambda: visit.host_details and visit.host_details.endpoints, "the table")
guest.find("join").click()
guest.find("name").setText("Борис")
guest.find("address").setText(str(visit.host_details.endpoints[0]))
guest.click("join-address")
guest.wait_until(lambda: guest.window.current.named("go"), "the lobby")
visits = visit, guest.window.current.visit
guest.click("go")
host.wait_until(lambda: visit.lobby.can_start, "the guest")
host.click("go")
for step in range(5):
    host.wait_until(lambda: all(each.seat and each.seat.latest.step == step for each in visits), "the step")
    for seat in [each.seat for each in visits if each.seat.latest.must_choose and step < 4]:
        seat.choose(step, str(game_named("splitit").legal_moves(seat.latest.view)[0]))
visit.close_table("aside")
host.wait_until(lambda: all(each.over for each in visits), "the end of the evening")
for thread in [each for each in threading.enumerate() if each.name == "network"]:
    thread.join(20)
os._exit(0)
"""


@pytest.mark.parametrize("game", ["splitit", "splito"])
@pytest.mark.parametrize("older", ["host", "guest"])
def test_the_last_release_finishes_a_game_with_this_one(second_release, processes, game, older):
    source = second_release if older == "host" else ROOT
    options = ("--seats", 3, "--bots", "easy", "--port", 0, "--turn-seconds", 60)
    host = processes.start("serve", game, *options, source=source)
    address = f"127.0.0.1:{port_of(host)}"
    guests = [
        processes.start("join", address, "--bot", "easy", "--name", name, source=source)
        for name, source in (("Old", second_release), ("New", ROOT))
    ]
    results = [output(child)[-1] for child in (*guests, host)]
    assert results[0]["over"]
    assert results == results[:1] * 3


def test_the_last_releases_guest_plays_at_a_table_that_the_window_hosts(second_release, processes, hands):
    visit = host_table(hands)
    guest = processes.start("join", visit.host_details.endpoints[0], "--bot", "easy", source=second_release)
    start(hands)
    (outcome,) = play_out(hands)
    assert output(guest)[-1]["scores"] == list(outcome.scores)


def test_a_guest_is_told_that_a_host_of_the_first_release_must_update(first_release, processes):
    host = processes.start("serve", "splitit", "--seats", 2, "--port", 0, source=first_release)
    guest = processes.start("join", f"127.0.0.1:{port_of(host)}", "--bot", "easy")
    assert b"update" in guest.communicate(timeout=60)[1].lower()


def test_the_last_releases_people_practice_and_game_put_aside_open_whole(second_release, new_window, home):
    subprocess.run([sys.executable, "-c", PUT_A_GAME_ASIDE], cwd=second_release, check=True, timeout=120)
    before = load_match(next(home.glob("hosted/*/table.splitgame"))).record.steps
    host, guest = new_window(), new_window()
    family = host.window.family
    assert [(each.name, each.face) for each in family.profiles] == [("Zoë", "3-1"), ("Борис", "5-2")]
    assert [Practice(each, pytest.fail).unsolved("splito") for each in family.profiles] == [
        shipped("splito")[1:]
    ] * 2
    for hands, game in zip((host, guest), waiting_games(), strict=True):
        hands.window.open(SeatsScreen(hands.window, visit=OwnVisit(hands.window, game.rejoin(pytest.fail))))
        sees(hands, LanTableScreen)
    play_out(host, guest)
    host.wait_until(
        lambda: [each for each in listing.finished().entries if len(each.session.here) == 2], "the record"
    )
    (entry,) = listing.finished().entries
    assert (len(before), load_match(entry.path).record.steps[:4]) == (4, before)
    assert tuple(family.owners.seated(entry.session).values()) == family.profiles


def test_a_table_and_a_ticket_that_the_first_release_left_are_played_on(first_release, new_window, home):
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
