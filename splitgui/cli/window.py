"""``splitgui [FILE]``: open the window."""

import gc
import sys
from argparse import Namespace
from pathlib import Path

from splitgui.cli.display import require_display
from splitgui.cli.terminal import Parser


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a .splitgame record to open")
    parser.add_language_flag()


def run(arguments: Namespace) -> int:
    if arguments.file and not hasattr(sys, "frozen"):  # An installed app has no terminal: its window tells.
        from splitgui.storage.records import load_match

        load_match(arguments.file)
    require_display()
    gc.disable()  # Starting makes many objects and no garbage. Later the window collects it.
    from splitgui.ui.app import run_app

    return run_app(arguments.language, arguments.file)
