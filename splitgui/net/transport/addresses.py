"""Addresses and ports, as people type them."""

import re
import unicodedata
from ipaddress import ip_address
from typing import NamedTuple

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
        """The address as text, without the port when that is the usual one."""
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
