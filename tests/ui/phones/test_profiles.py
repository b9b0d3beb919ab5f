"""A host's computer remembers the people who play at it on their phones."""

from splitgui.storage import listing
from tests.ui.lan.tables import QuickPlayer
from tests.ui.phones.party import Party
from tests.ui.sitting import add_person


def test_phones_beside_a_playing_host_get_their_face_their_badges_and_a_place_in_the_family(hands, browser):
    window = hands.window
    add_person(hands, "Mum")
    face = window.family.welcome("Ann", window.settings, "6-2").face
    party = Party(hands, "splito")
    hands.click("person-0")
    ann, lily = (party.seat(browser.phone(party.url), name) for name in ("Ann", "Lily"))
    party.wait(lambda: party.member("Mum") and party.member("Ann").face == face)
    party.start(ann, lily)
    party.wait(lambda: hasattr(window.current, "controller"))
    ann.by_finger = lily.by_finger = False
    party.play(ann, lily, QuickPlayer(hands))
    party.wait(lambda: ann.table.earned().awards)
    assert not lily.table.earned().awards
    (entry,) = listing.finished().entries
    assert [entry.players[seat].name for seat in entry.session.own_seats] == ["Mum"]
    window._return_home()
    ann.phone.reads("The host has closed the table.")
    assert "rematch" not in ann.phone.spots()
    for name in ("map", "profile", "tab-family", "add-0"):
        hands.click(name)
    hands.settle()
    careers, family = window.archive.look().careers, window.family
    assert careers[family.named("Lily").id].games["splito"].played == 1
    assert set(careers[family.named("Mum").id].against) == {family.named(each).id for each in ("Ann", "Lily")}
