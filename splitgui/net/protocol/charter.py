"""Who sits where at a hosted table, and on what terms: all that a host must remember besides the record."""

import hashlib
import unicodedata
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from splitgui.bots.levels import level_named
from splitgui.engine.match import AnyMatch
from splitgui.engine.record import Record
from splitgui.games import game_named
from splitgui.net.protocol import limits
from splitgui.net.protocol.messages import Arrange, Configure, SetBot
from splitgui.text import distinct_names, plain

OWNER = "owner"
"""The key of whoever hosts from the window. No token hashes to it, so it cannot be claimed from outside."""

_REMEMBERED_REMOVALS = 100


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def same_password(one: str, other: str) -> bool:
    """Letter case and spaces round it do not count. Comparing hashes gives nothing away by its timing."""
    first, second = (
        key_of(unicodedata.normalize("NFKC", text).strip()[: limits.MAX_PASSWORD].casefold())
        for text in (one, other)
    )
    return first == second


def fingerprint_of_deal(record: Record) -> str:
    return hashlib.sha256(msgspec.json.encode(record.setup, order="sorted")).hexdigest()


class Chair(Struct, frozen=True):
    id: int
    name: str
    key: str = ""
    """The hash of the token that this seat belongs to; empty for a bot."""
    bot: str | None = None


class Charter(Struct):
    title: str
    game: str
    password: str = ""
    turn_seconds: int = 0
    fixed_seats: int | None = None
    """At a table without an owner: the game starts by itself once this many are seated."""
    chairs: list[Chair] = []
    removed: list[str] = []
    """The keys of people whom the owner sent away."""
    last_id: int = 0
    match: int = 0
    """How many games have been started here."""
    lineup: list[Chair] = []
    """The seats of the latest game."""
    deal: str = ""
    """Tells whether a record is that game's."""
    hints: bool = False
    variants: dict[str, dict[str, Any]] = {}
    """Per game, what the host adds to a set-up."""

    @property
    def free_seats(self) -> int:
        return max(0, (self.fixed_seats or game_named(self.game).seats[-1]) - len(self.chairs))

    def begin(self, record: Record) -> None:
        self.match, self.lineup, self.deal = self.match + 1, [*self.chairs], fingerprint_of_deal(record)

    def holds(self, match: AnyMatch) -> bool:
        """Whether this is the game that was last started here."""
        return fingerprint_of_deal(match.record) == self.deal

    def chair_with(self, key: str) -> Chair | None:
        return next((chair for chair in self.chairs if chair.key == key), None)

    def chair_numbered(self, number: int) -> Chair | None:
        return next((chair for chair in self.chairs if chair.id == number), None)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def seat(self, name: str, key: str = "", bot: str | None = None) -> Chair:
        """A person sits down before any bots at the end of the row; a bot sits down last."""
        chair = Chair(self.new_id(), self.free_name(name), key, bot)
        place = len(self.chairs)
        while key and place and self.chairs[place - 1].bot:
            place -= 1
        self.chairs.insert(place, chair)
        return chair

    def free_name(self, wanted: str, but: Chair | None = None, also: Sequence[str] = ()) -> str:
        return distinct_names([*(chair.name for chair in self.chairs if chair != but), *also, wanted])[-1]

    def amend(self, chair: Chair, **changes: str) -> None:
        self.chairs[self.chairs.index(chair)] = replace(chair, **changes)

    def obey(self, command: Configure | SetBot | Arrange) -> None:
        match command:
            case Configure(title, game, password, turn_seconds, hints):
                self.game = game_named(game or self.game).name
                self.hints = self.hints if hints is None else hints
                self.title = plain(title or "", limits.MAX_TITLE) or self.title
                self.password = self.password if password is None else password.strip()
                self.turn_seconds = self.turn_seconds if turn_seconds is None else turn_seconds
            case SetBot(level, name, None) if self.free_seats:
                self.seat(name, bot=level_named(level))
            case SetBot(level, _, int(member)) if (chair := self.chair_numbered(member)) and chair.bot:
                self.amend(chair, bot=level_named(level))
            case Arrange(member, seat) if chair := self.chair_numbered(member):
                self.chairs.remove(chair)
                self.chairs.insert(seat, chair)

    def restore_order(self, names: Sequence[str]) -> None:
        """Whoever has the name of one of a record's players gets that player's seat."""
        named = {chair.name: chair for chair in self.chairs}
        claimed = [named.pop(name, None) for name in names]
        others = iter(named.values())
        self.chairs = [chair or next(others) for chair in claimed]

    def ban(self, key: str) -> None:
        self.removed = [*self.removed, key][-_REMEMBERED_REMOVALS:]
