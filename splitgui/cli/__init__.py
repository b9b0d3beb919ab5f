"""Private. The command line: one module per command, imported only when that command runs."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from splitgui import __version__
from splitgui.cli.terminal import BAD_INPUT, Parser, complain, prepare_streams
from splitgui.text import Refusal

COMMANDS = {
    "replay": "check every move of a record and show the result",
    "advise": "answer positions on standard input with a bot's move",
    "bots": "list the characters",
    "arena": "let bots play each other",
    "review": "grade one seat's decisions in a record",
    "serve": "host one game on the network, without a window",
    "tables": "list the tables on the network",
    "join": "take a seat at a table and let a bot play it",
    "backup": "write the family's people and games to one file",
    "restore": "bring the people and games of such a file in",
    "selftest": "play both games through the real window",
}
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    prepare_streams()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The bots' arrays are too small for threads to help.
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = Parser(prog=f"splitgui {name}", description=COMMANDS[name])
    else:
        name = "window"
        listing = "".join(f"\n  {command:10}{summary}" for command, summary in COMMANDS.items())
        parser = Parser(
            prog="splitgui", description="Play quick family card games.", epilog=f"commands:{listing}"
        )
        parser.add_argument("--version", action="version", version=f"splitgui {__version__}")
    import_module("splitgui.builtin")
    command = import_module(f"splitgui.cli.{name}")
    command.configure(parser)
    try:
        try:
            return int(command.run(parser.parse_args(words)))
        finally:
            sys.stdout.flush()
    except Refusal as refusal:
        complain(refusal)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # There the reader left, as `head` does.
            complain(error.strerror or error)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Keeps Python's last flush quiet.
        return 1
