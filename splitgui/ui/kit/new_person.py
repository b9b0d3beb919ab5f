"""Picking someone of the family, or adding someone. Only here is a name typed to make a profile."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from splitgui.present.art.pieces import Avatar, Newcomer
from splitgui.present.i18n import tr
from splitgui.storage.profiles import COLOURS, PICTURES, Profile
from splitgui.text import MAX_NAME
from splitgui.ui.kit.people import faces_of, picture_button, switch_to
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, grid, label, question, row, strip


def new_person_button(
    screen: Screen,
    size: int,
    made: Callable[[Profile], object] = bool,
    is_me: Callable[[], bool] = lambda: True,
) -> QWidget:
    """If `is_me` when it is pressed, the new person becomes the one who is playing."""

    def tell(person: Profile) -> None:
        if isValid(screen):  # A table on the network may have closed meanwhile.
            made(person)

    def ask() -> None:
        screen.shell.open(NewPersonScreen(screen.shell, tell, is_me()))

    return picture_button(Newcomer(), size, tr("New"), False, ask, "new-person")


class PickPersonScreen(Screen):
    def __init__(self, shell: Shell, picked: Callable[[Profile], object]) -> None:
        super().__init__(shell)
        self._picked = picked

    def build(self) -> QWidget:
        named, size = [each for each in self.shell.family.profiles if each.name], self.px(96)
        faces = [
            *faces_of(named, size, None, self._pick, "person"),
            new_person_button(self, size, self._pick, lambda: False),
        ]
        across = 3 if self.shell.narrow else 6
        return self.page(
            tr("Who sits here? Pick a face."), column(row(1, grid(faces, across, 0), 1, gap=0), 1, gap=0)
        )

    def _pick(self, person: Profile) -> None:
        self.shell.close_screen(self)
        self._picked(person)


class NewPersonScreen(Screen):
    def __init__(self, shell: Shell, made: Callable[[Profile], object], is_me: bool) -> None:
        super().__init__(shell)
        self._made, self._is_me = made, is_me
        used = [each.picture for each in shell.family.profiles if each.name]
        self._picture = min(range(PICTURES), key=used.count)

    def build(self) -> QWidget:
        px = self.px
        self._entry = question("", self._accept, "new-name", tr("Name"), MAX_NAME)
        pictures: list[QWidget] = []
        for number in range(PICTURES):
            art, pick = Avatar(0, "", face=self._face(number)), partial(self._pick, number)
            pictures.append(
                picture_button(art, px(96), "", number == self._picture, pick, f"picture-{number}")
            )
            pictures[-1].setAccessibleName(tr("Picture {number}", number=number + 1))
        form = column(
            label(tr("What is your name?"), "section"),
            self._entry,
            label(tr("Which picture is yours?"), "section"),
            row(1, grid(pictures, 4, px(6)), 1, gap=0),
            gap=px(10),
        )
        done = button(tr("That is me"), self._accept, "take-name", "primary")
        return self.page(
            tr("Someone new"), column(strip(form, "panel", px(16), px(16)), 1, gap=0), done, width=560
        )

    def first_focus(self) -> QWidget:
        return self._entry

    def _face(self, picture: int) -> str:
        """That picture, in a colour in which nobody of the family has it."""
        taken = {each.face for each in self.shell.family.profiles if each.name}
        faces = [f"{picture}-{(picture + 3 * step) % COLOURS}" for step in range(COLOURS)]
        return next((each for each in faces if each not in taken), faces[0])

    def _pick(self, picture: int) -> None:
        self._picture = picture
        self.rebuild()

    def _accept(self) -> None:
        """Someone who has been playing without a name keeps those games."""
        family, name = self.shell.family, self._entry.text().strip()
        if not name:
            self._entry.setPlaceholderText(tr("Type your name here first"))
            self.take_focus("new-name")
            return
        face = self._face(self._picture)
        if self._is_me and (nameless := self.shell.person) and not (nameless.name or family.named(name)):
            family.rename(nameless, name)
            family.give_face(nameless.id, face)
        person = family.welcome(name, self.shell.settings, face)
        if self._is_me:
            switch_to(self.shell, person)
        self.shell.close_screen(self)
        self._made(person)
