"""Finding the tables on the network."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from ipaddress import ip_address
from typing import NoReturn

from zeroconf import (
    BadTypeInNameException,
    DNSQuestionType,
    ServiceStateChange,
    Zeroconf,
)
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from splitgui.net.discovery.announcement import MAX_ADDRESSES, SERVICE, Announcement, from_txt
from splitgui.net.discovery.multicast import on_every_network
from splitgui.net.transport.interfaces import Interface, on_a_network

MAX_TABLES = 50
_ANSWER_MS = 3000
_RECHECK_SECONDS = 2
_ASK_SECONDS = 4
_CALM_SECONDS = 0.1
# Multicast answers: a unicast one may go to another program on this computer that shares the port.
_QUESTION = DNSQuestionType.QM


@dataclass(frozen=True)
class Survey:
    tables: tuple[Announcement, ...] = ()
    has_network: bool = True
    has_multicast: bool = True


async def browse(report: Callable[[Survey], None]) -> NoReturn:
    """Report whenever the list changes."""
    await on_every_network(partial(_survey, report))


async def _survey(
    report: Callable[[Survey], None], stations: list[AsyncZeroconf], present: list[Interface]
) -> None:
    changed = asyncio.Event()
    async with asyncio.TaskGroup() as group:
        lookouts = [_Lookout(station.zeroconf, group, changed) for station in stations]
        for lookout in lookouts:
            group.create_task(lookout.run())
            group.create_task(lookout.keep_asking())
        told = None
        while True:
            changed.clear()
            tables = _merged([table for lookout in lookouts for table in lookout.tables.values()])
            if (survey := Survey(tables, on_a_network(present), bool(stations))) != told:
                report(told := survey)
                await asyncio.sleep(_CALM_SECONDS if tables else 0)
            await changed.wait()


def _merged(sightings: list[Announcement]) -> tuple[Announcement, ...]:
    """Make one table, with all its addresses, of one that is seen over both IPv4 and IPv6."""
    tables: dict[tuple[str, int], Announcement] = {}
    for seen in sightings:
        first = tables.setdefault((seen.fingerprint, seen.port), seen)
        addresses = tuple(dict.fromkeys(first.addresses + seen.addresses))[:MAX_ADDRESSES]
        tables[seen.fingerprint, seen.port] = replace(first, addresses=addresses)
    return tuple(sorted(tables.values(), key=lambda table: (table.name.casefold(), table.fingerprint)))[
        :MAX_TABLES
    ]


class _Lookout:
    """Follows the services that one station hears of. One that stops answering leaves the list."""

    def __init__(self, zeroconf: Zeroconf, group: asyncio.TaskGroup, changed: asyncio.Event) -> None:
        self.tables: dict[str, Announcement] = {}
        self._zeroconf = zeroconf
        self._group = group
        self._changed = changed
        self._followed: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}
        self._news: asyncio.Queue[tuple[str, ServiceStateChange]] = asyncio.Queue(1000)

    async def run(self) -> None:
        while True:
            name, change = await self._news.get()
            if change is ServiceStateChange.Removed:
                self._forget(name)
            elif name in self._followed:
                self._followed[name][1].set()
            else:
                self._begin(name)

    async def keep_asking(self) -> None:
        """Start a new browser now and then: each stops after 14 s, which a firewall's prompt can outlast."""
        while True:
            async with AsyncServiceBrowser(self._zeroconf, SERVICE, [self._hear], question_type=_QUESTION):
                await asyncio.sleep(_ASK_SECONDS)

    def _hear(self, name: str, state_change: ServiceStateChange, **_: object) -> None:
        with contextlib.suppress(asyncio.QueueFull):
            self._news.put_nowait((name, state_change))

    def _begin(self, name: str) -> None:
        if len(self._followed) >= MAX_TABLES:  # Make room by forgetting a name that gives no answer.
            silent = next((each for each in self._followed if each not in self.tables), None)
            if silent is None:
                return
            self._forget(silent)
        nudge = asyncio.Event()
        self._followed[name] = self._group.create_task(self._follow(name, nudge)), nudge

    def _forget(self, name: str) -> None:
        if name in self._followed:
            self._followed.pop(name)[0].cancel()
            self.tables.pop(name, None)
            self._changed.set()

    async def _follow(self, name: str, nudge: asyncio.Event) -> None:
        while True:
            nudge.clear()
            if table := await self._ask(name):
                self.tables[name] = table
            else:
                self.tables.pop(name, None)
            self._changed.set()
            await asyncio.sleep(_CALM_SECONDS)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_RECHECK_SECONDS):
                    await nudge.wait()

    async def _ask(self, name: str) -> Announcement | None:
        """Look a table up. Zeroconf answers from its cache until the short-lived records run out."""
        try:
            info = AsyncServiceInfo(SERVICE, name)
        except BadTypeInNameException:
            return None
        if not await info.async_request(self._zeroconf, _ANSWER_MS, _QUESTION):
            return None
        return from_txt(info.properties, list(filter(_reachable, info.parsed_scoped_addresses())), info.port)


def _reachable(text: str) -> bool:
    address = ip_address(text)
    if address.is_multicast or address.is_unspecified:
        return False
    return not (address.version == 6 and address.is_link_local and "%" not in text)
