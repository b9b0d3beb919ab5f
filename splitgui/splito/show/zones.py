"""The zones of the Splito table: their objectives, their cards and their points."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art import colours
from splitgui.present.art.paint import RIGHT, Art, around, inset
from splitgui.present.art.pieces import Badge, Panel, Pill, Words
from splitgui.present.i18n import tr
from splitgui.present.stage.scene import FLIGHT_MS, NUDGE_MS, Pose, Scene, Spot
from splitgui.splito.rules.board import Board
from splitgui.splito.rules.cards import COLOURS, VALUE_CARDS, owners
from splitgui.splito.rules.changes import Change
from splitgui.splito.rules.objectives import Most, Objective, counts_for
from splitgui.splito.show import words
from splitgui.splito.show.art import ValueFace
from splitgui.splito.show.layout import Layout
from splitgui.splito.show.telling import Telling
from splitgui.splito.show.words import SplitoMoment
from splitgui.splito.show.zone_art import Tile, ZoneLayout, ZoneTitle

LIGHT_MS, POINTS_MS = 250, 800
"""How long after a change's card lights up its objective does, and its points move."""
_TILE, _CARD = 10, 20


class Preview(NamedTuple):
    """A zone as it would be with one more card."""

    telling: Telling
    card: str


def tiles_of(telling: Telling, zone: int, moment: SplitoMoment | None = None) -> list[Tile]:
    """A zone's objectives, with any common one that it has just lost, so that it is seen to go.

    With a `moment`, each race shows the faces of its rival.
    """
    standing = telling.standing
    marked, untold = (
        {c.objective: c for c in group if c.zone == zone} for group in (telling.marked, telling.untold)
    )
    tiles = []
    for objective in dict.fromkeys([*(goal.objective for goal in standing.goals[zone]), *marked, *untold]):
        progress = objective.progress(standing.tallies, zone)
        met = (objective in standing.scoring(zone)) != (objective in untold)
        status = "" if objective in untold else words.status(objective, progress)
        common = objective.id in telling.board.common
        if common and objective in untold and not met:
            continue
        shaky = met and objective not in untold and words.is_shaky(objective, progress)
        tile = Tile(objective, words.caption(objective), status, met, shaky, common=common)
        if moment and status and (rival := standing.rival(zone, objective)) is not None:
            seats = words.owners_as_seen(moment, rival)
            rivals = tuple(
                replace(moment.avatar(seat), name="") for seat in seats
            )  # Too small for an initial.
            tile = replace(tile, race=f"{progress.have} : {progress.target}", rivals=rivals)
        tiles.append(replace(tile, mark="made" if met else "lost") if objective in marked else tile)
    return tiles


def value_cards(board: Board, zone: int) -> list[tuple[int, str]]:
    """A zone's value cards sorted by value and colour, each with its place in the order of play."""
    cards = [(index, card) for index, card in enumerate(board.zones[zone]) if card in VALUE_CARDS]
    return sorted(
        cards, key=lambda each: (VALUE_CARDS[each[1]].value, COLOURS.index(VALUE_CARDS[each[1]].colour))
    )


def inside_of(layout: Layout, moment: SplitoMoment, zone: int, tiles: int, cards: int) -> ZoneLayout:
    own = moment.seat in owners(zone, moment.view.board.seats)
    return ZoneLayout(layout.zones[zone], tiles, cards, own and layout.has_own_zones)


def sprite_key(board: Board, zone: int, index: int) -> tuple[str, int, int | str]:
    card = board.zones[zone][index]
    return ("card", zone, index) if card in VALUE_CARDS else ("tile", zone, card)


def add_fan(
    scene: Scene,
    key: str,
    cards: Sequence[tuple[int, str]],
    boxes: Sequence[QRectF],
    zone: int,
    depth: float,
    ms: float,
) -> None:
    overlapping = len(boxes) > 1 and boxes[0].intersects(boxes[1])
    for order, ((index, card), box) in enumerate(zip(cards, boxes, strict=True)):
        scene.add((key, zone, index), ValueFace(card, overlapping), box, depth + order / 100, ms=ms)


