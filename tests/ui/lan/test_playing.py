"""Two real windows at one table, on loopback."""

import socket
import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox

from splitgui.net.protocol.messages import Rename, Say
from splitgui.present.games import look_of
from splitgui.present.play.moment import Moment
from splitgui.present.stage.scene import Scene
from splitgui.storage import listing
from splitgui.storage.records import load_match
from splitgui.table.seat import Outfit, Promise
from splitgui.ui.lan.entry import return_to_table
from splitgui.ui.lan.table_screen import LanTableScreen
from splitgui.ui.pages.home import HomeScreen
from splitgui.ui.seats.screen import SeatsScreen
from splitgui.ui.selftest.player import MousePlayer
from tests.net.mutations import accepted_mutants
from tests.ui.lan.tables import (
    click_listed,
    host_table,
    join_address,
    network_threads,
    play_out,
    press_listed,
    reads,
    sees,
    start,
)
from tests.ui.sitting import add_bots, add_person, option

pytestmark = pytest.mark.usefixtures("quiet_home")
Button = QMessageBox.StandardButton


def test_host_find_join_play_and_then_switch_games(pair, home):
    host, guest, visit = pair
    start(host, guest)
    first, second = play_out(host, guest, player=MousePlayer)
    assert first == second
    guest.wait_until(lambda: guest.window.current.named("review"), "the record")
    for hands in (guest, host):
        hands.click("rematch")
    host.click("game-splito")
    host.wait_until(lambda: visit.lobby.game == "splito", "the ring of eight")
    add_bots(host)
    host.wait_until(lambda: len(visit.lobby.members) == 3, "the bot")
    host.drag("member-2", "member-1")
    host.wait_until(lambda: visit.lobby.members[1].bot, "the new order")
    start(host, guest)
    first, second = play_out(host, guest)
    assert (first, MousePlayer(guest).moment.seat) == (second, 2)
    host.wait_until(lambda: len(list(home.glob("games/*"))) == 2, "the records")
    assert load_match(next(home.glob("games/splito-*"))).outcome == first
    host.window.shut()
    reads(guest, "notice", "closed the table")


