"""Challenges, stars, gifts and badges, as they follow from the stored games."""

import json
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from splitgui.bots.arena import play_on
from splitgui.bots.characters import CHARACTERS
from splitgui.engine.match import Match
from splitgui.games import game_named, progress_in
from splitgui.progress import backup
from splitgui.progress.career import Career, careers_in
from splitgui.progress.challenges import challenges, challenges_of
from splitgui.progress.earnings import earnings_between, earnings_in
from splitgui.progress.gifts import GIFTS, hat_of, wearing
from splitgui.storage import files, listing
from splitgui.storage.library import Autosave, load_game, new_local_game
from splitgui.storage.profiles import Family
from splitgui.storage.settings import Settings
from splitgui.table.seat import Outfit, Player
from tests.support import random_game, thorough


def family():
    return Family(Settings(), pytest.fail)


def keep(match, opponents, attempt=None, name="Zoë", **help_):
    person = replace(family().welcome(name, Settings()).player, **help_)
    bots = (Player(each, "easy", character=each) for each in opponents)
    autosave = Autosave()
    autosave.keep(new_local_game(match, [person, *bots], attempt=attempt))
    autosave.close()


def attempt_at(challenge, met, with_head_start=False, name="Zoë", **help_):
    """Store a try that ends that way."""
    start, attempt = challenge.begin([name, *challenge.opponents], with_head_start)
    ends = (
        play_on(start, ["easy" if met else "random", *challenge.opponents], Random(seed)) for seed in count()
    )
    match = next(each for each in ends if progress_in(challenge.game, attempt, each.view(0)).met == met)
    keep(match, challenge.opponents, attempt, name, **help_)


def career():
    return careers_in(listing.finished().entries, family().owners)[family().named("Zoë").id]


def test_each_home_has_three_challenges_from_both_games_that_are_still_to_be_played():
    for character in CHARACTERS:
        assert (len(challenges_of(character)), {each.game for each in challenges_of(character)}) == (
            3,
            {"splitit", "splito"},
        )
    for each in challenges().values():
        match, attempt = each.begin(["Zoë", *each.opponents])
        assert not match.over
        assert not progress_in(each.game, attempt, match.view(0)).met, each.id


@pytest.mark.parametrize("kind", ["cards", "score", "ahead"])
def test_a_head_start_brings_the_goal_that_much_nearer(kind):
    challenge = next(each for each in challenges().values() if each.goal.kind == kind)
    starts = (challenge.begin(["Zoë", *challenge.opponents], eased) for eased in (False, True))
    plain, eased = (progress_in(challenge.game, attempt, match.view(0)) for match, attempt in starts)
    assert (eased.have - plain.have, eased.need) == (challenge.head_start, plain.need)
    assert challenge.head_start > 0


def test_three_misses_bring_a_head_start_and_help_makes_a_star_silver():
    first, second, _ = challenges_of("pip")
    for _ in range(3):
        assert not (family().profiles and career().may_have_a_head_start(first.id))
        attempt_at(first, met=False)
    assert career().may_have_a_head_start(first.id)
    attempt_at(first, met=True, with_head_start=True)
    attempt_at(second, met=True, hinted=True)
    assert career().stars == {first.id: False, second.id: False}
    attempt_at(first, met=True)
    attempt_at(first, met=False)
    assert career().stars == {first.id: True, second.id: False}


def test_three_stars_give_the_hat_and_the_next_home_but_no_crown_badge_or_rating():
    for each in challenges_of("pip"):
        attempt_at(each, met=True)
    own = career()
    assert (own.reached, hat_of("pip") in own.gifts, hat_of("mila") in own.gifts) == ("mila", True, False)
    assert (own.badges, [(each.played, each.crowns, each.duels) for each in own.games.values()]) == (
        set(),
        [],
    )


def test_a_backup_carries_the_stars_and_the_outfit(tmp_path, monkeypatch):
    attempt_at(challenges_of("pip")[0], met=True)
    family().change(family().named("Zoë"), outfit=Outfit(back="hearts"))
    backup.back_up(path := tmp_path / "ours.splitbackup", max)
    monkeypatch.setenv("SPLITGUI_HOME", str(tmp_path / "other"))
    backup.restore(path, max)
    assert (career().stars, family().named("Zoë").outfit.back) == ({"pip-1": True}, "hearts")


def test_a_challenge_is_written_in_a_version_that_earlier_releases_refuse():
    attempt_at(challenges_of("pip")[0], met=True)
    (path,) = files.games_folder().iterdir()
    assert json.loads(path.read_bytes())["version"] == 2


def test_a_new_gift_is_put_on_unless_one_of_its_kind_is_being_worn():
    hats = [hat_of("pip"), *(each for each in GIFTS if each.games in (2, 5))]
    assert wearing(Outfit(back="royal"), hats) == Outfit("shell", "royal", "meadow")


@pytest.mark.parametrize("seed", [1, *map(thorough, range(2, 4))])
def test_a_beginner_has_few_badges_at_first_and_something_new_every_third_game(seed):
    rng, before, news = Random(seed), Career(), []
    for number in range(1, 31):
        game = game_named(rng.choice(["splitit", "splito"]))
        opponents = before.suggested(game.name, 2 if game.name == "splitit" else 3)
        dealt = Match.deal(game, ["Zoë", *opponents], rng.randrange(1, 10**6))
        keep(play_on(dealt, ["easy", *opponents], rng), opponents)
        earnings, before = earnings_between(before, now := career(), game.name), now
        news.append(bool(earnings.gifts or earnings.badges or earnings.crowns))
        assert number > 2 or len(now.badges) <= 3
    assert all(any(news[start : start + 3]) for start in range(28))


@pytest.mark.parametrize("bad", [{"first_step": 2**64}, {"first_step": -1}, {"head_start": 100}, {"goal": 7}])
def test_a_challenge_with_a_bad_value_never_counts_as_a_whole_game(bad):
    attempt_at(challenges_of("pip")[0], met=True)
    (path,) = files.games_folder().iterdir()
    document = json.loads(path.read_bytes())
    document["session"]["attempt"] |= bad
    files.write(path, json.dumps(document).encode())
    assert (career().finished, dict(career().games)) == (1, {})


def test_a_challenge_that_claims_to_begin_later_is_not_deleted_as_unplayed():
    challenge = challenges_of("pip")[0]
    match, attempt = challenge.begin(["Zoë", "Pip"])
    game = new_local_game(
        match, [Player("Zoë"), Player("Pip", "easy")], attempt=replace(attempt, first_step=900)
    )
    files.write(path := files.unfinished_folder() / "a.splitgame", game.encoded())
    (autosave := Autosave(path.name)).keep(load_game(path))
    autosave.close()
    assert path.exists()


def test_two_people_at_one_screen_each_get_their_gift():
    people = [family().welcome(name, Settings()).player for name in ("Zoë", "Bram")]
    for seed in (1, 2):
        (autosave := Autosave()).keep(new_local_game(random_game("splitit", 2, seed)[-1], people))
    found = earnings_in(autosave.name, (0, 1), listing.finished().entries, family().owners)
    assert [[gift.name for gift in each.gifts] for each in found.values()] == [["hearts"]] * 2
