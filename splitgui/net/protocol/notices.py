"""What a guest passes on besides the host's own messages, and why it can be turned away."""

from dataclasses import dataclass
from typing import Literal

from splitgui.engine.record import Record
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.states import GuestState
from splitgui.table.seat import AnyUpdate, Player
from splitgui.text import Phrase, Refusal, phrase

Trouble = m.Cause | Literal["nonsense", "unreachable", "shut"]


class TurnedAway(Refusal):
    """This guest is not, or no longer, at the table, and trying again by itself will not help."""

    def __init__(self, cause: Trouble, reason: Phrase) -> None:
        super().__init__(reason)
        self.cause = cause


@dataclass(frozen=True)
class TurnUpdate:
    """A `Turn` that has been decoded and checked."""

    match: int
    update: AnyUpdate
    seconds_left: float | None = None
    seats: tuple[int, ...] = ()
    """All that this guest plays."""
    known: Record | None = None


@dataclass(frozen=True)
class PlayedGame:
    """A finished game in which this guest had `seats`, or which it hosted. It may have missed the end."""

    record: Record
    seats: tuple[int, ...]
    players: tuple[Player, ...]
    began: int
    ended: int = 0
    """0 if that was just now."""


Notice = GuestState | m.Welcome | m.Lobby | m.Chat | m.Refused | TurnUpdate | Record | PlayedGame


def explain(goodbye: m.Goodbye, gave_password: bool, had_a_seat: bool) -> Phrase:
    """A goodbye in words. `had_a_seat` is about the game that this guest last saw being played."""
    if goodbye.cause == "removed" and had_a_seat:
        return phrase("You no longer have a seat at this table.")
    if goodbye.cause in ("started", "full") and had_a_seat:
        return phrase("Your seat has passed to another device or person. You can still watch.")
    if goodbye.cause == "aside" and had_a_seat:
        return phrase("The host has put the game aside. It waits for you under Continue.")
    if goodbye.cause == "version":
        return explain_version(goodbye.protocol)
    if goodbye.cause == "password":
        return phrase("That password is wrong.") if gave_password else phrase("This table needs a password.")
    if goodbye.cause == "untrue":
        return phrase(
            "The new host cannot accept what this computer remembers of the game: {reason}. "
            "Join again to play on there anyway.",
            reason=goodbye.reason or phrase("the cards differ from the ones that were seen"),
        )
    return {
        "full": phrase("The table is full. You can still watch."),
        "started": phrase("The game has already started. You can still watch."),
        "crowded": phrase("There is no room for more spectators."),
        "removed": phrase("The host has removed you from the table."),
        "replaced": phrase("You have joined this table from another window."),
        "closed": phrase("The host has closed the table."),
        "aside": phrase("The host has put the game aside."),
        "denied": phrase("The answer was no."),
    }[goodbye.cause]


def explain_version(protocol: int) -> Phrase:
    if protocol > m.PROTOCOL:
        return phrase("The host has a newer splitgui. Update yours to join.")
    return phrase("The host has an older splitgui and must update it.")
