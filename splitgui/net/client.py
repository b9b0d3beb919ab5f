"""A guest on real sockets: it joins, and finds its way back whenever the connection breaks."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from splitgui.net.protocol import messages as m
from splitgui.net.protocol.joining.guest import Guest
from splitgui.net.protocol.migration.take_over import TakeOver
from splitgui.net.protocol.notices import Notice, TurnedAway
from splitgui.net.protocol.states import GuestState
from splitgui.net.saved.tickets import HeldTicket, earlier_ticket, new_ticket
from splitgui.net.search import RETRY_SECONDS, Absence, way_back
from splitgui.net.transport import identity
from splitgui.net.transport.addresses import Endpoint
from splitgui.net.transport.dialling import dial
from splitgui.net.transport.interfaces import adapters_with, interfaces
from splitgui.net.transport.loop import at_most, first_of
from splitgui.net.transport.wire import Wire
from splitgui.storage.backlog import Backlog
from splitgui.table.seat import Outfit
from splitgui.text import Refusal, phrase

_TICK_SECONDS = 0.25
_GOODBYE_SECONDS = 0.5
_FIRST_TRY_SECONDS = 8


@dataclass(frozen=True)
class Invitation:
    """Which table to join, and as whom."""

    endpoints: tuple[Endpoint, ...]
    name: str
    fingerprint: str | None = None
    password: str = ""
    watch: bool = False
    come_back: bool = False
    """Whether the window should return to this table by itself after a crash."""
    face: str = ""
    person: str = ""
    outfit: Outfit = field(default_factory=Outfit)


ClientNotice = Notice | Absence | Endpoint
"""An `Endpoint` is where the table has been reached."""


class Client:
    def __init__(
        self,
        invitation: Invitation,
        notify: Callable[[ClientNotice], None],
        backlog: Backlog,
        held: HeldTicket | None = None,
        guest: Guest | None = None,
    ) -> None:
        """A `held` ticket makes this a return, for which a table that does not answer is waited for."""
        self.held = held
        self.guest = guest
        self._invitation = invitation
        self._notify = notify
        self._backlog = backlog
        if held:
            held.backlog = backlog
        self._adapters: set[str] = set()
        """The adapter through which the table was last reached."""
        self._absence: Absence | None = None
        self._wire: Wire | None = None
        self._known_there = held is not None
        self._member: int | None = None
        self._wish_to_carry_on = asyncio.Event()

    def send(self, message: m.GuestMessage) -> None:
        if self.guest:
            self.guest.send(message)

    def carry_on(self) -> None:
        """Take the game over. Nothing happens unless the host is missing."""
        self._wish_to_carry_on.set()

    async def run(self, patience: float | None = None, serves_phones: bool = False) -> TakeOver:
        """Play until this guest takes over. Raises TurnedAway, also after `patience` seconds of absence."""
        began = time.monotonic()
        if self.held and not self.guest:
            self._introduce(self.held.ticket.fingerprint)
        while True:
            if self._known_there:
                wire = await self._come_back(patience)
            else:
                wire = await dial(self._invitation.endpoints, self._invitation.fingerprint)
            guest = await self._stay(wire) if wire else self.guest
            assert guest
            if wire is None or guest.bequest:
                return self._take_over(guest, serves_phones)
            if not self._known_there and time.monotonic() - began > _FIRST_TRY_SECONDS:
                raise TurnedAway(
                    "slow_down", phrase("The table is too busy to let you in. Try again in a minute.")
                )
            await asyncio.sleep(0 if guest.moved_to else RETRY_SECONDS)

    async def close(self, come_back: bool = False) -> None:
        """Say goodbye. With `come_back`, the next start returns to a game that is still on."""
        self.send(m.Leave())
        if self.held:
            self.held.put_down(self.guest, come_back)
        if self._wire:
            self._wire.on_lost = lambda: None
            await at_most(_GOODBYE_SECONDS, self._wire.closed.wait())  # Or the goodbye could be lost.
            self._wire.close()
            await self._wire.closed.wait()

    def _take_over(self, guest: Guest, serves_phones: bool) -> TakeOver:
        try:
            return TakeOver(guest.memory, guest.hello, guest.bequest, serves_phones)
        except Refusal as refusal:
            reason = phrase("This game cannot be carried on: {reason}.", reason=refusal.reason)
            raise TurnedAway("untrue", reason) from None

    async def _stay(self, wire: Wire) -> Guest:
        self._wire, host = wire, m.Computer(wire.peer_fingerprint, "", wire.address, wire.port)
        guest = self.guest or self._introduce(host.fingerprint)
        assert self.held
        ticket = self.held.ticket
        if ticket.fingerprint != host.fingerprint:
            self.held.point_at(host)
        ticket.aside = False
        self.held.save()
        self._adapters = adapters_with(wire.own_address, interfaces())
        self._notify(Endpoint(host.address, host.port))
        wire.on_data, wire.on_lost = guest.receive, guest.disconnect
        guest.connect(wire, host)
        while not wire.closed.is_set():
            guest.tick()
            await at_most(_TICK_SECONDS, wire.closed.wait())
        guest.disconnect()
        ticket.ahead_of_host = guest.ahead_of_host
        if guest.turned_away:
            raise guest.turned_away
        if guest.moved_to:
            self.held.point_at(guest.moved_to)
            self.held.save()
        return guest

    def _introduce(self, fingerprint: str) -> Guest:
        """Make the guest, and store its ticket before the host sees it, so that no crash loses a seat."""
        asked = self._invitation
        known = self.held or earlier_ticket(fingerprint, asked.name)
        state = GuestState.RETURNING if known else GuestState.JOINING
        held = self.held = known or new_ticket(fingerprint, asked.name)
        ticket, held.backlog = held.ticket, self._backlog
        ticket.endpoints, ticket.come_back = [*asked.endpoints], asked.come_back
        ticket.fingerprint = fingerprint
        ticket.identity = ticket.identity or identity.new_identity().decode()
        hello = m.Hello(
            m.PROTOCOL,
            ticket.token,
            ticket.name,
            asked.password or ticket.password,
            asked.watch,
            (*m.EXTENSIONS, m.MIGRATION),
            identity.fingerprint_of_identity(ticket.identity.encode()),
            face=asked.face,
            person=asked.person,
            outfit=asked.outfit,
        )
        self.guest = Guest(hello, self._hear, time.monotonic, state, ticket.memory)
        held.follow(self.guest)
        return self.guest

    def _hear(self, notice: Notice) -> None:
        if isinstance(notice, m.Welcome):
            self._known_there, self._member = True, notice.member
        elif isinstance(notice, m.Lobby) and self.held:
            me = notice.member(self._member)
            if me and me.name != self.held.ticket.shown_name:
                self.held.ticket.shown_name = me.name
                self.held.save()
        self._notify(notice)

    async def _come_back(self, patience: float | None) -> Wire | None:
        """A new connection to the table, or None if this person carries the game on here."""
        assert self.held
        self._wish_to_carry_on.clear()
        try:
            async with asyncio.timeout(patience):
                ahead = bool(self.guest and self.guest.ahead_of_host)
                search = way_back(self.held.ticket, self._adapters, ahead, self._note_absence)
                return await first_of(search, self._await_the_wish())
        except TimeoutError:
            raise TurnedAway("unreachable", phrase("The connection to the table was lost.")) from None

    def _note_absence(self, absence: Absence) -> None:
        self._absence = absence
        self._notify(absence)

    async def _await_the_wish(self) -> None:
        while True:
            await self._wish_to_carry_on.wait()
            self._wish_to_carry_on.clear()
            if self._absence and self._absence.can_carry_on:
                return
