"""No move is made that was not meant."""

import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtTest import QTest

from splitgui.present.play.seat_controller import SeatController
from splitgui.table.seat import Player
from splitgui.table.table import LocalSeat, Table
from splitgui.ui.play.table_screen import TableScreen
from tests.support import new_match
from tests.ui.tables import position, sit

Key, Type = Qt.Key, QEvent.Type
LEFT, NO_BUTTON, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
ONE = {"win32": (2, 0x31), "darwin": (0, 18), "linux": (10, 0x26)}
"""The scan code and virtual key of the top row's first key."""


def bidding():
    return position("splitit", 3, lambda board: board.phase == "bid" and not board.resplit)


def send_key(hands, kind, key, at, codes=(99, 0)):
    event = QKeyEvent(kind, key, PLAIN, *codes, 0)
    event.setTimestamp(at)
    QCoreApplication.sendEvent(hands.window.windowHandle(), event)


def click_at(hands, point, at, press=Type.MouseButtonPress):
    place, on_screen = QPointF(point), QPointF(hands.window.mapToGlobal(point))
    for kind, buttons in ((press, LEFT), (Type.MouseButtonRelease, NO_BUTTON)):
        event = QMouseEvent(kind, place, on_screen, LEFT, buttons, PLAIN)
        event.setTimestamp(at)
        QCoreApplication.sendEvent(hands.window.windowHandle(), event)
    hands.breathe()


def test_the_second_half_of_a_double_click_does_not_bid_on_the_screen_that_it_opened(hands):
    sit(hands, bidding())
    point = hands.centre("zone-pink")
    hands.window.go_home()
    click_at(hands, point, 5000)
    hands.window.go_home()
    table = Table(bidding(), [Player(name) for name in "ABC"])
    hands.window.open(TableScreen(hands.window, SeatController(hands.window.viewer, [LocalSeat(table, 0)])))
    hands.breathe()
    click_at(hands, point, 5150, Type.MouseButtonDblClick)
    assert table.update_for(0).choice is None
    click_at(hands, point, 7000)
    assert table.update_for(0).choice == "bid pink"


def test_a_held_key_plays_one_card_even_if_its_repeats_are_not_flagged(hands):
    table, player = sit(hands, new_match("splito", 3))
    hands.press(Key.Key_Right)
    send_key(hands, Type.KeyPress, Key.Key_1, 1000)
    for seat in (1, 2):
        table.choose(seat, 0, str(table.match.game.legal_moves(table.match.view(seat))[0]))
    while player.screen.controller.director.playing:
        player.screen.controller.director.skip()
    for kind in (Type.KeyRelease, Type.KeyPress):
        send_key(hands, kind, Key.Key_1, 4000)
    assert (table.match.step, table.update_for(0).choice) == (1, None)
    send_key(hands, Type.KeyRelease, Key.Key_1, 4100)
    send_key(hands, Type.KeyPress, Key.Key_1, 4400)
    assert table.update_for(0).choice


def test_typing_that_began_in_a_field_does_not_answer_the_table_that_takes_its_place(hands):
    hands.click("new-person")
    hands.click("new-name")
    QTest.keyClick(hands.window.windowHandle(), "a")
    table, _ = sit(hands, bidding())
    QTest.keyClick(hands.window.windowHandle(), "2")
    hands.press(Key.Key_Return)
    assert table.update_for(0).choice is None
    hands.press(Key.Key_2)
    assert table.update_for(0).choice == "bid pink"


def test_a_press_from_an_earlier_step_does_not_answer_the_next(hands):
    table, player = sit(hands, new_match("splito", 3))
    card = next(key for key in player.screen.stage.scene.spots if key.startswith("card-"))
    hands.click(card)
    point = hands.point_at("zone-0")
    QTest.mousePress(hands.window.windowHandle(), LEFT, pos=point)
    for seat in range(3):
        table.choose(seat, 0, str(table.match.game.legal_moves(table.match.view(seat))[0]))
    while player.screen.controller.director.playing:
        player.screen.controller.director.skip()
    QTest.mouseRelease(hands.window.windowHandle(), LEFT, pos=point)
    assert table.update_for(0).choice is None


@pytest.mark.parametrize("interruption", ["minimised", "a message"])
def test_a_drag_whose_release_is_never_seen_ends(hands, interruption):
    table, player = sit(hands, bidding())

    def interrupt():
        assert player.screen.stage.scene.drag
        hands.window.showMinimized() if interruption == "minimised" else hands.window.tell("Hello")
        hands.wait_until(lambda: not player.screen.stage.scene.drag, "the card to be let go")
        hands.window.showNormal()

    hands.drag("bid-pink", "zone-pink", interrupt)
    hands.point_at(hands.centre("zone-pink") + QPoint(9, 9))
    assert (player.screen.stage.scene.drag, table.update_for(0).choice) == (None, None)


@pytest.mark.parametrize("system", ONE)
def test_the_top_row_gives_digits_on_a_belgian_keyboard(hands, monkeypatch, system):
    table, _ = sit(hands, bidding())
    with monkeypatch.context() as patched:
        patched.setattr(sys, "platform", system)
        send_key(hands, Type.KeyPress, Key.Key_Ampersand, 1000, ONE[system])
    assert table.update_for(0).choice == "bid white"
