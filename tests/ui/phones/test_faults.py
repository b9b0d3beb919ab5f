"""A passing fault passes: afterwards the page is whole, and each tap has been made once."""

import shutil
import subprocess
import time
from contextlib import contextmanager
from random import Random

import pytest

from splitgui.web.phone_table import PhoneTable
from tests.processes import output
from tests.ui.phones.browser import TAP_UNTIL_THE_END
from tests.ui.phones.party import Party
from tests.ui.phones.plain_phone import serve

FAULTS = {
    "stall": ("dport", "drop"),
    "lose the answers": ("sport", "drop"),
    "reset": ("dport", "reject with tcp reset"),
}
_ALL_THAT_IS_SHOWN = """JSON.stringify([
    [...sprites.children].map((each) => {
        const drawing = each.querySelector("svg").outerHTML.replace(/\\bd\\d+/g, "");
        return [each.style.transform, each.style.opacity, drawing];
    }).sort(),
    spots.innerHTML.match(/data-spot="[^"]*"/g),
    [corner.textContent, lost.hidden, sheet.open, unsent.textContent],
])"""


@pytest.fixture
def fault(address):
    """Breaks the page's connections, in the test's own network."""
    if address == "127.0.0.1" or not shutil.which("nft"):
        pytest.skip("it takes a network namespace and nftables")

    @contextmanager
    def broken(party, kind):
        side, verdict = FAULTS[kind]
        rule = f"tcp {side} {party.visit.phones.door.port} {verdict}"
        table = f"table ip faults {{ chain faults {{ type filter hook input priority 0; {rule}; }}; }}"
        subprocess.run(["nft", table], check=True)
        yield
        subprocess.run(["nft", "delete table ip faults"], check=True)

    return broken


def pause(party, seconds):
    end = time.monotonic() + seconds
    party.wait(lambda: time.monotonic() > end)


def at_rest(player):
    player.party.wait(lambda: player.table and not player.table.director.playing)
    player.settle()
    pause(player.party, 1)
    return player.phone.script(_ALL_THAT_IS_SHOWN)


@pytest.mark.thorough
@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_after_a_fault_the_page_equals_a_fresh_one_and_the_tap_was_made_once(
    hands, browser, fault, monkeypatch, game
):
    rng, party, made, touch = Random(game), Party(hands, game), [], PhoneTable.touch
    monkeypatch.setattr(PhoneTable, "touch", lambda table, each: made.append(each) or touch(table, each))
    player = party.seat(phone := browser.phone(party.url), "Ann")
    party.add_bots(2)
    party.start(player)
    player.by_finger = False
    for kind in rng.sample([*FAULTS], len(FAULTS)):
        step = player.step + rng.randint(1, 2)
        party.play(player, until=lambda step=step: player.step >= step)
        party.hurry(player, lambda: player.must_choose)
        player.settle()
        made.clear()
        with fault(party, kind):
            phone.tap((100, 75))
            pause(party, rng.uniform(1, 3.5))
        party.wait(lambda: made)
        pause(party, 3)
        mended = at_rest(player)
        assert [each.gesture for each in made] == ["tap"]
        phone.run(phone.page.reload())
        assert at_rest(player) == mended


def test_chat_is_sent_after_an_outage_or_kept_with_a_word(hands, browser, fault):
    party = Party(hands)
    party.seat(phone := browser.phone(party.url), "Ann")
    phone.press("Chat")
    phone.run(phone.page.locator("input:visible").wait_for())
    with fault(party, "reset"):
        phone.type("Line 0")
        pause(party, 1)
    for number in range(1, 8):
        phone.type(f"Line {number}")
    phone.reads("Line 7")
    assert [each.text for each in party.visit.chat] == [f"Line {number}" for number in range(8)]
    with fault(party, "reset"):
        phone.type("Kept")
        phone.reads("That did not reach the computer")
    phone.reads("Line 7")
    assert phone.run(phone.page.locator("input:visible").input_value()) == "Kept"


def test_a_page_that_another_replaces_says_so_and_stops(hands, browser):
    party = Party(hands)
    party.seat(phone := browser.phone(party.url), "Ann")
    first, phone.page = phone.page, phone.run(phone.context.new_page())
    phone.run(phone.page.goto(party.url))
    phone.run(first.get_by_text("You are now playing on another page.").wait_for())
    pause(party, 1.5)
    phone.reads("Ann (you)")
    phone.run(first.get_by_role("button", name="Play here").dispatch_event("click"))
    phone.reads("You are now playing on another page.")


def test_the_score_sheet_the_table_and_the_log_outlive_the_host(processes, browser):
    host, url = serve(processes, "splito", "--seats", 3, "--bots", "easy,easy")
    phone = browser.phone(url)
    phone.type("Ann")
    tapping = phone.script(TAP_UNTIL_THE_END)
    phone.reads("The host has closed the table.")
    phone.script(f"clearInterval({tapping})")
    assert output(host)[-1]["over"]
    for width, height in ((390, 700), (740, 340)):
        phone.run(phone.page.set_viewport_size({"width": width, "height": height}))
        phone.run(
            phone.page.wait_for_function(
                f"() => stage.offsetWidth > stage.offsetHeight === {width} > {height}"
            )
        )
        phone.tap("see-table")
        assert "zone-0" in phone.spots()
        phone.tap("see-sheet")
        phone.press("Log")
        phone.reads("Round 13")
        phone.press("Close")
