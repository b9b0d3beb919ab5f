"""Putting jokers in columns."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from splitgui.engine.splitit.cards import JOKER, Holding
from splitgui.engine.splitit.moves import Jokers
from splitgui.present.art import colours
from splitgui.present.art.paint import around, inset
from splitgui.present.art.pieces import Panel
from splitgui.present.i18n import tr
from splitgui.present.play.presenter import Choose
from splitgui.present.splitit.art import NumberCard
from splitgui.present.splitit.decision import Decision, Guidance
from splitgui.present.splitit.layout import Layout
from splitgui.present.splitit.row import Row
from splitgui.present.splitit.words import SplitItMoment
from splitgui.present.stage.scene import IN_HAND, Scene, Spot


class PlacingJokers(Decision):
    def __init__(self, moment: SplitItMoment, choose: Choose) -> None:
        super().__init__(moment, choose)
        self._own = moment.view.board.holdings[self._seat]
        self._placed: list[int] = []

    @property
    def holdings(self) -> Sequence[Holding]:
        return self._with_own(self._own.placing(self._placed))

    def compose(self, scene: Scene, layout: Layout, row: Row) -> Guidance:
        if self._placed:
            scene.button("undo", layout.button, tr("Take back"), self._take_back, primary=False)
            scene.keys[Qt.Key.Key_Backspace] = self._take_back
        jokers = self._own.jokers[len(self._placed) :]
        cells = {number: layout.cell(self._seat, number) for number in self._own.numbers if jokers}
        aimed_at = None
        for number, cell in cells.items():
            key = f"column-{number}"
            if cell.contains(scene.drag.pointer) if scene.drag else scene.pointed == key:
                aimed_at = number
            scene.add(key, Panel("#30ffcb47", colours.ACCENT, 8), inset(cell, 2), 2)
            scene.spots[key] = Spot(cell, tr("Column {number}", number=number), partial(self._place, number))
            scene.digit(number, partial(self._place, number))
            scene.home = key
        places = row.geometry(len(jokers), 0)
        for index, joker in enumerate(jokers):
            key, box = f"joker-{joker.index}", places.card(index, 0)
            row.add_card(joker, box, index)
            scene.spots[key] = Spot(box, tr("Joker"), drop=partial(self._drop, cells), focusable=False)
            if drag := scene.dragging(key):
                scene.add(joker, NumberCard(JOKER), around(drag.pointer, 50, 70), IN_HAND, ms=0)
        imagined = self._with_own(self._own.placing([*self._placed, aimed_at])) if aimed_at else None
        line = tr("Put a joker in one of your columns")
        return Guidance(line, tr("It counts as that number for the rest of the game."), imagined)

    def _drop(self, cells: dict[int, QRectF], point: QPointF) -> None:
        for number, cell in cells.items():
            if cell.adjusted(0, -20, 0, 20).contains(point):
                self._place(number)
                return

    def _place(self, number: int) -> None:
        self._placed.append(number)
        if len(self._placed) == len(self._own.jokers):
            self._choose(Jokers(tuple(sorted(self._placed))))

    def _take_back(self) -> None:
        self._placed.pop()
        if self.moment.choice:
            self._choose(None)
