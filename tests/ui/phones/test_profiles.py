"""A host's computer remembers the people who play at it on their phones."""

from splitgui.net.protocol.messages import SetBot, SetHouse
from splitgui.storage import files, listing
from splitgui.table.seat import Outfit
from splitgui.ui.kit.people import switch_to
from tests.support import random_game, saved
from tests.ui.lan.tables import QuickPlayer
from tests.ui.phones.browser import SET_HIDDEN
from tests.ui.phones.party import Party
from tests.ui.sitting import add_person, set_up

LAST_CHOICE = len(random_game("splito", 3, 1)[-1].record.steps) - 1


def test_phones_beside_a_playing_host_get_their_face_their_gifts_and_a_place_in_the_family(hands, browser):
    window = hands.window
    add_person(hands, "Mum")
    profile = window.family.welcome("Ann", window.settings, "6-2")
    window.family.change(profile, outfit=Outfit(hat="top"))
    earlier = saved(random_game("splitit", 2, 1)[-1], profiles={0: profile.id})
    files.write(files.games_folder() / "earlier.splitgame", earlier.encoded())
    party = Party(hands, "splito")
    hands.click("person-0")
    ann, lily = (party.seat(browser.phone(party.url), name) for name in ("Ann", "Lily"))
    party.wait(lambda: party.member("Mum") and party.member("Ann").face == profile.face)
    assert party.member("Ann").outfit.hat == "top"
    party.start(ann, lily)
    party.wait(lambda: hasattr(window.current, "controller"))
    ann.by_finger = lily.by_finger = False
    party.play(ann, lily, QuickPlayer(hands))
    party.wait(lambda: "Gift: Hearts" in [each.name for each in ann.table.earned().awards])
    assert window.family.named("Ann").outfit == Outfit("top", "hearts")
    party.wait(lambda: party.member("Ann").outfit.back == "hearts")
    assert not lily.table.earned().awards
    entry, _ = listing.finished().entries
    assert [entry.players[seat].name for seat in entry.session.own_seats] == ["Mum"]
    window._return_home()
    ann.phone.reads("The host has closed the table.")
    assert "rematch" not in ann.phone.spots()
    hands.click("play-splito")
    assert {each.name for each in window.current.seating.members if not each.bot} == {"Ann", "Mum"}
    hands.click("back")
    for name in ("map", "profile", "tab-family", "add-0"):
        hands.click(name)
    hands.settle()
    careers, family = window.archive.look().careers, window.family
    assert careers[family.named("Lily").id].games["splito"].played == 1
    assert set(careers[family.named("Mum").id].against) == {family.named(each).id for each in ("Ann", "Lily")}


def test_a_phone_that_sleeps_through_the_end_wakes_to_its_gift(hands, browser):
    family = hands.window.family
    profile = family.welcome("Ann", hands.window.settings, "6-2")
    earlier = saved(random_game("splitit", 2, 1)[-1], profiles={0: profile.id})
    files.write(files.games_folder() / "earlier.splitgame", earlier.encoded())
    party = Party(hands, "splito")
    ann, lily = (party.seat(browser.phone(party.url), name) for name in ("Ann", "Lily"))
    party.add_bots(1)
    party.start(ann, lily)
    ann.by_finger = lily.by_finger = False
    party.play(ann, lily, until=lambda: ann.step == LAST_CHOICE)
    party.hurry(ann, ann.act)
    ann.phone.script(SET_HIDDEN % "true")
    party.wait(lambda: party.member("Ann").presence == "away")
    party.play(lily)
    party.wait(lambda: family.named("Ann").outfit.back == "hearts")
    ann.phone.script(SET_HIDDEN % "false")
    party.wait(lambda: ann.table and ann.table.outcome and ann.table.earned().awards)
    assert "Gift: Hearts" in [each.name for each in ann.table.earned().awards]
    party.wait(lambda: party.member("Ann").outfit.back == "hearts")


def test_teammates_on_phones_see_each_others_choice_and_the_goal(hands, browser):
    party = Party(hands, "splito")
    ann, lily = (party.seat(browser.phone(party.url), name) for name in ("Ann", "Lily"))
    party.visit.send(SetBot("pip"))
    party.visit.send(SetHouse(True, False, {}))
    party.wait(lambda: party.visit.lobby.together)
    party.start(ann, lily)
    ann.by_finger = lily.by_finger = False
    party.hurry(ann, ann.act)
    party.wait(lambda: not lily.table.skip() and "Ann: " in lily.table.shown.status[1])
    assert "ahead of every animal" in lily.table.shown.spots["house"].name
    party.wait(lambda: "Ann: " in lily.phone.script("document.body.textContent"))


def test_people_seated_at_the_computer_move_to_their_phones_and_leave_it_the_big_screen(hands, browser):
    for name in ("Dad", "Mia"):
        add_person(hands, name)
    set_up(hands, "splitit", people=["Dad"])
    for name in ("together", "invite"):
        hands.click(name)
    visit = hands.window.current.stay.visit
    hands.wait_until(
        lambda: visit.lobby and len(visit.lobby.members) == 4 and visit.phones.door, "a full table"
    )
    for count, name in enumerate(("Mia", "Dad"), 1):
        phone = browser.phone(visit.phones.door.url(visit.phones.address))
        phone.tap(phone.page.get_by_role("button", name=name))
        hands.wait_until(lambda count=count: sum(each.phone for each in visit.lobby.members) == count, name)
    family = hands.window.family
    assert {each.name: each.person for each in visit.lobby.members if not each.bot} == {
        each.name: each.id for each in family.profiles
    }
    assert (visit.is_owner, visit.own_members()) == (True, [])


def test_a_game_put_aside_and_its_company_wait_for_those_who_played_on_phones(hands, browser, answer):
    window = hands.window
    for name in ("Dad", "Mia"):
        add_person(hands, name)
    party = Party(hands, "splito")
    hands.click("person-0")
    mia = party.seat(browser.phone(party.url), "Mia")
    party.add_bots(1)
    party.start(mia)
    hands.pick_from_menu("menu", "Put the game aside")
    answer(hands)
    for person in window.family.profiles:
        switch_to(window, person)
        window.current.rebuild()
        assert hands.find("continue").text().startswith("Continue: ")
        hands.click("play-splito")
        assert {each.name for each in window.current.seating.members if not each.bot} == {"Dad", "Mia"}
        hands.click("back")
