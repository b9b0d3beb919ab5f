"""The first screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QMenu, QWidget

from splitgui.present.art.cards import Emblem, card_box
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Avatar, Words
from splitgui.present.games import game_pages, look_of, looks
from splitgui.present.i18n import system_language, tr
from splitgui.present.names import character_names
from splitgui.present.stage.controller import SceneController
from splitgui.present.stage.scene import FLIGHT_MS, Pose, Scene, Spot
from splitgui.storage.sessions import unfinished_sessions
from splitgui.text import LANGUAGES
from splitgui.ui.kit.people import is_own_game
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import (
    Picture,
    button,
    column,
    label,
    pop_up,
    row,
    segments,
    sidebar,
    strip,
)
from splitgui.ui.pages.home_family import WhoIsPlaying, what_next
from splitgui.ui.stage.stage import Stage

_POSTER_PITCH = 430


class HomeScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        posters = SceneController(shell.viewer, self._compose, _POSTER_PITCH * len(looks()), 560)
        self._posters = Stage(posters, lambda: shell.viewer)
        self._more = QMenu(self)
        self._who = WhoIsPlaying(self)
        self._posters.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def build(self) -> QWidget:
        shell, px = self.shell, self.px
        self._posters.refresh()
        language = shell.settings.language
        unfinished = self._unfinished()
        more = button(tr("More…"), lambda: self._show_more(more), "more", "flat")
        menu = column(
            3,
            row(Picture(Emblem(), px(84), px(84)), label("splitgui", "logo"), 1, gap=px(8)),
            label(tr("Two quick card games for the whole family"), "muted", wrap=True),
            1,
            *([self._continue_button(unfinished)] if unfinished else self._invitation()),
            button(
                tr("Play against bots"),
                lambda: self._set_up(shell.settings.game),
                "play",
                "" if unfinished else "primary",
            ),
            button(
                tr("Play together at this screen"),
                lambda: shell.go.set_up(shell.settings.game, together=True),
                "together",
            ),
            button(tr("Everyone plays on their phone"), lambda: shell.go.host(big_screen=True), "big-screen"),
            row(
                button(tr("Host a table"), shell.go.host, "host"),
                button(tr("Join a table"), shell.go.join, "join"),
                gap=px(10),
            ),
            row(
                button(tr("Learn"), self._learn, "learn"),
                button(tr("History"), shell.go.history, "history"),
                gap=px(10),
            ),
            row(
                button(tr("Settings"), shell.go.settings, "settings", "flat"),
                more,
                gap=px(10),
            ),
            1,
            segments(
                LANGUAGES,
                system_language() if language == "system" else language,
                lambda picked: shell.change_settings(language=picked),
                "language",
            ),
            3,
            gap=px(10),
        )
        family = column(self._who.build(), self._posters, what_next(self), gap=px(4), stretch=self._posters)
        self._posters.setMaximumSize(0 if shell.narrow else px(520), 0 if shell.cramped else px(620))
        if shell.narrow:
            menu.insertLayout(menu.count() - 3, family)
        side = sidebar(strip(menu), max(330, px(380)))
        if shell.narrow:
            return strip(row(1, side, 1, gap=0))
        (right := strip(family, "", 0, px(14))).setMaximumWidth(max(420, px(520)))
        both = row(3, side, 2, right, 2, gap=4)
        both.setStretch(3, 1000)
        return strip(both)

    def _compose(self, scene: Scene) -> None:
        _compose_posters(self._set_up, scene)
        _compose_cast(lambda rival: self.shell.go.set_up(self.shell.settings.game, against=rival), scene)

    def _set_up(self, game: str) -> None:
        self.shell.go.set_up(game)

    def _invitation(self) -> list[QWidget]:
        if self.shell.settings.tutorial_offered:
            return []
        answers = row(
            button(tr("Show me"), self._learn, "accept-tutorial", "bright-chip"),
            button(tr("No, thanks"), self._decline, "decline-tutorial", "chip"),
            gap=self.px(8),
        )
        question = label(tr("New here? Learn a game in three minutes."), "heading", wrap=True)
        return [strip(column(question, answers, gap=self.px(6)), "panel", self.px(14), self.px(10))]

    def _learn(self) -> None:
        self.shell.change_settings(tutorial_offered=True)
        self.shell.go.learn()

    def _decline(self) -> None:
        self.shell.change_settings(tutorial_offered=True)
        self.rebuild()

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
            tr("Rules"): lambda: shell.go.rules(shell.settings.game),
            **{page.title: partial(shell.go.game_page, name) for name, page in game_pages().items()},
            tr("Open a file…"): shell.go.ask_for_a_file,
            tr("About"): shell.go.about,
        }
        pop_up(self._more, items, under.mapToGlobal(under.rect().topRight()))


def _continue_text(shell: Shell) -> str:
    """The words on Continue, which name this person's latest unfinished game. Empty without one."""
    for game, session in unfinished_sessions():
        if is_own_game(shell, shell.family.owners.at_the_table(session).values()):
            return tr("Continue {game}", game=look_of(game).title()) if game in looks() else tr("Continue")
    return ""


def _compose_posters(pick: Callable[[str], None], scene: Scene) -> None:
    """Each game's poster is dealt onto the table."""
    for index, (game, look) in enumerate(looks().items()):
        poster = look.poster()
        shift = (index - (len(looks()) - 1) / 2) * _POSTER_PITCH
        middle = QPointF(scene.width / 2 + shift, scene.height / 2 - 160)
        box = around(middle, poster.width, poster.height)
        scene.spots[f"poster-{game}"] = Spot(box, look.title(), partial(pick, game), focusable=False)
        corner = box.topLeft()
        pile = Pose.at(card_box(middle, 90), opacity=0, face=-1)
        for order, (art, place, angle) in enumerate(poster.pieces):
            pose = Pose.at(place.translated(corner), angle)
            scene.add(
                (index, order), art, pose, order, ms=FLIGHT_MS, delay=60 * order + 200 * index, enter=pile
            )
        scene.add(
            (index, "title"), Words(look.title(), 36, bold=True), around(middle + QPointF(0, 124), 400, 50)
        )


def _compose_cast(challenge: Callable[[str], None], scene: Scene) -> None:
    for index, (character, name) in enumerate(character_names().items()):
        line, place = divmod(index, 5)
        box = around(scene.box.center() + QPointF((place - 2) * 140 + line * 70 - 35, 92 + line * 118), 108)
        key = f"cast-{character}"
        face = Avatar(index % 8, "", face=character, mood="glad" if scene.pointed == key else "calm")
        scene.add(
            key,
            face,
            box,
            ms=FLIGHT_MS,
            delay=400 + 40 * index,
            enter=Pose.at(around(box.center(), 8), opacity=0),
        )
        scene.spots[key] = Spot(box, name, partial(challenge, character), focusable=False)
