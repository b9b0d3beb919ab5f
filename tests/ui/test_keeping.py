"""Saving, continuing, taking back, the history and the replay."""

from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMessageBox

from splitgui.progress.career import careers_in
from splitgui.storage import files, library, listing
from splitgui.storage.records import load_match
from splitgui.ui.kit.widgets import Picture
from splitgui.ui.local.replay import ReplayScreen
from splitgui.ui.selftest.player import MousePlayer
from tests.support import example_path, fill_the_disk, random_game, saved
from tests.ui.sitting import open_more, start_game
from tests.ui.tables import show


def begin(hands, game="splito", moves=2):
    start_game(hands, game)
    player = MousePlayer(hands)
    hands.wait_until(
        lambda: (len(player.made) >= moves and player.moment.may_choose) or (player.act() and False),
        "some moves",
    )
    return player


def cells(hands, row):
    model = hands.find("games").model()
    return [model.index(row, column).data() for column in range(1, 5)]


def test_continue_resumes_after_a_quit_and_a_new_game_spares_the_old_one(hands, new_window):
    before = begin(hands).moment.view
    assert hands.window.close()
    hands = new_window()
    assert hands.find("continue").text() == "Continue Splito"
    hands.click("continue")
    assert MousePlayer(hands).moment.view == before
    hands.press(Qt.Key.Key_F2)
    assert "Round 2" in hands.find("log").toPlainText()
    hands.window.go_home()
    begin(hands, "splitit", 1)
    assert [entry.game for entry in listing.unfinished().entries] == ["splitit", "splito"]


def test_a_second_copy_leaves_the_game_of_the_first_alone(hands, new_window, answer):
    begin(hands, moves=1)
    other = new_window()
    other.click("continue")
    assert "in use by another splitgui" in answer(other)


def test_a_damaged_save_is_set_aside_and_named(new_window, home, answer):
    (home / "unfinished").mkdir(parents=True)
    (home / "unfinished" / "a.splitgame").write_text('{"format": ')
    hands = new_window()
    hands.click("continue")
    (aside,) = (home / "unfinished").iterdir()
    assert aside.name in answer(hands)
    assert (aside.read_text(), hands.window.current.named("continue")) == ('{"format": ', None)


def test_a_full_disk_is_reported_once_and_play_goes_on_and_is_saved_later(hands, answer, monkeypatch, home):
    player = begin(hands, moves=1)
    fill_the_disk(monkeypatch)
    player.act()
    assert "No space left on device”. You can play on" in answer(hands)
    hands.wait_until(lambda: len(player.made) >= 4 or (player.act() and False), "more moves")
    hands.window.close()
    assert "will be lost" in answer(hands, QMessageBox.StandardButton.No)
    monkeypatch.undo()
    monkeypatch.setenv("SPLITGUI_HOME", str(home))
    assert hands.window.close()
    assert library.load_game(listing.unfinished().entries[0].path).match.step >= 3


def test_a_game_whose_last_moves_are_not_saved_is_not_continued_from_earlier_ones(hands, answer, monkeypatch):
    player = begin(hands, moves=1)
    with monkeypatch.context() as full:
        fill_the_disk(full)
        player.act()
        answer(hands)
        hands.wait_until(lambda: len(player.made) >= 4 or (player.act() and False), "more moves")
        step = player.moment.update.step
        hands.window.go_home()
        hands.click("continue")
        assert "not saved yet" in answer(hands)
    hands.click("continue")
    assert MousePlayer(hands).moment.update.step >= step


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_move_can_be_taken_back_and_the_history_says_so(hands, game):
    player = begin(hands, game, 1)
    before = player.moment
    player.act()
    hands.wait_until(
        lambda: library.load_game(listing.unfinished().entries[0].path).match.step > before.update.step,
        "the step",
    )
    hands.press(Qt.Key.Key_F5)
    assert (player.moment.view, player.moment.update.must_choose) == (before.view, True)
    hands.click("hint")
    hands.press(Qt.Key.Key_F4)
    hands.wait_until(lambda: player.screen.controller.presenter.hint, "the hint")
    player.made.clear()
    player.play_to_the_end()
    hands.click("home")
    open_more(hands, "History")
    assert cells(hands, 0)[-1] == "hints, undo"
    for name in ("back", "map", "profile", "tab-statistics", "by-opponent"):
        hands.click(name)
    bars = [each.accessibleName() for each in hands.find("chart").findChildren(Picture)]
    won = int(0 in listing.finished().entries[0].winners)
    assert [bar for bar in bars if bar.startswith(f"Bot: Pip: won {won} of 1 game")]


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_replay_steps_through_from_any_seat_or_with_all_cards_open(hands, game):
    history = random_game(game, 3, 1)
    hands.window.resize(1280, 800)  # A small table shows only the top of the deck.
    show(hands, history[-1])
    player = MousePlayer(hands)
    for match in history[:-1]:
        assert (player.moment.view, player.moment.may_choose) == (match.view(0), False)
        hands.click("next")
        while player.moment.event:
            player.skip()
    assert player.screen.controller.outcome == history[-1].outcome
    hands.find("step").setValue(1)
    hands.find("viewpoint").activated.emit(2)
    assert player.moment.view == history[1].view(2)
    hands.find("viewpoint").activated.emit(3)
    hidden = sum(len(cards) for _, cards in history[1].game.face_down(history[1].state))
    assert sum(str(key).startswith("('open'") for key in player.screen.stage.scene.sprites) in (
        hidden,
        hidden + 3,
    )


