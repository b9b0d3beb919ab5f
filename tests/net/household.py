"""Several computers in memory, each of which can host or join, as the app's roles do on sockets."""

import hashlib

import msgspec

from splitgui.engine.record import Record
from splitgui.games import game_named, replay
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.hosting.host import Host
from splitgui.net.protocol.hosting.hosted_game import Services
from splitgui.net.protocol.hosting.room import Room
from splitgui.net.protocol.joining.guest import Guest
from splitgui.net.protocol.migration.remembered_game import RememberedGame
from splitgui.net.protocol.migration.succession import has_own_steps
from splitgui.net.protocol.migration.take_over import TakeOver
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.net.protocol.room_config import OWNER, RoomConfig
from splitgui.net.protocol.states import GuestState
from tests.net.world import Cable, Disk, Timeline


class Laptop:
    def __init__(self, home, name):
        self.home, self.name = home, name
        fingerprint = hashlib.sha256(f"{name}{home.rng.random()}".encode()).hexdigest()
        self.computer = m.Computer(fingerprint, address=f"192.168.1.{len(home.laptops) + 1}", port=47219)
        self.hello = m.Hello(
            m.PROTOCOL,
            name.ljust(32, "."),
            name,
            understands=(*m.EXTENSIONS, m.MIGRATION),
            computer=fingerprint,
        )
        self.on, self.network = True, 0
        self.host = self.disk = self.target = self.position = self.lobby = self.record = None
        self.cables, self.library = (), []
        self.lost_at, self.patience = 0, None
        self._memory = msgspec.json.encode(RememberedGame())
        self._start_the_guest(GuestState.JOINING)

    @property
    def room(self):
        return self.host.room

    def hear(self, notice):
        match notice:
            case TurnUpdate():
                self.position = notice
            case m.Lobby():
                self.lobby = notice
            case Record():
                self.record = notice

    def reaches(self, other):
        return other.on and other.host and other.network == self.network

    def open_table(self, config, game=None):
        self.disk = self.disk or Disk()
        clocks = lambda: self.home.now, lambda: self.home.now
        services = Services(self.disk, self.home, *clocks, self.home.rng, self.computer)
        self.host = Host(Room(config, game, services), lambda: self.home.now)
        self.room.save()
        self.connect(self)

    def connect(self, other):
        self.target, host, guest, own = other, other.host, self.guest, other is self

        def current(action):
            return lambda *data: self.cables[0] is down and action(*data)

        down = Cable(self.home, current(guest.receive), current(guest.disconnect))
        peer = host.connect(down, None if own else self.computer.address)
        up = Cable(self.home, lambda data: host.receive(peer, data), lambda: host.disconnect(peer))
        self.cables = down, up
        guest.connect(up, None if own else other.computer)

    def cut(self):
        for cable in self.cables:
            cable.cut = True

    def switch_off(self):
        self.on = False
        for laptop in self.home.laptops:
            if self in (laptop, laptop.target):
                laptop.cut()
        if self.host:
            self.room.close()
        self.host = None

    def switch_on(self):
        self.on, self.lost_at = True, self.home.now
        self._start_the_guest(GuestState.RETURNING)
        if self.disk and self.disk.record:
            self.open_table(msgspec.json.decode(self.disk.config, type=RoomConfig), replay(self.disk.record))
        else:
            self.disk = None

    def carry_on(self):
        take_over = TakeOver(self.guest.memory, self.hello, self.guest.bequest, serves_phones=True)
        self.open_table(take_over.config, take_over)

    def tick(self):
        self.guest.tick()
        if self.host:
            self.host.tick()
            self._look_for_a_successor()
        elif self.guest.connected:
            self.lost_at = self.home.now
        elif not self.guest.turned_away:
            self._find_the_game()

    def move(self):
        if self.guest.admitted and self.position and self.position.update.must_choose:
            update = self.position.update
            move = self.home.rng.choice(game_named(update.game).legal_moves(update.view))
            self.guest.send(m.Choose(self.position.match, update.step, update.seat, str(move)))

    def give_way(self, other):
        if self.disk.record and has_own_steps(self.room.status().progress, other.room.status().progress):
            self.library.append(self.disk.record)
        moved = self.room.migration.send_everyone_to(other.computer, self.room.status(), other.room.status())
        self.host.close(for_good=True)
        self.cut()
        self.guest.follow(moved)
        self.guest.remember()
        self.host = self.disk = None

    def _start_the_guest(self, state):
        def remember():
            self._memory = msgspec.json.encode(guest.memory)

        memory = msgspec.json.decode(self._memory, type=RememberedGame)
        guest = self.guest = Guest(self.hello, self.hear, lambda: self.home.now, state, memory)
        guest.remember = remember

    def _tables_at(self, computers):
        laptops = (self.home.with_fingerprint(each.fingerprint) for each in computers)
        return [each for each in laptops if each is not self and self.reaches(each)]

    def _look_for_a_successor(self):
        for other in self._tables_at(self.room.migration.absent_computers() if self.room.playing else ()):
            if self.room.migration.should_join(self.room.status(), other.room.status(), can_ask=True):
                self.give_way(other)
                self.target, self.lost_at = other, self.home.now
                return

    def _find_the_game(self):
        guest, missing = self.guest, self.home.now - self.lost_at
        if guest.moved_to:
            self.target = self.home.with_fingerprint(guest.moved_to.fingerprint)
        tables = self._tables_at(guest.memory.computers) if missing > 1 else []
        tables = [each for each in tables if guest.memory.would_follow(each.room.status())]
        assert not guest.ahead_of_host
        if guest.bequest:
            self.carry_on()
        elif self.reaches(self.target) or tables:
            self.connect(self.target if self.reaches(self.target) else tables[0])
        elif (
            self.patience is not None
            and missing > self.patience
            and guest.memory.can_carry_on(self.hello.token)
        ):
            self.carry_on()


class Household(Timeline):
    """A game that has just begun. The first laptop hosts it."""

    def __init__(self, game="splito", people=3, bots=0, seed=0, kind=Laptop, head_start=0):
        super().__init__(seed)
        self.laptops = []
        for number in range(people):
            self.laptops.append(kind(self, f"P{number}"))
        host, *guests = self.laptops
        config = RoomConfig("Home", game, token=host.hello.token)
        config.seat(host.name, OWNER)
        for _ in range(bots):
            config.seat("Bot", bot="random")
        host.open_table(config)
        for guest in guests:
            guest.connect(host)
            self.run(0.1)
            guest.guest.send(m.Ready(True))
        self.run(0.1)
        if head_start:
            host.guest.send(m.SetHouse(False, False, {host.lobby.members[1].id: head_start}))
        host.guest.send(m.Start())
        self.run(0.1)

    @property
    def running(self):
        return [each for each in self.laptops if each.on]

    def with_fingerprint(self, fingerprint):
        return next(each for each in self.laptops if each.computer.fingerprint == fingerprint)

    def wait(self, seconds, playing=False):
        for _ in range(round(seconds * 2)):
            for laptop in self.running:
                laptop.tick()
                if playing:
                    laptop.move()
            self.run(0.5)

    def play(self, until=None):
        while not (until() if until else all(each.record for each in self.running)):
            assert self.now < 20_000, "the game did not end"
            self.wait(0.5, playing=True)

    def split(self, *cut_off):
        for laptop in self.laptops:
            laptop.network = int(laptop in cut_off)
        for laptop in self.laptops:
            if laptop.target.network != laptop.network:
                laptop.cut()
