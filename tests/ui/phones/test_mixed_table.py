"""Every kind of player at one table, in a network of the test's own."""

import pytest

from splitgui.storage import listing
from splitgui.ui.seats.screen import SeatsScreen
from tests.ui.lan.tables import QuickPlayer, host_table, sees
from tests.ui.phones.party import Party
from tests.ui.sitting import add_person


def test_two_people_here_a_phone_another_computer_and_a_character(hands, new_window, browser, tmp_path):
    add_person(hands, "Mum")
    party = Party(hands, "splito")
    hands.click("person-0")
    party.wait(lambda: party.member("Mum"))
    add_person(hands, "Emma")
    hands.click("bot-pip")
    party.wait(lambda: party.member("Emma") and party.member("Pip"))
    phone = party.seat(browser.phone(party.url), "Opa")
    add_person(guest := new_window(tmp_path / "guest"), "Tom")
    party.let_in(guest)
    sees(guest, SeatsScreen)
    guest.click("go")
    party.start(phone)
    party.wait(lambda: all(hasattr(each.window.current, "controller") for each in (hands, guest)))
    phone.by_finger, here, there = False, QuickPlayer(hands), QuickPlayer(guest)

    def act():
        for name in ("take-over", "reveal"):
            if here.screen.named(name):
                here.made.clear()
                hands.click(name)
        return [each.act() for each in (here, there, phone)] and listing.finished().entries

    party.wait(act)
    assert {each.name for each in listing.finished().entries[0].players} == {
        "Mum",
        "Emma",
        "Opa",
        "Tom",
        "Pip",
    }


def test_a_table_offers_itself_to_a_computer_that_has_been_used_on_a_network(new_window, tmp_path, address):
    if address == "127.0.0.1":
        pytest.skip("only the one table on a network is offered, and other tests have theirs on loopback")
    host, guest = new_window(tmp_path / "host"), new_window(tmp_path / "guest")
    visit = host_table(host)
    guest.window.change_settings(used_on_a_network=True, name="Opa")
    for name in ("learn", "back"):
        guest.click(name)
    guest.wait_until(lambda: visit.lobby.title in guest.find("join").text(), "the offer")
    guest.click("join")
    assert sees(guest, SeatsScreen).stay.visit.lobby.title == visit.lobby.title
