import asyncio
import inspect
import json
import logging
import os
import sys
import threading

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QLabel, QMessageBox, QWidget

from splitgui.present import i18n
from splitgui.storage.records import load_match
from splitgui.ui.crashes import CrashReporter
from splitgui.ui.pages.home import HomeScreen
from splitgui.ui.pages.rules import RulesScreen
from splitgui.ui.selftest.player import MousePlayer
from splitgui.visit.worker import Worker
from tests.support import example, example_path, new_match, own_subclasses, splitgui
from tests.ui.sitting import add_person, option, set_up
from tests.ui.tables import show_the_end, sit, words

Button = QMessageBox.StandardButton


def test_the_set_up_is_used_and_remembered(hands, new_window):
    add_person(hands, " <b>Zoë</b> ")
    set_up(hands, "splitit", people=["Opa"])
    for name in ("member-2", "bot-hugo"):
        hands.click(name)
    option(hands, "deal").setText(" 42 ")
    for name in ("first-2", "go"):
        hands.click(name)
    moment = MousePlayer(hands).moment
    assert moment.names == ("<b>Zoë</b>", "Opa", "Hugo")
    assert (moment.view.board.splitter, moment.update.players[2].character) == (2, "hugo")
    assert moment.view.board.row == new_match("splitit", 3, 42).state.board.row
    assert {each.textFormat() for each in hands.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    again = new_window()
    again.click("play-splitit")
    assert tuple(each.name for each in again.window.current.seating.members) == moment.names


@pytest.mark.parametrize("text", ["abc", "0", "1000000"])
def test_a_bad_deal_number_is_explained(hands, text):
    set_up(hands, "splitit")
    option(hands, "deal").setText(text)
    hands.click("go")
    assert "A deal number is from 1 to 999999." in [each.text() for each in hands.window.findChildren(QLabel)]


def test_f1_shows_the_rules_and_escape_returns_to_the_game(hands):
    _, player = sit(hands, new_match("splito", 3))
    hands.press(Qt.Key.Key_F1)
    assert isinstance(hands.window.current, RulesScreen)
    hands.press(Qt.Key.Key_Escape)
    assert hands.window.current is player.screen


def test_an_opened_record_shows_its_score_sheet_and_names_the_tie_break(hands):
    show_the_end(hands, load_match(example_path("splito-tie-broken")))
    player = MousePlayer(hands)
    assert list(player.screen.controller.outcome.scores) == example("splito-tie-broken")["expect"]["scores"]
    assert "fewest value cards" in words(player, "detail")


def test_switching_language_takes_effect_at_once_in_qts_own_dialogs_too(hands):
    hands.click("language-nl")
    assert hands.find("more").text() == "Meer…"
    box = QMessageBox(QMessageBox.Icon.NoIcon, "", "", Button.Cancel)
    assert box.buttons()[0].text() == "Annuleren"


@pytest.mark.parametrize(("system", "chosen"), [("nl_BE", "nl"), ("ru_RU", "ru"), ("ja_JP", "en")])
def test_the_default_language_is_the_systems(monkeypatch, system, chosen):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert i18n.system_language() == chosen


def test_settings_that_cannot_be_saved_are_reported_once_and_still_apply(new_window, answer, tmp_path):
    (tmp_path / "file").touch()
    hands = new_window(tmp_path / "file")
    hands.window.change_settings(speed="fast")
    assert "Cannot save" in answer(hands)
    hands.window.change_settings(speed="slow")
    assert (hands.window.settings.speed, hands.window.findChild(QMessageBox)) == ("slow", None)


async def fail_in_a_callback():
    asyncio.get_running_loop().call_soon(lambda: 1 / 0)
    await asyncio.sleep(0)


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize(
    "start",
    [
        lambda hands: hands.press(Qt.Key.Key_Escape),
        lambda hands: hands.find("learn").clicked.connect(lambda: 1 / 0) and hands.click("learn"),
        lambda hands: threading.Thread(target=lambda: 1 / 0).start(),
        lambda hands: Worker(fail_in_a_callback()),
    ],
    ids=["in an event handler", "in a slot", "in a thread", "in a network callback"],
)
def test_an_unexpected_exception_is_logged_and_shown(hands, answer, home, monkeypatch, start):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    reporter = CrashReporter(home / "splitgui.log")
    reporter.window = hands.window
    reporter.install()
    monkeypatch.setattr(HomeScreen, "go_back", lambda self: 1 / 0)
    start(hands)
    assert "ZeroDivisionError" in answer(hands)
    assert "Traceback" in (home / "splitgui.log").read_text("utf-8")
    assert hands.window.isVisible()


@pytest.mark.thorough
def test_the_selftest_passes_at_a_fractional_scale_and_leaves_the_players_folder_alone(tmp_path, home):
    arguments = ["selftest", "--out", tmp_path / "out", "--language", "ru", "--size", "850x480", "--json"]
    result = splitgui(*arguments, env=os.environ | {"QT_SCALE_FACTOR": "1.25"})
    assert (result.returncode, json.loads(result.stdout)["ok"]) == (0, True), result.stderr
    assert {"home.png", "splito-score-sheet.png"} <= {path.name for path in (tmp_path / "out").iterdir()}
    assert not home.exists()


def test_every_event_handler_is_guarded():
    handlers = [
        handler
        for kind in own_subclasses(QWidget)
        for name in dir(kind)
        if name.endswith("Event") and inspect.isfunction(handler := getattr(kind, name))
    ]
    assert len(handlers) > 20
    assert [each.__qualname__ for each in handlers if not hasattr(each, "__wrapped__")] == []
