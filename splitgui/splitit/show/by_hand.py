"""How a person makes each move on the table, for the self-test."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF

from splitgui.present.game_look import Handling
from splitgui.present.stage.scene import Scene
from splitgui.splitit.rules.board import View
from splitgui.splitit.rules.moves import Bid, Cut, Jokers, Move, Remove


def by_hand(move: Move, view: View, scene: Callable[[], Scene]) -> Iterator[Handling]:
    match move:
        case Cut(left, right):
            for which, gap in enumerate((left, right)):
                yield Handling(f"divider-{which}", scene().spots[f"divider-{which}"].centre_at(gap))
            yield Handling("confirm")
        case Remove(colour):
            yield Handling(f"zone-{colour}", QPointF(60, scene().height - 20))
        case Bid(colour) if f"bid-{colour}" not in scene().spots:
            yield Handling(f"zone-{colour}")
        case Bid(colour):
            yield Handling(f"zone-{colour}", f"zone-{colour}")
        case Jokers(numbers):
            for number in numbers:
                yield Handling(
                    next(key for key in scene().spots if key.startswith("joker-")), f"column-{number}"
                )
