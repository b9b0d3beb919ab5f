"""A TLS connection as a `Link`.

TLS runs here rather than in asyncio, so that a connection counts against the limits from the moment it is
accepted, and costs little memory until it has said who it is.
"""

import asyncio
import ssl
from collections.abc import Callable
from typing import cast

from splitgui.net.protocol import limits
from splitgui.net.transport.identity import fingerprint

_FLUSH_SECONDS = 1


class Wire(asyncio.Protocol):
    def __init__(self, context: ssl.SSLContext, opened: Callable[["Wire"], None] = lambda wire: None) -> None:
        self.on_data: Callable[[bytes], None] = lambda data: None
        self.on_lost: Callable[[], None] = lambda: None
        self.secured = False
        self.settled = asyncio.Event()
        """Set when the handshake has succeeded, or never will."""
        self.closed = asyncio.Event()
        self._opened = opened
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls = context.wrap_bio(
            self._incoming, self._outgoing, context.protocol == ssl.PROTOCOL_TLS_SERVER
        )
        self._deadline: asyncio.TimerHandle | None = None

    @property
    def address(self) -> str:
        """The peer's address. A link-local one comes with its adapter, so that it can be dialled."""
        host, *rest = self._transport.get_extra_info("peername") or ("",)
        return f"{host.partition('%')[0]}%{rest[2]}" if rest[2:] and rest[2] else str(host)

    @property
    def port(self) -> int:
        return int((self._transport.get_extra_info("peername") or ("", 0))[1])

    @property
    def own_address(self) -> str:
        return str((self._transport.get_extra_info("sockname") or ("",))[0]).partition("%")[0]

    @property
    def peer_fingerprint(self) -> str:
        return fingerprint(self._tls.getpeercert(binary_form=True) or b"")

    def send(self, data: bytes) -> None:
        if self.secured and not self._transport.is_closing():
            self._tls.write(data)
            self._flush()

    def close(self) -> None:
        if not self._transport.is_closing():
            self._transport.close()
            self._deadline = asyncio.get_running_loop().call_later(_FLUSH_SECONDS, self._transport.abort)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._opened(self)
        self.data_received(b"")

    def data_received(self, data: bytes) -> None:
        self._incoming.write(data)
        try:
            if not self.secured:
                self._tls.do_handshake()
                self.secured = True
                self.settled.set()
            while not self._transport.is_closing() and (plain := self._tls.read(2**16)):
                self.on_data(plain)
            self.close()
        except ssl.SSLWantReadError:
            self._flush()
        except ssl.SSLError:
            self._flush()
            self.close()

    def connection_lost(self, error: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        self.settled.set()
        self.closed.set()
        self.on_lost()
        self.on_data, self.on_lost = lambda data: None, lambda: None  # They lead back here: free it all now.

    def _flush(self) -> None:
        if self._outgoing.pending and not self._transport.is_closing():
            self._transport.write(self._outgoing.read())
            if self._transport.get_write_buffer_size() > limits.UNREAD_BYTES:
                self._transport.abort()
