"""The messages between a host and its guests."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct
from msgspec.structs import asdict

from splitgui.engine.game import MOST_SEATS
from splitgui.engine.house import MOST_HEAD_START
from splitgui.engine.record import HostChange, Record
from splitgui.games import game_named
from splitgui.net.protocol import limits
from splitgui.table.seat import Outfit, Player
from splitgui.text import Phrase

PROTOCOL = 1
ACCOUNT = "account"
PROTOCOL_WITH_HOUSE = PROTOCOL + 1
"""What a guest without the `house` extension is told that the table speaks, so that it asks for an update."""
HOUSE = "house"
PHONE = "phone"
PAST = "past"
MIGRATION = "moving"
SEATS = "seats"
EXTENSIONS = ("signs", PAST, SEATS, HOUSE)
"""What a phone's guest understands. A computer's also understands `MIGRATION`."""

Number = Annotated[int, Meta(ge=0, lt=2**53)]
Time = Annotated[int, Meta(ge=0, lt=2**37)]
"""Seconds since 1970."""
Seconds = Annotated[float, Meta(ge=0, le=10**6)]
Text = Annotated[str, Meta(max_length=200)]
Face = Annotated[str, Meta(max_length=16)]
Token = Annotated[str, Meta(min_length=32, max_length=128)]
Hash = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
Seats = Annotated[tuple[Annotated[int, Meta(ge=0, lt=MOST_SEATS)], ...], Meta(max_length=MOST_SEATS)]
TurnSeconds = Annotated[int, Meta(ge=0, le=3600)]

QuickPhrase = Literal["hello", "my_side", "moment", "nice", "oops", "good_game"]
Cause = Literal[
    "version",
    "password",
    "slow_down",
    "full",
    "started",
    "crowded",
    "removed",
    "replaced",
    "closed",
    "aside",
    "untrue",
    "denied",
]
Dismissal = Cause | Literal["outdated"]


class _Message(Struct, frozen=True, tag=str.lower):
    pass


class Ping(_Message, frozen=True):
    """A sign of life, which host and guest both send."""


# From any guest


class Hello(_Message, frozen=True):
    protocol: int
    token: Token
    name: Text
    password: Text = ""
    watch: bool = False
    understands: Annotated[tuple[Text, ...], Meta(max_length=32)] = ()
    """What this guest can handle beyond the plain protocol."""
    computer: Hash | None = None
    """The fingerprint that this guest's table would have, if it became the host."""
    recorded: Number = 0
    """The latest match of which this guest has the record."""
    face: Face = ""
    person: Text = ""
    outfit: Outfit = Outfit()


class Enquiry(_Message, frozen=True):
    """In place of `Hello`: asks for the table's `TableStatus`."""

    protocol: int


class Rename(_Message, frozen=True):
    name: Text
    face: Face | None = None
    person: Text | None = None
    outfit: Outfit | None = None

    @property
    def changes(self) -> dict[str, Any]:
        return {field: value for field, value in asdict(self).items() if value is not None}


class Ready(_Message, frozen=True):
    ready: bool


class Choose(_Message, frozen=True):
    match: Number
    step: Number
    seat: Number
    move: Text | None


class Hinted(_Message, frozen=True):
    """That seat has had a hint. Only for a host that understands `ACCOUNT`."""

    match: Number
    seat: Number


class Say(_Message, frozen=True):
    text: Annotated[str, Meta(max_length=limits.MAX_CHAT)] = ""
    phrase: QuickPhrase | None = None


class Leave(_Message, frozen=True):
    pass


class Sit(_Message, frozen=True):
    """Take a free seat, or give one's seats up to watch."""

    seated: bool
    name: Text


class Share(_Message, frozen=True):
    """One more person plays at this computer."""

    name: Text
    face: Face = ""
    person: Text = ""
    outfit: Outfit = Outfit()


class Unshare(_Message, frozen=True):
    member: Number


class Vouch(_Message, frozen=True):
    """Answers a spectator who `wants` a seat back. At a table with an owner, only the owner may."""

    spectator: Number
    agreed: bool


class Recollection(_Message, frozen=True, tag="claim"):
    """The answer to `Recall`: what this guest has seen of the game, if anything."""

    known: Record | None


# From the table's owner only


