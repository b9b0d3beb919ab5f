"""Cards on their way in Splito: lying face down, turning over, landing, and being passed on."""

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art import colours
from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.paint import around, inset
from splitgui.present.art.pieces import Panel
from splitgui.present.i18n import tr
from splitgui.present.play.presenter import prompt_box
from splitgui.present.stage.scene import FLIGHT_MS, Pose, Scene, Spot
from splitgui.splito.rules import events
from splitgui.splito.rules.cards import SIDES, VALUE_CARDS, passes_to, zone_at
from splitgui.splito.show.layout import Layout
from splitgui.splito.show.telling import TURNING, Telling
from splitgui.splito.show.words import SplitoMoment, face_of, owners_as_seen
from splitgui.splito.show.zone_art import ZoneLayout, face_box
from splitgui.splito.show.zones import inside_of, sprite_key, tiles_of, value_cards

_DEPTH = 300
_WIDEST = 72


def add_face_down(scene: Scene, layout: Layout, moment: SplitoMoment, insides: dict[int, ZoneLayout]) -> None:
    """Add the chosen cards face down, each in its zone, as everyone may see."""
    board = moment.view.board
    for seat, sign in enumerate(moment.update.signs):
        for side in (each for each in SIDES if each == sign and seat != moment.seat):
            if (zone := zone_at(seat, side, board.seats)) in insides:
                own = moment.seat in owners_as_seen(moment, zone)
                beside_the_preview = 1 if scene.compact else -1
                box = insides[zone].slot(
                    beside_the_preview if own else owners_as_seen(moment, zone).index(seat)
                )
                enter = Pose.at(layout.token(seat), opacity=0, face=-1)
                scene.add(
                    ("laid", board.round, seat),
                    moment.back_of(seat),
                    Pose.at(box, 6, face=-1),
                    39,
                    ms=FLIGHT_MS,
                    enter=enter,
                    back=moment.back_of(seat),
                )
                name = tr("Face-down card: {name}", name=moment.names[seat])
                scene.spots[f"face-down-{seat}"] = Spot(box, name, focusable=False)


def add_reveal(
    scene: Scene, layout: Layout, moment: SplitoMoment, event: events.Revealed, telling: Telling
) -> float:
    """Add the revealed cards. Returns the room that they take before the prompt."""
    board = moment.view.board
    before = Telling(board.before(event.plays))
    counts = list(map(len, before.board.zones))
    causes = [seat for change in telling.lit for seat in change.seats]
    for seat, play in enumerate(event.plays):
        zone = zone_at(seat, play.side, board.seats)
        key = sprite_key(board, zone, counts[zone])
        counts[zone] += 1
        shown = _shown_at(layout, moment, before, seat, zone)
        if moment.part == TURNING:
            _turn_over(scene, layout, moment, seat, shown, play.card)
            if zone in layout.zones:
                badge = around(shown.bottomLeft() + QPointF(shown.width() * 0.2 - 9, -8), 24)
                scene.add(("by", seat), moment.avatar(seat), badge, _DEPTH + 20, delay=FLIGHT_MS * 0.8)
        elif sprite := scene.sprites.get(key):
            start = Pose.at(shown, opacity=float(play.card in VALUE_CARDS))
            scene.sprites[key] = sprite._replace(
                enter=start, ms=FLIGHT_MS, depth=sprite.depth + (20 if seat in causes else 0)
            )
            if seat in causes and play.card in VALUE_CARDS:
                box = around(QPointF(sprite.pose.x, sprite.pose.y), sprite.pose.width, sprite.pose.height)
                ring, enter = Panel(None, colours.ACCENT, 6, 3), Pose.at(inset(box, -16), opacity=0)
                scene.changing.append(box)
                scene.add(("cause", seat), ring, inset(box, -2), 47, ms=240, enter=enter)
    return _add_culprit(scene, layout, moment, event, telling.lit[0].seats[-1]) if telling.lit else 0


def _shown_at(layout: Layout, moment: SplitoMoment, before: Telling, seat: int, zone: int) -> QRectF:
    """A revealed card's box: as large as it can be beside the zone's objectives.

    A card for a zone that is out of sight shows by its player.
    """
    if zone not in layout.zones:
        return card_box(face_box(layout.plates[seat]).center() + QPointF(0, 8), 40)
    inside = inside_of(
        layout, moment, zone, len(tiles_of(before, zone)), len(value_cards(before.board, zone))
    )
    room = inside.card_area.adjusted(0, -2, 0, 5)
    width = min(_WIDEST, room.width() / 2 - 6, room.height() / ASPECT)
    from_the_right = 1 - owners_as_seen(moment, zone).index(seat)
    return card_box(
        QPointF(room.right() - width / 2 - from_the_right * (width + 10), room.center().y()), width
    )


def _turn_over(scene: Scene, layout: Layout, moment: SplitoMoment, seat: int, box: QRectF, card: str) -> None:
    board = moment.view.board
    enter = Pose.at(layout.token(seat), face=-1)
    scene.add(
        ("laid", board.round, seat),
        face_of(board, card),
        box,
        _DEPTH + seat,
        ms=FLIGHT_MS,
        enter=enter,
        back=moment.back_of(seat),
    )


def _add_culprit(
    scene: Scene, layout: Layout, moment: SplitoMoment, event: events.Revealed, seat: int
) -> float:
    """Show the card that caused a change beside its sentence, as a compact layout may hide it."""
    if not scene.compact:
        return 0
    area, board = prompt_box(scene), moment.view.board
    box = card_box(QPointF(area.left() + 21, area.center().y()), 36)
    enter = Pose.at(layout.token(seat), opacity=0)
    scene.add(("culprit", seat), face_of(board, event.plays[seat].card), box, _DEPTH, ms=300, enter=enter)
    return 44


def add_passing(scene: Scene, layout: Layout, moment: SplitoMoment) -> None:
    """Add the others' hands as they are passed on. The player's own leaves and arrives by itself."""
    board = moment.view.board
    for seat in range(board.seats):
        if moment.seat not in (seat, to := passes_to(seat, board.seats)):
            start, end = (Pose.at(layout.token(each), 10) for each in (seat, to))
            scene.add(("passing", board.round, seat), moment.back_of(seat), end, _DEPTH, ms=750, enter=start)
