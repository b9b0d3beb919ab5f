"""This computer's addresses, and whether it is on a network."""

import os
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

import ifaddr

from splitgui.net.transport import links
from splitgui.text import Refusal, phrase, plain


class Interface(NamedTuple):
    address: IPv4Address | IPv6Address
    adapter: str
    adapter_index: int
    default_route: bool = False
    """Whether this computer sends from it when it is told nothing else."""

    @property
    def bindable(self) -> str:
        scoped = self.address.version == 6 and self.address.is_link_local
        return f"{self.address}%{self.adapter_index}" if scoped else str(self.address)


def chosen_addresses() -> list[IPv4Address | IPv6Address]:
    """The addresses in SPLITGUI_INTERFACES. Empty means no restriction."""
    words = os.environ.get("SPLITGUI_INTERFACES", "").replace(",", " ").split()
    try:
        return list(dict.fromkeys(ip_address(word.strip("[]").split("%")[0]) for word in words))
    except ValueError:
        text = plain(",".join(words))
        raise Refusal(
            phrase("SPLITGUI_INTERFACES must list IP addresses, not “{text}”.", text=text)
        ) from None


def interfaces() -> list[Interface]:
    """The addresses that work right now, the likeliest first. Loopback counts only if there is no other."""
    found = {}
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            address = ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            found[address] = Interface(address, adapter.name, adapter.index or 0)
    if chosen := chosen_addresses():
        loopback = next((each for each in found.values() if each.address.is_loopback), None)
        known = {a: loopback._replace(address=a) for a in chosen if a.is_loopback and loopback} | found
        return _working([known[address] for address in chosen if address in known])
    internal = {each.adapter for each in found.values() if each.address.is_loopback}  # A Mac's has fe80::1.
    routed = links.default_route_addresses()
    real = _working([each for each in found.values() if each.adapter not in internal])
    real = [each._replace(default_route=str(each.address) in routed) for each in real]
    loopbacks = [each for each in found.values() if each.address.is_loopback and each.address.version == 4]
    return sorted(real or loopbacks, key=_unlikeliness)


def on_a_network(present: list[Interface]) -> bool:
    """Whether any address is a network's. Windows and macOS give link-local ones to dead adapters."""
    return any(not (each.address.is_loopback or each.address.is_link_local) for each in present)


def adapters_with(address: str, present: list[Interface]) -> set[str]:
    return {each.adapter for each in present if str(each.address) == address}


def is_offline(present: list[Interface], adapters_in_use: set[str]) -> bool:
    """Whether this computer has lost its network. A virtual adapter that stays up does not hide that."""
    if adapters_in_use:
        return not any(each.default_route or each.adapter in adapters_in_use for each in present)
    return not (on_a_network(present) or (present and chosen_addresses()))


def _working(candidates: list[Interface]) -> list[Interface]:
    down = links.addresses_without_a_link()
    return [each for each in candidates if str(each.address) not in down and links.is_ready(each.bindable)]


def _unlikeliness(interface: Interface) -> tuple[int, ...]:
    """The sort key of an address. Without a default route, one ending in .1 is probably a bridge's."""
    address = interface.address
    bridge, at_home = address.packed[-1] == 1, str(address).startswith("192.168.")
    routed = interface.default_route
    return address.is_link_local, address.version, not routed, bridge, not at_home, not address.is_private
