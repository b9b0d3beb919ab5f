"""Whatever happens to a phone or to the host, the seat and the present scene come back."""

import pytest
from PySide6.QtWidgets import QMessageBox

from splitgui.ui.seats.screen import SeatsScreen
from tests.processes import output, steps_in, wait_for
from tests.ui.lan.tables import reads, sees
from tests.ui.phones.browser import SET_HIDDEN, TAP_UNTIL_THE_END
from tests.ui.phones.party import Party
from tests.ui.phones.plain_phone import PlainPhone, serve
from tests.ui.sitting import option

_REQUESTS_ON_COMING_ONLINE = """{
    let [real, requests] = [fetch, 0];
    fetch = (...request) => (requests++, real(...request));
    dispatchEvent(new Event("online"));
    fetch = real;
    requests;
}"""


@pytest.fixture
def player(hands, browser):
    """In the second round of Splito. Afterwards the game is finished, and every move must be its own."""
    party = Party(hands, "splito")
    player = party.seat(browser.phone(party.url), "Ann")
    party.add_bots(2)
    party.start(player)
    party.play(player, until=lambda: player.step == 1)
    yield player
    party.wait(lambda: party.member("Ann").presence == "here")
    step = player.step
    party.play(player, until=lambda: player.step > step)
    player.by_finger = False
    party.play(player)
    party.check(player)


def falls_asleep(player):
    party = player.party
    party.wait(lambda: party.member("Ann").presence == "away")
    party.play(until=lambda: not party.hands.window.current.controller.director.playing)
    reads(party.hands, "notice", "The game waits for: Ann")


@pytest.mark.thorough
def test_a_locked_screen_a_frozen_page_a_reload_and_a_lost_network(player):
    phone, party = player.phone, player.party

    def plays_on():
        party.wait(lambda: party.member("Ann").presence == "here")
        step = player.step
        party.play(player, until=lambda: player.step > step)

    phone.script(SET_HIDDEN % "true")
    falls_asleep(player)
    phone.script(SET_HIDDEN % "false")
    plays_on()
    phone.command("Debugger.enable")
    phone.command("Debugger.pause")
    falls_asleep(player)
    phone.command("Debugger.disable")
    plays_on()
    phone.run(phone.page.reload())
    plays_on()
    phone.run(phone.context.set_offline(True))
    falls_asleep(player)
    phone.run(phone.context.set_offline(False))


def test_a_hidden_page_stays_asleep_when_the_network_comes_back(hands, browser):
    """Or a forgotten tab would take the stream from the one in use."""
    party = Party(hands)
    party.seat(phone := browser.phone(party.url), "Ann")
    phone.script(SET_HIDDEN % "true")
    assert phone.script(_REQUESTS_ON_COMING_ONLINE) == 0
    phone.script(SET_HIDDEN % "false")
    assert phone.script(_REQUESTS_ON_COMING_ONLINE) == 1


def test_a_wiped_phone_scans_the_code_in_play_and_gets_its_seat_from_the_host(player, browser, answer):
    hands = player.party.hands
    player.phone.run(player.phone.context.close())
    falls_asleep(player)
    hands.click("phones-button")
    player.phone = browser.phone(hands.find("qr").accessibleName())
    hands.click("phones-button")
    player.phone.press("Ann")
    assert "Ann" in answer(hands, QMessageBox.StandardButton.No)
    player.phone.reads("The answer was no.")
    player.phone.type(" ann ")
    answer(hands, QMessageBox.StandardButton.Yes)


@pytest.mark.thorough
def test_a_killed_host_starts_again_and_the_phone_plays_on(processes, browser, tmp_path):
    path = tmp_path / "table.splitgame"
    options = ("--seats", 3, "--bots", "easy,easy", "--save", path)
    host, url = serve(processes, "splito", *options)
    phone = browser.phone(url)
    phone.type("Ann")
    phone.script(f"void {TAP_UNTIL_THE_END}")
    wait_for(lambda: len(steps_in(path)) >= 3)
    host.kill()
    host.wait()
    before = steps_in(path)
    phone.reads("The connection is lost")
    host, again = serve(processes, "splito", *options)
    assert again == url
    assert output(host)[-1]["over"]
    assert steps_in(path)[: len(before)] == before
    phone.reads("The host has closed the table.")
    assert " win" in phone.run(phone.page.locator("#table:visible #status").text_content())


def test_a_phone_is_told_that_the_game_has_moved_and_gets_its_seat_at_the_new_host(
    hands, new_window, browser, answer, tmp_path
):
    party, heir = Party(hands, "splito"), new_window(tmp_path / "heir")
    player = party.seat(browser.phone(party.url), "Ann")
    player.phone.press("Only watch")
    player.phone.press("Take a seat")
    party.wait(lambda: party.member("Ann"))
    party.let_in(heir)
    visit = sees(heir, SeatsScreen).stay.visit
    heir.click("go")
    party.wait(lambda: len(party.visit.lobby.members) == 2)
    party.add_bots(1)
    party.start(player)
    hands.pick_from_menu("menu", "Hand the table over to: Guest")
    answer(hands, QMessageBox.StandardButton.Yes)
    player.phone.reads("Scan the code on its screen")
    party.wait(lambda: heir.window.current.named("qr"))
    phone = browser.phone(heir.find("qr").accessibleName(), "nl")
    phone.press("Ann")
    assert "Ann wants to come back" in answer(heir, QMessageBox.StandardButton.Yes)
    party.wait(lambda: not visit.absent() and any(spot.startswith("card-") for spot in phone.spots()))
    party.wait(lambda: not heir.window.current.named("qr"))


def test_coming_back_renews_the_cookie(processes):
    phone = PlainPhone(serve(processes, "splitit", "--seats", 2)[1]).sit("Ann")
    with phone.open("/knock", b"{}") as answer:
        assert answer.getheader("Set-Cookie").startswith(f"{phone.headers['Cookie']};")


def test_a_watcher_is_still_watching_after_the_host_has_restarted(processes, tmp_path):
    options = ("--seats", 3, "--bots", "easy,easy", "--save", tmp_path / "table.splitgame")
    host, url = serve(processes, "splito", *options)
    PlainPhone(url).sit("Ann").hear(lambda news: news.get("scene"))
    watcher = PlainPhone(url).sit("Grandma", "watch")
    watcher.question()
    host.kill()
    host.wait()
    serve(processes, "splito", *options)
    assert watcher.question()["sprites"]


def test_a_password_does_not_keep_a_phone_out_and_a_new_code_keeps_only_strangers_out(hands, browser):
    party = Party(hands)
    ann, bea, stranger = (browser.phone(party.url) for _ in range(3))
    party.seat(ann, "Ann")
    bea.reads("Your name")
    stranger.reads("Your name")
    option(hands, "password").setText("Kaas")
    party.wait(lambda: party.visit.lobby.locked)
    party.seat(bea, "Bea")
    old = party.url
    hands.click("new-code")
    stranger.reads("That table has closed")
    ann.run(ann.page.reload())
    ann.reads("I am ready")
    party.wait(lambda: party.url != old)
    party.seat(browser.phone(party.url), "Cor")
