"""The score sheet that stays when the count is done."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from splitgui.engine.game import Outcome
from splitgui.present.art import colours
from splitgui.present.art.paint import LEFT, Art, around, inset, plate, write
from splitgui.present.art.pieces import Avatar, Panel, Words
from splitgui.present.art.symbols import Sign, sign
from splitgui.present.i18n import tr
from splitgui.present.play.moment import Moment
from splitgui.present.play.presenter import Breakdown, verdict
from splitgui.present.stage.scene import OVERLAY, Action, Pose, Scene, Spot

_WIDTH = 860
_TOP, _HEADINGS, _BOTTOM = 104, 30, 80


class Offer(NamedTuple):
    """A button under the sheet. The first is the main one."""

    key: str
    text: str
    action: Action


def add_score_sheet(
    scene: Scene, moment: Moment[Any, Any], outcome: Outcome, breakdown: Breakdown, offers: Sequence[Offer]
) -> None:
    with scene.overlay(verdict(moment, outcome), _note(outcome, breakdown)):
        _add_sheet(scene, moment, outcome, breakdown, offers)


def _add_sheet(
    scene: Scene, moment: Moment[Any, Any], outcome: Outcome, breakdown: Breakdown, offers: Sequence[Offer]
) -> None:
    seats = len(outcome.scores)
    pitch = min(54, (scene.height - 40 - _TOP - _HEADINGS - _BOTTOM) / seats)
    sheet = around(scene.box.center(), _WIDTH, _TOP + _HEADINGS + pitch * seats + _BOTTOM)
    scene.add("sheet", Panel(colours.PANEL_SOLID, colours.GOLD_DEEP, 22), sheet, OVERLAY)
    if moment.seat in outcome.winners:
        _add_confetti(scene)

    inner = sheet.adjusted(24, 0, -24, 0)
    title = Words(verdict(moment, outcome), 32, colours.ACCENT, bold=True)
    scene.add("verdict", title, QRectF(inner.left(), sheet.top() + 20, inner.width(), 46), OVERLAY + 1)
    note = Words(_note(outcome, breakdown), 14, colours.MUTED)
    scene.add("note", note, QRectF(inner.left(), sheet.top() + 68, inner.width(), 22), OVERLAY + 1)
    best = max(outcome.scores)
    tied = outcome.scores.count(best) > 1
    headings = _Line(None, (*breakdown.headings,), breakdown.tie_break_heading if tied else None, tr("Score"))
    scene.add(
        "headings", headings, QRectF(inner.left(), sheet.top() + _TOP, inner.width(), _HEADINGS), OVERLAY + 1
    )

    ranking = sorted(range(seats), key=lambda seat: (seat not in outcome.winners, -outcome.scores[seat]))
    for place, seat in enumerate(ranking):
        box = QRectF(inner.left(), sheet.top() + _TOP + _HEADINGS + place * pitch, inner.width(), pitch - 4)
        score, won = outcome.scores[seat], seat in outcome.winners
        tie_break = str(outcome.tie_break[seat]) if score == best else ""
        line = _Line(
            moment.avatar(seat), (*breakdown.rows[seat],), tie_break if tied else None, str(score), won
        )
        enter = Pose.at(box.translated(0, 24), opacity=0)
        scene.add(("line", seat), line, box, OVERLAY + 1, ms=260, delay=90 * place, enter=enter)
        scene.spots[f"result-{seat}"] = Spot(box, tr("{name}: %n point(s)", n=score, name=moment.names[seat]))

    width = min(220, inner.width() / len(offers))
    for index, offer in enumerate(offers):
        centre = QPointF(sheet.center().x() + (index - (len(offers) - 1) / 2) * width, sheet.bottom() - 40)
        box = around(centre, width - 14, 44)
        scene.button(offer.key, box, offer.text, offer.action, primary=index == 0, depth=OVERLAY + 1)
    scene.home = offers[0].key


def _note(outcome: Outcome, breakdown: Breakdown) -> str:
    if outcome.decided_by_tie_break:
        return breakdown.tie_break_rule
    if len(outcome.winners) > 1:
        return tr("Tied on points, and on the tie-break too.")
    return tr("The highest score is %n point(s).", n=max(outcome.scores))


def _add_confetti(scene: Scene) -> None:
    rng = Random(1)
    for index in range(48):
        x, size = rng.uniform(0, scene.width), rng.uniform(10, 20)
        art = Sign(rng.choice(("star", "square", "circle")), rng.choice(colours.SEATS))
        start = Pose(x, -30, size, size)
        end = Pose(x + rng.uniform(-90, 90), scene.height + 40, size, size, rng.uniform(-500, 500))
        ms, delay = rng.uniform(1600, 2800), rng.uniform(0, 700)
        scene.add(("confetti", index), art, end, OVERLAY + 2, ms=ms, delay=delay, enter=start)


class _Line(Art, frozen=True):
    """A player's line or, without a player, the headings."""

    player: Avatar | None
    cells: tuple[str, ...]
    tie_break: str | None
    """None leaves its column out."""
    score: str
    won: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        height = box.height()

        def part(left: float, width: float) -> QRectF:
            return QRectF(box.left() + left, box.top(), width, height)

        size, colour = (16, colours.TEXT) if self.player else (12, colours.MUTED)
        if self.player:
            plate(painter, box, 10, "#30ffcb47" if self.won else colours.RAISED)
            if self.won:
                sign(painter, around(part(6, 30).center(), 22), "crown", colours.ACCENT)
            self.player.paint(painter, inset(part(38, height), height * 0.14))
            write(
                painter, part(44 + height, 216 - height), self.player.name, 16, colour, bold=True, align=LEFT
            )
        score_at = box.width() - (90 if self.tie_break is None else 190)
        pitch = (score_at - 270) / max(1, len(self.cells))
        for index, cell in enumerate(self.cells):
            write(painter, part(266 + index * pitch, pitch), cell, size, colour)
        write(painter, part(score_at, 74), self.score, 23 if self.player else size, colours.ACCENT, bold=True)
        if self.tie_break:
            write(painter, part(score_at + 80, 106), self.tie_break, min(size, 13), colours.MUTED)