class Configure(_Message, frozen=True):
    """Change the table's settings. What is None stays as it is."""

    title: Text | None = None
    game: Text | None = None
    password: Text | None = None
    turn_seconds: TurnSeconds | None = None
    hints: bool | None = None
    phones: bool | None = None


class SetBot(_Message, frozen=True):
    """Add a bot or, with `member`, change one. `level` may be a character's id."""

    level: Text
    name: Text = ""
    member: Number | None = None


class Arrange(_Message, frozen=True):
    member: Number
    seat: Number


class Remove(_Message, frozen=True):
    member: Number


class Start(_Message, frozen=True):
    pass


class Hold(_Message, frozen=True):
    """Wait longer for someone who is missing, or stop waiting."""

    member: Number
    longer: bool


class GiveSeat(_Message, frozen=True):
    """During a game, a spectator gets the seat of a bot or of someone who is missing."""

    member: Number
    spectator: Number


class HandOver(_Message, frozen=True):
    """The table moves to this member's computer."""

    member: Number


class JoinOtherTable(_Message, frozen=True):
    """Answers a lobby that says the game also goes on `elsewhere`."""

    agreed: bool


class SetHouse(_Message, frozen=True):
    """Choose the family rules for the next game."""

    together: bool
    clash: bool
    head_starts: dict[int, Annotated[int, Meta(ge=0, le=MOST_HEAD_START)]]
    """By member. Those who are left out keep theirs."""


class NewPhoneCode(_Message, frozen=True):
    """Make a new code for phones. Those that are at the table stay."""


Command = (
    Configure
    | SetBot
    | Arrange
    | Remove
    | Start
    | Hold
    | GiveSeat
    | HandOver
    | JoinOtherTable
    | NewPhoneCode
    | SetHouse
)
Wish = Ready | Rename | Sit | Share | Unshare
GuestMessage = Hello | Ping | Choose | Hinted | Say | Leave | Vouch | Recollection | Wish | Command


# From the host


class Welcome(_Message, frozen=True):
    """Admits a guest. One who understands `SEATS` gets it again when its id changes."""

    protocol: int
    member: Number


class Goodbye(_Message, frozen=True):
    """Says why the host is about to close the connection."""

    cause: Cause
    protocol: int
    reason: Phrase | None = None
    """What is wrong with an `untrue` recollection."""


class Member(Player, frozen=True, kw_only=True, gc=False):
    """A player or a spectator, as the lobby lists them."""

    id: Number
    owner: bool = False
    ready: bool = False
    held_seconds: Seconds | None = None
    """While someone is missing: how long until a bot stands in, or in the lobby until the seat is freed."""
    beside: Number | None = None
    """The member whose computer this person shares."""
    can_host: bool = False
    wants: Number | None = None
    """The missing member under whose name this spectator has come."""
    new_cards: bool = False
    """Whether a take-over has dealt this person's cards again, and they have not chosen since."""


class Lobby(_Message, frozen=True):
    title: Text
    game: Text
    locked: bool
    turn_seconds: TurnSeconds
    free_seats: Annotated[int, Meta(ge=0, le=MOST_SEATS)]
    playing: bool
    members: Annotated[tuple[Member, ...], Meta(max_length=MOST_SEATS)]
    """In seat order."""
    spectators: Annotated[tuple[Member, ...], Meta(max_length=limits.SPECTATORS)]
    hints: bool = False
    offline: bool = False
    """Whether the host's own computer has lost its network."""
    paused: bool = False
    """Whether held seats and the turn timer stand still, because the guests cannot be reached."""
    understands: Annotated[tuple[Text, ...], Meta(max_length=32)] = ()
    """The host's extensions."""
    moving: bool = False
    """Whether the game stands still because it is passing from one computer to another."""
    reopened: bool = False
    """Whether a game that was put aside still waits for its players."""
    elsewhere: bool = False
    """Whether the game also goes on at another computer, which the owner is asked to join."""
    together: bool = False
    clash: bool = False
    """The family rules that have been chosen. Each counts only at a table that it suits."""

    @property
    def has_owner(self) -> bool:
        return any(each.owner for each in (*self.members, *self.spectators))

    @property
    def deserted(self) -> bool:
        """Whether people have seats, and none of them is here."""
        people = [each for each in self.members if not each.bot]
        return bool(people) and all(each.presence != "here" for each in people)

    @property
    def can_start(self) -> bool:
        everyone = all(member.ready and member.presence == "here" for member in self.members)
        return everyone and not self.playing and len(self.members) in game_named(self.game).seats

    def member(self, number: int | None) -> Member | None:
        return next((each for each in (*self.members, *self.spectators) if each.id == number), None)


