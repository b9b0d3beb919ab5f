"""Looking for a game on the other computers that it may have moved to."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import NoReturn

from splitgui.net.addresses import DEFAULT_PORT, Endpoint, spare_port
from splitgui.net.announcement import Announcement
from splitgui.net.dialling import dial
from splitgui.net.loop import first_of, never
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import Unframer, Violation, decode, frame
from splitgui.net.protocol.notices import TurnedAway
from splitgui.net.protocol.room import Room

Sighting = tuple[m.Computer, m.Standing]

_EAGER_SECONDS, _CALM_SECONDS = 0.4, 2
_EAGER_FOR_SECONDS = 30
_ANSWER_SECONDS = 1.5


class Sightings:
    """Where tables are announced, while `run` runs."""

    def __init__(self) -> None:
        self._tables: tuple[Announcement, ...] = ()

    async def run(self) -> NoReturn:
        from splitgui.net.browser import browse

        await browse(lambda survey: setattr(self, "_tables", survey.tables))

    def of(self, fingerprint: str) -> list[Endpoint]:
        tables = (each for each in self._tables if each.fingerprint == fingerprint)
        return [Endpoint(address, table.port) for table in tables for address in table.addresses]


def endpoints_of(computer: m.Computer) -> list[Endpoint]:
    ports = dict.fromkeys(filter(None, (computer.port, DEFAULT_PORT, spare_port(computer.fingerprint))))
    return [Endpoint(computer.address, port) for port in ports if computer.address]


async def find_table(
    computers: Iterable[m.Computer], wanted: Callable[[m.Standing], bool], sightings: Sightings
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
    """Ends when the room should close, because its game belongs at another computer.

    `can_ask` is whether there is a person to agree to that.
    """

    def absent() -> tuple[list[m.Computer], bool]:
        return room.moving.absent_computers() if room.playing else [], room.moving.handing_over

    async def change(before: object) -> None:
        while absent() == before:
            await asyncio.sleep(_EAGER_SECONDS)

    def wanted(other: m.Standing) -> bool:
        return room.should_join(other, can_ask)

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
        if len(answer) > limits.CLAIM_FRAME:
            wire.close()

    try:
        wire.on_data = take
        wire.send(frame(m.Enquiry(m.PROTOCOL)))
        await wire.closed.wait()
    finally:
        wire.close()
    for standing in map(partial(decode, shape=m.Standing), Unframer(limits.CLAIM_FRAME).feed(bytes(answer))):
        return (found, standing) if standing.fingerprint == computer.fingerprint else None
    return None
