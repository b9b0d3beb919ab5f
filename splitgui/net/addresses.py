"""This computer's addresses, and addresses as people type them."""

import os
import re
import unicodedata
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

import ifaddr

from splitgui.net import links
from splitgui.text import Refusal, phrase, plain

DEFAULT_PORT = 47219

_LABEL = r"[\w\u0307-]{1,63}"  # In lower case, İ is an i and a separate dot.
_HOST_NAME = re.compile(rf"(?!-){_LABEL}(\.{_LABEL})*")
_ADAPTER = re.compile(r"[\w.-]*\w", re.ASCII)
_WITH_PORT = re.compile(
    r"\[(?P<v6>[^\]]+)\](?:[: ]+(?P<a>\S+))?|(?P<host>[^: ]+)(?:(?: ?: ?| )(?P<b>[^: ]+))?"
)
_DOTTED = re.compile(r"(\d{1,3}) ?[.,] ?(\d{1,3}) ?[.,] ?(\d{1,3}) ?[.,] ?(\d{1,3})(?![\w.,])", re.ASCII)


class Endpoint(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def short(self) -> str:
        """Without the port, when that is the usual one."""
        return self.host if self.port == DEFAULT_PORT else str(self)


def spare_port(fingerprint: str) -> int:
    """Where a computer that takes a table over listens if the usual port is taken. Guests can work it out."""
    return 20000 + int(fingerprint, 16) % 10000


def parse_endpoint(text: str) -> Endpoint:
    """Takes IPv4, IPv6 or a name, with or without a port, a scheme, quotes or stray spaces."""
    visible = (
        char for char in unicodedata.normalize("NFKC", text[:400]) if unicodedata.category(char) != "Cf"
    )
    tidy = " ".join("".join(visible).split()).strip("\"'“”«»<>() ")
    tidy = re.sub(r"^[a-zA-Z+]+://", "", tidy).rstrip("/., ")
    if dotted := _DOTTED.match(tidy):  # A Russian number pad types commas.
        tidy = ".".join(str(int(part)) for part in dotted.groups()) + tidy[dotted.end() :]
    host, port = tidy, str(DEFAULT_PORT)
    if found := _WITH_PORT.fullmatch(tidy):
        host, port = (found["v6"] or found["host"]).strip().rstrip("."), found["a"] or found["b"] or port
    host = host if "%" in host else unicodedata.normalize("NFKC", host.lower())
    if not _is_host(host):
        raise Refusal(phrase("“{text}” is not an address. One looks like 192.168.1.20.", text=plain(text)))
    if not (port.isascii() and port.isdigit() and 0 < int(port) < 2**16):
        raise Refusal(phrase("“{text}” is not a port. A port is a number from 1 to 65535.", text=plain(port)))
    return Endpoint(host, int(port))


def is_numeric(host: str) -> bool:
    try:
        return bool(ip_address(host))
    except ValueError:
        return False


def _is_host(host: str) -> bool:
    if "%" in host and not _ADAPTER.fullmatch(host.partition("%")[2]):  # `ip_address` takes anything there.
        return False
    try:
        host.encode("idna")
        return bool((_HOST_NAME.fullmatch(host) and not host.replace(".", "").isdigit()) or ip_address(host))
    except ValueError:
        return False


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
    """Those in SPLITGUI_INTERFACES. Empty means no restriction."""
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
    """A link-local address says nothing: Windows and macOS give them to adapters that are switched off."""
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
    """Without a default route to go by, an address ending in .1 is probably a virtual bridge's."""
    address = interface.address
    bridge, at_home = address.packed[-1] == 1, str(address).startswith("192.168.")
    routed = interface.default_route
    return address.is_link_local, address.version, not routed, bridge, not at_home, not address.is_private
