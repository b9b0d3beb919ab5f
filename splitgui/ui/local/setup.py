"""Setting up a game against bots."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QComboBox, QGridLayout, QLayout, QWidget

from splitgui.bots.characters import CHARACTERS
from splitgui.bots.levels import levels_of, usual_level
from splitgui.engine.game import MAX_DEAL
from splitgui.games import game_named
from splitgui.present.art.pictures import draw, order
from splitgui.present.art.pieces import Avatar
from splitgui.present.games import known_game, look_of
from splitgui.present.i18n import tr
from splitgui.present.names import bot_name, level_names
from splitgui.progress.career import Career
from splitgui.table.seat import Player, named_apart
from splitgui.text import MAX_NAME
from splitgui.ui.kit.people import player_named, take_name
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import Picture, button, column, dropdown, field, label, row, segments, strip
from splitgui.ui.local.game_tiles import game_tiles
from splitgui.ui.local.games import bot_player, start_game

_TOGETHER = "together"
_ROOMY_SEATS = 4
_PERSON = "person "


@dataclass(eq=False)
class _Chair:
    name: str
    """Empty for the suggested name."""
    level: str
    """A level or a character. Empty for a person."""
    typed: bool = False


class SetupScreen(Screen):
    def __init__(self, shell: Shell, game: str, together: bool = False, against: str = "") -> None:
        """`together` is for several people at this screen, who are remembered apart from any game's bots."""
        super().__init__(shell)
        self._you = _Chair(shell.settings.name, "")
        self._together = together
        self._edited = False
        self._deal = ""
        self._game = known_game(game)
        self._first: int | None = None
        self._everyone: list[_Chair] = []
        """Also those who have no seat at the moment."""
        self._chairs: list[_Chair] = []
        shell.archive.look()
        self._remember()
        if against:
            self._everyone = [self._you, _Chair("", against)]
            self._resize(2 if 2 in game_named(self._game).seats else look_of(self._game).usual_seats)

    def build(self) -> QWidget:
        px = self.px
        for chair in self._everyone:
            if not (chair.typed or chair.level):
                chair.name = self.shell.family.present_name(chair.name)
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
                label(tr("Type everyone's name."), "muted")
                if self._together
                else button(tr("Opponents for me"), self._match_me, "match-me", "chip"),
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
        title = tr("Play together at this screen") if self._together else tr("Play against bots")
        return self.page(title, content, self._problem, rules, start, width=940)

    def _seat_grid(self) -> QLayout:
        px = self.px
        grid, rows = QGridLayout(), (len(self._chairs) + 1) // 2
        grid.setHorizontalSpacing(px(28))
        grid.setVerticalSpacing(px(8))
        for seat, (chair, name) in enumerate(zip(self._chairs, self._names(), strict=True)):
            self._avatars.append(Picture(self._avatar(seat, name), px(52), px(52)))
            title = tr("Name") if seat else tr("Your name")
            entry = field(
                chair.name,
                partial(self._rename, seat),
                f"name-{seat}",
                title,
                MAX_NAME,
                self._suggested(seat),
            )
            kind = self._kinds(seat, chair) if seat else label(tr("You"), "muted")
            kind.setFixedWidth(px(160))
            words = column(row(entry, kind, gap=px(8)), gap=0)
            kind.setToolTip(style := look_of(self._game).styles().get(chair.level, ""))
            if style and len(self._chairs) <= _ROOMY_SEATS:
                words.addWidget(label(style, "muted", wrap=True))
            grid.addLayout(row(self._avatars[-1], words, gap=px(8), stretch=words), seat % rows, seat // rows)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        return grid

    def _kinds(self, seat: int, chair: _Chair) -> QWidget:
        names, faces = dict[str, str](), dict[str, str]()
        for each in look_of(self._game).styles():
            names[each], faces[each] = f"{CHARACTERS[each].rung} · {bot_name(each)}", each
        for person in self.shell.family.profiles:
            if person.name and person != self.shell.family.named(self._you.name):
                names[_PERSON + person.name], faces[_PERSON + person.name] = person.name, person.face
        names |= {each: level_names()[each] for each in levels_of(self._game)} | {"": tr("A person")}
        kinds = dropdown(names, chair.level, partial(self._set_level, chair), f"level-{seat}", tr("Level"))
        for index, face in enumerate(faces.values()):
            image = draw(order(Avatar(seat, "", face=face), 32, 32, 2, 1))
            kinds.setItemIcon(index, QPixmap.fromImage(image))
        kinds.setIconSize(QSize(self.px(24), self.px(24)))
        return kinds

    def _avatar(self, seat: int, name: str) -> Avatar:
        level = self._chairs[seat].level
        person = (
            self.shell.family.named(self._chairs[seat].name) if self._chairs[seat].name or not seat else None
        )
        return Avatar(seat, name, bool(level), level or (person.face if person else ""))

    def _match_me(self) -> None:
        bots = [chair for chair in self._chairs if chair.level]
        for chair, level in zip(bots, self._career.suggested(self._game, len(bots)), strict=False):
            chair.name, chair.level = "", level
        self.rebuild()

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

    @property
    def _career(self) -> Career:
        return self.shell.archive.history.career(self.shell.person)

    @property
    def _memory(self) -> str:
        return _TOGETHER if self._together else self._game

    def _remember(self) -> None:
        remembered = self.shell.settings.opponents.get(self._memory, [("", "")] if self._together else [])
        self._everyone = [self._you, *(_Chair(name, level) for name, level in remembered)]
        fits = len(self._everyone) in game_named(self._game).seats and remembered
        self._resize(len(self._everyone) if fits or self._together else look_of(self._game).usual_seats)

    def _resize(self, seats: int) -> None:
        """Change the number of seats. Bots go before people do, and a seat that is added gets a bot."""
        allowed, level = game_named(self._game).seats, usual_level(self._game)
        missing = [""] * (seats - len(self._everyone)) if self._together else []
        self._everyone += [_Chair("", each) for each in missing]
        seats = min(max(seats, allowed[0]), allowed[-1])
        taken, count = {chair.level for chair in self._everyone}, max(0, seats - len(self._everyone))
        free = [each for each in self._career.suggested(self._game, seats - 1) if each not in taken]
        self._everyone += [_Chair("", each) for each in [*free, *[level] * count][:count]]
        seated = sorted(self._everyone, key=lambda chair: bool(chair.level))[:seats]
        self._chairs = [chair for chair in self._everyone if chair in seated]
        for chair in self._chairs:
            known = ("", *levels_of(self._game), *look_of(self._game).styles())
            chair.level = chair.level if chair.level in known else level
        if self._first not in range(seats):
            self._first = None

    def _suggested(self, seat: int) -> str:
        if seat and not self._chairs[seat].level:
            return tr("Player {number}", number=seat + 1)
        return bot_name(self._chairs[seat].level) if seat else tr("Player")

    def _names(self) -> list[str]:
        return [each.name for each in self._players()]

    def _players(self) -> list[Player]:
        players: list[Player] = []
        for seat, chair in enumerate(self._chairs):
            name = chair.name.strip()
            if chair.level:
                players.append(bot_player(chair.level, name))
            else:
                known = player_named(self.shell, name) if name or not seat else Player(self._suggested(seat))
                players.append(Player(known.name) if known in players else known)
        return named_apart(players)

    def _pick_game(self, game: str) -> None:
        if game != self._game:
            self._game = game
            people = sum(not chair.level for chair in self._everyone)
            if self._edited or self._together or people > 1:
                self._resize(people if self._together else max(people, len(self._chairs)))
            else:
                self._remember()
        self.rebuild()

    def _set_seats(self, seats: int) -> None:
        self._resize(seats)
        self.rebuild()

    def _set_level(self, chair: _Chair, level: str) -> None:
        if level.startswith(_PERSON):
            chair.name, level = level.removeprefix(_PERSON), ""
        elif level in CHARACTERS:
            chair.name = ""
        chair.level, self._edited = level, True
        self.rebuild()

    def _rename(self, seat: int, text: str) -> None:
        self._chairs[seat].name, self._chairs[seat].typed = text, True
        self._edited |= bool(seat)
        for index, name in enumerate(self._names()):
            self._avatars[index].art = self._avatar(index, name)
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
        opponents = {**self.shell.settings.opponents, self._memory: bots}
        self.shell.change_settings(game=self._game, opponents=opponents)
        for chair in self._chairs[1:]:
            if chair.name.strip() and not chair.level:
                self.shell.family.welcome(chair.name.strip(), self.shell.settings)
        take_name(self.shell, self._you.name.strip())
        if start_game(self.shell, self._game, self._players(), self._first, int(digits) if digits else None):
            self.shell.close_screen(self)
