"""A hosted table on real sockets: listening, announcing, saving, and bots that think in a thread."""

import asyncio
import contextlib
import errno
import secrets
import socket
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import SystemRandom
from typing import Any, NoReturn

from wakepy import Mode, keep

from splitgui import clock
from splitgui.engine.match import AnyMatch
from splitgui.net.discovery.announcement import Announcement, announcement_of
from splitgui.net.discovery.announcer import Report, announce
from splitgui.net.protocol.hosting.host import Host
from splitgui.net.protocol.hosting.hosted_game import Services
from splitgui.net.protocol.hosting.room import Room
from splitgui.net.protocol.joining.guest import Guest
from splitgui.net.protocol.messages import Computer, Lobby, Moved, TableStatus
from splitgui.net.protocol.migration.take_over import TakeOver
from splitgui.net.protocol.room_config import RoomConfig
from splitgui.net.saved.table_files import TableFiles
from splitgui.net.transport import identity
from splitgui.net.transport.addresses import DEFAULT_PORT, spare_port
from splitgui.net.transport.interfaces import (
    Interface,
    adapters_with,
    chosen_addresses,
    interfaces,
    is_offline,
)
from splitgui.net.transport.wire import Wire
from splitgui.text import Refusal, phrase, plain

TICK_SECONDS = 0.25
_STRAGGLER_SECONDS = 10
_WAKEFULNESS_SECONDS = 1


class Server:
    """Runs a table on sockets. Make it inside the event loop. It takes guests while `run` runs."""

    def __init__(
        self, files: TableFiles, config: RoomConfig, game: AnyMatch | TakeOver | None, port: int | None
    ) -> None:
        """Without a `port` it tries the one it had before, the usual one, its spare one, and then any."""
        self.identity = files.identity()
        self.fingerprint = identity.fingerprint_of_identity(self.identity)
        self._context = identity.server_context(files.identity_path)
        usual = [files.port or DEFAULT_PORT, DEFAULT_PORT, spare_port(self.fingerprint), 0]
        self._sockets = listen(usual if port is None else [port])
        self.port = files.port = self._sockets[0].getsockname()[1]
        self._files = files
        self._bots = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bot")
        self._listeners: list[asyncio.Server] = []
        self._wires: set[Wire] = set()
        self.present: list[Interface] | None = None
        self._guests_adapters: set[str] = set()
        config.token = config.token or secrets.token_hex(16)
        here = Computer(self.fingerprint, port=self.port)
        self.room = Room(config, game, Services(files, self, time.monotonic, clock.now, SystemRandom(), here))
        self.room.save()
        self._host = Host(self.room, time.monotonic)

    def think(self, work: Callable[[], str], done: Callable[[str], None]) -> None:
        future = asyncio.get_running_loop().run_in_executor(self._bots, work)
        future.add_done_callback(lambda _: None if future.cancelled() else done(future.result()))

    def note_arrival(self, own_address: str) -> None:
        """Note that someone has reached us at this address, so that its adapter is one that matters."""
        self._guests_adapters |= adapters_with(own_address, self.present or [])

    def connect_inside(self, guest: Guest, address: str | None) -> None:
        """Link a guest that lives in this process: the owner, who has no address, or a phone's."""
        connection = self._host.connect(
            down := _Pipe(guest.receive, guest.disconnect), address, has_code=True
        )
        guest.connect(
            up := _Pipe(partial(self._host.receive, connection), partial(self._host.disconnect, connection)),
            None,
        )
        up.opposite = down

    async def run(
        self,
        report: Report = lambda addresses, announced: None,
        alongside: "Callable[[Server], Coroutine[Any, Any, object]] | None" = None,
    ) -> NoReturn:
        loop = asyncio.get_running_loop()
        for each in self._sockets:
            self._listeners.append(
                await loop.create_server(lambda: Wire(self._context, self._accept), sock=each, backlog=256)
            )

        def note_network(present: list[Interface], announced: bool) -> None:
            self.present = present
            report(present, announced)

        def current() -> Announcement:
            return announcement_of(self.room.lobby(), self.fingerprint, self.port)

        async with asyncio.TaskGroup() as group:
            group.create_task(announce(current, note_network))
            group.create_task(_stay_awake(self.room))
            if alongside:
                group.create_task(alongside(self))
            while True:
                await asyncio.sleep(TICK_SECONDS)
                if self.present is not None:
                    self.room.set_offline(is_offline(self.present, self._guests_adapters))
                self._host.tick()
                self._files.backlog.retry()

    async def wait_for_stragglers(self) -> None:
        """Give someone who is just then reconnecting a little time to hear the result."""
        for _ in range(round(_STRAGGLER_SECONDS / TICK_SECONDS)):
            members = self.room.lobby().members
            if any(each.presence == "away" and each.held_seconds is not None for each in members):
                await asyncio.sleep(TICK_SECONDS)

    def give_way(self, computer: Computer, standing: TableStatus) -> Moved:
        """Send the guests to that table. Nothing more is played here."""
        moved = self.room.migration.send_everyone_to(computer, self.room.status(), standing)
        self._host.close(for_good=True)
        return moved

    async def close(self, for_good: bool) -> None:
        for listener in self._listeners:
            listener.close()
        for each in self._sockets:
            each.close()
        self._host.close(for_good)
        self._files.backlog.retry()
        self._bots.shutdown(wait=False, cancel_futures=True)
        while self._wires:
            wire = self._wires.pop()
            wire.close()
            await wire.closed.wait()

    def _accept(self, wire: Wire) -> None:
        connection = self._host.connect(wire, wire.address)
        self._wires.add(wire)
        self.note_arrival(wire.own_address)

        def lost() -> None:
            self._wires.discard(wire)
            self._host.disconnect(connection)

        wire.on_data, wire.on_lost = partial(self._host.receive, connection), lost


