"""Whole games on phones in a real browser."""

import re
import shutil
import subprocess
from random import Random

import pytest
from selenium.webdriver import Keys

from splitgui.net.protocol.messages import Configure
from splitgui.storage import listing
from splitgui.ui.seats.screen import SeatsScreen
from tests.processes import output
from tests.ui.lan.tables import QuickPlayer, join_address, sees
from tests.ui.phones.browser import AXE, TAP_UNTIL_THE_END
from tests.ui.phones.party import Party
from tests.ui.phones.plain_phone import serve
from tests.ui.sitting import option

_CARRIED_AT_THE_NEXT_FRAME = """new Promise(requestAnimationFrame).then(() => {
    const box = [...sprites.children].find((each) => each.style.zIndex == 1e6).getBoundingClientRect();
    return box.y + box.height / 2;
})"""
_TAPS_SENT_FOR_A_FAKED_POINTER = """(async () => {
    let [real, taps] = [fetch, 0];
    fetch = async (path, { body }) => (taps += body.includes('"tap"'));
    const events = ["pointerdown", "pointerup", "click"].map(
        (type) => new PointerEvent(type, { bubbles: true, isPrimary: true })
    );
    for (const event of events) document.querySelector("[data-spot^=card-]").dispatchEvent(event);
    await new Promise((done) => setTimeout(done, 200));
    fetch = real;
    return taps;
})()"""
_ROOM_ROUND_THE_PAGE = """[
    page.firstElementChild.getBoundingClientRect().top,
    innerHeight - page.lastElementChild.getBoundingClientRect().bottom,
]"""


def scanned(hands, path):
    if not shutil.which("zbarimg"):
        pytest.skip("zbarimg is not installed")
    hands.find("qr")
    hands.window.grab().save(str(path))
    found = subprocess.run(
        ["zbarimg", "--nodbus", "--raw", "-q", path], capture_output=True, text=True, check=True
    )
    return found.stdout.strip()


@pytest.mark.thorough
@pytest.mark.timeout(400)
def test_phones_in_three_languages_play_both_games_with_a_computer_and_a_bot(
    new_window, browser, address, tmp_path
):
    if address == "127.0.0.1":
        pytest.skip("network namespaces cannot be made here")
    party, guest = Party(new_window(), "splito"), new_window(tmp_path / "guest")
    url = scanned(party.hands, tmp_path / "lobby.png")
    assert url.startswith(f"http://{address}:")
    phones = [
        browser.phone(url, *kind) for kind in (("nl-BE", (390, 700)), ("ru", (740, 340)), ("en", (820, 1100)))
    ]
    for phone, question in zip(phones, ("Je naam", "Ваше имя", "Your name"), strict=True):
        phone.reads(question)
        assert phone.script("isSecureContext") is False
    everyone = [party.seat(phone, name) for phone, name in zip(phones, ("Zoë", "Борис", "Ann"), strict=True)]
    guest.window.move(1100, 0)
    guest.click("join")
    join_address(guest, str(party.visit.host_details.endpoints[0]))
    sees(guest, SeatsScreen)
    party.wait(lambda: len(party.visit.lobby.members) == 4)
    party.add_bots(1)
    for game in range(2):
        party.wait(lambda: guest.window.current.stay.visit.lobby == party.visit.lobby)
        if not guest.window.current.stay.visit.me.ready:
            guest.click("go")
        party.start(*everyone)
        party.wait(lambda: hasattr(guest.window.current, "controller"))
        players = [*everyone, QuickPlayer(guest)]
        for player in everyone:
            player.by_finger = game == 1 or player.name == "Ann"  # Each phone plays one game by finger.
        party.play(*players)
        party.check(*everyone)
        for player in everyone:
            player.settle()
            player.phone.tap("rematch")
        party.play(until=lambda: party.hands.window.current.controller.outcome)
        for hands in (guest, party.hands):
            hands.click("rematch")
            sees(hands, SeatsScreen)
        if game == 0:  # Split it has only four seats.
            everyone.pop().leave()
            party.choose("splitit")
    party.wait(lambda: len(listing.finished().entries) >= 2)


