"""The family rules on the table: a strip that says how they stand, and what teammates have chosen."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF

from splitgui.games import game_named
from splitgui.present.art import colours
from splitgui.present.art.paint import around
from splitgui.present.art.pieces import Panel, Words
from splitgui.present.i18n import listed, tr
from splitgui.present.play.presenter import Presenter
from splitgui.present.stage.scene import FLIGHT_MS, Pose, Scene, Spot

STRIP_HEIGHT = 36
_LOW_SPOT = 96


def add_house_strip(scene: Scene, presenter: Presenter[Any, Any]) -> None:
    box, text = (
        QRectF(4, scene.height - STRIP_HEIGHT + 1, scene.width - 8, STRIP_HEIGHT - 2),
        _how_it_stands(presenter),
    )
    scene.add("house", Panel(colours.PANEL_SOLID, colours.GOLD_DEEP, 10), box, 1)
    words = Words(text, 13 if scene.compact else 17, colours.ACCENT, bold=True, wrap=True)
    scene.add("house-words", words, box.adjusted(6, 0, -6, 0), 2, ms=0)
    scene.spots["house"] = Spot(box, text, focusable=False)
    scene.scores.append(box)
    _add_team_choices(scene, presenter)


def _how_it_stands(presenter: Presenter[Any, Any]) -> str:
    moment, house, parts = presenter.moment, presenter.moment.update.house, []
    if house.together and not any(presenter.shown_scores()):
        parts.append(tr("You win if each of you ends ahead of every animal."))
    elif house.together:
        behind = house.shortfalls(presenter.shown_scores()).items()
        needs = listed(
            tr("{name} needs %n point(s)", n=points, name=moment.names[seat]) for seat, points in behind
        )
        parts.append(
            tr("To beat the animals: {names}", names=needs) if behind else tr("The whole team is ahead!")
        )
    if any(house.head_start):
        starts = (f"{moment.names[seat]} +{points}" for seat, points in enumerate(house.head_start) if points)
        parts.append(tr("Head start: {names}", names=listed(starts)))
    if house.clash:
        parts.append(tr("Nothing goes to waste"))
    return "  ·  ".join(parts)


def _add_team_choices(scene: Scene, presenter: Presenter[Any, Any]) -> None:
    """Put each teammate's face on what they have chosen, and say it in the prompt."""
    moment, said = presenter.moment, []
    for order, (seat, text) in enumerate(moment.update.team_choices.items() if moment.event is None else ()):
        move = game_named(moment.update.game).parse(text)
        said.append(f"{moment.names[seat]}: {presenter.spell(move)}")
        if spot := scene.spots.get(presenter.spot_of(seat, move) or ""):
            box = around(spot.box.bottomRight() + QPointF(-22 - 30 * order, -22), 36)
            if spot.box.height() < _LOW_SPOT:  # Its name lies in that corner.
                box = around(spot.box.topRight() + QPointF(-14 - 24 * order, -2), 28)
            scene.add(
                ("team", seat),
                moment.avatar(seat),
                box,
                470,
                ms=FLIGHT_MS,
                enter=Pose.at(around(box.center(), 4)),
            )
    if said and scene.pointed is None and not presenter.hint:
        presenter.prompt_detail(scene, "  ·  ".join(said))
