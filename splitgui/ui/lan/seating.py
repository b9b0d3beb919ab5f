"""The seats of a table on the network, as this computer may change them."""

from collections.abc import Sequence

from splitgui.net.protocol import messages as m
from splitgui.table.seat import Player
from splitgui.ui.kit.seating import Seating
from splitgui.visit import words
from splitgui.visit.visit import Visit


class LanSeating(Seating):
    """Each change is a message, and shows once the host has agreed."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._leaving: set[int] = set()
        """The members who have been sent away since the last lobby."""
        self._to_move: tuple[Player, int] | None = None
        visit.changed.connect(self._follow_the_lobby)

    @property
    def game(self) -> str:
        assert self._visit.lobby_to_show
        return self._visit.lobby_to_show.game

    @property
    def members(self) -> Sequence[m.Member]:
        return lobby.members if (lobby := self._visit.lobby_to_show) else ()

    @property
    def is_host(self) -> bool:
        return self._visit.is_owner

    def is_own(self, member: m.Member) -> bool:
        return member in self._visit.own_members()

    def status_of(self, member: m.Member) -> str:
        return words.status(member)

    def add(self, player: Player, seat: int | None) -> None:
        if player.bot:
            self._visit.send(m.SetBot(player.character or player.bot, player.name))
        elif self._staying():
            self._visit.send(m.Share(player.name, **player.identity))
        else:
            self._visit.send(m.Sit(True, player.name))
            self._visit.introduce(player)
        self._to_move = (player, seat) if seat is not None and self.is_host else None

    def remove(self, member: m.Member) -> None:
        if not self.is_own(member):
            self._visit.send(m.Remove(member.id))
        elif len(self._staying()) > 1:
            self._visit.send(m.Unshare(member.id))
        else:
            self._visit.send(m.Sit(False, member.name))
        self._leaving.add(member.id)

    def move(self, member: m.Member, seat: int) -> None:
        self._visit.send(m.Arrange(member.id, seat))

    def pick_game(self, game: str) -> None:
        self._visit.send(m.Configure(game=game))

    @property
    def chosen_rules(self) -> tuple[bool, bool]:
        return (lobby.together, lobby.clash) if (lobby := self._visit.lobby_to_show) else (False, False)

    def set_house(self, together: bool, clash: bool, head_starts: dict[int, int]) -> None:
        self._visit.send(m.SetHouse(together, clash, head_starts))

    def _staying(self) -> list[m.Member]:
        return [each for each in self._visit.own_members() if each.id not in self._leaving]

    def _follow_the_lobby(self) -> None:
        self._leaving.clear()
        if self._to_move and (member := self.seat_of(self._to_move[0])):
            self.move(member, self._to_move[1])
            self._to_move = None
