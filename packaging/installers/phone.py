"""A browser that takes a seat at Splito and plays to the end: ``python phone.py URL SCREENSHOT``.

It needs Playwright, and Chromium on the path or else Chrome.
"""

import shutil
import sys

from playwright.sync_api import sync_playwright

_PATIENCE_MS = 300_000
_TAP_UNTIL_THE_END = """setInterval(() => {
    const spot = (start) => document.querySelector(`[data-spot^=${start}]`);
    if (!spot("see-table") && !spot("take-card-back")) (spot("play-") ?? spot("card-") ?? table).click();
}, 100)"""
_HAS_THE_FONT = "document.fonts.load('1em Nunito').then((found) => found.length)"


def play(url: str, screenshot: str) -> list[str]:
    """Gives what went wrong."""
    problems: list[str] = []
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=program, channel=None if program else "chrome")
        page = browser.new_page(viewport={"width": 390, "height": 700}, locale="ru", has_touch=True)
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", lambda error: problems.append(error.message))
        page.on(
            "response",
            lambda got: problems.extend([got.url] if got.status == 404 or got.status >= 500 else []),
        )
        page.goto(url)
        page.get_by_label("Ваше имя").fill("Zoë")
        page.get_by_label("Ваше имя").press("Enter")
        page.locator("[data-spot^=card-]").first.wait_for()
        if not page.locator("#sprites svg text").count():
            problems.append("no drawing came")
        if not page.evaluate(_HAS_THE_FONT):
            problems.append("the font did not come")
        page.evaluate(_TAP_UNTIL_THE_END)
        page.locator(".host-gone [data-spot=see-table]").wait_for()
        page.screenshot(path=screenshot, animations="disabled")
    return problems


if __name__ == "__main__":
    sys.exit("\n".join(play(*sys.argv[1:])) or 0)
