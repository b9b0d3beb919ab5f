"""Reaching a table: all its addresses are tried side by side, and the first to answer properly wins."""

import asyncio
import errno
import socket
import sys
from collections.abc import Sequence

from splitgui.net.protocol.notices import TurnedAway
from splitgui.net.transport.addresses import Endpoint, is_numeric
from splitgui.net.transport.identity import client_context
from splitgui.net.transport.wire import Wire
from splitgui.text import Phrase, phrase

_PATIENCE_SECONDS = 4


class _Impostor(Exception):
    """Something answered, but not the table that was meant."""


async def dial(endpoints: Sequence[Endpoint], fingerprint: str | None) -> Wire:
    """Connect to the table with that `fingerprint`, or without one to any. Raises TurnedAway.

    Its cause is "shut" if a computer is there, but this table is not open on it.
    """
    wires: list[Wire] = []
    attempts = [asyncio.create_task(_attempt(endpoint, fingerprint, wires)) for endpoint in endpoints]
    failures: list[Exception] = []
    winner = None
    try:
        for attempt in asyncio.as_completed(attempts):
            result = await attempt
            if isinstance(result, Wire):
                return (winner := result)
            failures.append(result)
    finally:
        for each in attempts:
            each.cancel()
        for wire in wires:
            if wire is not winner:
                wire.close()
    shut = any(isinstance(each, ConnectionRefusedError | _Impostor) for each in failures)
    raise TurnedAway("shut" if shut else "unreachable", _explain(failures, endpoints[0].short))


async def _attempt(endpoint: Endpoint, fingerprint: str | None, wires: list[Wire]) -> Wire | Exception:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            _, wire = await asyncio.get_running_loop().create_connection(
                lambda: Wire(client_context(), wires.append),
                *endpoint,
                happy_eyeballs_delay=None if is_numeric(endpoint.host) else 0.1,
            )
            await wire.settled.wait()
    except OSError as error:
        return error
    return wire if wire.secured and fingerprint in (None, wire.peer_fingerprint) else _Impostor()


def _explain(failures: list[Exception], address: str) -> Phrase:
    if any(isinstance(each, _Impostor) for each in failures):
        return phrase(
            "Something answers at {address}, but it is not this table. Check the address on the host's "
            "screen.",
            address=address,
        )
    if all(isinstance(each, socket.gaierror) for each in failures):
        return phrase(
            "No computer is called {address}. Try the numbers on the host's screen.", address=address
        )
    if all(isinstance(each, ConnectionRefusedError) for each in failures):
        return phrase(
            "The connection to {address} was refused. Check that the table is open, that the address is "
            "right, and that the host's firewall allows splitgui.",
            address=address,
        )
    if sys.platform == "darwin" and all(getattr(each, "errno", 0) == errno.EHOSTUNREACH for each in failures):
        return phrase(  # This is how a Mac denies access to the local network.
            "{address} cannot be reached. Check that you are both on the same network, and allow splitgui in "
            "System Settings, under Privacy & Security, Local Network.",
            address=address,
        )
    return phrase(
        "There is no answer from {address}. Check that you are both on the same network, and that the host's "
        "firewall allows splitgui.",
        address=address,
    )
