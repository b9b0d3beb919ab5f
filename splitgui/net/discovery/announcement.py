"""What a table says about itself on the network, as a DNS-SD TXT record."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from splitgui.net.protocol import limits
from splitgui.net.protocol.messages import PROTOCOL, Lobby
from splitgui.text import MAX_NAME, plain

SERVICE = "_splitgui._tcp.local."
MAX_ADDRESSES = 16


@dataclass(frozen=True)
class Announcement:
    fingerprint: str
    name: str
    game: str
    host: str
    free_seats: int
    locked: bool
    playing: bool
    port: int
    protocol: int = PROTOCOL
    addresses: tuple[str, ...] = ()
    """The one to quote comes first."""

    @property
    def label(self) -> str:
        """The DNS name: short and ASCII whatever the table is called."""
        return f"splitgui-{self.fingerprint[:12]}"


def announcement_of(lobby: Lobby, fingerprint: str, port: int) -> Announcement:
    host = next((member.name for member in lobby.members if member.owner), "")
    return Announcement(
        fingerprint, lobby.title, lobby.game, host, lobby.free_seats, lobby.locked, lobby.playing, port
    )


def to_txt(table: Announcement) -> dict[str, str]:
    return {
        "v": str(table.protocol),
        "fp": table.fingerprint,
        "name": table.name,
        "game": table.game,
        "host": table.host,
        "free": str(table.free_seats),
        "lock": str(int(table.locked)),
        "playing": str(int(table.playing)),
        "addr": table.addresses[0] if table.addresses else "",
    }


def from_txt(
    txt: Mapping[bytes, bytes | None], addresses: Sequence[str], port: int | None
) -> Announcement | None:
    """Read an announcement. None for anything that is not a usable one."""
    fields = {
        key.decode("ascii", "replace").lower(): (value or b"").decode(errors="replace")
        for key, value in txt.items()
    }
    shapes = {"v": r"[0-9]{1,6}", "fp": r"[0-9a-f]{64}", "free": r"[0-9]{1,2}"}
    if not (
        port and addresses and all(re.fullmatch(shape, fields.get(key, "")) for key, shape in shapes.items())
    ):
        return None
    return Announcement(
        fields["fp"],
        plain(fields.get("name", ""), limits.MAX_TITLE),
        plain(fields.get("game", ""), MAX_NAME),
        plain(fields.get("host", ""), MAX_NAME),
        int(fields["free"]),
        fields.get("lock") == "1",
        fields.get("playing") == "1",
        port,
        int(fields["v"]),
        tuple(sorted(addresses, key=lambda each: each != fields.get("addr"))[:MAX_ADDRESSES]),
    )
