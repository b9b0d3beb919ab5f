"""The map and its stops, and challenges and gifts at the table."""

import json
import subprocess
import sys
from datetime import date
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget

from splitgui.bots.characters import CHARACTERS
from splitgui.bots.levels import bot_move
from splitgui.engine.goal import Progress
from splitgui.games import game_named
from splitgui.present import honours
from splitgui.present.art.awards import Award
from splitgui.present.art.cards import CardBack
from splitgui.present.art.cloths import Cloth
from splitgui.present.art.pictures import draw, order
from splitgui.present.games import look_of
from splitgui.present.play.goals import goal_text
from splitgui.progress import daily
from splitgui.progress.challenges import challenges, challenges_of
from splitgui.progress.gifts import GIFTS
from splitgui.storage import listing
from splitgui.table.bot_runner import move_seed
from splitgui.table.seat import Outfit
from splitgui.ui.journey.screen import MapScreen
from splitgui.ui.selftest.player import MousePlayer
from tests.progress.test_journey import attempt_at
from tests.ui.fingers import Fingers
from tests.ui.sitting import add_person

STOPS = [*CHARACTERS, "daily", "practice", "chest"]
A_FAMILYS_PAST = """
import json
from random import Random
from splitgui.bots.arena import bot_move
from splitgui.engine.match import Match
from splitgui.engine.record import encode_record
from splitgui.progress.career import careers_in
from splitgui.games import game_named
from splitgui.storage import files, listing
from splitgui.storage.profiles import Family
from splitgui.storage.settings import SettingsFile

settings = SettingsFile(files.home() / "settings.json")
settings.change(name="Zoë")
family = Family(settings.current, print)
person = family.welcome("Zoë", settings.current)
for number, (game, bots) in enumerate((("splitit", ["otto"]), ("splito", ["pip", "mila"]))):
    match = Match.deal(game_named(game), ["Zoë", *bots], 5)
    while not match.over:
        moves = {s: bot_move(match.game, "random" if s else "normal", match.view(s), 1) for s in match.acting}
        match = match.play({seat: match.checked(seat, move) for seat, move in moves.items()})
    session = {"began": number, "bots": [None] + ["easy"] * len(bots), "here": [0], "hinted": bool(number)}
    session |= {"profiles": {0: person.id}, "characters": dict(enumerate(bots, 1))}
    files.write(files.games_folder() / f"{number}.splitgame", encode_record(match.record, session=session))
print(json.dumps(sorted(careers_in(listing.finished().entries, family.owners)[person.id].badges)))
"""


def visit(hands, stop):
    hands.click(stop)
    hands.wait_until(lambda: hands.window.current.named("close"), "the sheet")


def texts(hands):
    hands.settle()
    return " ".join(each.text() for each in hands.window.current.findChildren(QLabel) if each.isVisible())


def names(hands):
    return [each.accessibleName() for each in hands.window.current.findChildren(QWidget) if each.isVisible()]


def play_out(hands, choose):
    """Play to the score sheet, with `choose(game, update)` giving each move."""
    controller = hands.window.current.controller
    while not controller.outcome:
        hands.wait_until(
            lambda: (
                not controller.skip()
                and (controller.outcome or controller.presenter.moment.update.must_choose)
            ),
            "a turn",
        )
        if (update := controller.presenter.moment.update).must_choose:
            controller.presenter.choose(choose(game_named(update.game), update))
    hands.breathe()
    return controller.shown


def by(level, rng):
    return lambda game, update: bot_move(game, level, update.view, rng.random())


def test_every_challenge_has_a_goal_and_a_tip_of_its_own(qapp):
    tips = [look_of(each.game).tips()[each.idea] for each in challenges().values()]
    assert len(set(tips)) == len(tips) == 30
    assert all(goal_text(each.game, each.goal) for each in challenges().values())


def test_no_two_badges_or_gifts_look_alike(qapp):
    arts = [*(each.picture for each in honours.badges().values()), *map(honours.gift_picture, GIFTS)]
    assert len({bytes(draw(order(each, 60, 60, 1)).bits()) for each in arts}) == 40


def test_a_challenge_shows_its_goal_and_its_star_stands_on_the_map(hands):
    add_person(hands, "Zoë")
    hands.click("map")
    visit(hands, "pip")
    hands.click("pip-1")
    target, rng = challenges_of("pip")[0].goal.target, Random(1)
    assert hands.find("goal").text() == f"End with {target} cards or more."
    assert not hands.find("take-back").isEnabled()
    while play_out(hands, by("expert", rng)).status[0] != "You did it!":
        hands.click(
            next(key for key in ("eased", "rematch") if key in hands.window.current.stage.scene.spots)
        )
    assert int(hands.find("count").text().split()[0]) >= target
    sprites = lambda: hands.window.current.stage.scene.sprites.values()  # noqa: E731
    hands.wait_until(
        lambda: any(isinstance(each.art, Award) and "star" in each.art.name for each in sprites()), "the star"
    )
    hands.click("map")
    hands.wait_until(lambda: hands.find("pip").accessibleDescription().startswith("Stars: 1 of 3"), "the map")


def test_a_miss_brings_a_tip_and_the_third_a_head_start(hands, monkeypatch):
    challenge = challenges_of("pip")[0]
    attempt_at(challenge, met=False)
    hands.window.change_settings(name="Zoë")
    monkeypatch.setattr(
        "splitgui.splitit.rules.goals.goals", lambda board, target: {"cards": Progress(0, target)}
    )
    hands.window.go.map("pip")
    hands.click(challenge.id)
    for offer in ("rematch", "eased"):
        scene = play_out(hands, by("random", Random(1)))
        assert (scene.status[0].startswith("Not yet"), scene.home) == (True, offer)
        assert look_of("splitit").tips()[challenge.idea] in scene.status[1]
        hands.wait_until(lambda: not hands.window.archive.busy, "the history")
        hands.click(offer)
    assert hands.find("count").text().startswith(f"{challenge.head_start} (goal")


