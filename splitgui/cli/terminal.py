"""What all commands share: argument types, and how results and complaints are printed."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from splitgui.text import LANGUAGES, plain

BAD_INPUT = 2


class Parser(argparse.ArgumentParser):
    """Reports bad usage in one line."""

    def __init__(self, **options: Any) -> None:
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {plain(message, 400)}\n")

    def add_clash_flag(self) -> None:
        help_ = "with two players, a single card that both pick goes to whoever is behind"
        self.add_argument("--clash", choices=["behind"], type=lambda text: text.strip().lower(), help=help_)

    def add_json_flag(self) -> None:
        self.add_argument("--json", action="store_true", help="print JSON only, one value a line")

    def add_language_flag(self) -> None:
        self.add_argument("--language", type=lambda text: text.strip().lower(), choices=list(LANGUAGES))


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(f"must be from {lowest} to {highest}")
        return int(text)

    return number


def seconds(text: str) -> float:
    value = float(text.replace(",", "."))
    if not 0 <= value <= 3600:
        raise argparse.ArgumentTypeError("must be from 0 to 3600")
    return value


def prepare_streams() -> None:
    """Make printing safe without a terminal, and for names that its encoding lacks."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def complain(problem: object) -> None:
    print(f"splitgui: {plain(str(problem), 2000)}", file=sys.stderr, flush=True)


def complain_if_any(problem: object | None) -> None:
    if problem:
        complain(problem)


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def print_result(
    names: Sequence[str], scores: Sequence[int], winners: Sequence[int], as_json: bool, title: str
) -> None:
    """Print the scores, and the winners if the game is over."""
    if as_json:
        print_json({"over": bool(winners), "scores": list(scores), "winners": list(winners)})
        return
    print(plain(title, 2000))
    for seat, (name, score) in enumerate(zip(names, scores, strict=True)):
        print(f"  {plain(name, 24):24} {score:4}{'  wins' if seat in winners else ''}", flush=True)
