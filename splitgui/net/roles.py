"""A person at a LAN table, `Hosting` or `Joining`. When a game migrates, each role leads to the other."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NoReturn, Protocol, Self

from msgspec.structs import replace

from splitgui.games import own_variants
from splitgui.net.client import Client, ClientNotice, Invitation
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.joining.guest import Guest
from splitgui.net.protocol.messages import Occupant
from splitgui.net.protocol.migration.succession import has_own_steps
from splitgui.net.protocol.migration.take_over import TakeOver
from splitgui.net.protocol.room_config import OWNER, RoomConfig, key_of
from splitgui.net.saved import hosted
from splitgui.net.saved.table_files import TableFiles
from splitgui.net.saved.tickets import HeldTicket, find_ticket, new_ticket, tickets_put_aside
from splitgui.net.search import find_successor
from splitgui.net.server import Server
from splitgui.net.transport.addresses import Endpoint
from splitgui.net.transport.interfaces import Interface, on_a_network
from splitgui.net.transport.loop import first_of
from splitgui.storage import files
from splitgui.storage.backlog import Backlog
from splitgui.table.seat import Player
from splitgui.text import Refusal, phrase

_COME_BACK_SECONDS = 12 * 3600
_RETRY_SECONDS = 1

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
class RoleContext:
    """What the window or a command gives each role, and what stays the same when the role changes."""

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
        self._take_over: TakeOver | None = None
        self._owner: Guest | None = None
        self._held: HeldTicket | None = None
        self._all_is_elsewhere = False

    @classmethod
    def taking_over(cls, take_over: TakeOver, guest: Guest, held: HeldTicket) -> "Hosting":
        with contextlib.suppress(Refusal):  # Later games are played with the new host's cards.
            take_over.config.variants = own_variants()
        hosting = cls(take_over.config)
        hosting._take_over, hosting._owner, hosting._held = take_over, guest, held
        return hosting

    def send(self, message: m.GuestMessage) -> None:
        if self._owner:
            self._owner.send(message)

    def carry_on(self) -> None:
        """Does nothing: this computer is already the host."""

    async def run(self, context: RoleContext) -> "Joining":
        """Host the table. Returns `Joining` once the game has moved, or raises a Refusal on a hand-over."""
        saved = self._files or context.new_files(context.notify)
        saved.backlog = context.backlog
        moved = None
        try:
            server, owner = self._open(saved, context)
            try:
                moved = await first_of(self._serve(server, context), self._give_way(server, owner, context))
            finally:
                if context.parting == "aside" and not moved:
                    server.room.put_aside()
                await server.close(context.parting == "for_good")
        finally:
            self._put_away(saved, context, moved)
        assert self._held
        if server.room.migration.handing_over:
            self._held.ticket.come_back = False
            self._held.save()
            self._held.release(keep=True)
            raise Refusal(phrase("The table has moved to the other computer, and the game goes on there."))
        return Joining.returning(self._held, owner)

    def _open(self, saved: TableFiles, context: RoleContext) -> tuple[Server, Guest]:
        config = self._config
        if self._held:
            saved.adopt_identity(self._held.ticket.identity)
        else:
            self._held = find_ticket(lambda ticket: ticket.token == config.token)
        if self._held:
            self._held.backlog = context.backlog
        server = self.server = Server(saved, config, self._take_over or saved.load_match(), None)
        understands = (*m.EXTENSIONS, m.MIGRATION)
        hello = m.Hello(m.PROTOCOL, config.token, "", "", True, understands, server.fingerprint)
        owner = self._owner = self._owner or Guest(hello, context.notify, time.monotonic)
        context.notify(HostDetails((), True, True, config.password))
        server.connect_inside(owner, None)
        return server, owner

    async def _serve(self, server: Server, context: RoleContext) -> NoReturn:
        def report(present: list[Interface], announced: bool) -> None:
            endpoints = tuple(Endpoint(str(each.address), server.port) for each in present)
            context.notify(HostDetails(endpoints, on_a_network(present), announced, self._config.password))

        await server.run(report, context.phones.serve if context.phones else None)

    async def _give_way(self, server: Server, owner: Guest, context: RoleContext) -> m.Moved:
        """Wait until the game belongs elsewhere, and go there. The ticket is stored before the files go."""
        config = self._config
        computer, standing = await find_successor(server.room, context.can_ask)
        self._all_is_elsewhere = not has_own_steps(server.room.status().progress, standing.progress)
        moved = server.give_way(computer, standing)
        owner.follow(moved)
        own = config.occupant_with(OWNER)
        name = own.name if own else owner.hello.name
        owner.hello = replace(
            owner.hello, name=name, password=config.password or owner.hello.password, watch=own is None
        )
        held = self._held = self._held or new_ticket(moved.computer.fingerprint, name)
        held.backlog = context.backlog
        held.ticket.identity, held.ticket.come_back = server.identity.decode(), True
        held.point_at(moved.computer)
        held.follow(owner)
        if context.phones:
            await context.phones.send_on()
        return moved

    def _put_away(self, saved: TableFiles, context: RoleContext, moved: m.Moved | None) -> None:
        if self._all_is_elsewhere:
            saved.forget_game()
        if moved or context.parting == "for_good":
            context.close_table(saved)
        else:
            saved.release()
        if self._held and not moved:
            self._held.release(keep=context.parting == "interrupted")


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

    async def run(self, context: RoleContext) -> Hosting:
        """Play as a guest. Returns `Hosting` on a take-over."""
        client = self._client = Client(
            self._invitation, context.notify, context.backlog, self._held, self._guest
        )
        try:
            take_over = await client.run(context.patience, serves_phones=context.phones is not None)
        except BaseException:
            await client.close(self._invitation.come_back and context.parting == "interrupted")
            raise
        assert client.guest
        assert client.held
        return Hosting.taking_over(take_over, client.guest, client.held)


class Participation:
    """Runs one role after another, so that the window need not know which it is."""

    def __init__(self, role: Hosting | Joining) -> None:
        self.role = role

    @classmethod
    def at_a_new_table(
        cls,
        title: str,
        game: str,
        players: Sequence[Player],
        together: bool,
        clash: bool,
        variants: dict[str, dict[str, Any]],
    ) -> Self:
        """Host a new table. Its people sit at this computer."""
        config = RoomConfig(title, game, variants=variants, together=together, clash=clash)
        for seat, each in enumerate(players):
            config.place(each.as_a(m.Occupant, id=config.new_id(), key="" if each.bot else OWNER), seat)
        return cls(Hosting(config))

    @classmethod
    def interrupted(cls, report: hosted.Report) -> Self | None:
        """The table that the app was at when it last crashed or was closed, if no other copy has it."""
        if table := hosted.interrupted_table(report):
            return cls(Hosting(*table))
        held = find_ticket(lambda ticket: ticket.come_back, _COME_BACK_SECONDS)
        return cls(Joining.returning(held)) if held else None

    async def run(self, context: RoleContext) -> NoReturn:
        """Take part until cancelled. Raises a Refusal when it cannot begin or go on."""
        retrying = asyncio.create_task(_keep_retrying(context.backlog))
        try:
            while True:
                self.role = await self.role.run(context)
        finally:
            retrying.cancel()

    def send(self, message: m.GuestMessage) -> None:
        self.role.send(message)

    def carry_on(self) -> None:
        """Take the game over from a host who is missing."""
        self.role.carry_on()


async def _keep_retrying(backlog: Backlog) -> NoReturn:
    while True:
        await asyncio.sleep(_RETRY_SECONDS)
        backlog.retry()


@dataclass(frozen=True)
class WaitingGame:
    """A LAN game under Continue: a table that was put aside here, or a seat at someone else's."""

    title: str
    hosted_here: bool
    token: str
    players: list[Player]
    """Those who sat at this computer, and on phones beside them. A big screen's game is anyone's."""

    def rejoin(self, report: hosted.Report) -> Participation | None:
        """Go back to the game. None if another copy of the app has it, or it is damaged."""
        if self.hosted_here:
            table = hosted.stored_table(lambda config: config.token == self.token, report)
            return Participation(Hosting(*table)) if table else None
        held = find_ticket(lambda ticket: ticket.token == self.token)
        return Participation(Joining.returning(held)) if held else None

    def end(self, report: hosted.Report) -> None:
        """Stop waiting for the game. A host's goes to the library, as an unfinished one."""
        if table := hosted.stored_table(lambda config: config.token == self.token, report):
            table[1].backlog.report = lambda trouble: trouble and report(trouble)
            hosted.close_for_good(table[1])
            table[1].release()
        elif held := find_ticket(lambda ticket: ticket.token == self.token):
            held.release(keep=False)


def waiting_games() -> list[WaitingGame]:
    return [
        *(
            WaitingGame(each.title, True, each.token, _at_the_host(each.lineup))
            for each in hosted.tables_put_aside()
        ),
        *(
            WaitingGame(roster.title, False, ticket.token, _at(key_of(ticket.token), roster.lineup))
            for ticket in tickets_put_aside()
            if (roster := ticket.memory.roster)
        ),
    ]


def _at(key: str, lineup: Sequence[Occupant]) -> list[Player]:
    return [each for each in lineup if each.key == key]


def _at_the_host(lineup: Sequence[Occupant]) -> list[Player]:
    here = _at(OWNER, lineup)
    return [*here, *(each for each in lineup if each.phone)] if here else []
