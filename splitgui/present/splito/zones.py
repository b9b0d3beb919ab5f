"""The public part of the Splito table: zones, players and common objectives."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from splitgui.engine.splito import events
from splitgui.engine.splito.board import Board
from splitgui.engine.splito.cards import SIDES, VALUE_CARDS, owners, zone_at
from splitgui.engine.splito.moves import Play
from splitgui.engine.splito.objectives import Objective
from splitgui.engine.splito.scoring import Goal, Standing
from splitgui.present.art import colours
from splitgui.present.art.paint import Art, around
from splitgui.present.art.pieces import NamePlate, Words, Zoomed
from splitgui.present.i18n import tr
from splitgui.present.splito import words
from splitgui.present.splito.art import ObjectiveFace, ValueFace
from splitgui.present.splito.layout import FOOTER, Layout
from splitgui.present.splito.words import SplitoMoment
from splitgui.present.splito.zone_art import Tile, ZoneArt, ZoneLayout
from splitgui.present.stage.scene import FLIGHT_MS, Pose, Scene, Spot
from splitgui.text import isolated

_ENLARGED = 600


def face_of(board: Board, card: str) -> Art:
    if card in VALUE_CARDS:
        return ValueFace(card)
    objective = board.objective(card)
    return ObjectiveFace(objective, words.caption(objective))


def tile_of(goal: Goal) -> Tile:
    progress, short = words.progress(goal)
    if goal.common:
        progress = tr("common, {progress}", progress=progress)
    return Tile(goal, words.caption(goal.objective), progress, short)


class Effect(NamedTuple):
    words: str
    score_now: int
    score_then: int


class Zones:
    """Adds the public table to one scene. `own` is the seat at the bottom."""

    def __init__(self, scene: Scene, layout: Layout, moment: SplitoMoment, own: int) -> None:
        self._scene = scene
        self._layout = layout
        self._moment = moment
        self._own = own
        # Revealed cards lie on top of their zones for a while, and only then are sorted in.
        self._board = (moment.before if isinstance(moment.event, events.Revealed) else moment.view).board
        self._standing = Standing(self._board)
        self.effects: dict[int, Effect] = {}
        """Per own zone, what the card in question would do there."""

    def add(self, card: str | None, target: int | None) -> None:
        """`card` is being pointed at or carried, and `target` is the zone that it is over."""
        seats = self._board.seats
        plays = {zone_at(self._own, side, seats): Play(card, side) for side in SIDES} if card else {}
        for zone in sorted(range(seats), key=lambda each: (each - self._own) % seats):
            self._add_zone(zone, plays.get(zone), zone == target)
            self._add_player(zone)
        self._add_common()

    def _add_zone(self, zone: int, play: Play | None, targeted: bool) -> None:
        scene, box, key = self._scene, self._layout.zone(zone), f"zone-{zone}"
        near, points = self._layout.is_near(zone), self._standing.points[zone]
        tiles, imagined_points = tuple(map(tile_of, self._standing.goals[zone])), None
        if play:
            tiles, imagined_points = self._imagine(zone, play)
        art = ZoneArt(
            self._title(zone),
            tuple(map(self._moment.avatar, words.owners_as_seen(self._moment, zone))),
            tuple(card for card in self._board.zones[zone] if card in VALUE_CARDS),
            tiles,
            points if self._is_told(events.Counted, zone) else None,
            imagined_points,
            play.card if play else None,
            colours.ACCENT if targeted or self._is_counted(zone) else None,
            FOOTER if near else 0,
        )
        scene.add(key, art, box, 1)
        scene.spots[key] = Spot(
            box,
            tr("Zone {zone}: %n point(s).", n=points, zone=words.zone_name(self._moment, zone)),
            description=self._describe(zone),
        )
        inside = ZoneLayout(box, art.footer)
        cramped = not inside.wide or inside.wordless(len(tiles))
        if scene.pointed == key and cramped and not play and self._moment.event is None:
            large = ZoneArt(
                " + ".join(isolated(each.name) for each in art.owners),
                art.owners,
                art.cards,
                tiles,
                points,
                rim=colours.MUTED,
                solid=True,
            )
            place = self._layout.enlarged(zone)
            zoomed = Zoomed(large, 1.25 if len(tiles) <= 10 and not near else 1)
            enter = Pose.at(around(box.center(), place.width() / 3, place.height() / 3), opacity=0)
            scene.add(("enlarged", zone), zoomed, place, _ENLARGED, ms=200, delay=120, enter=enter)

    def _imagine(self, zone: int, play: Play) -> tuple[tuple[Tile, ...], int]:
        """The zone's tiles and points with that card in it, and which objectives it makes or breaks."""
        after = Standing(self._board.after(self._own, play))
        was = {goal.objective: goal for goal in self._standing.goals[zone]}
        now = {goal.objective: goal for goal in after.goals[zone]}
        tiles = []
        for objective, goal in (was | now).items():
            met_before = objective in was and was[objective].progress.met
            met = objective in now and goal.progress.met
            tile = tile_of(goal._replace(progress=goal.progress._replace(met=met)))
            if met != met_before:
                tile = tile._replace(change="made" if met else "broken")
            elif objective not in was:
                tile = tile._replace(change="new")
            tiles.append(tile)
        # A card can also cost the other zone a majority, so both zones count.
        had, has = self._met(self._standing), self._met(after)
        made, broken = [o for z, o in has if (z, o) not in had], [o for z, o in had if (z, o) not in has]
        self.effects[zone] = Effect(
            words.changes(made, broken), self._standing.score(self._own), after.score(self._own)
        )
        return tuple(tiles), after.points[zone]

    def _describe(self, zone: int) -> str:
        cards = [
            words.card_name(self._board, card) for card in self._board.zones[zone] if card in VALUE_CARDS
        ]
        goals = (
            (
                tr(
                    "{objective}: met, {progress}",
                    objective=words.title(goal.objective),
                    progress=tile_of(goal).progress,
                )
                if goal.progress.met
                else tr(
                    "{objective}: not met, {progress}",
                    objective=words.title(goal.objective),
                    progress=tile_of(goal).progress,
                )
            )
            for goal in self._standing.goals[zone]
        )
        return "; ".join([self._title(zone), *goals, *sorted(cards)])

    def _met(self, standing: Standing) -> list[tuple[int, Objective]]:
        zones = (zone_at(self._own, side, self._board.seats) for side in SIDES)
        return [
            (zone, goal.objective) for zone in zones for goal in standing.goals[zone] if goal.progress.met
        ]

    def _title(self, zone: int) -> str:
        if self._moment.seat is None or not self._layout.is_near(zone):
            return words.zone_name(self._moment, zone)
        (other,) = (self._moment.names[seat] for seat in owners(zone, self._board.seats) if seat != self._own)
        return (
            tr("Left: you and {name}", name=other)
            if zone == self._own
            else tr("Right: you and {name}", name=other)
        )

    def _is_told(self, stage: type, index: int) -> bool:
        """During the count, a zone's points and a seat's product stay hidden until their turn."""
        match self._moment.event:
            case events.Counted(zone):
                return stage is events.Counted and index <= zone
            case events.Multiplied(seat):
                return stage is events.Counted or index <= seat
        return True

    def _is_counted(self, zone: int) -> bool:
        match self._moment.event:
            case events.Counted(counted):
                return zone == counted
            case events.Multiplied(seat):
                return seat in owners(zone, self._board.seats)
        return False

    def _add_player(self, seat: int) -> None:
        left, right = self._standing.factors(seat)
        product = (
            f"{left} × {right} = {self._standing.score(seat)}"
            if self._is_told(events.Multiplied, seat)
            else "?"
        )
        if seat == self._own:
            box = self._layout.middle
            line = QRectF(box.left() + 6, box.bottom() - 72, box.width() - 12, 34)
            self._scene.add("product", Words(product, 26, colours.ACCENT, bold=True), line)
            detail = "" if self._board.cards_in_hand == 0 else tr("if the game ended now")
            plate = NamePlate(self._moment.avatar(seat), detail, self._moment.mark(seat))
        else:
            plate = NamePlate(self._moment.avatar(seat), product, self._moment.mark(seat), colours.ACCENT)
        place = self._layout.plate(seat, plate.width(30))
        self._scene.add(("player", seat), plate, place, 2)
        name = f"{self._moment.names[seat]}: {product}"
        # The own plate lies between the two play buttons, where the arrows must pass it by.
        self._scene.spots[f"seat-{seat}"] = Spot(
            place, name, focusable=seat != self._own, description=self._moment.state_of(seat)
        )

    def _add_common(self) -> None:
        scene, middle = self._scene, self._layout.middle
        title = QRectF(middle.left() + 4, middle.top(), middle.width() - 8, 18)
        scene.add("common", Words(tr("Common objectives"), 12, colours.MUTED), title)
        for index, card in enumerate(self._board.common):
            box, zone = self._layout.common(index), self._standing.common_holders[card]
            enter = Pose.at(box, opacity=0, face=-1)
            scene.add(("common", index), face_of(self._board, card), box, 2, ms=FLIGHT_MS, enter=enter)
            scene.spots[f"common-{index}"] = Spot(box, words.explanation(self._board.objective(card)))
            under = QPointF(box.center().x(), box.bottom() + 14)
            if zone is None:
                scene.add(
                    ("unheld", index), Words(tr("nobody yet"), 11, colours.MUTED), around(under, 88, 16)
                )
                continue
            for shift, seat in zip((-10, 10), owners(zone, self._board.seats), strict=True):
                scene.add(
                    ("holder", index, seat), self._moment.avatar(seat), around(under + QPointF(shift, 0), 19)
                )
