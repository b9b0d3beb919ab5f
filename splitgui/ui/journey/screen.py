"""The map's screen. A stop opens as a sheet over the map."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from splitgui.bots.characters import CHARACTERS
from splitgui.present.art.homes import Place
from splitgui.present.i18n import tr
from splitgui.present.names import bot_name
from splitgui.ui.journey.chest import Chest
from splitgui.ui.journey.daily import DailyStop
from splitgui.ui.journey.home_sheet import home_sheet
from splitgui.ui.journey.map import Map, stop_titles
from splitgui.ui.journey.practice import PracticeStop
from splitgui.ui.kit.archive import History
from splitgui.ui.kit.people import avatar_of, name_of, own_profile, picture_button, switch_to
from splitgui.ui.kit.reading import ReadingBar, ReadingScreen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, button, column, icon_button, label, overflowing, row, strip
from splitgui.ui.stage.stage import Stage


class MapScreen(ReadingScreen):
    def __init__(self, shell: Shell, stop: str = "", day: str = "") -> None:
        """`stop` is the one to open, and `day` the date to show at today's deal, in ISO form."""
        super().__init__(shell)
        self._map = Map(shell.viewer, self._visit)
        self.stage = Stage(self._map, lambda: shell.viewer)
        self._sheets: dict[str, Callable[[History], QLayout]] = {
            "daily": DailyStop(self, day).build,
            "practice": PracticeStop(self).build,
            "chest": Chest(self).build,
            **{each: partial(home_sheet, self, each) for each in CHARACTERS},
        }
        self._stop = stop if stop in self._sheets else ""

    def build(self) -> QWidget:
        shell, px = self.shell, self.px
        self._map.person, history = own_profile(shell), self.look()
        self._map.careers = {each: history.career(each) for each in shell.family.profiles}
        self.stage.setAccessibleName(tr("Journey"))
        self.stage.refresh()
        self.stage.setEnabled(not self._stop)
        layers = QGridLayout()
        layers.addWidget(self.stage, 0, 0)
        if self._stop:
            layers.addWidget(self._sheet(history), 0, 0)
        reading = ReadingBar(shell.archive, px(12))
        bar = row(
            button(tr("Home"), shell.go_home, "back", "flat"),
            1,
            *self._faces(),
            1,
            button(tr("Profile"), shell.go.profile, "profile", "flat"),
            gap=2,
        )
        land = strip(layers)
        return strip(column(strip(bar, "bar", px(10), 2), reading, land, gap=0, stretch=land))

    def first_focus(self) -> QWidget | None:
        return super().first_focus() or self.named("close") or self.stage

    def go_back(self) -> None:
        if self._stop:
            self._visit("")
        else:
            super().go_back()

    def _faces(self) -> list[QWidget]:
        """The family, to change whose journey it is, and then that person's name."""
        shell, faces = self.shell, list[QWidget]()
        people = shell.family.profiles[: 4 if shell.narrow else 12]
        for number, each in enumerate(
            people if self._map.person in people else (*people[:-1], self._map.person)
        ):
            size, pick = max(self.px(40), shell.least_target), partial(switch_to, shell, each)
            faces.append(
                picture_button(avatar_of(each), size, "", each == self._map.person, pick, f"person-{number}")
            )
            faces[-1].setAccessibleName(name_of(each))
        return faces if shell.narrow else [*faces, label(name_of(self._map.person), "notice")]

    def _sheet(self, history: History) -> QWidget:
        px, stop = self.px, self._stop
        title = stop_titles().get(stop) or bot_name(stop)
        close = icon_button("cross", tr("Close"), self.go_back, "close")
        heading = row(Picture(Place(stop), px(58), px(58)), label(title, "title"), 1, close, gap=px(10))
        sheet = strip(column(heading, self._sheets[stop](history), gap=px(6)), "sheet", px(16), px(10))
        sheet.setAccessibleName(title)
        sheet.setMaximumWidth(px(860))
        line = row(1, sheet, 1, gap=0)
        line.setStretch(1, 1000)
        return strip(row(overflowing(strip(column(1, line, 1, gap=0), "", px(6), px(6))), gap=0), "veil")

    def _visit(self, stop: str) -> None:
        self._stop = stop
        self.shell.interrupt_input()
        QTimer.singleShot(0, self, self._show_stop)  # Not from inside the stage's own event.

    def _show_stop(self) -> None:
        self.rebuild()
        self.take_focus()
