"""``splitgui backup``: write the family's people and games to one file."""

import json
from argparse import Namespace
from pathlib import Path

from splitgui.cli.terminal import Parser
from splitgui.progress.backup import back_up


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    counts = back_up(arguments.file, lambda done, total: None)
    print(
        json.dumps(counts._asdict())
        if arguments.json
        else f"Written: {counts.games} games, {counts.people} people"
    )
    return 0
