"""Real windows at a table that is put aside, handed over or carried on, and whose seats change."""

import contextlib
from types import SimpleNamespace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from splitgui.net.protocol.notices import TurnedAway
from splitgui.net.saved.tickets import tickets_put_aside
from splitgui.storage import files, listing
from splitgui.storage.records import load_match
from splitgui.text import phrase
from splitgui.ui.lan.entry import return_to_table
from splitgui.ui.lan.table_screen import LanTableScreen
from splitgui.ui.pages.home import HomeScreen
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.seats.screen import SeatsScreen
from splitgui.ui.selftest.player import MousePlayer
from tests.support import fill_the_disk
from tests.ui.lan.tables import click_listed, crash, network_threads, play_out, play_until, reads, sees, start
from tests.ui.sitting import add_bots, add_person

pytestmark = pytest.mark.usefixtures("quiet_home")
YES = QMessageBox.StandardButton.Yes


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr("splitgui.visit.visit._HOPEFUL_SECONDS", 0)


@pytest.fixture
def playing(pair):
    host, guest, visit = pair
    start(host, guest)
    play_until(lambda: visit.seat.latest.step >= 2, host, guest)
    return pair


def visit_of(hands):
    return hands.window.findChild(SeatsScreen).stay.visit


def choose(hands, text):
    hands.wait_until(lambda: hands.window.findChild(QMessageBox), "a question")
    next(each for each in hands.window.findChild(QMessageBox).buttons() if each.text() == text).click()
    hands.breathe()


def test_a_guest_carries_on_and_the_old_host_comes_back_to_its_seat_and_a_whole_log(
    playing, new_window, tmp_path
):
    host, guest, _ = playing
    crash(host)
    reads(guest, "notice", "no longer open on the host's computer. You can wait, or carry on")
    guest.breathe()
    guest.click("carry-on")
    visit = visit_of(guest)
    reads(guest, "toast", "New host: Guest")
    guest.wait_until(lambda: not guest.window.current.named("notice").isVisible(), "the game to go on")
    guest.breathe()
    play_until(lambda: visit.seat.latest.step >= 6, guest)
    return_to_table((back := new_window(tmp_path / "host")).window)
    sees(back, LanTableScreen)
    guest.wait_until(lambda: not visit.absent() and not visit_of(back).is_owner, "the old host")
    assert len(set(play_out(guest, back))) == 1
    logs = [each.window.current.controller.log() for each in (guest, back)]
    assert len(logs[0]) == len(logs[1])
    assert all(sum(line.startswith("New host: Guest") for line in log) == 1 for log in logs)
    guest.wait_until(lambda: listing.finished().entries, "the record")
    assert not listing.unfinished().entries


def test_the_host_hands_the_table_over_and_the_deal_stays(playing, answer):
    host, guest, visit = playing
    deal = visit._participation.role.server.room.hosted.table.match.record.setup
    host.pick_from_menu("menu", "Hand the table over to: Guest")
    answer(host, YES)
    sees(host, HomeScreen)
    play_out(guest)
    guest.wait_until(visit_of(guest).seat.record, "the record")
    assert visit_of(guest).seat.record().setup == deal


def put_aside(host, guest, answer):
    host.pick_from_menu("menu", "Put the game aside")
    assert all("under Continue" in answer(hands) for hands in (host, guest))
    host.wait_until(lambda: not network_threads(), "the table to close")


def test_a_game_that_is_put_aside_waits_at_home_and_everyone_gets_their_seat_back(
    playing, answer, new_window, tmp_path
):
    host, guest, visit = playing
    put_aside(host, guest, answer)
    return_to_table((again := new_window(tmp_path / "host")).window)
    sees(again, HomeScreen)
    for hands in (again, guest):
        hands.window.current.rebuild()
        hands.click("continue")
        choose(hands, "Play on together")
        sees(hands, LanTableScreen)
        if hands is again:
            reads(again, "notice", "Still missing: Guest")
    assert visit_of(guest).seat.latest.step == visit.seat.latest.step
    assert len(set(play_out(again, guest))) == 1


