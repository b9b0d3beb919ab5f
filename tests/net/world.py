"""A host and its guests joined in memory, on a clock that the test turns."""

import heapq
import itertools
from random import Random

import msgspec

from splitgui.games import game_named, replay
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import frame
from splitgui.net.protocol.hosting.host import Host
from splitgui.net.protocol.hosting.hosted_game import Services
from splitgui.net.protocol.hosting.room import Room
from splitgui.net.protocol.joining.guest import Guest
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.net.protocol.room_config import OWNER, RoomConfig

HOST = m.Computer("0" * 64, address="192.168.1.1", port=47219)


class Disk:
    def __init__(self):
        self.config = self.record = None

    def keep_config(self, config):
        self.config = msgspec.json.encode(config)

    def keep_record(self, record):
        self.record = record


class Cable:
    """One direction of a connection. It delivers in order, and nothing at all once it is cut."""

    def __init__(self, world, deliver, hang_up):
        self.world, self.deliver, self.hang_up = world, deliver, hang_up
        self.cut = self.closed = False
        self.carried = b""
        self._last = 0

    def send(self, data):
        self.carried += data
        middle = self.world.rng.randrange(len(data) + 1)
        for part in (data[:middle], data[middle:]):
            self._carry(lambda part=part: self.deliver(part))

    def close(self):
        if not self.closed:
            self.closed = True
            self._carry(self.hang_up)

    def _carry(self, action):
        self._last = max(self._last, self.world.now + self.world.delay())
        self.world.at(self._last, lambda: self.cut or action())


class Person:
    def __init__(self, world, name, address, **hello):
        self.world, self.address = world, address
        self.hello = m.Hello(**{"protocol": m.PROTOCOL, "token": name.ljust(32, "."), "name": name} | hello)
        self.notices = []
        self.up = self.down = None
        self.restart()

    def restart(self):
        self.cut()
        self.guest = Guest(self.hello, self.hear, lambda: self.world.now)

    def hear(self, notice):
        self.notices.append(notice)

    def connect(self):
        host, guest = self.world.host, self.guest

        def current(action):
            return lambda *data: self.down is down and action(*data)

        down = self.down = Cable(self.world, current(guest.receive), current(guest.disconnect))
        peer = host.connect(down, self.address)
        self.up = Cable(self.world, lambda data: host.receive(peer, data), lambda: host.disconnect(peer))
        guest.connect(self.up, HOST)

    def cut(self):
        for cable in filter(None, (self.up, self.down)):
            cable.cut = True

    def send(self, *messages):
        for message in messages:
            self.guest.send(message)
        self.world.run(0.1)

    def inject(self, message):
        """Past the guest's own logic, as another client might."""
        self.up.send(message if isinstance(message, bytes) else frame(message))
        self.world.run(0.1)

    def all(self, kind):
        return [notice for notice in self.notices if isinstance(notice, kind)]

    def last(self, kind):
        return next((notice for notice in reversed(self.notices) if isinstance(notice, kind)), None)

    @property
    def lobby(self):
        return self.last(m.Lobby)

    @property
    def id(self):
        return self.last(m.Welcome).member

    @property
    def update(self):
        return self.last(TurnUpdate).update

    @property
    def refusal(self):
        return self.guest.turned_away and self.guest.turned_away.cause

    def choice(self):
        position, update = self.last(TurnUpdate), self.update
        move = self.world.rng.choice(game_named(update.game).legal_moves(update.view))
        return m.Choose(position.match, update.step, update.seat, str(move))


class Timeline:
    def __init__(self, seed):
        self.now = 0.0
        self.rng = Random(seed)
        self.delay = lambda: 0.001
        self._agenda, self._order = [], itertools.count()

    def think(self, work, done):
        self.at(self.now + self.delay(), lambda: done(work()))

    def at(self, when, action):
        heapq.heappush(self._agenda, (when, next(self._order), action))

    def run(self, seconds):
        end = self.now + seconds
        while self._agenda and self._agenda[0][0] <= end:
            self.now, _, action = heapq.heappop(self._agenda)
            action()
        self.now = end


class World(Timeline):
    def __init__(self, config, seed=0, match=None):
        super().__init__(seed)
        self.disk = Disk()
        self.disk.keep_config(config)
        self.disk.record = match and match.record
        self.people = []
        self.host = None
        self.restart_host()
        self._tick()

    @property
    def match(self):
        return self.host.room.hosted.table.match

    def restart_host(self):
        """As after SIGKILL: only the disk survives, and nothing on its way arrives."""
        if self.host:
            self.host.room.close()
        for person in self.people:
            person.cut()
        config = msgspec.json.decode(self.disk.config, type=RoomConfig)
        services = Services(self.disk, self, lambda: self.now, lambda: self.now, self.rng, HOST)
        self.host = Host(
            Room(config, self.disk.record and replay(self.disk.record), services), lambda: self.now
        )

    def join(self, name, address="guest", kind=Person, **hello):
        self.people.append(person := kind(self, name, address, **hello))
        person.connect()
        self.run(0.1)
        return person

    def play(self, *people, until=lambda: False):
        while not (self.match.over or until()):
            for person in people:
                if person.update.must_choose:
                    person.guest.send(person.choice())
            self.run(0.1)
        self.run(0.5)

    def _tick(self):
        self.host.tick()
        for person in self.people:
            person.guest.tick()
        self.at(self.now + 0.25, self._tick)


def owned_table(game="splito", guests=2, **terms):
    """A world, its owner, and that many guests."""
    config = RoomConfig("Our table", game, **terms)
    config.seat("Owner", OWNER)
    world = World(config)
    password = terms.get("password", "")
    return (
        world,
        world.join("Owner", None),
        *(world.join(f"Guest {n}", password=password) for n in range(guests)),
    )


def running_table(game="splito", guests=2, **terms):
    world, owner, *others = owned_table(game, guests, **terms)
    for guest in others:
        guest.send(m.Ready(True))
    owner.send(m.Start())
    return world, owner, *others
