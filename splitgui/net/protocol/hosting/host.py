"""A hosted table from the outside: connections, admission and limits."""

import logging

from msgspec import Struct

from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import Link, Unframer, Violation, decode, frame
from splitgui.net.protocol.hosting.room import Room
from splitgui.net.protocol.limits import Allowances
from splitgui.net.protocol.room_config import OWNER, key_of
from splitgui.table.seat import Presence
from splitgui.table.timers import Clock
from splitgui.text import Phrase

_log = logging.getLogger(__name__)
_PING = frame(m.Ping())


class _Greeting(Struct):
    """The part of `Hello` that no version may change."""

    protocol: int


class Connection:
    """One connection. It has a `key` once it is admitted."""

    def __init__(self, link: Link, address: str | None, clock: Clock, has_code: bool) -> None:
        self.address = address
        self.has_code = has_code
        """Whether it is a phone that has given the code, which stands in for the password."""
        self.key: str | None = None
        self.open = True
        self.heard_at = clock()
        self.frames = Unframer(limits.GUEST_FRAME)
        self._link = link

    @property
    def is_owner(self) -> bool:
        return self.address is None

    def send(self, data: bytes) -> None:
        if self.open:
            self._link.send(data)

    def dismiss(self, cause: m.Dismissal, reason: Phrase | None = None) -> None:
        if cause == "outdated":
            self.send(frame(m.Goodbye("version", m.PROTOCOL_WITH_HOUSE)))
        else:
            self.send(frame(m.Goodbye(cause, m.PROTOCOL, reason)))
        self.close()

    def close(self) -> None:
        if self.open:
            self.open = False
            self._link.close()


class Host:
    """One table's connections. Its transport calls `connect`, `receive`, `disconnect`, and often `tick`."""

    def __init__(self, room: Room, clock: Clock) -> None:
        self.room = room
        self._clock = clock
        self._connections: list[Connection] = []
        # These outlast a connection, so that reconnecting gains a flooder nothing.
        self._messages = Allowances(limits.GUEST_MESSAGES, clock)
        self._chat = Allowances(limits.CHAT, clock)
        self._arrivals = Allowances(limits.ARRIVALS, clock)
        self._guesses = Allowances(limits.WRONG_PASSWORDS, clock)
        self._pinged_at = clock()
        self._closed = False

    def connect(self, link: Link, address: str | None, has_code: bool = False) -> Connection:
        """Take a new link. The one without an address is the owner's, inside this process."""
        self._connections = [connection for connection in self._connections if connection.open]
        strangers = [
            connection
            for connection in self._connections
            if connection.key is None and not connection.is_owner
        ]
        if len(strangers) >= limits.STRANGERS:
            strangers[0].close()
        self._connections.append(Connection(link, address, self._clock, has_code))
        if self._closed:
            self._connections[-1].close()
        return self._connections[-1]

    def receive(self, connection: Connection, data: bytes) -> None:
        try:
            for body in connection.frames.feed(data) if connection.open else ():
                if connection.key and not connection.is_owner and not self._messages[connection.key].spend():
                    raise Violation("a flood")
                connection.heard_at = self._clock()
                if connection.key is None:
                    self._greet(connection, body)
                else:
                    self._hear(connection, connection.key, decode(body, m.GuestMessage))
                if not connection.open:
                    return
        except Violation as violation:
            _log.info("Dropped %s for %s", connection.address, violation)
            self.disconnect(connection)

    def disconnect(self, connection: Connection, how: Presence = "away") -> None:
        if connection.open:
            connection.close()
            if connection.key is not None:
                self.room.exit(connection.key, how)

    def tick(self) -> None:
        if self._closed:
            return
        now = self._clock()
        ping = now - self._pinged_at >= limits.PING_SECONDS
        if ping:
            self._pinged_at = now
        for connection in self._connections:
            patience = limits.SILENCE_SECONDS if connection.key else limits.HELLO_SECONDS
            if not connection.is_owner and now - connection.heard_at > patience:
                self.disconnect(connection)
            elif ping and connection.key:
                connection.send(_PING)
        self.room.tick()

    def close(self, for_good: bool) -> None:
        """Close the table. Guests are told only if it is for good, and otherwise try to come back."""
        self._closed = True
        self.room.close()
        for connection in self._connections:
            if for_good and connection.key:
                connection.dismiss("closed")
            connection.close()

    def _greet(self, connection: Connection, body: bytes) -> None:
        if decode(body, _Greeting).protocol != m.PROTOCOL:
            connection.dismiss("version")
            return
        hello: m.Hello | m.Enquiry = decode(body, m.Hello | m.Enquiry)
        if isinstance(hello, m.Enquiry):
            connection.send(frame(self.room.status()))
            connection.close()
            return
        key = OWNER if connection.is_owner else key_of(hello.token)
        if cause := self._screen(connection, key, hello.password) or self.room.obstacle(key, hello):
            connection.dismiss(cause)
            return
        connection.key = key
        self.room.enter(key, hello, connection)
        if self.room.migration.needs_recollection_of(key):
            connection.frames.limit = limits.RECOLLECTION_FRAME

    def _screen(self, connection: Connection, key: str, password: str) -> m.Cause | None:
        config = self.room.config
        if connection.address is None:
            return None
        if config.occupant_with(key):
            return None if self._messages[key].spend() else "slow_down"
        guesses = self._guesses[connection.address]
        if not connection.has_code:
            if guesses.left < 1:
                return "slow_down"
            if not config.admits(password):
                if password:
                    guesses.spend()
                return "password"
        return None if self._arrivals[connection.address].spend() else "slow_down"

    def _hear(self, connection: Connection, key: str, message: m.GuestMessage) -> None:
        match message:
            case m.Ping():
                pass
            case m.Leave():
                self.disconnect(connection, "left")
            case m.Say() if not self._chat[key].spend():
                pass
            case _:
                self.room.hear(key, message)
