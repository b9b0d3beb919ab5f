"""Games that lose their hosts: ``python -m tests.net.simulation_of_moves GAMES [FIRST SEED]``."""

import sys
from collections import Counter
from random import Random

import splitgui.net.protocol.hosting.waiting
from splitgui.games import replay
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.migration.succession import leads_to
from splitgui.net.protocol.migration.take_over import TakeOver
from splitgui.net.protocol.notices import TurnUpdate
from tests.net.household import Household, Laptop
from tests.support import TABLES

MILD = ("hosts lost for good", "hand-overs")
ROUGH = (*MILD, "hosts that came back", "splits", "guest restarts", "silences", "take-overs from a live host")


class Witness(Laptop):
    """Notes all that it is shown. The final record must agree with that, as far as it was promised to."""

    def __init__(self, home, name):
        super().__init__(home, name)
        self.views, self.steps, self.changes = {}, (), ()
        self.was_recalled = self.agreed = False
        self.on_since = 0

    def connect(self, other):
        if self.guest.memory.superseded:  # Its host has given up a game that went another way.
            self.views, self.steps, self.changes = {}, (), None
        self.was_recalled = other.room.status().phase == "gathering"
        super().connect(other)

    def hear(self, notice):
        super().hear(notice)
        if isinstance(notice, TurnUpdate):
            known = notice.known
            assert known.steps[: len(self.steps)] == self.steps, "a step that was shown is lost"
            news = known.host_changes[len(self.changes or ()) :]
            heard = self.was_recalled and self.target.heard(self)
            if any(change.redealt for change in news[: -1 if heard else None]):
                self.home.faults["returns after a new deal"] += bool(self.views)
                self.views = {}
            self.steps, self.changes = known.steps, known.host_changes
            self.views[notice.update.step] = notice.update.view

    def carry_on(self):
        super().carry_on()
        self._take_over = self.room.migration._take_over or self._take_over
        self.home.faults["take-overs"] += 1

    def open_table(self, config, game=None):
        self._take_over = game if isinstance(game, TakeOver) else None
        self.on_since, self.agreed = self.home.now, False
        super().open_table(config, game)

    def join_again(self):
        """Only someone whose game has gone another way, while they were cut off, is ever refused."""
        own, table = self.guest.memory.progress, self.target.host and self.target.room.status()
        assert self.guest.turned_away.cause == "untrue"
        assert not (table and leads_to(own, table.progress)), self.guest.turned_away
        self.home.faults["refusals after a split"] += 1
        self.guest.memory.superseded = True
        self.guest.remember()
        self.switch_on()

    def answer(self):
        agreed = self.home.rng.random() < 0.7
        self.agreed |= agreed
        self.home.faults["hosts that were asked"] += 1
        self.guest.send(m.JoinOtherTable(agreed))

    def heard(self, guest):
        keys = [each.key for each in self._take_over.config.lineup if each.name == guest.name]
        return self._take_over.has_heard(keys[0])

    def give_way(self, other):
        own, kept = self.disk.record, len(self.library)
        present = (
            self.home.now - self.on_since > limits.SETTLING_SECONDS + 1
            and self.room.status().phase == "playing"
        )
        has_played = self.room.hosted and (self.room.hosted.played_on or not self._take_over)
        assert self.agreed or not (present and has_played), "a host who was present lost the table unasked"
        super().give_way(other)
        if own and len(self.library) == kept:
            assert other.disk.record.steps[: len(own.steps)] == own.steps, "a game was deleted"
        self.home.faults["games kept after a split" if len(self.library) > kept else "tables joined"] += 1


