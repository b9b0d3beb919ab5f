"""The phones' site, on its own."""

import asyncio
from types import SimpleNamespace

import pytest

from splitgui.net.protocol.room_config import RoomConfig
from splitgui.net.server import listen
from splitgui.net.transport.loop import never, run_to_the_end
from splitgui.web.site import Site


@pytest.mark.parametrize("turns", range(1, 6))
def test_a_site_that_is_stopped_at_any_moment_of_its_start_closes_its_port(turns):
    server = SimpleNamespace(room=SimpleNamespace(config=RoomConfig("Home", "splito")), fingerprint="0" * 64)
    sockets = listen([0])

    async def serve():
        async with Site(server, None).listening(sockets):
            await never()

    async def stop_early():
        task = asyncio.create_task(serve())
        for _ in range(turns):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        return task.cancelled()

    assert run_to_the_end(stop_early())
    assert [each.fileno() for each in sockets] == [-1]
