"""Head starts, teams and reading aloud, in the window."""

import pytest

from splitgui.engine.house import House
from splitgui.present.art.pieces import Avatar
from splitgui.present.family_rules import rules_of
from splitgui.progress.career import careers_in
from splitgui.storage import files, listing
from splitgui.ui.seats.fair import cannot_judge_yet
from splitgui.ui.selftest.player import MousePlayer
from splitgui.ui.speech import Speech
from tests.support import random_game, saved
from tests.ui.sitting import add_person, set_up


def play_to_the_end(hands):
    player = MousePlayer(hands)
    while player.screen.controller.outcome is None:
        assert not player.screen.named("take-over")
        player.made.clear()
        player.act()
        hands.breathe()
    hands.wait_until(lambda: listing.finished().entries, "the record")
    return listing.finished().entries[0]


def with_a_heart(scene):
    arts = [each.art for each in scene.sprites.values()]
    parts = (getattr(art, "token", art) for art in arts)
    faces = (getattr(part, "avatar", part) for part in parts)
    return {each.name for each in faces if isinstance(each, Avatar) and each.in_team}


def test_a_head_start_is_given_at_the_table_stays_in_view_and_leaves_the_rating_alone(hands):
    add_person(hands, "Zoë")
    set_up(hands, "splitit", 2)
    for name in ("member-0", "more", "more", "more", "clash", "go"):
        hands.click(name)
    assert any("+3" in str(each.art) for each in hands.window.current.stage.scene.sprites.values())
    assert play_to_the_end(hands).house == House((3, 0), clash="behind")
    career = careers_in(listing.finished().entries, hands.window.family.owners)[hands.window.person.id]
    assert career.games["splitit"].rating == type(career.games["splitit"])().rating


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_team_plays_a_whole_game_at_one_screen_without_a_curtain(hands, game):
    add_person(hands, "Zoë")
    set_up(hands, game, 3, ["Opa"])
    for name in ("together", "go"):
        hands.click(name)
        assert with_a_heart(hands.window.current.stage.scene) == {"Zoë", "Opa"}
    assert play_to_the_end(hands).house.together == (0, 1)


def test_two_people_without_an_animal_can_become_a_team_that_is_told_who_must_catch_up(hands):
    add_person(hands, "Zoë")
    set_up(hands, "splitit", 2, ["Opa"])
    for name in ("together", "go"):
        hands.click(name)
    player, told = MousePlayer(hands), []
    while player.screen.controller.outcome is None:
        told.append(player.screen.stage.scene.spots.get("house"))
        player.made.clear()
        player.act()
        hands.breathe()
    first, *later = (each.name for each in told if each)
    assert first == "You win if each of you ends ahead of every animal."
    assert any(each.startswith(("To beat the animals", "The whole team")) for each in later)


def test_a_team_stays_for_the_same_game_and_never_comes_back_unasked(hands):
    add_person(hands, "Zoë")
    set_up(hands, "splitit", 3, ["Opa"])
    for name in ("together", "go"):
        hands.click(name)
    for game, is_team in (("splito", False), ("splitit", True)):
        hands.window.go_home()
        hands.click(f"play-{game}")
        assert hands.find("together").isChecked() == is_team
    for name in ("person-1", "person-1"):
        hands.click(name)
    assert not hands.find("together").isChecked()


def test_make_it_fair_asks_who_needs_help_and_then_learns_from_that_game(hands):
    def head_starts():
        return [each.head_start for each in hands.window.current.seating.members]

    add_person(hands, "Zoë")
    set_up(hands, "splitit", 3, ["Opa"])
    hands.click("fair")
    assert ("Who needs a head start?" in hands.find("status").text(), head_starts()) == (True, [0, 0, 0])
    for name in ("member-0", "more", "member-1"):
        hands.click(name)
    assert (head_starts(), hands.find("fair").isChecked()) == ([10, 0, 0], True)
    hands.click("go")
    assert play_to_the_end(hands).house.head_start == (10, 0, 0)
    hands.window.go_home()
    hands.click("play-splitit")
    assert hands.find("fair").isChecked()
    assert not cannot_judge_yet(hands.window, hands.window.current.seating)


def test_a_third_person_takes_no_seat_from_the_child_and_gives_the_parent_no_head_start(hands):
    add_person(hands, "Papa")
    set_up(hands, "splitit", 4)
    for name in ("member-3", "bot-hugo", "fair"):
        hands.click(name)
    seating = hands.window.current.seating
    assert seating.members[0].head_start
    hands.click("member-1")
    add_person(hands, "Fien")
    for name in ("member-1", "more"):
        hands.click(name)
    given = seating.members[1].head_start
    add_person(hands, "Lily")
    people = {each.name: each.head_start for each in seating.members if not each.bot}
    assert people == {"Papa": 0, "Fien": given, "Lily": 0}
    assert given > 1