class _Pipe:
    """A `Link` inside this process."""

    def __init__(self, deliver: Callable[[bytes], object], hang_up: Callable[[], object]) -> None:
        self.opposite: _Pipe | None = None
        """Silenced when this one is closed, so that nothing old reaches a guest's next link."""
        self._deliver = deliver
        self._hang_up = hang_up
        self._heard = True

    def send(self, data: bytes) -> None:
        asyncio.get_running_loop().call_soon(lambda: self._heard and self._deliver(data))

    def close(self) -> None:
        if self.opposite:
            self.opposite._heard = False
        asyncio.get_running_loop().call_soon(lambda: self._heard and self._hang_up())


async def _stay_awake(room: Room) -> NoReturn:
    """Keep the computer from sleeping, and its screen on, for as long as the table needs that."""
    while True:
        wanted = _wakefulness(room.lobby())
        with wanted(on_fail="pass") if wanted else contextlib.nullcontext():
            while _wakefulness(room.lobby()) is wanted:
                await asyncio.sleep(_WAKEFULNESS_SECONDS)


def _wakefulness(lobby: Lobby) -> Callable[..., Mode] | None:
    """People need the screen, an empty lobby only the computer, and a deserted game neither."""
    if lobby.playing and lobby.deserted:
        return None
    has_guests = any(each.presence == "here" and not (each.bot or each.owner) for each in lobby.members)
    return keep.presenting if lobby.playing or has_guests else keep.running


def listen(ports: list[int]) -> list[socket.socket]:
    """Listen on the chosen addresses, or else on all, also those that the computer gets later."""
    hosts = ["0.0.0.0", "::"]
    if chosen := chosen_addresses():
        scoped = {each.address: each.bindable for each in interfaces()}
        hosts = [scoped.get(address, str(address)) for address in chosen]
    for port in ports:
        try:
            return _bind_all(hosts, port)
        except OSError as error:
            detail = (error.strerror or str(error)).split(" (while")[0]
    raise Refusal(phrase("Cannot open port {port}: {detail}", port=ports[0], detail=plain(detail, 120)))


def _bind_all(hosts: list[str], port: int) -> list[socket.socket]:
    sockets: list[socket.socket] = []
    for host in hosts:
        try:
            family, *_, address = socket.getaddrinfo(
                host, port, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST
            )[0]
            sockets.append(socket.create_server(address, family=family, backlog=256))
            port = sockets[0].getsockname()[1]
        except OSError as error:
            if host != "::" or error.errno == errno.EADDRINUSE:  # A computer without IPv6 is fine.
                for each in sockets:
                    each.close()
                raise
    return sockets
