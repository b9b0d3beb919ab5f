import pytest

from splitgui.engine.record import Record
from splitgui.games import game_named, replay
from splitgui.present.games import look_of
from splitgui.splitit.rules.events import Discarded
from splitgui.splitit.rules.scoring import leaders
from splitgui.splito.rules.scoring import Standing
from splitgui.ui.seats.screen import SeatsScreen
from splitgui.ui.selftest.player import MousePlayer
from tests.support import step


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_guided_game_is_offered_at_first_start_and_ends_with_free_moves(hands, game):
    hands.click("learn")
    hands.click(f"learn-{game}")
    player = MousePlayer(hands)
    *lessons, free, last = look_of(game).course().lessons
    for lesson in lessons:
        assert hands.find("lesson").text() == lesson.text
        if lesson.step and lesson.step[0]:
            player.make(game_named(game).parse(lesson.step[0]))
            assert hands.find("lesson").text() == "Watch what happens…"
        else:
            hands.click("next")
        while player.moment.event:
            player.screen.controller.skip()
    assert hands.find("lesson").text() == free.text
    player.play_to_the_end()
    assert (len(player.made) >= 2, hands.find("lesson").text()) == (True, last.text)
    hands.click("rematch")
    assert isinstance(hands.window.current, SeatsScreen)


def lessons_played(game):
    """Each lesson's text, with the match as it stands then."""
    course = look_of(game).course()
    match = replay(Record(game, ("",) * len(course.skipped[0]), course.setup, tuple(course.skipped)))
    for lesson in course.lessons[:-1]:
        yield lesson.text, match
        match = step(match, *lesson.step) if lesson.step else match


def test_the_lessons_of_split_it_tell_the_truth(qapp):
    (_, start), *lessons = lessons_played("splitit")
    assert min(start.outcome.scores) > 15
    tied = next(match for text, match in lessons if "tied for the most 8s" in text)
    assert leaders(tied.state.board.holdings, 8) == (0, 1)
    assert any(isinstance(event, Discarded) and event.bidders for event, _ in lessons[-1][1].latest)


def test_the_lessons_of_splito_tell_the_truth(qapp):
    sums = [(text, Standing(match.state.board).factors(0)) for text, match in lessons_played("splito")]
    claims = [(f"{left} × {right}" in text) for text, (left, right) in sums if "×" in text]
    assert claims == [True] * 3


def test_another_move_is_gently_refused_and_the_guide_can_be_skipped(hands):
    for name in ("learn", "learn-splitit", "next", "next", "confirm"):
        hands.click(name)
    assert hands.find("lesson").text().startswith("Almost! Follow the green ticks.")
    assert MousePlayer(hands).moment.may_choose
    hands.click("skip")
    assert isinstance(hands.window.current, SeatsScreen)


def test_the_offer_is_made_only_once(hands, new_window):
    assert hands.find("learn").property("look") == "primary"
    hands.click("learn")
    assert new_window().find("learn").property("look") == ""
