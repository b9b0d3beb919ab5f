"""Characters, profiles, progress, today's deal and practice, in the window."""

import dataclasses
from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox

from splitgui.bots import coach
from splitgui.bots.characters import CHARACTERS
from splitgui.present import honours
from splitgui.present.games import look_of
from splitgui.present.play.moment import moments_in
from splitgui.present.play.reactions import remarks
from splitgui.progress.puzzles import shipped
from splitgui.storage import listing
from splitgui.table.seat import Player
from splitgui.table.updates import update_at
from splitgui.ui.kit.widgets import Picture
from splitgui.ui.local import games
from splitgui.ui.local.games import bot_player, open_game
from splitgui.ui.selftest.player import MousePlayer
from splitgui.ui.stage.stage import Stage
from tests.secrets_swap import twin
from tests.support import random_game, saved
from tests.ui.sitting import add_person, open_more


def texts(hands):
    return " ".join(each.text() for each in hands.window.current.findChildren(QLabel) if each.isVisible())


def introduce(hands, *names):
    for name in names:
        add_person(hands, name)


def start(hands, *buttons):
    for name in buttons:
        hands.click(name)
    player = MousePlayer(hands)
    while player.moment.event:
        player.skip()
    return player


def test_one_click_on_a_face_brings_that_persons_language(hands, new_window):
    introduce(hands, "Zoë", "Борис")
    hands.window.change_settings(language="ru")
    hands.click("person-0")
    assert (hands.window.settings.name, "Who are you?" in texts(hands)) == ("Zoë", True)
    hands.click("person-1")
    assert "Кто вы?" in texts(hands)
    assert new_window().window.family.named("Борис").language == "ru"


def test_at_one_screen_the_table_speaks_each_persons_language(hands):
    introduce(hands, "Zoë", "Борис")
    hands.window.change_settings(language="ru")
    player = start(hands, "person-0", "play-splito", "member-1", "person-1", "go")
    group, languages = player.screen.controller.group, []
    for seat in (0, 1):
        group.hand_to(seat)
        languages.append(player.screen.stage.scene.viewer.look.language)
    assert languages == ["en", "ru"]


def test_a_new_player_meets_the_bottom_rungs_and_the_game_is_credited(hands):
    player = start(hands, "play-splito", "go")
    assert [each.character for each in player.moment.update.players] == [None, "pip", "mila", "otto"]
    hands.pick_from_menu("my-side", "On your right: Otto")
    assert remarks(player.screen.controller.presenter, False) == [
        (3, "glad", "Yes, I will play on your side!")
    ]
    player.play_to_the_end()
    hands.click("home")
    introduce(hands, "Zoë")
    open_more(hands, "Profile")
    hands.click("tab-statistics")
    assert (
        f"best {listing.finished().entries[0].scores[0]}"
        in hands.find("chart").findChild(Picture).accessibleName()
    )
    assert set(listing.finished().entries[0].feats[0]) <= set(honours.badges())


def test_the_only_character_beside_you_is_asked_at_once(hands):
    games.start_game(
        hands.window, "splito", [Player("Zoë"), bot_player("pip"), bot_player("mila"), bot_player("easy")]
    )
    (player := MousePlayer(hands)).skip()
    hands.wait_until(lambda: player.moment.may_choose, "the deal")
    hands.click("my-side")
    assert [each.seat for each in player.moment.update.promises] == [1]


def test_a_replay_and_its_review_show_everyones_face(hands, monkeypatch):
    monkeypatch.setattr(coach, "decisions", lambda match, seat: iter(()))
    face = hands.window.family.welcome("P0", hands.window.settings).face
    open_game(hands.window, saved(random_game("splitit", 2, 1)[-1], characters={1: "otto"}))
    assert [hands.window.current.controller.presenter.moment.avatar(seat).face for seat in (0, 1)] == [
        face,
        "otto",
    ]
    hands.click("to-review")
    hands.wait_until(lambda: hands.window.current.done, "the review")
    hands.find("chart")
    chart = hands.window.current.findChild(Stage).scene.sprites["chart"].art
    assert [each.face for each in chart.players] == [face, "otto"]


def test_previews_and_hints_can_be_turned_off(hands):
    introduce(hands, "Zoë")
    for name in ("map", "profile", "previews-False", "hints-False", "back", "back"):
        hands.click(name)
    player = start(hands, "play-splito", "go")
    hands.click(next(key for key in player.screen.stage.scene.spots if key.startswith("card-")))
    assert not [key for key in player.screen.stage.scene.sprites if "effect" in str(key)]
    assert player.screen.named("hint") is None


