"""The window while its history is still being read."""

import shutil
import threading

import pytest
from PySide6.QtWidgets import QLabel

from splitgui.engine.record import encode_record
from splitgui.present.play.score_sheet import Earned
from splitgui.storage import files, listing
from splitgui.ui.kit import archive
from splitgui.ui.selftest.player import MousePlayer
from tests.support import ROOT, random_game

GAMES = 30


@pytest.fixture
def disk(monkeypatch):
    """A history of which the first few games can be read, and the rest once this event is set."""
    record = random_game("splitit", 2, 1)[-1].record
    for number in range(GAMES):
        session = {"began": number, "bots": [None, "easy"], "here": [0]}
        files.write(files.games_folder() / f"{number}.splitgame", encode_record(record, session=session))
    gate, read, load = threading.Event(), [], listing.load_game

    def slowly(path):
        if path.parent == files.games_folder() and threading.current_thread() is not threading.main_thread():
            read.append(path)
            gate.wait(0 if len(read) < 8 else 0.5)
        return load(path)

    monkeypatch.setattr(listing, "load_game", slowly)
    monkeypatch.setattr(archive, "_FIRST_SHOWING", 2)
    yield gate
    gate.set()


def test_the_list_can_be_used_while_it_fills_in(disk, hands):
    window = hands.window
    window.go.history()
    hands.wait_until(lambda: window.current.named("reading") and window.current.named("games"), "a start")
    view = window.current.named("games")
    assert 0 < view.model().rowCount() < GAMES
    assert f"of {GAMES}" in window.current.named("reading").findChild(QLabel).text()
    view.selectRow(1)
    when = view.currentIndex().siblingAtColumn(0).data()
    disk.set()
    assert (hands.find("games"), view.model().rowCount()) == (view, GAMES)
    assert (view.currentIndex().siblingAtColumn(0).data(), window.current.named("reading")) == (when, None)
    hands.click("delete")
    assert hands.find("games").model().rowCount() == GAMES - 1


def test_a_game_can_be_played_meanwhile_and_its_earnings_follow(disk, hands):
    hands.window.change_settings(name="P0", speed="still")
    hands.window.go.sit_down("splito")
    hands.window.current.named("go").click()
    assert not hands.window.archive.history.complete
    disk.set()
    (player := MousePlayer(hands)).play_to_the_end()
    hands.wait_until(lambda: player.screen.controller.earned is not Earned, "the earnings")
    assert hands.window.archive.history.career(hands.window.person).games["splitit"].played == GAMES


def test_the_first_releases_people_appear_on_the_home_screen(home, new_window):
    shutil.copytree(ROOT / "tests/storage/samples/1/games", home / "games")
    hands = new_window()
    hands.wait_until(lambda: hands.window.current.named("person-0"), "the people")
    (entry,) = listing.finished().entries
    assert hands.find("person-0").accessibleName() == entry.players[0].name
