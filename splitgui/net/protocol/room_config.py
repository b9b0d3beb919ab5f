"""Who sits where at a hosted table, and on what terms: all that a host must remember besides the record."""

import hashlib
import unicodedata
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from splitgui.bots.levels import bot_named, character_of, level_of
from splitgui.engine.game import MOST_SEATS
from splitgui.engine.house import House
from splitgui.engine.match import AnyMatch
from splitgui.engine.record import Record
from splitgui.games import game_named
from splitgui.net.protocol import limits
from splitgui.net.protocol.messages import (
    Arrange,
    Choose,
    Computer,
    Configure,
    NewPhoneCode,
    Occupant,
    SetBot,
    SetHouse,
)
from splitgui.table.seat import Player, house_for, named_apart
from splitgui.text import distinct_names, plain, same_name

OWNER = "owner"
"""The key of whoever hosts from the window. No token hashes to it, so it cannot be claimed from outside."""

_REMEMBERED_REMOVALS = _REMEMBERED_PLAYERS = 100


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def hash_of_password(password: str) -> str:
    """A hash to compare passwords by, whatever their letter case and the spaces round them."""
    return key_of(unicodedata.normalize("NFKC", password).strip()[: limits.MAX_PASSWORD].casefold())


def seats_of(key: str, lineup: Sequence[Occupant]) -> tuple[int, ...]:
    return tuple(seat for seat, occupant in enumerate(lineup) if occupant.key == key)


def fingerprint_of_deal(record: Record) -> str:
    return hashlib.sha256(msgspec.json.encode(record.setup, order="sorted")).hexdigest()


class PastGame(Struct, frozen=True):
    match: int
    record: Record
    lineup: list[Occupant]
    began: int = 0
    ended: int = 0


class Visitor(Player, frozen=True, kw_only=True, gc=False):
    """As whom a phone comes back after a restart. A computer keeps this in its own ticket."""

    watch: bool = False


