"""Opening the app onto a table in every state, in every role, and what is under way when a game begins."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from splitgui.storage import listing
from splitgui.ui.lan.entry import return_to_table
from splitgui.ui.lan.table_screen import LanTableScreen
from splitgui.ui.seats.screen import SeatsScreen
from tests.support import fill_the_disk
from tests.ui.lan.tables import click_listed, crash, network_threads, play_out, reads, sees, start

STATES = ["lobby", "playing", "over", "rematch lobby"]


def bring_to(state, host, guest):
    if state != "lobby":
        start(host, guest)
    if state in ("over", "rematch lobby"):
        play_out(host, guest)
    if state == "rematch lobby":
        for hands in (host, guest):
            hands.wait_until(lambda hands=hands: hands.window.current.named("review"), "the record")
            hands.click("rematch")


@pytest.mark.parametrize("role", ["host", "guest", "watcher"])
@pytest.mark.parametrize("state", STATES)
def test_the_app_opens_onto_a_table_in_any_state(pair, new_window, tmp_path, state, role):
    host, guest, visit = pair
    bring_to(state, host, guest)
    if role == "watcher":
        click_listed(hands := new_window(tmp_path / role), visit.lobby.title, "watch")
    else:
        crash(host if role == "host" else guest)
        return_to_table((hands := new_window(tmp_path / role)).window)
    at_the_game = state == "playing" or (state != "lobby" and role != "watcher")
    screen = sees(hands, LanTableScreen if at_the_game else SeatsScreen)
    hands.wait_until(lambda: screen.stage.scene.spots, "the table")
    if at_the_game and state != "playing":
        hands.wait_until(lambda: screen.named("review"), "the record")
        hands.click("rematch")
        sees(hands, SeatsScreen)


def test_a_message_that_is_being_typed_as_the_game_starts_is_finished_at_the_table(pair):
    host, guest, visit = pair
    guest.click("go")
    guest.window.activateWindow()
    guest.click("tab-chat")
    guest.click("chat-entry")
    guest.wait_until(guest.find("chat-entry").hasFocus, "the focus")
    QTest.keyClick(guest.window.windowHandle(), "1")
    host.wait_until(lambda: host.find("go").isEnabled(), "the guest")
    host.find("go").click()
    sees(guest, LanTableScreen)
    QTest.keyClick(guest.window.windowHandle(), "2")
    guest.press(Qt.Key.Key_Return)
    host.wait_until(lambda: visit.chat, "the message")
    assert (visit.chat[0].text, visit.seat.latest.step, visit.seat.latest.chosen) == ("12", 0, ())


def test_a_game_that_ends_on_a_full_disk_is_kept_once_there_is_room(pair, monkeypatch):
    host, guest, _ = pair
    start(host, guest)
    with monkeypatch.context() as patched:
        fill_the_disk(patched)
        patched.setattr("splitgui.ui.window.Window.tell", lambda window, message: None)
        play_out(host, guest)
        for hands in (host, guest):
            hands.wait_until(lambda hands=hands: hands.window.current.named("review"), "the record")
    assert listing.finished().entries == []
    for hands in (guest, host):
        hands.window.shut()
    host.wait_until(lambda: not network_threads(), "the apps to end")
    assert [entry.session.here for entry in listing.finished().entries] == [(0, 1)]


def test_a_host_without_a_network_is_told_so_and_blames_nobody(pair, monkeypatch):
    host, guest, _ = pair
    start(host, guest)
    monkeypatch.setattr("splitgui.net.server.is_offline", lambda present, adapters: True)
    reads(host, "notice", "This computer is offline")
