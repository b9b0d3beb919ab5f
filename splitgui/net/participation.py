"""A person at a LAN table, as its owner or as a guest. Both look the same to the window."""

import asyncio
from typing import Any, NoReturn, Self

from splitgui.net import hosted
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.room_config import OWNER, RoomConfig
from splitgui.net.roles import Circumstances, Hosting, Joining
from splitgui.net.tickets import find_ticket
from splitgui.storage.backlog import Backlog

_COME_BACK_SECONDS = 12 * 3600
_RETRY_SECONDS = 1


class Participation:
    def __init__(self, role: Hosting | Joining) -> None:
        self.role = role

    @classmethod
    def at_a_new_table(
        cls, title: str, game: str, name: str | None, variants: dict[str, dict[str, Any]]
    ) -> Self:
        """Without a `name`, the owner has no seat."""
        config = RoomConfig(title, game, variants=variants)
        if name is not None:
            config.seat(name, OWNER)
        return cls(Hosting(config))

    @classmethod
    def interrupted(cls, report: hosted.Report) -> Self | None:
        """The table that the app was at when it last crashed or was closed, if no other copy has it."""
        if table := hosted.interrupted_table(report):
            return cls(Hosting(*table))
        held = find_ticket(lambda ticket: ticket.come_back, _COME_BACK_SECONDS)
        return cls(Joining.returning(held)) if held else None

    async def run(self, around: Circumstances) -> NoReturn:
        """Until cancelled. Raises a Refusal when it cannot begin or go on."""
        retrying = asyncio.create_task(_keep_retrying(around.backlog))
        try:
            while True:
                self.role = await self.role.run(around)
        finally:
            retrying.cancel()

    def send(self, message: m.GuestMessage) -> None:
        self.role.send(message)

    def carry_on(self) -> None:
        """Without a host who is missing."""
        self.role.carry_on()


async def _keep_retrying(backlog: Backlog) -> NoReturn:
    while True:
        await asyncio.sleep(_RETRY_SECONDS)
        backlog.retry()
