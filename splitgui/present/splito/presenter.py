"""The Splito table."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from splitgui.bots.coach import Hint
from splitgui.engine.game import Outcome
from splitgui.engine.splito import events
from splitgui.engine.splito.board import View
from splitgui.engine.splito.cards import ROUNDS, VALUE_CARDS, passes_to, zone_at
from splitgui.engine.splito.moves import Play
from splitgui.engine.splito.scoring import Standing
from splitgui.present.art.cards import CardBack, card_box
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Pill
from splitgui.present.cues import Cue
from splitgui.present.i18n import tr
from splitgui.present.play.presenter import Breakdown, Choose, Presenter, outline
from splitgui.present.splito import advice, words
from splitgui.present.splito.art import Chip
from splitgui.present.splito.hand import STAGGER_MS, Hand
from splitgui.present.splito.layout import FOOTER, Layout
from splitgui.present.splito.words import SplitoMoment
from splitgui.present.splito.zone_art import ZoneLayout
from splitgui.present.splito.zones import Zones, face_of
from splitgui.present.stage.scene import FLIGHT_MS, Pose, Scene

_LAID = 300


class SplitoPresenter(Presenter[View, events.Event]):
    def __init__(self, moment: SplitoMoment, choose: Choose) -> None:
        super().__init__(moment, choose)
        self._own = moment.seat or 0
        self._hand: Hand | None = None

    def show(self, moment: SplitoMoment) -> None:
        super().show(moment)
        view = moment.view
        if moment.seat is None or not (view.hand or isinstance(moment.event, events.Revealed)):
            self._hand = None
        elif self._hand and self._hand.round == view.board.round:
            self._hand.moment = moment
        else:
            played = (
                [moment.event.plays[moment.seat].card] if isinstance(moment.event, events.Revealed) else []
            )
            self._hand = Hand(moment, moment.seat, [*view.hand, *played], self.choose)

    def compose(self, scene: Scene) -> None:
        layout = Layout(scene.width, scene.height, self.moment.view.board.seats, self._own)
        hand = self._hand
        card = hand.in_question(scene) if hand else None
        zones = Zones(scene, layout, self.moment, self._own)
        zones.add(card, hand.target(scene, layout) if hand else None)
        if hand:
            hand.add(scene, layout, zones.effects)
        match self.moment.event:
            case events.Revealed() as event:
                self._add_reveal(scene, layout, event)
            case events.Passed():
                self._add_passing(scene, layout)
            case events.Counted() | events.Multiplied() as event:
                self._add_count(scene, layout, event)
        self.prompt(scene, *self._guidance(scene, card))

    def heading(self) -> str:
        return tr("Round {round} of {rounds}", round=self.moment.view.board.round, rounds=ROUNDS)

    def narrate(self, moment: SplitoMoment) -> list[str]:
        return words.narrate(moment)

    def linger(self) -> int:
        board = self.moment.view.board
        match self.moment.event:
            case events.Revealed():
                return 1500 + 130 * board.seats
            case events.Dealt() | events.Passed():
                return 350 + FLIGHT_MS + STAGGER_MS * board.cards_in_hand
        return 1100

    def breakdown(self, outcome: Outcome) -> Breakdown:
        standing = Standing(self.moment.view.board)
        factors = map(standing.factors, range(len(outcome.scores)))
        return Breakdown(
            [tr("Left zone"), "", tr("Right zone"), ""],
            [[str(left), "×", str(right), "="] for left, right in factors],
            tr("Value cards"),
            tr("Tied on points, so the player with the fewest value cards wins."),
        )

    def cue(self) -> Cue | None:
        match self.moment.event:
            case events.Dealt() | events.Passed():
                return "deal"
            case events.Revealed():
                return "reveal"
        return "snap"

    def lay_open(self, scene: Scene, piles: Sequence[tuple[int | None, Sequence[str]]]) -> None:
        board = self.moment.view.board
        area = Layout(scene.width, scene.height, board.seats, self._own).hand
        lines = -(-len(piles) // 2)
        height = min(34, area.height() / lines)
        for seat, (_, cards) in enumerate(piles):
            start = area.topLeft() + QPointF(
                seat // lines * area.width() / 2 + 16, (seat % lines + 0.5) * height
            )
            if cards:
                scene.add(("open", seat), self.moment.avatar(seat), around(start, height - 3))
            for place, card in enumerate(cards):
                art = Chip(card if card in VALUE_CARDS else board.objective(card))
                scene.add(
                    ("open", seat, place), art, around(start + QPointF(36 + 36 * place, 0), 34, height - 3)
                )

    def spell(self, move: Play) -> str:
        return advice.spell(self.moment.view.board, move)

    def justify(self, hint: Hint) -> str:
        return advice.justify(hint.reason)

    def mark(self, scene: Scene, move: Play, good: bool) -> None:
        zone = zone_at(self._own, move.side, self.moment.view.board.seats)
        for part, key in (("card", f"card-{move.card}-0"), ("zone", f"zone-{zone}")):
            if key in scene.spots:
                outline(scene, part, scene.spots[key].box, good)
        if f"card-{move.card}-0" in scene.spots:  # The keyboard starts where the mark is.
            scene.home = f"play-{move.side}" if "play-left" in scene.spots else f"card-{move.card}-0"

    def _guidance(self, scene: Scene, card: str | None) -> tuple[str, str]:
        moment, board = self.moment, self.moment.view.board
        match moment.event:
            case events.Revealed():
                return tr("Everyone shows their card"), ""
            case events.Passed():
                return tr("Everyone passes their cards to the left"), ""
            case None:
                pass
            case _:
                return self.narrate(moment)[0], ""
        if moment.may_choose and not moment.choice:
            line = tr("Play one card in your left or your right zone")
            detail = tr("Your score is your left zone times your right zone, so look after both.")
            if scene.by_keyboard:
                detail = tr("Enter picks a card up. 1 plays it left, 2 plays it right.")
        else:
            line, detail = self.waiting_words()
        for index, common in enumerate(board.common):
            if scene.pointed == f"common-{index}":
                card = common
        return line, words.explanation(board.objective(card)) if card and card not in VALUE_CARDS else detail

    def _add_reveal(self, scene: Scene, layout: Layout, event: events.Revealed) -> None:
        board = self.moment.view.board
        for seat, play in enumerate(event.plays):
            zone = zone_at(seat, play.side, board.seats)
            box = layout.laid(zone, seat)
            cell = ZoneLayout(layout.zone(zone), FOOTER * layout.is_near(zone)).place_of(play.card)
            own = self._hand and seat == self._own
            scene.add(
                self._hand.sprite_key(play.card) if self._hand and own else ("laid", board.round, seat),
                face_of(board, play.card),
                box,
                _LAID,
                ms=FLIGHT_MS,
                enter=Pose.at(layout.token(seat), face=-1),
                leave=Pose.at(card_box(cell.center(), cell.height()), opacity=0.2),
            )
            badge = around(QPointF(box.center().x(), box.top() - 4), 24)
            scene.add(("by", seat), self.moment.avatar(seat), badge, _LAID + 1, delay=FLIGHT_MS * 0.8)

    def _add_passing(self, scene: Scene, layout: Layout) -> None:
        """The hands of the others. The player's own hand leaves and arrives by itself."""
        board = self.moment.view.board
        for seat in range(board.seats):
            to = passes_to(seat, board.seats)
            if self._hand is None or self._own not in (seat, to):
                for layer in (-1, 0, 1):
                    start, end = (
                        Pose.at(layout.token(s).translated(layer * 6, 0), layer * 14) for s in (seat, to)
                    )
                    scene.add(
                        ("passing", board.round, seat, layer), CardBack(), end, _LAID, ms=750, enter=start
                    )

    def _add_count(self, scene: Scene, layout: Layout, event: events.Counted | events.Multiplied) -> None:
        if isinstance(event, events.Counted):
            centre, text = layout.zone(event.zone).topRight() + QPointF(-32, 10), str(event.points)
        else:
            centre, text = layout.hand.center(), self.narrate(self.moment)[0]
        box = around(centre, 50 + 15 * len(text), 44)
        enter = Pose.at(around(centre, box.width() / 3, 18), opacity=0)
        scene.add(event, Pill(text, size=26), box, _LAID, ms=260, enter=enter)
