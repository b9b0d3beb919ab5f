"""Where things lie on the Splito table, in each of its layouts."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF

from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.paint import around, inset
from splitgui.present.play.presenter import PROMPT_HEIGHT
from splitgui.present.stage.scene import Scene
from splitgui.present.viewer import Form
from splitgui.splito.rules.cards import SIDES, Side, zone_at
from splitgui.splito.show.zone_art import face_box

_GAP = 6
_RIM, _GUTTER, _SEAT = 10, 70, 46
"""The table's edge, the room for those who sit at its ends, and the faces along its sides."""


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
    table: QRectF | None = None
    """What the players sit round, in a full layout."""
    has_own_zones: bool = False
    """Whether the viewer's zones are larger than the rest, and have the play buttons in their headings."""
    is_shared: bool = False
    """Whether it stays the same for everyone, so that a zone is known by its neighbour and not its side."""
    heading: QRectF | None = None
    hand_lines: int = 1

    def token(self, seat: int) -> QRectF:
        """Where that player's cards come from and go to."""
        return card_box(face_box(self.plates[seat]).center(), 22)

    def hand_card(self, index: int, count: int) -> QRectF:
        """The hand lies in as many lines as make its cards largest."""

        def width_in(lines: int) -> float:
            across = -(-count // lines)
            return min(80, self.hand.width() / across - 3, (self.hand.height() / lines - 3) / ASPECT)

        lines = max(range(1, self.hand_lines + 1), key=width_in)
        across, width = -(-count // lines), width_in(lines)
        line, place = divmod(index, across)
        x = (place - (min(across, count - line * across) - 1) / 2) * min(
            width + 6, self.hand.width() / across
        )
        return card_box(
            self.hand.center() + QPointF(x, (line - (lines - 1) / 2) * (width * ASPECT + 4)), width
        )


def layout_of(
    scene: Scene, seats: int, seat: int | None, shared: bool = False, face_up: bool = False
) -> Layout:
    """A `shared` screen has one layout for everyone. With the hands `face_up`, they lie in the middle."""
    if shared and not scene.compact:
        return _shared(scene.width, scene.height, seats)
    if face_up and not scene.compact:
        return _for_the_room(scene.width, scene.height, seats, band_height=24 * -(-seats // 2))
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


def _table(width: float, top: float, bottom: float) -> QRectF:
    across = min(width - 2 * _GUTTER, 1300)
    return QRectF((width - across) / 2, top, across, bottom - top)


def _at_the_ends(table: QRectF, y: float) -> tuple[QRectF, QRectF]:
    """The places of the two who sit at the left and the right end of the table."""
    left, right = (
        around(QPointF(x, y + 18), _GUTTER - 2, 102)
        for x in (table.left() - _GUTTER / 2, table.right() + _GUTTER / 2)
    )
    return left, right


def _between(zones: list[QRectF], y: float) -> list[QRectF]:
    """The places of those who sit along a side, each with their face where two zones meet."""
    return [
        QRectF(zone.right() + (_GAP - _SEAT) / 2, y, min(160, zone.width()), _SEAT) for zone in zones[:-1]
    ]


def _full(width: float, height: float, seats: int, own: int) -> Layout:
    """Seat the viewer at the near side between two large zones, and the others round the table."""
    hand = QRectF(max(8, width / 2 - 650), height - 106, min(width - 16, 1300), 104)
    table = _table(width, PROMPT_HEIGHT + (37 if seats > 3 else 2), hand.top() - 4)
    cloth = inset(table, _RIM)
    far = _cells(cloth.adjusted(0, 0, 0, -cloth.height() * 0.62), seats - 2, seats - 2, _GAP)
    near = cloth.adjusted(0, far[0].height() + _GAP, 0, 0)
    middle = around(near.center(), 172, near.height())
    sides = [
        QRectF(x, near.top(), middle.left() - near.left(), near.height())
        for x in (near.left(), middle.right())
    ]
    left, right = _at_the_ends(table, near.top())
    place = QRectF(middle.center().x() - 54, middle.bottom() - _SEAT + 8, 134, _SEAT)
    return Layout(
        _own_zones(own, seats, sides) | {(own + 1 + index) % seats: box for index, box in enumerate(far)},
        _from(own, [place, left, *_between(far, PROMPT_HEIGHT - 2), right]),
        tuple(
            QRectF(middle.left() + 4 + i * 83, middle.top() + 18, 81, middle.height() - 90) for i in (0, 1)
        ),
        hand,
        QRectF(middle.left() + 2, place.top() - 32, middle.width() - 4, 30),
        {
            side: QRectF(box.left() + 5, box.top() + 3, box.width() - 130, 44)
            for side, box in zip(SIDES, sides, strict=True)
        },
        table,
        has_own_zones=True,
    )


def _for_the_room(width: float, height: float, seats: int, band_height: float = 42) -> Layout:
    """Lay the table out for a big screen: all zones alike, and everyone round them."""
    table = _table(width, PROMPT_HEIGHT + 37, height - (50 if seats > 3 else 6))
    cloth = inset(table, _RIM)
    band = around(cloth.center(), cloth.width(), band_height)
    above, tall = -(-seats // 2), (cloth.height() - band.height()) / 2
    upper = _cells(QRectF(cloth.left(), cloth.top(), cloth.width(), tall), above, above, _GAP)
    lower = _cells(
        QRectF(cloth.left(), band.bottom(), cloth.width(), tall), seats - above, seats - above, _GAP
    )
    left, right = _at_the_ends(table, band.center().y())
    plates = [left, *_between(upper, PROMPT_HEIGHT - 2), right, *_between(lower, height - _SEAT)[::-1]]
    commons = _cells(around(band.center(), 620, 36), 2, 2, 12)
    return Layout(_from(0, upper + lower[::-1]), _from(0, plates), tuple(commons), band, table=table)


@lru_cache(maxsize=8)
def _shared(width: float, height: float, seats: int) -> Layout:
    """Lay the table out as for a big screen, above the hand of whoever has the turn."""
    hand = QRectF(8, height - 90, width - 16, 88)
    buttons = around(QPointF(width / 2, hand.top() - 25), min(hand.width(), 900), 44)
    room = _for_the_room(width, buttons.top(), seats, band_height=40)
    return replace(
        room, hand=hand, is_shared=True, play=dict(zip(SIDES, _cells(buttons, 2, 2, 24), strict=True))
    )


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
