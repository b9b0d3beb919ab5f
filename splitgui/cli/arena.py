"""``splitgui arena``: bots play a series, and each one's share of the wins is shown."""

from argparse import Namespace
from pathlib import Path

from tqdm import tqdm

from splitgui.bots.arena import play_game, wilson_interval
from splitgui.bots.levels import LEVELS, bot_named
from splitgui.cli.terminal import Parser, print_json, whole_number
from splitgui.engine.house import MOST_HEAD_START, House
from splitgui.engine.match import check_seats
from splitgui.games import REGISTRY, game_named
from splitgui.storage.files import SUFFIX
from splitgui.storage.records import save_record


def configure(parser: Parser) -> None:
    parser.add_argument("game", metavar="GAME", help=" or ".join(REGISTRY))
    parser.add_argument(
        "--bots", metavar="A,B,..", required=True, help=f"one a seat: {', '.join(LEVELS)}, or a character"
    )
    parser.add_argument("--games", metavar="N", type=whole_number(1, 1_000_000), default=100)
    parser.add_argument("--seed", metavar="S", type=int, default=0)
    parser.add_argument("--records", metavar="DIR", type=Path, help="save every game in this folder")
    parser.add_argument(
        "--head-start", metavar="N,N,..", type=_numbers, default=(), help="points for each of --bots"
    )
    parser.add_argument(
        "--together", metavar="I,I,..", type=_numbers, default=(), help="a team: places in --bots, from 0"
    )
    parser.add_clash_flag()
    parser.add_json_flag()


def run(arguments: Namespace) -> int:
    game, games = game_named(arguments.game), arguments.games
    levels = [bot_named(name) for name in arguments.bots.split(",")]
    check_seats(game, len(levels))
    house = House(arguments.head_start, arguments.together, arguments.clash)
    wins = [0.0] * len(levels)
    for index in tqdm(range(games), unit="game", disable=None, leave=False):
        match, result = play_game(game, levels, arguments.seed, index, house=house)
        wins = [total + won for total, won in zip(wins, result, strict=True)]
        if arguments.records:
            name = f"{game.name}-{'-'.join(levels)}-{arguments.seed}-{index:05}{SUFFIX}"
            save_record(arguments.records / name, match.record)
    shares = [total / games for total in wins]
    intervals = [wilson_interval(share, games) for share in shares]
    if arguments.json:
        print_json({"games": games, "win_share": shares, "ci95": intervals})
    else:
        print(f"{game.title}, {games} games. Share of wins, with its 95 % interval:")
        for level, share, (low, high) in zip(levels, shares, intervals, strict=True):
            print(f"  {level:8} {share:6.1%}  ({low:.1%} to {high:.1%})")
    return 0


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(whole_number(0, MOST_HEAD_START), text.split(",")))
