"""``splitgui [FILE]``: open the window."""

from argparse import Namespace
from pathlib import Path

from splitgui.cli.display import require_display
from splitgui.cli.terminal import Parser
from splitgui.storage.library import load_game


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a .splitgame record to open")
    parser.add_language_flag()


def run(arguments: Namespace) -> int:
    game = load_game(arguments.file) if arguments.file else None
    require_display()
    from splitgui.ui.app import run_app

    return run_app(arguments.language, game)
