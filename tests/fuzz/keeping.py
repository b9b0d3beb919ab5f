"""Backups, and the stored tries at challenges."""

import io
import os
import tempfile
import zipfile
from pathlib import Path
from random import Random
from unittest import mock

from splitgui.bots.arena import play_on
from splitgui.progress import backup
from splitgui.progress.career import careers_in
from splitgui.progress.challenges import challenges_of
from splitgui.storage import files, library, listing
from splitgui.storage.profiles import Family
from splitgui.storage.settings import Settings
from splitgui.table.seat import Player
from splitgui.text import Refusal

_PROFILES = b'{"version":1,"profiles":[{"id":"a","name":"Ann","outfit":{"hat":"shell"}}]}'


def _contents():
    return {path: path.read_bytes() for path in files.home().rglob("*.*") if path.suffix != ".cache"}


def _zipped(members):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("backup.json", b'{"format":"splitgui-backup","version":1}')
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def _games_by_person():
    careers = careers_in(listing.finished().entries, Family(Settings(), bool).owners)
    return {each: careers[each.id].finished for each in Family(Settings(), bool).profiles}


def feed_backup(data):
    """It is refused with nothing changed, or restored so that a second time changes nothing.

    JSON is packed into a sound zip, as a changed zip seldom gets past its checksums.
    """
    if not data.startswith(b"PK"):
        names = (
            ("profiles.json", "practice.json", "results.json")
            if b"steps" not in data
            else ("games/a.splitgame",)
        )
        data = _zipped({names[len(data) % len(names)]: data})
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, SPLITGUI_HOME=f"{folder}/home"):
        (path := Path(folder) / "a.splitbackup").write_bytes(data)
        try:
            backup.restore(path, max)
        except Refusal as refusal:
            assert (len(str(refusal).splitlines()), _contents()) == (1, {})  # noqa: PT017
            return
        restored = _games_by_person()
        backup.restore(path, max)
        assert _games_by_person() == restored


def backup_seeds():
    games = challenge_seeds()
    results = b'{"version":1,"results":[{"people":["a","b"],"scores":[4,9],"winners":[1]}]}'
    return [
        _zipped({"profiles.json": _PROFILES, "games/a.splitgame": games[0]}),
        _PROFILES,
        results,
        *games[:2],
    ]


def feed_challenge(data):
    """A try is listed and counted, or named as a trouble. What is counted can be saved again."""
    files.write(files.home() / "profiles.json", _PROFILES)
    files.write(path := files.games_folder() / "a.splitgame", data)
    (files.home() / "games-index.cache").unlink(missing_ok=True)
    found = listing.finished()
    career = careers_in(found.entries, Family(Settings(), bool).owners)["a"]
    assert career.reached
    assert len(career.stars) + career.misses.total() <= len(found.entries) <= 1
    if found.entries:
        game = library.load_game(path)
        path.write_bytes(game.encoded())
        assert library.load_game(path).session.attempt == game.session.attempt
    for each in files.games_folder().iterdir():
        each.unlink()


def challenge_seeds():
    seeds = []
    for number, challenge in enumerate([*challenges_of("pip"), *challenges_of("mila")]):
        match, attempt = challenge.begin(["Ann", *challenge.opponents], with_head_start=bool(number % 2))
        match = play_on(match, ["random"] * match.seats, Random(1))
        players = [
            Player("Ann", person="a"),
            *(Player(each, "easy", character=each) for each in challenge.opponents),
        ]
        seeds.append(library.new_local_game(match, players, attempt=attempt).encoded())
    return seeds
