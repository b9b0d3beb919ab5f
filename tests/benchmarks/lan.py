"""How fast LAN play is, on loopback: ``python -m tests.benchmarks.lan``."""

import asyncio
import contextlib
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from splitgui.engine.record import Record
from splitgui.games import game_named
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.net.transport.addresses import Endpoint
from tests.net.loopback import until, visiting
from tests.processes import Processes, port_of

GAMES, OPENINGS, ROUND_TRIPS = 30, 15, 2000
ECHO = """
import socket
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
peer, _ = server.accept()
while data := peer.recv(100):
    peer.sendall(data)
"""


def summary(seconds):
    p99 = statistics.quantiles(seconds, n=100, method="inclusive")[98]
    figures = {"median": statistics.median(seconds), "p99": p99, "worst": max(seconds)}
    return (
        ", ".join(f"{name} {value * 1000:.2f} ms" for name, value in figures.items())
        + f", n = {len(seconds)}"
    )


async def round_trips():
    echo = await asyncio.create_subprocess_exec(sys.executable, "-c", ECHO, stdout=asyncio.subprocess.PIPE)
    reader, writer = await asyncio.open_connection("127.0.0.1", int(await echo.stdout.readline()))
    times = []
    for _ in range(ROUND_TRIPS):
        began = time.perf_counter()
        writer.write(b"x")
        await reader.read(1)
        times.append(time.perf_counter() - began)
    writer.close()
    await echo.wait()
    return times


async def reveals(port):
    """One eight-seat game of Splito: from sending the last move until all eight have checked the reveal."""
    latest, heard_at, rng, times = {}, {}, Random(1), []

    def hear(index, notice):
        if isinstance(notice, TurnUpdate):
            latest[index] = notice.update
            heard_at.setdefault((index, notice.update.step), time.perf_counter())
        elif isinstance(notice, Record):
            heard_at[index, "record"] = True

    async with contextlib.AsyncExitStack() as stack:
        endpoint = Endpoint("127.0.0.1", port)
        clients = [
            await stack.enter_async_context(visiting(endpoint, f"P{i}", lambda n, i=i: hear(i, n)))
            for i in range(8)
        ]
        await until(lambda: len(latest) == 8)
        for step in range(13):
            for index, client in enumerate(clients):
                update = latest[index]
                move = str(rng.choice(game_named("splito").legal_moves(update.view)))
                if index == 7:
                    await until(lambda: all(len(each.chosen) == 7 for each in latest.values()))
                sent_at = time.perf_counter()
                client.send(m.Choose(1, step, update.seat, move))
            await until(lambda step=step: all(each.step > step for each in latest.values()))
            times.append(max(heard_at[index, step + 1] for index in range(8)) - sent_at)
        await until(lambda: all((index, "record") in heard_at for index in range(8)))
    return times


def listings(folder):
    """From the click on Join a table until the table is on the screen."""
    from splitgui.storage.settings import SettingsFile
    from splitgui.ui.app import application
    from splitgui.ui.selftest.hands import Hands
    from splitgui.ui.window import Window

    application()
    hands = Hands(Window(SettingsFile(folder / "settings.json")))
    hands.window.show()
    times, rng = [], Random(1)
    for _ in range(OPENINGS):
        time.sleep(rng.uniform(0, 2))
        began = time.perf_counter()
        hands.click("join")
        hands.wait_until(lambda: hands.window.current.named("join-0"), "the table")
        times.append(time.perf_counter() - began)
        hands.click("back")
    return times


def main():
    with tempfile.TemporaryDirectory() as folder, Processes() as processes:
        os.environ |= {
            "SPLITGUI_INTERFACES": "127.0.0.1",
            "SPLITGUI_HOME": folder,
            "QT_QPA_PLATFORM": "offscreen",
        }

        def serve():
            return port_of(processes.start("serve", "splito", "--seats", 8, "--port", 0))

        print("bare TCP round trip:     ", summary(asyncio.run(round_trips())))
        print(
            "last move to all reveals:",
            summary([t for _ in range(GAMES) for t in asyncio.run(reveals(serve()))]),
        )
        serve()
        print("Join to table listed:    ", summary(listings(Path(folder))))


if __name__ == "__main__":
    main()
