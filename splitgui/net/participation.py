"""A person at a LAN table, as its owner or as a guest. Both look the same to the window."""

import secrets
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from typing import Any, NoReturn, Protocol, Self

from splitgui.net import hosted
from splitgui.net.addresses import Endpoint, Interface, on_a_network
from splitgui.net.client import Client, Invitation
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.guest import Guest, Notice
from splitgui.net.protocol.room_config import OWNER, RoomConfig
from splitgui.net.server import Server
from splitgui.net.table_files import TableFiles
from splitgui.net.tickets import HeldTicket, find_ticket
from splitgui.storage import files

_COME_BACK_SECONDS = 12 * 3600


@dataclass(frozen=True)
class HostDetails:
    """What only the owner is told about the table."""

    endpoints: tuple[Endpoint, ...]
    on_a_network: bool
    announced: bool
    password: str


Notify = Callable[[Notice | HostDetails | files.FileTrouble], None]


class Participation(Protocol):
    for_good: bool
    """Set before cancelling `run`: False means that the next start should come back to this table."""

    async def run(self, notify: Notify) -> NoReturn:
        """Until cancelled. Raises a Refusal when it cannot begin or go on."""

    def send(self, message: m.GuestMessage) -> None: ...


class Hosting:
    def __init__(self, config: RoomConfig, table_files: TableFiles | None = None) -> None:
        self.for_good = False
        self._config = config
        self._files = table_files
        self._owner: Guest | None = None
        self.alongside: Callable[[Server], Coroutine[Any, Any, object]] | None = None
        """Runs for as long as the server does."""

    @classmethod
    def new(cls, title: str, game: str, name: str | None, variants: dict[str, dict[str, Any]]) -> Self:
        """Without a `name`, the owner has no seat."""
        config = RoomConfig(title, game, variants=variants)
        if name is not None:
            config.seat(name, OWNER)
        return cls(config)

    def send(self, message: m.GuestMessage) -> None:
        if self._owner:
            self._owner.send(message)

    async def run(self, notify: Notify) -> NoReturn:
        saved = self._files or hosted.new_table_files(notify)
        saved.on_trouble = notify
        try:
            server = Server(saved, self._config, saved.load_match(), None)
            self._owner = Guest(
                m.Hello(m.PROTOCOL, secrets.token_hex(16), "", watch=True, understands=m.EXTENSIONS),
                notify,
                time.monotonic,
                own_table=True,
            )
            server.connect_inside(self._owner, None)

            def report(present: list[Interface], announced: bool) -> None:
                endpoints = tuple(Endpoint(str(each.address), server.port) for each in present)
                outside = on_a_network(present)
                notify(HostDetails(endpoints, outside, announced, self._config.password))

            try:
                await server.run(report, self.alongside)
            finally:
                await server.close(self.for_good)
        finally:
            if self.for_good:
                hosted.close_for_good(saved)
            else:
                saved.release()


class Joining:
    def __init__(self, invitation: Invitation, held: HeldTicket | None = None) -> None:
        self.for_good = False
        self._invitation = replace(invitation, come_back=True)
        self._held = held
        self._client: Client | None = None

    def send(self, message: m.GuestMessage) -> None:
        if self._client:
            self._client.send(message)

    async def run(self, notify: Notify) -> NoReturn:
        self._client = Client(self._invitation, notify, self._held)
        try:
            await self._client.run()
        finally:
            await self._client.close(come_back=not self.for_good)


def interrupted_participation(report: hosted.Report) -> Participation | None:
    """The table that the app was at when it last crashed or was closed, if no other copy has it."""
    if table := hosted.interrupted_table(report):
        return Hosting(*table)
    if held := find_ticket(lambda ticket: ticket.come_back, _COME_BACK_SECONDS):
        ticket = held.ticket
        return Joining(
            Invitation(tuple(ticket.endpoints), ticket.name, ticket.fingerprint, watch=ticket.watch), held
        )
    return None
