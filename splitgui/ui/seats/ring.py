"""The seats, drawn round a table."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from splitgui.engine.house import MOST_HEAD_START
from splitgui.net.protocol.messages import Member
from splitgui.present.art import colours
from splitgui.present.art.paint import around, inset
from splitgui.present.art.pieces import Avatar, MarkedAvatar, Panel, Pill, Words
from splitgui.present.art.symbols import Sign
from splitgui.present.games import looks
from splitgui.present.i18n import tr
from splitgui.present.names import shown_names
from splitgui.present.stage.scene import FLIGHT_MS, IN_HAND, Pose, Scene, Spot
from splitgui.ui.kit.seating import Seating

WIDTH, HEIGHT = 440, 484
_TABLE = 250, 190


class Ring:
    """Seat 0 is at the bottom, and the others follow clockwise."""

    def __init__(
        self,
        seating: Callable[[], Seating | None],
        changed: Callable[[], object],
        give_head_start: Callable[[Member, int], object],
    ) -> None:
        self.selected: int | None = None
        """The id of the member who was tapped, or 0 for a free seat."""
        self.gives_a_head_start = False
        """Whether that member's head start is being set, so that the seat is not up for another face."""
        self.question = ""
        """It lies on the table in place of the game's picture."""
        self._seating, self._changed, self._give_head_start = seating, changed, give_head_start
        self._posters = {name: look.poster() for name, look in looks().items()}

    @property
    def selected_member(self) -> Member | None:
        members = seating.members if (seating := self._seating()) else ()
        return next((each for each in members if each.id == self.selected), None)

    def select(self, member: int | None) -> None:
        self.selected, self.gives_a_head_start = member, False

    def compose(self, scene: Scene) -> None:
        middle, reach = scene.box.center(), min(250, scene.width / 2 - 52)
        cloth = around(middle, max(_TABLE[0], 2 * reach - 110), _TABLE[1])
        scene.add("table", Panel(colours.RAISED, colours.WOOD, 80, 12), cloth)
        if (seating := self._seating()) is None:
            return
        count = len(seating.members) + min(seating.free_seats, max(1, 4 - len(seating.members)))
        turns = [2 * math.pi * seat / count for seat in range(count)]
        size = 80 if count <= 6 else 64 if count <= 8 else 46
        places = [
            around(middle + QPointF(-reach * _squared(math.sin(turn)), 154 * _squared(math.cos(turn))), size)
            for turn in turns
        ]
        for seat, place in enumerate(places):
            if seat < len(seating.members):
                self._add_member(scene, seating, seat, places)
            else:
                self._add_free_seat(scene, seat, place, is_next=seat == len(seating.members))
        if member := self.selected_member:
            self._add_controls(scene, seating, member, middle)
        elif self.question:
            words = Words(self.question, 24, colours.ACCENT, bold=True, wrap=True)
            scene.add("question", words, around(middle, 210, 110), 1)
        else:
            scene.add("poster", self._posters[seating.game], around(middle, 240, 110), 1)

    def _add_member(self, scene: Scene, seating: Seating, seat: int, places: list[QRectF]) -> None:
        member, place = seating.members[seat], places[seat]
        key, name, status = f"member-{seat}", shown_names(seating.members)[seat], seating.status_of(member)
        face = Avatar.of(member, seat, name, team=seating.house.together)
        mark = "alert" if member.presence != "here" else "" if member.ready else "dots"
        drag = scene.dragging(key)
        box, ms = (around(drag.centre, place.width()), 0) if drag else (place, FLIGHT_MS)
        art, born = MarkedAvatar(face, mark) if mark else face, Pose.at(around(place.center(), 4))
        scene.add(member.id, art, box, IN_HAND if drag else 2, ms=ms, enter=born)
        if member.id == self.selected:
            scene.add("selected", Panel(None, colours.ACCENT, box.width(), 4), inset(box, -4), 1, ms=ms)
        if member.head_start:
            badge = around(box.bottomLeft() + QPointF(6, -10), 46, 26)
            scene.add((member.id, "head start"), Pill(f"+{member.head_start}", size=16), badge, 3, ms=ms)
            status = tr("Head start: {names}", names=member.head_start)
        colour = colours.ACCENT if seating.is_own(member) else colours.TEXT
        scene.add(
            (member.id, "name"),
            Words(name, 16, colour, bold=True),
            _caption(scene, place, 0),
            2,
            ms=FLIGHT_MS,
        )
        if self.selected_member is None:
            scene.add(
                (member.id, "status"),
                Words(status, 13, colours.MUTED),
                _caption(scene, place, 1),
                2,
                ms=FLIGHT_MS,
            )
        spot = scene.spots[key] = Spot(
            place, ", ".join(filter(None, (name, status))), chosen=member.id == self.selected
        )
        if seating.is_host or seating.is_own(member):
            spot.click = partial(self._toggle, member.id)
        if seating.is_host:
            spot.drop = partial(_drop, seating, member, places)

    def _add_free_seat(self, scene: Scene, seat: int, place: QRectF, is_next: bool) -> None:
        key, chosen = f"free-{seat}", is_next and self.selected == 0
        fill = colours.RAISED_MORE if scene.pointed == key else colours.RAISED
        rim = colours.ACCENT if chosen else colours.RAISED_MORE
        scene.add(key, Panel(fill, rim, place.width(), 4 if chosen else 1.5), place, 1, ms=FLIGHT_MS)
        scene.add(
            (key, "plus"), Sign("plus", colours.MUTED), inset(place, place.width() * 0.33), 2, ms=FLIGHT_MS
        )
        scene.add(
            (key, "text"),
            Words(tr("Free seat"), 13, colours.MUTED),
            _caption(scene, place, 0),
            1,
            ms=FLIGHT_MS,
        )
        scene.spots[key] = Spot(place, tr("Free seat"), partial(self._toggle, 0), chosen=chosen)

    def _add_controls(self, scene: Scene, seating: Seating, member: Member, middle: QPointF) -> None:
        close = scene.keys[Qt.Key.Key_Escape] = partial(self._toggle, member.id)
        if seating.may_favour(member):
            self._add_head_start(scene, member, middle - QPointF(0, 52))
        if self.gives_a_head_start:
            scene.button("done", around(middle + QPointF(0, 26), 160, 48), tr("Done"), close)
            return
        seat, seats = seating.members.index(member), len(seating.members)
        for key, text, step in (("left", tr("To the left"), 1), ("right", tr("To the right"), -1)):
            if seating.is_host:
                box = around(middle + QPointF(-66 * step, 0), 128, 44)
                move = partial(seating.move, member, (seat + step) % seats)
                scene.button(f"move-{key}", box, text, move, primary=False, symbol=key)
                scene.spots[f"move-{key}"].repeats = True
        box = around(middle + QPointF(0, 52), 210, 44)
        scene.button("remove", box, tr("Leave this seat"), partial(seating.remove, member), primary=False)

    def _add_head_start(self, scene: Scene, member: Member, middle: QPointF) -> None:
        scene.add(
            "head-start",
            Words(f"{tr('Head start')}\n{member.head_start}", 16, bold=True, wrap=True),
            around(middle, 104, 44),
            1,
        )
        for key, text, step in (("less", "−", -1), ("more", "+", 1)):
            points = min(MOST_HEAD_START, max(0, member.head_start + step))
            give = partial(self._give_head_start, member, points)
            scene.button(key, around(middle + QPointF(80 * step, 0), 48, 44), text, give, primary=False)
            scene.spots[key].repeats, scene.spots[key].name = True, tr("Head start: {names}", names=points)

    def _toggle(self, member: int) -> None:
        self.select(None if member == self.selected else member)
        self._changed()


def _drop(seating: Seating, member: Member, places: list[QRectF], point: QPointF) -> None:
    seating.move(
        member, min(range(len(places)), key=lambda seat: (places[seat].center() - point).manhattanLength())
    )


def _caption(scene: Scene, place: QRectF, line: int) -> QRectF:
    """A line of words on the side of the seat that is away from the table."""
    distance, above = 14 + 17 * line, place.center().y() < scene.height / 2 - 20
    return around(
        QPointF(place.center().x(), place.top() - distance if above else place.bottom() + distance), 102, 20
    )


def _squared(along: float) -> float:
    """Pushes a circle out towards its corners, which leaves room for the names."""
    return math.copysign(abs(along) ** 0.8, along)
