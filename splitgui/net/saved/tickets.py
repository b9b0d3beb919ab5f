"""A guest's tickets: what it takes to get a seat back after the app has been closed or has crashed."""

import contextlib
import math
import secrets
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from splitgui import clock
from splitgui.engine.documents import parse_json, shaped
from splitgui.net.protocol.joining.guest import Guest
from splitgui.net.protocol.messages import Computer
from splitgui.net.protocol.migration.remembered_game import RememberedGame
from splitgui.net.protocol.states import GuestState
from splitgui.net.transport.addresses import Endpoint
from splitgui.storage import files
from splitgui.storage.backlog import Backlog
from splitgui.storage.locks import Lock
from splitgui.text import same_name

_KEPT_SECONDS = 7 * 24 * 3600
_KEPT_ASIDE_SECONDS = 366 * 24 * 3600


class Ticket(Struct):
    version: Literal[1, 2]
    """2 while it holds a game with family rules, which an earlier release would score wrongly."""
    fingerprint: str
    token: str
    name: str
    endpoints: Annotated[list[Endpoint], Meta(min_length=1)]
    password: str = ""
    watch: bool = False
    come_back: bool = False
    """Whether the window returns to this table by itself when it next starts."""
    aside: bool = False
    """Whether its game waits under Continue."""
    ahead_of_host: bool = False
    """Whether the host turned out to have lost steps that this ticket holds."""
    shown_name: str = ""
    """The table's name for this person, which may have a number added."""
    identity: str = ""
    """The key and certificate with which this guest would host the table."""
    memory: RememberedGame = field(default_factory=RememberedGame)

    def is_for(self, fingerprint: str) -> bool:
        """Whether it is for that table, or for a game that may have moved there."""
        return fingerprint in (self.fingerprint, *(each.fingerprint for each in self.memory.computers))


class HeldTicket:
    """A ticket that this process alone uses. If it cannot be stored, it still works until the app closes."""

    def __init__(self, ticket: Ticket, path: Path, lock: Lock | None) -> None:
        self.ticket = ticket
        self.backlog = Backlog()
        self._path = path
        self._lock = lock
        self._unsaved = self._released = False

    def save(self) -> None:
        if not self._released:
            self._unsaved = True
            self.backlog.save(self, self._write)

    def follow(self, guest: Guest) -> None:
        """From now on, store all that this guest needs to come back."""

        def remember() -> None:
            ticket, hello = self.ticket, guest.hello
            ticket.token, ticket.name, ticket.password = hello.token, hello.name, hello.password
            ticket.watch, ticket.memory = hello.watch, guest.memory
            self.save()

        guest.remember = remember
        remember()

    def point_at(self, computer: Computer) -> None:
        self.ticket.fingerprint = computer.fingerprint
        self.ticket.endpoints = [Endpoint(computer.address, computer.port)]

    def put_down(self, guest: Guest | None, come_back: bool) -> None:
        """Release the ticket. It is kept while it may be good for a seat, also by someone who walks out."""
        ticket, state = self.ticket, guest.state if guest else GuestState.RETURNING
        if state.in_a_game:
            cause = guest.turned_away.cause if guest and guest.turned_away else None
            ticket.come_back = come_back and state is not GuestState.SHUT_OUT
            if cause == "untrue":  # Joining again takes the host's word.
                ticket.memory.superseded = True
            stranded = state is GuestState.RETURNING or cause in ("aside", "untrue")
            ticket.aside = stranded and ticket.memory.can_carry_on(ticket.token)
            self.save()
        self.release(keep=state.in_a_game)

    def release(self, keep: bool) -> None:
        """Let others have the ticket, once it has been stored."""
        self._released = True
        if not keep:
            self._unsaved = False
            files.remove(self._path)
        self.backlog.save(self, self._write)

    def _write(self) -> None:
        if self._unsaved:
            known = self.ticket.memory.known
            self.ticket.version = 2 if known and known.house else 1
            files.write(self._path, msgspec.json.encode(self.ticket), private=True)
            self._unsaved = False
        if self._released and self._lock:
            self._lock.release()


def new_ticket(fingerprint: str, name: str) -> HeldTicket:
    path = files.tickets_folder() / f"{secrets.token_hex(8)}.json"
    lock = None
    with contextlib.suppress(files.FileTrouble):
        lock = Lock(path)
    return HeldTicket(Ticket(1, fingerprint, secrets.token_hex(16), name, []), path, lock)


def find_ticket(wanted: Callable[[Ticket], bool], newer_than_seconds: float = math.inf) -> HeldTicket | None:
    """A stored ticket that no running copy of the app is using."""
    for path, age, ticket in _stored():
        if abs(age) <= newer_than_seconds and wanted(ticket):
            with contextlib.suppress(files.FileTrouble):
                return HeldTicket(ticket, path, Lock(path))
    return None


def earlier_ticket(fingerprint: str, name: str) -> HeldTicket | None:
    """This person's ticket for a table that they pick anew, which is agreeing to the game as it is there."""
    held = find_ticket(lambda each: each.is_for(fingerprint) and same_name(each.shown_name, name))
    held = held or find_ticket(lambda each: each.is_for(fingerprint) and same_name(each.name, name))
    if held and held.ticket.ahead_of_host:
        held.ticket.memory.superseded = True
    return held


def tickets_put_aside() -> list[Ticket]:
    return [ticket for _, _, ticket in _stored() if ticket.aside and ticket.memory.known]


def _stored() -> Iterator[tuple[Path, float, Ticket]]:
    """The stored tickets, with their ages in seconds. Old ones are thrown away."""
    for path in files.tickets_folder().glob("*.json"):
        with contextlib.suppress(files.FileTrouble, OSError):
            age = clock.now() - path.stat().st_mtime
            ticket = files.load(path, lambda data: shaped(parse_json(data), Ticket))
            if age > (_KEPT_ASIDE_SECONDS if ticket.aside else _KEPT_SECONDS):
                HeldTicket(ticket, path, Lock(path)).release(keep=False)
            else:
                yield path, age, ticket
