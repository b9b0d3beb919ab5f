"""The players' columns in Split it, lined up by number."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art import colours
from splitgui.present.art.faces import mood_after
from splitgui.present.art.paint import LEFT, RIGHT, Art, around, inset
from splitgui.present.art.pieces import MarkedAvatar, NamePlate, Panel, Pill, Words
from splitgui.present.art.symbols import Sign
from splitgui.present.i18n import tr
from splitgui.present.stage.scene import FLIGHT_MS, NUDGE_MS, Pose, Scene, Spot
from splitgui.splitit.rules import events
from splitgui.splitit.rules.cards import FACES, JOKER, NUMBERS, Card, Holding
from splitgui.splitit.rules.scoring import leaders, scores
from splitgui.splitit.show.art import JesterCap, NumberCard, Pile, Tally
from splitgui.splitit.show.layout import Layout
from splitgui.splitit.show.words import SplitItMoment

_CARD, _BADGE = 20, 60
_CROWN_MS, _POINTS_MS = FLIGHT_MS, FLIGHT_MS + 400
"""How long after the cards set off the crowns move, and the scores count."""


class Columns:
    """Adds the columns to scenes. They are most of the table, so they are kept until they change."""

    def __init__(self) -> None:
        self._made_from: object = None
        self._part = Scene(0, 0)

    def add(
        self,
        scene: Scene,
        layout: Layout,
        moment: SplitItMoment,
        holdings: Sequence[Holding],
        imagined: Sequence[Holding] | None = None,
    ) -> None:
        """`holdings` may include jokers that the player is still placing.

        `imagined` is how things would stand after what the player is pointing at.
        """
        elsewhere = {key for key in scene.sprites if isinstance(key, Card)}
        made_from = layout, moment, tuple(holdings), imagined, elsewhere, scene.viewer, scene.back
        if made_from != self._made_from:
            self._made_from, self._part = made_from, Scene(0, 0, viewer=scene.viewer, back=scene.back)
            _Grid(self._part, layout, moment, holdings, elsewhere).add(imagined)
        scene.include(self._part)
        taken = any(spot.box.intersects(layout.button) for spot in scene.spots.values())
        if not (taken or scene.viewer.form == "sideways"):
            with scene.layer("notes"):
                _add_legend(scene, layout.button, moment)


class _Grid:
    """Adds every player's line to one scene, without the cards that lie `elsewhere`."""

    def __init__(
        self,
        scene: Scene,
        layout: Layout,
        moment: SplitItMoment,
        holdings: Sequence[Holding],
        elsewhere: set[Card],
    ) -> None:
        self._elsewhere = elsewhere
        self._scene = scene
        self._layout = layout
        self._moment = moment
        self._holdings = holdings

    def add(self, imagined: Sequence[Holding] | None) -> None:
        event = self._moment.event
        self._scene.add("columns", Panel(), self._layout.columns)
        to_come = () if self._scene.compact else (*self._moment.view.board.to_come(),)
        _add_header(self._scene, self._layout, to_come)
        now = scores(self._holdings, self._moment.update.house)
        before = (
            scores(self._moment.before.board.holdings, self._moment.update.house)
            if isinstance(event, events.Won | events.Placed)
            else now
        )
        for seat in range(len(self._holdings)):
            self._add_player(seat, before[seat], now[seat])
            self._add_points(
                seat,
                before[seat],
                now[seat],
                scores(imagined, self._moment.update.house)[seat] if imagined else now[seat],
            )
            for face in FACES:
                self._add_column(seat, face, imagined[seat] if imagined else None)
        for seat in (each for each, score in enumerate(now) if score == max(now) > min(now)):
            corner = self._layout.token(seat).topLeft() - QPointF(3, 1)
            crown = Pose.at(around(corner, 20), -20)
            self._scene.add(
                ("leader", seat), Sign("crown", colours.GOLD, colours.INK), crown, _BADGE, delay=_POINTS_MS
            )
        for number in NUMBERS:
            self._add_crowns(number, imagined or self._holdings)
            self._add_margin(number, imagined or self._holdings)
        if isinstance(event, events.Counted):
            band = self._layout.cell(None, event.number).united(self._layout.cell(len(now) - 1, event.number))
            self._scene.add("count", Panel("#30ffcb47", colours.ACCENT, 10), band, 3, ms=220)

    def _add_player(self, seat: int, before: int, score: int) -> None:
        scene, layout, moment = self._scene, self._layout, self._moment
        fill = colours.RAISED_MORE if seat == moment.seat else colours.RAISED
        scene.add(("line", seat), Panel(fill, radius=10), layout.line(seat), 1)
        face = moment.avatar(
            seat, mood_after(before, score), layout.row.center() - layout.token(seat).center()
        )
        plate = NamePlate(face, "" if scene.compact else self._status(seat), moment.mark(seat))
        token = MarkedAvatar(face, moment.mark(seat))
        scene.add(("name", seat), token if layout.upright else plate, layout.name(seat), 2)
        scene.spots[f"seat-{seat}"] = Spot(
            layout.name(seat),
            tr("{name}: %n point(s)", n=score, name=moment.names[seat]),
            description=self._describe(seat),
        )

    def _add_points(self, seat: int, before: int, now: int, imagined: int) -> None:
        scene, box = self._scene, self._layout.points(seat)
        if imagined != now:
            text = str(imagined) if scene.compact else f"{now} › {imagined}"
            scene.add(("points", seat), Words(text, 20, _colour(now, imagined), bold=True), box, 4)
            return

        def face(points: int) -> Art:
            return Words(str(points), 21 if scene.compact else 23, _colour(before, points), bold=True)

        scene.score(("points", seat), face, box, before, now, _POINTS_MS)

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

    def _add_column(self, seat: int, face: int, imagined: Holding | None) -> None:
        """Add one column. The cards that a choice would bring lie there already, faintly."""
        scene, cards = self._scene, _pile(self._holdings[seat], face)
        coming = _pile(imagined, face)[len(cards) :] if imagined else ()
        cards = tuple(card for card in cards if card not in self._elsewhere)  # Not a joker being placed.
        if not (cards or coming):
            return
        leading = face != JOKER and seat in leaders(self._holdings, face)
        boxes, cell = self._layout.fan(seat, face, len(cards) + len(coming)), self._layout.cell(seat, face)
        for order, (card, box) in enumerate(zip(cards, boxes, strict=False)):
            art = NumberCard(
                card.face, face or None, leading, not leading and face != JOKER, order + 1 < len(boxes)
            )
            ms = FLIGHT_MS if self._moment.event or not coming else NUDGE_MS
            until_covered = (replace(art, covered=False),) * 12 if art.covered and self._moment.event else ()
            scene.add(card, art, box, _CARD + order, ms=ms, flipbook=until_covered)
        for order, (card, box) in enumerate(zip(coming, boxes[len(cards) :], strict=True), len(cards)):
            art = NumberCard(card.face, face or None, covered=order + 1 < len(boxes))
            scene.add(("coming", card), art, Pose.at(box, opacity=0.8), _CARD + order)
        if coming:
            scene.add(
                ("gain", face), Panel("#308be59a", colours.GOOD, 8, 2), self._layout.cell(seat, face), 3
            )
        if leading:
            scene.add(("lead", seat, face), Panel("#48ffcb47", radius=8), inset(cell, 1), 2, delay=_CROWN_MS)
        if self._moment.event and len(cards) != len(_pile(self._moment.before.board.holdings[seat], face)):
            scene.changing.append(cell)
        scene.worth_reading.append(cell)
        has_a_margin = seat == self._moment.seat and face != JOKER
        if not scene.compact:
            scene.add(("size", seat, face), Tally(len(boxes)), self._layout.tally(seat, face), _BADGE)
        elif len(boxes) > 1 and not has_a_margin:
            badge = self._layout.badge(seat, face, 30 if len(boxes) > 9 else 24)
            scene.add(
                ("size", seat, face),
                Pile(len(boxes)),
                badge,
                _BADGE,
                delay=_CROWN_MS * 0.7 if self._moment.event else 0,
            )

    def _add_margin(self, number: int, holdings: Sequence[Holding]) -> None:
        """Say by how many cards the viewer is ahead or behind. A spectator is told the leader's margin."""
        sizes = [len(each.column(number)) for each in holdings]
        seat = sizes.index(max(sizes)) if self._moment.seat is None else self._moment.seat
        if not any(sizes) or (self._scene.compact and self._moment.seat is None):
            return
        margin = sizes[seat] - max(size for other, size in enumerate(sizes) if other != seat)
        text = f"{margin:+}".replace("-", "−") if margin else "="
        fill = colours.MINT if margin > 0 else colours.CORAL if margin else colours.GOLD
        if self._scene.compact:
            box = self._layout.badge(seat, number)
        else:
            tally = self._layout.tally(seat, number)
            box = around(QPointF(tally.center().x(), tally.top() - 11), 28, 18)
        if not sizes[seat]:
            box.moveCenter(self._layout.cell(seat, number).center())
        self._scene.add(
            ("margin", number), Pill(text, size=12 if self._scene.compact else 13, fill=fill), box, _BADGE
        )

    def _add_crowns(self, number: int, holdings: Sequence[Holding]) -> None:
        """Crown the leaders. A crown keeps its key when the lead changes, so it crosses the table."""
        event, sign = self._moment.event, Sign("crown", colours.GOLD, colours.INK)
        had = leaders(self._moment.before.board.holdings, number)
        for order, seat in enumerate(leaders(holdings, number)):
            top = self._layout.fan(seat, number, len(holdings[seat].column(number)))[-1]
            seized = isinstance(event, events.Won | events.Placed) and seat not in had
            corner = top.topRight() if self._scene.compact else self._layout.fan(seat, number, 1)[0].topLeft()
            crown = Pose.at(
                around(corner + QPointF(0, 2), 24 if seized else 17), 20 if self._scene.compact else -20
            )
            self._scene.add(
                ("crown", number, order),
                sign,
                crown,
                _BADGE + 1,
                ms=450 if event else NUDGE_MS,
                delay=_CROWN_MS if seized else 0,
            )


