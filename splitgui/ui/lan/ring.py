"""The lobby's seats, drawn round a table. The owner arranges them here."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from splitgui.bots.characters import CHARACTERS
from splitgui.bots.levels import levels_of
from splitgui.games import REGISTRY
from splitgui.net.protocol.messages import Arrange, Lobby, Member, Remove, SetBot
from splitgui.present.art import colours
from splitgui.present.art.paint import around, inset
from splitgui.present.art.pieces import MarkedAvatar, Panel, Words
from splitgui.present.art.symbols import Sign
from splitgui.present.games import look_of, looks
from splitgui.present.i18n import tr
from splitgui.present.names import bot_name, strength
from splitgui.present.stage.scene import FLIGHT_MS, IN_HAND, Pose, Scene, Spot
from splitgui.visit import words
from splitgui.visit.visit import Visit

WIDTH, HEIGHT = 420, 440
_TOKEN = 50
_CONTROLS_WIDTH = 260


class Ring:
    """The seats round a table. Seat 0 is at the bottom, and the others follow clockwise."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._selected: int | None = None
        self._posters = {name: look.poster() for name, look in looks().items()}

    def compose(self, scene: Scene) -> None:
        lobby = self._visit.lobby_to_show
        middle = QPointF(scene.width / 2, scene.height / 2)
        reach = min(222, scene.width / 2 - 52)
        members = lobby.members if lobby else ()
        selected = next((each for each in members if each.id == self._selected), None)
        table = around(middle, max(reach * 4 / 3, _CONTROLS_WIDTH if selected else 0), 204)
        scene.add("table", Panel(colours.PANEL, colours.GOLD_DEEP, 44 if selected else 100, 4), table)
        if lobby is None:
            return
        count = len(lobby.members) + lobby.free_seats
        turns = (2 * math.pi * seat / max(1, count) for seat in range(count))
        places = [
            middle + QPointF(-reach * _squared(math.sin(turn)), 168 * _squared(math.cos(turn)) - 19)
            for turn in turns
        ]
        for seat in range(len(lobby.members)):
            self._add_member(scene, lobby, seat, places, covered=selected is not None)
        for seat in range(len(lobby.members), count):
            self._add_free_seat(scene, lobby, seat, places[seat])
        if selected:
            self._add_controls(scene, lobby, selected, middle)
        else:
            scene.add(
                "poster", self._posters[lobby.game], around(middle - QPointF(0, 16), reach, reach * 0.45), 1
            )
            scene.add(
                "game",
                Words(look_of(lobby.game).title(), 20, bold=True),
                around(middle + QPointF(0, 60), 200, 28),
                1,
            )

    def _add_member(
        self, scene: Scene, lobby: Lobby, seat: int, places: list[QPointF], covered: bool
    ) -> None:
        """Add a seated player, without the status while the controls would have `covered` it."""
        member = lobby.members[seat]
        key, place = f"member-{member.id}", places[seat]
        drag = scene.dragging(key)
        mark = "tick" if member.ready else "dots"
        token = MarkedAvatar(words.avatar(seat, member), mark if member.presence == "here" else "alert")
        box = around(drag.centre if drag else place, _TOKEN)
        scene.add(
            key,
            token,
            box,
            IN_HAND if drag else 2,
            ms=0 if drag else FLIGHT_MS,
            enter=Pose.at(around(place, 4)),
        )
        if member.id == self._selected:
            scene.add(
                "selected", Panel(None, colours.ACCENT, 30, 3), inset(box, -5), 1, ms=0 if drag else FLIGHT_MS
            )
        name = Words(
            words.name_of(member, lobby),
            14,
            colours.ACCENT if member in self._visit.own_members() else colours.TEXT,
            bold=True,
        )
        status = Words(words.status(member), 13, colours.MUTED)
        scene.add((key, "name"), name, around(place + QPointF(0, 38), 102, 18), 2, ms=FLIGHT_MS)
        if not covered:
            scene.add((key, "status"), status, around(place + QPointF(0, 55), 102, 16), 2, ms=FLIGHT_MS)
        spot = scene.spots[key] = Spot(around(place, _TOKEN), f"{name.text}, {status.text}")
        if self._visit.is_owner:
            spot.click, spot.drop = partial(self._select, member.id), partial(self._drop, member, places)

    def _add_free_seat(self, scene: Scene, lobby: Lobby, seat: int, place: QPointF) -> None:
        key, box = f"free-{seat}", around(place, _TOKEN)
        fill = colours.RAISED_MORE if scene.pointed == key else colours.RAISED
        scene.add(key, Panel(fill, colours.RAISED_MORE, _TOKEN / 2, 1.5), box, 1, ms=FLIGHT_MS)
        invite = self._visit.is_owner and (seat == len(lobby.members) or scene.pointed == key)
        caption = Words(tr("Add a bot") if invite else tr("Free seat"), 13, colours.MUTED)
        scene.add((key, "text"), caption, around(place + QPointF(0, 38), 102, 18), 1, ms=FLIGHT_MS)
        if invite:
            scene.add((key, "plus"), Sign("plus", colours.TEXT), inset(box, 15), 2, ms=FLIGHT_MS)
        if self._visit.is_owner:
            add = partial(self._set_bot, _free_bots(lobby)[0], None)
            scene.spots[key] = Spot(box.adjusted(-30, -5, 30, 24), tr("Add a bot"), add)

    def _add_controls(self, scene: Scene, lobby: Lobby, member: Member, middle: QPointF) -> None:
        send, seat, seats = self._visit.send, lobby.members.index(member), len(lobby.members)

        def box(x: float, y: float, width: float) -> QRectF:
            return around(middle + QPointF(x, y), width, 44)

        scene.add("who", Words(words.name_of(member, lobby), 18, bold=True), box(0, -78, 170), 1)
        for key, text, step in (("left", tr("To the left"), 1), ("right", tr("To the right"), -1)):
            move = partial(send, Arrange(member.id, (seat + step) % seats))
            scene.button(f"move-{key}", box(-62 * step, -38, 120), text, move, primary=False, symbol=key)
            scene.spots[f"move-{key}"].repeats = True
        if member.bot:
            own = member.character or member.bot
            bots = _free_bots(lobby, but=member)
            following = bots[(bots.index(own) + 1) % len(bots)] if own in bots else bots[0]
            change = partial(self._set_bot, following, member.id)
            scene.button("level", box(0, 10, 200), strength(own), change, primary=False, symbol="right")
            scene.spots["level"].repeats = True
        if not member.owner or member.beside is not None:
            scene.button(
                "remove", box(0, 58, 170), tr("Remove"), partial(send, Remove(member.id)), primary=False
            )
        scene.keys[Qt.Key.Key_Escape] = partial(self._select, member.id)

    def _set_bot(self, bot: str, member: int | None) -> None:
        self._visit.send(SetBot(bot, bot_name(bot), member))

    def _select(self, member: int) -> None:
        self._selected = None if member == self._selected else member

    def _drop(self, member: Member, places: list[QPointF], point: QPointF) -> None:
        seat = min(range(len(places)), key=lambda each: (places[each] - point).manhattanLength())
        self._visit.send(Arrange(member.id, seat))


def _free_bots(lobby: Lobby, but: Member | None = None) -> list[str]:
    """The characters that have no seat yet, and then the levels."""
    seated = {member.character for member in lobby.members if member != but}
    characters = CHARACTERS if REGISTRY[lobby.game].cast else {}
    return [*(each for each in characters if each not in seated), *levels_of(lobby.game)]


def _squared(along: float) -> float:
    """Pushes a circle out towards its corners, which leaves room for the names."""
    return math.copysign(abs(along) ** 0.8, along)
