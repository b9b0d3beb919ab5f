import dataclasses
import logging

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QTextLayout

from splitgui.engine.game import Transition
from splitgui.games import replay
from splitgui.present.stage.scene import Scene
from splitgui.present.viewer import Look, Viewer
from splitgui.splitit.rules.moves import Cut
from splitgui.splito.lists import default_objectives
from splitgui.splito.rules.board import Board, State
from splitgui.splito.rules.cards import VALUE_CARDS
from splitgui.splito.rules.events import Dealt
from splitgui.splito.rules.scoring import Standing
from splitgui.splito.show.layout import layout_of
from splitgui.splito.show.zone_art import ZoneLayout
from splitgui.ui.stage.actor import Actor
from tests.support import TABLES, new_match, random_game
from tests.ui.tables import position, show, sit, words

Key = Qt.Key


def phase(name, seats=3):
    return position("splitit", seats, lambda board: board.phase == name and not board.resplit)


def test_a_dragged_divider_follows_the_pointer_and_the_zones_change_before_it_is_let_go(hands):
    _, player = sit(hands, phase("cut"))
    stage, seen = player.screen.stage, []
    before = stage.scene.sprites["mat", "white"].pose.width
    target = hands.centre("divider-0") + QPoint(100, 0)
    hands.drag("divider-0", target, lambda: seen.append(stage.scene.sprites))
    assert seen[0]["divider", 0].pose.x == pytest.approx(target.x(), abs=2)
    assert seen[0]["mat", "white"].pose.width > before
    assert player.screen.controller.presenter.decision.cut == Cut(3, 5)


@pytest.mark.parametrize(
    ("divider", "x", "cut"), [(0, 1, Cut(1, 5)), (0, 1020, Cut(5, 6)), (1, 1, Cut(1, 2))]
)
def test_a_divider_cannot_be_left_where_a_zone_would_be_empty(hands, divider, x, cut):
    _, player = sit(hands, phase("cut"))
    hands.drag(f"divider-{divider}", QPoint(x, 200))
    assert player.screen.controller.presenter.decision.cut == cut


def test_a_click_in_the_row_brings_a_divider_there(hands):
    table, player = sit(hands, phase("cut"))
    last = player.screen.stage.scene.sprites[table.match.state.board.row[-1]].pose
    hands.click(QPoint(round(last.x), round(last.y) + 44))
    hands.click("confirm")
    assert table.match.record.steps[-1][0] == "cut 2 6"


def test_escape_lets_go_of_a_dragged_card(hands):
    table, _ = sit(hands, phase("bid"))
    hands.drag("bid-pink", "zone-pink", lambda: hands.press(Key.Key_Escape))
    assert table.update_for(0).choice is None


def test_pointing_at_a_zone_shows_what_it_would_bring(hands):
    table, player = sit(
        hands, position("splitit", 3, lambda board: board.phase == "bid" and board.round == 1)
    )
    faces = {card.face for card in table.match.state.board.zone("black").cards}
    hands.point_at("zone-black")
    assert {key[1] for key in player.screen.stage.scene.sprites if str(key).startswith("('gain'")} == faces
    assert f"from 0 to {sum(faces)}" in words(player, "detail")


def test_a_bid_can_be_changed_and_taken_back_while_others_choose(hands):
    table, player = sit(hands, phase("bid"))
    hands.click("bid-white")
    hands.press(Key.Key_3)
    assert (table.update_for(0).choice, words(player, "prompt")) == ("bid black", "Waiting for: P1 and P2")
    hands.click("bid-black")
    assert table.update_for(0).choice is None


def test_jokers_are_placed_by_click_and_can_be_taken_back(hands):
    match = position(
        "splitit",
        3,
        lambda board: board.acting == (0,) and board.phase == "jokers" and len(board.holdings[0].jokers) == 2,
    )
    table, _ = sit(hands, match)
    low, high, *_ = match.state.board.holdings[0].numbers
    for name in (f"column-{low}", "undo", f"column-{high}", f"column-{high}"):
        hands.click(name)
    assert table.match.record.steps[-1][0] == f"jokers {high} {high}"


