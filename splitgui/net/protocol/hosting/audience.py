"""Everyone who is connected to a hosted table right now, and what they have said."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Protocol

from splitgui.net.protocol import limits
from splitgui.net.protocol.framing import frame
from splitgui.net.protocol.messages import (
    PROTOCOL,
    SEATS,
    Chat,
    Computer,
    Dismissal,
    Hello,
    HostMessage,
    Member,
    Welcome,
)
from splitgui.text import Phrase


class Recipient(Protocol):
    address: str | None

    def send(self, data: bytes) -> None: ...

    def dismiss(self, cause: Dismissal, reason: Phrase | None = None) -> None:
        """Close the connection. The room hears no more of it."""


class Audience:
    """Sends messages to the people who are connected. Each is found by the hash of their token."""

    def __init__(self) -> None:
        self.spectators: dict[str, Member] = {}
        self.hellos: dict[str, Hello] = {}
        """How each person came in. It is kept while a seated person is away."""
        self._recipients: dict[str, Recipient] = {}
        self._members: dict[str, int] = {}
        self._chat: deque[Chat] = deque(maxlen=limits.CHAT_HISTORY)

    def __contains__(self, key: str) -> bool:
        return key in self._recipients

    def understands(self, key: str, extension: str) -> bool:
        return key in self.hellos and extension in self.hellos[key].understands

    def understanding(self, extension: str) -> list[str]:
        return [key for key in self._recipients if self.understands(key, extension)]

    def computer_of(self, key: str) -> Computer | None:
        """That guest's computer, if it is another one and could become the host."""
        if key in self and (fingerprint := self.hellos[key].computer):
            address = self._recipients[key].address
            return Computer(fingerprint, key, address) if address else None
        return None

    def welcome(self, key: str, recipient: Recipient, member: int, news: list[HostMessage]) -> None:
        self._recipients[key], self._members[key] = recipient, member
        self.tell([key], Welcome(PROTOCOL, member), *news, *self._chat)

    def renumber(self, member_of: Callable[[str], int]) -> None:
        """Tell whoever has changed seats which member they are now."""
        for key in self.understanding(SEATS):
            if (member := member_of(key)) != self._members[key]:
                self._members[key] = member
                self.tell([key], Welcome(PROTOCOL, member))

    def without(self, extension: str) -> list[str]:
        """The keys of the connected guests who do not understand that."""
        return [key for key in self._recipients if not self.understands(key, extension)]

    def dismiss(self, key: str, cause: Dismissal, reason: Phrase | None = None) -> None:
        if key in self._recipients:
            self._recipients.pop(key).dismiss(cause, reason)

    def forget(self, key: str) -> None:
        self._recipients.pop(key, None)
        self._members.pop(key, None)
        if self.spectators.pop(key, None):
            self.hellos.pop(key, None)

    def relay(self, chat: Chat) -> None:
        self._chat.append(chat)
        self.tell_all(chat)

    def tell(self, keys: Iterable[str], *messages: HostMessage) -> None:
        """Send a message to those of them who are connected."""
        if present := [self._recipients[key] for key in keys if key in self._recipients]:
            data = b"".join(map(frame, messages))
            for recipient in present:
                recipient.send(data)

    def tell_all(self, message: HostMessage) -> None:
        self.tell(self._recipients, message)
