"""Phones in a real Chromium, worked with real touches. The window lives on while they are waited for."""

import asyncio
import shutil
import time

from playwright.async_api import async_playwright, expect
from PySide6.QtCore import QCoreApplication

from tests.support import PATIENCE_MS, ROOT

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
AXE = ROOT / "packaging" / "page" / "node_modules" / "axe-core" / "axe.min.js"
SET_HIDDEN = """Object.defineProperty(document, "hidden", {value: %s, configurable: true});
document.dispatchEvent(new Event("visibilitychange"))"""
TAP_UNTIL_THE_END = """setInterval(() => {
    const spot = (start) => document.querySelector(`[data-spot^=${start}]`);
    if (!spot("see-table") && !spot("take-card-back")) (spot("play-") ?? spot("card-") ?? table).click();
}, 100)"""
"""A script that plays the first card there is, and hurries all else along."""


class Browser:
    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._playwright = self.run(async_playwright().start())
        self._chromium = self.run(self._playwright.chromium.launch(executable_path=CHROMIUM))
        self.errors = []
        """What any page threw, or was forbidden to do."""
        return self

    def __exit__(self, *problem):
        self.run(self._chromium.close())
        self.run(self._playwright.stop())
        self._loop.close()

    def begin(self, awaitable):
        return asyncio.ensure_future(awaitable, loop=self._loop)

    def run(self, awaitable):
        task = self.begin(awaitable)
        while not task.done():
            self._loop.run_until_complete(asyncio.wait([task], timeout=0.004))
            QCoreApplication.processEvents()
        return task.result()

    def phone(self, url, language="en", size=(390, 700), density=1):
        """A real phone's `density` of 3 takes a computer without a graphics card much longer to draw."""
        viewport = {"width": size[0], "height": size[1]}
        context = self._chromium.new_context(
            viewport=viewport, locale=language, has_touch=True, is_mobile=True, device_scale_factor=density
        )
        phone = Phone(self, self.run(context))
        self.run(phone.page.goto(url))
        return phone


class Phone:
    def __init__(self, browser, context):
        self.begin, self.run, self.context = browser.begin, browser.run, context
        self.page = self.run(context.new_page())
        self.tapped_at = 0
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: browser.errors.append(error))
        self.page.on("console", lambda m: "Security Policy" in m.text and browser.errors.append(m.text))
        self._tools = self.run(context.new_cdp_session(self.page))

    def command(self, name, **arguments):
        """One of the browser's developer commands."""
        return self.run(self._tools.send(name, arguments))

    def script(self, source):
        answer = self.command("Runtime.evaluate", expression=source, returnByValue=True, awaitPromise=True)
        return answer["result"].get("value")

    def type(self, text):
        box = self.page.locator("input:visible").last
        self.run(box.fill(text))
        self.run(box.press("Enter"))

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name, exact=True).last)

    def reads(self, text):
        self.run(self.page.get_by_text(text).filter(visible=True).first.wait_for())

    def spots(self):
        return self.script(
            "[...document.querySelectorAll('#table:not([hidden]) [data-spot]')].map(e => e.dataset.spot)"
        )

    def centre(self, spot):
        """Of the spot with that key, or of what a locator finds."""
        found = self.page.locator(f'[data-spot="{spot}"]') if isinstance(spot, str) else spot
        if found is spot:
            self.run(expect(found).to_be_enabled(timeout=PATIENCE_MS))
            self.run(found.evaluate("node => node.scrollIntoView({block: 'nearest'})"))
        box = self.run(found.bounding_box())
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, *points, at=None):
        """`at` is the time that the page is told, in seconds since 1970."""
        touches = [{"x": x, "y": y} for x, y in points]
        self.command(
            "Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=touches, timestamp=at or time.time()
        )

    def tap(self, target, at=None):
        """Without a time `at`, it comes long enough after the last not to be its second half."""
        point = target if isinstance(target, tuple) else self.centre(target)
        at = self.tapped_at = at or max(time.time(), self.tapped_at) + 1
        self.touch("Start", point, at=at)
        self.touch("End", at=at + 0.04)

    def drag(self, spot, to, midway=bool):
        (x, y), end = self.centre(spot), self.centre(to) if isinstance(to, str) else to
        self.touch("Start", (x, y))
        for point in ((x + 17, y - 17), end):
            self.touch("Move", point)
        midway()
        self.touch("End")

    def serious_faults(self):
        """As axe-core finds them."""
        self.script(AXE.read_text("utf-8"))
        found = self.script("axe.run().then(result => result.violations)")
        serious = (each for each in found if each["impact"] in ("serious", "critical"))
        return [(each["id"], each["nodes"][0]["html"]) for each in serious]
