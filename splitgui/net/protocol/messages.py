"""The messages between a host and its guests."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct

from splitgui.engine.game import MOST_SEATS
from splitgui.games import game_named
from splitgui.net.protocol import limits
from splitgui.table.seat import Presence
from splitgui.text import Phrase

PROTOCOL = 1
SIGNS = "signs"
PHONE = "phone"
EXTENSIONS = (SIGNS,)

Number = Annotated[int, Meta(ge=0, lt=2**53)]
Seconds = Annotated[float, Meta(ge=0, le=10**6)]
Text = Annotated[str, Meta(max_length=200)]
Face = Annotated[str, Meta(max_length=16)]
TurnSeconds = Annotated[int, Meta(ge=0, le=3600)]

QuickPhrase = Literal["hello", "my_side", "moment", "nice", "oops", "good_game"]
Cause = Literal[
    "version", "password", "slow_down", "full", "started", "crowded", "removed", "replaced", "closed"
]


class _Message(Struct, frozen=True, tag=str.lower):
    pass


class Ping(_Message, frozen=True):
    """Both ways."""


# From any guest


class Hello(_Message, frozen=True):
    protocol: int
    token: Annotated[str, Meta(min_length=32, max_length=128)]
    name: Text
    password: Text = ""
    watch: bool = False
    understands: Annotated[tuple[Text, ...], Meta(max_length=32)] = ()
    """What this guest can handle beyond the first release's protocol."""


class Rename(_Message, frozen=True):
    name: Text
    face: Face | None = None


class Ready(_Message, frozen=True):
    ready: bool


class Choose(_Message, frozen=True):
    match: Number
    step: Number
    seat: Number
    move: Text | None


class Say(_Message, frozen=True):
    text: Annotated[str, Meta(max_length=limits.MAX_CHAT)] = ""
    phrase: QuickPhrase | None = None


class Leave(_Message, frozen=True):
    pass


# From the table's owner only


class Configure(_Message, frozen=True):
    """What is None stays as it is."""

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


class Sit(_Message, frozen=True):
    """The owner takes a seat, or gives it up to watch."""

    seated: bool
    name: Text


class Start(_Message, frozen=True):
    pass


class Hold(_Message, frozen=True):
    """Wait longer for someone who is missing, or stop waiting."""

    member: Number
    longer: bool


Command = Configure | SetBot | Arrange | Remove | Sit | Start | Hold
GuestMessage = Hello | Ping | Rename | Ready | Choose | Say | Leave | Command


# From the host


class Welcome(_Message, frozen=True):
    protocol: int
    member: Number


class Goodbye(_Message, frozen=True):
    """The host closes the connection after this."""

    cause: Cause
    protocol: int


class Member(Struct, frozen=True):
    id: Number
    name: Text
    bot: Text | None = None
    owner: bool = False
    ready: bool = False
    presence: Presence = "here"
    held_seconds: Seconds | None = None
    """While someone is missing: how long until a bot stands in, or in the lobby until the seat is freed."""
    phone: bool = False
    character: Text | None = None
    face: Face = ""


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

    @property
    def can_start(self) -> bool:
        everyone = all(member.ready and member.presence == "here" for member in self.members)
        return everyone and not self.playing and len(self.members) in game_named(self.game).seats

    def member(self, number: int | None) -> Member | None:
        return next((each for each in (*self.members, *self.spectators) if each.id == number), None)


class Turn(_Message, frozen=True):
    match: Number
    game: Text
    seconds_left: Seconds | None
    update: Raw
    """A seat's update; its shape depends on `game`."""


class Ack(_Message, frozen=True):
    """The answer to `Choose`."""

    match: Number
    step: Number
    move: Text | None
    refused: Text | None = None
    reason: Phrase | None = None
    """`refused`, in a form that can be translated."""


class Refused(_Message, frozen=True):
    """The answer to a command that cannot be carried out. Only the table's owner gets it."""

    reason: Phrase


class Finished(_Message, frozen=True):
    match: Number
    record: dict[str, Any]


class Chat(_Message, frozen=True):
    id: Number
    name: Text
    text: Text
    phrase: QuickPhrase | None


HostMessage = Welcome | Goodbye | Ping | Lobby | Turn | Ack | Refused | Finished | Chat
