"""What characters say at the table. It follows from public facts alone, so everyone sees the same."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QRegion

from splitgui.present.art import colours
from splitgui.present.art.faces import Mood
from splitgui.present.art.paint import LEFT, Art, around, inset, plate, shadow, write
from splitgui.present.art.pieces import Avatar
from splitgui.present.i18n import tr
from splitgui.present.play.lines import lines_of
from splitgui.present.play.presenter import Presenter, prompt_box
from splitgui.present.stage.scene import OVERLAY, Pose, Scene

_ONE_STEP_IN = 3
_BIG_CHANGE = 6
REMARK_WIDTH, REMARK_HEIGHT = 176, 50


class Remark(NamedTuple):
    seat: int
    mood: Mood
    text: str


def remarks(presenter: Presenter[Any, Any], chatter: bool) -> list[Remark]:
    """What the characters say now. Silenced ones still answer the viewer's own question."""
    moment, update = presenter.moment, presenter.moment.update
    seats = [seat for seat, player in enumerate(update.players) if player.character]
    if moment.event is None and not update.outcome:
        return [
            Remark(each.seat, "glad", tr("Yes, I will play on your side!"))
            if each.agreed
            else Remark(each.seat, "calm", tr("Not now: you are winning!"))
            for each in update.promises
            if each.asker == moment.seat and each.seat in seats
        ]
    if not chatter or (moment.event is not None and update.step % _ONE_STEP_IN):
        return []
    found = [remark for seat in seats if (remark := _reaction(presenter, seat))]
    return found[update.step % len(found) :][:1] if found else []


def _reaction(presenter: Presenter[Any, Any], seat: int) -> Remark | None:
    moment, outcome = presenter.moment, presenter.moment.update.outcome
    if (lines := lines_of(moment.update.players[seat].character or "")) is None:
        return None
    if moment.event is None:
        return Remark(seat, "glad", lines.won if outcome and seat in outcome.winners else lines.lost)
    if seat in presenter.startled():
        return Remark(seat, "startled", lines.clash)
    then, now = presenter.scores(moment.before), presenter.shown_scores()
    if now and now[seat] - then[seat] <= -_BIG_CHANGE:
        return Remark(seat, "sorry", lines.loss)
    if now and now[seat] - then[seat] >= _BIG_CHANGE:
        return Remark(seat, "glad", lines.gain)
    return None


def add_remarks(scene: Scene, presenter: Presenter[Any, Any]) -> None:
    """Put each remark as near its speaker as it can be without covering a prompt, name, score or change."""
    spots = (spot.box for key, spot in scene.spots.items() if spot.drop or key.startswith("seat-"))
    taken = [*scene.scores, *spots, *scene.changing]
    for remark in remarks(presenter, scene.viewer.chatter):
        if spot := scene.spots.get(f"seat-{remark.seat}"):
            places = partial(_places, scene, spot.box.center())
            box = _first_free(places(), [*taken, *scene.worth_reading]) or _first_free(places(), taken)
            if box:
                taken.append(box)
                add_remark(scene, presenter, remark, box, spot.box.center(), OVERLAY - 20)


def _first_free(places: Iterator[QRect], taken: list[QRectF]) -> QRectF | None:
    region = QRegion()
    for box in taken:
        region += box.toAlignedRect()
    return next((QRectF(each) for each in places if not region.intersects(each)), None)


def _places(scene: Scene, speaker: QPointF) -> Iterator[QRect]:
    """Every place for a bubble under the prompt, the nearest to the speaker first."""
    lefts = range(6, round(scene.width) - REMARK_WIDTH - 5, 20)
    tops = range(round(prompt_box(scene).bottom()) + 4, round(scene.height) - REMARK_HEIGHT - 3, 12)
    wanted = speaker.x() - REMARK_HEIGHT / 2, speaker.y() - REMARK_HEIGHT / 2
    for left, top in sorted(product(lefts, tops), key=partial(math.dist, wanted)):
        yield QRect(left, top, REMARK_WIDTH, REMARK_HEIGHT)


def add_remark(
    scene: Scene, presenter: Presenter[Any, Any], remark: Remark, box: QRectF, source: QPointF, depth: float
) -> None:
    bubble = _Bubble(presenter.moment.avatar(remark.seat, remark.mood), remark.text)
    scene.add(
        ("remark", remark.seat), bubble, box, depth, ms=260, enter=Pose.at(around(source, 30), opacity=0)
    )


class _Bubble(Art, frozen=True):
    speaker: Avatar
    text: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shadow(painter, box, box.height() / 2)
        plate(painter, box, box.height() / 2, colours.PAPER)
        self.speaker.paint(painter, inset(QRectF(box.left(), box.top(), box.height(), box.height()), -1))
        write(
            painter,
            box.adjusted(box.height() + 5, 1, -8, -1),
            self.text,
            13,
            colours.INK,
            bold=True,
            align=LEFT,
            wrap=True,
        )
