"""Three computers and a phone lose their host, and put a game aside: ``python -m tests.benchmarks.moving``.

Each computer is the real app in a network namespace. It needs root, Chromium and a display, such as Xvfb's.
A folder as the argument gets pictures of the screens.
"""

import contextlib
import os
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from tests.net.namespaces import Network
from tests.ui.lan.puppet import Puppet
from tests.ui.phones.browser import Browser

_TAP = """(() => {
    const spots = (start) => [...document.querySelectorAll(`#table:not([hidden]) [data-spot^=${start}]`)];
    const any = (start) => spots(start)[Math.floor(Math.random() * spots(start).length)];
    if (any("see-table") || any("take-card-back")) return;
    (any("play-") ?? any("confirm")
        ?? any("card-") ?? any(Math.random() < 0.5 ? "joker-" : "column-") ?? any("zone-") ?? table).click();
})()"""


class Evening:
    def __init__(self, network, browser, folder, stack):
        self.network, self.browser = network, browser
        self.computers = [
            Puppet(network.inside(number), Path(folder, name), name, language)
            for number, (name, language) in enumerate({"Ann": "en", "Bas": "nl", "Вера": "ru"}.items(), 1)
        ]
        for each in self.computers:
            stack.callback(each.kill)

    def begin(self, game):
        host, *guests = self.computers
        host(f"me.click('play-{game}')")
        host("me.click('invite')")
        self.phone = self.browser.phone(host.wait("me.phone_url"))
        host.wait(f"me.shows('game-{game}')")
        host(f"me.click('game-{game}')")
        for guest in guests:
            guest(f"me.join({host('me.visit.lobby.title')!r})")
            guest.wait("me.shows('go')")
            guest("me.click('go')")
        self.phone.type("Pim")
        self.phone.press("I am ready")
        host.wait("me.shows('go')")
        self.picture("lobby", *self.computers)
        host("me.click('go')")
        for each in self.computers:
            each.wait("me.playing")
        self.play(self.computers, "me.step >= 4")

    def play(self, computers, until):
        deadline = time.monotonic() + 600
        while not all(each(until) for each in computers):
            assert time.monotonic() < deadline, "the game stands still"
            for each in computers:
                each("me.act()")
            self.phone.script(_TAP)
            time.sleep(0.05)

    def finish(self, computers):
        self.play(computers, "bool(me.visit.seat.record())")
        records = [each("repr(me.visit.seat.record())") for each in computers]
        assert records == [records[0]] * len(computers)
        assert 3 not in computers[0]("me.visit.seat.latest.stood_in"), "a bot played for the phone"

    def scan(self, host):
        self.phone = self.browser.phone(host.wait("me.phone_url"))
        self.phone.press("Pim")
        assert "Pim" in (question := host.wait("me.answer()")), question
        host.wait("all(each.presence == 'here' for each in me.visit.lobby.members if each.phone)")

    def picture(self, name, *computers):
        for folder in sys.argv[1:]:
            time.sleep(0.5)
            for each in computers:
                each(f"me.picture('{folder}/{name}-{self.computers.index(each)}.png')")
            self.phone.run(self.phone.page.screenshot(path=f"{folder}/{name}-phone.png"))

    def lose_the_host(self, unplugged):
        host, heir, other = self.computers
        self.network.plug(1, not unplugged)
        host.kill()
        lost_at = time.monotonic()
        heir.wait("me.shows('carry-on')")
        other.wait("me.shows('carry-on')")
        offered = time.monotonic() - lost_at
        self.picture("lost", heir, other)
        clicked_at = time.monotonic()
        heir("me.click('carry-on')")
        for each in (heir, other):
            each.wait("me.playing")
        moved = time.monotonic() - clicked_at
        self.scan(heir)
        scanned = time.monotonic() - clicked_at
        self.picture("moved", heir, other)
        self.play([heir, other], "me.step >= 8")
        self.network.plug(1, True)
        host.start()
        host.wait("me.playing and not me.visit.is_owner")
        self.finish(self.computers)
        return f"offered in {offered:.1f} s; after the click, computers {moved:.1f} s, phone {scanned:.1f} s"

    def put_aside(self):
        host, *guests = self.computers
        step = host("me.step")
        host("me.hands.pick_from_menu('menu', 'Put the game aside')")
        for each in self.computers:
            each.wait("me.answer()")
        self.phone.reads("put aside")
        self.picture("aside", *self.computers)
        for each in self.computers:
            each.kill()
            each.start()
        for each in (guests[0], host, guests[1]):
            each.wait("me.shows('continue')")
            each("me.click('continue')")
            each.wait("me.answer()")
            each.wait("me.shows('go')" if each is guests[0] else "me.at_the_table")
            self.picture("reopened", each)
        self.phone.run(self.phone.page.goto(host.wait("me.phone_url")))
        for each in self.computers:
            each.wait("me.playing")
            assert each("me.step") >= step
        self.finish(self.computers)
        assert not host("me.visit.seat.latest.stood_in")
        return "finished by the same people"


def trial(game, what):
    with Network() as network, tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        assert not (obstacle := network.obstacle()), obstacle
        for number in (1, 2, 3, 4):
            network.add_computer(number, ipv6=False)
        with network.entered(4), Browser() as browser:
            evening = Evening(network, browser, folder, stack)
            evening.begin(game)
            return evening.put_aside() if what == "put aside" else evening.lose_the_host(what == "unplugged")


if __name__ == "__main__":
    os.environ["SPLITGUI_INTERFACES"] = ""
    application = QCoreApplication([])
    for case in (("splito", "killed"), ("splitit", "unplugged"), ("splito", "put aside")):
        print(f"{', '.join(case)}: {trial(*case)}", flush=True)