def test_one_click_too_many_while_skipping_makes_no_move(hands, monkeypatch):
    monkeypatch.setattr("splitgui.present.stage.controller._SKIP_GUARD_MS", 60_000)
    table, player = sit(hands, position("splitit", 3, lambda board: board.phase == "cut"))
    hands.click("confirm")
    zone = player.screen.stage.scene.sprites["mat", "pink"].pose
    for _ in range(2):
        hands.click(QPoint(round(zone.x), round(zone.y) + 44))
    assert (player.moment.may_choose, table.update_for(0).choice) == (True, None)


def test_a_splito_card_is_played_by_two_clicks_and_can_be_changed(hands):
    table, _ = sit(hands, new_match("splito", 4))
    first, *_, other = table.match.view(0).hand
    for name in (f"card-{first}-0", "zone-0", f"card-{other}-0", "play-right"):
        hands.click(name)
    assert table.update_for(0).choice == f"play {other} right"


def test_pointing_at_a_card_shows_what_it_would_make_or_break(hands):
    for match in (m for seed in range(50) for m in random_game("splito", 4, seed)):
        board = match.state.board
        met = [
            g.objective
            for g in Standing(board).goals[0]
            if g.progress.met and g.objective.id.startswith("no-")
        ]
        spoilers = [c for c in match.view(0).hand for each in met if each.of in VALUE_CARDS.get(c, ())]
        if spoilers:
            break
    _, player = sit(hands, match)
    hands.point_at(f"card-{spoilers[0]}-0")
    assert "lost" in [getattr(each.art, "mark", "") for each in player.screen.stage.scene.sprites.values()]
    assert "reaks “No " in words(player, ("effect", "left"))


def test_any_objective_explains_itself_and_a_far_zone_opens_by_click_and_by_keyboard(hands):
    _, player = sit(hands, random_game("splito", 8, 1)[12])
    stage = player.screen.stage
    for key in [each for each in stage.scene.spots if each.startswith("objective-")]:
        hands.point_at(key)
        assert words(player, "detail").startswith(stage.scene.spots[key].name)
    hands.click(hands.find("zone-3").mapTo(hands.window, QPoint(20, 12)))
    assert words(player, "prompt").startswith("Zone P3 + P4")
    hands.press(Key.Key_Escape)
    hands.wait_until(lambda: hands.press(Key.Key_Tab) or hands.find("zone-4").hasFocus(), "Tab to get there")
    hands.press(Key.Key_Return)
    assert words(player, "prompt").startswith("Zone P4 + P5")


@pytest.mark.parametrize("size", [(1024, 596), (360, 600), (740, 340)])
def test_the_fullest_zone_keeps_its_cards_and_objectives_apart_and_inside(qapp, size):
    for box in layout_of(Scene(*size, viewer=Viewer(Look(), *size)), 8, 0).zones.values():
        for objectives in range(27):
            inside = ZoneLayout(box, objectives, 26 - objectives)
            assert all(box.contains(each) for each in inside.tiles + inside.cards)
            assert not any(
                a.intersects(b) for i, a in enumerate(inside.tiles) for b in inside.tiles[:i] + inside.cards
            )


@pytest.mark.parametrize("size", [(1024, 640), (1024, 1200), (3840, 2160), (2560, 700)])
@pytest.mark.parametrize(("game", "seats"), [TABLES[0], TABLES[2], TABLES[3], TABLES[-1]])
def test_everything_stays_on_the_table_at_any_size(hands, game, seats, size):
    hands.window.resize(*size)
    _, player = sit(hands, position(game, seats, lambda board: board.round == 7), ["Ш" * 20] * seats)
    scene = player.screen.stage.scene
    table = QRectF(0, 0, scene.width, scene.height)
    poses = [sprite.pose for sprite in scene.sprites.values()]
    assert all(
        table.contains(QRectF(p.x - p.width / 2, p.y - p.height / 2, p.width, p.height)) for p in poses
    )


