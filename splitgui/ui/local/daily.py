"""Today's deal, with a calendar of earlier ones and the family's results."""

import calendar
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtWidgets import QLayout, QWidget

from splitgui import clock
from splitgui.present.art.pieces import Avatar, Badge
from splitgui.present.games import look_of
from splitgui.present.i18n import capitalised, listed, tr
from splitgui.present.names import bot_name
from splitgui.progress import daily
from splitgui.ui.kit.clicks import repeating
from splitgui.ui.kit.people import avatar_of, family_faces, name_of, own_player
from splitgui.ui.kit.reading import ReadingBar, ReadingScreen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, button, column, grid, icon_button, label, row, strip, switch
from splitgui.ui.local.games import bot_player, start_game

_MIDNIGHT_CHECK_MS = 5000


class DailyScreen(ReadingScreen):
    def __init__(self, shell: Shell, day: str = "") -> None:
        """`day` is in ISO form. By default it is today."""
        super().__init__(shell)
        self._earlier_day: date | None = None
        """None while the screen shows today, whichever day that has become."""
        with suppress(ValueError):
            self._earlier_day = _unless_today(date.fromisoformat(day))
        self._built_on = clock.today()
        self._calendar = QTimer(self, interval=_MIDNIGHT_CHECK_MS)
        self._calendar.timeout.connect(self._follow_the_date)
        self._calendar.start()

    @property
    def _day(self) -> date:
        return self._earlier_day or clock.today()

    def build(self) -> QWidget:
        history, px, self._built_on = self.look(), self.px, clock.today()
        self._results = {each: history.career(each).daily for each in self.shell.family.profiles}
        games = column(*map(self._game, daily.games()), 1, gap=px(8))
        month = column(self._month(), *self._who_is_next(), 1, gap=px(8))
        both = (
            column(games, month, gap=px(8))
            if self.shell.narrow
            else row(month, games, gap=px(12), stretch=games)
        )
        remark = label(
            tr("Everyone gets the same cards and opponents on a day. Your first try counts."),
            "muted",
            wrap=True,
        )
        return self.page(
            tr("Today's deal"),
            column(remark, ReadingBar(self.shell.archive, px(12)), both, gap=px(8)),
            width=940,
        )

    def _who_is_next(self) -> list[QWidget]:
        if len(faces := family_faces(self, self.px(48))) < 2:
            return []
        family = column(label(tr("Who is playing?"), "heading"), row(grid(faces, 4, 0), 1, gap=0), gap=0)
        return [strip(family, "panel", self.px(10), self.px(8))]

    def _month(self) -> QWidget:
        day, px, locale = self._day, self.px, QLocale()
        played = (
            {when for when, _ in self._results.get(self.shell.person, ())} if self.shell.person else set()
        )
        cells = [_plain_cell(locale.dayName(n, QLocale.FormatType.ShortFormat)) for n in range(1, 8)]
        for each in calendar.Calendar().itermonthdates(day.year, day.month):
            if each.month != day.month or each > clock.today():
                cells.append(_plain_cell(str(each.day) if each.month == day.month else ""))
                continue
            pick = partial(self._pick, each)
            cells.append(switch(str(each.day), each == day, pick, f"day-{each}", "day", exclusive=False))
            if each.isoformat() in played:
                cells[-1].setLayout(column(row(1, Picture(Badge("tick"), 15, 15), gap=0), 1, gap=0))
                cells[-1].setAccessibleDescription(tr("Played"))
        first = day.replace(day=1)
        later = min(clock.today(), (first + timedelta(31)).replace(day=1))
        heading = row(
            repeating(
                icon_button("left", tr("Previous"), partial(self._pick, first - timedelta(1)), "earlier")
            ),
            1,
            label(f"{capitalised(locale.standaloneMonthName(day.month))} {day.year}", "section"),
            1,
            repeating(icon_button("right", tr("Next"), partial(self._pick, later), "later")),
            gap=0,
        )
        return strip(column(heading, grid(cells, 7, 2), gap=px(6)), "panel", px(10), px(10))

    def _game(self, game: str) -> QWidget:
        px, opponents = self.px, daily.deal_of(self._day, game).opponents
        faces = (
            Picture(Avatar(seat, "", face=each), px(44), px(44)) for seat, each in enumerate(opponents, 1)
        )
        person = self.shell.person
        played = person and (self._day.isoformat(), game) in self._results.get(person, ())
        play = button(
            tr("Play again") if played else tr("Start"), partial(self._play, game), f"play-{game}", "primary"
        )
        heading = row(label(look_of(game).title(), "section"), 1, play, gap=px(4))
        against = label(listed(map(bot_name, opponents)), "muted", wrap=True)
        rivals = row(*faces, against, gap=px(4), stretch=against)
        return strip(column(heading, rivals, self._scores(game), gap=px(4)), "panel", px(14), px(10))

    def _scores(self, game: str) -> QLayout:
        key, px = (self._day.isoformat(), game), self.px
        found = [(*results[key], person) for person, results in self._results.items() if key in results]
        lines = column(gap=0)
        for score, won, person in sorted(found, key=lambda each: -each[0]):
            result = tr("{name}: %n point(s)", n=score, name=name_of(person))
            outcome = label(tr("Won!") if won else "", "better")
            lines.addLayout(
                row(
                    Picture(avatar_of(person), px(36), px(36)),
                    label(result, "heading"),
                    1,
                    outcome,
                    gap=px(8),
                )
            )
        if not found:
            lines.addWidget(label(tr("Nobody here has played it yet."), "muted", wrap=True))
        return lines

    def _pick(self, day: date) -> None:
        self._earlier_day = _unless_today(day)
        self.rebuild()

    def _follow_the_date(self) -> None:
        if self._built_on != clock.today() and self.isVisible():
            self.rebuild()

    def _play(self, game: str) -> None:
        shell, day = self.shell, self._day
        deal = daily.deal_of(day, game)
        players = [own_player(shell), *map(bot_player, deal.opponents)]
        start_game(shell, game, players, deal=deal.number, daily=day.isoformat())


def _unless_today(day: date) -> date | None:
    return day if day < clock.today() else None


def _plain_cell(text: str) -> QWidget:
    cell = label(text, "muted")
    cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return cell
