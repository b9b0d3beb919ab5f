"""One zone laid out large, over the table, with every objective in words."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from splitgui.present.art import colours
from splitgui.present.art.cards import card_box
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Caption, Panel
from splitgui.present.i18n import tr
from splitgui.present.stage.scene import LEAST_TARGET, NUDGE_MS, OVERLAY, Scene, Spot
from splitgui.splito.show import words
from splitgui.splito.show.telling import Telling
from splitgui.splito.show.words import SplitoMoment
from splitgui.splito.show.zones import add_fan, light_what_counts, tiles_of, value_cards, zone_title


class ZoneSheet:
    """One zone, enlarged. Its arrows turn the pages of its objectives, and then go round the table."""

    def __init__(self) -> None:
        self.zone: int | None = None
        self._page = 0

    def open(self, zone: int | None, page: int = 0) -> None:
        self.zone, self._page = zone, page

    def add(self, scene: Scene, moment: SplitoMoment, telling: Telling) -> None:
        if (zone := self.zone) is None:
            return
        sheet = around(scene.box.center(), min(700, scene.width - 8), min(500, scene.height - 8))
        inner, seats = sheet.adjusted(10, 6, -10, -8), telling.board.seats
        if scene.viewer.form == "sideways":
            inner.setRight(min(inner.right(), scene.width - 104))
        tiles, cards = tiles_of(telling, zone, moment), value_cards(telling.board, zone)
        card_lines = 1 if len(cards) * 17 < inner.width() - 16 else 2
        area = inner.adjusted(0, 66, 0, -54 - 46 * card_lines)
        across = max(1, int(area.width() // 280))
        room = across * max(1, int(area.height() // (LEAST_TARGET + 2)))
        pages = max(1, -(-len(tiles) // room))
        title = tr("Zone {zone}: %n point(s).", n=telling.points[zone], zone=words.zone_name(moment, zone))
        detail = (
            tr("Tap or point at an objective to see what it asks.")
            if tiles
            else tr("No objectives here yet.")
        )
        with scene.overlay(title, zone_title(moment, zone)):
            scene.add("sheet", Panel(colours.PANEL_SOLID, colours.GOLD_DEEP, 18), sheet, OVERLAY)
            for index, tile in enumerate(tiles[self._page * room :][:room]):
                width, key = area.width() / across, f"objective-{zone}-{tile.objective.id}"
                corner = area.topLeft() + QPointF(
                    index % across * width, index // across * (LEAST_TARGET + 2)
                )
                box = QRectF(corner.x(), corner.y(), width - 4, LEAST_TARGET)
                scene.add(("sheet", key), tile, box, OVERLAY + 1)
                explanation = words.explanation_in(moment, telling.standing, zone, tile.objective)
                scene.spots[key] = Spot(box, explanation, explains=True)
                detail = explanation if scene.pointed == key else detail
            caption = Caption(title, detail, colours.ACCENT, 18)
            scene.add(
                "sheet-title", caption, QRectF(inner.left(), inner.top(), inner.width(), 64), OVERLAY + 1
            )
            each = max(1, -(-len(cards) // card_lines))
            pitch = min(34, (inner.width() - 30) / max(1, each - 1))
            start = area.bottomLeft() + QPointF(15, 26)
            boxes = [
                card_box(start + QPointF(i % each * pitch, i // each * 46), 30) for i in range(len(cards))
            ]
            add_fan(scene, "sheet-card", cards, boxes, zone, OVERLAY + 1, NUDGE_MS)
            for tile in (each for each in tiles if scene.pointed == f"objective-{zone}-{each.objective.id}"):
                light_what_counts(scene, "sheet-card", tile.objective, [zone])
            back = (zone, self._page - 1) if self._page else ((zone - 1) % seats, 0)
            on = (zone, self._page + 1) if self._page + 1 < pages else ((zone + 1) % seats, 0)
            buttons = (
                ("previous-zone", tr("Previous"), partial(self.open, *back)),
                ("close-zone", tr("Close"), partial(self.open, None)),
                ("next-zone", tr("Next") if on[0] != zone else tr("More…"), partial(self.open, *on)),
            )
            for index, (key, text, action) in enumerate(buttons):
                width = inner.width() / 3
                box = QRectF(
                    inner.left() + index * width + 2, inner.bottom() - LEAST_TARGET, width - 4, LEAST_TARGET
                )
                symbol = ("left", "", "right")[index]
                scene.button(
                    key,
                    box,
                    "" if symbol else text,
                    action,
                    primary=not symbol,
                    symbol=symbol,
                    depth=OVERLAY + 2,
                )
                scene.spots[key].name = text
                scene.spots[key].repeats = bool(symbol)
        scene.keys[Qt.Key.Key_Escape] = partial(self.open, None)
        scene.home = "close-zone"
