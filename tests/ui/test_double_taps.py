"""A double tap does what the tapped thing itself means, and no more."""

from itertools import cycle

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

from splitgui.present.stage import gestures
from splitgui.storage import listing
from splitgui.ui.input_guard import InputGuard
from tests.support import random_game, thorough
from tests.ui.double_taps import CASES, DELAYS_MS
from tests.ui.sitting import open_more
from tests.ui.tables import show, sit

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Tapper:
    """Taps at a place on the screen, on whichever of the app's windows is on top there."""

    now = 10**7

    def __init__(self, hands):
        self.hands = hands

    def tap(self, place, after=5000):
        Tapper.now += after
        above = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        window = (above or self.hands.window).windowHandle()
        local = window.mapFromGlobal(QPointF(place))
        for kind, held in (
            (QEvent.Type.MouseButtonPress, LEFT),
            (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
        ):
            event = QMouseEvent(kind, local, QPointF(place), LEFT, held, PLAIN)
            event.setTimestamp(Tapper.now)
            QCoreApplication.sendEvent(window, event)
        self.hands.breathe()

    def twice(self, widget, delay=270):
        place = widget.mapToGlobal(widget.rect().center())
        self.tap(place)
        self.tap(place, delay)


def sit_down(hands, match, first):
    hands.window.go_home()
    table, player = sit(hands, match)
    for start in first:
        key = next(key for key in player.screen.stage.scene.spots if key.startswith(start))
        player.screen.controller.act(key, gestures.Tap())
        player.screen.stage.refresh()
    hands.settle()
    return table, player.screen


def state(hands, table):
    return (
        table.match.step,
        table.update_for(0).choice,
        hands.window.current,
        QApplication.activePopupWidget(),
    )


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize(
    ("size", "by_finger"),
    [((360, 600), True), thorough((1024, 640), False)],
)
def test_the_second_tap_on_any_button_or_spot_changes_nothing_unless_it_confirms_a_preview(
    hands, monkeypatch, case, size, by_finger
):
    make, first = CASES[case]
    match, tapper = make(), Tapper(hands)
    monkeypatch.setattr(
        InputGuard, "by_finger", property(lambda guard: by_finger, lambda guard, _: None), False
    )
    hands.window.resize(*size)
    table, screen = sit_down(hands, match, first)
    names = [each.objectName() for each in screen.findChildren(QPushButton) if each.isVisible()]
    assert len(names) >= 2
    for name, delay in zip(names, cycle(DELAYS_MS)):
        table, screen = sit_down(hands, match, first)
        spot, place = screen.stage.scene.spots.get(name), hands.window.mapToGlobal(hands.centre(name))
        tapper.tap(place)
        after_one = state(hands, table)
        tapper.tap(place, delay)
        after_two = state(hands, table)
        if popup := QApplication.activePopupWidget():
            popup.close()
        if by_finger and spot and spot.previews:
            table, screen = sit_down(hands, match, first)
            screen.stage.scene.spots[name].click()
            assert after_two[:2] == state(hands, table)[:2], name
        else:
            assert after_two == after_one, name


@pytest.mark.parametrize("cover", ["message", "menu", "rules"])
def test_a_double_click_on_what_covers_the_table_does_not_reach_it(hands, cover):
    make, first = CASES["card picked up"]
    table, screen = sit_down(hands, make(), first)
    target = hands.window.mapToGlobal(hands.centre("play-left"))
    if cover == "rules":
        hands.click("rules")
        closer = hands.find("back")
        closer.setParent(hands.window.current)
        closer.move(hands.window.current.mapFromGlobal(target) - closer.rect().center())
        closer.show()
    elif cover == "message":
        hands.window.tell("Hello")
        box = hands.window.findChild(QMessageBox)
        closer = box.buttons()[0]
        box.move(box.pos() + target - closer.mapToGlobal(closer.rect().center()))
    else:
        hands.click("menu")
        menu = QApplication.activePopupWidget()
        menu.move(target - menu.actionGeometry(menu.actions()[0]).center())
    hands.breathe()
    tapper = Tapper(hands)
    tapper.tap(target)
    assert state(hands, table)[2:] == (screen, None)
    assert QApplication.activeModalWidget() is None
    tapper.tap(target, 270)
    assert table.update_for(0).choice is None
    tapper.tap(target)
    assert table.update_for(0).choice


def test_a_double_click_on_delete_deletes_one_game_and_on_a_replays_next_takes_two_steps(hands):
    for seed in range(2):
        show(hands, random_game("splito", 3, seed)[3])
    hands.window.go_home()
    open_more(hands, "History")
    Tapper(hands).twice(hands.find("delete"))
    assert len(listing.unfinished().entries) == 1
    show(hands, random_game("splito", 3, 1)[-1])
    Tapper(hands).twice(hands.find("next"))
    assert hands.find("step").value() == 2


def test_a_change_of_layout_cancels_a_drag(hands):
    table, screen = sit_down(hands, CASES["hand"][0](), [])
    card = next(key for key in screen.stage.scene.spots if key.startswith("card-"))
    hands.drag(card, "zone-0", midway=lambda: (hands.window.resize(1100, 700), hands.breathe()))
    assert table.update_for(0).choice is None