def test_each_reads_a_phrase_in_their_own_language_and_text_stays_text(pair):
    host, guest, _ = pair
    guest.click("tab-chat")
    assert guest.window.current.named("say-my_side") is None
    host.click("game-splito")
    host.click("tab-chat")
    guest.wait_until(lambda: guest.window.current.named("say-my_side"), "Splito's own phrase")
    guest.click("say-my_side")
    guest.find("chat-entry").setText("<img src=x>")
    guest.find("chat-entry").returnPressed.emit()
    reads(host, "chat", "Guest: Play on my side!\nGuest: <img src=x>")
    host.window.change_settings(language="nl")
    reads(host, "chat", "Speel aan mijn kant!")
    assert {each.textFormat() for each in host.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_joining_by_address_asks_for_the_password(new_window, tmp_path):
    host, guest = new_window(tmp_path / "host"), new_window(tmp_path / "guest")
    visit = host_table(host)
    option(host, "password").setText("sesame")
    host.wait_until(lambda: visit.lobby.locked, "the lock")
    guest.click("join")
    join_address(guest, f" {visit.host_details.endpoints[0]} ")
    for password, message in (("wrong", "needs a password"), ("Sesame", "password is wrong")):
        reads(guest, "progress", message)
        guest.find("password").setText(password)
        guest.click("retry")
    assert sees(guest, SeatsScreen).stay.visit.lobby.locked


def test_the_listed_tables_own_button_sends_the_password_too(new_window, tmp_path):
    host, guest = new_window(tmp_path / "host"), new_window(tmp_path / "guest")
    visit = host_table(host)
    option(host, "password").setText("sesame")
    host.wait_until(lambda: visit.lobby.locked, "the lock")
    click_listed(guest, visit.lobby.title)
    reads(guest, "progress", "needs a password")
    guest.find("password").setText("sesame")
    press_listed(guest, visit.lobby.title, "join")
    assert sees(guest, SeatsScreen).stay.visit.lobby.locked


def test_a_table_that_is_left_is_destroyed_on_the_gui_thread(hands):
    visit, threads = host_table(hands), []
    visit.destroyed.connect(
        lambda: threads.append(threading.current_thread()), Qt.ConnectionType.DirectConnection
    )
    hands.window.shut()
    hands.breathe()
    assert threads == [threading.main_thread()]


def test_a_failed_join_says_what_to_try(hands):
    hands.click("join")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for address, advice in (
            ("1.2.3", "One looks like"),
            (f"127.0.0.1:{unused.getsockname()[1]}", "firewall"),
        ):
            join_address(hands, address)
            reads(hands, "progress", advice)


@pytest.mark.parametrize("allowed", [False, True])
def test_the_host_decides_whether_hints_are_allowed(pair, allowed):
    host, guest, _ = pair
    host.click("tab-options")
    host.click(f"hints-{allowed}")
    start(host, guest)
    assert (guest.window.current.named("hint") is not None) == allowed


@pytest.mark.parametrize("minimised", [False, True])
def test_the_taskbar_is_alerted_when_the_table_waits_for_you(pair, monkeypatch, minimised):
    host, guest, _ = pair
    alerted = []
    monkeypatch.setattr("PySide6.QtWidgets.QApplication.alert", alerted.append)
    start(host, guest)
    if minimised:
        guest.window.showMinimized()
    guest.wait_until(lambda: guest.window in alerted or (MousePlayer(host).act() and False), "the alert")
    assert MousePlayer(guest).moment.may_choose


def test_a_removed_guest_is_told(pair, answer):
    host, guest, visit = pair
    host.wait_until(lambda: len(visit.lobby.members) == 2, "the guest")
    host.click("member-1")
    host.click("remove")
    assert "removed you" in answer(guest)
    assert isinstance(guest.window.current, HomeScreen)


def test_a_guest_who_closes_the_app_is_counted_down_and_returns_at_the_next_start(pair, new_window, tmp_path):
    host, guest, visit = pair
    lobby = sees(guest, SeatsScreen)
    start(host, guest)
    lobby.stay.visit.lobby = replace(
        lobby.stay.visit.lobby, playing=False
    )  # As it is just after the first turn.
    guest.window.shut()
    reads(host, "notice", "Guest has left. A bot takes over in")
    host.click("skip-wait")
    host.wait_until(lambda: visit.seat.latest.players[1].bot, "the stand-in")
    host.wait_until(lambda: len(network_threads()) == 1, "the guest's app to end")
    return_to_table((guest := new_window(tmp_path / "guest")).window)
    sees(guest, LanTableScreen)
    host.wait_until(lambda: not visit.seat.latest.players[1].bot, "the return")
    assert MousePlayer(guest).moment.seat == 1
    reads(host, "toast", "Back at the table: Guest")
    host.window.change_settings(language="nl")
    reads(host, "toast", "Terug aan tafel: Guest")


def test_the_host_is_offered_a_bot_for_a_slow_guest_once_the_host_has_moved(pair, monkeypatch):
    host, guest, visit = pair
    host.click("game-splito")
    host.wait_until(lambda: visit.lobby.game == "splito", "the ring of eight")
    add_bots(host)
    start(host, guest)
    monkeypatch.setattr("splitgui.visit.visit._SLOW_SECONDS", 0)
    assert visit.slow_player() is None
    player = MousePlayer(host)
    host.wait_until(lambda: player.act() and player.made, "the host's move")
    reads(host, "notice", "Still waiting for: Guest")
    host.click("skip-wait")
    host.wait_until(lambda: visit.seat.latest.step == 1, "the bot's move")


def test_a_host_that_restarts_reopens_the_table_and_the_guest_returns_by_itself(
    pair, new_window, tmp_path, monkeypatch
):
    host, guest, visit = pair
    start(host, guest)
    before = visit.seat.latest.view
    host.window.shut()
    reads(guest, "notice", "connection is lost")
    monkeypatch.setattr("splitgui.visit.visit._HOPEFUL_SECONDS", 0)
    reads(guest, "notice", "no longer open on the host's computer")
    guest.wait_until(lambda: len(network_threads()) == 1, "the host's app to end")
    return_to_table((host := new_window(tmp_path / "host")).window)
    sees(host, LanTableScreen)
    assert MousePlayer(host).moment.view == before
    reads(guest, "toast", "You are back at the table.")
    first, second = play_out(host, guest)
    assert first == second


def test_a_spectator_watches_and_is_told_when_the_table_closes(pair, new_window, tmp_path, answer):
    host, guest, visit = pair
    start(host, guest)
    watcher = new_window(tmp_path / "watcher")
    click_listed(watcher, visit.lobby.title, "watch")
    sees(watcher, LanTableScreen)
    assert MousePlayer(watcher).moment.seat is None
    host.window.go_home()
    assert "ends the game for everyone" in answer(host, Button.Yes)
    assert answer(watcher) == answer(guest) == "The host has closed the table."


@pytest.mark.parametrize(("game", "seats"), [("splitit", 2), ("splitit", 4), ("splito", 3)])
def test_whatever_a_hostile_host_gets_past_the_checks_can_be_shown(qapp, game, seats):
    shown = 0
    for update in accepted_mutants(game, seats, 400):
        moments = [Moment(update, update.view_after(beat), update.view, beat.event) for beat in update.beats]
        moments.append(Moment(update, update.view, update.view))
        presenter = look_of(game).presenter(moments[0], lambda move: None)
        for moment in moments:
            presenter.show(moment)
            presenter.compose(scene := Scene(1024, 596))
            presenter.narrate(moment)
            shown += bool(scene.sprites)
    assert shown > 20


def test_faces_and_characters_reach_a_guest_who_can_ask_for_help(pair):
    host, guest, visit = pair
    host.click("game-splito")
    host.wait_until(lambda: visit.lobby.game == "splito", "the game")
    add_bots(host)
    own = guest.window.current.stay.visit
    own.send(Rename("Борис", "3-4"))
    guest.wait_until(lambda: len(own.lobby.members) == 3 and own.me.face, "the bot")
    start(host, guest)
    assert [(each.bot, each.character, each.face) for each in visit.seat.latest.players[1:]] == [
        (None, None, "3-4"),
        ("easy", "pip", ""),
    ]
    own.send(Say(phrase="my_side"))
    guest.wait_until(lambda: own.seat.latest.promises and own.seat.latest.signs[2], "the answer")
    assert (own.seat.latest.promises, own.seat.latest.signs[2]) == ((Promise(2, 1, True),), "right")


def test_an_ampersand_in_a_name_is_shown_once(pair):
    host, guest, visit = pair
    guest.click("member-1")
    add_person(guest, "Tom & Jo")
    host.wait_until(lambda: "Tom & Jo" in {each.name for each in visit.lobby.members}, "the name")
    start(host, guest)
    host.pick_from_menu("menu", "Hand the table over to: Tom && Jo")


def test_a_guest_reads_characters_in_their_own_language_and_keeps_the_faces_for_the_replay(pair):
    host, guest, visit = pair
    host.window.change_settings(language="ru")
    add_bots(host)
    visit.send(Rename("Оля", "3-5"))
    guest.window.change_settings(language="nl")
    guest.wait_until(lambda: [each.name for each in visit.lobby.members][::2] == ["Оля", "Пип"], "the names")
    start(host, guest)
    play_out(host, guest)
    assert MousePlayer(guest).moment.names == ("Оля", "Guest", "Pip")
    assert "Пип" not in "".join(guest.window.current.controller.log())
    guest.wait_until(lambda: listing.finished().entries, "the record")
    session = listing.finished().entries[0].session
    assert session.players[0].face == "3-5"
    assert guest.window.family.owners.as_they_look_today(replace(session, here=(1,)))[0].face == "3-5"


def test_someone_new_joins_with_the_face_that_they_pick(new_window, tmp_path):
    host, guest = new_window(tmp_path / "host"), new_window(tmp_path / "guest")
    guest.window.move(1100, 0)
    visit = host_table(host)
    for name in ("join", "new-person", "picture-5"):
        guest.click(name)
    guest.find("new-name").setText("Tom")
    guest.click("take-name")
    press_listed(guest, visit.lobby.title, "join")
    guest.wait_until(
        lambda: (visit.lobby.members[-1].name, visit.lobby.members[-1].face) == ("Tom", "5-5"), "Tom"
    )


def test_a_guests_hat_back_and_cloth_are_seen_by_the_host(new_window):
    host, guest = new_window(), new_window()
    outfit, window = Outfit("pirate", "night", "sea"), guest.window
    title = host_table(host).lobby.title
    window.family.change(window.family.welcome("Bram", window.settings), outfit=outfit)
    window.change_settings(name="Bram")
    click_listed(guest, title)
    start(host, guest)
    stage, moment = host.window.current.stage, host.window.current.controller.presenter.moment
    assert moment.avatar(moment.names.index("Bram")).hat == "pirate"
    assert (stage.scene.sprites["cloth"].art.name, stage.scene.back.design) == ("sea", "night")
