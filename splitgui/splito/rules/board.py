"""A position in Splito: the public board, the whole state, and what one seat knows."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from splitgui.engine.house import BOX_RULES, House
from splitgui.splito.rules.cards import ROUNDS, zone_at
from splitgui.splito.rules.moves import Play
from splitgui.splito.rules.objectives import Objective


class Board(Struct, frozen=True):
    """Everything that lies face up."""

    objectives: tuple[Objective, ...]
    """The list that this game is played with."""
    common: tuple[str, ...]
    zones: tuple[tuple[str, ...], ...]
    round: int = 1
    house: House = BOX_RULES

    @property
    def seats(self) -> int:
        return len(self.zones)

    @property
    def cards_in_hand(self) -> int:
        return ROUNDS - sum(map(len, self.zones)) // self.seats

    def objective(self, card: str) -> Objective:
        return next(objective for objective in self.objectives if objective.id == card)

    def after(self, seat: int, play: Play) -> Self:
        """The board with that seat's card added to its zone."""
        zones = list(self.zones)
        zones[zone_at(seat, play.side, self.seats)] += (play.card,)
        return replace(self, zones=tuple(zones))

    def before(self, plays: Sequence[Play]) -> Self:
        """The board without the last round's cards, of which `plays` has one for each seat."""
        added = Counter(zone_at(seat, play.side, self.seats) for seat, play in enumerate(plays))
        zones = (cards[: len(cards) - added[zone]] for zone, cards in enumerate(self.zones))
        return replace(self, zones=tuple(zones))


class State(Struct, frozen=True):
    board: Board
    hands: tuple[tuple[str, ...], ...]


class View(Struct, frozen=True):
    seat: int | None
    board: Board
    hands: tuple[tuple[str, ...] | None, ...]
    """Per seat, its hand if this seat or a teammate holds it or has held it."""

    @property
    def hand(self) -> tuple[str, ...]:
        return () if self.seat is None else self.hands[self.seat] or ()
