"""Whole games on a bad network: ``python -m tests.net.simulation GAMES``."""

import sys
from collections import Counter, defaultdict
from random import Random

from splitgui.engine.record import Record
from splitgui.net.protocol import limits
from splitgui.net.protocol.framing import frame
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.net.protocol.room_config import RoomConfig
from tests.net.world import Person, World
from tests.support import TABLES


class Player(Person):
    """Plays at random, changes its mind, and notes each step that it is told of."""

    def __init__(self, *arguments, **hello):
        super().__init__(*arguments, **hello)
        self.offline_until = 0
        self.chose = defaultdict(set)
        self.steps_told = ()
        self.stood_in = False

    def hear(self, notice):
        super().hear(notice)
        if isinstance(notice, TurnUpdate):
            saved = self.world.disk.record.steps
            assert len(saved) >= notice.update.step, "a step was announced before it was saved"
            assert saved[: len(self.steps_told)] == self.steps_told, "an announced step changed"
            assert notice.update.step >= len(self.steps_told), "an announced step was lost"
            self.steps_told = saved[: notice.update.step]

    def act(self):
        world, position = self.world, self.last(TurnUpdate)
        assert not self.refusal, self.refusal
        if not self.guest.connected and world.now >= self.offline_until:
            self.connect()
        elif position and (
            position.update.must_choose or (position.update.choice and world.rng.random() < 0.1)
        ):
            choice = self.choice()
            self.chose[choice.step].add(choice.move)
            self.guest.send(choice)
            if world.rng.random() < 0.2 and self.guest.admitted:
                self.up.send(frame(choice))
                world.faults["repeats"] += 1


def simulate(seed):
    """Plays one game, checks it, and returns the faults that it met."""
    rng = Random(seed)
    game, seats = TABLES[seed % len(TABLES)]
    config = RoomConfig("Simulation", game, fixed_seats=seats)
    for _ in range(rng.randrange(seats - 1)):
        config.seat("Bot", bot="random")
    world = World(config, seed)
    world.faults = Counter()
    players = [world.join(f"P{number}", kind=Player) for number in range(seats - len(config.occupants))]
    world.delay = lambda: rng.choice([0.001, 0.001, 0.02, 0.3, 2.0]) * rng.random()
    while not all(player.last(Record) for player in players):
        assert world.now < 50_000, "the game did not end"
        for player in players:
            player.act()
        _disturb(world, rng.choice(players), rng)
        for _ in range(5):
            world.run(0.1)
            for player, seated in zip(players, world.host.room.hosted.table.players, strict=False):
                if seated.bot:
                    player.stood_in = True
    _check(world, players)
    return world.faults


def _disturb(world, player, rng):
    odds = {None: 90, "drops": 4, "silences": 2, "guest restarts": 2, "host restarts": 1, "meals": 0.15}
    (fault,) = rng.choices([*odds], [*odds.values()])
    if fault == "meals":
        _leave_for_an_hour(world)
    elif fault == "host restarts":
        world.restart_host()
    elif fault == "guest restarts":
        player.restart()
    elif fault:
        player.cut()
        player.offline_until = world.now + rng.choice([0, 1, 20, 60])
        if fault == "drops":
            player.up.hang_up()
            player.guest.disconnect()
    world.faults[fault] += bool(fault)


def _leave_for_an_hour(world):
    for player in world.people:
        player.cut()
    world.run(limits.SILENCE_SECONDS + 5)

    def held():
        return [each.id for each in world.host.room.lobby().members if each.held_seconds is not None]

    before, was_over = held(), world.match.over
    world.run(3600)
    assert was_over or world.match.over or (held() == before != []), "a seat lapsed while nobody was there"
    seats = {seat for seat, each in enumerate(world.host.room.hosted.lineup) if each.id in before}
    assert was_over or world.match.over or seats & {*world.match.acting}, "the game waits for nobody"


def _check(world, players):
    record = world.disk.record
    for seat, player in enumerate(players):
        assert player.last(Record) == record, "the seats disagree on the record"
        assert player.update.outcome == world.match.outcome, "the seats disagree on the result"
        assert player.steps_told == record.steps
        if player.stood_in:
            world.faults["stand-ins"] += 1
        else:
            assert all(step[seat] in {None, *player.chose[n]} for n, step in enumerate(record.steps))


if __name__ == "__main__":
    games = int(sys.argv[1])
    faults = sum(map(simulate, range(games)), Counter())
    print(f"All {games} games ended, with every seat agreeing. Faults met: {dict(faults)}")
