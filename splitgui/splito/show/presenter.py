"""The Splito table."""

from collections.abc import Sequence
from functools import partial, reduce

from PySide6.QtCore import QPointF, QRectF

from splitgui.bots.coach import Hint
from splitgui.engine.game import Outcome
from splitgui.present.art import colours
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Words
from splitgui.present.cues import Cue
from splitgui.present.i18n import tr
from splitgui.present.play.presenter import Breakdown, Choose, Presenter, outline
from splitgui.present.stage.scene import Scene, Spot
from splitgui.splito.rules import events
from splitgui.splito.rules.board import View
from splitgui.splito.rules.cards import ROUNDS, SIDES, VALUE_CARDS, Side, owners, zone_at
from splitgui.splito.rules.changes import changes
from splitgui.splito.rules.moves import Play
from splitgui.splito.rules.scoring import Standing
from splitgui.splito.show import advice, narration, reveal, words
from splitgui.splito.show.art import Chip
from splitgui.splito.show.hand import Effect, Hand
from splitgui.splito.show.layout import Layout, layout_of
from splitgui.splito.show.players import add_commons, add_players, add_product, scores_from
from splitgui.splito.show.telling import LANDING, Telling, chapters, standing_of, telling_of
from splitgui.splito.show.words import SplitoMoment
from splitgui.splito.show.zone_sheet import ZoneSheet
from splitgui.splito.show.zones import Preview, Zones

_TURNING_MS, _LANDING_MS, _PASSING_MS = 1000, 550, 950
_TELLING_MS, _CHAPTER_MS = 5400, 2400
"""For all chapters of a reveal together, and at most for one. So no round takes more than 8 s."""


