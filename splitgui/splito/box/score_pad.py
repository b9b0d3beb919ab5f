"""The score pad, for people who play Splito with real cards."""

import secrets
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from splitgui.engine.game import Outcome
from splitgui.present.art.fonts import typeface
from splitgui.present.art.pieces import Newcomer
from splitgui.present.i18n import listed, spoken, tr
from splitgui.splito.rules.cards import ROUNDS
from splitgui.splito.rules.game import Splito
from splitgui.splito.rules.scoring import either_side, settle
from splitgui.storage.profiles import Profile
from splitgui.storage.results import Result, Results
from splitgui.text import MAX_NAME, distinct_names, same_name
from splitgui.ui.kit.new_person import PickPersonScreen
from splitgui.ui.kit.people import avatar_of, picture_button
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.shell import Shell
from splitgui.ui.kit.widgets import button, column, field, label, number_field, row, segments, strip

_WIDTH, _HEIGHT = 940, 456
_NOT_GIVEN = -1
_RING = (790, 344)


_PadNumber = Annotated[int, Meta(ge=-1, le=999)]


_PER_SEAT = Meta(min_length=8, max_length=8)


class ScorePad(Struct, frozen=True):
    """What has been typed on Splito's score pad. -1 is a number that has not been given."""

    seats: Annotated[int, Meta(ge=3, le=8)] = 4
    names: Annotated[tuple[str, ...], _PER_SEAT] = ("",) * 8
    points: Annotated[tuple[_PadNumber, ...], _PER_SEAT] = (-1,) * 8
    value_cards: Annotated[tuple[_PadNumber, ...], _PER_SEAT] = (-1,) * 8
    game: str = ""
    """Tells this game's result from others, so that a correction replaces it."""


