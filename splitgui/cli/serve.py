"""``splitgui serve``: host one game without a window."""

import asyncio
import contextlib
import itertools
import sys
import tempfile
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from splitgui.bots.characters import CHARACTERS
from splitgui.bots.levels import bot_named
from splitgui.cli.display import require_qt_libraries
from splitgui.cli.terminal import Parser, complain, complain_if_any, print_json, print_result, whole_number
from splitgui.engine.house import House
from splitgui.engine.match import AnyMatch, check_seats
from splitgui.games import REGISTRY, game_named
from splitgui.net.protocol import limits
from splitgui.net.protocol.room_config import RoomConfig
from splitgui.net.saved.table_files import TableFiles
from splitgui.net.search import find_successor
from splitgui.net.server import TICK_SECONDS, Server
from splitgui.net.transport.addresses import Endpoint
from splitgui.net.transport.interfaces import interfaces
from splitgui.net.transport.loop import first_of, run_to_the_end
from splitgui.text import Refusal, phrase, plain

if TYPE_CHECKING:
    from splitgui.web.service import Door, PhoneService


def configure(parser: Parser) -> None:
    parser.add_argument("game", metavar="GAME", help=" or ".join(REGISTRY))
    parser.add_argument("--seats", metavar="N", type=int, required=True)
    parser.add_argument("--bots", metavar="A,..", default="", help="the levels or characters that take seats")
    parser.add_argument("--name", metavar="T", default="", help="the table's name")
    parser.add_argument("--port", metavar="P", type=whole_number(0, 65535), help="0 for any free port")
    parser.add_argument("--password", metavar="W", default="")
    parser.add_argument(
        "--turn-seconds", metavar="S", type=whole_number(0, 3600), default=0, help="then a bot moves"
    )
    parser.add_argument("--hints", action="store_true", help="let guests ask for hints")
    parser.add_argument("--save", metavar="FILE", type=Path, help="keep the record here, and resume from it")
    parser.add_argument("--phones", action="store_true", help="also serve the page for phones")
    parser.add_argument("--together", action="store_true", help="the people are a team")
    parser.add_clash_flag()
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    config = _config(arguments)
    with contextlib.ExitStack() as stack:
        path = arguments.save or Path(stack.enter_context(tempfile.TemporaryDirectory())) / "table.splitgame"
        files = TableFiles(path)
        files.backlog.report = complain_if_any
        stack.callback(files.release)
        if arguments.phones:
            require_qt_libraries(x11=False)
            from splitgui.web.headless import run_with_phones

            match = run_with_phones(partial(_serve, files, config, arguments))
        else:
            match = run_to_the_end(_serve(files, config, arguments, None))
        outcome = match.outcome
        print_result(match.record.players, outcome.scores, outcome.winners, arguments.json, config.title)
        if arguments.save:
            files.backlog.finish()
        files.forget_secrets()
    return 0


def _config(arguments: Namespace) -> RoomConfig:
    game = game_named(arguments.game)
    check_seats(game, arguments.seats)
    levels = [bot_named(name) for name in arguments.bots.split(",") if name.strip()]
    if len(levels) > arguments.seats:
        raise Refusal(phrase("there are more bots than seats"))
    team = tuple(range(arguments.seats - len(levels))) if arguments.together else ()
    if arguments.together and not team:
        raise Refusal(phrase("a team is two or more different seats, with at least one seat outside it"))
    House((), team, arguments.clash).check(arguments.seats, game.house_rules(arguments.seats))
    title = plain(arguments.name, limits.MAX_TITLE) or game.title
    config = RoomConfig(
        title,
        game.name,
        arguments.password.strip(),
        arguments.turn_seconds,
        arguments.seats,
        hints=arguments.hints,
        together=arguments.together,
        clash=arguments.clash is not None,
    )
    for level in levels:
        config.seat(CHARACTERS[level].name if level in CHARACTERS else level, bot=level)
    return config


def _resumed(files: TableFiles, config: RoomConfig) -> tuple[RoomConfig, AnyMatch | None]:
    """The table and the game to go on with, given what an earlier run left."""
    match, saved = files.load_match(), files.load_table()
    ours = saved is not None and (saved.config.holds(match) if match else not saved.config.match)
    if match and match.over and not ours:
        _move_aside(files.record_path)
        match = None
    if match and (match.game.name, match.seats) != (config.game, config.fixed_seats):
        file = plain(str(files.record_path), 1000)
        raise Refusal(
            phrase(
                "{file} holds {game} for {seats} seats", file=file, game=match.game.name, seats=match.seats
            )
        )
    if saved and ours and saved.config.match:
        saved.config.password = config.password or saved.config.password
        config = saved.config
    elif (
        saved and ours
    ):  # Nothing has been dealt, so the new terms hold; people who were waiting keep a seat.
        for occupant in [each for each in saved.config.occupants if each.key][: config.free_seats]:
            config.seat(occupant.name, occupant.key, phone=occupant.phone, **occupant.identity)
    if saved and ours:
        config.phone_code, config.phone_port = saved.config.phone_code, saved.config.phone_port
        config.visitors = saved.config.visitors
    return config, match


async def _serve(
    files: TableFiles, config: RoomConfig, arguments: Namespace, phones: "PhoneService | None"
) -> AnyMatch:
    config, match = _resumed(files, config)
    server = Server(files, config, match, arguments.port)
    announce = partial(_announce, server, arguments.json)
    alongside = partial(phones.serve, opened=announce) if phones else None
    if not phones:
        announce(None)
    ended = False
    try:
        ending = (_the_end(server, phones), _give_way(server, phones))
        match = await first_of(*ending, server.run(alongside=alongside))
        ended = True
    finally:
        await server.close(for_good=ended)
    return match


async def _give_way(server: Server, phones: "PhoneService | None") -> NoReturn:
    moved = server.give_way(*await find_successor(server.room, can_ask=False))
    if phones:
        await phones.send_on()
    address = str(Endpoint(moved.computer.address, moved.computer.port))
    raise Refusal(phrase("the game has moved to {address}, and goes on there", address=address))


def _announce(server: Server, as_json: bool, door: "Door | None") -> None:
    address = next(iter(door.addresses), "127.0.0.1") if door else ""
    if as_json:
        print_json({"port": server.port} | ({"phone_url": door.url(address)} if door else {}))
        return
    endpoints = (Endpoint(str(each.address), server.port) for each in interfaces())
    print(f"{server.room.config.title}: open at", *endpoints, flush=True)
    if door:
        import segno

        if sys.stdout.isatty():
            segno.make_qr(door.url(address)).terminal(compact=True)
        print(
            f"Phones open {door.url(address)}, or {address}:{door.port} with the code {door.code}", flush=True
        )


async def _the_end(server: Server, phones: "PhoneService | None") -> AnyMatch:
    room = server.room
    while room.hosted is None or not room.hosted.record_sent:
        await asyncio.sleep(TICK_SECONDS)
    await server.wait_for_stragglers()
    if phones:
        await phones.see_out()
    return room.hosted.table.match


def _move_aside(path: Path) -> None:
    spares = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(1))
    spare = path.rename(next(each for each in spares if not each.exists()))
    complain(f"{path} held a finished game, which is now in {spare}")
