"""The Split it table."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from splitgui.bots.coach import Hint
from splitgui.engine.game import Outcome
from splitgui.present.art import colours
from splitgui.present.art.cards import card_box
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Pill, Words
from splitgui.present.cues import Cue
from splitgui.present.i18n import percent, tr
from splitgui.present.play.presenter import Breakdown, Choose, Presenter, outline
from splitgui.present.stage.scene import Pose, Scene
from splitgui.splitit.rules import events
from splitgui.splitit.rules.board import View
from splitgui.splitit.rules.cards import NUMBERS, Colour, Zone
from splitgui.splitit.rules.moves import Bid, Cut, Jokers, Move, Remove
from splitgui.splitit.rules.scoring import leaders, scores
from splitgui.splitit.show import advice, drama, words
from splitgui.splitit.show.art import NumberCard
from splitgui.splitit.show.columns import Columns
from splitgui.splitit.show.cutting import Cutting
from splitgui.splitit.show.decision import Decision
from splitgui.splitit.show.drama import LANDING
from splitgui.splitit.show.jokers import PlacingJokers
from splitgui.splitit.show.layout import Layout, layout_of
from splitgui.splitit.show.picking import Bidding, Removing, SecretBidding
from splitgui.splitit.show.row import DEAL_STAGGER_MS, Row
from splitgui.splitit.show.words import SplitItMoment

_DECISIONS: dict[str, type[Decision]] = {
    "cut": Cutting,
    "remove": Removing,
    "bid": Bidding,
    "jokers": PlacingJokers,
}
_LINGER_MS = {
    events.Split: 800,
    events.Removed: 1200,
    events.Won: 1500,
    events.Discarded: 1200,
    events.Contested: 1500,
    events.Placed: 1500,
}


class SplitItPresenter(Presenter[View, events.Event]):
    def __init__(self, moment: SplitItMoment, choose: Choose) -> None:
        super().__init__(moment, choose)
        self.decision: Decision | None = None
        self._columns = Columns()
        self._reveal: tuple[tuple[Zone, ...], tuple[Colour | None, ...]] | None = None
        """The zones and bids of the reveal being played out, which keep their places until it is done."""

    def show(self, moment: SplitItMoment) -> None:
        same_step = moment.update.step == self.moment.update.step
        super().show(moment)
        if isinstance(moment.event, events.Revealed):
            self._reveal = moment.view.board.zones, moment.event.bids
        elif not isinstance(moment.event, events.Won | events.Discarded | events.Placed):
            self._reveal = None
        if not moment.may_choose:
            self.decision = None
        elif self.decision and same_step:
            self.decision.moment = moment
        else:
            kind = _DECISIONS[moment.view.board.phase]
            self.decision = (SecretBidding if kind is Bidding and self.among_rivals else kind)(
                moment, self.choose
            )

    def compose(self, scene: Scene) -> None:
        moment, board = self.moment, self.moment.view.board
        layout = layout_of(scene, board.seats)
        row = Row(scene, layout, moment, self._reveal[0] if self._reveal else ())
        row.add_piles(inviting=isinstance(self.decision, Removing))
        if scene.viewer.form == "sideways":
            scene.add(
                "heading", Words(self.heading(), 13, colours.MUTED), layout.button.adjusted(-4, -19, 0, -65)
            )
        if self.decision:
            guidance = self.decision.compose(scene, layout, row)
            if guidance.imagined and not scene.viewer.previews:
                guidance = guidance._replace(detail="", imagined=None)
            self._columns.add(scene, layout, moment, self.decision.holdings, guidance.imagined)
            self.prompt(scene, *(self.waiting_words() if moment.choice else guidance[:2]))
            return
        self._add_middle(scene, layout, row)
        self._columns.add(scene, layout, moment, board.holdings)
        if moment.event is None:
            self.prompt(scene, *self.waiting_words())
        else:
            self.prompt(scene, *words.caption(moment, moment.part == drama.LANDING))

    def heading(self) -> str:
        board = self.moment.view.board
        return tr("Round {round} of {rounds}", round=board.round, rounds=board.rounds)

    def narrate(self, moment: SplitItMoment) -> list[str]:
        return words.narrate(moment)

    def scores(self, view: View) -> Sequence[int]:
        return scores(view.board.holdings, view.board.house)

    def startled(self) -> Sequence[int]:
        event = self.moment.event
        return (
            words.clashes(event) if isinstance(event, events.Revealed) and self.moment.part == LANDING else ()
        )

    def parts(self) -> int:
        return 3 if isinstance(self.moment.event, events.Revealed) else 1

    def linger(self) -> int:
        event = self.moment.event
        if isinstance(event, events.Revealed):
            return (650, 750, 1300 if words.clashes(event) else 700)[self.moment.part]
        if isinstance(event, events.Counted):  # The high numbers decide, and get more time.
            return (600 + 60 * event.number) if event.seats else 450
        if isinstance(event, events.Discarded) and event.bidders:
            return 1900
        if isinstance(event, events.Dealt):
            return 900 + DEAL_STAGGER_MS * len(event.cards)
        return next(ms for kind, ms in _LINGER_MS.items() if isinstance(event, kind))

    def breakdown(self, outcome: Outcome) -> Breakdown:
        holdings = self.moment.view.board.holdings
        rows = [
            [str(n) if seat in leaders(holdings, n) else "·" for n in NUMBERS]
            for seat in range(len(holdings))
        ]
        sums = ["+".join(each for each in row if each.isdigit()) for row in rows]
        rule = tr("Tied on points, so the player with the most columns wins.")
        return Breakdown(list(map(str, NUMBERS)), rows, tr("Columns"), rule, sums)

    def cue(self) -> Cue | None:
        match self.moment.event:
            case events.Dealt():
                return "deal"
            case events.Split() | events.Placed() | events.Counted(seats=(_, *_)):
                return "snap"
            case events.Revealed() as event:
                return (None, "reveal", "collision" if words.clashes(event) else "snap")[self.moment.part]
            case events.Discarded(bidders=(_, *_)):
                return "tear"
            case events.Won() if (seat := self.moment.seat) is not None:
                then, now = (self.scores(view)[seat] for view in (self.moment.before, self.moment.view))
                return "gain" if now > then else "loss" if now < then else None
        return None

    def lay_open(self, scene: Scene, piles: Sequence[tuple[int | None, Sequence[int]]]) -> None:
        layout, ((_, deck),) = layout_of(scene, self.moment.view.board.seats), piles
        scene.hide("notes")
        area = layout.hand.adjusted(360, 2, 0, 0) if not scene.compact else layout.button
        across = int(area.width() // 23)
        for order, face in enumerate(deck[: across * int(area.height() // 31)]):
            line, place = divmod(order, across)
            centre = area.topLeft() + QPointF(12 + 23 * place, 16 + 31 * line)
            scene.add(("open", len(deck) - order), NumberCard(face), card_box(centre, 21))

    def spell(self, move: Move) -> str:
        return advice.spell(move, len(self.moment.view.board.row))

    def justify(self, hint: Hint) -> str:
        return advice.justify(hint, self.moment)

    def suggest(self, hint: Hint) -> None:
        super().suggest(hint)
        if isinstance(self.decision, Cutting) and isinstance(hint.move, Cut):
            self.decision.cut = hint.move
        elif isinstance(self.decision, PlacingJokers) and not self.moment.choice:
            self.decision = PlacingJokers(self.moment, self.choose)  # The hint is for all the jokers.

    def mark(self, scene: Scene, move: Move, good: bool) -> None:
        keys = []
        match move:
            case Cut(left, right):
                for gap in (left, right):
                    before, after = (
                        scene.sprites[card].pose for card in self.moment.view.board.row[gap - 1 : gap + 1]
                    )
                    outline(scene, gap, _between(before, after, scene.viewer.form == "upright"), good)
            case Bid(zone) | Remove(zone):
                keys = [f"zone-{zone}"]
            case Jokers(numbers):
                keys = [f"column-{number}" for number in numbers]
        for key in keys:
            if key in scene.spots:
                outline(scene, key, scene.spots[key].box, good)
                scene.home = key
        for bid, share in self.hint.mix if self.hint and self.explains_hint else ():
            if spot := scene.spots.get(f"zone-{bid.colour}"):
                badge = around(spot.box.bottomRight() + QPointF(-30, 3), 54, 22)
                scene.add(("odds", bid), Pill(percent(share), bid == move, size=14), badge, 460)

    def spot_of(self, seat: int, move: Move) -> str | None:
        return f"zone-{move.colour}" if isinstance(move, Bid) else None

    def _add_middle(self, scene: Scene, layout: Layout, row: Row) -> None:
        moment, board, event = self.moment, self.moment.view.board, self.moment.event
        if self._reveal:
            zones, bids = self._reveal
            lying = [
                zone for zone in zones if zone in (*board.zones, *(each.zone for each in board.contests))
            ]
            landed = not isinstance(event, events.Revealed) or moment.part == drama.LANDING
            row.add_zones(
                zones, gone=[zone for zone in zones if zone not in lying], bids=bids if landed else ()
            )
            if landed:
                drama.add_bids(scene, row, moment, bids, lying)
            else:
                drama.add_line_up(scene, layout, moment, bids)
            if isinstance(event, events.Revealed):
                row.add_fixed_dividers(zones)
            if isinstance(event, events.Discarded) and event.bidders and event.zone in zones:
                drama.add_torn_card(scene, event.zone.cards[0], row.boxes[event.zone.cards[0]])
        elif board.zones:
            row.add_zones(board.zones)
            row.add_fixed_dividers(board.zones)
        elif board.row:
            row.add_unsplit(board.row)
        elif board.phase == "over":
            drama.add_count(scene, row.area, moment)


def _between(before: Pose, after: Pose, downwards: bool) -> QRectF:
    """The gap between two cards of the row. A divider may lie there already."""
    middle = QPointF((before.x + after.x) / 2, (before.y + after.y) / 2)
    if downwards:
        return around(middle, before.height + 10, 12)
    room = after.x - before.x - before.width
    return around(middle, room - 14 if room > 20 else room + 10, before.height)
