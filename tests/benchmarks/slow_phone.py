"""Late frames at an eight-player table on a slow phone: ``python -m tests.benchmarks.slow_phone``.

Chromium's processor is slowed sixfold. It watches six reveals from this release and from the last.
"""

import os
import tempfile
from pathlib import Path

from tests import releases
from tests.processes import Processes
from tests.support import ROOT
from tests.ui.phones.browser import Browser
from tests.ui.phones.plain_phone import serve

_WATCH = """new Promise((done) => {
    const spot = (start) => document.querySelector(`[data-spot^=${start}]`);
    const cards = () => document.querySelectorAll("[data-spot^=card-]").length;
    const gaps = [];
    let last = 0;
    const frame = (now) => {
        if (last && !cards()) gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    };
    setInterval(() => {
        if (cards() && !last) requestAnimationFrame(frame);
        if (cards() && cards() <= 7) done([gaps.filter((gap) => gap > 25).length, gaps.length]);
        else if (!spot("take-card-back")) (spot("play-") ?? spot("card-"))?.click();
    }, 700);
})"""


def late_frames(source):
    with Processes() as processes, Browser() as browser:
        _, url = serve(processes, "splito", "--seats", 8, "--bots", ",".join(["easy"] * 7), source=source)
        phone = browser.phone(url)
        phone.command("Emulation.setCPUThrottlingRate", rate=6)
        phone.type("Ann")
        return phone.script(_WATCH)


if __name__ == "__main__":
    os.environ["SPLITGUI_INTERFACES"] = "127.0.0.1"
    with tempfile.TemporaryDirectory() as folder:
        for name, source in (("then", releases.check_out(releases.SECOND, Path(folder))), ("now", ROOT)):
            late, frames = late_frames(source)
            print(f"{name}: {late} of {frames} frames were late", flush=True)
