"""The high points of Split it: bids turning over, a clash, a card torn up, and the final count."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art import colours
from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.paint import around, inset
from splitgui.present.art.pieces import Burst, Panel
from splitgui.present.stage.scene import Pose, Scene
from splitgui.splitit.rules import events
from splitgui.splitit.rules.cards import NUMBERS, Card, Colour, Zone
from splitgui.splitit.rules.scoring import leaders
from splitgui.splitit.show.art import BidCard, HalfCard, NumberCard
from splitgui.splitit.show.layout import Layout
from splitgui.splitit.show.row import Row
from splitgui.splitit.show.words import SplitItMoment

LINING_UP, TURNING, LANDING = range(3)
"""The parts of a reveal."""
_BID = 500


def add_line_up(scene: Scene, layout: Layout, moment: SplitItMoment, bids: Sequence[Colour | None]) -> None:
    """Add the bid cards, which gather face down and then turn over together."""
    seats = [(seat, bid) for seat, bid in enumerate(bids) if bid]
    boxes = [layout.bid_card(order, len(seats)) for order in range(len(seats))]
    if scene.compact:
        scene.add(
            "line-up",
            Panel(colours.PANEL_SOLID, colours.GOLD_DEEP),
            inset(boxes[0].united(boxes[-1]), -8),
            _BID - 1,
        )
    for (seat, bid), box in zip(seats, boxes, strict=True):
        pose = Pose.at(box, face=-1 if moment.part == LINING_UP else 1)
        enter = Pose.at(layout.token(seat), face=-1)
        scene.add(
            ("bid", seat, bid),
            BidCard(bid, "", moment.avatar(seat)),
            pose,
            _BID + seat,
            ms=400,
            enter=enter,
            back=moment.back_of(seat),
        )
        if moment.part == LINING_UP:
            scene.add(("bidder", seat), moment.avatar(seat), around(box.center(), 30), _BID + 20, delay=300)


def add_bids(
    scene: Scene, row: Row, moment: SplitItMoment, bids: Sequence[Colour | None], zones: Sequence[Zone]
) -> None:
    """Lay each bid card on its zone, with a clash where several meet."""
    places = row.geometry(len(row.boxes), len(row.mats) - 1)
    for zone in zones:
        seats = [seat for seat, bid in enumerate(bids) if bid == zone.colour]
        boxes = [places.bid(row.mats[zone.colour], order, len(seats)) for order in range(len(seats))]
        for order, (seat, box) in enumerate(zip(seats, boxes, strict=True)):
            pose = Pose.at(box, (order - (len(seats) - 1) / 2) * 24)
            art = BidCard(zone.colour, "", moment.avatar(seat))
            scene.add(("bid", seat, zone.colour), art, pose, _BID + seat, ms=320)
        if len(seats) > 1:
            cards = boxes[0].united(boxes[-1])
            wider, higher = (0, 0.8) if places.downwards else (0.6, 0.4)
            flash = around(
                cards.center(), cards.width() + cards.height() * wider, cards.height() * (1 + higher)
            )
            flash, enter = row.kept_inside(flash), Pose.at(around(cards.center(), 10), -60, opacity=0)
            scene.add(("clash", zone.colour), Burst(), flash, _BID - 1, ms=260, delay=260, enter=enter)


def add_torn_card(scene: Scene, card: Card, place: QRectF) -> None:
    box = card_box(place.center(), min(place.width(), place.height()))
    for way in (-1, 1):
        pose = Pose.at(box.translated(way * box.width() * 0.24, box.height() * 0.08), way * 20)
        half = HalfCard(card.face, way < 0)
        scene.add(("torn", card.index, way), half, pose, _BID + 9, ms=280, delay=250, enter=Pose.at(box))
    flash = around(box.center(), box.height() * 1.1)
    scene.add(
        ("tear", card.index),
        Burst(),
        flash,
        _BID + 8,
        ms=260,
        delay=250,
        enter=Pose.at(around(box.center(), 6)),
    )


def add_count(scene: Scene, area: QRectF, moment: SplitItMoment) -> None:
    """The count: each number goes to the lane of whoever scores it."""
    holdings, event = moment.view.board.holdings, moment.event
    number = event.number if isinstance(event, events.Counted) else NUMBERS[-1]
    tall = area.height() > area.width()
    width = min(96, area.height() / ASPECT - 4)
    card = card_box(
        QPointF(area.center().x(), area.top() + 70) if tall else QPointF(area.left() + 60, area.center().y()),
        width,
    )
    lanes = area.adjusted(0, 150, 0, 0) if tall else area.adjusted(130, 0, -10, 0)
    won = bool(leaders(holdings, number))
    scene.add(
        ("counted", number),
        NumberCard(number, leading=won, dim=not won),
        card,
        200 + number,
        ms=300,
        enter=Pose.at(card, face=-1),
    )
    pitch = min(52, lanes.height() / len(holdings))
    top = lanes.center().y() - pitch * len(holdings) / 2
    for seat in range(len(holdings)):
        lane = QRectF(lanes.left(), top + seat * pitch + 1, lanes.width(), pitch - 2)
        scene.add(("lane", seat), Panel(colours.PANEL, radius=lane.height() / 2), lane, 10)
        size = max(24, lane.height())
        face = around(QPointF(lane.left() + size / 2, lane.center().y()), size)
        scene.add(("runner", seat), moment.avatar(seat), face, 12)
        scored = [each for each in NUMBERS if seat in leaders(holdings, each)]
        wide = max(22, lane.height() / ASPECT)
        step = min(wide + 4, (lane.width() - size - wide - 10) / max(1, len(scored) - 1))
        for place, each in enumerate(scored[: sum(1 for each in scored if each <= number)]):
            box = card_box(QPointF(face.right() + 6 + wide / 2 + place * step, lane.center().y()), wide)
            art = NumberCard(each, leading=True)
            scene.add(("scored", seat, each), art, box, 13 + place, ms=400, delay=250, enter=Pose.at(card))
