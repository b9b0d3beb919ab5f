"""The app beside a bare window and the last release: ``python -m tests.benchmarks.speed [MEASURE...]``.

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
from typing import NamedTuple

import psutil

from tests.releases import SECOND, check_out

ROOT = Path(__file__).parents[2]
STARTS = 25
UNTIL_SHOWN = """
from PySide6.QtWidgets import QApplication, QWidget
def until_shown(app):
    while not any(window.isExposed() for window in app.topLevelWindows()):
        app.processEvents()
    app.processEvents()
    print(__import__("time").process_time(), flush=True)
    input()
    __import__("os")._exit(0)
QApplication.exec = until_shown
"""
BARE = UNTIL_SHOWN + "app = QApplication([]); w = QWidget(); w.resize(1280, 800); w.show(); app.exec()"
LEAST = BARE.replace(
    "w.show()",
    "import msgspec; from PySide6.QtCore import Qt; from PySide6.QtWidgets import QLineEdit; "
    "QLineEdit('Zoë', w); w.show()",
)
"""The bare window with what the app cannot do without: Qt's constants, a font, and msgspec."""
APP = UNTIL_SHOWN + "from splitgui.cli import main; main([])"


class Launch(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float


def launch(script, source=ROOT):
    """Until its window is drawn and takes input."""
    began, pipe = time.perf_counter(), subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe, cwd=source) as child:
        work = float(child.stdout.readline())
        result = Launch(time.perf_counter() - began, work, psutil.Process(child.pid).memory_info().rss / 1e6)
        child.communicate(b"\n")
    return result


def in_play(measure, source=ROOT):
    with tempfile.TemporaryDirectory() as os.environ["SPLITGUI_HOME"]:
        command = [sys.executable, "-m", "tests.benchmarks.playing", measure]
        return [float(word) for word in subprocess.check_output(command, cwd=source).split()]


def start(old):
    runs = [[launch(BARE), launch(LEAST), launch(APP, old), launch(APP)] for _ in range(STARTS)]
    bare, least, then, now = (
        statistics.median(run.seconds for run in each) for each in zip(*runs, strict=True)
    )
    others = f"{SECOND} {then / bare:.2f}×; one text field {least / bare:.2f}×"
    return f"{now / bare:.2f}× the bare window's {bare:.3f} s; {others}"


def megabytes(now, then, bare):
    return f"{now / bare:.2f}× the bare window's {bare:.0f} MB; {SECOND} {then / bare:.2f}×"


def memory(old):
    return megabytes(*in_play("memory"), *in_play("memory", old), launch(BARE).megabytes)


def frames(now, then):
    """Each holds pairs of times: by the clock, and of the processor."""
    p99, was, bare = (statistics.quantiles(each[::2], n=100)[98] for each in (now, then, in_play("bare")))
    return f"p99 {p99 / was:.2f}× {SECOND}'s {was:.1f} ms, {p99 / bare:.2f}× a bare repaint's {bare:.1f} ms"


def big_screen(old):
    (*now, most, waiting), (*then, most_then, _) = in_play("big_screen"), in_play("big_screen", old)
    size = megabytes(most, most_then, launch(BARE.replace("1280, 800", "1920, 1080")).megabytes)
    return f"{frames(now, then)}; {size}; waiting {waiting:.2f} % of a core"


def leak(old):
    after_10, after_100 = in_play("leak")
    return f"{after_10:.0f} MB after 10 games, {after_100:.0f} MB after 100: {after_100 / after_10 - 1:+.1%}"


MEASURES = {
    "start": start,
    "memory": memory,
    "drag": lambda old: frames(in_play("drag"), in_play("drag", old)),
    "reveal": lambda old: frames(in_play("reveal"), in_play("reveal", old)),
    "big-screen": big_screen,
    "idle": lambda old: "{:.2f} % of a core at Split it, {:.2f} % at Splito".format(*in_play("idle")),
    "leak": leak,
}

if __name__ == "__main__":
    os.environ |= {"OPENBLAS_NUM_THREADS": "1", "SPLITGUI_INTERFACES": "127.0.0.1"}
    with tempfile.TemporaryDirectory() as folder:
        release = check_out(SECOND, Path(folder), "tests")
        (release / "tests" / "__init__.py").touch()  # Or this checkout's tests would be found first.
        for source in (ROOT, release):
            compileall.compile_dir(source / "splitgui", quiet=1)  # As any installed copy is.
        for name in sys.argv[1:] or MEASURES:
            with tempfile.TemporaryDirectory() as os.environ["SPLITGUI_HOME"]:
                print(f"{name}: {MEASURES[name](release)}", flush=True)
