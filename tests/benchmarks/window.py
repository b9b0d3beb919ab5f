"""A long history, and the window while bots think: ``python -m tests.benchmarks.window [MEASURE...]``."""

import compileall
import os
import shutil
import statistics
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise, product
from pathlib import Path

from splitgui.engine.record import encode_record
from splitgui.storage import files, listing
from splitgui.storage.settings import SettingsFile
from splitgui.table.seat import Player
from tests.benchmarks.speed import APP, ROOT, launch
from tests.support import TABLES, random_game

STARTS = 21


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


def fill_history(games):
    """One person's games against a character, at every size of table, without an index or profiles."""
    records = [random_game(*table, 1)[-1].record for table in TABLES]
    SettingsFile(files.home() / "settings.json").change(name="P0", muted=True)
    files.games_folder().mkdir()
    for number in range(games):
        record = records[number % len(records)]
        bots = [None] + ["easy"] * (len(record.players) - 1)
        session = {"began": number, "bots": bots, "here": [0], "characters": {1: "otto"}}
        (files.games_folder() / f"{number}.splitgame").write_bytes(encode_record(record, session=session))


def starts():
    """With this history and with none, in turns, for the same person."""
    full, runs = files.home(), []
    shutil.copytree(full, empty := full.with_name("empty"), ignore=shutil.ignore_patterns("games*"))
    for home in (empty, full) * STARTS:
        os.environ["SPLITGUI_HOME"] = str(home)
        runs.append(launch(APP))
    for kind, own in (("no games", runs[::2]), ("these games", runs[1::2])):
        clock, work, _ = map(statistics.median, zip(*own, strict=True))
        print(f"start with {kind}: {clock:.3f} s, {work:.3f} s of processor time")


def until(hands, condition, action=bool):
    """The seconds from `action` until `condition` holds and is drawn, and each turn of the event loop."""
    turns, began = [seconds(action)], time.perf_counter()
    while not condition():
        time.sleep(0.002)
        turns.append(seconds(hands.breathe))
    turns.append(seconds(hands.breathe))
    return turns[0] + time.perf_counter() - began, turns


def open_screens():
    """Each in a new window: pressed before the history has been read, or once the home screen has read it."""
    for name, patient in product(("map", "history"), (False, True)):
        times = []
        for _ in range(7):
            window = (hands := open_window()).window
            if patient:
                until(hands, partial(_has_read, window))
            worked = time.process_time()
            clock = until(hands, partial(_has_read, window), getattr(window.go, name))[0]
            times.append((clock, time.process_time() - worked))
            window.shut()
        clock, work = map(statistics.median, zip(*times, strict=True))
        when = "later" if patient else "at once"
        print(f"“{name}”, pressed {when}, is whole after {clock:.2f} s, {work:.2f} s of processor time")


def _has_read(window):
    return window.archive.history.complete


def indexed():
    fill_history(5000)
    listing.finished()
    hands = open_window()
    until(hands, partial(_has_read, hands.window))
    hands.window.shut()
    starts()
    open_screens()


def unindexed():
    fill_history(50_000)
    starts()
    (files.home() / "games-index.cache").unlink(missing_ok=True)
    window = (hands := open_window()).window
    worked = time.process_time()
    first, turns = until(hands, lambda: window.current.named("games"), window.go.history)
    rest, more = until(hands, partial(_has_read, window))
    print(f"the list can be used after {first:.2f} s, and is whole after {first + rest:.0f} s")
    print(f"that took {time.process_time() - worked:.0f} s of processor time")
    opening, later = max(turns) * 1000, max(more) * 1000
    print(f"the window's longest stall: {opening:.0f} ms to open it, {later:.0f} ms after that")
    window.shut()
    window = (hands := open_window()).window
    whole, turns = until(hands, partial(_has_read, window), window.go.history)
    print(f"with its index: whole after {whole:.1f} s, longest stall {max(turns) * 1000:.0f} ms")
    window.shut()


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


MEASURES = {"5000": indexed, "50000": unindexed, "experts": seven_experts}

if __name__ == "__main__":
    compileall.compile_dir(ROOT / "splitgui", quiet=1)
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
    for name in sys.argv[1:] or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["SPLITGUI_HOME"] = str(Path(folder) / "home")
            print(f"{name}:")
            MEASURES[name]()
