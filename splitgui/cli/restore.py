"""``splitgui restore``: bring the people and games of a backup in."""

import json
from argparse import Namespace
from pathlib import Path

from splitgui.cli.terminal import Parser
from splitgui.progress.backup import restore


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    counts = restore(arguments.file, lambda done, total: None)
    print(
        json.dumps(counts._asdict())
        if arguments.json
        else f"Added: {counts.games} games, {counts.people} people"
    )
    return 0
