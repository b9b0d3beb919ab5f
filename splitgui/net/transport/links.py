"""What the system knows about this computer's links. Nothing here sends a packet."""

import contextlib
import socket

import psutil

_FAR_AWAY = ((socket.AF_INET, "203.0.113.1"), (socket.AF_INET6, "2001:db8::1"))
"""Reserved for documentation, so only a default route leads there."""


def default_route_addresses() -> set[str]:
    """The addresses from which this computer sends by default. Connecting a UDP socket sends nothing."""
    found = set()
    for family, address in _FAR_AWAY:
        with contextlib.suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect((address, 9))
            found.add(probe.getsockname()[0])
    return found


def addresses_without_a_link() -> set[str]:
    """The addresses that an adapter still has after its cable was pulled or its Wi-Fi dropped."""
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    listed = (each for name, addresses in psutil.net_if_addrs().items() if name in down for each in addresses)
    return {each.address.partition("%")[0] for each in listed}


def is_ready(address: str) -> bool:
    """Whether an address can be used. A new one cannot, until the system knows that nobody else has it."""
    try:
        family, kind, *_, place = socket.getaddrinfo(
            address, 0, type=socket.SOCK_DGRAM, flags=socket.AI_NUMERICHOST
        )[0]
        with socket.socket(family, kind) as probe:
            probe.bind(place)
    except OSError:
        return False
    return True
