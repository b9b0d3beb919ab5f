"""How one person stands against the rest of the family."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from splitgui.present.art.pieces import Avatar
from splitgui.present.i18n import spoken, tr
from splitgui.progress.career import Career
from splitgui.storage.results import Results
from splitgui.ui.kit.people import avatar_of, name_of, own_profile
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Item, Picture, button, column, label, row, strip

_NEWCOMERS_OFFERED = 7


def standings(screen: Screen, career: Career) -> QLayout:
    shell, lines = screen.shell, column(gap=screen.px(6))
    typed = Results(lambda trouble: shell.tell(spoken(trouble.reason)))
    for other in shell.family.profiles:
        with_real_cards = typed.against(shell.family.owners, own_profile(shell), other)
        if results := career.against.get(other.id, Counter()) + with_real_cards:
            text = tr(
                "Ahead: {ahead}  ·  Level: {level}  ·  Behind: {behind}",
                ahead=results[1],
                level=results[0.5],
                behind=results[0],
            )
            words = column(
                label(tr("You and {name}", name=name_of(other)), "section"), label(text, wrap=True), gap=0
            )
            lines.addWidget(_person_line(screen, avatar_of(other), words))
    if not lines.count():
        lines.addWidget(
            label(
                tr("Play with someone who has a profile here, and you will see who is ahead."),
                "muted",
                wrap=True,
            )
        )
    for number, (name, face) in enumerate([*reversed(career.newcomers.items())][:_NEWCOMERS_OFFERED]):
        add = button(tr("Add to the family"), partial(_add, screen, name, face), f"add-{number}", "chip")
        lines.addWidget(_person_line(screen, Avatar(number, name, face=face), label(name, "section"), add))
    return lines


def _person_line(screen: Screen, avatar: Avatar, words: Item, *buttons: QWidget) -> QWidget:
    px = screen.px
    line = row(Picture(avatar, px(56), px(56)), words, *buttons, gap=px(12), stretch=words)
    return strip(line, "panel", px(12), px(6))


def _add(screen: Screen, name: str, face: str) -> None:
    screen.shell.family.welcome(name, screen.shell.settings, face)
    screen.rebuild()
