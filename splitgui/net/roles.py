"""The two roles that a person can have at a LAN table. When a game moves, each leads to the other."""

import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NoReturn, Protocol

from msgspec.structs import replace

from splitgui.games import own_variants
from splitgui.net import hosted
from splitgui.net.addresses import Endpoint, Interface, on_a_network
from splitgui.net.client import Client, ClientNotice, Invitation
from splitgui.net.loop import first_of
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.guest import Guest
from splitgui.net.protocol.inheritance import Inheritance
from splitgui.net.protocol.room_config import OWNER, RoomConfig
from splitgui.net.protocol.succession import has_own_steps
from splitgui.net.scouting import find_successor
from splitgui.net.server import Server
from splitgui.net.table_files import TableFiles
from splitgui.net.tickets import HeldTicket, find_ticket, new_ticket
from splitgui.storage import files
from splitgui.storage.backlog import Backlog
from splitgui.text import Refusal, phrase

Parting = Literal["interrupted", "aside", "for_good"]
"""After `interrupted`, the next start comes back to the table. Only a host can put one aside."""


@dataclass(frozen=True)
class HostDetails:
    """What only the owner is told about the table."""

    endpoints: tuple[Endpoint, ...]
    on_a_network: bool
    announced: bool
    password: str


class Phones(Protocol):
    async def serve(self, server: Server) -> NoReturn: ...

    async def send_on(self) -> None:
        """Tell them that the game has moved."""


@dataclass
class Circumstances:
    """What stays the same when a person's role changes."""

    notify: Callable[[ClientNotice | HostDetails | files.FileTrouble], None]
    backlog: Backlog
    """Gets the saves of the table and the ticket that fail."""
    can_ask: bool = True
    """Whether a person is there to answer questions."""
    parting: Parting = "interrupted"
    """Set before the role is cancelled."""
    phones: Phones | None = None
    patience: float | None = None
    """How long a guest waits for a missing table."""
    new_files: Callable[[hosted.Report], TableFiles] = hosted.new_table_files
    close_table: Callable[[TableFiles], None] = hosted.close_for_good


class Hosting:
    def __init__(self, config: RoomConfig, table_files: TableFiles | None = None) -> None:
        self.server: Server | None = None
        self._config = config
        self._files = table_files
        self._inheritance: Inheritance | None = None
        self._owner: Guest | None = None
        self._held: HeldTicket | None = None
        self._all_is_elsewhere = False

    @classmethod
    def inheriting(cls, inheritance: Inheritance, guest: Guest, held: HeldTicket) -> "Hosting":
        with contextlib.suppress(Refusal):  # Later games are played with the new host's cards.
            inheritance.config.variants = own_variants()
        hosting = cls(inheritance.config)
        hosting._inheritance, hosting._owner, hosting._held = inheritance, guest, held
        return hosting

    def send(self, message: m.GuestMessage) -> None:
        if self._owner:
            self._owner.send(message)

    def carry_on(self) -> None:
        """A second click, which has come too late to matter."""

    async def run(self, around: Circumstances) -> "Joining":
        """Until the game has moved. After a hand-over the person is done, which raises a Refusal."""
        saved = self._files or around.new_files(around.notify)
        saved.backlog = around.backlog
        moved = None
        try:
            server, owner = self._open(saved, around)
            try:
                moved = await first_of(self._serve(server, around), self._give_way(server, owner, around))
            finally:
                if around.parting == "aside" and not moved:
                    server.room.put_aside()
                await server.close(around.parting == "for_good")
        finally:
            self._put_away(saved, around, moved)
        assert self._held
        if server.room.moving.handing_over:
            self._held.ticket.come_back = False
            self._held.save()
            self._held.release(keep=True)
            raise Refusal(phrase("The table has moved to the other computer, and the game goes on there."))
        return Joining.returning(self._held, owner)

    def _open(self, saved: TableFiles, around: Circumstances) -> tuple[Server, Guest]:
        config = self._config
        if self._held:
            saved.adopt_identity(self._held.ticket.identity)
        else:
            self._held = find_ticket(lambda ticket: ticket.token == config.token)
        if self._held:
            self._held.backlog = around.backlog
        server = self.server = Server(saved, config, self._inheritance or saved.load_match(), None)
        understands = (*m.EXTENSIONS, m.MOVING)
        hello = m.Hello(m.PROTOCOL, config.token, "", "", True, understands, server.fingerprint)
        owner = self._owner = self._owner or Guest(hello, around.notify, time.monotonic)
        around.notify(HostDetails((), True, True, config.password))
        server.connect_inside(owner, None)
        return server, owner

    async def _serve(self, server: Server, around: Circumstances) -> NoReturn:
        def report(present: list[Interface], announced: bool) -> None:
            endpoints = tuple(Endpoint(str(each.address), server.port) for each in present)
            around.notify(HostDetails(endpoints, on_a_network(present), announced, self._config.password))

        await server.run(report, around.phones.serve if around.phones else None)

    async def _give_way(self, server: Server, owner: Guest, around: Circumstances) -> m.Moved:
        """The ticket is stored while the table's files are still there, so a crash loses neither."""
        config = self._config
        computer, standing = await find_successor(server.room, around.can_ask)
        self._all_is_elsewhere = not has_own_steps(server.room.standing().progress, standing.progress)
        moved = server.give_way(computer, standing)
        owner.follow(moved)
        own = config.occupant_with(OWNER)
        name = own.name if own else owner.hello.name
        owner.hello = replace(
            owner.hello, name=name, password=config.password or owner.hello.password, watch=own is None
        )
        held = self._held = self._held or new_ticket(moved.computer.fingerprint, name)
        held.backlog = around.backlog
        held.ticket.identity, held.ticket.come_back = server.identity.decode(), True
        held.point_at(moved.computer)
        held.follow(owner)
        if around.phones:
            await around.phones.send_on()
        return moved

    def _put_away(self, saved: TableFiles, around: Circumstances, moved: m.Moved | None) -> None:
        if self._all_is_elsewhere:
            saved.forget_game()
        if moved or around.parting == "for_good":
            around.close_table(saved)
        else:
            saved.release()
        if self._held and not moved:
            self._held.release(keep=around.parting == "interrupted")


class Joining:
    def __init__(self, invitation: Invitation, held: HeldTicket | None = None) -> None:
        self._invitation = invitation
        self._held = held
        self._guest: Guest | None = None
        self._client: Client | None = None

    @classmethod
    def returning(cls, held: HeldTicket, guest: Guest | None = None) -> "Joining":
        ticket = held.ticket
        invitation = Invitation(
            tuple(ticket.endpoints), ticket.name, ticket.fingerprint, watch=ticket.watch, come_back=True
        )
        joining = cls(invitation, held)
        joining._guest = guest
        return joining

    def send(self, message: m.GuestMessage) -> None:
        if self._client:
            self._client.send(message)

    def carry_on(self) -> None:
        if self._client:
            self._client.carry_on()

    async def run(self, around: Circumstances) -> Hosting:
        """Until this person is to be the host."""
        client = self._client = Client(
            self._invitation, around.notify, around.backlog, self._held, self._guest
        )
        try:
            inheritance = await client.run(around.patience, serves_phones=around.phones is not None)
        except BaseException:
            await client.close(self._invitation.come_back and around.parting == "interrupted")
            raise
        assert client.guest
        assert client.held
        return Hosting.inheriting(inheritance, client.guest, client.held)
