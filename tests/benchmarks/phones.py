"""Seven phones at Splito, without their browsers: ``python -m tests.benchmarks.phones``.

Each fetches what the page would, and watches every reveal to its end. Bytes include the headers. The last
release, which sent pictures one by one, plays the same in the same run.
"""

import os
import statistics
import sys
import tempfile
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from random import Random

from tests import releases
from tests.processes import Processes
from tests.support import ROOT
from tests.ui.phones.plain_phone import PlainPhone, serve

_REQUEST_BYTES = 450


class CountingPhone(PlainPhone):
    def __init__(self, url, source=ROOT):
        super().__init__(url)
        self.source = source
        self.bytes, self.answers, self.pictured = 0, [], []
        self._beat = 0
        self._fetched, self._album, self._scene = set(), "", {"spots": []}

    def open(self, path, body=None, **headers):
        response = super().open(path, body, **headers)
        self.bytes += _REQUEST_BYTES + len(str(response.headers)) + (response.length or 0)
        return response

    def take(self):
        """The next news, with all that it needs fetched."""
        news = self.news.get(timeout=60)
        blocks = [*(news.get("page") or ()), *news.get("corner", ())]
        wanted = {path for block in blocks if (path := block.get("picture", "")).startswith("/pictures")} | {
            "sound" in news and f"/sounds/{news['sound']}"
        }
        if scene := news.get("scene"):
            self._scene, self._album = scene, scene.get("frame", {}).get("album", self._album)
            for sprite in scene["sprites"] if self._album else ():
                numbers = filter(None, (sprite["picture"], sprite.get("back"), *sprite.get("flipbook", ())))
                wanted |= {f"/pictures/{self._album}/{number}" for number in numbers}
        for path in filter(None, wanted - self._fetched):
            self.ask(path)
        self._fetched |= wanted
        if time.monotonic() > self._beat:
            self._beat = time.monotonic() + 3
            self.act("alive")
        return news

    def spots(self, start):
        keys = (spot if isinstance(spot, str) else spot["key"] for spot in self._scene["spots"])
        return [key for key in keys if key.startswith(start)]

    def must_choose(self):
        return self.spots("card-") and not self.spots("take-card-back")

    def think(self, seconds):
        time.sleep(seconds)
        while not self.news.empty():
            self.take()

    def tap(self, spot, answered):
        """False if the host refused it, as made on a scene that is out of date."""
        began = time.perf_counter()
        if self.act("touch", gesture="tap", scene=self._scene["number"], spot=spot) != 204:
            return False
        while not answered():
            came = self.take()["came"]
            assert came < began + 30, f"no answer to a tap on {spot}"
        self.answers.append(came - began)
        self.pictured.append(time.perf_counter() - began)
        return True

    def play(self, number, may_play=None):
        """At a window's table, it says that it is ready, and waits for the event `may_play`."""
        rng = Random(number)
        self.ask("/font")
        for file in (self.source / "assets" / "phone").iterdir():
            self.ask(f"/{file.name}" if file.suffix != ".ts" else "/favicon.ico")
        self.ask("/knock", {"code": self.code})
        self.listen()
        self.take()
        self.act("press", action="join", text=f"Phone {number}")
        while not _is_past_the_door(self.take(), wants_ready=bool(may_play)):
            pass
        lobby = self.bytes + self.streamed
        if may_play:
            self.act("press", action="ready")
        while may_play and not may_play.is_set():
            self.take()
        while not self.spots("result-"):
            if self.must_choose():
                self.think(rng.uniform(0.5, 2))
            if self.must_choose() and self.tap(rng.choice(self.spots("card-")), lambda: self.spots("play-")):
                self.think(rng.uniform(0.2, 1))
                self.tap(rng.choice(self.spots("play-")), lambda: not self.spots("play-"))
            self.take()
        time.sleep(1)
        return lobby


def _is_past_the_door(news, wants_ready):
    if wants_ready:
        return any(block.get("action") == "ready" for block in news.get("page") or ())
    return news.get("corner")


def p95(seconds):
    return statistics.quantiles(seconds, n=20)[-1] * 1000


def join(url):
    """For ``speed.py``. They play once standard input has ended."""
    may_play = threading.Event()
    with ThreadPoolExecutor(7) as pool:
        games = [pool.submit(CountingPhone(url).play, number, may_play) for number in range(7)]
        sys.stdin.read()
        may_play.set()
        for game in as_completed(games):
            if error := game.exception():  # The others would wait for that phone for ever.
                traceback.print_exception(error)
                os._exit(1)


def measure(source):
    with Processes() as processes, ThreadPoolExecutor(7) as pool:
        before = sum(os.times()[2:4])
        host, url = serve(processes, "splito", "--seats", 8, "--bots", "expert", source=source)
        phones = [CountingPhone(url, source) for _ in range(7)]
        lobbies = list(pool.map(CountingPhone.play, phones, range(7)))
        host.wait()
    return {
        "a tap is answered, p95 in ms": p95([each for phone in phones for each in phone.answers]),
        "all of its scene is there, p95 in ms": p95([each for phone in phones for each in phone.pictured]),
        "kB to the lobby, at most": max(lobbies) / 1e3,
        "kB for a whole game, at most": max(phone.bytes + phone.streamed for phone in phones) / 1e3,
        "the host's processor time in s": sum(os.times()[2:4]) - before,
    }


def main():
    os.environ["SPLITGUI_INTERFACES"] = "127.0.0.1"
    with tempfile.TemporaryDirectory() as folder:
        then, now = measure(releases.check_out(releases.SECOND, Path(folder))), measure(ROOT)
    for what in now:
        print(f"{what}: {now[what]:.0f}, against {then[what]:.0f} ({now[what] / then[what]:.2f}×)")


if __name__ == "__main__":
    join(sys.argv[1]) if sys.argv[1:] else main()
