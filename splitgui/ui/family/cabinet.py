"""A career on show."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from splitgui.present import honours
from splitgui.present.art.awards import Medal, Rival
from splitgui.present.art.pieces import Avatar
from splitgui.present.games import looks
from splitgui.present.i18n import spoken, tr
from splitgui.present.names import bot_name
from splitgui.progress.career import Career
from splitgui.progress.rating import nearest_characters
from splitgui.storage.results import Results
from splitgui.ui.kit.people import avatar_of, name_of, own_profile, picture_button
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Item, Picture, button, column, grid, label, row, strip

_NEWCOMERS_OFFERED = 7


def crowns(screen: Screen, career: Career) -> QLayout:
    px, shelves = screen.px, column(gap=screen.px(8))
    for game, look in looks().items():
        own, faces = career.games[game], list[QWidget]()
        for rung, (character, style) in enumerate(look.styles().items()):
            crown, play = own.crowns.get(character), partial(_challenge, screen, game, character)
            face = picture_button(
                Rival(rung, character, crown),
                px(58),
                bot_name(character),
                False,
                play,
                f"{game}-{character}",
            )
            state = {True: tr("Beaten without help"), False: tr("Beaten with help"), None: ""}[crown]
            face.setToolTip(f"{style} {state}")
            face.setAccessibleDescription(face.toolTip())
            faces.append(face)
        equals = nearest_characters(game, own.rating, 1) if own.duels else []
        facts = [tr("As strong as: {name}", name=bot_name(each)) for each in equals]
        facts.append(tr("Won {wins} of {games}", wins=own.wins, games=own.played))
        if own.best is not None:
            facts.append(tr("Best score: {score}", score=own.best))
        figures = label("  ·  ".join(facts), "heading", wrap=True)
        heading = row(label(look.title(), "section"), figures, gap=px(16), stretch=figures)
        ladder = grid(faces, 4 if screen.shell.narrow else 10, 0)
        shelves.addWidget(strip(column(heading, ladder, gap=px(2)), "panel", px(12), px(8)))
    remark = tr("Beat a character to win a crown. It is gold if you used no hint and took no move back.")
    shelves.addWidget(label(remark, "muted", wrap=True))
    return shelves


def badges(screen: Screen, career: Career) -> QLayout:
    px, tiles = screen.px, list[QWidget]()
    for number, (key, (title, how)) in enumerate(honours.badges().items()):
        won = key in career.badges
        words = column(
            label(title, "section" if won else "heading"), label(how, "muted", wrap=True), 1, gap=0
        )
        tile = strip(
            row(Picture(Medal(number, won), px(52), px(52)), words, gap=px(8), stretch=words),
            "panel",
            px(8),
            px(6),
        )
        tile.setAccessibleName(tr("Earned: {badge}", badge=title) if won else title)
        tiles.append(tile)
    return grid(tiles, 1 if screen.shell.narrow else 3, px(6))


def family(screen: Screen, career: Career) -> QLayout:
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


def _challenge(screen: Screen, game: str, character: str) -> None:
    screen.shell.go.sit_down(game, against=character)
