"""A table that is being set up at this computer. It opens no socket."""

from collections.abc import Callable, Sequence
from itertools import count, islice

from msgspec.structs import replace

from splitgui.bots.characters import CHARACTERS
from splitgui.bots.levels import levels_of, usual_level
from splitgui.games import REGISTRY, game_named
from splitgui.net.protocol.messages import Member
from splitgui.present.games import known_game, look_of
from splitgui.present.i18n import tr
from splitgui.present.names import strength
from splitgui.storage import migrations
from splitgui.table.seat import Player, named_apart
from splitgui.ui.kit.people import own_player, own_profile, player_named
from splitgui.ui.kit.seating import Seating
from splitgui.ui.kit.shell import Shell
from splitgui.ui.local.games import bot_player


class Plan(Seating):
    """It begins with the company that this person last played in, or else with opponents who suit them."""

    def __init__(self, shell: Shell, game: str, against: str, changed: Callable[[], object]) -> None:
        self.first: int | None = None
        """The id of the member who starts, if that has been chosen."""
        self.deal = ""
        self._rules = shell.settings.together and game == shell.settings.game, shell.settings.clash
        self._shell, self._game, self._changed = shell, known_game(game), changed
        self._ids = count(1)
        self._members: list[Member] = []
        company = [own_player(shell), bot_player(against)] if against else self._last_company()
        for player in company or [own_player(shell)]:
            self._seat(player, len(self._members))
        self._suit_the_game(game_named(self._game).seats[0] if company else look_of(self._game).usual_seats)
        self._repeat_head_starts()
        self.disband_an_impossible_team()

    @property
    def game(self) -> str:
        return self._game

    @property
    def members(self) -> Sequence[Member]:
        return self._members

    @property
    def is_host(self) -> bool:
        return True

    @property
    def players(self) -> list[Player]:
        return [each.as_a(Player) for each in self._members]

    def is_own(self, member: Member) -> bool:
        return member.bot is None

    def status_of(self, member: Member) -> str:
        return strength(member.character or member.bot) if member.bot else ""

    def obstacle(self) -> str:
        """Why the game cannot start. Empty if it can."""
        seats, game = game_named(self._game).seats, look_of(self._game).title()
        if len(self._members) < seats[0]:
            return tr("{game} needs %n more player(s).", n=seats[0] - len(self._members), game=game)
        if len(self._members) > seats[-1]:
            return tr("{game} has room for only %n player(s).", n=seats[-1], game=game)
        if all(each.bot for each in self._members):
            return tr("Pick someone to play here, or press Invite to make this the big screen for phones.")
        return ""

    def add(self, player: Player, seat: int | None) -> None:
        self._seat(player, len(self._members) if seat is None else seat)
        self._changed()

    def remove(self, member: Member) -> None:
        self._members = named_apart([each for each in self._members if each.id != member.id])
        self._changed()

    def move(self, member: Member, seat: int) -> None:
        self._members.remove(member)
        self._members.insert(seat, member)
        self._changed()

    def pick_game(self, game: str) -> None:
        self._game = game
        self._suit_the_game(game_named(game).seats[0])
        self._changed()

    @property
    def chosen_rules(self) -> tuple[bool, bool]:
        return self._rules

    def set_house(self, together: bool, clash: bool, head_starts: dict[int, int]) -> None:
        self._rules = together, clash
        self._members = [
            replace(each, head_start=head_starts.get(each.id, each.head_start)) for each in self._members
        ]
        self._changed()

    def disband_an_impossible_team(self) -> None:
        """Or it would come back unasked when someone else sits down."""
        self._rules = bool(self.house.together), self._rules[1]

    def _seat(self, player: Player, seat: int) -> None:
        self._members.insert(seat, player.as_a(Member, id=next(self._ids), ready=True))
        self._members = named_apart(self._members)

    def _repeat_head_starts(self) -> None:
        """Give the head starts of the last game, if it was this game with the same people."""
        history = self._shell.archive.history
        games = (
            each for each in history.listing.entries if each.game == self._game and not each.session.attempt
        )
        for entry in islice(games, 1):
            points = {
                person.id: entry.house.bonus(seat)
                for seat, person in history.owners.seated(entry.session).items()
            }
            if points.keys() == {each.person for each in self._members if not each.bot}:
                self._members = [
                    replace(each, head_start=points.get(each.person, 0)) for each in self._members
                ]

    def _last_company(self) -> list[Player]:
        shell, person = self._shell, own_profile(self._shell)
        company = shell.settings.companies.get(person.id) or migrations.company_from_opponents(
            person.id,
            shell.settings.opponents.get(self._game, []),
            lambda name: shell.family.player_named(name).person,
        )
        people = {key: profile for key in company if (profile := shell.family.owners.with_id(key))}
        players = [
            player_named(shell, people[key].name) if key in people else bot_player(key)
            for key in company
            if key in people or key in (*CHARACTERS, *levels_of(self._game))
        ]
        once_each = [each for at, each in enumerate(players) if each.bot or each not in players[:at]]
        return once_each if person in people.values() and len(once_each) > 1 else []

    def _suit_the_game(self, least: int) -> None:
        """Fill the table up to that many seats with characters, and send away those that do not fit."""
        game, has_cast = self._game, REGISTRY[self._game].cast is not None
        self._members = [each for each in self._members if has_cast or not each.character]
        for bot in [each for each in reversed(self._members) if each.bot]:
            if len(self._members) > game_named(game).seats[-1]:
                self._members.remove(bot)
        career = self._shell.archive.look().career(self._shell.person)
        suggested = [bot_player(each) for each in career.suggested(game, least - 1)]
        while len(self._members) < least:
            free = (each for each in suggested if not self.seat_of(each))
            self._seat(next(free, bot_player(usual_level(game))), len(self._members))


def remember(shell: Shell, seating: Seating) -> None:
    """Note the table that starts now, as the next plan of this person and of any at it who have none."""
    known = (each for each in seating.members if each.bot or shell.family.owners.with_id(each.person))
    company = [each.character or each.bot or each.person for each in known]
    companies = dict(shell.settings.companies)
    for person in shell.family.profiles if len(company) > 1 else ():
        if person.id in company and (person == shell.person or person.id not in companies):
            companies[person.id] = company
    together, clash = seating.chosen_rules
    shell.change_settings(game=seating.game, companies=companies, together=together, clash=clash)
