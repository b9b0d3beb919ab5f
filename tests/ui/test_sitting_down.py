"""One home screen, and one screen for every way of sitting down."""

import socket
import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QAbstractButton

from splitgui.storage import listing
from splitgui.ui.seats.screen import SeatsScreen
from splitgui.ui.selftest.player import MousePlayer
from tests.ui.lan.tables import QuickPlayer, sees
from tests.ui.sitting import add_person, invite, set_up, start_game


@pytest.fixture
def family(hands, new_window):
    """The app, started anew after a family has been made. Emma was the last to play."""
    for name in ("Mum", "Dad", "Emma"):
        add_person(hands, name)
    return new_window()


def names_after(hands, *presses):
    for name in presses:
        hands.click(name)
    return MousePlayer(hands).moment.names


def test_a_child_plays_against_characters_in_two_presses(family):
    assert names_after(family, "play-splitit", "go") == ("Emma", "Pip", "Mila")


@pytest.mark.parametrize(("game", "second_seat"), [("splitit", "free-3"), ("splito", "member-2")])
def test_three_people_and_a_character_take_six_presses_and_two_the_next_day(
    family, new_window, game, second_seat
):
    names = names_after(family, f"play-{game}", "member-1", "person-0", second_seat, "person-1", "go")
    assert (len(names), {"Emma", "Mum", "Dad"} < set(names)) == (4, True)
    assert names_after(new_window(), f"play-{game}", "go") == names


def test_the_code_is_on_the_screen_in_two_presses(family):
    for name in ("play-splito", "invite"):
        family.click(name)
    family.wait_until(lambda: family.window.current.named("qr"), "the code")
    assert [each.name for each in family.window.current.seating.members] == ["Emma", "Pip", "Mila", "Otto"]


def test_the_home_screen_has_at_most_eight_things_to_press_besides_the_family(family):
    start_game(family, "splito")
    player = MousePlayer(family)
    family.wait_until(lambda: player.act() and player.moment.update.step, "a move")
    family.window._return_home()
    family.find("continue")
    buttons = family.window.current.findChildren(QAbstractButton)
    assert len([each for each in buttons if each.isVisible() and "person-" not in each.objectName()]) <= 8


def test_a_face_that_is_pressed_again_stands_up_and_a_full_table_makes_room_for_a_person(family):
    set_up(family, "splitit", 4)
    for name in ("person-0", "bot-pip", "game-splito"):
        family.click(name)
    assert [each.name for each in family.window.current.seating.members] == ["Emma", "Mila", "Mum"]
    assert len(family.window.family.profiles) == 3


def test_the_last_releases_opponents_are_still_seated(family):
    family.window.change_settings(opponents={"splitit": [("Dad", ""), ("", "expert"), ("", "otto")]})
    names_after(family, "play-splitit", "go")
    players = MousePlayer(family).moment.update.players
    assert [each.character or each.bot or each.name for each in players] == ["Emma", "Dad", "expert", "otto"]


def test_offline_play_opens_no_socket(family):
    opened, watching = [], [True]
    sys.addaudithook(lambda event, details: watching and event == "socket.__new__" and opened.append(details))
    start_game(family, "splito", people=["Opa"])
    family.window._return_home()
    start_game(family, "splitit", 2)
    family.window._return_home()
    family.click("person-0")
    start_game(family, "splitit")
    QuickPlayer(family).play_to_the_end()
    family.click("home")
    family.settle()
    socket.socket().close()
    watching.clear()
    assert (len(opened), len(listing.finished().entries)) == (1, 1)


def test_a_child_who_names_herself_at_the_table_takes_the_place_of_the_nameless_player(hands):
    hands.click("play-splitit")
    add_person(hands, "Emma")
    assert [each.name for each in hands.window.current.seating.members if not each.bot] == ["Emma"]
    assert [each.name for each in hands.window.family.profiles] == [hands.window.person.name] == ["Emma"]


def test_a_face_can_sit_down_and_stand_up_any_number_of_times(hands):
    hands.click("play-splito")
    for _ in range(24):
        hands.find("bot-hugo").click()
    hands.find("bot-hugo").click()
    hands.window.current.stage.settle()
    assert not hands.window.grab().isNull()
    assert hands.window.current.seating.members[-1].id > 12


def test_the_chat_keeps_a_draft_under_another_tab(hands):
    invite(hands)
    hands.click("tab-chat")
    hands.find("chat-entry").setText("Hello")
    hands.click("tab-faces")
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    hands.click("tab-chat")
    assert hands.find("chat-entry").text() == "Hello"


def test_the_menu_promises_to_keep_a_game_only_once_it_has_begun(hands):
    start_game(hands, "splito")
    player = MousePlayer(hands)
    assert "Leave the game" in player.screen.menu_items()
    while not player.moment.update.step:
        player.act()
        hands.breathe()
    hands.pick_from_menu("menu", "Stop, and go on later")
    assert hands.find("continue").text() == "Continue Splito"


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_inviting_sends_nobody_away(hands, game):
    assert [each.name for each in invite(hands, game, with_animals=True).lobby.members][:3] == [
        "Player",
        "Pip",
        "Mila",
    ]


@pytest.mark.parametrize("presses", [(), ("member-0",)])
def test_a_host_without_a_name_gives_one_at_the_table(hands, presses):
    visit = invite(hands)
    for name in presses:
        hands.click(name)
    add_person(hands, "Emma")
    hands.wait_until(lambda: [each.name for each in visit.lobby.members] == ["Emma"], "the name")
    assert [each.name for each in hands.window.family.profiles] == ["Emma"]


def test_a_guest_is_asked_for_a_name_before_sitting_down(hands, new_window, tmp_path):
    visit, guest = invite(hands), new_window(tmp_path / "guest")
    guest.window.move(1100, 0)
    guest.click("join")
    guest.find("address").setText(str(visit.host_details.endpoints[0]))
    guest.click("join-address")
    guest.find("new-name").setText("Opa")
    guest.click("take-name")
    sees(guest, SeatsScreen)
    guest.click("member-1")
    assert [each.name for each in guest.window.current.seating.members] == ["Player", "Opa"]
    assert guest.find("status").text() == "Who sits here? Pick a face."


def test_a_person_can_still_be_made_when_the_table_has_closed_meanwhile(hands):
    invite(hands)
    table = hands.window.current
    hands.click("new-person")
    hands.window.close_screen(table)
    hands.find("new-name").setText("Emma")
    hands.click("take-name")
    assert [each.name for each in hands.window.family.profiles] == ["Emma"]


def test_two_people_with_one_picture_get_different_colours(hands):
    for name in ("Fien", "Lily"):
        hands.click("new-person")
        hands.click("picture-3")
        hands.find("new-name").setText(name)
        hands.click("take-name")
    fien, lily = hands.window.family.profiles
    assert (fien.picture, lily.picture) == (3, 3)
    assert fien.colour != lily.colour


def test_one_press_makes_the_computer_the_big_screen(hands):
    add_person(hands, "Papa")
    set_up(hands, "splito", people=["Fien"])
    hands.click("invite")
    visit = hands.window.current.stay.visit
    hands.wait_until(lambda: len(visit.own_members()) == 2 and hands.window.current.named("big-screen"), "it")
    hands.wait_until(lambda: hands.find("address").text(), "the words for other computers")
    hands.click("big-screen")
    hands.wait_until(
        lambda: not (visit.own_members() or hands.window.current.named("big-screen")), "no seats"
    )
    assert visit.is_owner
    assert all(each.bot for each in visit.lobby.members)
