"""Kill computers while they hand a table to and fro: ``python -m tests.net.kills KILLS``."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from splitgui.engine.record import Record
from splitgui.games import game_named
from splitgui.net.client import Invitation
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.net.roles import HostDetails, Joining, Participation, RoleContext
from splitgui.net.saved.tickets import find_ticket
from splitgui.net.transport.addresses import Endpoint
from splitgui.storage.backlog import Backlog
from splitgui.storage.records import load_match
from splitgui.text import Refusal
from tests.processes import wait_for
from tests.support import ROOT


class Restless:
    """Plays at random, hands the table over as soon as it has it, and notes what it is shown."""

    def __init__(self, diary):
        self.diary, self.rng = diary, Random()

    def note(self, **news):
        with self.diary.open("a") as file:
            print(json.dumps(news), file=file)

    def hear(self, notice):
        send, later = self.participation.send, asyncio.get_running_loop().call_later
        hosting = not isinstance(self.participation.role, Joining)
        match notice:
            case HostDetails(endpoints) if endpoints:
                self.note(port=endpoints[0].port)
            case m.Welcome():
                send(m.Ready(True))
            case m.Lobby() if hosting and notice.can_start and "steps" not in self.diary.read_text():
                send(m.Start())
            case m.Lobby(playing=True, moving=False) if hosting:
                for heir in [each for each in notice.members if each.can_host][:1]:
                    later(0.15, send, m.HandOver(heir.id))
            case TurnUpdate(number, update):
                self.note(steps=notice.known.steps, moves=len(notice.known.host_changes))
                if update.must_choose:
                    move = self.rng.choice(game_named(update.game).legal_moves(update.view))
                    later(0.2, send, m.Choose(number, update.step, update.seat, str(move)))
            case Record():
                self.note(over=True)

    async def live(self, first):
        while True:
            held = None if (again := Participation.interrupted(sys.exit)) else find_ticket(bool)
            self.participation = again or (Participation(Joining.returning(held)) if held else first)
            try:
                await self.participation.run(RoleContext(self.hear, Backlog()))
            except Refusal as refusal:
                self.note(ended=str(refusal))
                await asyncio.sleep(0.05)


def live(port):
    first = (
        Participation(Joining(Invitation((Endpoint("127.0.0.1", port),), "Guest", come_back=True)))
        if port
        else Participation.at_a_new_table("T", "splitit", "Host", {})
    )
    asyncio.run(Restless(Path(os.environ["SPLITGUI_HOME"], "diary")).live(first))


class Computer:
    def __init__(self, home, port=0):
        self.home, self._port = home, port
        home.mkdir()
        (home / "diary").touch()
        self.start()

    def start(self):
        command = [sys.executable, "-c", f"from tests.net.kills import live; live({self._port})"]
        self.process = subprocess.Popen(command, cwd=ROOT, env=os.environ | {"SPLITGUI_HOME": str(self.home)})

    def kill(self):
        assert self.process.poll() is None, "the app ended by itself"
        self.process.kill()
        self.process.wait()

    def noted(self, what):
        lines = (self.home / "diary").read_text().splitlines(keepends=True)
        return [news[what] for line in lines if line.endswith("\n") and what in (news := json.loads(line))]


def one_game(folder, rng, most):
    """Returns the kills and the hand-overs."""
    computers, kills = [Computer(folder / "host")], 0
    try:
        computers.append(Computer(folder / "guest", wait_for(lambda: computers[0].noted("port"))[0]))

        def moves():
            return max(max(each.noted("moves"), default=0) for each in computers)

        def over():
            return any(each.noted("over") for each in computers)

        while kills < most and not over():
            before = moves()
            wait_for(lambda before=before: moves() > before or over())
            time.sleep(rng.uniform(0, 0.7))
            (victim := rng.choice(computers)).kill()
            victim.start()
            kills += 1
    finally:
        for each in computers:
            each.kill()
    stored = [[*map(list, load_match(path).record.steps)] for path in folder.rglob("*.splitgame")]
    for shown in (steps for each in computers for steps in each.noted("steps")):
        assert not shown or any(steps[: len(shown)] == shown for steps in stored), (
            "a step that was shown is lost"
        )
    return kills, moves()


if __name__ == "__main__":
    os.environ |= {"SPLITGUI_INTERFACES": "127.0.0.1", "OPENBLAS_NUM_THREADS": "1"}
    rng, wanted, kills, moves = Random(1), int(sys.argv[1]), 0, 0
    while kills < wanted:
        with tempfile.TemporaryDirectory() as folder:
            counts = one_game(Path(folder), rng, wanted - kills)
        kills, moves = kills + counts[0], moves + counts[1]
    print(f"{kills} kills among {moves} hand-overs: the table went on each time, and no step was lost.")
