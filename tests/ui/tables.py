"""Putting a chosen position in the window."""

from splitgui.present.play.seat_controller import SeatController
from splitgui.table.seat import Player
from splitgui.table.table import LocalSeat, Table
from splitgui.ui.local.games import open_game
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.selftest.player import MousePlayer
from tests.support import random_game, saved


def position(game, seats, wanted):
    """The first position of some random game in which seat 0 must act and `wanted(board)` holds."""
    games = (random_game(game, seats, seed) for seed in range(200))
    return next(m for history in games for m in history if 0 in m.acting and wanted(m.state.board))


def sit(hands, match, names=None, seat=0):
    """Nobody plays the other seats. Returns the table and the mouse player, once the table is at rest."""
    table = Table(match, [Player(name) for name in names or match.record.players])
    hands.window.open(
        TableScreen(hands.window, SeatController(hands.window.viewer, [LocalSeat(table, seat)]))
    )
    player = MousePlayer(hands)
    while player.moment.event is not None:
        player.skip()
    return table, player


def words(player, key):
    scene = player.screen.stage.scene
    return scene.status[key == "detail"] if key in ("prompt", "detail") else scene.sprites[key].art.text


def show(hands, match, here=(0,)):
    """Open a match as if it came from a file."""
    open_game(hands.window, saved(match, bots=[None] * match.seats, here=list(here)))


def show_the_end(hands, match):
    show(hands, match)
    hands.find("step").setValue(match.step)
