"""``splitgui join``: take a seat at a table and let a bot play it."""

import asyncio
import secrets
from argparse import Namespace
from pathlib import Path
from typing import Any

from splitgui.bots.levels import LEVELS, bot_move, bot_named
from splitgui.cli.terminal import Parser, print_result, seconds
from splitgui.engine.record import Record
from splitgui.games import game_named, replay
from splitgui.net.addresses import chosen_addresses, parse_endpoint
from splitgui.net.client import Client, Invitation
from splitgui.net.loop import run_to_the_end
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.guest import Notice, TurnUpdate
from splitgui.storage.records import save_record
from splitgui.text import MAX_NAME, plain

_PATIENCE_SECONDS = 300


def configure(parser: Parser) -> None:
    parser.add_argument("address", metavar="HOST:PORT")
    parser.add_argument("--bot", metavar="LEVEL", required=True, help=f"{', '.join(LEVELS)}, or a character")
    parser.add_argument("--name", metavar="N", default="")
    parser.add_argument("--password", metavar="W", default="")
    parser.add_argument(
        "--pace", metavar="SECONDS", type=seconds, default=0.0, help="a pause before each move"
    )
    parser.add_argument("--save", metavar="FILE", type=Path, help="write the record here at the end")
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    level = bot_named(arguments.bot)
    chosen_addresses()  # A bad SPLITGUI_INTERFACES is refused now, and not at the first reconnection.
    name, password = (
        plain(arguments.name, MAX_NAME) or level,
        arguments.password.strip()[: limits.MAX_PASSWORD],
    )
    invitation = Invitation((parse_endpoint(arguments.address),), name, password=password)
    match = replay(run_to_the_end(_Player(invitation, level, arguments.pace).play()))
    if arguments.save:
        save_record(arguments.save, match.record)
    print_result(
        match.record.players, match.outcome.scores, match.outcome.winners, arguments.json, match.game.title
    )
    return 0


class _Player:
    def __init__(self, invitation: Invitation, level: str, pace: float) -> None:
        self._client = Client(invitation, self._hear)
        self._level = level
        self._pace = pace
        self._record: asyncio.Future[Record] | None = None
        self._thinking: tuple[tuple[int, int], asyncio.Task[None]] | None = None

    async def play(self) -> Record:
        record = self._record = asyncio.Future[Record]()
        staying = asyncio.create_task(self._client.run(_PATIENCE_SECONDS))
        try:
            either: list[asyncio.Future[Any]] = [record, staying]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            return record.result() if record.done() else staying.result()
        finally:
            staying.cancel()
            await asyncio.gather(staying, return_exceptions=True)
            await self._client.close()

    def _hear(self, notice: Notice) -> None:
        match notice:
            case m.Welcome():
                self._client.send(m.Ready(True))
            case TurnUpdate(number, update) if update.must_choose:
                turn = number, update.step
                if self._thinking is None or self._thinking[0] != turn or self._thinking[1].done():
                    if self._thinking:
                        self._thinking[1].cancel()
                    self._thinking = turn, asyncio.create_task(self._move(notice))
            case Record() if self._record and not self._record.done():
                self._record.set_result(notice)

    async def _move(self, position: TurnUpdate) -> None:
        update = position.update
        assert update.seat is not None
        await asyncio.sleep(self._pace)
        move = await asyncio.to_thread(
            bot_move, game_named(update.game), self._level, update.view, secrets.randbits(48)
        )
        self._client.send(m.Choose(position.match, update.step, update.seat, move))
