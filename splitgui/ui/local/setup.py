"""Setting up a game against bots."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout, QLayout, QWidget

from splitgui.bots.levels import levels_of, usual_level
from splitgui.engine.game import MAX_DEAL
from splitgui.games import game_named
from splitgui.present.art.pieces import Avatar
from splitgui.present.games import known_game, look_of
from splitgui.present.i18n import tr
from splitgui.present.names import bot_names, level_names
from splitgui.table.seat import Player
from splitgui.text import MAX_NAME, distinct_names
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, button, column, dropdown, field, label, row, segments, strip
from splitgui.ui.local.game_tiles import game_tiles
from splitgui.ui.local.games import start_game


@dataclass
class _Chair:
    name: str
    """Empty for the suggested name."""
    level: str
    """Empty for a person."""


class SetupScreen(Screen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self._you = _Chair(shell.settings.name, "")
        self._deal = ""
        self._load(known_game(game))

    def build(self) -> QWidget:
        px = self.px
        counts = {count: str(count) for count in game_named(self._game).seats}
        seats = segments(counts, len(self._chairs), self._set_seats, "seats")
        self._problem = label("", "problem")
        self._avatars: list[Picture] = []
        self._starter: QComboBox | None = None
        form = column(
            row(
                label(tr("Players"), "heading"),
                seats,
                1,
                label(tr("To share this screen, choose “A person”."), "muted"),
                gap=px(14),
            ),
            self._seat_grid(),
            self._options(),
            gap=px(18),
        )
        panel = strip(form, "panel", px(20), px(16))
        content = column(game_tiles(self, self._game, self._pick_game), panel, 1, gap=px(12))
        rules = button(tr("Rules"), lambda: self.shell.go.rules(self._game), "rules")
        start = button(tr("Start"), self._start, "start", "primary")
        return self.page(tr("Play against bots"), content, self._problem, rules, start, width=940)

    def _seat_grid(self) -> QLayout:
        px = self.px
        grid, rows = QGridLayout(), (len(self._chairs) + 1) // 2
        grid.setHorizontalSpacing(px(28))
        grid.setVerticalSpacing(px(8))
        for seat, (chair, name) in enumerate(zip(self._chairs, self._names(), strict=True)):
            self._avatars.append(Picture(Avatar(seat, name, bool(chair.level)), px(40), px(40)))
            title = tr("Name") if seat else tr("Your name")
            entry = field(
                chair.name,
                partial(self._rename, seat),
                f"name-{seat}",
                title,
                MAX_NAME,
                self._suggested(seat),
            )
            kind: QWidget = label(tr("You"), "muted")
            if seat:
                kind = dropdown(
                    {**{each: level_names()[each] for each in levels_of(self._game)}, "": tr("A person")},
                    chair.level,
                    partial(self._set_level, chair),
                    f"level-{seat}",
                    tr("Level"),
                )
            kind.setFixedWidth(px(160))
            grid.addLayout(row(self._avatars[-1], entry, kind, gap=px(8)), seat % rows, seat // rows)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        return grid

    def _options(self) -> QLayout:
        title = tr("Deal number")
        deal = field(self._deal, partial(setattr, self, "_deal"), "deal", title, 12, tr("At random"))
        deal.setFixedWidth(self.px(140))
        options = row(label(title, "heading"), deal, gap=self.px(12))
        if look_of(self._game).has_starter:
            starters: dict[int | None, str] = {None: tr("At random"), **dict(enumerate(self._names()))}
            self._starter = dropdown(
                starters, self._first, partial(setattr, self, "_first"), "first", tr("Who starts")
            )
            self._starter.setFixedWidth(self.px(220))
            options.addSpacing(self.px(16))
            options.addWidget(label(tr("Who starts"), "heading"))
            options.addWidget(self._starter)
        options.addStretch()
        return column(
            options, label(tr("The same deal number gives the same cards."), "muted"), gap=self.px(4)
        )

    def _load(self, game: str) -> None:
        self._game = game
        self._first: int | None = None
        remembered = self.shell.settings.opponents.get(game, [])
        self._chairs = [
            self._you,
            *(
                _Chair(n, level if level in ("", *levels_of(game)) else usual_level(game))
                for n, level in remembered
            ),
        ]
        if len(self._chairs) not in game_named(game).seats:
            self._resize(look_of(game).usual_seats)

    def _resize(self, seats: int) -> None:
        self._chairs += [_Chair("", usual_level(self._game)) for _ in range(seats - len(self._chairs))]
        del self._chairs[seats:]
        if self._first not in range(seats):
            self._first = None

    def _suggested(self, seat: int) -> str:
        return bot_names()[seat - 1] if seat else tr("Player")

    def _names(self) -> list[str]:
        return distinct_names(
            [chair.name.strip() or self._suggested(s) for s, chair in enumerate(self._chairs)]
        )

    def _pick_game(self, game: str) -> None:
        if game != self._game:
            self._load(game)
        self.rebuild()

    def _set_seats(self, seats: int) -> None:
        self._resize(seats)
        self.rebuild()

    def _set_level(self, chair: _Chair, level: str) -> None:
        chair.level = level
        self.rebuild()

    def _rename(self, seat: int, text: str) -> None:
        self._chairs[seat].name = text
        for index, name in enumerate(self._names()):
            self._avatars[index].art = Avatar(index, name, bool(self._chairs[index].level))
            self._avatars[index].update()
            if self._starter:
                self._starter.setItemText(index + 1, name)

    def _start(self) -> None:
        digits = "".join(self._deal.split()).lstrip("#")
        if digits and not (digits.isdecimal() and 1 <= int(digits) <= MAX_DEAL):
            self._problem.setText(tr("A deal number is from 1 to {most}.", most=MAX_DEAL))
            self.take_focus("deal")
            return
        bots = [(chair.name.strip(), chair.level) for chair in self._chairs[1:]]
        opponents = {**self.shell.settings.opponents, self._game: bots}
        self.shell.change_settings(name=self._you.name.strip(), game=self._game, opponents=opponents)
        players = [
            Player(name, chair.level or None) for name, chair in zip(self._names(), self._chairs, strict=True)
        ]
        if start_game(self.shell, self._game, players, self._first, int(digits) if digits else None):
            self.shell.close_screen(self)
