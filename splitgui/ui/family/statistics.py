"""Wins and scores, as a bar chart with its figures."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from splitgui.present.art import colours
from splitgui.present.art.paint import LEFT, RIGHT, Art, pen, plate, write
from splitgui.present.games import look_of, looks
from splitgui.present.i18n import percent, tr
from splitgui.present.names import bot_name, character_names, level_names
from splitgui.progress.rating import nearest_characters
from splitgui.storage.profiles import Owners, Profile
from splitgui.storage.statistics import Group, Grouping, Who, tallies
from splitgui.text import MAX_NAME, plain
from splitgui.ui.kit.archive import History
from splitgui.ui.kit.people import name_of
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Picture, column, dropdown, label, row, segments, strip

_MOST_BARS = 40


class Bar(Art, frozen=True):
    title: str
    share: float
    wins: str
    scores: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        unit = box.height() / 40

        def part(left: float, width: float, top: float = 0, height: float = 40) -> QRectF:
            return QRectF(box.left() + left * unit, box.top() + top * unit, width * unit, height * unit)

        write(painter, part(0, 190), self.title, 16 * unit, colours.TEXT, bold=True, align=LEFT)
        plate(painter, part(200, 340, 9, 22), 6 * unit, colours.RAISED, pen(colours.RIM, 1))
        if self.share:
            plate(
                painter, part(200, 340 * self.share, 9, 22), 6 * unit, colours.GOLD, pen(colours.GOLD_DEEP, 1)
            )
        write(painter, part(540, 66), percent(self.share), 17 * unit, colours.ACCENT, bold=True, align=RIGHT)
        write(painter, part(624, 250, 0, 21), self.wins, 14 * unit, colours.TEXT, align=LEFT)
        write(painter, part(624, 250, 21, 19), self.scores, 12 * unit, colours.MUTED, align=LEFT)


class Statistics:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._game = ""
        self._by: Grouping = "game"

    def build(self, history: History, person: Profile) -> QLayout:
        entries = history.listing.entries
        px, owners, who = self._screen.px, self._screen.shell.family.owners, Who("profile", person.id)
        if not tallies(entries, owners, who, "game"):
            return column(
                label(tr("Finish a game, and your wins and scores will show here."), "muted"), 1, gap=0
            )
        games = {"": tr("Both games"), **{name: look.title() for name, look in looks().items()}}
        groupings: dict[Grouping, str] = {
            "game": tr("By game"),
            "seats": tr("By table size"),
            "opponent": tr("By opponent"),
        }
        filters = row(
            dropdown(games, self._game, self._setter("_game"), "game", tr("Game")),
            1,
            segments(groupings, self._by, self._setter("_by"), "by"),
            gap=px(10),
        )
        chosen = [entry for entry in entries if self._game in ("", entry.game)]
        bars: list[QWidget] = []
        for group, tally in list(tallies(chosen, owners, who, self._by).items())[:_MOST_BARS]:
            bar = Bar(
                _title(group, owners),
                tally.wins / tally.games,
                tr("won {wins} of %n game(s)", n=tally.games, wins=tally.wins),
                tr(
                    "average score {average}, best {best}",
                    average=round(tally.points / tally.games),
                    best=tally.best,
                ),
            )
            bars.append(Picture(bar, px(884), px(48)))
            bars[-1].setAccessibleName(f"{bar.title}: {bar.wins}; {bar.scores}")
        chart = strip(column(*bars, gap=px(2)), "panel", px(18), px(14))
        chart.setObjectName("chart")
        equals = (
            f"{look_of(game).title()}: {bot_name(each)}"
            for game, own in history.career(person).games.items()
            for each in (nearest_characters(game, own.rating, 1) if own.duels else ())
        )
        strength = tr("As strong as: {name}", name=names) if (names := "  ·  ".join(equals)) else ""
        return column(filters, chart, label(strength, "heading", wrap=True), gap=px(10))

    def _setter(self, attribute: str) -> Callable[[object], None]:
        def change(value: object) -> None:
            setattr(self, attribute, value)
            self._screen.rebuild()

        return change


def _title(group: Group, owners: Owners) -> str:
    match group:
        case Who("bot", bot):
            return tr("Bot: {level}", level=(level_names() | character_names()).get(bot, "?"))
        case Who(kind, key):
            profile = owners.with_id(key) if kind == "profile" else None
            return name_of(profile) if profile else plain(key, MAX_NAME)
        case int():
            return tr("%n player(s)", n=group)
    return look_of(group).title()
