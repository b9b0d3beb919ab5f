"""A long history, and the window while bots think: ``python -m tests.benchmarks.window``."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from splitgui.engine.record import encode_record
from splitgui.storage import files
from splitgui.storage.library import Session
from splitgui.storage.settings import SettingsFile
from splitgui.table.seat import Player
from tests.support import TABLES, random_game

GAMES = 5000
START = "from tests.benchmarks.window import open_window; open_window().window.grab()"


def open_window():
    from splitgui.ui.app import application
    from splitgui.ui.selftest.hands import Hands
    from splitgui.ui.window import Window

    application()
    hands = Hands(Window(SettingsFile(files.home() / "settings.json")))
    hands.window.show()
    hands.breathe()
    return hands


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def fill_history():
    records = [random_game(*table, 1)[-1].record for table in TABLES]
    files.games_folder().mkdir(parents=True)
    for number in range(GAMES):
        record = records[number % len(records)]
        session = Session(began=number, bots=[None] + ["easy"] * (len(record.players) - 1), here=[0])
        (files.games_folder() / f"{number}.splitgame").write_bytes(encode_record(record, session=session))


def history(empty_home):
    def start(home):
        return seconds(
            lambda: subprocess.run(
                [sys.executable, "-c", START],
                env=os.environ | {"SPLITGUI_HOME": home},
                check=True,
                capture_output=True,
            )
        )

    empty, full = zip(*((start(empty_home), start(str(files.home()))) for _ in range(7)), strict=True)
    print(
        f"start: {statistics.median(empty):.2f} s with no games, {statistics.median(full):.2f} s with {GAMES}"
    )
    hands, times = open_window(), []
    for _ in range(6):
        times.append(seconds(lambda: hands.click("history")))
        hands.click("back")
    print(f"the list opens in {statistics.median(times[1:]):.3f} s; {times[0]:.1f} s when its index is lost")


def seven_experts():
    """The player moves at once, so the wait is all the thinking. A timer shows how long the window stalls."""
    from PySide6.QtCore import Qt, QTimer

    from splitgui.ui.local.games import start_game
    from splitgui.ui.selftest.player import MousePlayer

    hands, waits, stalls = open_window(), [], []
    hands.window.change_settings(muted=True)
    start_game(hands.window, "splito", [Player("You"), *(Player(str(n), "expert") for n in range(7))], deal=1)
    player, ticks = MousePlayer(hands), []
    timer = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    for _ in range(13):
        ticks.clear()
        waits.append(
            seconds(
                lambda: hands.wait_until(
                    lambda: len(player.screen.controller.director.latest.chosen) == 7, "the bots"
                )
            )
        )
        stalls += [after - before for before, after in pairwise(ticks)]
        while not player.moment.may_choose:
            player.skip()
        player.act()
    p99 = statistics.quantiles(stalls, n=100)[98]
    print(
        f"seven experts: median {statistics.median(waits):.2f} s, worst {max(waits):.2f} s a round", end="; "
    )
    print(f"meanwhile the animating window answers within {p99 * 1000:.0f} ms (p99)")
    hands.window.shut()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {
            "SPLITGUI_HOME": str(Path(folder) / "full"),
            "QT_QPA_PLATFORM": "offscreen",
            "OPENBLAS_NUM_THREADS": "1",
        }
        fill_history()
        history(str(Path(folder) / "empty"))
        seven_experts()
