"""The stop for today's deal: the marks to beat, and the family's scores among them."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, Qt, QTimer
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

from splitgui import clock
from splitgui.present.art.awards import character_avatar
from splitgui.present.art.pieces import MarkedAvatar
from splitgui.present.games import look_of
from splitgui.present.i18n import capitalised, listed, tr
from splitgui.present.names import bot_name
from splitgui.present.thinker import QtThinker
from splitgui.progress import daily
from splitgui.storage.profiles import Profile
from splitgui.text import plain
from splitgui.ui.kit.archive import History
from splitgui.ui.kit.clicks import repeating
from splitgui.ui.kit.people import avatar_of, own_player, own_profile
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import Picture, button, column, grid, icon_button, label, row, strip
from splitgui.ui.local.games import bot_player, start_game

_MIDNIGHT_CHECK_MS = 5000
_FIRST_DAY = date(2000, 1, 1)


class DailyStop:
    def __init__(self, screen: Screen, day: str) -> None:
        self._screen = screen
        self._earlier_day: date | None = None
        """None while it shows today, whichever day that has become."""
        with suppress(ValueError):
            self._earlier_day = _unless_today(date.fromisoformat(day))
        self._thinker = QtThinker()
        screen.closed.connect(partial(QtThinker.stop, self._thinker))
        self._built_on = clock.today()
        calendar = QTimer(screen, interval=_MIDNIGHT_CHECK_MS)
        calendar.timeout.connect(self._follow_the_date)
        calendar.start()

    @property
    def _day(self) -> date:
        return self._earlier_day or clock.today()

    def build(self, history: History) -> QLayout:
        px, day, self._built_on = self._screen.px, self._day, clock.today()
        earlier = icon_button("left", tr("Previous"), partial(self._pick, day - timedelta(1)), "earlier")
        later = icon_button("right", tr("Next"), partial(self._pick, day + timedelta(1)), "later")
        later.setEnabled(self._earlier_day is not None)
        when = label(
            capitalised(QLocale().toString(QDate(day.year, day.month, day.day), "dddd d MMMM")), "section"
        )
        remark = tr(
            "Everyone gets the same cards today. Can you beat the animals' scores? Your first try counts."
        )
        return column(
            label(remark, "muted", wrap=True),
            row(1, repeating(earlier), when, repeating(later), 1, gap=px(12)),
            *(self._game(game, history) for game in daily.games()),
            gap=px(6),
        )

    def _game(self, game: str, history: History) -> QWidget:
        screen, key = self._screen, (self._day.isoformat(), game)
        px, family = screen.px, screen.shell.family.profiles
        results = {
            each: history.career(each).daily[key] for each in family if key in history.career(each).daily
        }
        race = QWidget()
        race.setMinimumHeight(px(112))
        self._thinker.think(partial(self._marks, self._day, game), partial(self._line_up, race, results))
        text, look = (
            (tr("Play again"), "") if own_profile(screen.shell) in results else (tr("Start"), "primary")
        )
        play = button(text, partial(self._play, game), f"play-{game}", look)
        play.setAccessibleDescription(look_of(game).title())
        opponents = tr(
            "Against: {names}", names=listed(map(bot_name, daily.deal_of(self._day, game).opponents))
        )
        side = column(
            label(look_of(game).title(), "section"), label(opponents, "muted", wrap=True), play, gap=px(2)
        )
        side.addStrut(px(220))
        both = (
            column(side, race, gap=4)
            if screen.shell.narrow
            else row(strip(side), race, gap=px(16), stretch=race)
        )
        return strip(both, "panel", px(14), px(6))

    def _marks(self, day: date, game: str) -> dict[str, int]:
        """Called in the background. A day that has been paged past is skipped."""
        return daily.marks(day, game) if day == self._day else {}

    def _line_up(self, race: QWidget, results: dict[Profile, int], marks: dict[str, int]) -> None:
        """Fill in the scores, once the characters have played the deal in the background."""
        if not isValid(race):
            return
        own = results.get(own_profile(self._screen.shell))
        runners = [(score, MarkedAvatar(avatar_of(person))) for person, score in results.items()]
        for character, score in marks.items():
            face = character_avatar(character, bot_name(character))
            runners.append((score, MarkedAvatar(face, "tick" if own is not None and own > score else "")))
        runners.sort(key=lambda each: each[0])
        line = grid([self._runner(*each) for each in runners], 4 if self._screen.shell.narrow else 7, 2)
        line.setContentsMargins(0, 0, 0, 0)
        race.setLayout(line)
        race.setMinimumHeight(max(race.minimumHeight(), line.minimumSize().height()))

    def _runner(self, score: int, face: MarkedAvatar) -> QWidget:
        px = self._screen.px
        words = label(str(score), "section"), label(plain(face.avatar.name, 10), "muted")
        for each in words:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        runner = strip(column(row(Picture(face, px(60), px(60)), gap=0), *words, gap=0))
        runner.setAccessibleName(tr("{name}: %n point(s)", n=score, name=face.avatar.name))
        runner.setAccessibleDescription(tr("Beaten") if face.mark else "")
        return runner

    def _pick(self, day: date) -> None:
        self._earlier_day = _unless_today(day)
        self._screen.rebuild()

    def _follow_the_date(self) -> None:
        if self._built_on != clock.today() and self._screen.isVisible():
            self._built_on = clock.today()
            self._screen.rebuild()

    def _play(self, game: str) -> None:
        shell, day = self._screen.shell, self._day
        deal = daily.deal_of(day, game)
        players = [own_player(shell), *map(bot_player, deal.opponents)]
        start_game(shell, game, players, deal=deal.number, daily=day.isoformat())


def _unless_today(day: date) -> date | None:
    return max(day, _FIRST_DAY) if day < clock.today() else None