class Story(Household):
    def __init__(self, seed):
        game, seats = TABLES[seed % len(TABLES)]
        rng = Random(seed)
        people = rng.randint(2, min(seats, 5))
        self.faults = Counter()
        super().__init__(game, people, seats - people, seed, Witness)
        self.kinds = MILD if seed % 3 == 0 else ROUGH
        self.delay = lambda: rng.choice([0.001, 0.001, 0.02, 0.3]) * rng.random()
        for laptop in self.laptops:
            laptop.patience = rng.choice([4, 4, 9, 30])
        self.due = self.calm_until = 0

    def disturb(self):
        """A mild story has one fault at a time, so all must stay together and keep their cards."""
        rng, hosts = self.rng, [each for each in self.running if each.host and each.room.playing]
        settled = len(hosts) == 1 and all(
            each.guest.admitted and not each.lobby.moving for each in self.running
        )
        if not hosts or (self.kinds is MILD and not (settled and self._all_at(hosts[0]))):
            return
        host, anyone, kind = rng.choice(hosts), rng.choice(self.running), rng.choice(self.kinds)
        if kind == "hosts lost for good" and len(self.running) > 1 and self.faults[kind] < 2:
            host.switch_off()
            self.faults["games that lost two hosts"] += self.faults[kind]
        elif kind == "hand-overs" and (
            heirs := [each for each in host.room.lobby().members if each.can_host]
        ):
            host.guest.send(m.HandOver(rng.choice(heirs).id))
        elif kind == "hosts that came back" or (kind == "guest restarts" and not (host := anyone).host):
            host.switch_off()
            self._later(host.switch_on)
        elif kind == "splits":
            self.split(*rng.sample(self.laptops, rng.randrange(1, len(self.laptops))))
            self._later(self.split)
        elif kind == "silences" and not anyone.host:
            anyone.cut()
        elif kind == "take-overs from a live host" and not anyone.host:
            anyone.patience = 4
            self.split(anyone)
            self._later(self.split, [14, 20, 45])
        else:
            return
        self.faults[kind] += 1

    def _all_at(self, host):
        changes = host.room.status().progress.host_changes
        together = all(each.target is host and each.changes == changes for each in self.running)
        return together and host.room.status().phase == "playing" and self.now > self.calm_until

    def _later(self, action, seconds=(1, 9, 14, 20, 45)):
        def act():
            self.due -= 1
            action()

        self.due += 1
        self.at(self.now + self.rng.choice(seconds), act)


def simulate(seed):
    """Plays one game, checks it, and returns the faults that it met."""
    story = Story(seed)
    while story.due or not all(each.record for each in story.running):
        assert story.now < 20_000, "the game did not end"
        if story.faults.total() < 12 and story.rng.random() < 0.15:
            before = story.faults.total()
            story.disturb()
            story.calm_until = story.now + 2 * (story.faults.total() > before)
        story.wait(0.5, playing=story.rng.random() < 0.7)
        for laptop in story.running:
            if laptop.guest.turned_away:
                laptop.join_again()
            elif laptop.host and laptop.room.lobby().elsewhere:
                laptop.answer()
    _check(story)
    return +story.faults


def _check(story):
    for laptop in story.running:
        record = laptop.record
        if laptop.guest.admitted:
            assert record == laptop.target.disk.record, "people at one table disagree"
        assert record.steps == laptop.steps
        history, seat = list(replay(record).history()), record.players.index(laptop.name)
        assert all(history[step].view(seat) == view for step, view in laptop.views.items()), "a card changed"
    if story.kinds is MILD:
        assert len({id(each.target) for each in story.running}) == 1, "they ended at several tables"
        assert not story.faults["returns after a new deal"]
        assert not story.faults["refusals after a split"]
        assert not story.faults["games kept after a split"]


if __name__ == "__main__":
    splitgui.net.protocol.hosting.waiting.DEFAULT_LEVEL = "random"  # The stand-ins' thinking is not on trial.
    games, first = int(sys.argv[1]), int([*sys.argv, 0][2])
    faults = Counter()
    for seed in range(first, first + games):
        try:
            faults += simulate(seed)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    print(f"All {games} games ended, and every promise held. Met: {dict(faults)}")
