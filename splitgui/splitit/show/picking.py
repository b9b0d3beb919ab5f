"""Picking a zone, to remove it or to bid on it."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art.paint import around, inset
from splitgui.present.art.pieces import Pill
from splitgui.present.i18n import tr
from splitgui.present.stage.scene import IN_HAND, LEAST_TARGET, NUDGE_MS, Action, Pose, Scene, Spot
from splitgui.splitit.rules.cards import COLOURS, Colour, Zone
from splitgui.splitit.rules.moves import Bid, Remove
from splitgui.splitit.rules.scoring import gets_the_clash
from splitgui.splitit.show.art import BidCard, key_number
from splitgui.splitit.show.decision import Decision, Guidance, pointed_zone, zone_title
from splitgui.splitit.show.layout import Layout
from splitgui.splitit.show.row import Row
from splitgui.splitit.show.words import card_list, zone_name


class Removing(Decision):
    def compose(self, scene: Scene, layout: Layout, row: Row) -> Guidance:
        zones = self.moment.view.board.zones
        pointed = pointed_zone(scene, zones)
        row.add_zones(zones, pointed.colour if pointed else None)
        row.add_fixed_dividers(zones)
        for zone in zones:
            key, mat = f"zone-{zone.colour}", row.mats[zone.colour]
            remove = partial(self._choose, Remove(zone.colour))
            scene.spots[key] = Spot(
                mat, zone_title(zone), remove, partial(self._drop, zone, layout), previews=True
            )
            scene.digit(key_number(zone.colour), remove)
            if drag := scene.dragging(key):
                row.carry_zone(zone, drag.centre - mat.center())
        scene.home = f"zone-{zones[0].colour}"
        detail = tr("Choose the zone that nobody will get.")
        if pointed:
            _add_confirm(scene, layout, tr("Throw it out"), partial(self._choose, Remove(pointed.colour)))
            detail = tr("These cards would leave the game: {cards}.", cards=card_list(pointed.cards))
        return Guidance(tr("Throw one zone out of the game"), detail)

    def _drop(self, zone: Zone, layout: Layout, point: QPointF) -> None:
        if point.y() > (layout.row.bottom() if layout.upright else layout.columns.center().y()):
            self._choose(Remove(zone.colour))


class SecretBidding(Decision):
    """A pick while rivals look at the screen. Nothing shows where the pointer is, or what was picked."""

    def compose(self, scene: Scene, layout: Layout, row: Row) -> Guidance:
        zones = self.moment.view.board.zones
        row.add_zones(zones)
        row.add_fixed_dividers(zones)
        for zone in zones:
            bid, mat = partial(self._choose, Bid(zone.colour)), row.mats[zone.colour]
            scene.spots[f"zone-{zone.colour}"] = Spot(mat, zone_title(zone), bid)
            scene.digit(key_number(zone.colour), bid)
            key = around(mat.bottomLeft() + QPointF(14, -14), 26)
            scene.add(("key", zone.colour), Pill(str(key_number(zone.colour)), size=15), key, 460)
        scene.home = f"zone-{zones[0].colour}"
        return Guidance(
            tr("Pick the zone you want"),
            tr(
                "Secretly press its number on the keyboard. Or all point on the count of three, and then tap."
            ),
        )


class Bidding(Decision):
    def compose(self, scene: Scene, layout: Layout, row: Row) -> Guidance:
        zones = self.moment.view.board.zones
        chosen = next((zone for zone in zones if str(Bid(zone.colour)) == self.moment.choice), None)
        pointed = pointed_zone(scene, zones)
        lit = pointed or chosen
        row.add_zones(zones, lit.colour if lit else None)
        row.add_fixed_dividers(zones)
        for zone in zones:
            bid = partial(self._choose, Bid(zone.colour))
            scene.spots[f"zone-{zone.colour}"] = Spot(
                row.mats[zone.colour],
                zone_title(zone),
                bid,
                description=self._guidance("", "", zone).detail,
                chosen=zone is chosen,
                previews=True,
            )
            scene.digit(key_number(zone.colour), bid)
        for zone in zones:
            if zone is chosen or not scene.compact:
                self._add_bid_card(scene, layout, row, zone.colour, zone is chosen, zone is pointed)
        if pointed and pointed is not chosen:
            _add_confirm(scene, layout, tr("Pick this zone"), partial(self._choose, Bid(pointed.colour)))
        scene.home = f"zone-{zones[0].colour}"
        detail = tr(
            "If nobody else picks it, the cards are yours. If someone does, it is split again, or"
            " lost if it is one card."
        )
        if all(len(zone.cards) == 1 for zone in zones):
            detail = tr("If someone else picks the same card, nobody gets it.")
        if (behind := gets_the_clash(self.moment.view.board)) is not None:
            detail = tr("If you both pick a single card, it goes to: {name}.", name=self.moment.names[behind])
        guidance = self._guidance(tr("Pick the zone you want"), detail, pointed)
        return (
            guidance._replace(detail=tr("Drop it on the zone of the same colour."))
            if scene.drag
            else guidance
        )

    def _add_bid_card(
        self, scene: Scene, layout: Layout, row: Row, colour: Colour, chosen: bool, lit: bool
    ) -> None:
        key, home, mat = f"bid-{colour}", layout.bid_card(COLOURS.index(colour)), row.mats[colour]
        art = BidCard(colour, zone_name(colour))
        if chosen:
            home, art = (
                row.geometry(len(row.boxes), 2).bid(mat, 0, 1),
                BidCard(colour, "", self.moment.avatar(self._seat)),
            )
        drag = scene.dragging(key)
        box = (
            around(drag.centre, home.width(), home.height()) if drag else home.translated(0, -6 if lit else 0)
        )
        scene.add(
            ("bid", self._seat, colour),
            art,
            box,
            IN_HAND if drag else 500,
            ms=0 if drag else 2 * NUDGE_MS,
            enter=Pose.at(home.translated(0, 60), opacity=0),
        )
        scene.spots[key] = Spot(
            around(home.center(), max(LEAST_TARGET, home.width()), home.height()),
            tr("Bid card: {zone}", zone=zone_name(colour)),
            partial(self._choose, None if chosen else Bid(colour)),
            partial(self._drop, colour, mat),
            focusable=False,
            chosen=chosen,
            previews=not chosen,
            carries=("bid", self._seat, colour),
        )

    def _drop(self, colour: Colour, mat: QRectF, point: QPointF) -> None:
        if inset(mat, -24).contains(point):
            self._choose(Bid(colour))


def _add_confirm(scene: Scene, layout: Layout, text: str, action: Action) -> None:
    """Add the button that a finger may tap in place of tapping the zone again."""
    if scene.viewer.touch:
        scene.button("confirm", layout.button, text, action)
