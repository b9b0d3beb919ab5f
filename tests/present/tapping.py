"""Playing through a controller's spots alone: ``python -m tests.present.tapping GAME``."""

import json
import sys
from random import Random

from PySide6.QtGui import QGuiApplication

from splitgui.present.art.pictures import order, picture
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.stage.gestures import Tap
from splitgui.present.viewer import Look, Viewer, using
from splitgui.table.seat import Player
from splitgui.table.table import LocalSeat, Table
from tests.support import new_match


def seated(match, viewers, names=None, first_seat=0):
    """The table, and a controller for each viewer, from seat 0 on."""
    table = Table(match, [Player(name) for name in names or match.record.players])
    controllers = [
        SeatController(viewer, [LocalSeat(table, seat or first_seat)]) for seat, viewer in enumerate(viewers)
    ]
    for controller in controllers:
        controller.start()
    return table, controllers


def tap_something(controller, rng):
    """Skip an event, or tap any button if there is a choice to make."""
    spots = controller.scene(controller.viewer).spots
    if controller.director.playing:
        controller.skip()
    elif controller.presenter.moment.update.must_choose:
        key = rng.choice([key for key, spot in spots.items() if spot.click])
        controller.act(key, Tap())


def main(game):
    _app, rng = QGuiApplication(["splitgui"]), Random(1)
    looks = [Look("ru", "light"), Look("nl", "contrast"), Look("en")]
    table, controllers = seated(new_match(game, 3), map(Viewer, looks))
    prompts = [set() for _ in controllers]
    while not all(controller.outcome for controller in controllers):
        for controller, seen in zip(controllers, prompts, strict=True):
            tap_something(controller, rng)
            seen.add(controller.shown.status[0])
    sheets = []
    for controller in controllers:
        with using(controller.viewer.look):
            wanted = order(controller.scene(controller.viewer).sprites["sheet"].art, 50, 50, 1)
        sheets.append(picture(wanted).pixelColor(30, 30).name())
    result = {"over": table.match.over, "prompts": list(map(sorted, prompts)), "sheets": sheets}
    print(json.dumps(result | {"widgets": "PySide6.QtWidgets" in sys.modules}))


if __name__ == "__main__":
    main(*sys.argv[1:])
