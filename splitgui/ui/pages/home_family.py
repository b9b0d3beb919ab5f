"""The family's part of the home screen: who is playing, and what to try next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QLayout, QWidget
from shiboken6 import isValid

from splitgui.present.art.pieces import Avatar
from splitgui.present.games import known_game, look_of
from splitgui.present.i18n import tr
from splitgui.present.names import bot_name
from splitgui.storage.profiles import Profile
from splitgui.text import MAX_NAME
from splitgui.ui.kit.people import face_choices, family_faces, take_name
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Picture, button, column, grid, label, question, row, strip

if TYPE_CHECKING:
    from splitgui.ui.kit.archive import History

_AFTER_THE_FIRST_PAINT_MS = 150


class WhoIsPlaying:
    """It asks for a name at first, then offers that person a picture, and after that shows the family."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._just_named: Profile | None = None

    def build(self) -> QWidget:
        screen, shell, px = self._screen, self._screen.shell, self._screen.px
        title = label(tr("Who is playing?"), "heading")
        if not any(each.name for each in shell.family.profiles):
            return strip(column(title, self._name_field(), gap=px(4)), "panel", px(14), px(10))
        if self._just_named != shell.person:
            self._just_named = None
        if self._just_named:
            title.setText(tr("Which picture is yours?"))
            faces = face_choices(screen, self._just_named, "picture", partial(self._offer_pictures, None))
        else:
            faces = strip(row(grid(family_faces(screen), 3 if shell.narrow else 6, 0), 1, gap=0))
        new = button(tr("Someone else"), partial(shell.go.progress, "new"), "new-person", "chip")
        return strip(column(row(title, 1, new, gap=px(8)), faces, gap=px(2)), "panel", px(14), px(8))

    def _name_field(self) -> QLayout:
        def accept() -> None:
            if name := entry.text().strip():
                take_name(self._screen.shell, name)
                self._offer_pictures(self._screen.shell.person)

        entry = question("", accept, "own-name", tr("Your name"), MAX_NAME)
        done = button(tr("That is me"), accept, "take-name", "chip")
        return row(entry, done, gap=self._screen.px(8), stretch=entry)

    def _offer_pictures(self, person: Profile | None) -> None:
        self._just_named = person
        self._screen.rebuild()


def what_next(screen: Screen) -> QWidget:
    go, px = screen.shell.go, screen.px
    places = [
        button(tr("Today's deal"), go.daily, "daily"),
        button(tr("Practice"), go.practice, "practice"),
        button(tr("Progress"), go.progress, "progress"),
    ]
    return strip(
        column(_Suggestion(screen), grid(places, 1 if screen.shell.narrow else 3, px(6)), gap=px(6)),
        "panel",
        px(12),
        px(8),
    )


class _Suggestion(QFrame):
    """Suggests the next opponent, once the screen is up and the whole history has been read."""

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self._screen, self._profiles = screen, screen.shell.family.profiles
        self._line = row(gap=screen.px(8))
        self.setLayout(self._line)
        self.setFixedHeight(max(44, screen.px(48)))
        QTimer.singleShot(_AFTER_THE_FIRST_PAINT_MS, self, self._ask)

    def _ask(self) -> None:
        from splitgui.ui.kit.reading import ReadingBar

        if self.isVisible():
            archive = self._screen.shell.archive
            self._line.addWidget(ReadingBar(archive, self._screen.px(8)))
            archive.derive(lambda history: history, self._show)

    def _show(self, history: History) -> None:
        if not (isValid(self) and self.isVisible()):
            return
        screen, shell, line = self._screen, self._screen.shell, self._line
        game = known_game(shell.settings.game)
        if shell.family.profiles != self._profiles:  # The history has brought its people.
            screen.rebuild()
        elif rival := history.career(shell.person).next_to_beat(game):
            text = tr("Next to beat at {game}: {name}", game=look_of(game).title(), name=bot_name(rival))
            line.addWidget(Picture(Avatar(1, "", face=rival), screen.px(48), screen.px(48)))
            line.addWidget(label(text, "heading", wrap=True), 1)
            line.addWidget(
                button(tr("Challenge"), partial(shell.go.set_up, game, against=rival), "challenge", "chip")
            )
        else:
            line.addWidget(label(tr("You have every crown. Try today's deal!"), "heading", wrap=True))
