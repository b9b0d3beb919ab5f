"""The player's hand in Splito: picking a card up, and laying it left or right."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt

from splitgui.present.art import colours
from splitgui.present.art.cards import ASPECT, card_box
from splitgui.present.art.paint import around, fit, inset, sizes
from splitgui.present.art.pieces import Panel, Words
from splitgui.present.i18n import capitalised, tr
from splitgui.present.play.presenter import Choose
from splitgui.present.stage.scene import FLIGHT_MS, IN_HAND, LEAST_TARGET, NUDGE_MS, Action, Pose, Scene, Spot
from splitgui.splito.rules import events
from splitgui.splito.rules.cards import COLOURS, SIDES, VALUE_CARDS, Side, passes_to, receives_from, zone_at
from splitgui.splito.rules.moves import Play, parse
from splitgui.splito.show import words
from splitgui.splito.show.layout import Layout
from splitgui.splito.show.words import SplitoMoment

STAGGER_MS = 25
_DEPTH = 100
_BUTTON = 124


class Effect(NamedTuple):
    """What a card would do for the player, until the others' cards are shown."""

    words: str
    now: int
    then: int

    @property
    def short(self) -> str:
        return tr("{now} › {then} for now", now=self.now, then=self.then)

    @property
    def sentence(self) -> str:
        return self.words if self.then == self.now else f"{self.short}. {self.words}"

    def fitting(self, box: QRectF) -> str:
        return self.sentence if fit(self.sentence, box, sizes(13), wrap=True) else self.short


