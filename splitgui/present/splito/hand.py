"""The player's hand in Splito: picking a card up, and laying it left or right."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from splitgui.engine.splito import events
from splitgui.engine.splito.cards import COLOURS, SIDES, VALUE_CARDS, Side, passes_to, receives_from, zone_at
from splitgui.engine.splito.moves import Play, parse
from splitgui.present.art import colours
from splitgui.present.art.paint import around, inset
from splitgui.present.art.pieces import Panel, Words
from splitgui.present.i18n import capitalised, tr
from splitgui.present.play.presenter import Choose
from splitgui.present.splito import words
from splitgui.present.splito.layout import FOOTER, Layout
from splitgui.present.splito.words import SplitoMoment
from splitgui.present.splito.zones import Effect, face_of
from splitgui.present.stage.scene import FLIGHT_MS, IN_HAND, NUDGE_MS, Pose, Scene, Spot

STAGGER_MS = 35
_DEPTH = 100
_BUTTON = 124


class Hand:
    """Lives for one round. Cards are known by their spot's key, which tells two equal cards apart."""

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

    def sprite_key(self, card: str) -> tuple[int, str]:
        """The sprite of a played card: of two equal cards, the one that the player used."""
        keys = [key for key, each in self._cards.items() if each == card]
        return self.round, self._last_used if self._last_used in keys else keys[0]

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
            if scene.drag and layout.zone(zone).contains(scene.drag.pointer):
                return zone
            if self._lifted and scene.pointed in (f"zone-{zone}", f"play-{side}"):
                return zone
        return None

    def add(self, scene: Scene, layout: Layout, effects: dict[int, Effect]) -> None:
        moment = self.moment
        laid = parse(moment.choice) if moment.choice else None
        if isinstance(moment.event, events.Revealed):
            laid = moment.event.plays[self._seat]
        laid_key = self.sprite_key(laid.card)[1] if laid else None
        if moment.may_choose:
            self._add_sides(scene, layout, effects)
        held = [key for key in self._cards if key != laid_key]
        for index, key in enumerate(held):
            self._add_card(scene, layout, key, layout.hand_card(index, len(held)), index)
        if scene.pointed in self._cards and scene.pointed in scene.spots and effects:
            left, right = (_effect_words(effects[self._zone(side)]) for side in SIDES)
            scene.spots[scene.pointed].description = tr(
                "Left: {left}. Right: {right}.", left=left, right=right
            )
        if laid and laid_key and moment.may_choose:
            self._add_card(scene, layout, laid_key, layout.laid(self._zone(laid.side), self._seat), len(held))
            scene.spots[laid_key].click = scene.keys[Qt.Key.Key_Backspace] = partial(self._choose, None)

    def _add_card(self, scene: Scene, layout: Layout, key: str, box: QRectF, index: int) -> None:
        moment, card, seats = self.moment, self._cards[key], self.moment.view.board.seats
        drag = scene.dragging(key)
        rise = (
            12
            if key == self._lifted
            else 6 * (scene.pointed == key and moment.may_choose and not scene.by_keyboard)
        )
        pose = (
            Pose.at(around(drag.centre, box.width(), box.height()), 4)
            if drag
            else Pose.at(box.translated(0, -rise))
        )
        arriving = isinstance(moment.event, events.Dealt | events.Passed)
        source = layout.token(receives_from(self._seat, seats))
        if isinstance(moment.event, events.Dealt):
            source.moveCenter(layout.middle.center())
        scene.add(
            (self.round, key),
            face_of(moment.view.board, card),
            pose,
            IN_HAND if drag else _DEPTH + index,
            ms=FLIGHT_MS if arriving else 0 if drag else NUDGE_MS,
            delay=300 + index * STAGGER_MS if arriving else 0,
            enter=Pose.at(source, opacity=0, face=-1) if arriving else None,
            leave=Pose.at(layout.token(passes_to(self._seat, seats)), opacity=0.3, face=-1),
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
            )

    def _add_sides(self, scene: Scene, layout: Layout, effects: dict[int, Effect]) -> None:
        scene.home = "play-left" if self._lifted else self._last_used
        for number, side in enumerate(SIDES, 1):
            zone = self._zone(side)
            box = layout.zone(zone)
            footer = QRectF(box.left() + 8, box.bottom() - FOOTER - 4, box.width() - 16, FOOTER - 2)
            if self._lifted and not scene.drag:
                play = scene.spots[f"zone-{zone}"].click = partial(self._play, self._lifted, side)
                scene.digit(number, play)
                text = tr("Play left") if side == "left" else tr("Play right")
                left = footer.left() if side == "left" else footer.right() - _BUTTON
                scene.button(
                    f"play-{side}",
                    QRectF(left, footer.top(), _BUTTON, footer.height()),
                    text,
                    play,
                    symbol=side,
                )
                scene.keys[Qt.Key.Key_Escape] = partial(self._lift, self._lifted)
                footer.adjust((_BUTTON + 6) * (side == "left"), 0, -(_BUTTON + 6) * (side == "right"), 0)
            if effect := effects.get(zone):
                _add_effect(scene, side, effect, footer)

    def _zone(self, side: Side) -> int:
        return zone_at(self._seat, side, self.moment.view.board.seats)

    def _lift(self, key: str) -> None:
        self._lifted = None if key == self._lifted else key
        if not self.moment.choice:
            self._last_used = key

    def _drop(self, key: str, layout: Layout, point: QPointF) -> None:
        for side in SIDES:
            if layout.zone(self._zone(side)).contains(point):
                self._play(key, side)

    def _play(self, key: str, side: Side) -> None:
        self._lifted, self._last_used = None, key
        self._choose(Play(self._cards[key], side))


def _add_effect(scene: Scene, side: Side, effect: Effect, box: QRectF) -> None:
    change = effect.score_then - effect.score_now
    colour = colours.GOOD if change > 0 else colours.BAD if change else colours.TEXT
    scene.add(("effect", side), Words(_effect_words(effect), 12, colour, wrap=True), box, 3)


def _effect_words(effect: Effect) -> str:
    if effect.score_then == effect.score_now:
        return effect.words
    return tr(
        "Score {now} › {then}. {effect}", now=effect.score_now, then=effect.score_then, effect=effect.words
    )


def _order(card: str) -> tuple[int, int, str]:
    """Value cards by colour and value, then the objectives."""
    if card not in VALUE_CARDS:
        return len(COLOURS), 0, card
    colour, value = VALUE_CARDS[card]
    return COLOURS.index(colour), value, card
