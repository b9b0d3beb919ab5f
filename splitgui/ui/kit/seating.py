"""Who sits at a table before its game begins, as the screen for sitting down sees it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from splitgui.engine.house import House
from splitgui.games import game_named
from splitgui.net.protocol.messages import Member
from splitgui.table.seat import Player, house_for
from splitgui.text import same_name


class Seating(ABC):
    """A plan at this computer, or a table on the network."""

    @property
    @abstractmethod
    def game(self) -> str: ...

    @property
    @abstractmethod
    def members(self) -> Sequence[Member]: ...

    @property
    @abstractmethod
    def is_host(self) -> bool:
        """Whether this computer arranges the table. Any other seats only its own people."""

    @abstractmethod
    def is_own(self, member: Member) -> bool:
        """Whether that is a person at this computer."""

    @abstractmethod
    def status_of(self, member: Member) -> str: ...

    @abstractmethod
    def add(self, player: Player, seat: int | None) -> None: ...

    @abstractmethod
    def remove(self, member: Member) -> None: ...

    @abstractmethod
    def move(self, member: Member, seat: int) -> None: ...

    @abstractmethod
    def pick_game(self, game: str) -> None: ...

    @property
    @abstractmethod
    def chosen_rules(self) -> tuple[bool, bool]:
        """Whether playing together, and letting nothing go to waste, have been chosen."""

    @abstractmethod
    def set_house(self, together: bool, clash: bool, head_starts: dict[int, int]) -> None:
        """Choose the family rules. Head starts go by member id, and those left out stay."""

    @property
    def house(self) -> House:
        return house_for(game_named(self.game), self.members, *self.chosen_rules)

    @property
    def free_seats(self) -> int:
        return max(0, game_named(self.game).seats[-1] - len(self.members))

    def seat_of(self, player: Player) -> Member | None:
        """That person or character, if they are seated. Plain bots are never the same one twice."""
        if player.bot:
            return next(
                (each for each in self.members if player.character and each.character == player.character),
                None,
            )
        people = [each for each in self.members if not each.bot]
        by_name = (each for each in people if not each.person and same_name(each.name, player.name))
        return next((each for each in people if each.person == player.person), None) or next(by_name, None)

    def may_favour(self, member: Member) -> bool:
        """Whether this computer can give that member a head start."""
        has_the_rule = "head_start" in game_named(self.game).house_rules(len(self.members))
        return self.is_host and has_the_rule and not member.bot

    def may_replace(self, member: Member) -> bool:
        return self.is_own(member) or (self.is_host and member.bot is not None)
