"""One member of the family at a time: crowns, badges, how they do against the others, and their profile."""

from functools import partial

from PySide6.QtWidgets import QWidget

from splitgui.present.i18n import tr
from splitgui.text import MAX_NAME
from splitgui.ui.family import cabinet
from splitgui.ui.family.profile_form import profile_form
from splitgui.ui.kit.archive import History
from splitgui.ui.kit.people import family_faces, name_of, own_profile, switch_to
from splitgui.ui.kit.reading import ReadingBar, ReadingScreen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, grid, label, question, row, segments, strip


class FamilyScreen(ReadingScreen):
    def __init__(self, shell: Shell, tab: str) -> None:
        super().__init__(shell)
        self._tab = tab

    def build(self) -> QWidget:
        shell, px = self.shell, self.px
        person = own_profile(shell)
        if self._tab == "new":
            return self._newcomer()
        tabs = {
            "crowns": tr("Crowns"),
            "badges": tr("Badges"),
            "family": tr("Family"),
            "profile": tr("Profile"),
        }
        if self._tab == "profile":
            shown = profile_form(self, person)
        else:
            shelves = {"crowns": cabinet.crowns, "badges": cabinet.badges, "family": cabinet.family}
            shown = shelves[self._tab](self, self.look().career(person))
            shown = column(ReadingBar(shell.archive, px(12)), shown, gap=px(8))
        faces = row(grid(family_faces(self), 4 if shell.narrow else 10, 0), 1, gap=0)
        content = column(faces, segments(tabs, self._tab, self._open, "tab"), shown, 1, gap=px(8))
        new = button(tr("Someone else"), partial(self._open, "new"), "new-person")
        return self.page(name_of(person), content, new, width=960)

    def take(self, history: History) -> None:
        """Show the newly read history, unless a name is being typed."""
        if self._tab not in ("new", "profile"):
            super().take(history)

    def first_focus(self) -> QWidget | None:
        return self.named("new-name") or self.named(f"tab-{self._tab}")

    def _open(self, tab: str) -> None:
        self._tab = tab
        self.rebuild()

    def _newcomer(self) -> QWidget:
        def accept() -> None:
            if name := entry.text().strip():
                switch_to(self.shell, self.shell.family.welcome(name, self.shell.settings))
                self._open("profile")

        entry = question("", accept, "new-name", tr("Your name"), MAX_NAME)
        form = strip(
            column(label(tr("Your name"), "heading"), entry, gap=self.px(6)),
            "panel",
            self.px(20),
            self.px(16),
        )
        done = button(tr("That is me"), accept, "take-name", "primary")
        return self.page(tr("Who is playing?"), column(form, 1, gap=0), done, width=560)
