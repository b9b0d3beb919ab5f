"""A real server and real clients on loopback, in the caller's event loop."""

import asyncio
import contextlib

from splitgui.net.client import Client, Invitation
from splitgui.net.saved.table_files import TableFiles
from splitgui.net.server import Server
from splitgui.net.transport.addresses import Endpoint
from splitgui.storage.backlog import Backlog


@contextlib.asynccontextmanager
async def running(coroutine):
    task = asyncio.create_task(coroutine)
    await asyncio.sleep(0)
    try:
        yield task
    finally:
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task


@contextlib.asynccontextmanager
async def serving(folder, config, for_good=True):
    files = TableFiles(folder / "table.splitgame")
    server = Server(files, config, files.load_match(), 0)
    server.endpoint = Endpoint("127.0.0.1", server.port)
    try:
        async with running(server.run()):
            yield server
    finally:
        await server.close(for_good)
        files.release()


@contextlib.asynccontextmanager
async def visiting(endpoint, name, notify, watch=False):
    client = Client(Invitation((endpoint,), name, watch=watch), notify, Backlog())
    try:
        async with running(client.run()):
            yield client
    finally:
        await client.close()


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.01)
