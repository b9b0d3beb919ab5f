"""Looking for a game: a guest for its lost table, and a host for where its game has gone on without it."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NoReturn

from splitgui.net.discovery.announcement import MAX_ADDRESSES, Announcement
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import Unframer, Violation, decode, frame
from splitgui.net.protocol.hosting.room import Room
from splitgui.net.protocol.messages import Lobby
from splitgui.net.protocol.migration.take_over import would_be_dealt_again
from splitgui.net.protocol.notices import TurnedAway
from splitgui.net.saved.tickets import Ticket
from splitgui.net.transport.addresses import DEFAULT_PORT, Endpoint, spare_port
from splitgui.net.transport.dialling import dial
from splitgui.net.transport.interfaces import interfaces, is_offline
from splitgui.net.transport.loop import first_of, never
from splitgui.net.transport.wire import Wire

Sighting = tuple[m.Computer, m.TableStatus]

_EAGER_SECONDS, _CALM_SECONDS = 0.4, 2
_EAGER_FOR_SECONDS = 30
_ANSWER_SECONDS = 1.5
RETRY_SECONDS = 0.5
_LOYAL_SECONDS = 1
"""The own host gets this long to answer, before other computers are asked."""


class Sightings:
    """Where tables are announced, while `run` runs."""

    def __init__(self) -> None:
        self._tables: tuple[Announcement, ...] = ()

    async def run(self) -> NoReturn:
        from splitgui.net.discovery.browser import browse

        await browse(lambda survey: setattr(self, "_tables", survey.tables))

    def of(self, fingerprint: str) -> list[Endpoint]:
        tables = (each for each in self._tables if each.fingerprint == fingerprint)
        return [Endpoint(address, table.port) for table in tables for address in table.addresses]


def endpoints_of(computer: m.Computer) -> list[Endpoint]:
    ports = dict.fromkeys(filter(None, (computer.port, DEFAULT_PORT, spare_port(computer.fingerprint))))
    return [Endpoint(computer.address, port) for port in ports if computer.address]


async def find_table(
    computers: Iterable[m.Computer], wanted: Callable[[m.TableStatus], bool], sightings: Sightings
) -> Sighting:
    """Asks each of them again and again, until one has a table that is `wanted`."""

    async def watch(computer: m.Computer) -> Sighting:
        began = time.monotonic()
        while True:
            found = await _enquire(computer, sightings)
            if found and wanted(found[1]):
                return found
            eager = time.monotonic() - began < _EAGER_FOR_SECONDS
            await asyncio.sleep(_EAGER_SECONDS if eager else _CALM_SECONDS)

    return await first_of(*map(watch, computers), never())


async def find_successor(room: Room, can_ask: bool) -> Sighting:
    """Wait until the room's game belongs at another computer, and return that one.

    `can_ask` is whether there is a person to agree to that.
    """

    def absent() -> tuple[list[m.Computer], bool]:
        return room.migration.absent_computers() if room.playing else [], room.migration.handing_over

    async def change(before: object) -> None:
        while absent() == before:
            await asyncio.sleep(_EAGER_SECONDS)

    def wanted(other: m.TableStatus) -> bool:
        return room.migration.should_join(room.status(), other, can_ask)

    while True:
        now, sightings = absent(), Sightings()
        search = [find_table(now[0], wanted, sightings), sightings.run()] if now[0] else []
        found: Sighting | None = await first_of(*search, change(now))
        if found and wanted(found[1]):
            return found


async def _enquire(computer: m.Computer, sightings: Sightings) -> Sighting | None:
    endpoints = list(dict.fromkeys([*endpoints_of(computer), *sightings.of(computer.fingerprint)]))
    with contextlib.suppress(TurnedAway, TimeoutError, Violation):
        async with asyncio.timeout(_ANSWER_SECONDS):
            return await _ask(computer, endpoints) if endpoints else None
    return None


async def _ask(computer: m.Computer, endpoints: list[Endpoint]) -> Sighting | None:
    wire, answer = await dial(endpoints, computer.fingerprint), bytearray()
    found = m.Computer(computer.fingerprint, computer.key, wire.address, wire.port)

    def take(data: bytes) -> None:
        answer.extend(data)
        if len(answer) > limits.RECOLLECTION_FRAME:
            wire.close()

    try:
        wire.on_data = take
        wire.send(frame(m.Enquiry(m.PROTOCOL)))
        await wire.closed.wait()
    finally:
        wire.close()
    for standing in map(
        partial(decode, shape=m.TableStatus), Unframer(limits.RECOLLECTION_FRAME).feed(bytes(answer))
    ):
        return (found, standing) if standing.fingerprint == computer.fingerprint else None
    return None


AbsenceCause = Literal["unknown", "offline", "shut", "unreachable", "aside", "behind"]
"""`offline` is about this computer. The host's is `shut` without the table, `behind` without steps."""


@dataclass(frozen=True)
class Absence:
    """The table cannot be reached."""

    cause: AbsenceCause
    can_carry_on: bool
    remembered: Lobby | None
    new_cards_for: tuple[str, ...]
    """The names of those whose cards carrying on would deal again."""


async def way_back(
    ticket: Ticket, adapters: set[str], ahead: bool, notify: Callable[[Absence], None]
) -> Wire:
    """Tries until the table is found, and meanwhile says why it has not been.

    It was last reached through `adapters`. A guest who is `ahead` of its host does not go back there.
    """
    memory, sightings = ticket.memory, Sightings()
    possible, names = memory.can_carry_on(ticket.token), would_be_dealt_again(memory, ticket.token)

    def explain(cause: AbsenceCause) -> None:
        if cause != "shut" and is_offline(interfaces(), adapters):
            cause = "offline"
        elif ticket.aside:
            cause = "aside"
        notify(Absence(cause, possible and cause != "offline", memory.lobby(), tuple(names)))

    explain("behind" if ahead else "unknown")
    own_host = never() if ahead else _redial(ticket, sightings, explain)
    return await first_of(own_host, _follow(ticket, sightings), sightings.run())


async def _redial(ticket: Ticket, sightings: Sightings, explain: Callable[[AbsenceCause], None]) -> Wire:
    """Dial the own host until it answers, also at any new address that announces its fingerprint."""
    while True:
        endpoints = [*ticket.endpoints[:1], *sightings.of(ticket.fingerprint), *ticket.endpoints]
        ticket.endpoints = list(dict.fromkeys(endpoints))[: 2 * MAX_ADDRESSES]
        try:
            return await dial(ticket.endpoints, ticket.fingerprint)
        except TurnedAway as failure:
            explain("shut" if failure.cause == "shut" else "unreachable")
        await asyncio.sleep(RETRY_SECONDS)


async def _follow(ticket: Ticket, sightings: Sightings) -> Wire:
    others = [each for each in ticket.memory.computers if each.fingerprint != ticket.fingerprint]
    while True:
        await asyncio.sleep(_LOYAL_SECONDS)
        found, _ = await find_table(others, ticket.memory.would_follow, sightings)
        with contextlib.suppress(TurnedAway):
            return await dial([Endpoint(found.address, found.port)], found.fingerprint)
