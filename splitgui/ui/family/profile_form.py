"""Changing a profile. Each change takes effect at once."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from splitgui.present.i18n import spoken, tr
from splitgui.storage.profiles import Profile
from splitgui.text import LANGUAGES, MAX_NAME, Refusal, plain
from splitgui.ui.kit import dialogs
from splitgui.ui.kit.people import face_choices, faces_of, name_of, switch_to
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import (
    button,
    column,
    dropdown,
    grid,
    label,
    labelled,
    question,
    row,
    segments,
    strip,
)


def profile_form(screen: Screen, person: Profile) -> QLayout:
    shell, px = screen.shell, screen.px

    def rename() -> None:
        _rename(screen, person, entry.text())

    entry = question(person.name, rename, "profile-name", tr("Name"), MAX_NAME)
    languages, on_off = {"system": tr("System language"), **LANGUAGES}, {True: tr("On"), False: tr("Off")}
    sizes = {False: tr("Normal"), True: tr("Large")}
    rows = {
        tr("Name"): strip(
            row(entry, button(tr("Rename"), rename, "rename", "chip"), gap=px(8), stretch=entry)
        ),
        tr("Picture"): face_choices(screen, person, "picture", screen.rebuild),
        tr("Colour"): face_choices(screen, person, "colour", screen.rebuild),
        tr("Language"): dropdown(
            languages,
            shell.settings.language,
            lambda pick: shell.change_settings(language=pick),
            "language",
            "",
        ),
        tr("Text size"): segments(
            sizes, shell.settings.large_text, lambda on: shell.change_settings(large_text=on), "large_text"
        ),
        tr("Previews"): segments(
            on_off, person.previews, partial(_change, screen, person, "previews"), "previews"
        ),
        tr("Hints"): segments(on_off, person.hints, partial(_change, screen, person, "hints"), "hints"),
        tr("Read aloud"): segments(
            on_off, person.read_aloud, partial(_change, screen, person, "read_aloud"), "read_aloud"
        )
        if shell.can_speak(shell.viewer.look.language)
        else label(tr("There is no voice for this language on this device."), "muted", wrap=True),
    }
    others = [each for each in shell.family.profiles if each != person]
    endings = row(
        button(tr("Delete this profile"), partial(_delete, screen, person), "delete", "flat"), 1, gap=px(8)
    )
    if others:
        faces = faces_of(others, px(36), None, partial(_merge, screen, person), "merge")
        rows[tr("Merge into")] = strip(row(grid(faces, 3 if shell.narrow else 10, 0), 1, gap=0))
    return column(strip(labelled(rows, px(4)), "panel", px(14), px(8)), endings, gap=px(4))


def _change(screen: Screen, person: Profile, part: str, value: Any) -> None:
    screen.shell.family.change(person, **{part: value})
    screen.rebuild()


def _rename(screen: Screen, person: Profile, text: str) -> None:
    if not (name := plain(text, MAX_NAME)):
        return
    try:
        screen.shell.family.rename(person, name)
    except Refusal as refusal:
        screen.shell.tell(spoken(refusal.reason))
    else:
        screen.shell.change_settings(name=name)
        screen.rebuild()


def _merge(screen: Screen, person: Profile, into: Profile) -> None:
    def answered(yes: bool) -> None:
        if yes:
            screen.shell.family.merge(person, into)
            switch_to(screen.shell, into)
        screen.rebuild()

    text = tr(
        "Are {name} and {other} one person? Their games will be counted together.",
        name=name_of(person),
        other=name_of(into),
    )
    screen.shell.ask(text, tr("Merge"), tr("No"), answered)


def _delete(screen: Screen, person: Profile) -> None:
    shell = screen.shell

    def answered(yes: bool) -> None:
        if yes:
            shell.family.delete(person)
            switch_to(
                shell, next(iter(shell.family.profiles), None) or shell.family.welcome("", shell.settings)
            )

    text = tr("Delete the profile “{name}”? Its games stay in the history.", name=name_of(person))
    dialogs.ask(screen.window(), text, tr("Delete"), tr("No"), answered)
