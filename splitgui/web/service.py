"""The phones of one hosted table. It joins the site on the network's thread to the phones on Qt's."""

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple, NoReturn, TypeVar

from PySide6.QtCore import QObject, Signal

from splitgui.net.protocol.messages import Lobby
from splitgui.net.roles import Parting
from splitgui.net.server import TICK_SECONDS, Server, listen
from splitgui.net.transport.interfaces import chosen_addresses, interfaces
from splitgui.net.transport.loop import at_most
from splitgui.present.mailbox import mailbox
from splitgui.storage.profiles import Family
from splitgui.text import Phrase, phrase
from splitgui.visit.visit import Visit
from splitgui.web.line import Line, Stream
from splitgui.web.messages import Answer, Greeting, Request, Screen
from splitgui.web.phone import Phone
from splitgui.web.phone_table import PhoneTable

DEFAULT_PORT = 47220
_LONGEST_COUNT_SECONDS, _LONGEST_FAREWELL_SECONDS = 60, 15
_T = TypeVar("_T")


class Door(NamedTuple):
    """Where phones come in."""

    addresses: tuple[str, ...]
    port: int
    code: str

    def url(self, address: str) -> str:
        return f"http://{address}:{self.port}/{self.code}"


class PhoneService(QObject):
    """Serves a table's phones: the site's `Phones`. Make it on Qt's thread."""

    changed = Signal()
    table_opened = Signal(object, object)
    """With a phone's table and its seat. A phone that slept through the end opens a finished game."""

    def __init__(self, family: Family | None = None, parent: QObject | None = None) -> None:
        """A phone that gives the name of one of the `family` plays as that person."""
        super().__init__(parent)
        self._family = family
        self.door: Door | None = None
        """None while phones are turned off."""
        self._chosen = ""
        self._phones: dict[str, Phone] = {}
        self._open = True
        self._post = mailbox().post

    @property
    def address(self) -> str | None:
        """The address to show with the code."""
        addresses = self.door.addresses if self.door else ()
        return self._chosen if self._chosen in addresses else next(iter(addresses), None)

    @property
    def visits(self) -> list[Visit]:
        return [each.visit for each in self._phones.values() if each.visit]

    @property
    def tables(self) -> list[PhoneTable]:
        return [phone.table for phone in self._phones.values() if phone.table]

    @property
    def busy(self) -> bool:
        """Whether some phone is still being shown what happened."""
        return any(table.director.playing for table in self.tables)

    def choose_address(self, address: str) -> None:
        self._chosen = address
        self.changed.emit()

    def close(self, parting: Parting) -> None:
        self._open = False
        self._see_off(
            {
                "for_good": phrase("The host has closed the table. Scan a new code to play again."),
                "aside": phrase("The game is put aside. Scan the code again when you play on."),
            }.get(parting)
        )

    def _see_off(self, farewell: Phrase | None) -> None:
        while self._phones:
            self._phones.popitem()[1].close(farewell)

    def _phone(self, line: Line) -> Phone:
        if line.token not in self._phones:
            phone = Phone(self, line, self._call, lambda: self._lobby, self._has_owner, self._family)
            phone.table_opened.connect(self.table_opened)
            self._phones[line.token] = phone
        return self._phones[line.token]

    def _drop(self, token: str) -> None:
        if phone := self._phones.pop(token, None):
            phone.close(None)

    def _refresh_all(self) -> None:
        for phone in self._phones.values():
            phone.refresh()

    def _call(self, function: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # The loop has ended.
            self._loop.call_soon_threadsafe(function)

    # The rest is called on the network's thread.

    async def serve(self, server: Server, opened: Callable[[Door], object] = bool) -> NoReturn:
        """Run the site for as long as the room wants phones."""
        from splitgui.web.gate import new_code
        from splitgui.web.site import Site

        self._loop, room = asyncio.get_running_loop(), server.room
        self._lobby, self._has_owner = room.lobby(), room.config.fixed_seats is None
        self._show_door(None)
        config, site = room.config, Site(server, self)
        self._site = site
        while True:
            while not config.phones:
                self._show_door(None)
                await asyncio.sleep(TICK_SECONDS)
            sockets = listen([config.phone_port or DEFAULT_PORT, DEFAULT_PORT, 0])
            config.phone_code, config.phone_port = (
                config.phone_code or new_code(),
                sockets[0].getsockname()[1],
            )
            room.save()
            async with site.listening(sockets):
                opened(_door(server))
                while config.phones:
                    if not config.phone_code:
                        config.phone_code = new_code()
                        room.save()
                        site.forget_strangers()
                    self._show_door(_door(server))
                    self._show_lobby(room.lobby())
                    site.tick()
                    await asyncio.sleep(TICK_SECONDS)

    async def see_out(self) -> None:
        """Let every phone finish its count, say that the table has closed, and wait until they have heard."""

        async def counted() -> None:
            while await asyncio.wrap_future(self._on_qt(lambda: self.busy)):
                await asyncio.sleep(TICK_SECONDS)

        await at_most(_LONGEST_COUNT_SECONDS, counted())
        await asyncio.wrap_future(self._on_qt(partial(self.close, "for_good")))
        await self._until_pages_hang_up()

    async def send_on(self) -> None:
        farewell = phrase("The game has moved to another computer. Scan the code on its screen.")
        await asyncio.wrap_future(self._on_qt(partial(self._see_off, farewell)))
        await asyncio.sleep(TICK_SECONDS)  # For the words to go out.

    async def _until_pages_hang_up(self) -> None:
        async def hung_up() -> None:
            while self._site.is_listened_to:
                await asyncio.sleep(TICK_SECONDS)

        await at_most(_LONGEST_FAREWELL_SECONDS, hung_up())

    def wake(self, line: Line, stream: Stream, greeting: Greeting, screen: Screen) -> None:
        visitor = line.visitor
        self._on_qt(lambda: self._phone(line).wake(stream, greeting, screen, visitor))

    def forget(self, line: Line) -> None:
        self._on_qt(lambda: self._drop(line.token))

    async def handle(self, line: Line, request: Request) -> Answer:
        answer = await asyncio.wrap_future(self._on_qt(lambda: self._phone(line).handle(request)))
        return answer or "too late"

    def _show_door(self, door: Door | None) -> None:
        if door != self.door:
            self.door = door
            self._on_qt(lambda: self.changed.emit())

    def _show_lobby(self, lobby: Lobby) -> None:
        if lobby != self._lobby:
            self._lobby = lobby
            self._on_qt(self._refresh_all)

    def _on_qt(self, work: Callable[[], _T]) -> Future[_T | None]:
        """Make a call on Qt's thread. The result is None once the service has been closed."""
        future = Future[_T | None]()

        def run() -> None:
            result = None
            try:
                result = work() if self._open else None
            finally:
                if future.set_running_or_notify_cancel():
                    future.set_result(result)

        self._post(run)
        return future


def _door(server: Server) -> Door:
    """Where phones come in, over IPv4 only: a phone's browser cannot be relied on for more."""
    present = interfaces() if server.present is None else server.present
    addresses = (each.address for each in present if each.address.version == 4)
    usable = (
        each for each in addresses if not each.is_link_local and (chosen_addresses() or not each.is_loopback)
    )
    return Door(tuple(map(str, usable)), server.room.config.phone_port, server.room.config.phone_code)
