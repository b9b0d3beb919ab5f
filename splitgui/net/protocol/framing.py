"""Messages as bytes: a four-byte length, then that much JSON."""

from collections.abc import Iterator
from typing import Any, Protocol

import msgspec

_HEADER = 4


class Violation(Exception):
    """The peer broke the protocol, which costs it the connection."""


class Link(Protocol):
    """A byte stream to one peer. Neither method calls back before it returns."""

    def send(self, data: bytes) -> None: ...

    def close(self) -> None:
        """End the link. What was sent before is still delivered, if that can be done soon."""


def frame(message: object) -> bytes:
    body = msgspec.json.encode(message)
    return len(body).to_bytes(_HEADER, "big") + body


def decode(body: bytes | msgspec.Raw, shape: Any) -> Any:
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise Violation(f"a malformed message: {error}") from None


class Unframer:
    """Cuts a stream into frames. An oversized one is refused on its header, before any of it is kept."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._buffer = bytearray()

    def feed(self, data: bytes) -> Iterator[bytes]:
        self._buffer += data
        while len(self._buffer) >= _HEADER:
            size = int.from_bytes(self._buffer[:_HEADER], "big")
            if size > self.limit:
                raise Violation(f"a frame of {size} bytes")
            if len(self._buffer) < _HEADER + size:
                return
            body = bytes(self._buffer[_HEADER : _HEADER + size])
            del self._buffer[: _HEADER + size]
            yield body
