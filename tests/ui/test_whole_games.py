import pytest
from PySide6.QtCore import Qt

from splitgui.splitit.rules.cards import COLOURS
from splitgui.splitit.rules.moves import Bid, Cut, Jokers, Remove
from splitgui.splito.rules.moves import Play
from splitgui.table.table import Table
from splitgui.ui.pages.home import HomeScreen
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.selftest.player import MousePlayer
from tests.ui.sitting import start_game

Key = Qt.Key


class KeyboardPlayer(MousePlayer):
    def skip(self):
        self.hands.press(Key.Key_Space)

    def make(self, move):
        press = self.hands.press
        match move:
            case Cut(left, right):
                for digit, gap, least in ((Key.Key_1, left, 1), (Key.Key_2, right, left + 1)):
                    now = self.screen.controller.presenter.decision.cut
                    now = now.left if least == 1 else now.right
                    press(digit, *[Key.Key_Right] * (gap - now), *[Key.Key_Left] * (now - gap))
                press(Key.Key_Return)
            case Remove(colour):
                press(Key(Key.Key_1.value + COLOURS.index(colour)))
            case Bid(colour):
                self.arrow_to(f"zone-{colour}")
                press(Key.Key_Return)
            case Jokers(numbers):
                press(*(Key(Key.Key_0.value + number % 10) for number in numbers))
            case Play(card, side):
                self.arrow_to(f"card-{card}-0")
                press(Key.Key_Return, *[Key.Key_Right] * (side == "right"), Key.Key_Return)

    def arrow_to(self, name):
        for key in [Key.Key_Left] + [Key.Key_Right] * 13:
            self.hands.press(key)
            if self.hands.window.focusWidget().objectName() == name:
                return
        raise AssertionError(f"the arrows do not reach {name}")


@pytest.fixture
def records(monkeypatch):
    """The record of the newest table, as it grows."""
    tables = []
    original = Table.__init__
    monkeypatch.setattr(
        Table, "__init__", lambda self, *a, **k: tables.append(self) or original(self, *a, **k)
    )
    return lambda: tables[-1].match


def assert_played_as_meant(player, match):
    assert match.over
    assert player.screen.controller.outcome == match.outcome
    assert player.made == {number: step[0] for number, step in enumerate(match.record.steps) if step[0]}


@pytest.mark.parametrize(("game", "seats"), [("splitit", 2), ("splitit", 4), ("splito", 3), ("splito", 8)])
def test_a_whole_game_by_mouse_and_then_a_rematch(hands, records, game, seats):
    start_game(hands, game, seats)
    player = MousePlayer(hands)
    player.play_to_the_end()
    first = records()
    assert_played_as_meant(player, first)
    hands.click("rematch")
    assert (records().over, records().record.players) == (False, first.record.players)
    assert records().record.setup != first.record.setup
    wins = [each.wins for each in MousePlayer(hands).moment.update.players]
    assert wins == [first.outcome.winners.count(seat) for seat in range(first.seats)]


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_whole_game_by_keyboard_alone(hands, records, game):
    def tab_to(name):
        for _ in range(30):
            if (focus := hands.window.focusWidget()) and focus.objectName() == name:
                return hands.press(Key.Key_Return)
            hands.press(Key.Key_Tab)
        raise AssertionError(f"Tab does not reach {name}")

    tab_to(f"play-{game}")
    tab_to("go")
    player = KeyboardPlayer(hands)
    player.play_to_the_end()
    assert_played_as_meant(player, records())
    tab_to("home")
    assert isinstance(hands.window.current, HomeScreen)


def test_a_game_is_two_clicks_from_a_first_start(hands):
    hands.click("play-splitit")
    hands.click("go")
    assert isinstance(hands.window.current, TableScreen)