def test_profiles_are_renamed_merged_and_deleted(hands, answer):
    introduce(hands, "Zoë", "Zoey", "Opa")
    for name in ("map", "profile", "delete"):
        hands.click(name)
    answer(hands, QMessageBox.StandardButton.Yes)
    hands.click("merge-0")
    answer(hands, QMessageBox.StandardButton.Yes)
    hands.find("profile-name").setText(" Zoë B ")
    hands.click("rename")
    assert ([each.name for each in hands.window.family.profiles], hands.window.settings.name) == (
        ["Zoë B"],
        "Zoë B",
    )


def test_the_family_gets_the_same_deal_today_and_sees_the_results(hands, set_clock):
    set_clock("2026-03-01 12:00")
    introduce(hands, "Zoë", "Opa")
    for person in (0, 1):
        start(hands, f"person-{person}", "map", "daily", "play-splito").play_to_the_end()
        hands.window.go_home()
    one, other = listing.finished().entries
    assert (one.scores, one.session.daily) == (other.scores, "2026-03-01")
    hands.window.go.map("daily")
    hands.wait_until(
        lambda: all(f"{one.scores[0]} {name}" in texts(hands) for name in ("Zoë", "Opa")), "the results"
    )


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_missed_puzzle_shows_the_reason_and_stays(hands, game):
    first, second = shipped(game)[:2]
    introduce(hands, "Zoë")
    player = start(hands, "map", "practice", f"practise-{game}")
    match = first.position()
    player.make(next(move for move in match.game.legal_moves(match.view(0)) if str(move) != first.answer))
    hands.wait_until(lambda: "There is a better move" in texts(hands), "the verdict")
    assert str(player.screen.controller.presenter.hint.move) == first.answer
    scene = player.screen.stage.scene
    assert scene.status[0].startswith("Best move: ")
    assert scene.status[1]
    assert any(isinstance(key, tuple) and key[0] == "verdict" for key in scene.sprites)
    player.make(match.game.parse(first.answer))
    hands.wait_until(lambda: "Yes, that one!" in texts(hands), "the second verdict")
    start(hands, "next").make(match.game.parse(second.answer))
    hands.wait_until(lambda: "Yes, that is the best move" in texts(hands), "the verdict")
    hands.click("back")
    assert "29 puzzles to solve" in texts(hands)


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_reactions_follow_from_public_events_and_can_be_silenced(qapp, game):
    def said(match, chatter=True):
        update = update_at(match, players, None, with_beats=True)
        presenters = (look_of(game).presenter(each, bool) for each in moments_in(update, before))
        found = []
        for each in presenters:
            each.show(dataclasses.replace(each.moment, part=each.parts() - 1))
            found += remarks(each, chatter)
        return found

    heard = []
    for first in (0, 3, 6):
        players = [Player(each, "easy", character=each) for each in list(CHARACTERS)[first : first + 4]]
        history = random_game(game, 4, first)
        for previous, match in pairwise(history):
            before = previous.view(None)
            heard += said(match)
            assert (said(twin(match, None, Random(1))), said(match, chatter=False)) == (said(match), [])
    assert heard


def test_enter_gives_a_name_and_presses_nothing_else(hands):
    hands.click("new-person")
    hands.find("new-name").setText("Anna")
    hands.press(Qt.Key.Key_Return)
    hands.click("new-person")
    hands.find("new-name").setText("Bram")
    hands.press(Qt.Key.Key_Return)
    anna, bram = hands.window.family.profiles
    assert (anna.name, bram.name, anna.picture != bram.picture, anna.colour != bram.colour) == (
        "Anna",
        "Bram",
        True,
        True,
    )


def test_todays_deal_that_is_left_open_past_midnight_starts_the_new_days(hands, set_clock):
    set_clock("2026-03-01 23:59")
    hands.window.go.map("daily")
    set_clock("2026-03-02 00:01")
    player = start(hands, "play-splitit")
    player.play_to_the_end()
    assert listing.finished().entries[0].session.daily == "2026-03-02"


def test_a_solved_puzzle_gives_its_reason_and_plays_the_move_out(hands):
    introduce(hands, "Zoë")
    puzzle = shipped("splito")[0]
    player = start(hands, "map", "practice", "practise-splito")
    player.make(puzzle.position().game.parse(puzzle.answer))
    hands.wait_until(lambda: player.moment.update.step == puzzle.position().step + 1, "the move")
    assert hands.find("lesson").text().startswith("Yes, that is the best move! It")
    while player.screen.controller.skip():
        pass
    assert not player.moment.may_choose
