"""A family's evenings against a model of who earned what: ``python -m tests.evenings EVENINGS [FIRST SEED]``.

Two computers, each with its own home folder, play through the real tables, protocol and storage, in memory
and on a clock that is turned. The model knows only what each person did with their own hands.
"""

import itertools
import os
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from unittest import mock

import msgspec

from splitgui.engine.match import Match
from splitgui.games import game_named, replay
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.notices import PlayedGame, TurnUpdate
from splitgui.net.protocol.room_config import OWNER, RoomConfig, seats_of
from splitgui.progress.career import careers_in
from splitgui.storage import library, listing
from splitgui.storage.profiles import Family
from splitgui.storage.settings import Settings
from splitgui.storage.statistics import Who, tallies
from splitgui.table.bot_runner import BotRunner
from splitgui.table.seat import Player, named_apart
from splitgui.table.table import Table
from tests.net.world import Person, World

GAME = "splito"
EVENINGS_PER_FAMILY = 4


@dataclass(eq=False)
class Human:
    """`results` is the model: (won, unaided) for each game that this person played all by hand."""

    name: str
    computer: "Computer | None"
    """Where the profile is. None for a visitor."""
    results: list = field(default_factory=list)
    wins_tonight: int = 0

    def begin(self):
        self.moves, self.helped = set(), False

    def credit(self, match, seat):
        asked = {number for number, step in enumerate(match.record.steps) if step[seat]}
        if asked <= self.moves:
            self.results.append((seat in match.outcome.winners, not self.helped))


class Computer:
    def __init__(self, folder, names):
        self.folder = folder
        with self.in_use() as family:
            for name in names:
                family.welcome(name, Settings())
        self.people = [Human(name, self) for name in names]

    @contextmanager
    def in_use(self):
        """As a newly started copy of the app."""
        with mock.patch.dict(os.environ, SPLITGUI_HOME=str(self.folder)):
            yield Family(Settings(), fail)

    def player(self, typed):
        with self.in_use() as family:
            player = family.player_named(typed)
        return msgspec.structs.replace(player, name=player.name or "Player")

    def check(self):
        with self.in_use() as family:
            entries, troubles = listing.finished()
            assert not troubles
            careers = careers_in(entries, family.owners)
            assert {each.name for each in family.profiles} == {each.name for each in self.people}
            for human in self.people:
                person = family.named(human.name)
                career = careers[person.id]
                counted = tallies(entries, family.owners, Who("profile", person.id), "game").get(GAME)
                earned = len(human.results), sum(won for won, _ in human.results)
                assert (career.games[GAME].played, career.games[GAME].wins) == earned, human.name
                assert ((counted.games, counted.wins) if counted else (0, 0)) == earned, human.name
                assert career.feats["by_myself"] == human.results.count((True, True)), human.name
                rated = len(career.games[GAME].duels)
                assert rated <= sum(unaided for _, unaided in human.results), human.name


def fail(trouble):
    raise trouble


class Device(Person):
    """A screen at the LAN table. A computer stores what it is sent, as the window does."""

    human = computer = None

    def hear(self, notice):
        super().hear(notice)
        if isinstance(notice, PlayedGame) and self.computer:
            hosted_here = self.address is None
            game = library.lan_game(
                replay(notice.record), notice.players, notice.seats, hosted_here, notice.began, notice.ended
            )
            with self.computer.in_use():
                library.keep_lan_game(game)


