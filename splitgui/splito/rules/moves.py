"""The one move of Splito, and how a record spells it."""

from msgspec import Struct

from splitgui.engine.game import MalformedMove
from splitgui.splito.rules.cards import Side
from splitgui.text import phrase, plain


class Play(Struct, frozen=True):
    card: str
    side: Side

    def __str__(self) -> str:
        return f"play {self.card} {self.side}"


def parse(text: str) -> Play:
    match text.lower().split():
        case ["play", card, "left" | "right" as side]:
            return Play(card, side)
    raise MalformedMove(
        phrase(
            "“{move}” is not a move; write one like {examples}",
            move=plain(text),
            examples="“play red-3 left”",
        )
    )
