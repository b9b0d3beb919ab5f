"""A hosted table from the outside: connections, admission and limits."""

import logging

from msgspec import Struct

from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.charter import OWNER, key_of, same_password
from splitgui.net.protocol.framing import Link, Unframer, Violation, decode, frame
from splitgui.net.protocol.limits import Allowances
from splitgui.net.protocol.room import Room
from splitgui.table.seat import Presence
from splitgui.table.timers import Clock

_log = logging.getLogger(__name__)
_PING = frame(m.Ping())


class _Greeting(Struct):
    """The part of `Hello` that no version may change."""

    protocol: int


class Peer:
    """One connection. It has a `key` once it is admitted."""

    def __init__(self, link: Link, address: str | None, clock: Clock) -> None:
        self.address = address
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

    def dismiss(self, cause: m.Cause) -> None:
        self.send(frame(m.Goodbye(cause, m.PROTOCOL)))
        self.close()

    def close(self) -> None:
        if self.open:
            self.open = False
            self._link.close()


class Host:
    """The transport calls `connect`, `receive` and `disconnect`, and `tick` a few times a second."""

    def __init__(self, room: Room, clock: Clock) -> None:
        self.room = room
        self._clock = clock
        self._peers: list[Peer] = []
        # These outlast a connection, so that reconnecting gains a flooder nothing.
        self._messages = Allowances(limits.GUEST_MESSAGES, clock)
        self._chat = Allowances(limits.CHAT, clock)
        self._arrivals = Allowances(limits.ARRIVALS, clock)
        self._guesses = Allowances(limits.WRONG_PASSWORDS, clock)
        self._pinged_at = clock()

    def connect(self, link: Link, address: str | None) -> Peer:
        """The link without an address is the owner's, inside this process."""
        self._peers = [peer for peer in self._peers if peer.open]
        strangers = [peer for peer in self._peers if peer.key is None and not peer.is_owner]
        if len(strangers) >= limits.STRANGERS:
            strangers[0].close()
        self._peers.append(Peer(link, address, self._clock))
        return self._peers[-1]

    def receive(self, peer: Peer, data: bytes) -> None:
        try:
            for body in peer.frames.feed(data) if peer.open else ():
                if peer.key and not peer.is_owner and not self._messages[peer.key].spend():
                    raise Violation("a flood")
                peer.heard_at = self._clock()
                if peer.key is None:
                    self._greet(peer, body)
                else:
                    self._hear(peer, peer.key, decode(body, m.GuestMessage))
                if not peer.open:
                    return
        except Violation as violation:
            _log.info("Dropped %s for %s", peer.address, violation)
            self.disconnect(peer)

    def disconnect(self, peer: Peer, how: Presence = "away") -> None:
        if peer.open:
            peer.close()
            if peer.key is not None:
                self.room.exit(peer.key, how)

    def tick(self) -> None:
        now = self._clock()
        ping = now - self._pinged_at >= limits.PING_SECONDS
        if ping:
            self._pinged_at = now
        for peer in self._peers:
            patience = limits.SILENCE_SECONDS if peer.key else limits.HELLO_SECONDS
            if not peer.is_owner and now - peer.heard_at > patience:
                self.disconnect(peer)
            elif ping and peer.key:
                peer.send(_PING)
        self.room.tick()

    def close(self, for_good: bool) -> None:
        """Unless it is for good, guests are not told, so they keep trying to come back."""
        self.room.close()
        for peer in self._peers:
            if for_good and peer.key:
                peer.dismiss("closed")
            peer.close()

    def _greet(self, peer: Peer, body: bytes) -> None:
        if decode(body, _Greeting).protocol != m.PROTOCOL:
            peer.dismiss("version")
            return
        hello: m.Hello = decode(body, m.Hello)
        key = OWNER if peer.is_owner else key_of(hello.token)
        if cause := self._screen(peer, key, hello.password) or self.room.obstacle(key, hello.watch):
            peer.dismiss(cause)
        else:
            peer.key = key
            self.room.enter(key, hello.name, hello.watch, peer)

    def _screen(self, peer: Peer, key: str, password: str) -> m.Cause | None:
        charter = self.room.charter
        if peer.address is None:
            return None
        if charter.chair_with(key):
            return None if self._messages[key].spend() else "slow_down"
        guesses = self._guesses[peer.address]
        if guesses.left < 1:
            return "slow_down"
        if charter.password and not same_password(password, charter.password):
            if password:
                guesses.spend()
            return "password"
        return None if self._arrivals[peer.address].spend() else "slow_down"

    def _hear(self, peer: Peer, key: str, message: m.GuestMessage) -> None:
        match message:
            case m.Ping():
                pass
            case m.Leave():
                self.disconnect(peer, "left")
            case m.Say() if not self._chat[key].spend():
                pass
            case _:
                self.room.hear(key, message)
