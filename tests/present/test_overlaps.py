"""What is laid on the table for a moment leaves the words under it readable."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF

from splitgui.present.art.paint import around
from splitgui.present.art.pictures import draw, order
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.viewer import Look, Viewer
from splitgui.splitit.show.art import NumberCard
from splitgui.splito.show.zone_art import ZoneTitle
from splitgui.table.seat import Player
from splitgui.table.table import LocalSeat, Table
from tests.support import random_game

pytestmark = pytest.mark.parametrize("size", [(1024, 596), (360, 600), (740, 340)])


def scenes(game, seats, size, seat=0, seed=1):
    """Every moment of a game against characters."""
    history, viewer = random_game(game, seats, seed), Viewer(Look("en"), *size)
    table = Table(history[0], [Player("Zoë"), *[Player("Pip", "easy", character="pip")] * (seats - 1)])
    controller = SeatController(viewer, [LocalSeat(table, seat)])
    controller.start()
    for number, moves in enumerate((*history[-1].record.steps, ())):
        while (yield controller.scene(viewer)) or controller.director.playing:
            controller.director.advance()
        for mover in table.match.acting:
            table.choose(mover, number, moves[mover])


def box_of(sprite):
    return around(QPointF(*sprite.pose[:2]), *sprite.pose[2:4])


def named(scene, *names):
    return [each for key, each in scene.sprites.items() if (key[0] if type(key) is tuple else key) in names]


def overlaps(upper, lower):
    return [(one.art, other.art) for one in upper for other in lower if box_of(one).intersects(box_of(other))]


def test_the_clash_star_stays_off_the_columns(qapp, size):
    clashes = [each for each in scenes("splitit", 4, size) if named(each, "clash")]
    assert clashes
    for scene in clashes:
        assert not overlaps(named(scene, "clash"), named(scene, "columns", "prompt"))


@pytest.mark.parametrize(("seats", "seat"), [(8, 0), (8, None)])
def test_revealed_cards_stay_off_the_objectives(qapp, size, seats, seat):
    reveals = [each for each in scenes("splito", seats, size, seat) if named(each, "by")]
    assert reveals
    for scene in reveals:
        assert not overlaps(named(scene, "laid"), named(scene, "tile", "common-0", "common-1"))
        assert min(each.pose.width for each in named(scene, "laid")) >= 28


@pytest.mark.parametrize(("game", "seats"), [("splitit", 2), ("splito", 8)])
def test_the_closing_remark_lies_on_the_score_sheet(qapp, size, game, seats):
    *_, scene = scenes(game, seats, size)
    (remark,), (sheet,) = named(scene, "remark"), named(scene, "sheet")
    assert remark.depth > sheet.depth
    assert box_of(sheet).contains(box_of(remark))
    assert not overlaps([remark], named(scene, "verdict", "face", "headings"))


def test_a_columns_count_stays_off_a_jokers_ten(qapp, size):
    piles = {
        (box_of(card).getRect(), box_of(count).getRect())
        for scene in scenes("splitit", 4, size)
        for count in named(scene, "size")
        for card in scene.sprites.values()
        if isinstance(card.art, NumberCard)
        and not card.art.covered
        and box_of(card).contains(box_of(count).center())
    }
    assert bool(piles) == (size == (740, 340))  # Elsewhere the count lies beside the cards.
    for (_, top, width, height), (_, count_top, _, _) in piles:
        ten, one = (draw(order(NumberCard(0, number), width, height, 1, bleed=0)) for number in (10, 1))
        under = 0, int(count_top - top), ten.width(), ten.height()
        assert ten != one
        assert ten.copy(*under) == one.copy(*under)


@pytest.mark.parametrize(("game", "seats"), [("splitit", 3), ("splito", 5)])
def test_no_bubble_covers_a_score_the_instruction_or_a_change(qapp, size, game, seats):
    talking = [
        each
        for seed in (1, 2, 3)
        for each in scenes(game, seats, size, seed=seed)
        if named(each, "remark") and not named(each, "sheet")
    ]
    assert talking
    for scene in talking:
        kept_free = named(scene, "score", "points", "product", "prompt", "ring", "cause")
        assert not overlaps(named(scene, "remark"), kept_free)


def test_the_cards_of_the_row_lie_in_one_line_and_clear_of_each_other(qapp, size):
    for scene in scenes("splitit", 4, size):
        if "confirm" in scene.spots:
            cards = [spot.box for key, spot in scene.spots.items() if key.startswith("row-")]
            assert len({each.left() for each in cards}) == 1 or len({each.top() for each in cards}) == 1
            assert not any(one.intersects(other) for one, other in combinations(cards, 2))
            return
    pytest.fail("Nobody had to split.")


def test_a_face_down_card_stays_off_the_faces_in_a_narrow_zone(qapp, size):
    for scene in scenes("splito", 8, size):
        for title in (each for each in scene.sprites.values() if isinstance(each.art, ZoneTitle)):
            faces = box_of(title)
            faces.setWidth(5 + 22 * len(title.art.owners))
            face_down = (spot.box for key, spot in scene.spots.items() if key.startswith("face-down"))
            assert not any(map(faces.intersects, face_down))


def test_the_line_up_of_four_bids_stays_on_the_screen(qapp, size):
    panels = [
        (scene.box, box_of(each)) for scene in scenes("splitit", 4, size) for each in named(scene, "line-up")
    ]
    assert bool(panels) == (size != (1024, 596))
    assert all(screen.contains(panel) for screen, panel in panels)


def test_a_bubble_leaves_the_names_at_split_it_readable(qapp, size):
    talking = [
        each for each in scenes("splitit", 4, size) if named(each, "remark") and not named(each, "sheet")
    ]
    assert talking
    for scene in talking:
        assert not overlaps(named(scene, "remark"), named(scene, "name"))
