"""Playing with a finger: touch events alone, and no hover."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from splitgui.splitit.rules.moves import Bid, Cut, Jokers, Remove
from splitgui.splito.rules.moves import Play
from splitgui.ui.selftest.player import MousePlayer
from tests.support import new_match
from tests.ui.fingers import Fingers
from tests.ui.sitting import start_game
from tests.ui.tables import position, sit


class FingerPlayer(MousePlayer):
    def skip(self):
        self.screen.controller.skip()

    def make(self, move):
        match move:
            case Cut():
                return super().make(move)
            case Remove(colour) | Bid(colour):
                taps = [f"zone-{colour}"] * 2
            case Jokers(numbers):
                taps = [f"column-{number}" for number in numbers for _ in range(2)]
            case Play(card, side):
                taps = [f"card-{card}-0", f"play-{side}"]
        for name in taps:
            self.hands.click(name)
        return None


@pytest.fixture
def fingers(hands, monkeypatch):
    """Taps follow each other faster than anyone's, and must not count as one long double tap."""
    monkeypatch.setattr(hands.window, "interrupt_input", lambda: None)
    monkeypatch.setattr("splitgui.ui.kit.clicks._SAME_PLACE_PIXELS", 0)
    return Fingers(hands.window)


@pytest.mark.parametrize("size", [(1024, 640), (360, 600), (740, 340)])
@pytest.mark.parametrize(("game", "seats"), [("splitit", 2), ("splito", 4)])
def test_a_whole_game_by_touch(fingers, game, seats, size):
    start_game(fingers, game, seats)
    fingers.window.resize(*size)
    fingers.breathe()
    player = FingerPlayer(fingers)
    player.play_to_the_end()
    steps = player.screen.controller.seat.record().steps
    assert player.made == {number: step[0] for number, step in enumerate(steps) if step[0]}
    assert player.screen.stage.scene.scale >= 1


def test_the_first_tap_previews_and_the_second_commits(fingers):
    table, player = sit(
        fingers, position("splitit", 3, lambda board: board.phase == "bid" and board.round == 1)
    )
    for zone in ("white", "pink"):
        fingers.click(f"zone-{zone}")
        assert (table.update_for(0).choice, player.screen.stage.scene.status[1][:10]) == (
            None,
            "If you win",
        )
    fingers.click("confirm")
    assert table.update_for(0).choice == "bid pink"


def test_a_tapped_objective_explains_itself(fingers):
    _, player = sit(fingers, new_match("splito", 4))
    fingers.click("common-0")
    assert player.screen.stage.scene.status[1].startswith("For any zone. Most")


def test_after_a_touch_buttons_are_large_enough_and_pages_scroll_by_dragging(fingers):
    fingers.window.resize(850, 480)
    fingers.click("learn")
    QTest.qWait(600)  # Qt's gesture recogniser takes two taps at the same instant for one.
    fingers.click("rules-splitit")
    buttons = [each for each in fingers.window.current.findChildren(QAbstractButton) if each.isVisible()]
    assert min(min(each.width(), each.height()) for each in buttons) >= 44
    fingers.touch(*(QPoint(600, y) for y in range(350, 100, -25)))
    fingers.wait_until(lambda: fingers.find("pages").verticalScrollBar().value() > 100, "the page to scroll")


def test_f11_and_the_setting_give_full_screen(hands, new_window):
    hands.press(Qt.Key.Key_F11)
    assert (hands.window.isFullScreen(), new_window().window.isFullScreen()) == (True, True)
    hands.window.change_settings(full_screen=False)
    assert not hands.window.isFullScreen()
