"""The app beside a bare PySide6 window: ``python -m tests.benchmarks.speed [MEASURE...]``.

It needs a screen of at least 1920×1080. Each measure runs in a process of its own, with an empty data folder.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
STARTS = 45
UNTIL_SHOWN = """
from PySide6.QtWidgets import QApplication, QWidget
def until_shown(app):
    while not any(window.isExposed() for window in app.topLevelWindows()):
        app.processEvents()
    app.processEvents()
    print(flush=True)
    input()
    __import__("os")._exit(0)
QApplication.exec = until_shown
"""
BARE = UNTIL_SHOWN + "app = QApplication([]); w = QWidget(); w.resize(1280, 800); w.show(); app.exec()"
APP = UNTIL_SHOWN + "from splitgui.cli import main; main([])"


def launch(script):
    """The seconds until its window is drawn and takes input, and its megabytes by then."""
    began, pipe = time.perf_counter(), subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe) as child:
        child.stdout.readline()
        result = time.perf_counter() - began, psutil.Process(child.pid).memory_info().rss / 1e6
        child.communicate(b"\n")
    return result


def in_play(measure):
    command = [sys.executable, "-m", "tests.benchmarks.playing", measure]
    return [float(word) for word in subprocess.check_output(command).split()]


def start():
    runs = [(launch(BARE)[0], launch(APP)[0]) for _ in range(STARTS)]
    bare, app = map(statistics.median, zip(*runs, strict=True))
    return f"{app:.3f} s, bare {bare:.3f} s: {app / bare:.2f}×"


def memory():
    (most,), bare = in_play("memory"), launch(BARE)[1]
    return f"at most {most:.0f} MB, bare {bare:.0f} MB: {most / bare:.2f}×"


def frames(measure):
    times = in_play(measure)
    p99 = statistics.quantiles(times, n=100)[98]
    return f"p99 {p99:.1f} ms, median {statistics.median(times):.1f} ms, over {len(times)} frames"


def leak():
    after_10, after_100 = in_play("leak")
    return f"{after_10:.0f} MB after 10 games, {after_100:.0f} MB after 100: {after_100 / after_10 - 1:+.1%}"


MEASURES = {
    "start": start,
    "memory": memory,
    "drag": lambda: frames("drag"),
    "reveal": lambda: frames("reveal"),
    "idle": lambda: "{:.2f} % of a core at Split it, {:.2f} % at Splito".format(*in_play("idle")),
    "leak": leak,
}

if __name__ == "__main__":
    compileall.compile_dir(ROOT / "splitgui", quiet=1)  # As any installed copy is.
    for name in sys.argv[1:] or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ |= {"SPLITGUI_HOME": folder, "OPENBLAS_NUM_THREADS": "1"}
            print(f"{name}: {MEASURES[name]()}", flush=True)
