"""``splitgui selftest``: play both games through the real window and save screenshots."""

import os
from argparse import Namespace
from pathlib import Path

from splitgui.cli.display import has_display, require_display
from splitgui.cli.terminal import Parser, complain, print_json, whole_number


def size(text: str) -> tuple[int, int]:
    width, height = map(whole_number(1, 8192), text.lower().split("x"))
    return width, height


def configure(parser: Parser) -> None:
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="where the screenshots go")
    parser.add_argument("--size", metavar="WxH", type=size, default=(1024, 640), help="of the window")
    parser.add_language_flag()
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    require_display()
    from splitgui.ui.selftest.tour import run_selftest

    pictures, problems, voices = run_selftest(arguments.out, arguments.language, arguments.size)
    for problem in problems:
        complain(problem)
    if arguments.json:
        print_json({"ok": not problems, "screenshots": [str(path) for path in pictures], "voices": voices})
    elif not problems:
        print(f"All worked. {len(pictures)} screenshots are in {arguments.out}")
    return 1 if problems else 0