def test_a_new_child_gets_more_than_a_known_parent_and_keeps_it_after_standing_up(hands):
    def head_starts():
        return {each.name: each.head_start for each in hands.window.current.seating.members if not each.bot}

    add_person(hands, "Mum")
    earlier = saved(random_game("splitit", 2, 1)[-1], profiles={0: hands.window.person.id})
    files.write(files.games_folder() / "earlier.splitgame", earlier.encoded())
    set_up(hands, "splitit", 3, ["Fien"])
    for name in ("member-2", "bot-hugo", "fair"):
        hands.click(name)
    assert head_starts()["Fien"] == head_starts()["Mum"] > 0
    for name in ("member-1", "done"):
        hands.click(name)
    given = head_starts()
    assert given["Fien"] > given["Mum"]
    for name in ("person-1", "person-1"):
        hands.click(name)
    assert head_starts() == given
    add_person(hands, "Lily")
    assert "set a head start yourself" in hands.find("status").text()


def test_done_closes_a_head_start_and_the_seat_can_be_left_afterwards(hands):
    set_up(hands, "splitit", 3)
    for name in ("member-0", "more", "done"):
        hands.click(name)
    assert hands.window.current.seating.members[0].head_start == 1
    for name in ("member-0", "remove"):
        hands.click(name)
    assert all(each.bot for each in hands.window.current.seating.members)


def test_on_another_day_pressing_a_person_gives_no_head_start(hands):
    add_person(hands, "Zoë")
    set_up(hands, "splitit", 2, ["Opa"])
    for name in ("fair", "go"):
        hands.click(name)
    hands.window.go_home()
    hands.click("play-splitit")
    assert hands.find("fair").isChecked()
    assert "set a head start yourself" in hands.find("status").text()
    hands.click("member-0")
    assert not hands.window.current.seating.house


def test_make_it_fair_gives_a_newcomer_points_against_a_strong_character(hands):
    set_up(hands, "splitit", 2)
    for name in ("member-1", "bot-hugo", "fair"):
        hands.click(name)
    hands.wait_until(lambda: hands.window.current.seating.members[0].head_start > 5, "the head start")
    hands.click("fair")
    assert not hands.window.current.seating.house


@pytest.mark.parametrize(("game", "count"), [("splitit", 3), ("splito", 2)])
def test_the_rules_pages_teach_the_family_rules_with_pictures(qapp, game, count):
    ours = [each for each in rules_of(game) if "This rule is ours" in " ".join(each.paragraphs)]
    assert len([each for each in ours if each.picture]) == count


@pytest.fixture
def spoken(monkeypatch):
    """What reaches Qt's mock engine."""
    speech = pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError).QTextToSpeech
    if "mock" not in speech.availableEngines():
        pytest.skip("this Qt has no mock speech engine")
    said, say = [], speech.say
    monkeypatch.setattr(Speech, "engine", "mock")
    monkeypatch.setattr(
        speech, "say", lambda voice, text: (said.append(text), say(voice, text), voice.stop())
    )
    return said


@pytest.mark.parametrize("wanted", [False, True])
def test_instructions_and_events_are_read_to_whoever_asks_and_a_hand_never_is(spoken, hands, wanted):
    add_person(hands, "Zoë")
    hands.window.family.change(hands.window.person, read_aloud=wanted)
    set_up(hands, "splito", 3)
    hands.click("go")
    player = MousePlayer(hands)
    hands.wait_until(lambda: player.moment.may_choose or player.skip(), "the deal")
    stage = player.screen.stage
    cards = [key for key in stage.scene.spots if key.startswith("card-")]
    names = [stage.scene.spots[key].name for key in cards]
    hands.click(cards[0])
    assert any("Play one card" in each for each in spoken) == wanted
    assert not [name for name in names if name in " ".join(spoken)]


def test_the_setting_says_when_there_is_no_voice(spoken, hands):
    assert [hands.window.speech.has_a_voice(language) for language in ("en", "ru")] == [True, False]
    add_person(hands, "Zoë")
    hands.window.change_settings(language="ru")
    for name in ("map", "profile", "tab-profile"):
        hands.click(name)
    assert hands.window.current.named("read_aloud-True") is None
