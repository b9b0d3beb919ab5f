"""``splitgui join``: take a seat at a table and let a bot play it."""

import asyncio
import secrets
import tempfile
from argparse import Namespace
from pathlib import Path

from splitgui.bots.levels import LEVELS, bot_move, bot_named
from splitgui.cli.terminal import Parser, complain, complain_if_any, print_result, seconds
from splitgui.engine.record import Record
from splitgui.games import game_named, replay
from splitgui.net.client import Invitation
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.notices import PlayedGame, TurnUpdate
from splitgui.net.roles import Hosting, Joining, Participation, RoleContext
from splitgui.net.saved.hosted import close_for_good
from splitgui.net.saved.table_files import TableFiles
from splitgui.net.search import Absence
from splitgui.net.transport.addresses import parse_endpoint
from splitgui.net.transport.interfaces import chosen_addresses
from splitgui.net.transport.loop import first_of, run_to_the_end
from splitgui.storage.backlog import Backlog
from splitgui.storage.files import FileTrouble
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
    parser.add_argument(
        "--take-over", metavar="SECONDS", type=seconds, help="carry on when the host is missing this long"
    )
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    level = bot_named(arguments.bot)
    chosen_addresses()  # A bad SPLITGUI_INTERFACES is refused now, and not at the first reconnection.
    name, password = (
        plain(arguments.name, MAX_NAME) or level,
        arguments.password.strip()[: limits.MAX_PASSWORD],
    )
    invitation = Invitation((parse_endpoint(arguments.address),), name, password=password)
    match = replay(run_to_the_end(_Player(invitation, level, arguments.pace, arguments.take_over).play()))
    if arguments.save:
        save_record(arguments.save, match.record)
    print_result(
        match.record.players, match.outcome.scores, match.outcome.winners, arguments.json, match.game.title
    )
    return 0


class _Player:
    def __init__(self, invitation: Invitation, level: str, pace: float, take_over: float | None) -> None:
        self._participation = Participation(Joining(invitation))
        self._level = level
        self._pace = pace
        self._take_over = take_over
        self._impatience: asyncio.TimerHandle | None = None
        self._records = asyncio.Queue[Record]()
        self._thinking: tuple[tuple[int, int], asyncio.Task[None]] | None = None

    async def play(self) -> Record:
        """Join a table and play. One that this player takes over is kept in a temporary folder."""
        with tempfile.TemporaryDirectory() as folder:
            context = RoleContext(
                self._hear,
                Backlog(complain_if_any),
                can_ask=False,
                parting="for_good",
                patience=_PATIENCE_SECONDS + (self._take_over or 0),
                new_files=lambda report: TableFiles(Path(tempfile.mkdtemp(dir=folder)) / "table.splitgame"),
                close_table=_keep_a_branched_game,
            )
            return await first_of(self._see_the_end(), self._participation.run(context))

    async def _see_the_end(self) -> Record:
        record = await self._records.get()
        role = self._participation.role
        if isinstance(role, Hosting) and role.server:
            await role.server.wait_for_stragglers()
        return record

    def _hear(self, notice: object) -> None:
        match notice:
            case m.Welcome():
                self._participation.send(m.Ready(True))
                if self._impatience:
                    self._impatience.cancel()
                self._impatience = None
            case Absence(can_carry_on=True) if self._take_over is not None and not self._impatience:
                loop = asyncio.get_running_loop()
                self._impatience = loop.call_later(self._take_over, self._carry_on)
            case TurnUpdate(number, update) if update.must_choose:
                turn = number, update.step
                if self._thinking is None or self._thinking[0] != turn or self._thinking[1].done():
                    if self._thinking:
                        self._thinking[1].cancel()
                    self._thinking = turn, asyncio.create_task(self._move(notice))
            case PlayedGame(record):
                self._records.put_nowait(record)
            case FileTrouble():
                complain(notice)

    def _carry_on(self) -> None:
        self._impatience = None
        self._participation.carry_on()

    async def _move(self, position: TurnUpdate) -> None:
        update = position.update
        assert update.seat is not None
        await asyncio.sleep(self._pace)
        move = await asyncio.to_thread(
            bot_move, game_named(update.game), self._level, update.view, secrets.randbits(48)
        )
        self._participation.send(m.Choose(position.match, update.step, update.seat, move))


def _keep_a_branched_game(table_files: TableFiles) -> None:
    """Keep a game in the library if it has gone another way than the one that this player follows."""
    match = table_files.load_match()
    if match and match.over:
        table_files.forget_game()
    close_for_good(table_files)
