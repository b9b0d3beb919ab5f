"""One member of the family at a time: their profile, results and statistics."""

from PySide6.QtWidgets import QWidget

from splitgui.present.i18n import tr
from splitgui.ui.family.profile_form import profile_form
from splitgui.ui.family.standings import standings
from splitgui.ui.family.statistics import Statistics
from splitgui.ui.kit.archive import History
from splitgui.ui.kit.new_person import new_person_button
from splitgui.ui.kit.people import family_faces, name_of, own_profile
from splitgui.ui.kit.reading import ReadingBar, ReadingScreen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import column, grid, row, segments


class FamilyScreen(ReadingScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tab = "profile"
        self._statistics = Statistics(self)

    def build(self) -> QWidget:
        shell, px = self.shell, self.px
        person = own_profile(shell)
        tabs = {
            "profile": tr("Profile"),
            "family": tr("Family"),
            "statistics": tr("Statistics"),
        }
        if self._tab == "profile":
            shown = profile_form(self, person)
        elif self._tab == "statistics":
            shown = self._statistics.build(self.look(), person)
        else:
            shown = standings(self, self.look().career(person))
            shown = column(ReadingBar(shell.archive, px(12)), shown, gap=px(8))
        people = [*family_faces(self, px(48)), new_person_button(self, px(48))]
        faces = row(grid(people, 4 if shell.narrow else 10, 0), 1, gap=0)
        content = column(faces, segments(tabs, self._tab, self._open, "tab"), shown, 1, gap=px(8))
        return self.page(name_of(person), content, width=960)

    def take(self, history: History) -> None:
        """Show the newly read history, unless a name is being typed."""
        if self._tab != "profile":
            super().take(history)

    def first_focus(self) -> QWidget | None:
        return self.named(f"tab-{self._tab}")

    def _open(self, tab: str) -> None:
        self._tab = tab
        self.rebuild()
