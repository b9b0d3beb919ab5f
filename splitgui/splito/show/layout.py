"""Where things lie on the Splito table, in each of its layouts."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.paint import around
from splitgui.present.play.presenter import PROMPT_HEIGHT
from splitgui.present.stage.scene import Scene
from splitgui.present.viewer import Form
from splitgui.splito.rules.cards import SIDES, Side, zone_at
from splitgui.splito.show.zone_art import face_box

_GAP = 6


@dataclass(frozen=True)
class Layout:
    """Where things lie on the table. Its boxes are shared between scenes, and must not be changed."""

    zones: dict[int, QRectF]
    """Those that are on the table. A compact layout has only the viewer's two."""
    plates: dict[int, QRectF]
    commons: tuple[QRectF, ...]
    hand: QRectF
    product: QRectF | None = None
    play: dict[Side, QRectF] = field(default_factory=dict)
    """For the buttons that play a card. In a compact layout they take the place of the two above."""
    footer: float = 0
    """How much of an own zone is kept free for its button."""
    heading: QRectF | None = None
    hand_lines: int = 1

    def token(self, seat: int) -> QRectF:
        """Where that player's cards come from and go to."""
        return card_box(face_box(self.plates[seat]).center(), 22)

    def hand_card(self, index: int, count: int) -> QRectF:
        lines = self.hand_lines if count > 5 else 1
        across = -(-count // lines)
        line, place = divmod(index, across)
        width = min(80, self.hand.width() / across - 3, (self.hand.height() / lines - 3) / ASPECT)
        x = (place - (min(across, count - line * across) - 1) / 2) * min(
            width + 6, self.hand.width() / across
        )
        return card_box(
            self.hand.center() + QPointF(x, (line - (lines - 1) / 2) * (width * ASPECT + 4)), width
        )


def layout_of(scene: Scene, seats: int, seat: int | None, shared: bool = False) -> Layout:
    """A `shared` screen has one layout for everyone who plays at it."""
    if shared and not scene.compact:
        return _shared(scene.width, scene.height, seats)
    return _layout(scene.viewer.form, scene.width, scene.height, seats, seat)


@lru_cache(maxsize=32)
def _layout(form: Form, width: float, height: float, seats: int, seat: int | None) -> Layout:
    if form == "full":
        return _for_the_room(width, height, seats) if seat is None else _full(width, height, seats, seat)
    return (_upright if form == "upright" else _sideways)(width, height, seats, seat or 0)


def _cells(area: QRectF, count: int, across: int, gap: float = 0) -> list[QRectF]:
    """A grid, whose last line is centred."""
    lines = -(-count // across)
    width, height = (area.width() + gap) / across, (area.height() + gap) / lines
    boxes = []
    for index in range(count):
        line, place = divmod(index, across)
        left = area.left() + (place + (across - min(across, count - line * across)) / 2) * width
        boxes.append(QRectF(left, area.top() + line * height, width - gap, height - gap))
    return boxes


def _own_zones(own: int, seats: int, boxes: list[QRectF]) -> dict[int, QRectF]:
    return {zone_at(own, side, seats): box for side, box in zip(SIDES, boxes, strict=True)}


def _from(own: int, boxes: list[QRectF]) -> dict[int, QRectF]:
    return {(own + offset) % len(boxes): box for offset, box in enumerate(boxes)}


def _full(width: float, height: float, seats: int, own: int) -> Layout:
    """Lay the others out along the top, from left neighbour to right, with their zones between."""
    across = min(width - 16, 1300)
    left, top = (width - across) / 2, PROMPT_HEIGHT + 38
    hand = QRectF(left, height - 114, across, 112)
    room = hand.top() - top - 2 * _GAP
    far = around(QPointF(width / 2, top + room * 0.185), min(across, 480 * (seats - 2)), room * 0.37)
    near = QRectF(left, far.bottom() + _GAP, across, room * 0.63)
    middle = around(near.center(), 200, near.height())
    sides = [QRectF(x, near.top(), middle.left() - left, near.height()) for x in (left, middle.right())]
    pitch = (far.width() + _GAP) / (seats - 2)
    wide = min(140, pitch * 0.64)
    lefts = (far.left() + index * pitch - 20 for index in range(seats - 1))
    plates = [QRectF(min(max(x, left + 4), left + across - wide), PROMPT_HEIGHT, wide, 36) for x in lefts]
    if len(plates) > 2 and plates[-2].right() > plates[-1].left():
        plates[-2].moveRight(plates[-1].left() - 2)
    return Layout(
        _own_zones(own, seats, sides)
        | {
            (own + 1 + index) % seats: box
            for index, box in enumerate(_cells(far, seats - 2, seats - 2, _GAP))
        },
        _from(own, [around(QPointF(width / 2 + 20, middle.bottom() - 20), 130, 36), *plates]),
        tuple(
            QRectF(middle.left() + 6 + i * 96, middle.top() + 20, 92, middle.height() - 100) for i in (0, 1)
        ),
        hand,
        QRectF(middle.left() + 4, middle.bottom() - 76, 192, 34),
        {side: box.adjusted(6, box.height() - 49, -6, -5) for side, box in zip(SIDES, sides, strict=True)},
        footer=47,
    )


def _for_the_room(width: float, height: float, seats: int, band_height: float = 92) -> Layout:
    """Lay the table out for a big screen: all zones alike, clockwise round the players."""
    table = QRectF(8, PROMPT_HEIGHT + 2, width - 16, height - PROMPT_HEIGHT - 8)
    band = around(table.center(), table.width(), band_height)
    above, tall = -(-seats // 2), (table.height() - band.height()) / 2
    upper = _cells(QRectF(table.left(), table.top(), table.width(), tall), above, above, _GAP)
    lower = _cells(QRectF(table.left(), band.bottom(), table.width(), tall), seats - above, above, _GAP)
    players = band.adjusted(12, 4, -300, -4)
    plates = [box.adjusted(0, 1, -8, -1) for box in _cells(players, seats, max(above, min(seats, 4)))]
    commons = _cells(band.adjusted(band.width() - 290, 5, 0, -5), 2, 1, 3)
    plates = [around(box.center(), box.width(), 36) for box in plates]
    return Layout(_from(0, upper + lower[::-1]), _from(0, plates), tuple(commons), band)


@lru_cache(maxsize=8)
def _shared(width: float, height: float, seats: int) -> Layout:
    """Lay the table out as for a big screen, above the hand of whoever has the turn."""
    hand = QRectF(8, height - 94, width - 16, 92)
    buttons = around(QPointF(width / 2, hand.top() - 25), min(hand.width(), 900), 44)
    room = _for_the_room(width, buttons.top() + 2, seats, band_height=80)
    return replace(room, hand=hand, play=dict(zip(SIDES, _cells(buttons, 2, 2, 24), strict=True)))


def _upright(width: float, height: float, seats: int, own: int) -> Layout:
    hand = QRectF(4, height - 142, width - 8, 140)
    bar = QRectF(4, hand.top() - 48, width - 8, 44)
    zones = QRectF(4, 156, width - 8, bar.top() - 160)
    return Layout(
        _own_zones(own, seats, _cells(zones, 2, 2, 4)),
        _from(own, _cells(around(QPointF(width / 2, 130), min(width - 8, 70 * seats), 46), seats, seats)),
        tuple(_cells(bar.adjusted(bar.width() - 216, 0, 0, 0), 2, 2, 4)),
        hand,
        bar.adjusted(0, 0, -220, 0),
        dict(zip(SIDES, _cells(bar, 2, 2, 4), strict=True)),
        hand_lines=2,
    )


def _sideways(width: float, height: float, seats: int, own: int) -> Layout:
    tall = min(110, 76 + (height - 340) / 3)
    hand = QRectF(4, height - tall - 1, width - 8, tall)
    middle = QRectF(width / 2 - 104, PROMPT_HEIGHT, 208, hand.top() - PROMPT_HEIGHT - 4)
    sides = [QRectF(x, middle.top(), middle.left() - 8, middle.height()) for x in (4, middle.right() + 4)]
    across = seats if seats <= 4 else -(-seats // 2)
    players = around(QPointF(width / 2, middle.top() + 16 + 46), 208, 46 * -(-seats // across))
    bar = middle.adjusted(0, middle.height() - 46, 0, 0)
    return Layout(
        _own_zones(own, seats, sides),
        _from(own, _cells(players, seats, across)),
        tuple(_cells(bar, 2, 2, 4)),
        hand,
        QRectF(middle.left(), players.bottom(), 208, bar.top() - players.bottom()),
        dict(zip(SIDES, _cells(bar.adjusted(0, -28, 0, 0), 2, 2, 4), strict=True)),
        heading=QRectF(middle.left(), middle.top() - 2, 208, 18),
    )