class Evenings:
    def __init__(self, seed):
        self.rng, self.seen, self.time = Random(seed), Counter(), 1.7e9
        self.numbers, self.old_names, self.thoughts = itertools.count(), [], []

    def move_in(self, folder):
        self.home = Computer(folder / "home", ["D'Arcy", "Алёна", "Mila", "Zoë", "Opa"])
        self.other = Computer(folder / "other", [self.rng.choice(["", "Tom"])])

    def now(self):
        self.time += 1
        return self.time

    def chance(self, what, odds):
        happens = self.rng.random() < odds
        self.seen[what] += happens
        return happens

    def typed(self, name):
        return self.rng.choice([name, f" {name.upper()}", name.replace("'", "’").replace("ё", "е")])

    def evening(self):
        for _ in range(2):
            self.tidy_profiles()
            self.rng.choice([self.at_one_screen, self.on_the_network])()
            self.home.check()
            self.other.check()

    def tidy_profiles(self):
        people = self.home.people
        with self.home.in_use() as family:
            if self.chance("rename", 0.3):
                self.rename(family, self.rng.choice(people))
            if len(people) > 3 and self.chance("merge", 0.1):
                gone, kept = self.rng.sample(people, 2)
                if not self.have_met(family, gone, kept):
                    family.merge(family.named(gone.name), family.named(kept.name))
                    kept.results += gone.results
                    people.remove(gone)

    def have_met(self, family, *two):
        """A game in which both played counts once after a merge, which the model leaves out."""
        ids = {family.named(each.name).id for each in two}
        seated = (family.owners.seated(each.session).values() for each in listing.finished().entries)
        return any(ids <= {person.id for person in people} for people in seated)

    def rename(self, family, human):
        self.old_names.append(human.name)
        person, human.name = family.named(human.name), f"Name {next(self.numbers)}x"
        family.rename(person, human.name)

    def visitor(self):
        """Someone without a profile, who may well type a name that one of the family used to have."""
        return Human(self.old_names.pop() if self.old_names else f"Visitor {next(self.numbers)}x", None)

    # At one screen

    def at_one_screen(self):
        humans = self.rng.sample(self.home.people, self.rng.choice([1, 1, 2, 3]))
        if self.chance("visitor at the screen", 0.3):
            humans.append(self.visitor())
        players = [self.home.player(self.typed(each.name)) for each in humans]
        players = named_apart([*players, Player("Mila", "random"), Player("Bot", "random")])
        wins = Counter()
        while True:
            assert [each.wins for each in players] == [wins[seat] for seat in range(len(players))]
            match = Match.deal(
                game_named(GAME), [each.name for each in players], self.rng.randrange(1, 10**6)
            )
            for each in humans:
                each.begin()
            table = self.play_here(library.new_local_game(match, players), dict(enumerate(humans)))
            if not self.chance("rematch", 0.3):
                break
            wins.update(table.match.outcome.winners)
            players = table.players_for_a_rematch("Bot")
        if self.chance("the same deal again", 0.3):
            self.play_again(humans)

    def play_again(self, then):
        if others := [each for each in self.home.people if each not in then]:
            human = self.rng.choice(others)
            with self.home.in_use() as family:
                game = library.load_game(listing.finished().entries[0].path)
                company = family.owners.company_to_play_again(game.session, family.named(human.name))
            people = {seat: self.home.player(name) for seat, name in company.items()}
            human.begin()
            self.play_here(game.dealt_again(people, "Bot"), dict.fromkeys(people, human))

    def play_here(self, game, humans, file=""):
        with self.home.in_use() as family:
            autosave, session = library.Autosave(file), game.at_this_computer().session
            assert set(session.here) == set(humans)
            table = Table(
                game.match,
                family.owners.as_they_look_today(session),
                lambda match, players: autosave.keep(library.stored_game(match, players, session)),
            )
            bots = BotRunner(table, self, self.rng.getrandbits(32))
            self.take_turns(table, humans)
            bots.stop()
            autosave.close()
            if not table.match.over:
                if self.chance("rename in mid-game", 0.5):
                    self.rename(family, self.rng.choice(self.home.people))
                return self.play_here(
                    library.load_game(listing.unfinished().entries[0].path), humans, autosave.name
                )
        for seat, human in humans.items():
            human.credit(table.match, seat)
        return table

    def think(self, work, done):
        self.thoughts.append(lambda: done(work()))

    def take_turns(self, table, humans):
        """Until the game is over or put aside."""
        while not table.match.over:
            step = table.match.step
            for seat, human in humans.items():
                if self.chance("hint", 0.02):
                    human.helped = True
                    table.note_hint(seat)
                human.moves.add(step)
                table.choose(
                    seat, step, str(self.rng.choice(table.match.game.legal_moves(table.match.view(seat))))
                )
            while table.match.step == step:
                self.thoughts.pop(0)()
            if not table.match.over and self.chance("put aside", 0.03):
                return

    # On the network

    def on_the_network(self):
        rng, config = self.rng, RoomConfig("Home", GAME)
        host, *phones = rng.sample(self.home.people, 3)
        if self.chance("big screen", 0.4):
            host = None
        else:
            player = self.home.player(host.name)
            config.seat(player.name, OWNER, face=player.face, person=player.person)
        config.seat("Mila", bot="random")
        self.world, self.devices = World(config, rng.getrandbits(32)), []
        for each in (*self.home.people, *self.other.people):
            each.wins_tonight = 0
        self.owner = self.arrive(host, None, self.home, watch=True)
        self.arrive(self.other.people[0], "laptop", self.other)
        self.arrive(phones.pop(), "phone")
        away = [*phones, self.visitor()]
        while self.play_at_the_table() and self.chance("rematch on the network", 0.6):
            if len(self.devices) > 3 and self.chance("leave", 0.4):
                leaver = self.devices.pop(rng.randrange(2, len(self.devices)))
                leaver.send(m.Leave())
                self.world.people.remove(leaver)
                away.append(leaver.human)
            if away and self.chance("late arrival", 0.7):
                self.arrive(away.pop(), "phone")
            if self.chance("restart between games", 0.3):
                self.restart()
        self.world.host.room.close()

    def arrive(self, human, address, computer=None, **hello):
        """Each arrival has a new token, like a browser whose storage has been cleared."""
        player = (computer or self.home).player(self.typed(human.name)) if human else Player("")
        device = Device(
            self.world,
            player.name,
            address,
            token=str(next(self.numbers)).rjust(32, "."),
            understands=(*m.EXTENSIONS, m.MIGRATION if computer else m.PHONE),
            face=player.face,
            person=player.person,
            **hello,
        )
        device.human, device.computer = human, computer
        self.world.people.append(device)
        self.devices.append(device)
        device.connect()
        self.world.run(0.1)
        return device

    def restart(self):
        self.world.restart_host()
        for device in self.devices:
            device.guest.disconnect()
            device.connect()
        self.world.run(0.5)

    @property
    def seated(self):
        return [each for each in self.devices if each.human]

    def play_at_the_table(self):
        """False if the evening has ended with a game put aside."""
        world = self.world
        world.run(10)
        for device in self.seated:
            device.human.begin()
            device.send(m.Ready(True))
        self.owner.send(m.Start())
        assert world.host.room.playing
        for screen, device in itertools.product(self.devices, self.seated):
            assert screen.update.players[device.update.seat].wins == device.human.wins_tonight, "the tally"
        while not world.match.over:
            self.step(self.seated)
            if not world.match.over and not self.interfere():
                return False
        world.run(1)
        for device in self.seated:
            assert device.refusal is None
            device.human.credit(world.match, device.update.seat)
            device.human.wins_tonight += device.update.seat in world.match.outcome.winners
        return True

    def step(self, devices):
        for device in devices:
            if device.update.must_choose:
                if self.chance("hint on the network", 0.02):
                    device.human.helped = True
                    device.send(m.Hinted(device.last(TurnUpdate).match, device.update.seat))
                device.human.moves.add(device.update.step)
                device.send(device.choice())
        self.world.run(0.25)

    def interfere(self):
        """False if the game has left the table."""
        if self.chance("restart", 0.03):
            self.restart()
        elif self.chance("stand-in", 0.02):
            self.drop_out(self.rng.choice(self.devices[1:]))
        elif self.chance("changed device", 0.03):
            self.change_device(self.rng.choice(self.devices[2:]))
        elif self.chance("put aside and reopened", 0.02):
            self.world.host.room.put_aside()
            self.restart()
        elif self.owner.human and self.world.match.step and self.chance("finished against bots", 0.02):
            self.finish_against_bots()
            return False
        return True

    def drop_out(self, device):
        world, step = self.world, self.world.match.step
        device.cut()
        world.run(limits.SILENCE_SECONDS + 1)
        self.owner.send(m.Hold(device.id, False))
        while world.match.step < step + 2 and not world.match.over:
            self.step([each for each in self.seated if each is not device])
        device.guest.disconnect()
        device.connect()
        world.run(0.5)

    def change_device(self, old):
        old.cut()
        self.world.run(limits.SILENCE_SECONDS + 1)
        self.devices.remove(old)
        self.world.people.remove(old)
        new = self.arrive(old.human, "phone")
        self.owner.send(m.Vouch(new.id, agreed=True))
        assert new.update.seat == old.update.seat

    def finish_against_bots(self):
        config, match = self.world.host.room.config, self.world.match
        own = seats_of(OWNER, config.lineup)
        with self.home.in_use():
            library.keep_lan_game(library.lan_game(match, config.lineup, own, True, config.began))
            entry = listing.unfinished().entries[0]
        with self.home.in_use(), mock.patch("splitgui.storage.library.DEFAULT_LEVEL", "random"):
            self.play_here(library.load_game(entry.path), {own[0]: self.owner.human}, entry.file)


def run(evenings, first_seed=0):
    """How often each kind of thing happened."""
    seen = Counter()
    for seed in range(first_seed, first_seed + evenings // EVENINGS_PER_FAMILY):
        family = Evenings(seed)
        with (
            tempfile.TemporaryDirectory() as folder,
            mock.patch("splitgui.clock.now", family.now),
            mock.patch("os.fsync"),
        ):
            try:
                family.move_in(Path(folder))
                for _ in range(EVENINGS_PER_FAMILY):
                    family.evening()
            except Exception as error:
                error.add_note(f"seed {seed}")
                raise
        seen.update(family.seen)
    return seen


if __name__ == "__main__":
    print(dict(run(*map(int, sys.argv[1:]))))
