"""``splitgui tables``: list the tables on the network."""

import asyncio
import contextlib
from argparse import Namespace

from splitgui.cli.terminal import Parser, complain, print_json, seconds
from splitgui.net.discovery.browser import Survey, browse
from splitgui.net.transport.addresses import Endpoint
from splitgui.net.transport.loop import run_to_the_end


def configure(parser: Parser) -> None:
    parser.add_argument("--wait", metavar="SECONDS", type=seconds, default=2.0, help="how long to look")
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    survey = run_to_the_end(_look(arguments.wait))
    for table in survey.tables:
        if arguments.json:
            keys = (
                "name",
                "game",
                "addresses",
                "port",
                "free_seats",
                "host",
                "locked",
                "playing",
                "fingerprint",
            )
            print_json({key: getattr(table, key) for key in keys})
        else:
            address, lock = Endpoint(table.addresses[0], table.port), ", password" if table.locked else ""
            print(f"{address}  {table.name} ({table.game}, {table.free_seats} free{lock})")
    if not survey.has_multicast:
        complain("no adapter allows multicast; join by the address that the host shows")
    elif not survey.tables and not arguments.json:
        print(
            "No tables found. Check that you are on the host's network, or join by the address that it shows."
        )
    return 0


async def _look(wait: float) -> Survey:
    surveys = [Survey()]
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(wait):
            await browse(surveys.append)
    return surveys[-1]
