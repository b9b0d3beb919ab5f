"""The middle of the Split it table: the row, its zones and dividers, and the piles."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art import colours
from splitgui.present.art.cards import CardSlot, card_box
from splitgui.present.art.paint import LEFT, around
from splitgui.present.art.pieces import Badge, Panel, Words
from splitgui.present.i18n import listed, tr
from splitgui.present.stage.scene import FLIGHT_MS, IN_HAND, NUDGE_MS, Pose, Scene, Spot
from splitgui.splitit.rules import events
from splitgui.splitit.rules.cards import JOKER, Card, Colour, Zone
from splitgui.splitit.show.art import Divider, NumberCard, ZoneMat, zone_label
from splitgui.splitit.show.layout import Layout
from splitgui.splitit.show.row_layout import RowLayout
from splitgui.splitit.show.words import SplitItMoment, zone_name

DEAL_STAGGER_MS = 90
_PILE_SHOWS = 10
_MAT, _CARD, _DIVIDER, _BID = 10, 200, 400, 500


class Row:
    """Adds the middle of the table to one scene."""

    def __init__(self, scene: Scene, layout: Layout, moment: SplitItMoment, revealed: Sequence[Zone]) -> None:
        """Contests that wait their turn lie small at the side, unless they have just been `revealed`."""
        self._scene = scene
        self._layout = layout
        self._moment = moment
        self._ms = NUDGE_MS if moment.event is None else FLIGHT_MS
        self.area = QRectF(layout.row)
        self.mats: dict[Colour, QRectF] = {}
        self.boxes: dict[Card, QRectF] = {}
        for contest in moment.view.board.contests:
            if contest.zone not in revealed:
                self._park(contest.zone, contest.bidders)

    def geometry(self, cards: int, dividers: int) -> RowLayout:
        return self._layout.row_of(self.area, cards, dividers)

    def kept_inside(self, box: QRectF) -> QRectF:
        """The box moved, and narrowed if need be, to stay clear of the columns and their headings."""
        room, box = self._layout.row.adjusted(-4, -4, 4, 6), QRectF(box)
        box.translate(min(0, room.right() - box.right()), min(0, room.bottom() - box.bottom()))
        return box.intersected(room)

    def add_card(self, card: Card, box: QRectF, order: int = 0) -> None:
        name = tr("Joker") if card.face == JOKER else str(card.face)
        self._scene.spots[f"row-{card.index}"] = Spot(box, name, focusable=False)
        dealing = isinstance(self._moment.event, events.Dealt)
        self._scene.worth_reading.append(box)
        lying = box.width() > box.height()
        self._scene.add(
            card,
            NumberCard(card.face, lying=lying),
            Pose.at(card_box(box.center(), box.height()), -90) if lying else box,
            _CARD + order,
            ms=self._ms,
            delay=order * DEAL_STAGGER_MS if dealing else 0,
            enter=Pose.at(self._layout.deck, face=-1) if dealing else None,
        )

    def add_unsplit(self, cards: Sequence[Card]) -> None:
        row = self.geometry(len(cards), 0)
        tray = row.zone(0, len(cards) - 1, 0)
        self._scene.add("tray", Panel(colours.PANEL), tray, _MAT - 1, ms=self._ms)
        for index, card in enumerate(cards):
            self.add_card(card, row.card(index, 0), index)

    def add_zones(
        self,
        zones: Sequence[Zone],
        lit: Colour | None = None,
        gone: Sequence[Zone] = (),
        bids: Sequence[Colour | None] = (),
    ) -> None:
        """Add the zones. Those that are `gone` leave their place empty, and `bids` lie over the names."""
        row = self.geometry(sum(len(zone.cards) for zone in zones), len(zones) - 1)
        first = 0
        for before, zone in enumerate(zones):
            box = self.mats[zone.colour] = row.zone(first, first + len(zone.cards) - 1, before)
            self.boxes |= {card: row.card(index, before) for index, card in enumerate(zone.cards, first)}
            if zone not in gone:
                self._scene.add(
                    ("mat", zone.colour), ZoneMat(zone.colour, zone.colour == lit), box, _MAT, ms=self._ms
                )
                if zone.colour not in bids:
                    label = zone_label(zone.colour, zone_name(zone.colour))
                    self._scene.add(("label", zone.colour), label, row.label(box), _MAT + 1, ms=self._ms)
                for index, card in enumerate(zone.cards, first):
                    self.add_card(card, self.boxes[card], index)
            first += len(zone.cards)

    def carry_zone(self, zone: Zone, offset: QPointF) -> None:
        for key in (("mat", zone.colour), ("label", zone.colour), *zone.cards):
            sprite = self._scene.sprites[key]
            pose = sprite.pose._replace(
                x=sprite.pose.x + offset.x(), y=sprite.pose.y + offset.y(), opacity=0.9
            )
            self._scene.sprites[key] = sprite._replace(pose=pose, depth=IN_HAND + sprite.depth, ms=0)

    def add_divider(self, which: int, art: Divider, box: QRectF, carried: bool = False) -> None:
        enter = Pose.at(box.translated(0, -40), opacity=0)
        depth, ms = (IN_HAND, 0) if carried else (_DIVIDER, self._ms)
        self._scene.add(("divider", which), art, box, depth, ms=ms, enter=enter)

    def add_fixed_dividers(self, zones: Sequence[Zone]) -> None:
        row = self.geometry(sum(len(zone.cards) for zone in zones), len(zones) - 1)
        gap = 0
        for which, (left, right) in enumerate(pairwise(zones)):
            gap += len(left.cards)
            self.add_divider(which, Divider(left.colour, right.colour), row.divider(which, gap))

    def add_piles(self, inviting: bool) -> None:
        """Add the deck and the discard pile, which with `inviting` shows that it takes a drop."""
        scene, layout, board = self._scene, self._layout, self._moment.view.board
        event = self._moment.event
        scene.add("deck-slot", CardSlot(), layout.deck)
        for layer in range(min(3, board.cards_left)):
            scene.add(
                ("deck", layer), scene.back, layout.deck.translated(layer * 1.5, -layer * 1.5), 100 + layer
            )
        scene.add(
            "discard-slot", CardSlot(colours.ACCENT if inviting else colours.RAISED_MORE), layout.discards
        )
        for order, card in list(enumerate(board.discarded))[-_PILE_SHOWS:]:
            if isinstance(event, events.Discarded) and event.bidders and card in event.zone.cards:
                continue  # It is being torn up.
            pose = Pose.at(layout.discards, angle=(card.index * 37) % 21 - 10)
            scene.add(
                card, NumberCard(card.face, dim=True), pose, 100 + order, ms=FLIGHT_MS, delay=order % 4 * 30
            )
        if board.discarded:
            scene.add("out", Badge("cross"), around(layout.discards.topRight(), 18), 190)
        captions = (
            (layout.deck, tr("%n card(s) in the deck", n=board.cards_left)),
            (layout.discards, tr("Out of the game")),
        )
        for index, (pile, text) in enumerate(() if scene.compact else captions):
            box = QRectF(pile.right() + 14, pile.top(), 92, pile.height())
            scene.add(("pile", index), Words(text, 13, colours.MUTED, align=LEFT, wrap=True), box)
            scene.worth_reading += (pile, box)
        to_come = listed(
            f"{count} × {face or tr('joker')}" for face, count in enumerate(board.to_come()) if count
        )
        scene.spots["deck"] = Spot(layout.deck, captions[0][1], description=to_come)

    def _park(self, zone: Zone, bidders: tuple[int, ...]) -> None:
        if self._layout.upright:
            box = self.area.adjusted(0, self.area.height() - 92, 0, 0)
            self.area.setBottom(box.top() - 6)
        else:
            width: float = 140 if self._scene.compact else 190
            box = around(
                QPointF(self.area.right() - width / 2, self.area.center().y()),
                width,
                min(132, self.area.height()),
            )
            self.area.setRight(box.left() - 12)
        key = zone.cards[0]
        self._scene.add(("parked", key), Panel(colours.PANEL, colours.RIM, rim_width=1), box, _MAT)
        title = QRectF(box.left() + 2, box.top() + 2, box.width() - 4, 20)
        self._scene.add(("next", key), Words(tr("To be split next"), 13, colours.MUTED), title, _MAT + 1)
        width = box.height() * 0.31
        pitch = min(width + 4, (box.width() - width - 12) / max(1, len(zone.cards) - 1))
        for index, card in enumerate(zone.cards):
            shift = QPointF((index - (len(zone.cards) - 1) / 2) * pitch, -4)
            self.add_card(card, card_box(box.center() + shift, width), index)
        for index, seat in enumerate(bidders):
            centre = QPointF(box.center().x() + (index - (len(bidders) - 1) / 2) * 30, box.bottom() - 15)
            self._scene.add(("contestant", seat), self._moment.avatar(seat), around(centre, 24), _MAT + 1)
