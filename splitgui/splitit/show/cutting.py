"""Laying the dividers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from splitgui.present.art.paint import around, within
from splitgui.present.i18n import tr
from splitgui.present.play.presenter import Choose
from splitgui.present.stage.scene import LEAST_TARGET, Scene, Slide, Spot
from splitgui.splitit.rules.cards import COLOURS, split
from splitgui.splitit.rules.moves import Cut
from splitgui.splitit.show.art import Divider
from splitgui.splitit.show.decision import Decision, Guidance, pointed_zone, zone_title
from splitgui.splitit.show.layout import Layout
from splitgui.splitit.show.row import Row
from splitgui.splitit.show.row_layout import RowLayout
from splitgui.splitit.show.words import SplitItMoment


class Cutting(Decision):
    def __init__(self, moment: SplitItMoment, choose: Choose) -> None:
        super().__init__(moment, choose)
        self._cards = len(moment.view.board.row)
        self.cut = Cut(self._cards // 3, self._cards - self._cards // 3)
        self._active = 0
        self._picked_up = False

    def compose(self, scene: Scene, layout: Layout, row: Row) -> Guidance:
        board = self.moment.view.board
        places = row.geometry(self._cards, 2)
        cut = self.cut
        for which in (0, 1):
            if drag := scene.dragging(f"divider-{which}"):
                cut = self._moved(which, places.nearest_gap(which, drag.centre, self._gaps(which)))
        zones = split(board.row, (cut.left, cut.right))
        pointed = None if scene.drag else pointed_zone(scene, zones)
        row.add_zones(zones)
        for zone in zones:
            click = partial(self._click_row, scene.pointer, places)
            scene.spots[f"zone-{zone.colour}"] = Spot(
                row.mats[zone.colour], zone_title(zone), click, focusable=False
            )
        for which, gap in enumerate((cut.left, cut.right)):
            self._add_divider(scene, row, places, which, gap)
        confirm = partial(self._choose, self.cut)
        scene.button(
            "confirm", layout.button, tr("Split here"), confirm, symbol="" if scene.compact else "enter"
        )
        scene.keys[Qt.Key.Key_Return] = confirm
        scene.notch = cut
        scene.home = f"divider-{self._active}"
        detail = tr("Make three zones. Then everyone secretly picks one.")
        if board.resplit:
            detail = tr("Only {names} are playing for these cards.", names=self.moment.named(board.bidders))
        elif board.removal_follows:
            detail = tr("Make three zones. The other player removes one, and then you both pick.")
        if scene.by_keyboard:
            detail = tr("Left and Right move a divider, Up and Down take the other one, Enter confirms.")
        return self._guidance(tr("Your split: drag the two dividers"), detail, pointed)

    def _add_divider(self, scene: Scene, row: Row, places: RowLayout, which: int, gap: int) -> None:
        key, box = f"divider-{which}", places.divider(which, gap)
        shown, drag = QRectF(box), scene.dragging(key)
        ends = (places.divider(which, self._gaps(which)[end]).center() for end in (0, -1))
        track = QRectF(*ends)
        if drag:
            shown.moveCenter(within(track, drag.centre))
        lit = bool(drag) or scene.pointed == key or (self._picked_up and which == self._active)
        row.add_divider(which, Divider(COLOURS[which], COLOURS[which + 1], True, lit), shown, bool(drag))
        grip = drag.grip if drag else QPointF()
        scene.spots[key] = Spot(
            around(box.center(), max(LEAST_TARGET, box.width()), max(LEAST_TARGET, box.height())),
            tr("Divider, after card {number}", number=gap),
            click=partial(self._pick_up, which),
            slide=Slide(gap, self._gaps(which), partial(self._move, which)),
            drop=lambda point: self._move(which, places.nearest_gap(which, point - grip, self._gaps(which))),
            carries=("divider", which),
            track=track,
            keys={
                Qt.Key.Key_Left: partial(self._move, which, gap - 1),
                Qt.Key.Key_Right: partial(self._move, which, gap + 1),
                Qt.Key.Key_Up: partial(self._pick_up, 1 - which),
                Qt.Key.Key_Down: partial(self._pick_up, 1 - which),
                Qt.Key.Key_Return: partial(self._choose, self.cut),
            },
        )
        scene.digit(which + 1, partial(self._pick_up, which))

    def _gaps(self, which: int) -> range:
        """Where a divider can lie and leave room for the other."""
        return range(1 + which, self._cards - 1 + which)

    def _moved(self, which: int, gap: int) -> Cut:
        """The gaps after moving one divider, which pushes the other ahead of it."""
        return Cut(min(self.cut.left, gap - 1), gap) if which else Cut(gap, max(self.cut.right, gap + 1))

    def _move(self, which: int, gap: int) -> None:
        self._active, self._picked_up = which, False
        if gap in self._gaps(which):
            self.cut = self._moved(which, gap)

    def _pick_up(self, which: int) -> None:
        self._active, self._picked_up = which, True

    def _click_row(self, pointer: Callable[[], QPointF], places: RowLayout) -> None:
        """Move a divider to the click: the one that was clicked before, or else the nearest."""
        point = pointer()
        left, right = (
            abs(places.along(places.divider(w, gap).center() - point))
            for w, gap in enumerate((self.cut.left, self.cut.right))
        )
        which = self._active if self._picked_up else int(right < left)
        self._move(which, places.nearest_gap(which, point, self._gaps(which)))
