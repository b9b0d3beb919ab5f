"""The players of the Splito table, with their scores, and the common objectives."""

from collections.abc import Sequence
from functools import partial
from math import prod

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from splitgui.engine.house import House
from splitgui.present.art import colours
from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.faces import mood_after
from splitgui.present.art.paint import CENTRE, LEFT, Art, around, inset, pen, plate, write
from splitgui.present.art.pieces import Avatar, MarkedAvatar, Panel, Words
from splitgui.present.i18n import tr
from splitgui.present.stage.scene import FLIGHT_MS, Pose, Scene, Spot
from splitgui.splito.rules.cards import owners
from splitgui.splito.rules.objectives import Objective
from splitgui.splito.rules.scoring import either_side
from splitgui.splito.show import words
from splitgui.splito.show.art import PARCHMENT, pictogram
from splitgui.splito.show.layout import Layout
from splitgui.splito.show.telling import Telling
from splitgui.splito.show.words import SplitoMoment
from splitgui.splito.show.zone_art import Player, is_wide, score_box
from splitgui.splito.show.zones import POINTS_MS


def scores_from(zone_points: Sequence[int], house: House) -> tuple[int, ...]:
    return house.scores(prod(either_side(zone_points, seat)) for seat in range(len(zone_points)))


def add_players(
    scene: Scene, layout: Layout, moment: SplitoMoment, telling: Telling, lit: Sequence[int]
) -> None:
    if layout.table:
        scene.add("table", Panel(colours.RAISED, colours.WOOD, 24, 7), layout.table)
    house = telling.board.house
    then, now = (scores_from(points, house) for points in (telling.points_before, telling.points))
    for seat, box in layout.plates.items():
        leading = now[seat] == max(now) > min(now)
        token = MarkedAvatar(
            moment.avatar(seat, mood_after(then[seat], now[seat]), scene.box.center() - box.center()),
            moment.mark(seat),
        )
        before = Player(MarkedAvatar(moment.avatar(seat)), then[seat] == max(then) > min(then))
        flipbook = (before,) if telling.lit else ()
        scene.add(
            ("player", seat),
            Player(token, leading),
            box,
            3,
            delay=POINTS_MS * len(flipbook),
            flipbook=flipbook,
        )
        colour = (
            colours.GOOD
            if now[seat] > then[seat]
            else colours.BAD
            if now[seat] < then[seat]
            else colours.ACCENT
        )
        face = partial(_score, colour, 16 if scene.compact else 22, is_wide(box))
        scene.score(("score", seat), face, score_box(box), then[seat], now[seat], POINTS_MS)
        if seat in lit or (seat == moment.seat and scene.compact):
            rim = colours.ACCENT if seat in lit else None
            scene.add(
                ("plate", seat),
                Panel(colours.RAISED_MORE, rim, 10),
                box.adjusted(0 if scene.compact else -3, -1, 0, 1),
                2,
            )
        left, right = either_side(telling.points, seat)
        name = f"{moment.names[seat]}: {words.sum_of(left, right, house.bonus(seat))}"
        description = "; ".join(filter(None, (moment.state_of(seat), tr("leading") if leading else "")))
        # The own plate lies between the two play buttons, where the arrows must pass it by.
        scene.spots[f"seat-{seat}"] = Spot(box, name, focusable=seat != moment.seat, description=description)


def add_product(scene: Scene, box: QRectF, seat: int, telling: Telling) -> None:
    def product(points: list[int]) -> Art:
        left, right = either_side(points, seat)
        return Words(
            words.sum_of(left, right, telling.board.house.bonus(seat)),
            20 if scene.compact else 24,
            colours.ACCENT,
            bold=True,
        )

    scene.scores.append(box)
    flipbook = (product(telling.points_before),) if telling.lit else ()
    scene.add("product", product(telling.points), box, 2, delay=POINTS_MS * len(flipbook), flipbook=flipbook)


def add_commons(scene: Scene, layout: Layout, moment: SplitoMoment, telling: Telling) -> str:
    """Add the common objectives. Returns the explanation of the one that is being pointed at."""
    board, explanation = telling.board, ""
    for index, (card, box) in enumerate(zip(board.common, layout.commons, strict=True)):
        objective, zone = board.objective(card), telling.standing.common_holders[card]
        for change in (each for each in telling.untold if each.objective == objective):
            zone = change.zone if change.points < 0 else None if zone == change.zone else zone
        holders = () if zone is None else tuple(map(moment.avatar, owners(zone, board.seats)))
        nobody = tr("Tied: nobody") if telling.standing.is_tied(objective) else tr("nobody yet")
        holder = nobody if zone is None else words.zone_name(moment, zone)
        key = f"common-{index}"
        name = tr(
            "For any zone. {explanation} Now: {holder}.",
            explanation=words.explanation(objective),
            holder=holder,
        )
        scene.spots[key] = Spot(box, name, explains=True)
        explanation = name if scene.pointed == key else explanation
        if box.height() < 60:
            scene.add(key, _Common(objective, words.caption(objective), holders, nobody), box, 2)
        else:
            _add_as_a_card(scene, key, words.face_of(board, card), box, holders, nobody)
    if layout.commons[0].height() >= 60:
        both = layout.commons[0].united(layout.commons[1])
        title = QRectF(both.left(), both.top() - 20, both.width(), 18)
        scene.add("common", Words(tr("Common objectives"), 13, colours.MUTED), title)
    return explanation


def _add_as_a_card(
    scene: Scene, key: str, face: Art, box: QRectF, holders: tuple[Avatar, ...], nobody: str
) -> None:
    width = min(box.width() - 2, (box.height() - 28) / ASPECT)
    card = card_box(QPointF(box.center().x(), box.top() + width * ASPECT / 2), width)
    scene.add(key, face, card, 2, ms=FLIGHT_MS, enter=Pose.at(card, opacity=0, face=-1))
    under = around(QPointF(card.center().x(), card.bottom() + 16), box.width() + 2, 28)
    if not holders:
        scene.add((key, "nobody"), Words(nobody, 13, colours.MUTED, wrap=True), under)
    for shift, holder in zip((-12, 12), holders, strict=False):
        scene.add((key, holder.seat), holder, around(under.center() + QPointF(shift, 0), 26))


def _score(colour: str, size: int, beside: bool, score: int) -> Art:
    return Words(str(score), size, colour, bold=True, align=LEFT if beside else CENTRE)


class _Common(Art, frozen=True):
    """A common objective where there is no room for a card."""

    objective: Objective
    title: str
    holders: tuple[Avatar, ...]
    nobody: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        plate(painter, box, 8, PARCHMENT, pen("#d9b45a", 1.5))
        pictogram(painter, QRectF(box.left() + 4, box.top() + 4, 38, box.height() - 8), self.objective)
        rest = box.adjusted(44, 0, -2, 0)
        if box.width() > 200:
            write(
                painter,
                rest.adjusted(4, 0, -84, 0),
                self.title,
                14,
                colours.INK,
                bold=True,
                align=LEFT,
                wrap=True,
            )
            rest.setLeft(rest.right() - 80)
        for shift, holder in zip((-12, 12), self.holders, strict=False):
            holder.paint(painter, around(rest.center() + QPointF(shift, 0), 26))
        if not self.holders:
            write(painter, inset(rest, 1), self.nobody, 13, colours.INK_SOFT, wrap=True)
