"""How a guest who has lost the table finds it again: at the same host, or wherever the game has moved."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from splitgui.net.addresses import Endpoint, interfaces, is_offline
from splitgui.net.announcement import MAX_ADDRESSES
from splitgui.net.dialling import dial
from splitgui.net.loop import first_of, never
from splitgui.net.protocol.inheritance import would_be_dealt_again
from splitgui.net.protocol.messages import Lobby
from splitgui.net.protocol.notices import TurnedAway
from splitgui.net.scouting import Sightings, find_table
from splitgui.net.tickets import Ticket
from splitgui.net.wire import Wire

RETRY_SECONDS = 0.5
_LOYAL_SECONDS = 1
"""The own host gets this long to answer, before other computers are asked."""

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
    """The host may have another address by now, so it is also looked for by its fingerprint."""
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
