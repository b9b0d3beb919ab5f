"""The family's rules: a head start, playing together, and letting no card go to waste."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Literal

from msgspec import Struct

from splitgui.engine.documents import shaped
from splitgui.engine.game import BadDocument, Outcome, best_seats
from splitgui.text import phrase

MOST_HEAD_START = 99


class House(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The rules that a table has chosen. It is false if they are just those of the box."""

    head_start: tuple[int, ...] = ()
    """Points by seat."""
    together: tuple[int, ...] = ()
    """The seats that are a team."""
    clash: Literal["behind"] | None = None
    """Who gets a single card that both players picked. Without it, nobody does."""

    def __bool__(self) -> bool:
        return bool(any(self.head_start) or self.together or self.clash)

    def bonus(self, seat: int) -> int:
        return self.head_start[seat] if self.head_start else 0

    def scores(self, earned: Iterable[int]) -> tuple[int, ...]:
        return tuple(points + self.bonus(seat) for seat, points in enumerate(earned))

    def team_of(self, seat: int | None) -> tuple[int, ...]:
        """The seats whose cards and choices this one may see, its own included."""
        return () if seat is None else self.together if seat in self.together else (seat,)

    def shortfalls(self, scores: Sequence[int]) -> dict[int, int]:
        """By team member who is not ahead of all others: how many more points that takes."""
        best = max(score for seat, score in enumerate(scores) if seat not in self.together)
        return {seat: best + 1 - scores[seat] for seat in self.together if scores[seat] <= best}

    def winners(self, ranks: Sequence[tuple[int, int]]) -> tuple[int, ...]:
        """The winners, from each seat's score and tie-break. More is better in both."""
        if self.together and not self.shortfalls([score for score, _ in ranks]):
            return tuple(sorted(self.together))
        others = [seat for seat in range(len(ranks)) if seat not in self.together]
        return tuple(others[place] for place in best_seats([ranks[seat] for seat in others]))

    def is_won_by_the_team(self, outcome: Outcome) -> bool:
        return outcome.winners[0] in self.together

    def check(self, seats: int, allowed: Collection[str]) -> None:
        """Raise BadDocument unless it suits a table of that size, in a game that allows those rules."""
        for rule in self.__struct_fields__:
            if getattr(self, rule) and rule not in allowed:
                raise BadDocument(phrase("the family rule “{rule}” does not suit this table", rule=rule))
        if len(self.head_start) not in (0, seats) or not all(
            0 <= each <= MOST_HEAD_START for each in self.head_start
        ):
            raise BadDocument(phrase("a head start is from 0 to 99 points, for each seat"))
        team = {*self.together}
        if team and not (team < {*range(seats)} and len(team) == len(self.together) >= 2):
            raise BadDocument(
                phrase("a team is two or more different seats, with at least one seat outside it")
            )

    def suits(self, seats: int, allowed: Collection[str]) -> bool:
        try:
            self.check(seats, allowed)
        except BadDocument:
            return False
        return True


BOX_RULES = House()


def read_house(document: Any) -> House:
    """A record's `house`, whatever its letter case and stray spaces."""
    tidy = {
        key.strip().lower(): value.strip().lower() if isinstance(value, str) else value
        for key, value in shaped(document, dict[str, Any]).items()
        if value is not None
    }
    return shaped(tidy, House)