def test_a_challenge_that_is_left_goes_on_with_its_goal(hands):
    hands.window.go.map("pip")
    hands.click("pip-3")
    goal = hands.find("goal").text()
    MousePlayer(hands).act()
    hands.wait_until(lambda: listing.unfinished().entries, "the save")
    hands.window.go_home()
    hands.click("continue")
    assert hands.find("goal").text() == goal


def test_gifts_are_put_on_in_the_chest_and_show_at_the_table(hands):
    for each in (*challenges_of("pip"), *challenges_of("pip")):
        attempt_at(each, met=True)
    hands.window.change_settings(name="Zoë")
    hands.window.go.map("chest")
    hands.wait_until(lambda: hands.find("shell").accessibleName() == "Eggshell", "the gifts")
    for gift in ("shell", "hearts", "meadow", "wizard", "night"):
        hands.click(gift)
    assert hands.find("caption").text() == "Moonlight: yours after 2 more games."
    assert hands.window.person.outfit == Outfit("shell", "hearts", "meadow")
    hands.window.go_home()
    for name in ("play-splitit", "go"):
        hands.click(name)
    player = MousePlayer(hands)
    arts = [each.art for each in player.screen.stage.scene.sprites.values()]
    assert (player.moment.avatar(0).hat, Cloth("meadow") in arts, CardBack("hearts") in arts) == (
        "shell",
        True,
        True,
    )


def test_a_mark_is_the_score_that_its_character_gets_in_your_seat(hands, set_clock):
    set_clock("2026-03-01 12:00")
    marks, deal = daily.marks(date(2026, 3, 1), "splitit"), daily.deal_of(date(2026, 3, 1), "splitit")
    (low, _), (middle, score), _ = marks.items()
    add_person(hands, "Zoë")
    hands.window.go.map("daily")
    hands.click("play-splitit")
    play_out(
        hands,
        lambda game, update: bot_move(game, middle, update.view, move_seed(deal.number, update.step, 0)),
    )
    hands.click("rematch")
    wanted = {f"{name.title()}: {points} points" for name, points in (*marks.items(), ("Zoë", score))}
    hands.wait_until(lambda: wanted <= set(names(hands)), "the marks and the score")
    beaten = [
        each
        for each in hands.window.findChildren(QWidget)
        if each.isVisible() and each.accessibleDescription() == "Beaten"
    ]
    assert [each.accessibleName().split(":")[0] for each in beaten] == [low.title()]


def test_a_home_of_the_last_release_shows_its_crowns_and_badges(second_release, new_window):
    printed = subprocess.check_output([sys.executable, "-c", A_FAMILYS_PAST], cwd=second_release, timeout=120)
    hands, had = new_window(), json.loads(printed)
    hands.click("map")
    hands.wait_until(lambda: hands.find("chest").accessibleDescription() == f"Badges: {len(had)}", "the map")
    assert len(had) > 3
    assert hands.window.archive.history.career(hands.window.person).badges == set(had)
    assert [each for each in CHARACTERS if "Crowns: 1" in hands.find(each).accessibleDescription()] == [
        "pip",
        "mila",
        "otto",
    ]
    assert "Standing here: Zoë" in hands.find("otto").accessibleDescription()


def test_the_keyboard_reaches_every_stop_and_comes_back(hands):
    hands.click("map")
    screen, reached = hands.window.current, set()
    for _ in range(len(STOPS) + 4):
        hands.press(Qt.Key.Key_Tab)
        if (stop := screen.focusWidget().objectName()) in STOPS:
            hands.press(Qt.Key.Key_Return)
            assert hands.find("close").parent().isAncestorOf(screen.focusWidget())
            hands.press(Qt.Key.Key_Escape)
            hands.settle()
            assert (screen.named("close"), screen.focusWidget().objectName()) == (None, stop)
            reached.add(stop)
    assert reached == set(STOPS)
    hands.press(Qt.Key.Key_Escape)
    assert not isinstance(hands.window.current, MapScreen)


@pytest.mark.parametrize("language", ["en", "nl", "ru"])
def test_every_stop_opens_at_a_touch_fits_a_small_window_and_names_its_buttons(hands, language):
    hands.window.resize(850, 480)
    hands.window.change_settings(language=language)
    fingers = Fingers(hands.window)
    fingers.click("map")
    for stop in STOPS:
        assert min(fingers.find(stop).width(), fingers.find(stop).height()) >= 44
        visit(fingers, stop)
        fingers.settle()
        shown = [each for each in hands.window.current.findChildren(QWidget) if each.isVisible()]
        assert [each.horizontalScrollBar().maximum() for each in shown if isinstance(each, QScrollArea)] == [
            0
        ]
        for each in (each for each in shown if isinstance(each, QAbstractButton)):
            assert QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name), each.objectName()
        fingers.click("close")
        fingers.wait_until(lambda: not hands.window.current.named("close"), "the map")


def test_a_challenges_replay_begins_where_it_did_gives_its_verdict_and_leads_to_another_try(hands):
    challenge = challenges_of("pip")[0]
    attempt_at(challenge, met=True, with_head_start=True)
    hands.window.go.file(listing.finished().entries[0].path)
    assert hands.find("step").value() == len(challenge.steps)
    hands.find("step").setValue(hands.find("step").maximum())
    title, note = hands.window.current.stage.scene.status
    assert (title, note.endswith("Head start: +1")) == ("You did it!", True)
    hands.click("rematch")
    assert hands.find("goal").text() == goal_text("splitit", challenge.goal)