class Hand:
    """The player's hand for one round. Cards are known by their spot's key, so equal ones differ."""

    def __init__(self, moment: SplitoMoment, seat: int, cards: Iterable[str], choose: Choose) -> None:
        self.moment = moment
        self.round = moment.view.board.round
        self._seat = seat
        self._choose = choose
        self._cards: dict[str, str] = {}
        copies = Counter[str]()
        for card in sorted(cards, key=_order):
            self._cards[f"card-{card}-{copies[card]}"] = card
            copies[card] += 1
        self._lifted: str | None = None
        self._last_used = next(iter(self._cards), None)

    def _key_of(self, card: str) -> str:
        """A card's key. Of two equal cards it is the one that the player used."""
        keys = [key for key, each in self._cards.items() if each == card]
        return self._last_used if self._last_used in keys else keys[0]

    @property
    def busy(self) -> bool:
        """Whether a card has been picked up or laid down."""
        return self.moment.may_choose and bool(self._lifted or self.moment.choice)

    def in_question(self, scene: Scene) -> str | None:
        """The card whose effect on the zones is shown."""
        if not self.moment.may_choose:
            return None
        keys = (scene.drag.key if scene.drag else None, scene.pointed, self._lifted)
        return next((self._cards[key] for key in keys if key in self._cards), None)

    def target(self, scene: Scene, layout: Layout) -> int | None:
        """The own zone that a card is being carried to."""
        for side in SIDES:
            zone = self._zone(side)
            if scene.drag and layout.zones[zone].contains(scene.drag.pointer):
                return zone
            if self._lifted and scene.pointed in (f"zone-{zone}", f"play-{side}"):
                return zone
        return None

    def add(self, scene: Scene, layout: Layout, effects: dict[Side, Effect]) -> None:
        moment = self.moment
        laid = parse(moment.choice) if moment.choice else None
        if isinstance(moment.event, events.Revealed):
            laid = moment.event.plays[self._seat]
        laid_key = self._key_of(laid.card) if laid else None
        if moment.may_choose:
            self._add_sides(scene, layout, effects)
        held = [key for key in self._cards if key != laid_key]
        for index, key in enumerate(held):
            self._add_card(scene, layout, key, layout.hand_card(index, len(held)), index)
        for key in [each for each in held if effects and each in (scene.pointed, self._lifted)]:
            left, right = (effects[side].sentence for side in SIDES)
            scene.spots[key].description = tr("Left: {left}. Right: {right}.", left=left, right=right)
        if laid and laid_key and moment.may_choose:
            self._add_laid(scene, layout, laid_key, laid.side)

    def _add_laid(self, scene: Scene, layout: Layout, key: str, side: Side) -> None:
        box, take_back = self._play_box(layout, side), partial(self._choose, None)
        if self._lifted:  # It stays in view while another card is being considered.
            corner = layout.zones[self._zone(side)].bottomLeft() + QPointF(22, -28)
            face = words.face_of(self.moment.view.board, self._cards[key])
            scene.add((self.round, key), face, Pose.at(card_box(corner, 36), -8), _DEPTH)
            return
        self._clear(scene, side, box)
        narrow = box.width() < 140
        place = box.center() if narrow else QPointF(box.left() + 24, box.center().y())
        self._add_card(scene, layout, key, card_box(place, box.height() / ASPECT), len(self._cards))
        scene.spots[key].box = around(place, LEAST_TARGET)
        scene.spots[key].click = scene.keys[Qt.Key.Key_Backspace] = take_back
        button = layout.play["right" if side == "left" else "left"] if narrow else box.adjusted(52, 0, 0, 0)
        button = QRectF(button.left(), button.top(), min(150, button.width()), button.height())
        scene.button("take-card-back", button, tr("Take back"), take_back, primary=False)

    def _add_card(self, scene: Scene, layout: Layout, key: str, box: QRectF, index: int) -> None:
        moment, card, seats = self.moment, self._cards[key], self.moment.view.board.seats
        drag = scene.dragging(key)
        rise = (
            12
            if key == self._lifted
            else 6
            if scene.pointed == key and moment.may_choose and not scene.by_keyboard
            else 0
        )
        pose = (
            Pose.at(around(drag.centre, box.width(), box.height()), 4)
            if drag
            else Pose.at(box.translated(0, -rise))
        )
        arriving = isinstance(moment.event, events.Dealt | events.Passed)
        source = layout.token(receives_from(self._seat, seats))
        if isinstance(moment.event, events.Dealt):
            source.moveCenter(scene.box.center())
        passed_on = Pose.at(layout.token(passes_to(self._seat, seats)), opacity=0.3, face=-1)
        scene.add(
            (self.round, key),
            words.face_of(moment.view.board, card),
            pose,
            IN_HAND if drag else _DEPTH + index,
            ms=FLIGHT_MS if arriving else 0 if drag else NUDGE_MS,
            delay=200 + index * STAGGER_MS if arriving else 0,
            enter=Pose.at(source, opacity=0, face=-1) if arriving else None,
            leave=passed_on if isinstance(moment.event, events.Revealed) else None,
        )
        if key == self._lifted and not drag:
            scene.add(
                "lifted", Panel(None, colours.ACCENT, 9, 3), inset(box.translated(0, -rise), -2), _DEPTH + 50
            )
        if moment.may_choose:
            name = capitalised(words.card_name(moment.view.board, card))
            keys = {
                Qt.Key.Key_1: partial(self._play, key, "left"),
                Qt.Key.Key_2: partial(self._play, key, "right"),
            }
            lift, drop = partial(self._lift, key), partial(self._drop, key, layout)
            scene.spots[key] = Spot(
                box,
                name,
                lift,
                drop,
                keys if scene.by_keyboard and not self._lifted else {},
                chosen=key == self._lifted,
                carries=(self.round, key),
            )

    def _add_sides(self, scene: Scene, layout: Layout, effects: dict[Side, Effect]) -> None:
        scene.home = "play-left" if self._lifted else self._last_used
        for number, side in enumerate(SIDES, 1):
            box, effect = self._play_box(layout, side), effects.get(side)
            if effect or self._lifted:
                self._clear(scene, side, box)
            if self._lifted and not scene.drag:
                play = scene.spots[f"zone-{self._zone(side)}"].click = partial(self._play, self._lifted, side)
                scene.digit(number, play)
                scene.keys[Qt.Key.Key_Escape] = partial(self._lift, self._lifted)
                name = tr("Play left") if side == "left" else tr("Play right")
                if layout.is_shared:
                    neighbour = (passes_to if side == "left" else receives_from)(
                        self._seat, len(layout.zones)
                    )
                    name = tr("You + {name}", name=self.moment.names[neighbour])
                    text = f"{name}: {effect.short}" if effect and effect.then != effect.now else name
                    scene.button(f"play-{side}", box, text, play)
                    continue
                if scene.compact:
                    _add_small_button(scene, side, box, name, effect, play)
                    continue
                left = box.left() if side == "left" else box.right() - _BUTTON
                scene.button(
                    f"play-{side}", QRectF(left, box.top(), _BUTTON, box.height()), name, play, symbol=side
                )
                box.adjust(_BUTTON + 6 if side == "left" else 0, 0, -_BUTTON - 6 if side == "right" else 0, 0)
            if effect and not scene.compact and (self._lifted or not self.moment.choice):
                colour = (
                    colours.GOOD
                    if effect.then > effect.now
                    else colours.BAD
                    if effect.then < effect.now
                    else colours.TEXT
                )
                scene.add(("effect", side), Words(effect.fitting(box), 13, colour, wrap=True), box, 3)

    def _play_box(self, layout: Layout, side: Side) -> QRectF:
        """The place of a side's button. At a shared table the two follow the order of their zones."""
        left, right = (layout.zones[self._zone(each)].center().x() for each in SIDES)
        return QRectF(layout.play[SIDES[1 - SIDES.index(side)] if left > right else side])

    def _clear(self, scene: Scene, side: Side, box: QRectF) -> None:
        """Take the zone's title away if it lies under that box."""
        key = f"zone-{self._zone(side)}", "title"
        if (title := scene.sprites.get(key)) and box.contains(QPointF(title.pose.x, title.pose.y)):
            del scene.sprites[key]

    def _zone(self, side: Side) -> int:
        return zone_at(self._seat, side, self.moment.view.board.seats)

    def _lift(self, key: str) -> None:
        self._lifted = None if key == self._lifted else key
        if not self.moment.choice:
            self._last_used = key

    def _drop(self, key: str, layout: Layout, point: QPointF) -> None:
        for side in SIDES:
            if layout.zones[self._zone(side)].contains(point):
                self._play(key, side)

    def _play(self, key: str, side: Side) -> None:
        self._lifted, self._last_used = None, key
        self._choose(Play(self._cards[key], side))


def _add_small_button(
    scene: Scene, side: Side, box: QRectF, name: str, effect: Effect | None, play: Action
) -> None:
    """Add a play button with the change of score on it, where there is no room beside it."""
    wide, text = box.width() > 140, name
    if effect and effect.then != effect.now:
        text = effect.short if wide else f"{name} {effect.now}\u00a0›\u00a0{effect.then}"
    harms = effect and effect.then < effect.now
    scene.button(f"play-{side}", box, text, play, primary=not harms, symbol=side if wide else "")
    scene.spots[f"play-{side}"].name = f"{name}. {effect.sentence}" if effect else name


def _order(card: str) -> tuple[int, int, str]:
    """The sort key of a hand: value cards by colour and value, then the objectives."""
    if card not in VALUE_CARDS:
        return len(COLOURS), 0, card
    colour, value = VALUE_CARDS[card]
    return COLOURS.index(colour), value, card