class ScorePadScreen(Screen):
    """The score pad. Players and zones alternate round a ring, as they do round the table."""

    enter_submits = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        pad = shell.settings_file.extra("score_pad", ScorePad)
        self._seats, self._game = pad.seats, pad.game or secrets.token_hex(6)
        self._names, self._points, self._value_cards = (
            list(pad.names),
            list(pad.points),
            list(pad.value_cards),
        )
        self.closed.connect(self._keep)

    @property
    def outcome(self) -> Outcome:
        return settle(self._points[: self._seats], self._value_cards[: self._seats])

    def build(self) -> QWidget:
        px = self.px
        ring = strip(row(gap=0), "panel")
        ring.setFixedSize(px(_WIDTH), px(_HEIGHT))
        self._products: list[QLabel] = []
        for seat in range(self._seats):
            self._place(self._player(seat), ring, 2 * seat, px(124))
            self._place(self._zone(seat), ring, 2 * seat + 1, px(56))
        middle = strip(self._middle())
        middle.setParent(ring)
        middle.setGeometry(px(_WIDTH / 2 - 300), px(_HEIGHT / 2 - 115), px(600), px(230))
        self._work_out()
        counts = segments(
            {count: str(count) for count in Splito.seats}, self._seats, self._set_seats, "seats"
        )
        clear = button(tr("New game"), self._clear, "clear")
        return self.page(
            tr("Splito score pad"),
            column(row(1, ring, 1, gap=0), 1, gap=0),
            label(tr("Players"), "heading"),
            counts,
            clear,
            width=_WIDTH,
        )

    def first_focus(self) -> QWidget | None:
        return self.named("name-0")

    def _keep(self) -> None:
        pad = ScorePad(
            self._seats, tuple(self._names), tuple(self._points), tuple(self._value_cards), self._game
        )
        if pad != self.shell.settings_file.extra("score_pad", ScorePad):
            self.shell.change_settings(score_pad=pad)
        people = tuple(
            self.shell.family.player_named(name).person if name.strip() else ""
            for name in self._names[: self._seats]
        )
        if self._verdict.text() and len(set(people) - {""}) > 1:
            results = Results(lambda trouble: self.shell.tell(spoken(trouble.reason)))
            results.keep(self._game, Result(people, self.outcome.scores, self.outcome.winners))

    def _pick_face(self, seat: int) -> None:
        def take(person: Profile) -> None:
            self._names = ["" if same_name(each, person.name) else each for each in self._names]
            self._names[seat] = person.name
            self.rebuild()

        self.shell.open(PickPersonScreen(self.shell, take))

    def _player(self, seat: int) -> QWidget:
        hint = tr("Player {number}", number=seat + 1)
        name = field(
            self._names[seat], partial(self._note, self._names, seat), f"name-{seat}", hint, MAX_NAME, hint
        )
        name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._products.append(product := label("", "heading"))
        product.setObjectName(f"product-{seat}")
        product.setAlignment(Qt.AlignmentFlag.AlignCenter)
        person = self.shell.family.named(self._names[seat]) if self._names[seat].strip() else None
        art = avatar_of(person) if person else Newcomer()
        face = picture_button(art, self.px(40), "", False, partial(self._pick_face, seat), f"face-{seat}")
        face.setAccessibleName(hint)
        return strip(column(row(face, gap=0), name, product, gap=0))

    def _zone(self, zone: int) -> QWidget:
        title = tr(
            "Points of the zone between players {one} and {other}",
            one=zone + 1,
            other=(zone + 1) % self._seats + 1,
        )
        entry = number_field(
            self._points[zone], 999, partial(self._note, self._points, zone), f"zone-{zone}", title
        )
        entry.setProperty("look", "points")
        entry.setFont(typeface(bold=True))
        return entry

    def _middle(self) -> QLayout:
        self._verdict, self._advice = label("", "title", wrap=True), label("", "muted", wrap=True)
        self._verdict.setObjectName("verdict")
        ties = row(1, gap=self.px(8))
        self._ties: list[tuple[QWidget, QLabel]] = []
        for seat in range(self._seats):
            changed, name = partial(self._note, self._value_cards, seat), label("", "muted")
            entry = number_field(
                self._value_cards[seat], 4 * ROUNDS, changed, f"cards-{seat}", tr("Value cards")
            )
            self._ties.append((strip(column(name, entry, gap=2)), name))
            self._ties[-1][0].setMaximumWidth(self.px(110))
            name.setMinimumWidth(1)
            ties.addWidget(self._ties[-1][0])
        ties.addStretch(1)
        for each in (self._verdict, self._advice, *(name for _, name in self._ties)):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return column(1, self._verdict, self._advice, ties, 1, gap=self.px(8))

    def _place(self, widget: QWidget, ring: QWidget, index: int, width: int) -> None:
        """Space the widgets evenly along a rectangle, clockwise from the middle of its bottom edge."""
        across, down = _RING
        way = (index / self._seats * (across + down) + across / 2) % (2 * (across + down))
        half, along = divmod(way, across + down)
        x, y = (
            (across / 2 - along, down / 2) if along < across else (-across / 2, down / 2 - (along - across))
        )
        centre = QPoint(self.px(_WIDTH / 2 + (-x if half else x)), self.px(_HEIGHT / 2 + (-y if half else y)))
        widget.setParent(ring)
        height = self.px(42 if index % 2 else 104)
        widget.setGeometry(centre.x() - width // 2, centre.y() - height // 2, width, height)

    def _note(self, values: list[str] | list[int], index: int, value: Any) -> None:
        values[index] = value
        self._work_out()

    def _work_out(self) -> None:
        outcome, seats = self.outcome, range(self._seats)
        names = distinct_names(
            [self._names[seat].strip() or tr("Player {number}", number=seat + 1) for seat in seats]
        )
        for seat in seats:
            left, right = either_side(self._points[: self._seats], seat)
            self._products[seat].setText(
                "" if _NOT_GIVEN in (left, right) else f"{left} × {right} = {outcome.scores[seat]}"
            )
        top = [seat for seat in seats if outcome.scores[seat] == max(outcome.scores)]
        complete = _NOT_GIVEN not in self._points[: self._seats]
        for seat, (box, name) in enumerate(self._ties):
            name.setText(names[seat])
            box.setVisible(complete and len(top) > 1 and seat in top)
        winners = listed(names[seat] for seat in outcome.winners)
        verdict = (
            tr("{name} wins!", name=winners)
            if len(outcome.winners) == 1
            else tr("{names} share the win!", names=winners)
        )
        advice = tr("Type each zone's points in the box between its two players.")
        if complete and len(top) > 1:
            advice = tr(
                "Tied on points! Count the value cards in each of these players' two zones: the fewest wins."
            )
        counted = len(top) == 1 or all(self._value_cards[seat] != _NOT_GIVEN for seat in top)
        self._verdict.setText(verdict if complete and counted else "")
        self._advice.setText(advice)

    def _set_seats(self, seats: int) -> None:
        self._seats = seats
        self.rebuild()

    def _clear(self) -> None:
        self._keep()
        self._game = secrets.token_hex(6)
        self._points[:] = self._value_cards[:] = [_NOT_GIVEN] * len(self._points)
        self.rebuild()
