"""``splitgui advise``: a bot answers positions, line by line."""

import codecs
import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any, cast

from msgspec import Struct

from splitgui.bots.levels import LEVELS, bot_move, bot_named
from splitgui.cli.terminal import Parser, print_json
from splitgui.engine.documents import MAX_BYTES, parse_json, shaped
from splitgui.engine.record import record_from_json
from splitgui.games import replay
from splitgui.text import Refusal, phrase


class _Question(Struct):
    record: Any
    seat: int
    seed: int = 0


def configure(parser: Parser) -> None:
    parser.add_argument("--bot", metavar="LEVEL", required=True, help=f"{', '.join(LEVELS)}, or a character")
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    level = bot_named(arguments.bot)
    for number, line in enumerate(_lines(), 1):
        if line.strip(codecs.BOM_UTF8).strip():
            try:
                print_json({"move": _answer(level, shaped(parse_json(line), _Question))})
            except Refusal as refusal:
                raise Refusal(phrase("line {number}: {why}", number=number, why=refusal.reason)) from None
    return 0


def _lines() -> Iterator[bytes]:
    """Standard input's lines in UTF-8, none read further than it takes to see that it is too long."""
    raw = cast(io.BufferedReader, sys.stdin.buffer)
    text = io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)), errors="replace")
    while line := text.readline(MAX_BYTES + 1):
        yield line.encode()


def _answer(level: str, question: _Question) -> str:
    match = replay(record_from_json(question.record))
    if question.seat not in range(match.seats):
        raise Refusal(phrase("there is no seat {seat}", seat=question.seat))
    match.require_turn(question.seat)
    return bot_move(match.game, level, match.view(question.seat), question.seed)
