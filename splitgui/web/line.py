"""One phone on the network's thread: its stream of events, and the guest that stands for it at the table."""

import asyncio
import time
from collections.abc import Callable

from splitgui.net.protocol import messages as m
from splitgui.net.protocol.joining.guest import Guest
from splitgui.net.protocol.limits import Allowance
from splitgui.net.protocol.room_config import Visitor, key_of
from splitgui.net.server import Server
from splitgui.web import limits

Stream = asyncio.Queue[bytes | None]
"""None ends it."""


class Line:
    """One phone's guest. It is connected only while the page listens, so a sleeping phone is missed."""

    def __init__(self, server: Server, token: str) -> None:
        self.token = token
        self.address = ""
        self.stream: Stream | None = None
        self.heard_at = time.monotonic()
        self.requests, self.actions, self.layouts = (
            Allowance(rate, time.monotonic) for rate in (limits.REQUESTS, limits.ACTIONS, limits.LAYOUTS)
        )
        self._server = server
        self._page = ""
        self._guest: Guest | None = None
        self._hear: Callable[[object], None] = lambda notice: None

    @property
    def visitor(self) -> Visitor | None:
        """As whom the table knows this phone, if it does."""
        config, key = self._server.room.config, key_of(self.token)
        if seat := config.occupant_with(key):
            return seat.as_a(Visitor)
        return config.visitors.get(key)

    def open_stream(self, address: str, page: str) -> Stream:
        """Begin a new stream. Another page that was listening is told that it has been replaced."""
        if self.stream:
            if page != self._page:
                self.stream.put_nowait(b'{"replaced":true}')
            self.stream.put_nowait(None)
        self.stream, self.address, self._page, self.heard_at = Stream(), address, page, time.monotonic()
        self.tick()
        return self.stream

    def close_stream(self, stream: Stream | None) -> None:
        if stream and stream is self.stream:
            self.stream = None
            stream.put_nowait(None)
            if self._guest:
                self._guest.disconnect()

    def push(self, stream: Stream, data: bytes) -> None:
        """Queue data for the page. What was meant for an earlier stream is dropped."""
        if stream.qsize() >= limits.UNSENT_MESSAGES:
            self.close_stream(stream)
        elif stream is self.stream:
            stream.put_nowait(data)

    def join(self, visitor: Visitor, hear: Callable[[object], None]) -> None:
        self.leave()
        self._guest, self._hear = Guest(self._hello(visitor), hear, time.monotonic), hear
        self.tick()

    def send(self, message: m.GuestMessage) -> None:
        if self._guest:
            self._guest.send(message)

    def leave(self) -> None:
        if self._guest:
            self._guest.send(m.Leave())
            self._guest.disconnect()
            self._guest = None

    def tick(self) -> None:
        if time.monotonic() - self.heard_at > limits.SILENCE_SECONDS:
            self.close_stream(self.stream)
        if (guest := self._guest) is None:
            return
        if guest.turned_away:
            self._guest = None
            self._hear(guest.turned_away)
        elif guest.connected:
            guest.tick()
        elif self.stream:
            if visitor := self.visitor:
                guest.hello = self._hello(visitor)
            self._server.connect_inside(guest, self.address)

    def _hello(self, who: Visitor) -> m.Hello:
        understands = (*m.EXTENSIONS, m.PHONE)
        return m.Hello(m.PROTOCOL, self.token, who.name, "", who.watch, understands, **who.identity)