@pytest.mark.thorough
def test_every_screen_passes_axe_and_a_game_is_played_by_names_alone(hands, browser):
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run npm install in packaging/page")
    party = Party(hands, "splito")
    phone = browser.phone(party.url.rpartition("/")[0])
    page, faults = phone.page, []

    def check(text):
        phone.reads(text)
        faults.extend(phone.serious_faults())

    check("Type the code")
    phone.type(party.visit.phones.door.code)
    check("Your name")
    player = party.seat(phone, "<b>Ann</b>")
    check("<b>Ann</b>")
    party.add_bots(2)
    party.start(player)
    for sheet, text in (("Rules", "two good zones"), ("Log", "Log"), ("Chat", "Type a message")):
        phone.press("Menu")
        check("Leave the table")
        phone.press(sheet)
        check(text)
        phone.press("Close")
    card = page.get_by_role("button", name=re.compile(r"^(\w+ \d|“.*”)$")).first
    for step in range(13):
        party.hurry(player, lambda step=step: player.must_choose and player.step == step)
        player.settle()
        phone.run(card.dispatch_event("click"))
        if not step:
            check("Play left")
        phone.run(page.get_by_role("button", name="Play left").dispatch_event("click"))
    party.hurry(player, lambda: player.table.outcome)
    phone.run(page.get_by_role("button", name="Rematch").wait_for())
    assert faults + phone.serious_faults() == []


def test_chat_stays_text_and_the_language_and_a_hint_can_be_asked_for(hands, browser):
    party = Party(hands, "splito")
    option(hands, "hints-True").click()
    player = party.seat(phone := browser.phone(party.url), "Ann")
    phone.press("Chat")
    phone.type("<img src=x onerror=alert(1)>")
    phone.reads("Ann: <img src=x onerror=alert(1)>")
    phone.press("Hello!")
    party.wait(lambda: len(party.visit.chat) == 2)
    party.add_bots(2)
    party.start(player)
    watcher = browser.phone(party.url)
    watcher.press("Watch")
    party.hurry(player, lambda: player.must_choose)
    party.wait(lambda: "zone-2" in watcher.spots())
    assert not [spot for spot in watcher.spots() if spot.startswith("card-")]
    phone.press("Hint")
    phone.reads("Press again for the hint.")
    phone.press("Hint")
    party.wait(lambda: player.table.presenter.hint and party.room.config.lineup[0].hinted)
    phone.press("Menu")
    phone.press("Русский")
    phone.run(phone.page.reload())
    phone.reads("Выйти из-за стола")
    assert phone.script("document.documentElement.lang") == "ru"


def test_a_browser_that_refuses_cookies_is_told_so(hands, browser):
    phone = browser.phone("about:blank", "nl")
    phone.command("Emulation.setDocumentCookieDisabled", disabled=True)
    phone.run(phone.page.goto(Party(hands).url))
    phone.reads("Sta cookies toe")


def test_a_browser_without_the_newest_functions_takes_a_seat(hands, browser):
    """As on iOS 15."""
    party, phone = Party(hands), browser.phone("about:blank")
    phone.run(phone.page.add_init_script("delete AbortSignal.timeout"))
    phone.run(phone.page.goto(party.url))
    party.seat(phone, "Ann")
    phone.reads("I am ready")


def test_a_screen_reader_that_fakes_a_pointer_taps_once(hands, browser):
    party = Party(hands, "splito")
    player = party.seat(phone := browser.phone(party.url), "Ann")
    party.add_bots(2)
    party.start(player)
    party.hurry(player, lambda: player.must_choose)
    player.settle()
    assert phone.script(_TAPS_SENT_FOR_A_FAKED_POINTER) == 1


def test_phones_are_served_only_while_their_code_is_on_show_or_one_is_at_the_table(hands):
    party = Party(hands)
    hands.click("person-0")
    party.wait(lambda: party.visit.lobby.members)
    party.add_bots(1)
    party.start()
    party.wait(lambda: party.visit.phones.door is None)
    hands.click("phones-button")
    party.wait(lambda: party.visit.phones.door)


def test_an_open_sheet_makes_way_for_word_of_a_lost_connection(hands, browser):
    party = Party(hands)
    party.seat(phone := browser.phone(party.url), "Ann")
    phone.press("Chat")
    phone.run((field := phone.page.locator("#sheet input")).fill("Half a"))
    party.visit.send(Configure(phones=False))
    phone.reads("The connection is lost")
    assert not phone.run(field.is_visible())
    party.visit.send(Configure(phones=True))
    phone.reads("Type a message")
    assert phone.run(field.input_value()) == "Half a"


