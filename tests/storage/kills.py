"""Kill the app at random moments, and see that nothing is lost: ``python -m tests.storage.kills KILLS``."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from splitgui.progress import backup
from splitgui.progress.career import careers_in
from splitgui.storage import files, library, listing
from splitgui.storage.profiles import Family
from splitgui.storage.settings import Settings, SettingsFile
from tests.support import ROOT, random_game, saved

_PROFILE = "profile"


def play_for_ever():
    """Continues or starts games by mouse, and prints how many steps each has reached on the screen.

    At each step it also makes or renames a profile, and prints that name.
    """
    from splitgui.ui.app import application
    from splitgui.ui.selftest.hands import Hands
    from splitgui.ui.selftest.player import MousePlayer
    from splitgui.ui.window import Window

    def tell(moment):
        for entry in listing.unfinished().entries[:1]:  # A game is saved from its first move on.
            print(entry.file, moment.update.step, flush=True)
        family, name = hands.window.family, os.urandom(4).hex()
        if len(family.profiles) < 4:
            family.welcome(name, hands.window.settings)
        else:
            family.rename(family.profiles[-1], name)
        print(_PROFILE, name, flush=True)

    application()
    hands = Hands(Window(SettingsFile(files.home() / "settings.json")))
    hands.window.change_settings(muted=True, speed="still")
    hands.window.show()
    while True:
        if listing.unfinished().entries:
            hands.click("continue")
        else:
            for name in (f"play-{Random().choice(['splitit', 'splito'])}", "go"):
                hands.click(name)
        MousePlayer(hands, tell).play_to_the_end()
        hands.click("home")


def kill_and_check(kills):
    """Needs SPLITGUI_HOME set. Returns how many steps were played in all."""
    rng, known, names = Random(1), {}, set()
    for _ in range(kills):
        command = [sys.executable, "-c", "from tests.storage.kills import play_for_ever; play_for_ever()"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, cwd=ROOT
        ) as app:
            shown = [app.stdout.readline()]
            time.sleep(rng.uniform(0, 0.6))
            assert app.poll() is None, "the app ended by itself"
            app.kill()
            shown += app.stdout.readlines()
        saved = {
            path.name: library.load_game(path).match.record.steps
            for path in sorted(files.home().glob("*/*.splitgame"), reverse=True)
        }
        assert SettingsFile(files.home() / "settings.json").trouble is None
        told = [line.split() for line in shown if line.endswith("\n")]
        names |= {name for kind, name in told if kind == _PROFILE}
        troubles = []
        profiles = Family(Settings(), troubles.append).profiles
        assert not troubles
        assert names <= {name for each in profiles for name in (each.name, *each.former_names)}, (
            "a profile is lost"
        )
        for name, step in (each for each in told if each[0] != _PROFILE):
            assert len(saved[name]) >= int(step), "a step that was shown is not on disk"
        assert all(saved[name][: len(steps)] == steps for name, steps in known.items()), (
            "a saved step changed"
        )
        known = saved
    return sum(map(len, known.values()))


def kill_restores(kills, folder):
    """Kill a restore into a home with games of its own, again and again, and then let it finish."""

    def fill(home, name, games):
        os.environ["SPLITGUI_HOME"] = str(folder / home)
        person = Family(Settings(), print).welcome(name, Settings())
        for began in games:
            game = saved(finished, began=began, profiles={0: person.id})
            files.write(files.games_folder() / f"{began}.splitgame", game.encoded())

    def played():
        found, family = listing.finished(), Family(Settings(), troubles.append)
        careers = careers_in(found.entries, family.owners)
        assert found.troubles + troubles == []
        return {each.name: careers[each.id].finished for each in family.profiles}

    rng, finished, troubles = Random(1), random_game("splitit", 2, 1)[-1], []
    fill("old", "Opa", range(20 * kills))
    backup.back_up(path := folder / "ours.splitbackup", max)
    fill("new", "Zoë", range(10**6, 10**6 + 5))
    script = "import sys, pathlib, splitgui.builtin; from splitgui.progress.backup import restore; "
    script += "restore(pathlib.Path(sys.argv[1]), lambda done, total: print(done / total, flush=True))"
    restored = 0
    for number in range(kills):
        with subprocess.Popen(
            [sys.executable, "-c", script, path], stdout=subprocess.PIPE, cwd=ROOT
        ) as child:
            moment = 0.5 + (number + rng.random()) / kills / 2  # The first half only checks.
            next((line for line in child.stdout if float(line) >= moment), None)
            time.sleep(rng.uniform(0, 0.002))
            child.kill()
        now = played()
        assert (now["Zoë"], now.get("Opa", 0) >= restored) == (5, True)
        restored = now.get("Opa", 0)
    backup.restore(path, max)
    return played()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {
            "SPLITGUI_HOME": str(Path(folder)),
            "QT_QPA_PLATFORM": "offscreen",
            "OPENBLAS_NUM_THREADS": "1",
        }
        print(
            f"{kill_and_check(int(sys.argv[1]))} steps played; no step or profile lost, and every file opens."
        )
        print("Games after as many killed restores:", kill_restores(int(sys.argv[1]), Path(folder)))
