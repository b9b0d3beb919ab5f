"""The self-test: every offline screen is opened, both games are played to the end, and pictures are saved."""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from PySide6.QtCore import QBuffer, QEvent, Qt
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QLineEdit, QScrollArea

from splitgui.games import REGISTRY, game_named
from splitgui.present.art.fonts import typeface
from splitgui.present.games import game_pages
from splitgui.present.i18n import tr
from splitgui.present.play.moment import Moment
from splitgui.storage import files
from splitgui.storage.settings import SettingsFile
from splitgui.text import LANGUAGES
from splitgui.ui.app import application
from splitgui.ui.pages.review import ReviewScreen
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.selftest.hands import Hands, Stuck
from splitgui.ui.selftest.player import MousePlayer
from splitgui.ui.stage.canvas import Canvas
from splitgui.ui.stage.hotspot import Hotspot
from splitgui.ui.window import Window

_DEAL = "7"
_MIDDLE_ROUND, _LATE_ROUND = 4, 12


class Findings(NamedTuple):
    pictures: list[Path]
    problems: list[str]
    voices: list[str]
    """The languages that can be read aloud here."""


def run_selftest(folder: Path, language: str | None, size: tuple[int, int]) -> Findings:
    """The player's own files are not touched."""
    app = application()
    problems: list[str] = []
    sys.excepthook = lambda kind, error, trace: problems.append(f"{kind.__name__}: {error}")
    with tempfile.TemporaryDirectory() as scratch, mock.patch.dict(os.environ, SPLITGUI_HOME=scratch):
        window = Window(SettingsFile(Path(scratch) / "settings.json"), language)
        window.resize(*size)
        window.show()
        window.activateWindow()
        tour, voices = Tour(window, folder), list(filter(window.can_speak, LANGUAGES))
        try:
            tour.run()
        except Stuck as stuck:
            problems.append(str(stuck))
            tour.picture("stuck")
        finally:
            sys.excepthook = sys.__excepthook__
            window.shut()
            window.deleteLater()
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return Findings(list(tour.pictures.values()), problems, voices)


class Tour:
    def __init__(self, window: Window, folder: Path) -> None:
        self.pictures: dict[str, Path] = {}
        self._window = window
        self._folder = folder
        self._hands = Hands(window)

    def run(self) -> None:
        hands = self._hands
        if tr("%n point(s)", n=2).endswith("(s)"):
            raise Stuck("the translations did not load")
        if QFontInfo(own := typeface(bold=False)).family() != own.family():
            raise Stuck("the font did not load")
        self.picture("home")
        hands.click("new-person")
        self._visit("new-person")
        pages = {name: page.title for name, page in game_pages().items()}
        for name, text in {
            "backup": tr("Backup"),
            "settings": tr("Settings"),
            "about": tr("About"),
            **pages,
        }.items():
            hands.pick_from_menu("more", text)
            self._visit(name)
        for game in REGISTRY:
            self._read_rules(game)
            self._play(game)
        hands.pick_from_menu("more", tr("History"))
        hands.click("open")
        hands.click("next")
        self._visit("replay")
        self._visit("history")
        hands.click("map")
        self.picture("map")
        for stop in ("pip", "daily", "practice", "chest"):
            hands.click(stop)
            hands.find("close")
            self.picture(f"map-{stop}")
            hands.click("close")
        hands.click("pip")
        hands.click("pip-1")
        self.picture("challenge")
        self._window.close_screen(self._window.current)
        hands.click("profile")
        self.picture("profile")
        hands.click("tab-statistics")
        self._visit("statistics")

    def _visit(self, name: str) -> None:
        self.picture(name)
        self._hands.click("back")

    def picture(self, name: str) -> None:
        self._hands.breathe()
        for canvas in self._window.findChildren(Canvas):
            canvas.settle()
        data = QBuffer()
        self._window.grab().save(data, "PNG", 80)
        path = self.pictures[name] = self._folder / f"{name}.png"
        files.write(path, bytes(data.data().data()))

    def _read_rules(self, game: str) -> None:
        self._hands.click("learn")
        self._hands.click(f"rules-{game}")
        pages = self._hands.find("pages")
        assert isinstance(pages, QScrollArea)
        bar = pages.verticalScrollBar()
        for page, offset in enumerate(range(0, bar.maximum() + bar.pageStep(), bar.pageStep()), 1):
            bar.setValue(offset)
            self.picture(f"{game}-rules-{page}")
        self._hands.click("back")
        self._visit("learn")

    def _play(self, game: str) -> None:
        hands = self._hands
        hands.click(f"play-{game}")
        hands.fill_seats(game_named(game).seats[-1])
        self.picture(f"{game}-setup")
        hands.click("tab-options")
        deal = hands.find("deal")
        assert isinstance(deal, QLineEdit)
        deal.setText(_DEAL)
        hands.click("go")
        MousePlayer(hands, self._notice).play_to_the_end()
        self.picture(f"{game}-score-sheet")
        self._review(game)
        hands.click("see-table")
        hands.press(Qt.Key.Key_F2)
        self.picture(f"{game}-log")
        hands.press(Qt.Key.Key_F2)
        hands.click("see-sheet")
        hands.click("home")

    def _review(self, game: str) -> None:
        hands = self._hands
        hands.click("review")
        screen = self._window.current
        hands.wait_until(lambda: isinstance(screen, ReviewScreen) and screen.done, "the review")
        self.picture(f"{game}-review")
        for button, name in (("finest", "best-move"), ("mistake-0", "decision")):
            if screen.named(button):
                hands.click(button)
                self.picture(f"{game}-review-{name}")
        hands.click("back")

    def _notice(self, moment: Moment[Any, Any]) -> None:
        """One picture of each kind of moment from the middle of the game on, and of a late decision."""
        game = game_named(moment.update.game)
        moves = [] if moment.event else game.legal_moves(moment.view)
        kind = str(moves[0]).split()[0] if moves else type(moment.event).__name__.lower()
        number = game.round_of(moment.view)
        name = f"{game.name}-{kind}" + ("-late" if moves and number >= _LATE_ROUND else "")
        if number >= _MIDDLE_ROUND and name not in self.pictures:
            self.picture(name)
            if moment.event is None:
                self._point_around(name)
            else:
                self._picture_parts(name)

    def _picture_parts(self, name: str) -> None:
        screen = self._window.current
        assert isinstance(screen, TableScreen)
        presenter = screen.controller.presenter
        for part in range(presenter.moment.part + 1, presenter.parts()) if presenter else ():
            screen.controller.director.advance()
            self.picture(f"{name}-{part}")

    def _point_around(self, name: str) -> None:
        for label, start in (("zone", ("zone-2", "zone-pink")), ("card", ("card-",))):
            spots = (each.key for each in self._window.current.findChildren(Hotspot))
            if spot := next((key for key in spots if key.startswith(start)), None):
                self._hands.point_at(spot)
                self.picture(f"{name}-pointing-at-{label}")
        screen = self._window.current
        self._hands.press(Qt.Key.Key_F4)
        self._hands.press(Qt.Key.Key_F4)  # The first press says what a hint costs.
        self._hands.wait_until(
            lambda: (
                isinstance(screen, TableScreen)
                and screen.controller.presenter
                and screen.controller.presenter.hint
            ),
            "a hint",
        )
        self.picture(f"{name}-hint")
