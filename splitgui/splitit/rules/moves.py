"""The moves of Split it, and how a record spells them."""

from dataclasses import dataclass

from splitgui.engine.game import MalformedMove
from splitgui.splitit.rules.cards import Colour
from splitgui.text import phrase, plain


@dataclass(frozen=True)
class Cut:
    left: int
    right: int

    def __str__(self) -> str:
        return f"cut {self.left} {self.right}"


@dataclass(frozen=True)
class Remove:
    colour: Colour

    def __str__(self) -> str:
        return f"remove {self.colour}"


@dataclass(frozen=True)
class Bid:
    colour: Colour

    def __str__(self) -> str:
        return f"bid {self.colour}"


@dataclass(frozen=True)
class Jokers:
    numbers: tuple[int, ...]
    """Ascending."""

    def __str__(self) -> str:
        return " ".join(["jokers", *map(str, self.numbers)])


Move = Cut | Remove | Bid | Jokers


def parse(text: str) -> Move:
    match text.lower().split():
        case ["cut", left, right] if _is_number(left) and _is_number(right):
            return Cut(int(left), int(right))
        case ["remove", "white" | "pink" | "black" as colour]:
            return Remove(colour)
        case ["bid", "white" | "pink" | "black" as colour]:
            return Bid(colour)
        case ["jokers", *numbers] if numbers and all(map(_is_number, numbers)):
            return Jokers(tuple(sorted(map(int, numbers))))
    raise MalformedMove(
        phrase(
            "“{move}” is not a move; write one like {examples}",
            move=plain(text),
            examples="“cut 2 5”, “remove pink”, “bid white”, “jokers 7 10”",
        )
    )


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 3
