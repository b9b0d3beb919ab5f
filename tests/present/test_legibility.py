"""Whole games at every table size, in every language and on every kind of screen."""

from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from splitgui.bots import coach
from splitgui.present.art import paint, pieces
from splitgui.present.i18n import tr
from splitgui.present.names import character_names
from splitgui.present.play.score_sheet import Offer
from splitgui.present.stage.gestures import Tap
from splitgui.present.viewer import LARGE_TEXT, Look, Viewer, using
from splitgui.splito.show import art, zone_art
from splitgui.text import LANGUAGES
from tests.present.tapping import seated
from tests.support import random_game, thorough

SCREENS = [(360, 600), (740, 340), (850, 480), (1920, 1080)]
TIGHTEST_FULL_LAYOUT = (1024, 596)


class Inspector:
    """Paints each picture of a scene once, and notes what is wrong with its text and its spots."""

    def __init__(self, monkeypatch):
        self.faults, self.sizes, self._seen = set(), set(), set()
        self._canvas = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
        shortened = paint.shortened
        monkeypatch.setattr(
            paint, "shortened", lambda text, *rest: self._fault("clipped", text) or shortened(text, *rest)
        )
        for module in (paint, pieces, art, zone_art):
            monkeypatch.setattr(module, "draw_text", self._measure)

    def inspect(self, scene):
        self._where = scene.viewer.look.language, scene.viewer.width
        for key, spot in scene.spots.items():
            if not scene.box.adjusted(-1, -1, 1, 1).contains(spot.box):
                self._fault("off the screen", key)
            if (spot.click or spot.drop) and min(spot.box.width(), spot.box.height()) * scene.scale < 43.99:
                self._fault("too small a target", key)
        for sprite in scene.sprites.values():
            picture = (
                sprite.art,
                round(sprite.pose.width),
                round(sprite.pose.height),
                scene.scale,
                scene.viewer.look[2],
            )
            if picture not in self._seen:
                self._seen.add(picture)
                with QPainter(self._canvas) as painter, using(scene.viewer.look):
                    painter.scale(scene.scale, scene.scale)
                    self._art = sprite.art
                    sprite.art.paint(painter, QRectF(0, 0, sprite.pose.width, sprite.pose.height))

    def _measure(self, painter, box, block, *rest):
        size = block.size * abs(painter.transform().determinant()) ** 0.5
        if any(block.lines):
            self.sizes.add(size)
            if size < 11.99:
                self._fault(f"{size:.1f} px in {type(self._art).__name__}", " ".join(block.lines))

    def _fault(self, what, text):
        self.faults.add((*self._where, what, text))


def watch(match, viewer, inspector, seat=0, hints=False):
    """Plays the match's moves, looking at every moment and trying a few taps at each decision."""
    start, rng = next(match.history()), Random(match.seats)
    with using(viewer.look):
        names = [tr("Player"), *character_names().values()][: match.seats]
    table, (controller,) = seated(start, [viewer], names, seat)
    table.reseat([replace(each, wins=1) for each in table.players])
    controller.offers = lambda: [
        Offer(text, text, print) for text in (tr("Rematch"), tr("Review"), tr("See the table"), tr("Home"))
    ]

    def look():
        inspector.inspect(scene := controller.scene(viewer))
        return scene

    for number, moves in enumerate((*match.record.steps, ())):
        while look() and controller.director.playing:
            controller.director.advance()
        for _ in range(3 if moves else 0):
            harmless = [
                key
                for key in look().spots
                if key.startswith(("card-", "common", "obj", "other-", "next-zone"))
            ]
            previews = [
                key
                for key, spot in controller.shown.spots.items()
                if spot.previews and key != controller.shown.pointed
            ]
            if choices := harmless + previews:
                key = rng.choice(choices)
                controller.act(key, Tap(controller.shown.spots[key].box.center()))
        if hints and seat in table.match.acting and "close-zone" not in look().spots:
            controller.presenter.suggest(coach.hint(match.game, table.match.view(seat)))
        for mover in table.match.acting:
            look()
            table.choose(mover, number, moves[mover])


@pytest.mark.parametrize(("game", "seats"), [("splito", 4), thorough("splitit", 4), thorough("splito", 8)])
def test_no_text_is_clipped_or_tiny_and_every_target_is_on_the_screen_and_large(
    qapp, monkeypatch, game, seats
):
    inspector, match = Inspector(monkeypatch), random_game(game, seats, seats)[-1]
    for language in LANGUAGES if seats == 4 else ["ru"]:  # Russian is the longest.
        for size in SCREENS:
            watch(match, Viewer(Look(language), *size, touch=True), inspector)
    for seat in (0, None):
        watch(match, Viewer(Look("ru"), *TIGHTEST_FULL_LAYOUT, touch=True), inspector, seat)
    assert not inspector.faults, "\n".join(map(str, sorted(inspector.faults)))


@pytest.mark.parametrize(("game", "seats"), [("splitit", 2), ("splito", 3)])
def test_hints_fit_a_phone(qapp, monkeypatch, game, seats):
    inspector = Inspector(monkeypatch)
    watch(random_game(game, seats, 1)[-1], Viewer(Look("ru"), 360, 600, touch=True), inspector, hints=True)
    assert not inspector.faults, "\n".join(map(str, sorted(inspector.faults)))


def test_large_text_enlarges_the_smallest_text_of_an_eight_player_table(qapp, monkeypatch):
    smallest = []
    for scale in (1, LARGE_TEXT):
        inspector = Inspector(monkeypatch)
        _, (controller,) = seated(
            random_game("splito", 8, 1)[9], [Viewer(Look("en", text_scale=scale), 1280, 756)]
        )
        inspector.inspect(controller.scene(controller.viewer))
        smallest.append(min(inspector.sizes))
    assert smallest[1] >= smallest[0] * 1.1
