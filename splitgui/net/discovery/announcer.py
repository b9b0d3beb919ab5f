"""Announcing a table."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NoReturn

from zeroconf import ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from splitgui.net.discovery.announcement import MAX_ADDRESSES, SERVICE, Announcement, to_txt
from splitgui.net.discovery.multicast import on_every_network
from splitgui.net.transport.interfaces import Interface

TTL_SECONDS = 10
"""Short, so that the table of a host that crashed soon leaves everyone's list."""
_UPDATE_SECONDS = 0.5

Report = Callable[[list[Interface], bool], None]
"""Gets the addresses that the table has, and whether it could be announced on any."""


async def announce(current: Callable[[], Announcement], report: Report) -> NoReturn:
    await on_every_network(partial(_keep_announcing, current, report))


async def _keep_announcing(
    current: Callable[[], Announcement],
    report: Report,
    stations: list[AsyncZeroconf],
    present: list[Interface],
) -> None:
    report(present, bool(stations))
    told = None
    while True:
        if (table := current()) != told:
            sending = []
            for station in stations:
                info = _service(table, present)
                if (
                    told is None
                ):  # The name is random, so there is no need to spend a second probing for a twin.
                    sending.append(await station.async_register_service(info, cooperating_responders=True))
                else:
                    sending.append(await station.async_update_service(info))
            await asyncio.gather(*sending)
            told = table
        await asyncio.sleep(_UPDATE_SECONDS)


def _service(table: Announcement, present: list[Interface]) -> ServiceInfo:
    return ServiceInfo(
        SERVICE,
        f"{table.label}.{SERVICE}",
        port=table.port,
        properties=to_txt(replace(table, addresses=tuple(str(each.address) for each in present))),
        server=f"{table.label}.local.",
        addresses=[each.address.packed for each in present[:MAX_ADDRESSES]],
        host_ttl=TTL_SECONDS,
    )
