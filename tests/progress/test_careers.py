"""Profiles, and what follows from the games that they played."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from splitgui.bots.coach import clearly_best
from splitgui.games import replay
from splitgui.progress import daily, puzzles
from splitgui.progress.career import careers_in
from splitgui.progress.earnings import earnings_between
from splitgui.progress.rating import FIRST_RATING, Duel, rating_from
from splitgui.storage import files, listing
from splitgui.storage.library import Autosave
from splitgui.storage.profiles import Family, Profile
from splitgui.storage.settings import Settings
from splitgui.text import Refusal
from tests.support import random_game, saved

WON = next(h[-1] for seed in range(20) if (h := random_game("splitit", 2, seed))[-1].outcome.winners == (0,))


def keep(names=("Ann", "Otto"), **session):
    settings = {"bots": [None, "easy"], "here": [0], "characters": {1: "otto"}} | session
    autosave = Autosave()
    autosave.keep(saved(replay(replace(WON.record, players=names)), **settings))
    autosave.close()


def open_family(troubles=None, **settings):
    family = Family(Settings(**settings), pytest.fail if troubles is None else troubles.append)
    if family.awaits_history:
        family.adopt(each.session for each in listing.finished().entries)
    return family


def career(family, name):
    return careers_in(listing.finished().entries, family.owners)[family.named(name).id]


def test_the_first_releases_people_become_profiles_once(home):
    keep(("Zoë", "Mila"), characters={})
    keep(("Speler", "Speler 2"), bots=[None, None], here=[0, 1], characters={})
    settings = {"name": "ZOË ", "language": "nl", "opponents": {"splito": [("Mila", "easy"), ("Opa", "")]}}
    family = open_family(**settings)
    assert [(each.name, each.language) for each in family.profiles] == [
        ("ZOË", "nl"),
        ("Opa", "nl"),
        ("", "nl"),
    ]
    assert [career(family, name).games["splitit"].wins for name in ("zoë", "Opa", "")] == [1, 0, 1]
    assert open_family().profiles == family.profiles


def test_renaming_merging_and_deleting_lose_no_game():
    family = open_family()
    ann, annie = (family.welcome(name, Settings()) for name in ("Ann", "Annie"))
    keep(profiles={0: ann.id})
    keep(("Annie", "Otto"))
    with pytest.raises(Refusal, match="Someone else"):
        family.rename(ann, " annie")
    family.rename(ann, "Anna")
    family.welcome("Ann", Settings())
    family.merge(annie, family.named("Anna"))
    assert [career(family, name).games["splitit"].played for name in ("Anna", "Ann")] == [2, 0]
    family.delete(family.named("Anna"))
    family.welcome("Annie", Settings())
    assert (len(listing.finished().entries), career(family, "Annie").games["splitit"].played) == (2, 1)


def test_two_copies_of_the_app_keep_each_others_people():
    one, other = open_family(), open_family()
    for family, name in ((one, "Ann"), (other, "Bob"), (other, "ann")):
        family.welcome(name, Settings())
    assert [each.name for each in open_family().profiles] == ["Ann", "Bob"]


@pytest.mark.parametrize("data", [b"{", b'{"version": 2, "profiles": []}', b"[]"])
def test_a_damaged_or_newer_file_is_set_aside_and_the_games_remain(home, data):
    keep(profiles={0: open_family().welcome("Ann", Settings()).id})
    (home / "profiles.json").write_bytes(data)
    family = open_family(troubles := [])
    (trouble,) = troubles
    assert (type(trouble), "profiles.json" in str(trouble)) == (files.SetAside, True)
    assert data in [path.read_bytes() for path in home.rglob("*profiles*") if path.is_file()]
    assert career(family, "Ann").games["splitit"].crowns == {"otto": True}


def test_a_bad_value_in_a_profile_costs_only_itself(home):
    people = [{"id": "a", "name": "Ann", "language": " EN", "picture": 99, "colour": 3}, 7, {"name": 2019}]
    files.write(home / "profiles.json", json.dumps({"version": 1, "profiles": people}).encode())
    assert open_family().profiles == (Profile("a", "Ann", 0, 3, "en"), Profile("2019", "2019"))


def test_a_file_saved_by_another_editor_opens(home):
    ann = open_family().welcome("Ann", Settings())
    path = home / "profiles.json"
    path.write_bytes(
        json.dumps(json.loads(path.read_bytes()), indent=1).replace("\n", "\r\n").encode("utf-16")
    )
    assert open_family().profiles == (ann,)


def test_help_makes_a_crown_silver_and_a_stand_in_earns_nothing():
    family = open_family(name="Ann")
    keep(stood_in=[0])
    nothing = career(family, "Ann")
    assert (nothing.games["splitit"].played, nothing.badges, nothing.suggested("splitit", 2)) == (
        0,
        set(),
        ["pip", "mila"],
    )
    keep(hinted=True)
    helped = career(family, "Ann")
    assert (helped.games["splitit"].crowns, helped.games["splitit"].rating) == ({"otto": False}, FIRST_RATING)
    keep()
    earnings = earnings_between(helped, career(family, "Ann"), "splitit")
    assert (earnings.crowns, earnings.badges, earnings.rise > 0) == ({"otto": True}, ["by_myself"], True)


def test_a_hint_counts_as_help_only_for_whoever_had_it():
    both = {"bots": [None, None], "here": [0, 1], "characters": {}, "hinted": True}
    keep(("Ann", "Bob"), **both, hinted_seats=[1])
    keep(("Bob", "Ann"), **both, hinted_seats=[0])
    keep(("Cas", "Ann"), **both)
    family = open_family()
    assert ["by_myself" in career(family, name).badges for name in ("Ann", "Bob", "Cas")] == [
        True,
        False,
        False,
    ]


def test_a_nameless_phone_is_not_the_one_who_once_gave_no_name():
    family = open_family()
    family.rename(family.welcome("", Settings()), "Ann")
    keep(("Player", "Otto"), lan=True)
    keep(("Player", "Otto"), lan=True, on_phones=[0])
    keep(("Ann", "Otto"), lan=True, on_phones=[0])
    keep(("Ann", "Otto"), lan=True, bots=["easy", "easy"])
    assert career(family, "Ann").games["splitit"].played == 2


def test_the_historys_people_are_adopted_once_though_the_app_is_closed_meanwhile():
    keep(("Bob", "Otto"))
    assert [each.name for each in Family(Settings(name="Ann"), pytest.fail).profiles] == ["Ann"]
    family = open_family()
    assert [each.name for each in family.profiles] == ["Ann", "Bob"]
    family.delete(family.named("Bob"))
    assert [each.name for each in open_family().profiles] == ["Ann"]


def test_the_family_is_compared_and_only_the_days_first_finished_try_counts():
    keep(("Ann", "Bob"), bots=[None, None], here=[0, 1], characters={})
    keep(("Bob", "Otto"), daily="2026-12-26", began=200, last_played=300)
    keep(
        ("Otto", "Bob"),
        bots=["easy", None],
        here=[1],
        characters={},
        daily="2026-12-26",
        began=100,
        last_played=400,
    )
    family = open_family()
    assert career(family, "Bob").against == {family.named("Ann").id: {0: 1}}
    assert career(family, "Bob").daily == {("2026-12-26", "splitit"): WON.outcome.scores[0]}


def test_people_met_at_a_lan_table_count_once_they_have_a_profile():
    family = open_family()
    family.welcome("Ann", Settings())
    for name in ("Tom", "Player 2"):
        keep(("Ann", name), bots=[None, None], characters={}, lan=True, faces={1: "3-5"})
    assert (career(family, "Ann").newcomers, career(family, "Ann").against) == ({"Tom": "3-5"}, {})
    tom = family.welcome("Tom", Settings(), "3-5")
    assert tom.face == "3-5"
    assert (career(family, "Ann").newcomers, career(family, "Ann").against) == ({}, {tom.id: {1: 1}})


def test_a_move_is_no_puzzles_answer_if_its_reason_fits_another_move_too(monkeypatch):
    puzzle = puzzles.shipped("splito")[0]
    match = puzzle.position()
    monkeypatch.setattr("splitgui.splito.bots.adviser.reason", lambda *situation: "It does no harm.")
    assert clearly_best(match.game, match.view(puzzle.seat)) is None


def test_even_results_give_the_opponents_rating():
    assert rating_from([]) == FIRST_RATING
    assert rating_from([[Duel(1200, game % 2)] for game in range(40)]) == pytest.approx(1200, abs=10)


def test_a_days_deal_never_changes():
    assert daily.deal_of(date(2026, 12, 26), "splito") == (769644, ["felix", "mila", "pip"])
    assert daily.deal_of(date(2026, 12, 27), "splito") != (769644, ["felix", "mila", "pip"])


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_thirty_graded_puzzles_each_have_one_clear_answer(game):
    shipped = puzzles.shipped(game)
    assert [each.grade for each in shipped] == [1] * 10 + [2] * 10 + [3] * 10
    for puzzle in shipped:
        match = puzzle.position()
        assert str(clearly_best(match.game, match.view(puzzle.seat))) == puzzle.answer


def test_an_own_puzzle_comes_first_until_it_is_solved():
    person = open_family().welcome("Ann", Settings())
    games = (random_game("splitit", 2, seed)[-1] for seed in range(9))
    missed = next(p for match in games for p, found in puzzles.puzzles_in(match, 0, "a") if not found)
    puzzles.Practice(person, pytest.fail).add(
        "a", [replace(missed, key="bad", record={"game": "splitit"}), missed]
    )
    practice = puzzles.Practice(person, pytest.fail)
    assert (practice.unsolved("splitit")[0].answer, practice.has_searched("a")) == (missed.answer, True)
    practice.solve(missed)
    assert puzzles.Practice(person, pytest.fail).unsolved("splitit") == puzzles.shipped("splitit")


def test_stored_samples_open(home):
    """They must never be changed: every later release has to open them."""
    shutil.copytree(Path(__file__).with_name("samples"), home)
    person = open_family().owners.with_id("b2")
    assert (person.name, person.face, person.language, person.previews) == ("Zoë", "3-1", "nl", False)
    assert puzzles.Practice(person, pytest.fail).has_searched("a.splitgame")


@pytest.mark.parametrize(
    "names", [("Zoe\u0308", " ZOË", "Zoë\u202e", "zoe"), ("D'Arcy", "D’Arcy", "d`arcy"), ("Алёна", "Алена")]
)
def test_a_name_is_the_same_however_it_was_typed(names):
    family = open_family()
    assert len({family.welcome(name, Settings()) for name in names}) == 1


def test_merging_into_a_profile_that_another_copy_deleted_keeps_the_first():
    one = open_family()
    ann, bob = (one.welcome(name, Settings()) for name in ("Ann", "Bob"))
    open_family().delete(bob)
    one.merge(ann, bob)
    assert one.profiles == (ann,)


def test_profiles_with_the_same_name_or_id_are_told_apart(home):
    twins = [
        {"id": "a", "name": "Zoë", "merged": ["b"]},
        {"id": "a", "name": " zoë\n"},
        {"id": "b", "name": "Opa"},
    ]
    files.write(home / "profiles.json", json.dumps({"profiles": twins}).encode())
    family = Family(Settings(), pytest.fail)
    assert [(each.id, each.name) for each in family.profiles] == [
        ("a", "Zoë"),
        ("a-3", "zoë 2"),
        ("b", "Opa"),
    ]
    assert family.owners.with_id("b").name == "Opa"
