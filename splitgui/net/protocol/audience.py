"""Everyone who is connected to a hosted table right now, and what they have said."""

from collections import deque
from collections.abc import Iterable
from typing import Protocol

from splitgui.net.protocol import limits
from splitgui.net.protocol.framing import frame
from splitgui.net.protocol.messages import Cause, Chat, HostMessage, Member


class Recipient(Protocol):
    def send(self, data: bytes) -> None: ...

    def dismiss(self, cause: Cause) -> None:
        """Close the connection. The room hears no more of it."""


class Audience:
    """Sends messages to the people who are connected. Each is found by the hash of their token."""

    def __init__(self) -> None:
        self.spectators: dict[str, Member] = {}
        self.extensions: dict[str, tuple[str, ...]] = {}
        """What each person said that they understand. It is kept while a seated person is away."""
        self._recipients: dict[str, Recipient] = {}
        self._chat: deque[Chat] = deque(maxlen=limits.CHAT_HISTORY)

    def welcome(self, key: str, recipient: Recipient, news: list[HostMessage]) -> None:
        self._recipients[key] = recipient
        self.tell([key], *news, *self._chat)

    def dismiss(self, key: str, cause: Cause) -> None:
        if key in self._recipients:
            self._recipients.pop(key).dismiss(cause)

    def forget(self, key: str) -> None:
        self._recipients.pop(key, None)
        if self.spectators.pop(key, None):
            self.extensions.pop(key, None)

    def relay(self, chat: Chat) -> None:
        self._chat.append(chat)
        self.tell_all(chat)

    def tell(self, keys: Iterable[str], *messages: HostMessage) -> None:
        """Those of them who are connected."""
        if present := [self._recipients[key] for key in keys if key in self._recipients]:
            data = b"".join(map(frame, messages))
            for recipient in present:
                recipient.send(data)

    def tell_all(self, message: HostMessage) -> None:
        self.tell(self._recipients, message)
