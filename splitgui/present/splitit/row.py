"""The middle of the Split it table: the row, its zones and dividers, and the piles."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF

from splitgui.engine.splitit import events
from splitgui.engine.splitit.cards import JOKER, NUMBERS, Card, Colour, Zone
from splitgui.engine.splitit.scoring import leaders
from splitgui.present.art import colours
from splitgui.present.art.cards import CardBack, CardSlot, card_box
from splitgui.present.art.paint import LEFT, around
from splitgui.present.art.pieces import Panel, Words
from splitgui.present.i18n import listed, tr
from splitgui.present.splitit.art import BidCard, Divider, NumberCard, ZoneMat
from splitgui.present.splitit.layout import Layout, RowLayout
from splitgui.present.splitit.words import SplitItMoment, zone_name
from splitgui.present.stage.scene import FLIGHT_MS, IN_HAND, NUDGE_MS, Pose, Scene, Spot

DEAL_STAGGER_MS = 90
_PARKED = 190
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
        for contest in moment.view.board.contests:
            if contest.zone not in revealed:
                self._park(contest.zone, contest.bidders)

    def geometry(self, cards: int, dividers: int) -> RowLayout:
        return RowLayout(self.area, cards, dividers, self._layout.widest_card)

    def add_card(self, card: Card, box: QRectF, order: int = 0) -> None:
        name = tr("Joker") if card.face == JOKER else str(card.face)
        self._scene.spots[f"row-{card.index}"] = Spot(box, name, focusable=False)
        dealing = isinstance(self._moment.event, events.Dealt)
        self._scene.add(
            card,
            NumberCard(card.face),
            box,
            _CARD + order,
            ms=self._ms,
            delay=order * DEAL_STAGGER_MS if dealing else 0,
            enter=Pose.at(self._layout.deck, face=-1) if dealing else None,
        )

    def add_unsplit(self, cards: Sequence[Card]) -> None:
        row = self.geometry(len(cards), 0)
        tray = row.zone(0, len(cards) - 1, 0).adjusted(0, 0, 0, -24)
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
        """Zones that are `gone` leave their place empty, and `bids` lie where the names would be."""
        row = self.geometry(sum(len(zone.cards) for zone in zones), len(zones) - 1)
        first = 0
        for before, zone in enumerate(zones):
            box = self.mats[zone.colour] = row.zone(first, first + len(zone.cards) - 1, before)
            if zone not in gone:
                name = "" if zone.colour in bids else zone_name(zone.colour)
                mat = ZoneMat(zone.colour, name, zone.colour == lit)
                self._scene.add(("mat", zone.colour), mat, box, _MAT, ms=self._ms)
                for index, card in enumerate(zone.cards, first):
                    self.add_card(card, row.card(index, before), index)
            first += len(zone.cards)

    def carry_zone(self, zone: Zone, offset: QPointF) -> None:
        for key in (("mat", zone.colour), *zone.cards):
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

    def add_bids(self, bids: Sequence[Colour | None], zones: Sequence[Zone]) -> None:
        """Each bid card flies from its player to its zone, and turns over on the way."""
        for zone in zones:
            mat = self.mats[zone.colour]
            seats = [seat for seat, bid in enumerate(bids) if bid == zone.colour]
            pitch = min(60, (mat.width() - 30) / max(1, len(seats) - 1))
            for order, seat in enumerate(seats):
                shift = order - (len(seats) - 1) / 2
                box = card_box(QPointF(mat.center().x() + shift * pitch, mat.bottom() - 28), 54)
                art = BidCard(zone.colour, "", self._moment.avatar(seat))
                enter = Pose.at(self._layout.token(seat), face=-1)
                pose = Pose.at(box, shift * 8)
                self._scene.add(("bid", seat, zone.colour), art, pose, _BID + seat, ms=FLIGHT_MS, enter=enter)

    def add_count(self, up_to: int) -> None:
        """The ten numbers, each turned over when it is counted, with who scores it."""
        row = RowLayout(self.area, len(NUMBERS), 0, 80)
        for number in NUMBERS:
            box = row.card(number - 1, 0)
            seats = leaders(self._moment.view.board.holdings, number) if number <= up_to else ()
            pose = Pose.at(box, face=1 if number <= up_to else -1)
            art, enter = (
                NumberCard(number, leading=bool(seats), dim=not seats),
                Pose.at(box, opacity=0, face=-1),
            )
            self._scene.add(("counted", number), art, pose, _CARD, ms=320, enter=enter)
            pitch = min(32, (box.width() - 22) / max(1, len(seats) - 1))
            for order, seat in enumerate(seats):
                centre = QPointF(box.center().x() + (order - (len(seats) - 1) / 2) * pitch, box.bottom() + 20)
                avatar, enter = (
                    self._moment.avatar(seat),
                    Pose.at(around(self._layout.token(seat).center(), 30)),
                )
                self._scene.add(
                    ("scorer", number, seat), avatar, around(centre, 30), _BID, ms=FLIGHT_MS, enter=enter
                )

    def add_piles(self, inviting: bool) -> None:
        """With `inviting`, the discard pile shows that something can be dropped on it."""
        scene, layout, board = self._scene, self._layout, self._moment.view.board
        scene.add("deck-slot", CardSlot(), layout.deck)
        for layer in range(min(3, board.cards_left)):
            scene.add(
                ("deck", layer), CardBack(), layout.deck.translated(layer * 1.5, -layer * 1.5), 100 + layer
            )
        scene.add(
            "discard-slot", CardSlot(colours.ACCENT if inviting else colours.RAISED_MORE), layout.discards
        )
        for order, card in list(enumerate(board.discarded))[-_PILE_SHOWS:]:
            pose = Pose.at(layout.discards, angle=(card.index * 37) % 21 - 10)
            scene.add(card, NumberCard(card.face), pose, 100 + order, ms=FLIGHT_MS, delay=order % 4 * 30)
        captions = (
            (layout.deck, tr("%n card(s) in the deck", n=board.cards_left)),
            (layout.discards, tr("Out of the game")),
        )
        for index, (pile, text) in enumerate(captions):
            box = QRectF(pile.right() + 14, pile.top(), 92, pile.height())
            scene.add(("pile", index), Words(text, 13, colours.MUTED, align=LEFT, wrap=True), box)
        to_come = listed(
            f"{count} × {face or tr('joker')}" for face, count in enumerate(board.to_come()) if count
        )
        scene.spots["deck"] = Spot(layout.deck, captions[0][1], description=to_come)

    def _park(self, zone: Zone, bidders: tuple[int, ...]) -> None:
        box = around(QPointF(self.area.right() - _PARKED / 2, self.area.center().y()), _PARKED, 132)
        self.area.setRight(box.left() - 12)
        key = zone.cards[0]
        self._scene.add(("parked", key), Panel(colours.PANEL, colours.RIM, rim_width=1), box, _MAT)
        title = QRectF(box.left() + 6, box.top() + 6, _PARKED - 12, 20)
        self._scene.add(("next", key), Words(tr("To be split next"), 12, colours.MUTED), title, _MAT + 1)
        pitch = min(46, (_PARKED - 60) / max(1, len(zone.cards) - 1))
        for index, card in enumerate(zone.cards):
            shift = QPointF((index - (len(zone.cards) - 1) / 2) * pitch, -4)
            self.add_card(card, card_box(box.center() + shift, 42), index)
        for index, seat in enumerate(bidders):
            centre = QPointF(box.center().x() + (index - (len(bidders) - 1) / 2) * 30, box.bottom() - 19)
            self._scene.add(("contestant", seat), self._moment.avatar(seat), around(centre, 24), _MAT + 1)