class RoomConfig(Struct):
    title: str
    game: str
    password: str = ""
    turn_seconds: int = 0
    fixed_seats: int | None = None
    """At a table without an owner: the game starts by itself once this many are seated."""
    occupants: list[Occupant] = field(default_factory=list, name="chairs")
    removed: list[str] = []
    """The keys of people whom the owner sent away."""
    last_id: int = 0
    match: int = 0
    """How many games have been started here."""
    lineup: list[Occupant] = []
    """The account of the latest game: who sat where, and what help they had."""
    deal: str = ""
    """Tells whether a record is that game's."""
    hints: bool = False
    variants: dict[str, dict[str, Any]] = {}
    """Per game, what the host adds to a set-up."""
    phones: bool = True
    """Whether the page for phones is served, where the host is able to."""
    phone_code: str = ""
    phone_port: int = 0
    token: str = ""
    """Gets the owner a seat if the table moves to another computer."""
    computers: list[Computer] = []
    """The others that the latest game could move to."""
    began: int = 0
    ended: int = 0
    """When the latest game did; 0 until its result has been counted."""
    tally: list[Player] = []
    """Everyone who has played here, with their wins so far."""
    past: list[PastGame] = []
    aside: bool = False
    """Whether the owner has stopped for today. It stays so until the game goes on."""
    not_awaited: list[int] = []
    """The members for whom a bot was playing when the game was put aside."""
    inherited_lock: str = ""
    """The hash of an earlier host's password, until this one sets another."""
    choices: list[Choose] = []
    """People's hidden choices in the latest step for which there were any."""
    new_cards: list[int] = []
    """The members whose cards a take-over has dealt again, until each has chosen."""
    visitors: dict[str, Visitor] = {}
    """By key, the phones that have come to the table and have not left it."""
    together: bool = False
    clash: bool = False

    @property
    def lock(self) -> str:
        """The hash of the password; empty without one."""
        return hash_of_password(self.password) if self.password else self.inherited_lock

    @property
    def house(self) -> House:
        """The family rules for the next game."""
        return house_for(game_named(self.game), self.occupants, self.together, self.clash)

    def admits(self, password: str) -> bool:
        return self.lock in ("", hash_of_password(password))

    @property
    def most_seats(self) -> int:
        return self.fixed_seats or game_named(self.game).seats[-1]

    @property
    def free_seats(self) -> int:
        return max(0, self.most_seats - len(self.occupants))

    @property
    def spare_bots(self) -> list[Occupant]:
        """The bots that would give their seat to a person. A team keeps one opponent."""
        if self.fixed_seats:
            return []
        bots = [each for each in self.occupants if each.bot]
        return bots[1:] if self.together else bots

    @property
    def seats_for_people(self) -> int:
        """How many more people can sit down."""
        return max(0, self.most_seats - len(self.occupants) + len(self.spare_bots))

    def make_room_for_a_person(self) -> None:
        """At a full table, the last bot stands up."""
        if not self.free_seats:
            self.unseat(self.spare_bots[-1])

    def begin(self, record: Record, now: float) -> None:
        self.lineup = [each.for_a_new_game(self.wins_of(each)) for each in self.occupants]
        self.match, self.deal, self.began, self.ended = (
            self.match + 1,
            fingerprint_of_deal(record),
            int(now),
            0,
        )
        self.choices, self.new_cards = [], []
        self.computers = [each for each in self.computers if self.occupant_with(each.key)]

    def count_result(self, winners: Sequence[int], now: float) -> None:
        """Add the latest game to the tally, unless it is there already."""
        if self.ended:
            return
        earlier = [self._tallied(each) for each in self.lineup]
        counted = [
            each.as_a(Player, wins=each.wins + 1 if seat in winners else each.wins)
            for seat, each in enumerate(self.lineup)
        ]
        self.tally = [*counted, *(each for each in self.tally if each not in earlier)][:_REMEMBERED_PLAYERS]
        self.ended = max(1, int(now))

    def wins_of(self, player: Player) -> int:
        return found.wins if (found := self._tallied(player)) else 0

    def _tallied(self, player: Player) -> Player | None:
        """A player's key in the tally: a character's id, a person's profile, or else the name."""
        if player.character:
            return next((each for each in self.tally if each.character == player.character), None)
        alike = [each for each in self.tally if not each.character and each.is_person == player.is_person]
        by_id = (each for each in alike if player.person and each.person == player.person)
        by_name = (
            each for each in alike if same_name(each.name, player.name) and not self._is_another(each, player)
        )
        return next(by_id, None) or next(by_name, None)

    def _is_another(self, entry: Player, player: Player) -> bool:
        return bool(entry.person) and any(
            each.person == entry.person != player.person for each in self.occupants
        )

    def keep_past_game(self, record: Record) -> None:
        game = PastGame(self.match, record, self.lineup, self.began, self.ended)
        self.past = [*self.past, game][-limits.PAST_GAMES :]

    def note_computer(self, computer: Computer) -> None:
        others = (each for each in self.computers if each.key != computer.key)
        self.computers = [computer, *others][: MOST_SEATS + 1]

    def holds(self, match: AnyMatch) -> bool:
        """Whether this is the game that was last started here."""
        return fingerprint_of_deal(match.record) == self.deal

    def occupants_with(self, key: str) -> list[Occupant]:
        """The seated people with that key. Those who share a computer have the same one."""
        return [occupant for occupant in self.occupants if occupant.key == key]

    def occupant_with(self, key: str) -> Occupant | None:
        return next(iter(self.occupants_with(key)), None)

    def occupant_numbered(self, number: int) -> Occupant | None:
        return next((occupant for occupant in self.occupants if occupant.id == number), None)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def seat(self, name: str, key: str = "", bot: str | None = None, **more: Any) -> None:
        """Seat a new player: a person before any bots at the end of the row, and a bot last."""
        place = len(self.occupants)
        while key and place and self.occupants[place - 1].bot:
            place -= 1
        character = character_of(bot or "")
        self.place(
            Occupant(name, bot and level_of(bot), character=character, id=self.new_id(), key=key, **more),
            place,
        )

    def place(self, occupant: Occupant, seat: int) -> None:
        """Seat someone who is not at the table. Nobody keeps a name or a profile that a seated person has."""
        if occupant.person in (each.person for each in self.occupants):
            occupant = replace(occupant, person="")
        if occupant.key:
            occupant = replace(occupant, name=self.free_name(occupant.name))
        self.occupants = named_apart([*self.occupants[:seat], occupant, *self.occupants[seat:]])

    def unseat(self, occupant: Occupant) -> None:
        self.occupants = named_apart([each for each in self.occupants if each.id != occupant.id])

    def free_name(self, wanted: str, also: Sequence[str] = ()) -> str:
        """That name, with a number if a seated person has it."""
        return distinct_names([*(each.name for each in self.occupants if each.key), *also, wanted])[-1]

    def substitute(self, successor: Occupant) -> Occupant:
        """Put someone in the place of the occupant with the same id, and return them as they are seated."""
        seat = [each.id for each in self.occupants].index(successor.id)
        del self.occupants[seat]
        self.place(successor, seat)
        return self.occupants[seat]

    def rename(self, occupant: Occupant, **changes: Any) -> None:
        """Change who sits in a seat. A visitor's wins go with them to the new name."""
        entry, renamed = self._tallied(occupant), self.substitute(replace(occupant, **changes))
        if entry and not (occupant.person or renamed.person or self._tallied(renamed)):
            self.tally[self.tally.index(entry)] = replace(entry, name=renamed.name)

    def obey(self, command: Configure | SetBot | Arrange | NewPhoneCode | SetHouse) -> None:
        match command:
            case Configure(title, game, password, turn_seconds, hints):
                self.game = game_named(game or self.game).name
                self.hints = self.hints if hints is None else hints
                self.title = plain(title or "", limits.MAX_TITLE) or self.title
                if password is not None:
                    self.password, self.inherited_lock = password.strip(), ""
                self.turn_seconds = self.turn_seconds if turn_seconds is None else turn_seconds
            case SetBot(level, name, None) if self.free_seats:
                self.seat(name, bot=bot_named(level))
            case SetBot(level, name, int(member)) if (
                occupant := self.occupant_numbered(member)
            ) and occupant.bot:
                bot, name = bot_named(level), name or occupant.name
                self.substitute(replace(occupant, name=name, bot=level_of(bot), character=character_of(bot)))
            case SetHouse(together, clash, points):
                self.together, self.clash = together, clash
                self.occupants = [
                    replace(each, head_start=points.get(each.id, each.head_start)) for each in self.occupants
                ]
            case NewPhoneCode():
                self.phone_code = ""
            case Arrange(member, seat) if occupant := self.occupant_numbered(member):
                self.occupants.remove(occupant)
                self.occupants.insert(seat, occupant)

    def restore_order(self, names: Sequence[str]) -> None:
        """Give each occupant the seat that their name has in a record."""
        named = {occupant.name: occupant for occupant in self.occupants}
        claimed = [named.pop(name, None) for name in names]
        others = iter(named.values())
        self.occupants = [occupant or next(others) for occupant in claimed]

    def ban(self, key: str) -> None:
        self.removed = [*self.removed, key][-_REMEMBERED_REMOVALS:]
        self.visitors.pop(key, None)