def light_what_counts(scene: Scene, kind: str, objective: Objective, zones: Sequence[int]) -> None:
    """Lift the cards in those zones that count for the objective, and dim all others."""
    for key, sprite in list(scene.sprites.items()):
        if isinstance(key, tuple) and key[0] == kind and isinstance(sprite.art, ValueFace):
            counts = key[1] in zones and counts_for(objective, sprite.art.card)
            pose = sprite.pose._replace(y=sprite.pose.y - 4) if counts else sprite.pose._replace(opacity=0.22)
            scene.sprites[key] = sprite._replace(pose=pose)


class Zones:
    """Adds the zones to one scene."""

    def __init__(self, scene: Scene, layout: Layout, moment: SplitoMoment, telling: Telling) -> None:
        self._scene = scene
        self._layout = layout
        self._moment = moment
        self._telling = telling
        self._ms = NUDGE_MS if moment.event is None else FLIGHT_MS
        self.insides: dict[int, ZoneLayout] = {}
        self.explanation = ""
        """Of the objective that is being pointed at."""
        self._asked: tuple[Objective, list[int]] | None = None

    def add(
        self, previews: dict[int, Preview], lit: Sequence[int], open_zone: Callable[[int], object]
    ) -> None:
        for zone in self._layout.zones:
            self._add_zone(zone, previews.get(zone), zone in lit, partial(open_zone, zone))
        for index, card in enumerate(self._telling.board.common):
            if self._scene.pointed == f"common-{index}":
                self._asked = self._telling.board.objective(card), [*self._layout.zones]
        if self._asked:
            light_what_counts(self._scene, "card", *self._asked)

    def _add_zone(self, zone: int, preview: Preview | None, lit: bool, open_it: Callable[[], object]) -> None:
        scene, moment, box, key = self._scene, self._moment, self._layout.zones[zone], f"zone-{zone}"
        telling = preview.telling if preview else self._telling
        tiles, cards = tiles_of(telling, zone, moment), value_cards(telling.board, zone)
        own = moment.seat in owners(zone, telling.board.seats)
        inside = self.insides[zone] = inside_of(self._layout, moment, zone, len(tiles), len(cards))
        scene.add(
            key,
            Panel(colours.PANEL, colours.ACCENT if lit else colours.RIM, rim_width=2.5 if lit else 1),
            box,
            1,
        )
        name = tr(
            "Zone {zone}: %n point(s).", n=self._telling.points[zone], zone=words.zone_name(moment, zone)
        )
        scene.spots[key] = Spot(
            box, name, open_it if moment.event is None else None, description=self._describe(zone)
        )
        seats = [seat for seat in words.owners_as_seen(moment, zone) if seat != moment.seat]
        title = ZoneTitle(
            tuple(map(moment.avatar, seats)),
            zone_title(moment, zone, short=scene.compact or self._layout.is_shared),
        )
        scene.add((key, "title"), title, inside.title(own, scene.compact), 2)
        self._add_points(zone, inside.points, telling.points[zone] if preview else None)
        self._add_tiles(zone, tiles, inside.tiles, preview)
        scene.worth_reading += (*inside.tiles, *inside.cards)
        add_fan(scene, "card", cards, inside.cards, zone, _CARD, self._ms)
        if preview and preview.card in VALUE_CARDS:
            ghost = scene.sprites.pop(("card", zone, len(telling.board.zones[zone]) - 1))
            scene.add(
                ("ghost", zone), ghost.art, ghost.pose._replace(y=ghost.pose.y - 5, opacity=0.7), ghost.depth
            )

    def _add_points(self, zone: int, box: QRectF, imagined: int | None) -> None:
        then, now = self._telling.points_before[zone], self._telling.points[zone]
        if imagined not in (None, now):
            colour = colours.MINT if now < (imagined or 0) else colours.CORAL
            art = Pill(f"{now} › {imagined}", size=17, fill=colour)
            self._scene.add(("imagined", zone), art, box.adjusted(-32, 3, 2, -3), 40)
        self._scene.score(("points", zone), _points, box, then, now, POINTS_MS)

    def _add_tiles(self, zone: int, tiles: list[Tile], boxes: list[QRectF], preview: Preview | None) -> None:
        scene, lit = self._scene, {c.objective: c for c in self._telling.lit if c.zone == zone}
        if len(boxes) < len(tiles) and boxes:
            *boxes, last = boxes
            kept = sorted(tiles, key=lambda t: (t.objective not in lit, not t.mark, not t.met))[: len(boxes)]
            scene.add(("more", zone), Badge("dots"), around(last.center(), 22), _TILE)
            tiles = [tile for tile in tiles if tile in kept]
        for tile, box in zip(tiles, boxes, strict=False):
            objective, key = tile.objective, ("tile", zone, tile.objective.id)
            new = preview is not None and preview.card == objective.id and not tile.mark
            if change := lit.get(objective):
                before = replace(tile, met=not tile.met, mark="", shaky=False, status="", race="", rivals=())
                scene.add(key, tile, box, _TILE, delay=LIGHT_MS, flipbook=(before,))
                self._light(change, box)
            else:
                scene.add(key, replace(tile, mark="new") if new else tile, box, _TILE, ms=self._ms)
            if not (scene.compact or preview):
                self._add_explaining_spot(zone, objective, box)

    def _add_explaining_spot(self, zone: int, objective: Objective, box: QRectF) -> None:
        key = f"objective-{zone}-{objective.id}"
        self._scene.spots[key] = Spot(box, words.title(objective), focusable=False, explains=True)
        if self._scene.pointed == key:
            self.explanation = words.explanation_in(self._moment, self._telling.standing, zone, objective)
            self._asked = objective, [*self._layout.zones] if isinstance(objective, Most) else [zone]

    def _light(self, change: Change, box: QRectF) -> None:
        """Close a ring round an objective, and fly its points to the zone's total."""
        key, good = (change.zone, change.objective.id, self._moment.part), change.points > 0
        self._scene.changing.append(box)
        ring = Panel(None, colours.GOOD if good else colours.WRONG, 9, 4)
        enter = Pose.at(inset(box, -16), opacity=0)
        self._scene.add(("ring", key), ring, inset(box, -2), 45, ms=260, delay=LIGHT_MS, enter=enter)
        if sum(each.zone == change.zone for each in self._telling.lit) == 1:
            text = f"{change.points:+}".replace("-", "−")
            pill = Pill(text, size=17, fill=colours.MINT if good else colours.CORAL)
            end = around(self.insides[change.zone].points.center() - QPointF(42, 0), 42, 28)
            start = Pose.at(around(QPointF(box.right() - 14, box.center().y()), 42, 28), opacity=0)
            self._scene.add(("gain", key), pill, end, 46, ms=400, delay=POINTS_MS - 400, enter=start)

    def _describe(self, zone: int) -> str:
        board = self._telling.board
        goals = [
            tr("{objective}: met, {progress}", objective=words.title(tile.objective), progress=tile.status)
            if tile.met
            else tr(
                "{objective}: not met, {progress}",
                objective=words.title(tile.objective),
                progress=tile.status,
            )
            for tile in tiles_of(self._telling, zone)
        ]
        cards = (words.card_name(board, card) for _, card in value_cards(board, zone))
        return "; ".join([zone_title(self._moment, zone), *goals, *cards])


def zone_title(moment: SplitoMoment, zone: int, short: bool = False) -> str:
    others = [moment.names[seat] for seat in owners(zone, moment.view.board.seats) if seat != moment.seat]
    if len(others) == 2:
        return words.zone_name(moment, zone)
    if short:
        return tr("You + {name}", name=others[0])
    return (
        tr("Left: you and {name}", name=others[0])
        if zone == moment.seat
        else tr("Right: you and {name}", name=others[0])
    )


def _points(points: int) -> Art:
    return Words(str(points), 24, colours.ACCENT, bold=True, align=RIGHT)
