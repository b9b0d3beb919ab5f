"""A backup moves a family's record, and merging it loses nothing and counts nothing twice."""

import json
import os
import zipfile

import pytest
from msgspec.structs import replace

from splitgui.engine.record import encode_record
from splitgui.progress import backup, puzzles
from splitgui.progress.career import careers_in
from splitgui.storage import files, library, listing
from splitgui.storage.profiles import Family
from splitgui.storage.settings import Settings
from splitgui.text import Refusal
from tests.support import random_game, saved, splitgui

HISTORY = random_game("splitit", 2, 1)


def quietly(done, total):
    pass


def family():
    return Family(Settings(), pytest.fail)


def play(name, began, step=-1, file=""):
    person, autosave = family().welcome(name, Settings()), library.Autosave(file)
    autosave.keep(saved(HISTORY[step], began=began, profiles={0: person.id}))
    autosave.close()


def games_played():
    careers = careers_in(listing.finished().entries, (people := family()).owners)
    return {each.name: careers[each.id].games["splitit"].played for each in people.profiles}


def contents():
    return {path: path.read_bytes() for path in files.home().rglob("*.*") if path.suffix != ".cache"}


@pytest.fixture
def made(tmp_path, monkeypatch):
    """A backup of one computer. Afterwards the home is another's."""
    for began, name in enumerate(("Zoë", "Zoë", "Opa")):
        play(name, began)
    play("Opa", 9, step=6, file="begun.splitgame")
    puzzles.Practice(family().named("Zoë"), pytest.fail).solve(puzzles.shipped("splito")[0])
    files.write(files.tickets_folder() / "a.json", b'{"token": "secret"}')
    files.write(files.hosted_folder() / "a" / "table.splitgame.key", b"secret")
    path = tmp_path / "ours.splitbackup"
    assert backup.back_up(path, quietly) == (4, 2)
    monkeypatch.setenv("SPLITGUI_HOME", str(tmp_path / "other"))
    return path


def test_people_and_games_are_merged_and_doing_it_again_changes_nothing(made):
    for began, name in ((20, "zoe"), (21, "Tom")):
        play(name, began)
    assert backup.restore(made, quietly) == (4, 1)
    assert games_played() == {"zoe": 3, "Tom": 1, "Opa": 1}
    assert (
        puzzles.Practice(family().named("zoe"), pytest.fail).unsolved("splito")
        == puzzles.shipped("splito")[1:]
    )
    before = contents()
    assert (backup.restore(made, quietly), contents()) == ((0, 0), before)
    with zipfile.ZipFile(made) as archive:
        assert not any(b"secret" in archive.read(name) for name in archive.namelist())


@pytest.mark.parametrize(("here", "kept"), [(3, 6), (8, 8)])
def test_of_two_copies_of_an_unfinished_game_the_longer_stays(made, here, kept):
    play("Opa", 9, step=here, file="begun.splitgame")
    backup.restore(made, quietly)
    assert [library.load_game(each.path).match.step for each in listing.unfinished().entries] == [kept]


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("../evil.json", b"{}", "does not belong"),
        ("games/../../evil.splitgame", b"{}", "does not belong"),
        ("tickets/a.json", b"{}", "does not belong"),
        ("games/z.splitgame", b"{", "cannot be restored"),
        (
            "games/z.splitgame",
            encode_record(replace(HISTORY[0].record, steps=(("bid pink", None),))),
            "cannot be",
        ),
        ("games/z.splitgame", b" " * 2**21, "too large"),
        ("backup.json", b'{"format": "splitgui-backup", "version": 2}', "newer"),
    ],
    ids=lambda each: each[:24] if isinstance(each, str) else "",
)
@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_bad_backup_is_refused_with_the_reason_and_changes_nothing(made, name, data, reason):
    with zipfile.ZipFile(made, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    with pytest.raises(Refusal, match=reason):
        backup.restore(made, quietly)
    assert contents() == {}


def test_a_backup_with_any_byte_damaged_is_refused_whole_or_restored_whole(made):
    data = made.read_bytes()
    for at in range(0, len(data), 23):
        made.write_bytes(data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :])
        before = contents()
        try:
            backup.restore(made, quietly)
        except Refusal:
            assert contents() == before


def test_a_restore_that_dies_at_any_write_loses_nothing_and_is_completed_by_the_next(made, monkeypatch):
    play("Tom", 20)
    fsync, deaths = os.fsync, 0
    while True:
        writes = iter(range(deaths, -1, -1))

        def die_in_the_end(descriptor, writes=writes):
            if not next(writes):
                raise KeyboardInterrupt
            fsync(descriptor)

        with monkeypatch.context() as dying:
            dying.setattr(os, "fsync", die_in_the_end)
            try:
                backup.restore(made, quietly)
                break
            except KeyboardInterrupt:
                deaths += 1
        assert (games_played()["Tom"], listing.finished().troubles) == (1, [])
    assert (deaths > 2, games_played()) == (True, {"Tom": 1, "Zoë": 2, "Opa": 1})


def test_the_commands(made, tmp_path):
    assert json.loads(splitgui("restore", made, "--json").stdout) == {"games": 4, "people": 2}
    assert json.loads(splitgui("backup", tmp_path / "again", "--json").stdout) == {"games": 4, "people": 2}
    refused = splitgui("restore", tmp_path / "missing")
    assert (refused.returncode, b"missing" in refused.stderr) == (2, True)
