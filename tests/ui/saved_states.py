"""What the app may find in its folder when it starts. Each function fills `files.home()`."""

import shutil

from splitgui import clock
from splitgui.bots.characters import CHARACTERS
from splitgui.engine.record import encode_record
from splitgui.progress.puzzles import Practice, shipped
from splitgui.storage import files, listing
from splitgui.storage.profiles import Family
from splitgui.storage.settings import SettingsFile
from tests.fuzz.spoiling import spoiled
from tests.support import ROOT, TABLES, random_game


def nothing(rng):
    pass


def first_release(rng):
    """With a hosted table and a ticket to another."""
    shutil.copytree(ROOT / "tests" / "storage" / "samples" / "1", files.home(), dirs_exist_ok=True)


def family(rng):
    """Profiles and practice, and games of every kind: finished or not, alone or together, daily, on a LAN."""
    settings = SettingsFile(files.home() / "settings.json")
    settings.change(name="P0", tutorial_offered=True)
    people = Family(settings.current, print)
    first, *_ = (people.welcome(f"P{seat}", settings.current) for seat in range(rng.choice([2, 3, 12])))
    Practice(first, print).add("0.splitgame", rng.sample(shipped("splito") + shipped("splitit"), 3))
    for number in range(10):
        game, seats = rng.choice(TABLES)
        history = random_game(game, seats, rng.randrange(1, 1000))
        match = history[-1] if number < 7 else rng.choice(history[1:-1])
        here = rng.choice([[0], [0], [1], [0, 1]])
        session = {
            "began": rng.choice([0, 1_700_000_000, 2**36]),
            "bots": [None if seat in here else "easy" for seat in range(seats)],
            "here": here,
            "hinted": rng.random() < 0.3,
            "lan": match.over and rng.random() < 0.3,
            "characters": {seat: rng.choice([*CHARACTERS]) for seat in range(seats) if seat not in here},
            "profiles": {here[0]: rng.choice([first.id, "deleted"])},
            "stood_in": here * (rng.random() < 0.1),
            "daily": rng.choice(["", "", str(clock.today())]),
        }
        folder = files.games_folder() if match.over else files.unfinished_folder()
        files.write(folder / f"{number}.splitgame", encode_record(match.record, session=session))
    listing.finished()


def long_history(rng):
    """It is still being read while the first screens are used."""
    family(rng)
    for number, path in enumerate(sorted(files.games_folder().iterdir()) * 60):
        shutil.copy(path, path.with_stem(f"copy-{number}"))


def damaged(rng):
    rng.choice([first_release, family, family])(rng)
    for path in _some_files(rng):
        data = path.read_bytes()
        path.write_bytes((rng.random() < 0.7 and spoiled(data, rng)) or data[: rng.randrange(len(data))])


def from_a_newer_release(rng):
    rng.choice([first_release, family])(rng)
    for path in _some_files(rng):
        path.write_bytes(
            path.read_bytes().replace(b'"version": 1', b'"version":1').replace(b'n":1', b'n":99')
        )


def _some_files(rng):
    return [path for path in sorted(files.home().rglob("*.*")) if path.stat().st_size and rng.random() < 0.5]


STATES = [nothing, first_release, family, long_history, damaged, from_a_newer_release]
