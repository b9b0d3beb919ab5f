"""No move is made on a phone that was not meant."""

import time
from itertools import cycle

import pytest
from msgspec.structs import replace

from splitgui.present.stage import gestures
from splitgui.table.bot_runner import BotRunner
from splitgui.visit.remote_seat import RemoteSeat
from splitgui.web.messages import Press
from tests.support import thorough
from tests.ui.double_taps import CASES, DELAYS_MS
from tests.ui.phones.party import Party


class Position:
    """A phone in a chosen position, at a table where nobody else moves. It notes the moves that are made."""

    def __init__(self, hands, browser, monkeypatch, case):
        make, self._first = CASES[case]
        self._match, self.moves = make(), []
        monkeypatch.setattr(BotRunner, "_start", lambda *anything: None)
        self.party = party = Party(hands, self._match.game.name)
        self.player = party.seat(browser.phone(party.url), "P0")
        self.phone = self.player.phone
        party.add_bots(self._match.seats - 1)
        party.room._waiting_match = self._match
        party.start(self.player)

        def choose(seat, step, move):
            self.moves.append(move)
            seat.take(replace(seat.latest.with_choice(move), beats=()))

        monkeypatch.setattr(RemoteSeat, "choose", choose)
        self.reset()

    def reset(self):
        """Moves go no further than the phone, so the position stays."""
        at_the_host = self.player.at_the_host
        seat = self.player.table.remote
        seat.latest = seat.latest.with_choice(None)
        at_the_host._sheet = ""
        at_the_host._open_table()
        table = self.player.table
        table.catch_up()
        for start in self._first:
            self.player.settle()
            table.act(next(key for key in table.shown.spots if key.startswith(start)), gestures.Tap())
            table.changed.emit()
        self.player.settle()
        self.moves.clear()

    def tap_twice(self, point, delay):
        """The taps carry their own times, so that a slow machine does not pull them apart."""
        self.phone.tap(point)
        self.phone.run(self.phone.page.wait_for_timeout(delay))
        self.phone.tap(point, self.phone.tapped_at + delay / 1000)
        self.phone.run(self.phone.page.wait_for_timeout(100))
        self.player.settle()

    def card(self):
        return next(key for key in self.phone.spots() if key.startswith("card-"))


@pytest.mark.thorough
@pytest.mark.parametrize("case", CASES)
def test_a_double_tap_on_any_spot_makes_no_move_but_its_own(hands, browser, monkeypatch, case):
    position = Position(hands, browser, monkeypatch, case)
    keys = [key for key, spot in position.player.table.shown.spots.items() if spot.click]
    assert keys
    for key, delay in zip(keys, cycle(DELAYS_MS)):
        position.player.table.act(key, gestures.Tap())
        meant = [*position.moves]
        position.reset()
        position.tap_twice(position.phone.centre(key), delay)
        assert position.moves == meant, key
        position.reset()


@pytest.mark.parametrize("case", ["card picked up", thorough("cut")])
def test_a_double_tap_on_a_sheets_button_does_not_reach_the_table(hands, browser, monkeypatch, case):
    position = Position(hands, browser, monkeypatch, case)
    phone, delays = position.phone, cycle(DELAYS_MS)
    for sheet, buttons in (
        ("chat", "#sheet .chip, #close"),
        ("rules", "#close"),
        ("log", "#close"),
        ("menu", "#close"),
    ):
        for number in range(7 if sheet == "chat" and case != "cut" else 1):
            position.player.at_the_host.handle(Press(f"open {sheet}"))
            phone.run(phone.page.locator("#sheet[open]").wait_for())
            position.tap_twice(phone.centre(phone.page.locator(buttons).nth(number)), next(delays))
            assert (position.moves, phone.script("sheet.open")) == ([], False), (sheet, number)
            assert "play-left" in phone.spots() or case == "cut"


def test_a_double_tap_on_ready_leaves_you_ready_and_a_name_outlasts_the_last_seat(hands, browser):
    party = Party(hands, "splitit")
    phone, late = party.seat(browser.phone(party.url), "Ann").phone, browser.phone(party.url)
    late.run(late.page.locator("input").fill("Bor"))
    phone.tap(point := phone.centre(phone.page.locator("#page .main")))
    phone.reads("Wait for me")
    phone.tap(point, phone.tapped_at + 0.34)
    for name in "BCD":
        party.seat(browser.phone(party.url), name)
    late.run(late.page.locator("form").get_by_role("button", name="Watch").wait_for())
    assert (party.member("Ann").ready, late.run(late.page.locator("input").input_value())) == (True, "Bor")


def test_turning_the_phone_cancels_a_drag_and_a_grip_is_no_gesture(hands, browser, monkeypatch):
    position = Position(hands, browser, monkeypatch, "hand")
    phone = position.phone
    phone.drag(
        position.card(),
        "zone-0",
        lambda: phone.run(phone.page.set_viewport_size({"width": 700, "height": 390})),
    )
    position.party.wait(lambda: position.player.table.viewer.width == 700)
    position.player.settle()
    assert position.moves == []

    def fingers(kind, **points):
        touches = [{"x": x, "y": y, "id": ord(name)} for name, (x, y) in points.items()]
        phone.command("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=touches)

    grip, card = phone.centre("zone-0"), phone.centre(position.card())
    fingers("Start", a=grip)
    fingers("Start", a=grip, b=card)
    fingers("End", b=card)
    position.party.wait(lambda: "play-left" in phone.spots())
    fingers("End")
    began = time.time()
    phone.touch("Start", grip, at=began)
    phone.touch("End", at=began + 3)
    phone.run(phone.page.wait_for_timeout(200))
    assert position.moves == []
    phone.tap("play-right", began + 4)
    position.party.wait(lambda: position.moves)
    assert position.moves[0].endswith("right")
