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
)
from splitgui.text import distinct_names, plain

OWNER = "owner"
"""The key of whoever hosts from the window. No token hashes to it, so it cannot be claimed from outside."""

_REMEMBERED_REMOVALS = 100


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def hash_of_password(password: str) -> str:
    """Letter case and spaces round it do not count. Comparing hashes gives nothing away by its timing."""
    return key_of(unicodedata.normalize("NFKC", password).strip()[: limits.MAX_PASSWORD].casefold())


def seats_of(key: str, lineup: Sequence[Occupant]) -> tuple[int, ...]:
    return tuple(seat for seat, occupant in enumerate(lineup) if occupant.key == key)


def fingerprint_of_deal(record: Record) -> str:
    return hashlib.sha256(msgspec.json.encode(record.setup, order="sorted")).hexdigest()


class PastGame(Struct, frozen=True):
    match: int
    record: Record
    lineup: list[Occupant]
    stood_in: list[int]


class Visitor(Struct, frozen=True):
    """As whom a phone comes back after a restart. A computer keeps this in its own ticket."""

    name: str
    face: str
    watch: bool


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
    """The seats of the latest game."""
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
    stood_in: list[int] = []
    """The seats in the latest game that have not been played by one person alone."""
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

    @property
    def lock(self) -> str:
        """The hash of the password; empty without one."""
        return hash_of_password(self.password) if self.password else self.inherited_lock

    def admits(self, password: str) -> bool:
        return self.lock in ("", hash_of_password(password))

    @property
    def free_seats(self) -> int:
        return max(0, (self.fixed_seats or game_named(self.game).seats[-1]) - len(self.occupants))

    def begin(self, record: Record) -> None:
        self.match, self.lineup, self.deal = self.match + 1, [*self.occupants], fingerprint_of_deal(record)
        self.stood_in, self.choices, self.new_cards = [], [], []
        self.computers = [each for each in self.computers if self.occupant_with(each.key)]

    def keep_past_game(self, record: Record) -> None:
        self.past = [*self.past, PastGame(self.match, record, self.lineup, self.stood_in)][
            -limits.PAST_GAMES :
        ]

    def note_computer(self, computer: Computer) -> None:
        others = (each for each in self.computers if each.key != computer.key)
        self.computers = [computer, *others][: MOST_SEATS + 1]

    def holds(self, match: AnyMatch) -> bool:
        """Whether this is the game that was last started here."""
        return fingerprint_of_deal(match.record) == self.deal

    def occupants_with(self, key: str) -> list[Occupant]:
        """People who share a computer have one key."""
        return [occupant for occupant in self.occupants if occupant.key == key]

    def occupant_with(self, key: str) -> Occupant | None:
        return next(iter(self.occupants_with(key)), None)

    def occupant_numbered(self, number: int) -> Occupant | None:
        return next((occupant for occupant in self.occupants if occupant.id == number), None)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def seat(
        self, name: str, key: str = "", bot: str | None = None, phone: bool = False, face: str = ""
    ) -> Occupant:
        """A person sits down before any bots at the end of the row; a bot sits down last."""
        occupant = Occupant(
            self.new_id(),
            self.free_name(name),
            key,
            bot and level_of(bot),
            phone,
            character_of(bot or ""),
            face,
        )
        place = len(self.occupants)
        while key and place and self.occupants[place - 1].bot:
            place -= 1
        self.occupants.insert(place, occupant)
        return occupant

    def free_name(self, wanted: str, but: Occupant | None = None, also: Sequence[str] = ()) -> str:
        return distinct_names(
            [*(occupant.name for occupant in self.occupants if occupant != but), *also, wanted]
        )[-1]

    def amend(self, occupant: Occupant, **changes: str | None) -> None:
        self.occupants[self.occupants.index(occupant)] = replace(occupant, **changes)

    def substitute(self, successor: Occupant) -> None:
        """It replaces the occupant with the same id, in the latest game too."""
        for seats in (self.occupants, self.lineup):
            seats[:] = [successor if each.id == successor.id else each for each in seats]

    def obey(self, command: Configure | SetBot | Arrange | NewPhoneCode) -> None:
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
                bot, name = bot_named(level), self.free_name(name or occupant.name, but=occupant)
                self.amend(occupant, name=name, bot=level_of(bot), character=character_of(bot))
            case NewPhoneCode():
                self.phone_code = ""
            case Arrange(member, seat) if occupant := self.occupant_numbered(member):
                self.occupants.remove(occupant)
                self.occupants.insert(seat, occupant)

    def restore_order(self, names: Sequence[str]) -> None:
        """Whoever has the name of one of a record's players gets that player's seat."""
        named = {occupant.name: occupant for occupant in self.occupants}
        claimed = [named.pop(name, None) for name in names]
        others = iter(named.values())
        self.occupants = [occupant or next(others) for occupant in claimed]

    def ban(self, key: str) -> None:
        self.removed = [*self.removed, key][-_REMEMBERED_REMOVALS:]
        self.visitors.pop(key, None)
