"""Putting jokers in columns."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from splitgui.present.art import colours
from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.paint import around, inset
from splitgui.present.art.pieces import Panel
from splitgui.present.i18n import tr
from splitgui.present.play.presenter import Choose
from splitgui.present.stage.scene import IN_HAND, LEAST_TARGET, Scene, Spot
from splitgui.splitit.rules.cards import JOKER, Holding
from splitgui.splitit.rules.moves import Jokers
from splitgui.splitit.show.art import NumberCard
from splitgui.splitit.show.decision import Decision, Guidance
from splitgui.splitit.show.layout import Layout
from splitgui.splitit.show.row import Row
from splitgui.splitit.show.words import SplitItMoment


class PlacingJokers(Decision):
    def __init__(self, moment: SplitItMoment, choose: Choose) -> None:
        super().__init__(moment, choose)
        self._own = moment.view.board.holdings[self._seat]
        self._placed: list[int] = []
        self._tapped: int | None = None

    @property
    def holdings(self) -> Sequence[Holding]:
        return self._with_own(self._own.placing(self._placed))

    def compose(self, scene: Scene, layout: Layout, row: Row) -> Guidance:
        if self._placed:
            scene.button("undo", layout.button, tr("Take back"), self._take_back, primary=False)
            scene.keys[Qt.Key.Key_Backspace] = self._take_back
        jokers = self._own.jokers[len(self._placed) :]
        area, choices = _divided(row.area, len(self._own.numbers)) if scene.compact else (row.area, None)
        cells = {
            number: choices[order] if choices else layout.cell(self._seat, number)
            for order, number in enumerate(self._own.numbers if jokers else ())
        }
        aimed_at = self._tapped
        for number, cell in cells.items():
            key = f"column-{number}"
            if cell.contains(scene.drag.pointer) if scene.drag else scene.pointed == key:
                aimed_at = number
            scene.add(key, Panel("#30ffcb47", colours.ACCENT, 8), inset(cell, 2), 2)
            if choices:
                scene.add(
                    (key, "card"),
                    NumberCard(number),
                    card_box(cell.center(), min(cell.width(), cell.height() / ASPECT) - 8),
                    3,
                )
            name = tr("Column {number}", number=number)
            scene.spots[key] = Spot(cell, name, partial(self._place, number), previews=True)
            scene.digit(number, partial(self._place, number))
            scene.home = key
        if choices and cells:
            self._add_columns(scene, layout)
        width = min(94, area.height() / ASPECT - 8, area.width() - 16)
        pitch = min(width + 7, (area.width() - width - 8) / max(1, len(jokers) - 1))
        for index, joker in enumerate(jokers):
            key = f"joker-{joker.index}"
            box = card_box(area.center() + QPointF((index - (len(jokers) - 1) / 2) * pitch, 0), width)
            row.add_card(joker, box, index)
            scene.spots[key] = Spot(
                box, tr("Joker"), drop=partial(self._drop, cells), focusable=False, carries=joker
            )
            if drag := scene.dragging(key):
                scene.add(joker, NumberCard(JOKER), around(drag.pointer, 50, 70), IN_HAND, ms=0)
        imagined = self._with_own(self._own.placing([*self._placed, aimed_at])) if aimed_at else None
        line = tr("Put a joker in one of your columns")
        if aimed_at and scene.viewer.touch:
            return Guidance(line, tr("Tap it again to put the joker there."), imagined)
        return Guidance(line, tr("It counts as that number for the rest of the game."), imagined)

    def _add_columns(self, scene: Scene, layout: Layout) -> None:
        """The small columns are one target together: a tap aims at the nearest, and a second one confirms."""

        def tap() -> None:
            at = scene.pointer()
            number = min(
                self._own.numbers,
                key=lambda each: (layout.cell(self._seat, each).center() - at).manhattanLength(),
            )
            if number == self._tapped:
                self._place(number)
            else:
                self._tapped = number

        line = layout.line(self._seat)
        box = around(line.center(), max(line.width(), LEAST_TARGET), max(line.height(), LEAST_TARGET))
        scene.spots["own-columns"] = Spot(box, tr("Columns"), tap, focusable=False)

    def _drop(self, cells: dict[int, QRectF], point: QPointF) -> None:
        near = [number for number, cell in cells.items() if cell.adjusted(0, -20, 0, 20).contains(point)]
        if near:
            self._place(min(near, key=lambda number: (cells[number].center() - point).manhattanLength()))

    def _place(self, number: int) -> None:
        self._placed.append(number)
        self._tapped = None
        if len(self._placed) == len(self._own.jokers):
            self._choose(Jokers(tuple(sorted(self._placed))))

    def _take_back(self) -> None:
        self._placed.pop()
        if self.moment.choice:
            self._choose(None)


def _divided(area: QRectF, count: int) -> tuple[QRectF, list[QRectF]]:
    """Room for the jokers, and a target for each column, as the columns themselves are too small to tap."""
    if area.width() > area.height():
        jokers, rest, across = (
            QRectF(area.left(), area.top(), 130, area.height()),
            area.adjusted(136, 0, 0, 0),
            count,
        )
    else:
        jokers, rest, across = (
            QRectF(area.left(), area.top(), area.width(), 96),
            area.adjusted(0, 100, 0, 0),
            3,
        )
    lines = -(-count // across)
    width, height = min(64, rest.width() / across), min(84, rest.height() / lines)
    corner = QPointF(
        rest.center().x() - width * min(across, count) / 2, rest.center().y() - height * lines / 2
    )
    return jokers, [
        QRectF(corner.x() + i % across * width, corner.y() + i // across * height, width, height)
        for i in range(count)
    ]
