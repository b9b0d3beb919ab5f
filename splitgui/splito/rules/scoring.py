"""Zone points, products and the tie-break of Splito."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from splitgui.engine.game import Outcome
from splitgui.engine.house import BOX_RULES, House
from splitgui.splito.rules.board import Board
from splitgui.splito.rules.cards import SIDES, VALUE_CARDS, zone_at
from splitgui.splito.rules.objectives import Most, Objective, Progress, tally


class Goal(NamedTuple):
    """An objective as it stands in one zone."""

    objective: Objective
    progress: Progress
    common: bool = False


class Standing:
    """How every zone and seat would score if the game ended now."""

    def __init__(self, board: Board) -> None:
        self._board = board
        named = {objective.id: objective for objective in board.objectives}
        tallies = self.tallies = [tally(zone) for zone in board.zones]
        self.goals: list[list[Goal]] = [
            [Goal(named[card], named[card].progress(tallies, zone)) for card in cards if card in named]
            for zone, cards in enumerate(board.zones)
        ]
        """Per zone, the objectives played there, and then the common ones that it takes."""
        self.common_holders: dict[str, int | None] = dict.fromkeys(board.common)
        for card in board.common:
            progress = [named[card].progress(tallies, zone) for zone in range(board.seats)]
            meeting = [zone for zone, each in enumerate(progress) if each.met]
            if len(meeting) == 1:
                zone = self.common_holders[card] = meeting[0]
                self.goals[zone].append(Goal(named[card], progress[zone], common=True))
        self.points = [
            sum(goal.objective.points for goal in zone if goal.progress.met) for zone in self.goals
        ]

    def scoring(self, zone: int) -> list[Objective]:
        """The objectives that give the zone its points."""
        return [goal.objective for goal in self.goals[zone] if goal.progress.met]

    def rival(self, zone: int, objective: Objective) -> int | None:
        """In a race for the most, the best other zone, if any has such a card."""
        if not isinstance(objective, Most):
            return None
        counts = {
            other: each.traits[objective.of] for other, each in enumerate(self.tallies) if other != zone
        }
        return max(counts, key=counts.__getitem__) if any(counts.values()) else None

    def is_tied(self, common: Objective) -> bool:
        """Whether a common objective goes to nobody because several zones have an equal claim."""
        claims = [common.progress(self.tallies, zone) for zone in range(self._board.seats)]
        if isinstance(common, Most):
            return any(each.have == each.target > 0 for each in claims)
        return sum(each.met for each in claims) > 1

    def factors(self, seat: int) -> tuple[int, int]:
        return either_side(self.points, seat)

    def score(self, seat: int) -> int:
        return prod(self.factors(seat)) + self._board.house.bonus(seat)

    def outcome(self) -> Outcome:
        per_zone = [sum(card in VALUE_CARDS for card in zone) for zone in self._board.zones]
        return settle(
            self.points,
            [sum(either_side(per_zone, seat)) for seat in range(len(per_zone))],
            self._board.house,
        )


def either_side(per_zone: Sequence[int], seat: int) -> tuple[int, int]:
    """The figures of the seat's left and right zones."""
    left, right = (per_zone[zone_at(seat, side, len(per_zone))] for side in SIDES)
    return left, right


def settle(zone_points: Sequence[int], value_cards: Sequence[int], house: House = BOX_RULES) -> Outcome:
    """Name the winners: the highest product, and then the fewest value cards, given per seat."""
    scores = house.scores(prod(either_side(zone_points, seat)) for seat in range(len(zone_points)))
    winners = house.winners([(score, -cards) for score, cards in zip(scores, value_cards, strict=True)])
    return Outcome(scores, tuple(value_cards), winners)