@pytest.mark.parametrize("language", ["en", "nl", "ru"])
def test_no_objective_title_is_cut_short_on_its_card(hands, caplog, language):
    hands.window.change_settings(language=language, speed="still")
    match = new_match("splito", 3)
    cards = [each.id for each in default_objectives() if each.id not in match.state.board.common] + [
        *VALUE_CARDS
    ][:4]
    match = replay(
        replace(match.record, setup={**match.record.setup, "hands": [cards[s::3] for s in range(3)]})
    )
    with caplog.at_level(logging.DEBUG, "splitgui.present.art.paint"):
        for seat in range(3):
            sit(hands, match, seat=seat)
            hands.window.grab()
    assert caplog.messages == []


def test_switching_language_in_mid_game_keeps_the_draft_and_retells_the_log(hands):
    _, player = sit(
        hands,
        new_match("splitit", 3, deal=next(d for d in range(9) if new_match("splitit", 3, d).acting == (0,))),
    )
    hands.press(Key.Key_1, Key.Key_Left, Key.Key_F2)
    hands.window.change_settings(language="ru")
    assert words(player, "prompt").startswith("Ваша очередь")
    assert hands.find("log").toPlainText().startswith("Раунд 1")
    assert player.screen.controller.presenter.decision.cut == Cut(1, 5)


def test_events_play_out_by_themselves_and_then_the_stage_rests(hands):
    hands.window.change_settings(speed="fast")
    table, player = sit(hands, phase("cut"))
    hands.click("confirm")
    assert player.moment.event is not None
    hands.wait_until(lambda: player.moment.may_choose and not player.screen.stage.moving, "rest")
    assert player.moment.view == table.match.view(0)


def test_no_motion_means_that_nothing_moves(hands):
    hands.window.change_settings(speed="still")
    _, player = sit(hands, phase("cut"))
    hands.click("confirm")
    assert (player.moment.event is not None, player.screen.stage.moving) == (True, False)


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_spectator_can_follow_a_whole_game(hands, game):
    history = random_game(game, 4, 3)
    table, player = sit(hands, history[0], seat=None)
    for number, moves in enumerate(history[-1].record.steps):
        for seat in table.match.acting:
            table.choose(seat, number, moves[seat])
    player.play_to_the_end()
    assert player.screen.controller.outcome == history[-1].outcome


def test_the_preview_counts_a_majority_that_the_card_would_cost_the_other_zone(hands):
    board = Board(
        default_objectives(), ("most-6", "most-black"), (("no-2",), (), ("most-1", "red-1", "no-3"))
    )
    state = State(board, (("green-1",),) * 3)
    match = new_match("splito", 3)
    _, player = sit(hands, dataclasses.replace(match, latest=[Transition(Dealt(), state)]))
    hands.click("card-green-1-0")
    assert words(player, ("effect", "left")) == "4 › 1 for now. Breaks “Most 1s”"


def test_a_zone_to_be_thrown_out_is_not_shown_as_a_gain(hands):
    _, player = sit(hands, phase("remove", 2))
    hands.point_at("zone-pink")
    assert not any("gain" in str(key) for key in player.screen.stage.scene.sprites)
    assert "would leave the game" in words(player, "detail")


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_resumed_game_appears_in_place(hands, game, monkeypatch):
    """Not stretched, on its way from a layout for the size that the stage had before it was shown."""
    monkeypatch.setattr(Actor, "advance", lambda actor, now: None)
    show(hands, position(game, 4, lambda board: board.round == 4))
    hands.breathe()
    actors = [each for each in hands.window.current.stage._actors.values() if not each.sprite.enter]
    assert {each.pose._replace(opacity=1) for each in actors} == {
        each.sprite.pose._replace(opacity=1) for each in actors
    }


def test_the_last_choice_on_its_way_to_the_host_waits_for_nobody(hands):
    table, player = sit(hands, phase("bid"))
    player.screen.controller.director.take(replace(table.update_for(0), chosen=(0, 1, 2), choice="bid pink"))
    assert words(player, "prompt") == "Everyone has picked!"


def test_names_that_run_from_right_to_left_keep_their_order_in_a_zones_title(hands):
    _, player = sit(hands, new_match("splito", 4), ["A", "אבי", "דנה", "B"])
    title = player.screen.stage.scene.sprites["zone-1", "title"].art.title
    layout = QTextLayout(title)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    assert line.cursorToX(title.index("ב"))[0] < line.cursorToX(title.index("נ"))[0]
