import json
import os
import shutil

import pytest

from splitgui.net.saved.table_files import TableFiles
from splitgui.net.saved.tickets import find_ticket
from splitgui.net.transport.identity import new_identity
from splitgui.splito import lists as own_box
from splitgui.splito.rules.objectives import Most
from splitgui.storage import files, library, listing
from splitgui.storage.library import Autosave
from splitgui.storage.profiles import Owners
from splitgui.storage.settings import SettingsFile
from splitgui.storage.statistics import Tally, Who, tallies
from tests.support import ROOT, random_game, saved

SAMPLES = ROOT / "tests" / "storage" / "samples"


def keep(game, seats, seed, **session):
    match = random_game(game, seats, seed)[-1]
    library.keep_lan_game(saved(match, began=seed, **session))
    return match


def test_the_index_is_only_a_cache(home):
    keep("splitit", 2, 1)
    first = listing.finished().entries
    keep("splito", 3, 2)
    assert listing.finished().entries[1:] == first
    (home / "games-index.cache").write_bytes(b"\xc1")
    assert [each.game for each in listing.finished().entries] == ["splito", "splitit"]
    first[0].path.unlink()
    assert [each.game for each in listing.finished().entries] == ["splito"]


def test_reading_that_is_broken_off_is_taken_up_where_it_stopped():
    for seed in range(4):
        keep("splitit", 2, seed)
    steps = listing.Index().refresh()
    assert next(steps) == (1, 4)
    steps.close()
    index = listing.Index()
    assert list(index.refresh()) == [(2, 4), (3, 4), (4, 4)]
    whole = index.listing()
    assert (list(index.refresh()), index.listing() is whole, len(whole.entries)) == ([], True, 4)


def test_a_game_from_a_newer_release_is_reported_and_left_alone(home):
    keep("splitit", 2, 1)
    (path,) = (home / "games").iterdir()
    path.write_text(path.read_text().replace('"version": 1', '"version": 3', 1))
    (trouble,) = listing.finished().troubles
    assert ("newer splitgui" in str(trouble), path.exists()) == (True, True)


def test_a_crash_right_after_the_last_step_leaves_one_finished_game(monkeypatch):
    *_, before, last = random_game("splitit", 2, 1)
    autosave = Autosave()
    autosave.keep(saved(before))
    with monkeypatch.context() as crash:
        crash.setattr(files, "remove", lambda path: None)
        autosave.keep(saved(last))
    autosave.close()
    assert (len(listing.unfinished().entries), len(listing.finished().entries)) == (0, 1)


def test_statistics_by_game_table_size_and_opponent():
    outcomes = [keep("splitit", seats, seed).outcome for seed, seats in enumerate((2, 2, 3))]
    entries, scores = listing.finished().entries, [each.scores[0] for each in outcomes]
    total = Tally(3, sum(0 in each.winners for each in outcomes), sum(scores), max(scores))
    owners, who = Owners(()), Who("visitor", "P0")
    assert tallies(entries, owners, who, "game") == {"splitit": total}
    assert tallies(entries, owners, who, "opponent") == {Who("bot", "easy"): total}
    assert {size: each.games for size, each in tallies(entries, owners, who, "seats").items()} == {2: 2, 3: 1}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_objective_list_as_people_type_it(tmp_path, encoding):
    text = json.dumps(
        [{"id": " Mine ", "kind": "MOST", "of": "3 ", "points": "2", "symbol": "Star"}], indent=1
    )
    (tmp_path / "list").write_text(text, encoding, newline="\r\n")
    assert own_box.load_list(tmp_path / "list") == (Most(id="mine", of=3, points=2, symbol="star"),)


def test_what_version_1_stored_opens_whole(home):
    """The samples must never be changed: every later release has to open them."""
    shutil.copytree(SAMPLES / "1", home, copy_function=shutil.copy)
    settings = SettingsFile(home / "settings.json").current
    assert (settings.name, settings.theme, settings.opponents) == (
        "Zoë",
        "light",
        {"splito": [("Оля", ""), ("", "expert")]},
    )
    (finished,), (unfinished,) = listing.finished().entries, listing.unfinished().entries
    assert [(each.bot, each.hinted) for each in finished.players] == [(None, True), ("easy", False)]
    assert (library.load_game(unfinished.path).match.step, unfinished.session.here) == (4, (0, 1))
    assert own_box.own_list()[0] == Most(id="most-1", of=1, points=5, symbol="star")
    held = find_ticket(lambda ticket: ticket.come_back, 10**10)
    assert (held.ticket.name, held.ticket.endpoints) == ("Zoë", [("192.0.2.1", 47219)])
    held.release(keep=True)
    (hosted := home / "hosted" / "a" / "table.splitgame.key").write_bytes(new_identity())
    table = TableFiles(hosted.with_suffix(""))
    assert table.load_table().config.holds(table.load_match())
    table.release()


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_still_saved(tmp_path, monkeypatch):
    def refuse_once(draft, path):
        monkeypatch.undo()
        raise PermissionError

    monkeypatch.setattr(type(tmp_path), "replace", refuse_once)
    files.write(tmp_path / "game", b"kept")
    assert (tmp_path / "game").read_bytes() == b"kept"


def test_the_history_keeps_its_order_when_its_folder_is_copied(home):
    for seed in (3, 1, 4, 2):
        keep("splitit", 2, seed)
    for number, entry in enumerate(listing.finished().entries):
        os.utime(entry.path, (10**9 + number, 10**9 + number))
    assert [each.session.began for each in listing.finished().entries] == [4, 3, 2, 1]