def test_a_game_is_exported_dropped_and_played_again(hands, pick_file, tmp_path):
    match = load_match(example_path("splitit-3-players"))
    show(hands, match)
    hands.click("export")
    pick_file(hands, tmp_path / "Zoë 25.12")
    hands.click("back")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "Zoë 25.12.splitgame")])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    hands.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *buttons))
    assert isinstance(hands.window.current, ReplayScreen)
    hands.find("step").setValue(match.step)
    hands.click("rematch")
    assert MousePlayer(hands).moment.view == next(match.history()).view(0)


def test_a_file_is_opened_from_the_menu_and_a_bad_one_is_explained(hands, pick_file, answer, tmp_path):
    (tmp_path / "bad.splitgame").touch()
    hands.pick_from_menu("more", "Open a file…")
    pick_file(hands, tmp_path / "bad.splitgame")
    assert answer(hands).endswith("bad.splitgame: it is empty")
    hands.pick_from_menu("more", "Open a file…")
    pick_file(hands, example_path("splito-3-players"))
    assert isinstance(hands.window.current, ReplayScreen)


def test_home_and_end_go_to_the_ends_of_the_history(hands):
    for _ in range(3):
        begin(hands)
        hands.window.go_home()
    open_more(hands, "History")
    for key, row in ((Qt.Key.Key_End, 2), (Qt.Key.Key_Home, 0)):
        hands.press(key)
        assert hands.find("games").currentIndex().row() == row


def test_a_table_that_is_left_lets_go_of_its_pictures(hands):
    actors = list(begin(hands).screen.stage._actors.values())
    hands.window.grab()
    assert any(actor._pictures for actor in actors)
    hands.window.go_home()
    hands.breathe()
    assert not any(actor._pictures for actor in actors)


def test_a_game_without_moves_is_not_kept(hands):
    for game in ("splitit", "splito"):
        start_game(hands, game)
        hands.wait_until(lambda: hands.window.current.controller.director.latest.must_choose, "a decision")
        hands.window.go_home()
    assert (listing.unfinished().entries, hands.window.current.named("continue")) == ([], None)


def test_a_deleted_game_can_be_brought_back_also_after_a_restart(hands, new_window):
    begin(hands)
    hands.window.go_home()
    (before,) = listing.unfinished().entries
    open_more(hands, "History")
    hands.click("delete")
    assert listing.unfinished().entries == []
    again = new_window()
    open_more(again, "History")
    again.click("restore")
    assert (listing.unfinished().entries, again.window.current.named("restore")) == ([before], None)


def test_play_runs_a_replay_from_its_beginning(hands, monkeypatch):
    monkeypatch.setattr("splitgui.ui.local.replay._PAUSE_MS", 0)
    show(hands, match := random_game("splito", 3, 1)[-1])
    controller = hands.window.current.controller
    assert controller.presenter.moment.update.step == 0
    hands.click("run")
    hands.wait_until(lambda: not controller.skip() and controller.outcome, "the end")
    hands.wait_until(lambda: hands.find("run").text() == "Play", "it to stop")
    assert controller.outcome == match.outcome


def test_home_opens_while_a_closing_table_removes_its_folder(hands, monkeypatch):
    (folder := files.hosted_folder() / "closing").mkdir(parents=True)
    iterdir = Path.iterdir

    def too_late(path):
        if path == folder:
            folder.rmdir()
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", too_late)
    hands.window.go_home()
    assert hands.find("play-splito")
    assert not folder.exists()


@pytest.mark.parametrize("games", [3, pytest.param(500, marks=pytest.mark.thorough)])
def test_a_backup_takes_the_familys_progress_to_another_computer(
    new_window, pick_file, tmp_path, monkeypatch, qtbot, games
):
    monkeypatch.setattr("os.fsync", bool)
    careers, match = [], random_game("splitit", 2, 1)[-1]
    for name in ("back-up", "restore"):
        monkeypatch.setenv("SPLITGUI_HOME", str(tmp_path / name))
        hands = new_window(tmp_path / name)
        if name == "back-up":
            person = hands.window.family.welcome("Ann", hands.window.settings)
            for number in range(games):
                game = saved(match, began=number, profiles={0: person.id}, characters={1: "otto"})
                files.write(files.games_folder() / f"{number}.splitgame", game.encoded())
        open_more(hands, "Backup")
        hands.window.current.named(name).click()
        pick_file(hands, tmp_path / "ours.splitbackup")
        screen = hands.window.current
        assert not screen.busy or screen.named("bar")
        qtbot.waitUntil(lambda screen=screen: not screen.busy, timeout=240_000)
        assert f"Games: {games}. People: 1." in screen.named("news").text()
        careers.append(careers_in(listing.finished().entries, hands.window.family.owners)[person.id].games)
    assert careers[0] == careers[1]
    assert careers[1]["splitit"].played == games
