"""The first screen: who is playing, the games, and little else."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QMenu, QWidget

from splitgui.present.art import colours
from splitgui.present.art.cards import card_box
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Panel, Words
from splitgui.present.games import game_pages, known_game, look_of, looks
from splitgui.present.i18n import system_language, tr
from splitgui.present.stage.controller import Controller
from splitgui.present.stage.scene import FLIGHT_MS, Pose, Scene, Spot
from splitgui.present.viewer import Viewer
from splitgui.storage.sessions import unfinished_sessions
from splitgui.text import LANGUAGES, plain
from splitgui.ui.kit.guard import guarded
from splitgui.ui.kit.new_person import new_person_button
from splitgui.ui.kit.people import family_faces, is_own_game
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import (
    button,
    column,
    grid,
    label,
    literal,
    overflowing,
    pop_up,
    row,
    segments,
    strip,
)
from splitgui.ui.stage.stage import Stage

if TYPE_CHECKING:
    from splitgui.net.discovery.announcement import Announcement
    from splitgui.net.discovery.browser import Survey

_POSTER_PITCH = 450
_POSTER_SCALE = 0.92
_AFTER_THE_FIRST_PAINT_MS = 150
_MOST_TITLE = 24


class HomeScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._posters = Stage(_Posters(shell), lambda: shell.viewer)
        self._more = QMenu(self)
        self._table: Announcement | None = None
        self._stop_looking: Callable[[], None] | None = None

    def build(self) -> QWidget:
        shell, px = self.shell, self.px
        self._posters.refresh()
        self._posters.setMinimumHeight(420 if shell.narrow else 150)
        is_new = not (shell.settings.tutorial_offered or shell.settings.game)
        people = [*family_faces(self, px(64)), new_person_button(self, px(64))]
        more = button(tr("More…"), lambda: self._show_more(more), "more")
        self._join = button(self._join_text(), lambda: shell.go.join(self._table), "join")
        places = [
            button(
                tr("New here? Learn to play") if is_new else tr("Learn"),
                self._learn,
                "learn",
                "primary" if is_new else "",
            ),
            button(tr("Journey"), shell.go.map, "map"),
            self._join,
            more,
        ]
        top = [self._languages()] if is_new and not shell.person else []
        ways = self._unfinished()
        page = column(
            *(row(1, each, 1, gap=0) for each in top),
            row(1, label(tr("Who are you?"), "section"), 1, gap=0),
            row(1, grid(people, 4 if shell.narrow else 10, 0), 1, gap=0),
            self._posters,
            *([row(1, self._continue_button(ways), 1, gap=0)] if ways else []),
            row(1, grid(places, 1 if shell.narrow else len(places), px(10)), 1, gap=0),
            gap=px(8),
            stretch=self._posters,
        )
        return overflowing(strip(page, "", px(8), px(14)))

    def first_focus(self) -> QWidget | None:
        return super().first_focus() or self.named(f"play-{known_game(self.shell.settings.game)}")

    @guarded
    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(_AFTER_THE_FIRST_PAINT_MS, self, self._look_around)

    @guarded
    def hideEvent(self, event: QHideEvent) -> None:
        if self._stop_looking:
            self._stop_looking()
        self._stop_looking = self._table = None

    def _look_around(self) -> None:
        """Read the history, which may bring its people, and look for tables if that is wanted here."""
        shell, profiles = self.shell, self.shell.family.profiles

        def show_new_people(_: object) -> None:
            if shell.family.profiles != profiles and self.isVisible():
                self.rebuild()

        if self.isVisible():
            shell.archive.derive(bool, show_new_people)
            if shell.settings.used_on_a_network and not self._stop_looking:
                self._stop_looking = shell.go.look_for_tables(self._offer_table)

    def _offer_table(self, survey: Survey) -> None:
        if self._stop_looking:
            self._table = survey.tables[0] if len(survey.tables) == 1 else None
            self._join.setText(literal(self._join_text()))

    def _join_text(self) -> str:
        return (
            tr("Join: {title}", title=plain(self._table.name, _MOST_TITLE))
            if self._table
            else tr("Join a table")
        )

    def _languages(self) -> QWidget:
        shell, language = self.shell, self.shell.settings.language
        current = system_language() if language == "system" else language
        return segments(LANGUAGES, current, lambda picked: shell.change_settings(language=picked), "language")

    def _learn(self) -> None:
        self.shell.change_settings(tutorial_offered=True)
        self.shell.go.learn()

    def _unfinished(self) -> dict[str, Callable[[], object]]:
        """The ways to continue a game, by their words."""
        ways: dict[str, Callable[[], object]] = {}
        for title, go_back in self.shell.go.games_put_aside(self.rebuild):
            text = tr("Continue: {title}", title=title)
            ways[f"{text} ({len(ways) + 1})" if text in ways else text] = go_back
        return ways | ({text: self._continue} if (text := _continue_text(self.shell)) else {})

    def _continue_button(self, ways: dict[str, Callable[[], object]]) -> QWidget:
        def list_them() -> None:
            pop_up(self._more, ways, choice.mapToGlobal(choice.rect().bottomRight()))

        text, action = next(iter(ways.items())) if len(ways) == 1 else (tr("Continue…"), list_them)
        choice = button(text, action, "continue", "primary")
        choice.setMinimumWidth(1)
        return choice

    def _continue(self) -> None:
        self.shell.go.continue_game()
        self.rebuild()

    def _show_more(self, under: QWidget) -> None:
        shell = self.shell
        items: dict[str, Callable[[], object]] = {
            tr("Profile"): shell.go.profile,
            tr("History"): shell.go.history,
            **{page.title: partial(shell.go.game_page, name) for name, page in game_pages().items()},
            tr("Open a file…"): shell.go.ask_for_a_file,
            tr("Backup"): shell.go.backup,
            tr("Settings"): shell.go.settings,
            tr("About"): shell.go.about,
        }
        pop_up(self._more, items, under.mapToGlobal(under.rect().topRight()))


def _continue_text(shell: Shell) -> str:
    """The words on Continue, which name this person's latest unfinished game. Empty without one."""
    for game, session in unfinished_sessions():
        if is_own_game(shell, shell.family.owners.at_the_table(session).values()):
            return tr("Continue {game}", game=look_of(game).title()) if game in looks() else tr("Continue")
    return ""