class Turn(_Message, frozen=True, omit_defaults=True):
    match: Number
    game: Text
    seconds_left: Seconds | None
    update: Raw
    """A seat's update; its shape depends on `game`."""
    seats: Seats | None = None
    """All of this guest's. With several, it gets a turn for each, and then a spectator's."""
    known: Record | None = None
    """This guest's recollection of the game."""


class Ack(_Message, frozen=True):
    """The answer to `Choose`."""

    match: Number
    step: Number
    move: Text | None
    refused: Text | None = None
    reason: Phrase | None = None
    """`refused`, in a form that can be translated."""
    seat: Number = 0


class Refused(_Message, frozen=True):
    """The answer to a command, a `Sit` or a `Share` that cannot be carried out."""

    reason: Phrase


class Finished(_Message, frozen=True):
    match: Number
    record: dict[str, Any]
    began: Time = 0


class Chat(_Message, frozen=True):
    id: Number
    name: Text
    text: Text
    phrase: QuickPhrase | None
    event: Literal["new_device"] | None = None
    """News about that person from the table itself. `text` has it in English."""


class Missed(_Message, frozen=True):
    """An earlier game that ended while this guest was away."""

    match: Number
    record: dict[str, Any]
    seats: Seats
    players: tuple[Player, ...]
    stood_in: Seats
    began: Time = 0
    ended: Time = 0


# From the host, about moving the table to another computer


class Occupant(Player, frozen=True, kw_only=True, gc=False):
    """A player, as a host keeps them."""

    id: Number
    key: Text = ""
    """The hash of the token that this seat belongs to; empty for a bot."""


class Computer(Struct, frozen=True):
    """A computer that is, was or could become the host."""

    fingerprint: Hash
    key: Text = ""
    address: Text = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    """0 unless it has been the host."""


class Roster(_Message, frozen=True):
    """What a guest needs to follow the table, and a player to take it over. It holds no card or token."""

    match: Number
    title: Text
    turn_seconds: TurnSeconds
    hints: bool
    computers: Annotated[tuple[Computer, ...], Meta(min_length=1, max_length=2 * MOST_SEATS)]
    """The host's comes first."""
    lineup: Annotated[tuple[Occupant, ...], Meta(max_length=MOST_SEATS)]
    away: Annotated[tuple[Number, ...], Meta(max_length=MOST_SEATS)]
    """Those who are not connected, apart from phones whose seats are held."""
    lock: Hash | None = None
    """The hash of the password, for players only."""
    phones: bool = True
    began: Time = 0


class GameVersion(Struct, frozen=True):
    """How far a game has come, and by way of which computers."""

    match: Number
    step: Number
    host_changes: tuple[HostChange, ...]


class TableStatus(_Message, frozen=True, tag="standing"):
    """The answer to `Enquiry`: all that decides which of two tables goes on."""

    fingerprint: Hash
    progress: GameVersion
    phase: Literal["gathering", "playing", "leaving", "over"]
    played_on: bool = False
    """Whether a step has been played since it opened."""
    people: bool = False
    """Whether a guest is seated and connected."""
    computers: bool = False
    """Whether one of those is not a phone."""
    attended: bool = False
    """Whether its host is present: it has not just started, woken or taken the game over."""


class Recall(_Message, frozen=True):
    """A guest that is taking the table over asks for a `Recollection`."""


class Bequest(_Message, frozen=True):
    """This guest is to be the host. The record has the true deal."""

    record: Record


class Moved(_Message, frozen=True):
    """The game goes on at that computer. The host closes the connection after this."""

    computer: Computer
    branched: bool = False
    """Whether it is no sequel to the game here, so that what was seen here no longer counts."""


HostMessage = (
    Welcome
    | Goodbye
    | Ping
    | Lobby
    | Turn
    | Ack
    | Refused
    | Finished
    | Chat
    | Missed
    | Roster
    | Recall
    | Bequest
    | Moved
)
