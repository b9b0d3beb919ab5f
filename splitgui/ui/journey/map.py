"""The map as a scene: the homes along the path, the other stops, and the family's faces."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from splitgui.bots.characters import CHARACTERS
from splitgui.present import honours
from splitgui.present.art import colours
from splitgui.present.art.awards import metal, star
from splitgui.present.art.homes import Animal, Place
from splitgui.present.art.landscape import Landscape, Point
from splitgui.present.art.paint import around, inset, text_width
from splitgui.present.art.pieces import Panel, Pill, Words
from splitgui.present.art.symbols import Sign
from splitgui.present.i18n import listed, tr
from splitgui.present.names import bot_name
from splitgui.present.stage.controller import Controller
from splitgui.present.stage.scene import Pose, Scene, Spot
from splitgui.present.viewer import Viewer
from splitgui.progress.career import Career
from splitgui.progress.challenges import challenges_of
from splitgui.storage.profiles import Profile
from splitgui.ui.kit.people import avatar_of, name_of


class _Plan(NamedTuple):
    """Where things stand, as fractions of the scene."""

    least_size: tuple[int, int]
    building: int
    path: tuple[Point, ...]
    bends: tuple[int, ...]
    """The points of the path at which there is no home."""
    stops: dict[str, Point]
    pond: Point
    horizon: float

    @property
    def homes(self) -> dict[str, Point]:
        points = (point for index, point in enumerate(self.path) if index not in self.bends)
        return dict(zip(CHARACTERS, points, strict=True))


_WIDE = _Plan(
    (1040, 540),
    100,
    (
        (-0.03, 0.94), (0.11, 0.89), (0.3, 0.91), (0.49, 0.88), (0.68, 0.91), (0.88, 0.87),
        (0.92, 0.68), (0.8, 0.61), (0.69, 0.59), (0.5, 0.56), (0.3, 0.59),
        (0.205, 0.48), (0.26, 0.33), (0.42, 0.27), (0.68, 0.26),
    ),
    (0, 6, 7, 11, 12),
    {"daily": (0.11, 0.23), "practice": (0.09, 0.58), "chest": (0.9, 0.47)},
    (0.79, 0.69),
    0.23,
)  # fmt: skip
_UPRIGHT = _Plan(
    (460, 760),
    80,
    (
        (-0.05, 0.96), (0.19, 0.935), (0.51, 0.94), (0.83, 0.93),
        (0.97, 0.83), (0.83, 0.74), (0.51, 0.745), (0.19, 0.74),
        (0.03, 0.64), (0.19, 0.55), (0.51, 0.55),
        (0.66, 0.45), (0.56, 0.36), (0.46, 0.25), (0.7, 0.17),
    ),
    (0, 4, 8, 11, 13),
    {"daily": (0.2, 0.15), "practice": (0.18, 0.355), "chest": (0.84, 0.53)},
    (0.87, 0.32),
    0.15,
)  # fmt: skip
_LABEL_SIZE, _MOST_MEDALS = 16, 3


def stop_titles() -> dict[str, str]:
    return {"daily": tr("Today's deal"), "practice": tr("Practice"), "chest": tr("Treasure chest")}


class Map(Controller):
    """Shows the `careers` of the family, as `person` sees them."""

    def __init__(self, viewer: Viewer, visit: Callable[[str], object]) -> None:
        super().__init__(viewer)
        self.person = Profile()
        self.careers: dict[Profile, Career] = {}
        self._visit = visit

    def least_size(self, viewer: Viewer) -> tuple[float, float]:
        return _plan_for(viewer).least_size

    def compose(self, scene: Scene) -> None:
        plan, own = _plan_for(scene.viewer), self.careers.get(self.person) or Career()
        places = plan.homes | plan.stops
        feet = {name: QPointF(x * scene.width, y * scene.height) for name, (x, y) in places.items()}
        scene.add("land", Landscape(plan.path, (*places.values(),), plan.pond, plan.horizon), scene.box, ms=0)
        standing = {person: career.reached for person, career in self.careers.items()}
        for name, foot in feet.items():
            is_lit = scene.pointed == name
            box = around(foot - QPointF(0, plan.building / 2 + 2), plan.building)
            scene.add(name, Place(name), inset(box, -5).translated(0, -4) if is_lit else box, 2)
            people = [person for person, home in standing.items() if home == name]
            if name in CHARACTERS:
                title, facts = bot_name(name), _add_home(scene, name, box, own, people)
            else:
                title, facts = stop_titles()[name], _add_medals(scene, box, own) if name == "chest" else ""
                _add_label(scene, name, title, foot)
            area = box.adjusted(-18, 0, 18, 40)
            scene.spots[name] = Spot(area, title, partial(self._visit, name), description=facts)
        self._add_family(scene, standing, feet, plan.building)
        scene.home = own.reached

    def _add_family(
        self, scene: Scene, standing: dict[Profile, str], feet: dict[str, QPointF], building: int
    ) -> None:
        """The player walks up from the last home. The others stand in a stack behind."""
        path = [*CHARACTERS]
        for person, home in standing.items():
            front = feet[home] + QPointF(-building * 0.56, -building * 0.2)
            if person == self.person:
                box, last = around(front, building * 0.56), path[max(0, path.index(home) - 1)]
                enter = Pose.at(box.translated(feet[last] - feet[home]), opacity=0)
                scene.add(
                    "ring",
                    Panel(colours.PAPER, colours.GOLD_DEEP, box.width() / 2 + 4, 3),
                    inset(box, -4),
                    20,
                    ms=200,
                    delay=900,
                )
                scene.add(person.id, avatar_of(person), box, 21, ms=900, enter=enter)
            else:
                here = [each for each, where in standing.items() if where == home and each != self.person]
                first = 1.5 if standing.get(self.person) == home else 0
                rise = building * min(0.28, 0.6 / len(here)) * here.index(person) + building * 0.28 * first
                box = around(front - QPointF(0, rise), building * 0.36)
                scene.add(person.id, avatar_of(person), box, 19 - here.index(person) / len(here))


def _plan_for(viewer: Viewer) -> _Plan:
    return _UPRIGHT if viewer.height > viewer.width else _WIDE


def _add_home(scene: Scene, character: str, box: QRectF, career: Career, people: list[Profile]) -> str:
    """Add the character, and the stars and crowns that were won from it. Returns those in words."""
    side, foot = box.width(), QPointF(box.center().x(), box.bottom() + 2)
    animal = Animal(character, "glad" if scene.pointed == character else "calm")
    scene.add((character, "face"), animal, around(foot + QPointF(side * 0.46, -side * 0.28), side * 0.58), 4)
    stars = [career.stars.get(each.id) for each in challenges_of(character)]
    label = _add_label(scene, character, bot_name(character), foot, 21 * len(stars))
    for index, alone in enumerate(reversed(stars)):
        place = around(QPointF(label.right() - 18 - 21 * index, label.center().y() - 1), 19)
        scene.add((character, "star", index), star(alone), place, 7)
    crowns = career.crowns_from(character).values()
    for index, alone in enumerate(crowns):
        place = around(foot + QPointF(side * 0.46 + 24 * (index - (len(crowns) - 1) / 2), -side * 0.66), 25)
        scene.add((character, "crown", index), Sign("crown", metal(alone), "#6b4a00"), place, 5)
    won = sum(each is not None for each in stars)
    facts = tr("Stars: {stars} of {all}. Crowns: {crowns}.", stars=won, all=len(stars), crowns=len(crowns))
    return f"{facts} {tr('Standing here: {names}', names=listed(map(name_of, people)))}" if people else facts


def _add_medals(scene: Scene, chest: QRectF, career: Career) -> str:
    """Hang some of the badges by the chest. Returns how many there are, in words."""
    earned = career.badges
    won = [badge for key, badge in honours.badges().items() if key in earned]
    shown = won[:_MOST_MEDALS]
    for index, badge in enumerate(shown):
        offset = index - (len(shown) - 1) / 2
        middle = QPointF(
            chest.center().x() + offset * chest.width() * 0.36, chest.top() + 8 + 8 * abs(offset)
        )
        scene.add(("medal", index), badge.picture, around(middle, chest.width() * 0.38), 4)
    if more := len(won) - len(shown):
        box = around(QPointF(chest.right() + 2, chest.center().y()), 42, 26)
        scene.add("more-medals", Pill(f"+{more}", size=15), box, 5)
    return tr("Badges: {count}", count=len(won))


def _add_label(scene: Scene, key: str, title: str, foot: QPointF, room_after: float = 0) -> QRectF:
    width = min(170, text_width(title, _LABEL_SIZE * scene.viewer.look.text_scale, True) + 24 + room_after)
    box = around(foot + QPointF(0, 24), width, 30)
    rim = colours.GOLD_DEEP if scene.pointed == key else "#8a5630"
    scene.add((key, "label"), Panel(colours.PAPER, rim, 15), box, 5)
    scene.add(
        (key, "title"),
        Words(title, _LABEL_SIZE, colours.INK, True),
        box.adjusted(8, 0, -8 - room_after, 0),
        6,
    )
    return box
