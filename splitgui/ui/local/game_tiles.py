"""The large buttons that pick a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from splitgui.games import game_named
from splitgui.present.games import looks
from splitgui.present.i18n import tr
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Picture, column, label, row, strip, switch


def game_tiles(screen: Screen, current: str, pick: Callable[[str], None]) -> QLayout:
    px = screen.px
    tiles = row(gap=px(12))
    for name, look in looks().items():
        seats = game_named(name).seats
        tile = switch("", name == current, partial(pick, name), f"game-{name}", "tile", exclusive=False)
        tile.setAccessibleName(look.title())
        count = tr("{fewest} to {most} players", fewest=seats[0], most=seats[-1])
        words = column(
            1,
            label(look.title(), "section"),
            label(look.tagline(), "muted", wrap=True),
            label(count, "muted"),
            1,
            gap=0,
        )
        face = strip(
            row(Picture(look.poster(), px(200), px(104)), words, gap=px(4), stretch=words), "", px(8)
        )
        face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        tile.setLayout(row(face, gap=0))
        tiles.addWidget(tile, 1)
    return tiles
