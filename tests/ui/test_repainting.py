"""The stage repaints only what has changed, and that must be all that has changed."""

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QRegion

from splitgui.present.art.cards import CardBack
from splitgui.present.art.pieces import Panel, Pill, Words
from splitgui.present.stage.scene import Pose, Scene
from splitgui.present.viewer import Viewer
from splitgui.splitit.show.art import ZoneMat
from splitgui.ui.stage.canvas import Canvas
from splitgui.ui.stage.ground import GROUND_DEPTH


class WatchedCanvas(Canvas):
    def __init__(self):
        super().__init__()
        self.resize(600, 300)
        self.dirty = QRegion()

    def update(self, area=None):
        self.dirty += area or self.rect()

    def show_one(self, art, pose, depth=GROUND_DEPTH + 1, **timing):
        scene = Scene(400, 200, viewer=Viewer(width=600, height=300))
        scene.add("it", art, pose, depth, **timing)
        self.dirty = QRegion()
        self.present(scene)


@pytest.fixture
def canvas(qapp, monkeypatch):
    monkeypatch.setattr("splitgui.ui.stage.canvas._HURRY_AFTER_MS", 60_000)
    return WatchedCanvas()


@pytest.mark.parametrize(
    "art",
    [ZoneMat("pink", True), Panel("#80ffffff", "#ff0000", 50, 4), CardBack(), Pill("Zoë"), Words("Zoë")],
)
@pytest.mark.parametrize(
    "goal",
    [Pose(170.2, 90, 240.7, 110), Pose(260, 90, 180, 110), Pose(90, 90, 20, 110), Pose(200, 110, 90, 60, 30)],
)
def test_no_pixel_changes_outside_what_is_repainted(canvas, art, goal):
    canvas.show_one(art, Pose(140, 90, 180, 110), ms=0)
    canvas.show_one(art, goal, ms=10_000)
    for now in (2000, 2500, 7000, 20_000):
        before, canvas.dirty = canvas.grab().toImage(), QRegion()
        canvas._move_to(now)
        after, same = canvas.grab().toImage(), QRegion(canvas.rect()) - canvas.dirty
        assert all(before.copy(area) == after.copy(area) for area in same)


@pytest.mark.parametrize("depths", [(0, 0), (0, 5), (5, 0)])
def test_the_ground_keeps_nothing_of_what_has_moved_or_risen(canvas, depths):
    canvas.show_one(ZoneMat("pink"), QRectF(10, 10, 200, 100), depths[0], ms=0)
    canvas.grab()
    fresh = WatchedCanvas()
    for each in (canvas, fresh):
        each.show_one(ZoneMat("white"), QRectF(150, 60, 200, 100), depths[1], ms=0)
    assert canvas.grab().toImage() == fresh.grab().toImage()


def test_a_mat_that_grows_is_repainted_at_that_end_only(canvas):
    canvas.show_one(ZoneMat("pink"), QRectF(10, 10, 300, 100), ms=0)
    canvas.show_one(ZoneMat("pink"), QRectF(10, 10, 330, 100), ms=0)
    assert [canvas.dirty.contains(QPoint(x, 80)) for x in (15, 240, 490)] == [False, False, True]


def test_a_card_that_waits_for_its_turn_is_not_repainted(canvas):
    canvas.show_one(CardBack(), QRectF(10, 10, 50, 70), ms=0)
    canvas.show_one(CardBack(), QRectF(200, 10, 50, 70), delay=60_000)
    assert (canvas.moving, canvas.dirty.isEmpty()) == (True, True)


def test_a_new_scene_puts_off_the_next_frame_so_that_a_drag_paints_once(canvas):
    canvas.show_one(CardBack(), QRectF(10, 10, 50, 70), ms=10_000)
    restarts = []
    canvas._frames.start = lambda: restarts.append(canvas.moving)
    canvas.show_one(CardBack(), QRectF(20, 10, 50, 70), ms=10_000)
    assert restarts == [True]