def test_a_game_that_is_put_aside_can_be_finished_alone_and_a_guest_can_give_it_up(playing, answer):
    host, guest, visit = playing
    put_aside(host, guest, answer)
    guest.window.current.rebuild()
    guest.click("continue")
    choose(guest, "Give up my seat")
    host.window.current.rebuild()
    host.click("continue")
    choose(host, "Finish it alone")
    assert sees(host, TableScreen).controller.director.latest.step >= visit.seat.latest.step
    assert not [*files.hosted_folder().glob("*/*"), *files.tickets_folder().glob("*.json")]


def test_a_watcher_sees_the_address_and_is_given_the_seat_of_someone_who_has_left(
    playing, answer, new_window, tmp_path
):
    host, guest, visit = playing
    guest.pick_from_menu("menu", "Leave the game")
    answer(guest, YES)
    newcomer = new_window(tmp_path / "newcomer")
    newcomer.window.change_settings(name="Zoë")
    click_listed(newcomer, visit.lobby.title, "watch")
    sees(newcomer, LanTableScreen)
    newcomer.pick_from_menu("menu", "Seats and address")
    reads(newcomer, "address", "127.0.0.1")
    reads(host, "toast", "Watching: Zoë")
    host.pick_from_menu("menu", "Seats and address")
    host.click(f"give-{visit.lobby.members[1].id}-{visit.guests_watching()[0].id}")
    host.wait_until(lambda: visit_of(newcomer).seat.own == (1,), "the seat")
    assert len(set(play_out(host, newcomer))) == 1


def test_two_people_share_a_laptop_behind_the_hand_over_screen(pair):
    host, guest, visit = pair
    host.click("game-splito")
    guest.wait_until(lambda: visit_of(guest).lobby.game == "splito", "the game")
    guest.click("free-2")
    add_person(guest, "Bea")
    host.wait_until(lambda: len(visit.lobby.members) == 3, "Bea")
    start(host, guest)
    screen, hands_seen = guest.window.current, []

    def press(key):
        guest.wait_until(lambda: screen.controller.skip() is False and key in screen.stage.scene.spots, key)
        assert screen.controller.presenter.moment.seat is None
        guest.click(key)

    for _ in range(2):
        press("take-over")
        hands_seen.append(screen.controller.presenter.moment.seat)
        MousePlayer(guest).act()
    press("reveal")
    guest.breathe()
    assert "take-over" not in screen.stage.scene.spots
    play_until(lambda: visit.seat.latest.step == 1, host)
    press("take-over")
    assert hands_seen == [1, 2]


def test_a_game_that_is_ended_for_good_is_under_continue_at_once(playing, answer):
    host, guest, _ = playing
    host.pick_from_menu("menu", "End the game for everyone")
    assert "ends the game for everyone" in answer(host, YES)
    assert answer(guest) == "The host has closed the table."
    host.wait_until(lambda: host.window.current.named("more"), "the home screen")
    assert host.window.findChild(QMessageBox) is None
    assert host.find("continue").text() == "Continue Split it"


def test_a_score_sheet_outlives_its_table_with_a_panel_open(playing):
    host, guest, visit = playing
    guest.pick_from_menu("menu", "Seats and address")
    play_out(host, guest)
    visit.close_table("for_good")
    guest.wait_until(lambda: not guest.window.findChild(SeatsScreen), "the table to close")
    screen = sees(guest, LanTableScreen)
    screen.rebuild()
    assert (screen.named("address"), "Seats and address" in screen.menu_items()) == (None, False)