class _Posters(Controller):
    """Each game as a large picture to press. Its cards are dealt onto the table."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.viewer)
        self._shell = shell

    def least_size(self, viewer: Viewer) -> tuple[float, float]:
        games = len(looks())
        return (_POSTER_PITCH, 340 * games) if viewer.height > viewer.width else (_POSTER_PITCH * games, 350)

    def compose(self, scene: Scene) -> None:
        step = QPointF(0, 340) if scene.height > scene.width else QPointF(_POSTER_PITCH, 0)
        for index, (game, look) in enumerate(looks().items()):
            key = f"play-{game}"
            card = around(scene.box.center() + step * (index - (len(looks()) - 1) / 2), 426, 326)
            lit, middle, poster = scene.pointed == key, card.center(), look.poster()
            scene.add(
                key,
                Panel(
                    colours.RAISED if lit else colours.PANEL,
                    colours.GOLD if lit else colours.GOLD_DEEP,
                    28,
                    3,
                ),
                card,
            )
            scene.spots[key] = Spot(
                card, look.title(), partial(self._shell.go.sit_down, game), description=look.tagline()
            )
            area = around(
                middle - QPointF(0, 62 if lit else 56),
                poster.width * _POSTER_SCALE,
                poster.height * _POSTER_SCALE,
            )
            onto_the_card = QTransform(_POSTER_SCALE, 0, 0, _POSTER_SCALE, area.left(), area.top())
            pile = Pose.at(card_box(middle, 90), opacity=0, face=-1)
            for order, (art, place, angle) in enumerate(poster.pieces):
                pose, delay = (
                    Pose.at(onto_the_card.mapRect(place), angle),
                    0 if self.shown.sprites else 60 * order + 200 * index,
                )
                scene.add((index, order), art, pose, 1 + order, ms=FLIGHT_MS, delay=delay, enter=pile)
            for line, (art, down, height) in enumerate(
                (
                    (Words(look.title(), 44, colours.ACCENT, bold=True), 68, 56),
                    (Words(look.tagline(), 18), 110, 26),
                    (Words(look.players(), 16, colours.MUTED), 136, 24),
                )
            ):
                scene.add((key, line), art, around(middle + QPointF(0, down), 400, height), 1)
        scene.home = f"play-{known_game(self._shell.settings.game)}"