class SplitoPresenter(Presenter[View, events.Event]):
    def __init__(self, moment: SplitoMoment, choose: Choose) -> None:
        super().__init__(moment, choose)
        self._hand: Hand | None = None
        self._sheet = ZoneSheet()

    def show(self, moment: SplitoMoment) -> None:
        super().show(moment)
        view = moment.view
        if moment.event is not None:
            self._sheet.open(None)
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
        moment, hand, event = self.moment, self._hand, self.moment.event
        layout, telling = (
            layout_of(scene, moment.view.board.seats, moment.seat, self.shared, self.face_up),
            self._telling(),
        )
        card = hand.in_question(scene) if hand else None
        previews, effects = self._previews(card) if card and scene.viewer.previews else ({}, {})
        lit_zones, lit_seats = self._counted()
        target = hand.target(scene, layout) if hand else None
        if self.shared and moment.may_choose:
            lit_zones = [zone_at(moment.seat or 0, side, moment.view.board.seats) for side in SIDES]
        zones = Zones(scene, layout, moment, telling)
        zones.add(previews, lit_zones if target is None else [target], self._sheet.open)
        with scene.layer("notes"):
            explanation = self._add_middle(scene, layout, telling, lit_seats) or zones.explanation
        if hand:
            hand.add(scene, layout, effects)
        indent = 0.0
        if isinstance(event, events.Revealed):
            indent = reveal.add_reveal(scene, layout, moment, event, telling)
        elif isinstance(event, events.Passed):
            reveal.add_passing(scene, layout, moment)
        elif event is None:
            reveal.add_face_down(scene, layout, moment, zones.insides)
        if card and card not in VALUE_CARDS:
            explanation = words.explanation(moment.view.board.objective(card))
        line, detail = self._guidance(scene, telling, card)
        self.prompt(scene, line, detail if event else explanation or detail, indent)
        self._sheet.add(scene, moment, telling)

    def heading(self) -> str:
        return tr("Round {round} of {rounds}", round=self.moment.view.board.round, rounds=ROUNDS)

    def narrate(self, moment: SplitoMoment) -> list[str]:
        return narration.narrate(moment)

    def scores(self, view: View) -> Sequence[int]:
        return standing_of(view.board).outcome().scores

    def parts(self) -> int:
        return 2 + len(chapters(self.moment)) if isinstance(self.moment.event, events.Revealed) else 1

    def linger(self) -> int:
        match self.moment.event:
            case events.Revealed() if self.moment.part > LANDING:
                return min(_CHAPTER_MS, _TELLING_MS // len(chapters(self.moment)))
            case events.Revealed():
                return _LANDING_MS if self.moment.part else _TURNING_MS
            case events.Counted():
                return 550
            case events.Multiplied():
                return 850
        return _PASSING_MS

    def breakdown(self, outcome: Outcome) -> Breakdown:
        standing, house = Standing(self.moment.view.board), self.moment.view.board.house
        factors = list(map(standing.factors, range(len(outcome.scores))))
        return Breakdown(
            [tr("Left zone"), "", tr("Right zone"), ""],
            [
                [str(left), "×", str(right), f"+ {bonus} =" if (bonus := house.bonus(seat)) else "="]
                for seat, (left, right) in enumerate(factors)
            ],
            tr("Value cards"),
            tr("Tied on points, so the player with the fewest value cards wins."),
            [f"{left} × {right}" for left, right in factors],
            [
                {
                    cell: partial(self._sheet.open, zone_at(seat, side, len(factors)))
                    for cell, side in zip((0, 2), SIDES, strict=True)
                }
                for seat in range(len(factors))
            ],
        )

    @property
    def shows_a_detail(self) -> bool:
        return self._sheet.zone is not None

    def close_detail(self) -> None:
        self._sheet.open(None)

    def turning_point(self, moment: SplitoMoment, winner: int) -> str:
        return narration.turning_point(moment, winner)

    def cue(self) -> Cue | None:
        match self.moment.event:
            case events.Dealt() | events.Passed():
                return "deal"
            case events.Revealed() if lit := self._telling().lit:
                return "gain" if lit[0].points > 0 else "loss"
            case events.Revealed() if not self.moment.part:
                return "reveal"
        return "snap"

    def lay_open(self, scene: Scene, piles: Sequence[tuple[int | None, Sequence[str]]]) -> None:
        board = self.moment.view.board
        area = layout_of(scene, board.seats, None, face_up=True).hand
        if not scene.compact:
            for index in range(len(board.common)):
                scene.sprites.pop(f"common-{index}", None)
                scene.spots.pop(f"common-{index}", None)
        across = 2 if area.width() > 600 else 1
        lines = -(-len(piles) // across)
        height, pitch = min(34, area.height() / lines), min(36, (area.width() / across - 36) / ROUNDS)
        for seat, (_, cards) in enumerate(piles):
            start = area.topLeft() + QPointF(
                seat // lines * area.width() / 2 + 16, (seat % lines + 0.5) * height
            )
            if cards:
                scene.add(("open", seat), self.moment.avatar(seat), around(start, height - 1))
            for place, card in enumerate(cards):
                art = Chip(card if card in VALUE_CARDS else board.objective(card))
                box = around(start + QPointF(pitch * (place + 1), 0), pitch - 2, height - 2)
                scene.add(("open", seat, place), art, box)

    def spell(self, move: Play) -> str:
        return advice.spell(self.moment.view.board, move)

    def justify(self, hint: Hint) -> str:
        return advice.justify(hint.reason)

    def mark(self, scene: Scene, move: Play, good: bool) -> None:
        zone = zone_at(self.moment.seat or 0, move.side, self.moment.view.board.seats)
        for part, key in (("card", f"card-{move.card}-0"), ("zone", f"zone-{zone}")):
            if key in scene.spots:
                outline(scene, part, scene.spots[key].box, good)
        if f"card-{move.card}-0" in scene.spots:  # The keyboard starts where the mark is.
            scene.home = f"play-{move.side}" if "play-left" in scene.spots else f"card-{move.card}-0"

    def spot_of(self, seat: int, move: Play) -> str:
        return f"zone-{zone_at(seat, move.side, self.moment.view.board.seats)}"

    def hand_box(self, scene: Scene) -> QRectF | None:
        layout = layout_of(scene, self.moment.view.board.seats, None, shared=True)
        return None if scene.compact else layout.hand.united(layout.play["left"]).united(layout.play["right"])

    def shown_scores(self) -> Sequence[int]:
        return scores_from(self._telling().points, self.moment.view.board.house)

    def _telling(self) -> Telling:
        reveals = (each for each in reversed(self.past) if isinstance(each.event, events.Revealed))
        return telling_of(self.moment, next(reveals, None))

    def _previews(self, card: str) -> tuple[dict[int, Preview], dict[Side, Effect]]:
        """Both own zones as they would be with the card, which can also cost the other a majority."""
        board, seat = self.moment.view.board, self.moment.seat or 0
        previews, effects = {}, {}
        for side in SIDES:
            play = Play(card, side)
            own = [each for each in changes(board, {seat: play}) if seat in owners(each.zone, board.seats)]
            after = Telling(board.after(seat, play), tuple(own))
            previews[zone_at(seat, side, board.seats)] = Preview(after, card)
            scores = standing_of(board).score(seat), after.standing.score(seat)
            effects[side] = Effect(words.preview(own, after.standing), *scores)
        return previews, effects

    def _counted(self) -> tuple[Sequence[int], Sequence[int]]:
        """The zones and the seats that are lit up."""
        seats = self.moment.view.board.seats
        match self.moment.event:
            case events.Counted(zone):
                return [zone], []
            case events.Multiplied(seat):
                return [zone_at(seat, side, seats) for side in SIDES], [seat]
        return [], [seat for change in self._telling().lit[:1] for seat in change.seats]

    def _add_middle(self, scene: Scene, layout: Layout, telling: Telling, lit: Sequence[int]) -> str:
        moment = self.moment
        add_players(scene, layout, moment, telling, lit)
        if scene.compact and moment.event is None:
            everyone = reduce(QRectF.united, layout.plates.values())
            farther = partial(self._sheet.open, ((moment.seat or 0) + 1) % telling.board.seats)
            scene.spots["other-zones"] = Spot(everyone, tr("The other zones"), farther)
        if layout.heading:
            scene.add("heading", Words(self.heading(), 13, colours.MUTED), layout.heading)
        if scene.compact and self._hand and self._hand.busy:
            return ""
        if layout.product and moment.seat is not None:
            add_product(scene, layout.product, moment.seat, telling)
        return add_commons(scene, layout, moment, telling)

    def _guidance(self, scene: Scene, telling: Telling, card: str | None) -> tuple[str, str]:
        moment = self.moment
        match moment.event:
            case events.Revealed(plays) if telling.lit:
                return narration.cause(moment, plays, telling.lit[0]), narration.effect(moment, telling)
            case events.Revealed():
                return tr("Everyone shows their card"), ""
            case events.Passed():
                return tr("Everyone passes their cards to the left"), ""
            case None if not moment.may_choose or moment.choice:
                return self.waiting_words()
            case None:
                return self._instruction(scene, card)
        return self.narrate(moment)[0], ""

    def _instruction(self, scene: Scene, card: str | None) -> tuple[str, str]:
        line = tr("Play one card in your left or your right zone")
        reason = tr("Your score is your left zone times your right zone, so look after both.")
        if self.shared and not scene.compact:
            line = tr("Play one card in a zone beside you")
            reason = tr("The points of your two zones are multiplied, so look after both.")
        if scene.by_keyboard:
            return line, tr("Enter picks a card up. 1 plays it left, 2 plays it right.")
        if card:
            line = tr("Left or right?") if scene.compact else line
            return line, tr("This holds only for now: the others' cards can change it.")
        if scene.compact and self.moment.view.board.round % 2 == 0:
            return line, tr("Tap the players to see the other zones.")
        return line, reason