def test_a_short_page_is_centred_and_a_long_one_begins_at_the_top(hands, browser):
    party = Party(hands)
    phone = browser.phone(party.url, size=(390, 900))
    phone.reads("Your name")
    above, below = phone.script(_ROOM_ROUND_THE_PAGE)
    assert above == pytest.approx(below, abs=2)
    party.seat(phone, "Ann")
    phone.reads("I am ready")
    phone.run(phone.page.set_viewport_size({"width": 740, "height": 240}))
    above, below = phone.script(_ROOM_ROUND_THE_PAGE)
    assert below < 0 <= above
    phone.press("Rules")
    phone.reads("Close")


def test_the_page_plays_a_game_that_it_has_never_heard_of(third_game, hands, browser):
    party = Party(hands, third_game)
    player = party.seat(browser.phone(party.url), "Ann")
    party.add_bots(3)
    party.start(player)
    player.phone.script(f"void {TAP_UNTIL_THE_END}")
    party.wait(lambda: player.table.outcome)
    assert "Ann" not in [each.name for each in party.visit.lobby.members if each.presence != "here"]


@pytest.mark.thorough
@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_random_touches_never_break_the_page(hands, browser, game):
    party, rng = Party(hands, game), Random(1)
    player = party.seat(phone := browser.phone(party.url), "Ann")
    party.add_bots(2)
    party.start(player)
    for number in range(150):
        size = (390, 700) if number < 75 else (740, 340)
        if number == 75:
            phone.run(phone.page.set_viewport_size({"width": 740, "height": 340}))
        points = [
            (rng.uniform(0, size[0]), rng.uniform(50, size[1])) for _ in range(rng.choice((1, 1, 2, 3)))
        ]
        phone.touch("Start", *points[: rng.choice((1, 1, 1, 2))])
        for point in points[1:]:
            phone.touch("Move", point)
        phone.touch(rng.choice(("End", "End", "End", "Cancel")))
    assert phone.script("[visualViewport.scale, scrollY, `${getSelection()}`]") == [1, 0, ""]
    player.settle()
    if "close-zone" in phone.spots():  # The last touches have opened a zone.
        phone.tap("close-zone")
    step = player.step
    party.play(player, until=lambda: player.step > step + 2)


def test_a_divider_follows_the_finger_without_waiting_for_the_host(hands, browser):
    party = Party(hands, "splitit")
    player = party.seat(phone := browser.phone(party.url), "Ann")
    party.add_bots(2)
    party.start(player)
    while True:
        party.hurry(player, lambda: player.must_choose)
        player.settle()
        if "divider-0" in phone.spots() and len(player.table.presenter.moment.view.board.row) > 6:
            break
        player.act()
    phone.command("Network.enable")
    phone.command(
        "Network.emulateNetworkConditions",
        offline=False,
        latency=150,
        downloadThroughput=-1,
        uploadThroughput=-1,
    )
    (x, y), last = (
        phone.centre("divider-0"),
        player.gap(0, player.table.shown.spots["divider-0"].slide.places[-1]),
    )
    phone.touch("Start", (x, y))
    for part in (0.4, 0.7, 1, 0.5):
        phone.touch("Move", (x, place := y + part * (last[1] - y)))
        assert phone.script(_CARRIED_AT_THE_NEXT_FRAME) == pytest.approx(place, abs=2)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own doing.
@pytest.mark.thorough
def test_a_game_finishes_in_webkit(processes, webkit):
    host, url = serve(processes, "splito", "--seats", 3, "--bots", "easy,easy")
    webkit.get(url)
    webkit.find_element("tag name", "input").send_keys("Ann", Keys.ENTER)
    webkit.execute_script(f"window.faults = []; onerror = (fault) => faults.push(fault); {TAP_UNTIL_THE_END}")
    assert output(host)[-1]["over"]
    assert webkit.execute_script("return faults") == []
    assert " win" in webkit.find_element("css selector", "#table:not([hidden]) #status").get_attribute(
        "textContent"
    )
    assert webkit.execute_script("return [...document.images].every((image) => image.naturalWidth)")


def test_play_on_my_side_is_asked_from_the_table(hands, browser):
    party = Party(hands, "splito")
    player = party.seat(phone := browser.phone(party.url), "Ann")
    party.add_bots(2)
    party.start(player)
    party.hurry(player, lambda: "my-side" in phone.spots())
    phone.tap("my-side")
    party.wait(lambda: player.table.presenter.moment.update.promises and party.visit.chat)
    assert [each.phrase for each in party.visit.chat] == ["my_side"]
