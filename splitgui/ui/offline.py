"""Games at this computer: the table and its bots live in the window."""

import secrets
from collections.abc import Sequence
from functools import partial

from splitgui.bots.levels import DEFAULT_LEVEL
from splitgui.engine.game import MAX_DEAL
from splitgui.engine.match import AnyMatch, Match
from splitgui.games import game_named
from splitgui.table.crew import Crew
from splitgui.table.seat import Player
from splitgui.table.table import LocalSeat, Table
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.screens.screen import Shell
from splitgui.ui.thinker import QtThinker


def start_game(
    shell: Shell, game: str, players: Sequence[Player], first: int | None = None, deal: int | None = None
) -> None:
    number = secrets.randbelow(MAX_DEAL) + 1 if deal is None else deal
    _sit_down(
        shell, Match.deal(game_named(game), [player.name for player in players], number, first), players
    )


def open_match(shell: Shell, match: AnyMatch) -> None:
    """Show a record from its first seat. If it is unfinished, bots take the other seats."""
    own, *others = match.record.players
    _sit_down(shell, match, [Player(own), *(Player(name, DEFAULT_LEVEL) for name in others)])


def _sit_down(shell: Shell, match: AnyMatch, players: Sequence[Player]) -> None:
    table = Table(match, players)
    screen = TableScreen(shell, LocalSeat(table, 0), match.record.deal)
    thinker = QtThinker()
    # Bots are seeded afresh, so playing a deal again does not show what they will bid.
    crew = Crew(table, thinker, secrets.randbits(48))
    screen.closed.connect(partial(_stop, crew, thinker))
    screen.rematch_wanted.connect(partial(_rematch, shell, screen, table))
    shell.open(screen)


def _stop(crew: Crew, thinker: QtThinker) -> None:
    crew.stop()
    thinker.stop()


def _rematch(shell: Shell, finished: TableScreen, table: Table) -> None:
    start_game(shell, table.match.game.name, table.players)
    shell.close_screen(finished)
