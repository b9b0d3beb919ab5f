"""``splitgui bots``: list the characters, the weakest first."""

from argparse import Namespace

from splitgui.bots.characters import CHARACTERS
from splitgui.cli.terminal import Parser, print_json


def configure(parser: Parser) -> None:
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    for each in CHARACTERS.values():
        if arguments.json:
            print_json({"id": each.id, "name": each.name, "rung": each.rung})
        else:
            print(f"{each.rung:2}  {each.id:6} {each.name}")
    return 0
