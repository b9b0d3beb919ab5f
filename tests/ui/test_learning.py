import pytest

from splitgui.games import game_named
from splitgui.present.games import look_of
from splitgui.ui.local.setup import SetupScreen
from splitgui.ui.selftest.player import MousePlayer


@pytest.mark.parametrize(("game", "score"), [("splitit", 13), ("splito", 30)])
def test_a_guided_game_is_offered_at_first_start_and_ends_as_it_says(hands, game, score):
    hands.click("accept-tutorial")
    hands.click(f"learn-{game}")
    player = MousePlayer(hands)
    *lessons, last = look_of(game).course().lessons
    for lesson in lessons:
        assert hands.find("lesson").text() == lesson.text
        if lesson.step and lesson.step[0]:
            player.make(game_named(game).parse(lesson.step[0]))
        else:
            hands.click("next")
        while player.moment.event:
            player.skip()
    assert (player.screen.controller.outcome.winners, player.screen.controller.outcome.scores[0]) == (
        (0,),
        score,
    )
    assert str(score) in hands.find("lesson").text() == last.text
    hands.click("rematch")
    assert isinstance(hands.window.current, SetupScreen)


def test_another_move_is_gently_refused_and_the_guide_can_be_skipped(hands):
    for name in ("learn", "learn-splitit", "next", "confirm"):
        hands.click(name)
    assert hands.find("lesson").text().startswith("Almost! Follow the green ticks.")
    assert MousePlayer(hands).moment.may_choose
    hands.click("skip")
    assert isinstance(hands.window.current, SetupScreen)


def test_the_offer_is_made_only_once(hands, new_window):
    hands.click("decline-tutorial")
    assert new_window().window.current.named("accept-tutorial") is None
