"""Everyone who is connected to a hosted table right now, and what they have said."""

from collections import deque
from collections.abc import Iterable
from typing import Protocol

from splitgui.net.protocol import limits
from splitgui.net.protocol.framing import frame
from splitgui.net.protocol.messages import Cause, Chat, HostMessage, Member


class Visitor(Protocol):
    def send(self, data: bytes) -> None: ...

    def dismiss(self, cause: Cause) -> None:
        """Close the connection. The room hears no more of it."""


class Audience:
    """People are known by their key."""

    def __init__(self) -> None:
        self.spectators: dict[str, Member] = {}
        self._visitors: dict[str, Visitor] = {}
        self._chat: deque[Chat] = deque(maxlen=limits.CHAT_HISTORY)

    def welcome(self, key: str, visitor: Visitor, news: list[HostMessage]) -> None:
        self._visitors[key] = visitor
        self.tell([key], *news, *self._chat)

    def dismiss(self, key: str, cause: Cause) -> None:
        if key in self._visitors:
            self._visitors.pop(key).dismiss(cause)

    def forget(self, key: str) -> None:
        self._visitors.pop(key, None)
        self.spectators.pop(key, None)

    def relay(self, chat: Chat) -> None:
        self._chat.append(chat)
        self.tell_all(chat)

    def tell(self, keys: Iterable[str], *messages: HostMessage) -> None:
        """Those of them who are connected."""
        if present := [self._visitors[key] for key in keys if key in self._visitors]:
            data = b"".join(map(frame, messages))
            for visitor in present:
                visitor.send(data)

    def tell_all(self, message: HostMessage) -> None:
        self.tell(self._visitors, message)
