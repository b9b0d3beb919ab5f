"""A phone remembers its person, and its page behaves like an app."""

import threading

from tests.ui.phones.party import Party
from tests.ui.phones.plain_phone import PlainPhone, serve


def test_the_next_evening_one_tap_seats_you_and_yesterdays_link_says_that_it_has_closed(
    hands, browser, quiet_home
):
    party = Party(hands)
    party.seat(phone := browser.phone(yesterday := party.url), "Oma")
    phone.press("Picture 4")
    party.wait(lambda: party.member("Oma").face == "3-3")
    phone.run(phone.page.wait_for_function("() => localStorage.player.includes('3-3')"))
    hands.window._return_home()
    phone.reads("The host has closed the table.")
    party.wait(lambda: not [each for each in threading.enumerate() if each.name == "network"])
    party = Party(hands)
    phone.run(phone.page.goto(yesterday))
    phone.reads("That table has closed")
    phone.run(phone.page.goto(party.url))
    phone.press("I am Oma")
    party.wait(lambda: party.member("Oma"))
    assert party.member("Oma").face == "3-3"


def test_a_new_phone_taps_a_face_is_renamed_and_gets_its_persons_text_size(hands, browser):
    family = hands.window.family
    ann, bea = (family.welcome(name, hands.window.settings) for name in ("Ann", "Bea"))
    family.change(ann, large_text=True)
    party = Party(hands)
    phone = browser.phone(party.url)
    phone.press("Ann")
    phone.reads("Ann (you)")
    assert party.member("Ann").person == ann.id
    for name in ("Menu", "Smaller text"):
        phone.press(name)
    phone.reads("Larger text")
    assert not family.named("Ann").large_text
    for name in ("Close", "Change my name"):
        phone.press(name)
    phone.reads("Save")
    phone.type("bea")
    phone.reads("Bea (you)")
    assert party.member("Bea").person == bea.id


def test_watching_keeps_the_typed_name_and_a_full_table_says_so(hands, browser):
    party = Party(hands, "splitit")
    phone = browser.phone(party.url)
    phone.run(phone.page.locator("input").fill("Opa"))
    phone.press("Watch")
    party.wait(lambda: "Opa" in [each.name for each in party.visit.lobby.spectators])
    for name in "ABCD":
        party.seat(browser.phone(party.url), name)
    browser.phone(party.url).reads("The table is full")


def test_back_closes_a_sheet_and_stays_in_the_game_and_a_pinch_is_undone(hands, browser):
    party = Party(hands, "splito")
    player = party.seat(phone := browser.phone(party.url), "Ann")
    party.add_bots(2)
    party.start(player)
    player.settle()
    phone.press("Menu")
    phone.reads("Leave the table")

    def is_zoomed():
        """The page refuses a zoom for a moment after it has undone one."""
        phone.command("Emulation.setPageScaleFactor", pageScaleFactor=2)
        return phone.script("table.classList.contains('zoomed')")

    party.wait(is_zoomed)
    for _ in range(2):
        phone.script("history.back()")
        phone.run(phone.page.wait_for_function("() => !sheet.open && history.state"))
    phone.run(phone.page.wait_for_function("() => visualViewport.scale === 1"))
    assert (phone.page.url, party.member("Ann").presence) == (party.url, "here")


def test_the_page_comes_in_the_browsers_language_and_asks_not_to_be_translated(processes):
    phone = PlainPhone(serve(processes, "splitit", "--seats", 2)[1])
    assert (
        b'<html lang="ru" translate="no">' in phone.ask("/", **{"Accept-Language": "uk,ru;q=0.9,en;q=0.8"})[1]
    )
