"""The last copy of anything is never deleted or overwritten, and one bad entry costs only itself."""

import json
import os
import time
from pathlib import Path

import pytest

from splitgui.net.protocol.room_config import OWNER, RoomConfig
from splitgui.net.saved import hosted
from splitgui.splito import lists as own_box
from splitgui.splito.lists import default_objectives
from splitgui.storage import files, library, listing
from splitgui.storage.library import Autosave
from splitgui.storage.settings import Settings, SettingsFile
from tests.support import fill_the_disk, random_game, saved


def unfinished_game(name, seed=1):
    autosave = Autosave(f"{name}.splitgame")
    autosave.keep(saved(random_game("splitit", 2, seed)[3]))
    autosave.close()
    return files.unfinished_folder() / f"{name}.splitgame"


def hosted_game(step):
    match, config = random_game("splitit", 2, 1)[step], RoomConfig("T", "splitit")
    config.seat("Bot", bot="easy")
    config.seat("Zoë", OWNER)
    config.occupants.reverse()
    config.begin(match.record, 1_700_000_000)
    table_files = hosted.new_table_files(pytest.fail)
    table_files.identity()
    table_files.keep_config(config)
    table_files.keep_record(match.record)
    return table_files


def test_one_failed_read_of_the_settings_loses_neither_them_nor_the_change(tmp_path, monkeypatch):
    def busy(*arguments):
        raise PermissionError

    settings = SettingsFile(path := tmp_path / "settings.json")
    settings.change(name="Zoë")
    with monkeypatch.context() as patched:
        patched.setattr(Path, "open", busy)
        with pytest.raises(files.FileTrouble, match="permission"):
            settings.change(speed="fast")
    settings.change(muted=True)
    assert SettingsFile(path).current == Settings(name="Zoë", speed="fast", muted=True)


def test_settings_that_are_damaged_while_the_app_runs_are_written_back_whole(tmp_path):
    settings = SettingsFile(path := tmp_path / "settings.json")
    settings.change(name="Zoë")
    path.write_text("{")
    settings.change(muted=True)
    assert SettingsFile(path).current == Settings(name="Zoë", muted=True)


def test_an_objective_list_from_a_later_release_is_not_overwritten(home):
    home.mkdir()
    newer = json.dumps({"format": own_box.FORMAT, "version": 2, "objectives": [1]})
    (home / "splito-objectives.json").write_text(newer)
    with pytest.raises(files.FileTrouble, match="newer"):
        own_box.keep_own_list(default_objectives())
    assert (home / "splito-objectives.json").read_text() == newer


def test_two_people_with_one_home_share_one_record_of_their_game():
    match = random_game("splitit", 2, 1)[-1]
    for seat in (1, 0, 1):
        library.keep_lan_game(saved(match, bots=[None, None], here=[seat], lan=True))
    assert [entry.session.here for entry in listing.finished().entries] == [(0, 1)]


@pytest.mark.parametrize(("step", "kept"), [(-1, listing.finished), (4, listing.unfinished)])
def test_a_table_closed_on_a_full_disk_leaves_its_game_for_the_next_start(home, monkeypatch, step, kept):
    table_files = hosted_game(step)
    with monkeypatch.context() as patched:
        fill_the_disk(patched)
        hosted.close_for_good(table_files)
        table_files.release()
    assert hosted.interrupted_table(pytest.fail) is None
    assert [(each.session.here, each.players[0].bot) for each in kept().entries] == [((1,), "easy")]
    assert list(files.hosted_folder().iterdir()) == []


def test_a_damaged_key_is_reported_once_and_costs_neither_its_game_nor_another_table():
    damaged, sound = sorted((hosted_game(4), hosted_game(5)), key=lambda each: each.record_path)
    damaged.identity_path.write_bytes(b"-----BEGIN")
    troubles = []
    for each in (damaged, sound):
        each.release()
    for _ in range(2):
        _, found = hosted.interrupted_table(troubles.append)
        found.release()
        assert found.record_path == sound.record_path
    assert ["the key is damaged" in str(each) for each in troubles] == [True]
    assert len(listing.unfinished().entries) == 1


@pytest.mark.skipif(os.name == "nt", reason="links need special rights there")
def test_a_dangling_link_or_a_folder_hides_nothing():
    library.keep_lan_game(saved(random_game("splitit", 2, 1)[-1]))
    (files.games_folder() / "a.splitgame").symlink_to("nowhere")
    (files.games_folder() / "b.splitgame").mkdir()
    assert (len(listing.finished().entries), listing.finished().troubles) == (1, [])


def test_an_unfinished_game_is_not_tidied_away_for_a_damaged_file_of_its_name():
    path = unfinished_game("a")
    files.write(files.games_folder() / path.name, b"")
    assert [entry.path for entry in listing.unfinished().entries] == [path]


def test_a_save_dated_in_the_future_does_not_win_continue():
    os.utime(unfinished_game("future"), (0, time.time() + 86400))
    unfinished_game("today")
    assert [entry.path.stem for entry in listing.unfinished().entries] == ["today", "future"]


def test_an_absurd_date_costs_only_itself():
    path = unfinished_game("a")
    path.write_text(path.read_text().replace('"began": 0', f'"began": {2**70}'))
    assert [(each.session.began, each.players[1].bot) for each in listing.unfinished().entries] == [
        (0, "easy")
    ]


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("game 25.12", "game 25.12.splitgame"),
        ("a.SplitGame", "a.splitgame"),
        ("old.1", "old.1 (2).splitgame"),
    ],
)
def test_an_exported_name_gets_its_suffix_without_replacing_another_file(tmp_path, typed, saved):
    (tmp_path / "old.1.splitgame").touch()
    assert files.with_suffix(tmp_path / typed, files.SUFFIX).name == saved
