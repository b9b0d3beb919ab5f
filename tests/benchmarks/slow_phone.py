"""Late frames at an eight-player table on a slow phone: ``python -m tests.benchmarks.slow_phone``.

Chromium's processor is slowed sixfold. For each deal, it watches six reveals from this release and from the
last. The bots' moves differ from run to run.
"""

import os
import tempfile
from pathlib import Path

from splitgui.engine.match import Match
from splitgui.games import game_named
from splitgui.storage.records import save_record
from tests import releases
from tests.processes import Processes
from tests.support import ROOT
from tests.ui.phones.browser import Browser
from tests.ui.phones.plain_phone import serve

DEALS = 1, 2, 3
_WATCH = """new Promise((done) => {
    const spots = document.getElementById("spots");
    const spot = (start) => spots.querySelector(`[data-spot^=${start}]`);
    const cards = () => spots.querySelectorAll("[data-spot^=card-]").length;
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


def late_frames(source, deal):
    """How many frames were late, and how many there were."""
    with tempfile.TemporaryDirectory() as folder, Processes() as processes, Browser() as browser:
        record = Path(folder, "table.splitgame")
        save_record(record, Match.deal(game_named("splito"), list("ABCDEFGH"), deal).record)
        bots = ",".join(["easy"] * 7)
        _, url = serve(processes, "splito", "--seats", 8, "--bots", bots, "--save", record, source=source)
        phone = browser.phone(url, density=3)
        phone.command("Emulation.setCPUThrottlingRate", rate=6)
        phone.type("Ann")
        return phone.script(_WATCH)


if __name__ == "__main__":
    os.environ["SPLITGUI_INTERFACES"] = "127.0.0.1"
    with tempfile.TemporaryDirectory() as folder:
        release = releases.check_out(releases.SECOND, Path(folder))
        for deal in DEALS:
            (then, of_then), (now, of_now) = late_frames(release, deal), late_frames(ROOT, deal)
            print(f"deal {deal}: {now} of {of_now} frames were late, against {then} of {of_then}", flush=True)
