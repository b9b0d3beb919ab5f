"""``splitgui review``: grade one seat's decisions."""

from argparse import Namespace
from pathlib import Path

from tqdm import tqdm

from splitgui.bots import coach
from splitgui.cli.terminal import Parser, print_json
from splitgui.storage.records import load_match
from splitgui.text import Refusal, phrase, plain


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a .splitgame record")
    parser.add_argument("--seat", metavar="N", type=int, required=True, help="counting from 0")
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    match, seat = load_match(arguments.file), arguments.seat
    if seat not in range(match.seats):
        raise Refusal(phrase("there is no seat {seat}", seat=seat))
    total = sum(step[seat] is not None for step in match.record.steps)
    judged = list(tqdm(coach.decisions(match, seat), total=total, unit="move", disable=None, leave=False))
    if arguments.json:
        rows = [
            {
                "step": each.step,
                "played": str(each.played),
                "best": str(each.better.move),
                "loss": round(each.loss, 4),
            }
            for each in judged
        ]
        chart = [
            {"step": step, "chances": [round(each, 4) for each in chances]}
            for step, chances in coach.standings(match)
        ]
        print_json({"decisions": rows, "chances": chart})
        return 0
    mistakes = [each for each in judged if each.loss]
    name = plain(match.record.players[seat])
    print(f"{name}: {len(judged)} decisions, of which {len(mistakes)} could have been better.")
    for each in mistakes:
        line = f"step {each.step}: “{each.better.move}” beats “{each.played}” by {each.loss:.1%} to win"
        print(plain(line, 200))
    return 0
