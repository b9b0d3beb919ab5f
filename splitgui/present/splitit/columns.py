"""The players' columns in Split it, lined up by number."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from splitgui.engine.splitit import events
from splitgui.engine.splitit.cards import FACES, JOKER, NUMBERS, Holding
from splitgui.engine.splitit.scoring import leaders, scores
from splitgui.present.art import colours
from splitgui.present.art.paint import LEFT, RIGHT, around, inset
from splitgui.present.art.pieces import NamePlate, Panel, Pill, Words
from splitgui.present.art.symbols import Sign
from splitgui.present.i18n import tr
from splitgui.present.splitit.art import JesterCap, NumberCard
from splitgui.present.splitit.layout import Layout
from splitgui.present.splitit.words import SplitItMoment
from splitgui.present.stage.scene import FLIGHT_MS, Pose, Scene, Spot, Sprite

_CARD, _BADGE = 20, 60


class Columns:
    """Adds the columns to one scene. `holdings` may include jokers that the player is still placing."""

    def __init__(
        self, scene: Scene, layout: Layout, moment: SplitItMoment, holdings: Sequence[Holding]
    ) -> None:
        self._scene = scene
        self._layout = layout
        self._moment = moment
        self._holdings = holdings

    def add(self, imagined: Sequence[Holding] | None) -> None:
        """`imagined` is how things would stand after what the player is pointing at."""
        event = self._moment.event
        self._scene.add("columns", Panel(), self._layout.columns)
        titles = tr("Column"), tr("Still in the deck"), tr("Points")
        self._scene.sprites |= _header(self._layout, (*self._moment.view.board.to_come(),), titles)
        now = scores(self._holdings, event.number if isinstance(event, events.Counted) else NUMBERS[-1])
        then = scores(imagined) if imagined else now
        for seat in range(len(self._holdings)):
            self._add_player(seat, now[seat], then[seat])
            for face in FACES:
                self._add_column(seat, face)
                if imagined:
                    self._add_gain(seat, face, imagined)
        if isinstance(event, events.Counted):
            self._add_count(event)
        if not any(spot.box.intersects(self._layout.button) for spot in self._scene.spots.values()):
            with self._scene.layer("notes"):
                self._add_aim()

    def _add_aim(self) -> None:
        box = self._layout.button.adjusted(-40, -12, 0, 12)
        aim = Words(
            tr("Have the most 7s? You score 7 points. The same for every number."),
            13,
            colours.MUTED,
            align=LEFT,
            wrap=True,
        )
        self._scene.add(
            "aim-sign", Sign("crown", colours.ACCENT), around(QPointF(box.left(), box.center().y()), 22)
        )
        self._scene.add("aim", aim, box.adjusted(22, 0, 0, 0))

    def _add_player(self, seat: int, score: int, imagined_score: int) -> None:
        scene, layout, moment = self._scene, self._layout, self._moment
        fill = colours.RAISED_MORE if seat == moment.seat else colours.RAISED
        scene.add(("line", seat), Panel(fill, radius=10), layout.line(seat), 1)
        plate = NamePlate(moment.avatar(seat), self._status(seat), moment.mark(seat))
        scene.add(("name", seat), plate, layout.name(seat), 2)
        scene.spots[f"seat-{seat}"] = Spot(
            layout.name(seat),
            tr("{name}: %n point(s)", n=score, name=moment.names[seat]),
            description=self._describe(seat),
        )
        points = Words(str(score), 23, colours.ACCENT, bold=True)
        if imagined_score != score:
            colour = colours.GOOD if imagined_score > score else colours.BAD
            points = Words(f"{score} › {imagined_score}", 19, colour, bold=True)
        scene.add(("points", seat), points, layout.points(seat), 2)

    def _describe(self, seat: int) -> str:
        holding = self._holdings[seat]
        parts = [self._moment.state_of(seat), self._status(seat)]
        for number in holding.numbers:
            column = f"{len(holding.column(number))} × {number}"
            parts.append(
                tr("{column}, leading", column=column) if seat in leaders(self._holdings, number) else column
            )
        if holding.jokers:
            parts.append(f"{len(holding.jokers)} × {tr('joker')}")
        return "; ".join(filter(None, parts))

    def _status(self, seat: int) -> str:
        board = self._moment.view.board
        if board.phase == "over":
            return ""
        playing = (*board.bidders, *(each for contest in board.contests for each in contest.bidders))
        splitting = seat == board.splitter and board.phase == "cut"
        if board.resplit and seat not in playing and not splitting and not self._moment.mark(seat):
            return tr("Done for this round")
        return tr("Has the dividers") if seat == board.splitter else ""

    def _add_column(self, seat: int, face: int) -> None:
        holding = self._holdings[seat]
        cards = holding.jokers if face == JOKER else holding.column(face)
        cards = tuple(card for card in cards if card not in self._scene.sprites)  # Not a joker being placed.
        if not cards:
            return
        leading = face != JOKER and seat in leaders(self._holdings, face)
        boxes = self._layout.fan(seat, face, len(cards))
        for order, (card, box) in enumerate(zip(cards, boxes, strict=True)):
            art = NumberCard(
                card.face, face or None, leading, not leading and face != JOKER, card != cards[-1]
            )
            self._scene.add(card, art, box, _CARD + order, ms=FLIGHT_MS)
        delay = FLIGHT_MS * 0.7 * (self._moment.event is not None)
        if leading:
            crown = around(boxes[-1].topRight() + QPointF(-1, 1), 15)
            sign = Sign("crown", colours.GOLD, colours.INK)
            self._scene.add(("crown", seat, face), sign, Pose.at(crown, 20), _BADGE, delay=delay)
        if len(cards) > 1:
            badge = around(boxes[-1].bottomRight() + QPointF(2, -6), 25, 17)
            self._scene.add(
                ("size", seat, face), Pill(f"×{len(cards)}", False, size=12), badge, _BADGE, delay=delay
            )

    def _add_gain(self, seat: int, face: int, imagined: Sequence[Holding]) -> None:
        now, then = (
            h.jokers if face == JOKER else h.column(face) for h in (self._holdings[seat], imagined[seat])
        )
        if len(then) > len(now):
            cell = inset(self._layout.cell(seat, face), 2)
            self._scene.add(("gain", face), Panel("#308be59a", colours.GOOD, 8, 1.5), cell, 3)
            badge = around(cell.topLeft() + QPointF(12, 7) if now else cell.center(), 28, 18)
            self._scene.add(("gained", face), Pill(f"+{len(then) - len(now)}", size=12), badge, _BADGE + 1)

    def _add_count(self, event: events.Counted) -> None:
        layout = self._layout
        band = layout.cell(None, event.number).united(layout.cell(len(self._holdings) - 1, event.number))
        self._scene.add("count", Panel("#30ffcb47", colours.ACCENT, 10), band, 3, ms=220)
        for seat in event.seats:
            start = Pose.at(around(layout.cell(seat, event.number).center(), 44, 26))
            end = around(layout.points(seat).center() - QPointF(40, 0), 40, 24)
            self._scene.add(
                ("award", event.number, seat), Pill(f"+{event.number}"), end, 90, ms=400, enter=start
            )


@lru_cache(maxsize=4)  # A third of all sprites, and the same in every frame of a drag.
def _header(layout: Layout, to_come: tuple[int, ...], titles: tuple[str, str, str]) -> dict[Hashable, Sprite]:
    scene = Scene(0, 0)
    for face in FACES:
        upper, lower = _halves(layout.cell(None, face))
        scene.add(
            ("number", face), Words(str(face), 16, bold=True) if face != JOKER else JesterCap(), upper, 1
        )
        scene.add(("to-come", face), Words(str(to_come[face]), 12, colours.MUTED), lower, 1)
    upper, lower = _halves(layout.name(None))
    scene.add("number-title", Words(titles[0], 13, bold=True, align=RIGHT), upper, 1)
    scene.add("to-come-title", Words(titles[1], 12, colours.MUTED, align=RIGHT), lower, 1)
    scene.add("points-title", Words(titles[2], 13, bold=True), layout.points(None), 1)
    return scene.sprites


def _halves(box: QRectF) -> tuple[QRectF, QRectF]:
    return box.adjusted(0, 0, 0, -box.height() * 0.42), box.adjusted(0, box.height() * 0.56, 0, 0)
