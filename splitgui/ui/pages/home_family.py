"""The family's part of the home screen: who is playing, and what to try next."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QBoxLayout, QWidget

from splitgui.present.art.pieces import Avatar
from splitgui.present.games import known_game, look_of
from splitgui.present.i18n import tr
from splitgui.present.names import bot_name
from splitgui.text import MAX_NAME
from splitgui.ui.kit.people import family_faces, take_name
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Picture, button, column, field, grid, label, row, strip

_AFTER_THE_FIRST_PAINT_MS = 150


def who_is_playing(screen: Screen) -> QWidget:
    shell, px = screen.shell, screen.px
    title = label(tr("Who is playing?"), "heading")
    if any(each.name for each in shell.family.profiles):
        new = button(tr("Someone else"), partial(shell.go.progress, "new"), "new-person", "chip")
        faces = row(grid(family_faces(screen), 3 if shell.narrow else 6, 0), 1, gap=0)
        return strip(column(row(title, 1, new, gap=px(8)), faces, gap=px(2)), "panel", px(14), px(8))
    entry = field("", bool, "own-name", tr("Your name"), MAX_NAME, tr("Your name"))

    def accept() -> None:
        if name := entry.text().strip():
            take_name(shell, name)

    entry.returnPressed.connect(accept)
    answer = row(entry, button(tr("That is me"), accept, "take-name", "chip"), gap=px(8), stretch=entry)
    return strip(column(title, answer, gap=px(4)), "panel", px(14), px(10))


def what_next(screen: Screen) -> QWidget:
    """The suggestion needs the whole history, so it is filled in once the screen is up."""
    go, px = screen.shell.go, screen.px
    holder = strip(line := row(gap=px(8)))
    holder.setFixedHeight(max(44, px(48)))
    places = [
        button(tr("Today's deal"), go.daily, "daily"),
        button(tr("Practice"), go.practice, "practice"),
        button(tr("Progress"), go.progress, "progress"),
    ]
    QTimer.singleShot(_AFTER_THE_FIRST_PAINT_MS, holder, partial(_suggest, screen, line))
    return strip(
        column(holder, grid(places, 1 if screen.shell.narrow else 3, px(6)), gap=px(6)),
        "panel",
        px(12),
        px(8),
    )


def _suggest(screen: Screen, line: QBoxLayout) -> None:
    from splitgui.ui.kit.careers import own_career

    shell, game = screen.shell, known_game(screen.shell.settings.game)
    if not screen.isVisible():
        return
    if rival := own_career(shell).next_to_beat(game):
        text = tr("Next to beat at {game}: {name}", game=look_of(game).title(), name=bot_name(rival))
        line.addWidget(Picture(Avatar(1, "", face=rival), screen.px(48), screen.px(48)))
        line.addWidget(label(text, "heading", wrap=True), 1)
        line.addWidget(
            button(tr("Challenge"), partial(shell.go.set_up, game, against=rival), "challenge", "chip")
        )
    else:
        line.addWidget(label(tr("You have every crown. Try today's deal!"), "heading", wrap=True))
