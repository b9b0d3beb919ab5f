import inspect

import pytest
from PySide6.QtCore import Qt

from splitgui.bots import coach
from splitgui.games import game_named
from splitgui.splitit.rules.cards import split
from splitgui.splitit.show import advice
from splitgui.splitit.show.words import card_list
from splitgui.table.seat import Player
from splitgui.ui.pages.review import ReviewScreen
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.stage.stage import Stage
from tests.support import random_game
from tests.ui.tables import position, show, sit, words


def marks(scene):
    return {key[1:] for key in scene.sprites if isinstance(key, tuple) and key[0] == "mark"}


@pytest.mark.parametrize(
    ("game", "seats", "phase"),
    [*(("splitit", 2, each) for each in ("cut", "remove", "bid", "jokers")), ("splito", 4, None)],
)
def test_a_hint_shows_the_experts_move_on_the_table_with_a_reason(hands, game, seats, phase):
    match = position(game, seats, lambda board: board.round > 3 and getattr(board, "phase", None) == phase)
    _, player = sit(hands, match)
    presenter = player.screen.controller.presenter
    hands.press(Qt.Key.Key_F4)
    assert (presenter.hint, "no gold one" in words(player, "detail")) == (None, True)
    hands.press(Qt.Key.Key_F4)
    hands.wait_until(lambda: presenter.hint, "the hint")
    assert "pointing-hand" in player.screen.stage.scene.sprites
    hands.press(Qt.Key.Key_F4)
    assert words(player, "detail") == presenter.justify(presenter.hint)
    assert presenter.hint == coach.hint(match.game, match.view(0))
    assert words(player, "prompt") == f"Hint: {presenter.spell(presenter.hint.move)}"
    assert words(player, "detail").endswith(".")
    assert marks(player.screen.stage.scene)
    hands.click("hint")
    assert not marks(player.screen.stage.scene)


def test_a_hinted_split_is_laid_out_ready_to_confirm(hands):
    table, player = sit(hands, position("splitit", 3, lambda board: board.phase == "cut"))
    hands.click("hint")
    hands.press(Qt.Key.Key_F4)
    hands.wait_until(lambda: player.screen.controller.presenter.hint, "the hint")
    move = player.screen.controller.presenter.hint.move
    hands.click("confirm")
    assert (table.match.record.steps[-1][0], player.screen.controller.presenter.hint) == (str(move), None)


@pytest.mark.parametrize(("game", "seats"), [("splitit", 2), ("splito", 3)])
def test_the_review_shows_the_three_costliest_decisions_beside_the_better_moves(hands, game, seats):
    match = random_game(game, seats, 3)[-1]
    show(hands, match)
    hands.click("to-review")
    screen = hands.window.current
    hands.wait_until(lambda: screen.done, "the review")
    for index, decision in enumerate(coach.costliest(screen.decisions)):
        assert f"round {decision.round}" in hands.find(f"mistake-{index}").text()
        hands.click(f"mistake-{index}")
        (stage,) = (each for each in screen.findChildren(Stage) if each.isVisible())
        assert {good for _, good in marks(stage.scene)} == {True, False}
        assert hands.find("why").text()
    assert index == 2
    hands.click("finest")
    (stage,) = (each for each in screen.findChildren(Stage) if each.isVisible())
    assert {good for _, good in marks(stage.scene)} == {True}


def test_a_review_shows_progress_and_can_be_cancelled(hands):
    match = random_game("splito", 8, 3)[-1]
    show(hands, match)
    hands.window.open(screen := ReviewScreen(hands.window, match, [*map(Player, match.record.players)], 0))
    hands.wait_until(lambda: hands.find("progress").value() >= 1, "progress")
    hands.click("back")
    assert (isinstance(hands.window.current, TableScreen), screen.done) == (True, False)


@pytest.mark.parametrize("seats", [2, 4])
def test_a_hint_for_a_split_names_its_cards_and_never_speaks_of_others_to_one_rival(hands, seats):
    _, player = sit(hands, position("splitit", seats, lambda board: board.phase == "cut" and board.round > 2))
    presenter = player.screen.controller.presenter
    hint = coach.hint(game_named("splitit"), player.moment.view)
    best = split(player.moment.view.board.row, (hint.move.left, hint.move.right))[hint.reason.zones[0]]
    assert card_list(best.cards) in presenter.justify(hint)
    assert "others" not in inspect.getsource(advice).replace("cut_for_others", "")
