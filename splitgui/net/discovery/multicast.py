"""Zeroconf on every adapter that allows it, started afresh whenever the network changes."""

import asyncio
import contextlib
import logging
import socket
import sys
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any, NoReturn

from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncZeroconf

from splitgui.net.transport.interfaces import Interface, chosen_addresses, interfaces

_log = logging.getLogger(__name__)
_LOOK_SECONDS = 2

Job = Callable[[list[AsyncZeroconf], list[Interface]], Coroutine[Any, Any, None]]


async def on_every_network(job: Job) -> NoReturn:
    """Run `job` until the adapters change, and then again. It gets no stations if multicast works nowhere."""
    while True:
        try:
            await _on_this_network(job)
        except* (OSError, ZeroconfError) as trouble:  # Games go on without discovery.
            _log.warning("Discovery failed: %s", trouble.exceptions[0])
            await asyncio.sleep(_LOOK_SECONDS)


async def _on_this_network(job: Job) -> None:
    present = interfaces()
    async with _stations(present) as stations, asyncio.TaskGroup() as group:
        task = group.create_task(job(stations, present))
        await asyncio.sleep(_LOOK_SECONDS)
        while stations and interfaces() == present:  # Where nothing opened, it is tried again.
            await asyncio.sleep(_LOOK_SECONDS)
        task.cancel()


@contextlib.asynccontextmanager
async def _stations(present: list[Interface]) -> AsyncIterator[list[AsyncZeroconf]]:
    """A zeroconf for each IP version, because macOS cannot serve both from one socket."""
    stations: list[AsyncZeroconf] = []
    try:
        for version in (4, 6):
            # IPv6 joins multicast by adapter, so one address of each is enough.
            by_adapter = {
                each.adapter_index if version == 6 else each: each
                for each in present
                if each.address.version == version
            }
            usable = list(by_adapter.values())
            if not await _open(usable, stations):
                for one in usable if len(usable) > 1 else ():
                    await _open([one], stations)
        yield [station for station in stations if station.zeroconf.engine.senders]
    finally:
        await asyncio.gather(*(station.async_close() for station in stations))


async def _open(on: list[Interface], stations: list[AsyncZeroconf]) -> bool:
    if not on:
        return False
    try:
        station = AsyncZeroconf(
            [str(each.address) if each.address.version == 4 else each.adapter_index for each in on]
        )
    except (OSError, RuntimeError) as error:
        _log.info("No multicast on %s: %s", [each.bindable for each in on], error)
        return False
    stations.append(station)
    await station.zeroconf.async_wait_for_start()
    adapters = {each.adapter for each in on}
    if sys.platform == "linux" and chosen_addresses() and len(adapters) == 1:
        # Zeroconf receives on a wildcard socket. Hold that to the chosen adapter too.
        for reader in station.zeroconf.engine.readers:
            with contextlib.suppress(OSError):
                reader.sock.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, on[0].adapter.encode())
    return True
