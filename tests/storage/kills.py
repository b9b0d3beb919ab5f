"""Kill the app at random moments, and see that nothing is lost: ``python -m tests.storage.kills KILLS``."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from splitgui.storage import files, library, listing
from splitgui.storage.profiles import Family
from splitgui.storage.settings import Settings, SettingsFile
from tests.support import ROOT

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
