"""A guest on real sockets: it joins, and comes back by itself whenever the connection breaks."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn

from splitgui.net.addresses import Endpoint
from splitgui.net.announcement import MAX_ADDRESSES
from splitgui.net.dialling import dial
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.guest import Guest, Notice, TurnedAway
from splitgui.net.protocol.states import GuestState
from splitgui.net.tickets import HeldTicket, find_ticket, new_ticket
from splitgui.net.wire import Wire
from splitgui.text import phrase

_TICK_SECONDS = 0.25
_RETRY_SECONDS = 0.5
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


class Client:
    def __init__(
        self, invitation: Invitation, notify: Callable[[Notice], None], held: HeldTicket | None = None
    ) -> None:
        """With a `held` ticket this is a return, so a table that does not answer is waited for."""
        self.held = held
        self._invitation = invitation
        self._notify = notify
        self._endpoints = list(invitation.endpoints)
        self._guest: Guest | None = None
        self._wire: Wire | None = None
        self._known_there = held is not None

    def send(self, message: m.GuestMessage) -> None:
        if isinstance(message, m.Rename) and self.held:
            self.held.ticket.name = message.name
            self.held.save()
        if self._guest:
            self._guest.send(message)

    async def run(self, patience: float | None = None) -> NoReturn:
        """Stay at the table until cancelled. Raises TurnedAway, also after `patience` seconds without it."""
        began = time.monotonic()
        while True:
            if self._known_there:
                wire = await self._redial(patience)
            else:
                wire = await dial(
                    self._endpoints,
                    self.held.ticket.fingerprint if self.held else self._invitation.fingerprint,
                )
            await self._stay(wire)
            if not self._known_there and time.monotonic() - began > _FIRST_TRY_SECONDS:
                raise TurnedAway(
                    "slow_down", phrase("The table is too busy to let you in. Try again in a minute.")
                )
            await asyncio.sleep(_RETRY_SECONDS)

    async def close(self, come_back: bool = False) -> None:
        """A ticket that may still be good for a seat in a game is kept, also by someone who walks out."""
        self.send(m.Leave())
        if self.held:
            state = self._guest.state if self._guest else GuestState.RETURNING
            keep = state.in_a_game
            if keep:
                self.held.ticket.come_back = come_back and state is not GuestState.SHUT_OUT
                self.held.save()
            self.held.release(keep)
        if self._wire:
            self._wire.on_lost = lambda: None
            await _closed_within(self._wire, _GOODBYE_SECONDS)  # Hanging up first could lose the goodbye.
            self._wire.close()
            await self._wire.closed.wait()

    async def _stay(self, wire: Wire) -> None:
        self._wire = wire
        guest = self._guest = self._guest or self._introduce(wire.peer_fingerprint)
        wire.on_data, wire.on_lost = guest.receive, guest.disconnect
        guest.connect(wire)
        while not wire.closed.is_set():
            guest.tick()
            await _closed_within(wire, _TICK_SECONDS)
        guest.disconnect()
        if guest.turned_away:
            raise guest.turned_away

    def _introduce(self, fingerprint: str) -> Guest:
        """The ticket is stored before the host sees it, so a crash cannot lose a seat that was given."""
        asked = self._invitation
        self.held = self.held or find_ticket(
            lambda each: (each.fingerprint, each.name) == (fingerprint, asked.name)
        )
        state = GuestState.RETURNING if self.held else GuestState.JOINING
        self.held = self.held or new_ticket(fingerprint, asked.name)
        ticket = self.held.ticket
        ticket.endpoints, ticket.watch, ticket.come_back = self._endpoints, asked.watch, asked.come_back
        ticket.password = asked.password or ticket.password
        self.held.save()
        hello = m.Hello(m.PROTOCOL, ticket.token, ticket.name, ticket.password, ticket.watch, m.EXTENSIONS)
        return Guest(hello, self._hear, time.monotonic, state=state)

    def _hear(self, notice: Notice) -> None:
        if isinstance(notice, m.Welcome):
            self._known_there = True
        self._notify(notice)

    async def _redial(self, patience: float | None) -> Wire:
        """The table may have moved, so it is also looked for by its fingerprint."""
        from splitgui.net.browser import Survey, browse

        assert self.held
        fingerprint = self.held.ticket.fingerprint

        def note(survey: Survey) -> None:
            seen = [
                Endpoint(a, t.port)
                for t in survey.tables
                if t.fingerprint == fingerprint
                for a in t.addresses
            ]
            self._endpoints[:] = list(dict.fromkeys([*self._invitation.endpoints, *seen, *self._endpoints]))[
                : 2 * MAX_ADDRESSES
            ]

        search = asyncio.create_task(browse(note))
        try:
            async with asyncio.timeout(patience):
                while True:
                    with contextlib.suppress(TurnedAway):
                        return await dial(self._endpoints, fingerprint)
                    await asyncio.sleep(_RETRY_SECONDS)
        except TimeoutError:
            raise TurnedAway("unreachable", phrase("The connection to the table was lost.")) from None
        finally:
            search.cancel()


async def _closed_within(wire: Wire, seconds: float) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await wire.closed.wait()