@pytest.mark.parametrize("parting", ["aside", "for_good"])
def test_a_game_that_the_disk_refuses_is_not_called_saved_and_is_saved_once_there_is_room(
    playing, answer, monkeypatch, parting
):
    host, guest, visit = playing
    with monkeypatch.context() as full:
        fill_the_disk(full)
        play_until(lambda: visit.unsaved or host.window.findChild(QMessageBox), host, guest)
        assert all("No space left" in answer(hands) for hands in (host, guest))
        play_until(lambda: visit.seat.latest.step >= 8, host, guest)
        guest.wait_until(lambda: visit_of(guest).seat.latest.step == visit.seat.latest.step, "the last step")
        visit.close_table(parting)
        assert "not saved yet" in answer(host)
        assert not host.window.is_all_saved()
        answer(host)
    pattern = "hosted/*/table.splitgame" if parting == "aside" else "unfinished/*.splitgame"
    host.wait_until(lambda: host.window.current.named("continue"), "the game to be saved")
    assert load_match(next(files.home().glob(pattern))).step == visit.seat.latest.step
    if parting == "aside":
        guest.wait_until(tickets_put_aside, "the ticket to be saved")
        assert len(tickets_put_aside()[0].memory.known.steps) == visit.seat.latest.step


def test_a_computer_that_is_itself_offline_is_offered_no_take_over(playing, monkeypatch):
    host, guest, _ = playing

    async def no_network(endpoints, fingerprint):
        raise TurnedAway("unreachable", phrase("The connection to the table was lost."))

    monkeypatch.setattr("splitgui.net.search.dial", no_network)
    monkeypatch.setattr("splitgui.net.search.interfaces", list)
    crash(host)
    reads(guest, "notice", "This computer is not on a network")
    assert not guest.window.current.named("carry-on")
    visit_of(guest).carry_on()
    QTest.qWait(300)
    assert not visit_of(guest).is_owner


def test_an_old_host_that_is_back_in_the_same_round_is_shown_its_new_cards_and_told(
    pair, new_window, tmp_path
):
    host, guest, visit = pair
    host.click("game-splito")
    host.wait_until(lambda: visit.lobby.game == "splito", "the game")
    add_bots(host)
    guest.wait_until(lambda: len(visit_of(guest).lobby.members) == 3, "a bot")
    start(host, guest)
    crash(host)
    reads(guest, "notice", "Carrying on deals new cards to: Player")
    guest.breathe()
    guest.click("carry-on")
    reads(guest, "toast", "New host")
    return_to_table((back := new_window(tmp_path / "host")).window)
    screen = sees(back, LanTableScreen)
    reads(back, "notice", "dealt new cards to: Player")
    back.wait_until(lambda: not screen.controller.skip(), "the deal")
    shown = sorted(key[5:-2] for key in screen.stage.scene.spots if key.startswith("card-"))
    assert shown == sorted(visit_of(back).seat.latest.view.hand) != sorted(visit.seat.latest.view.hand)
    play_until(lambda: visit_of(guest).seat.latest.step == 1, back, guest, player=MousePlayer)
    back.wait_until(lambda: not screen.named("notice").isVisible(), "the notice to go")


def test_the_screen_stays_on_while_people_play_and_a_deserted_game_lets_the_computer_sleep(
    monkeypatch, pair, answer
):
    host, guest, visit = pair
    modes = []

    def mode(name):
        @contextlib.contextmanager
        def held(on_fail):
            modes.append(name)
            yield
            modes.append("released")

        return held

    monkeypatch.setattr(
        "splitgui.net.server.keep", SimpleNamespace(presenting=mode("screen"), running=mode("computer"))
    )
    host.wait_until(lambda: len(visit.lobby.members) == 2, "the guest")
    host.click("member-0")
    host.click("remove")
    host.wait_until(lambda: len(visit.lobby.members) == 1, "the big screen")
    add_bots(host)
    start(host, guest)
    host.wait_until(lambda: modes == ["screen"], "the screen to be held")
    crash(guest)
    host.wait_until(lambda: modes == ["screen", "released"], "the computer to be let go")
    reads(host, "notice", "Nobody is at the table")