def _add_legend(scene: Scene, free: QRectF, moment: SplitItMoment) -> None:
    """Explain one of the columns' signs, each round another."""
    legends: list[tuple[Art, str]] = [
        (
            Sign("crown", colours.ACCENT),
            tr("Have the most 7s? You score 7 points. The same for every number."),
        ),
        (JesterCap(), tr("A joker counts as one more card of a number that you have.")),
    ]
    if moment.seat is not None:
        legends.insert(
            1,
            (
                Pill("−2", size=12, fill=colours.CORAL),
                tr("Someone has two more cards of this number than you."),
            ),
        )
    picture, text = legends[(moment.view.board.round - 1) % len(legends)]
    box = free.adjusted(14, 0, 0, 0) if scene.compact else free.adjusted(-40, -12, 0, 12)
    scene.add("aim-sign", picture, around(QPointF(box.left(), box.center().y()), 26, 22))
    scene.add("aim", Words(text, 13, colours.MUTED, align=LEFT, wrap=True), box.adjusted(22, 0, 0, 0))


def _pile(holding: Holding, face: int) -> tuple[Card, ...]:
    return holding.jokers if face == JOKER else holding.column(face)


def _colour(before: int, after: int) -> str:
    return colours.GOOD if after > before else colours.BAD if after < before else colours.ACCENT


def _add_header(scene: Scene, layout: Layout, to_come: tuple[int, ...]) -> None:
    for face in FACES:
        cell = layout.cell(None, face)
        upper, lower = _halves(cell) if to_come else (cell, cell)
        scene.add(
            ("number", face), Words(str(face), 16, bold=True) if face != JOKER else JesterCap(), upper, 1
        )
        if to_come:
            scene.add(("to-come", face), Words(str(to_come[face]), 13, colours.MUTED), lower, 1)
    if not to_come:
        return
    upper, lower = _halves(layout.name(None))
    scene.add("number-title", Words(tr("Column"), 13, bold=True, align=RIGHT), upper, 1)
    scene.add("to-come-title", Words(tr("Still in the deck"), 13, colours.MUTED, align=RIGHT), lower, 1)
    scene.add("points-title", Words(tr("Points"), 13, bold=True), layout.points(None), 1)


def _halves(box: QRectF) -> tuple[QRectF, QRectF]:
    return box.adjusted(0, 0, 0, -box.height() * 0.42), box.adjusted(0, box.height() * 0.56, 0, 0)
