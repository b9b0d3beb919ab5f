"""A full table, its spectators and stray connections, on loopback: ``python -m tests.net.crowd``.

The host is a real `splitgui serve`, in a process of its own, so that its memory can be watched.
"""

import asyncio
import contextlib
import json
import os
import tempfile
from functools import partial
from random import Random

import psutil

from splitgui.bots.levels import bot_move
from splitgui.engine.record import Record
from splitgui.games import game_named, replay
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.notices import TurnedAway, TurnUpdate
from splitgui.net.transport.addresses import Endpoint
from splitgui.net.transport.identity import client_context
from splitgui.net.transport.loop import run_to_the_end
from tests.net.loopback import until, visiting
from tests.processes import Processes, port_of

SEATS, SPECTATORS, ROUNDS = 8, 20, 13


class Recipient:
    def __init__(self):
        self.position = self.record = self.client = None
        self.admitted = False

    def hear(self, notice):
        self.admitted |= isinstance(notice, m.Welcome)
        if isinstance(notice, TurnUpdate):
            self.position = notice
        elif isinstance(notice, Record):
            self.record = notice

    def is_at(self, step):
        return self.position is not None and self.position.update.step >= step

    def move(self):
        update = self.position.update
        move = bot_move(game_named(update.game), "random", update.view, update.step)
        self.client.send(m.Choose(self.position.match, update.step, update.seat, move))


async def stray(endpoint, rng):
    """With or without TLS, it says nothing, rubbish, half a frame or far too much, and then hangs up."""
    junk = rng.choice([b"", rng.randbytes(300), b"\0\0\1\0{", b"\xff" * 2**18, b"GET / HTTP/1.1\r\n\r\n"])
    with contextlib.suppress(OSError):
        _, writer = await asyncio.open_connection(*endpoint, ssl=rng.choice([None, client_context()]))
        writer.write(junk)
        await asyncio.sleep(rng.random() * 0.2)
        writer.transport.abort()


async def crowd(host, strays):
    """The host's megabytes after each round but the last, and what every visitor saw as the final scores."""
    endpoint, rng, sizes = Endpoint("127.0.0.1", port_of(host)), Random(1), []
    recipients = [Recipient() for _ in range(SPECTATORS + SEATS)]
    async with contextlib.AsyncExitStack() as visits:
        visits.enter_context(contextlib.suppress(TurnedAway))  # The host closes the table at the end.
        for number, each in enumerate(recipients):
            visit = visiting(endpoint, f"Guest {number}", each.hear, watch=number < SPECTATORS)
            each.client = await visits.enter_async_context(visit)
            await until(partial(getattr, each, "admitted"))
        for step in range(ROUNDS):
            await until(lambda step=step: all(each.is_at(step) for each in recipients))
            sizes.append(psutil.Process(host.pid).memory_info().rss / 1e6)
            passers = [asyncio.create_task(stray(endpoint, rng)) for _ in range(step, strays, ROUNDS)]
            await asyncio.sleep(0.05)
            for each in recipients[SPECTATORS:]:
                each.move()
            await asyncio.gather(*passers)
        await until(lambda: all(each.position.update.outcome for each in recipients))
        await until(lambda: all(each.record for each in recipients[SPECTATORS:]))
    assert replay(recipients[-1].record).over
    return sizes, {each.position.update.outcome.scores for each in recipients}


def measure(strays):
    with Processes() as processes:
        host = processes.start("serve", "splito", "--seats", SEATS, "--port", 0)
        sizes, seen = run_to_the_end(crowd(host, strays))
        out, errors = host.communicate(timeout=60)
    assert (host.returncode, errors, seen) == (0, b"", {tuple(json.loads(out)["scores"])})
    return sizes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SPLITGUI_HOME": folder, "SPLITGUI_INTERFACES": "127.0.0.1"}
        for count in (0, 200, 2000):
            found = measure(count)
            print(f"{count} strays: the host has {found[0]:.1f} MB at the deal, and at most {max(found):.1f}")
