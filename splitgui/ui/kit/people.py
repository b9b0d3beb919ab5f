"""The family's faces as buttons, and switching between its members."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from splitgui.present.art.paint import Art
from splitgui.present.art.pieces import Avatar
from splitgui.present.i18n import tr
from splitgui.present.names import person_name
from splitgui.storage.profiles import COLOURS, PICTURES, Profile
from splitgui.table.seat import Player
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, column, grid, label, row, strip, switch


def name_of(profile: Profile) -> str:
    return person_name(profile.name)


def avatar_of(profile: Profile) -> Avatar:
    return Avatar.of(profile.player, name=name_of(profile))


def own_profile(shell: Shell) -> Profile:
    """The profile of whoever is playing. It is made if there is none yet."""
    return shell.person or shell.family.welcome(shell.settings.name, shell.settings)


def own_player(shell: Shell) -> Player:
    return player_named(shell, own_profile(shell).name)


def player_named(shell: Shell, name: str) -> Player:
    player = shell.family.player_named(name.strip())
    return replace(player, name=person_name(player.name))


def is_own_game(shell: Shell, people: Iterable[Profile | None]) -> bool:
    """Whether whoever is playing may continue a game of these people. Without profiles, anyone may."""
    known = [each for each in people if each]
    return not known or shell.person in known


def switch_to(shell: Shell, profile: Profile) -> None:
    shell.change_settings(name=profile.name, language=profile.language, large_text=profile.large_text)


def picture_button(
    art: Art, size: int, caption: str, on: bool, action: Callable[[], object], name: str
) -> QPushButton:
    widget = switch("", on, action, name, "face", exclusive=False)
    widget.setAccessibleName(caption)
    parts = column(row(Picture(art, size, size), gap=0), gap=0)
    if caption:
        parts.addWidget(text := label("", "muted"))
        text.setText(text.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideRight, size + 22))
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    widget.setLayout(parts)
    width, height = (size + 22, round(size * 1.1) + 20) if caption else (size + 2, size + 2)
    # The style sheet would overrule a fixed size.
    widget.setStyleSheet(
        f"QPushButton {{ min-width: {width}px; max-width: {width}px; min-height: {height}px; }}"
    )
    return widget


def family_faces(screen: Screen, size: int) -> list[QWidget]:
    """A button for each of the family, which makes that person the one who is playing."""
    shell = screen.shell
    return faces_of(shell.family.profiles, size, shell.person, partial(switch_to, shell), "person")


def faces_of(
    people: Iterable[Profile], size: int, chosen: Profile | None, pick: Callable[[Profile], object], name: str
) -> list[QWidget]:
    return [
        picture_button(
            avatar_of(each), size, name_of(each), each == chosen, partial(pick, each), f"{name}-{number}"
        )
        for number, each in enumerate(people)
    ]


def face_choices(
    screen: Screen, person: Profile, part: Literal["picture", "colour"], changed: Callable[[], object]
) -> QWidget:
    """A person's face with every picture, or in every colour."""

    def pick(number: int) -> None:
        screen.shell.family.change(person, **{part: number})
        changed()

    buttons: list[QWidget] = []
    for number in range(PICTURES if part == "picture" else COLOURS):
        if part == "picture":
            face, name = f"{number}-{person.colour}", tr("Picture {number}", number=number + 1)
        else:
            face, name = f"{person.picture}-{number}", tr("Colour {number}", number=number + 1)
        art, on = Avatar(0, "", face=face), face == person.face
        buttons.append(picture_button(art, screen.px(42), "", on, partial(pick, number), f"{part}-{number}"))
        buttons[-1].setAccessibleName(name)
    return strip(row(grid(buttons, 4 if screen.shell.narrow else len(buttons), 2), 1, gap=0))
