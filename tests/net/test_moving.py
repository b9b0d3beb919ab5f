"""A table that moves to another computer, with honest and dishonest people."""

import shutil
from random import Random

import pytest
from msgspec.structs import replace

from splitgui.engine.recollection import completed
from splitgui.engine.record import HostChange, decode_record, encode_record
from splitgui.games import game_named, replay
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import frame
from splitgui.net.protocol.migration.take_over import TakeOver, would_be_dealt_again
from splitgui.net.roles import waiting_games
from splitgui.net.saved.tickets import tickets_put_aside
from tests.net.household import Household
from tests.support import ROOT


def without_its_host(game="splito", people=4, steps=2):
    home = Household(game, people)
    host, *guests = home.laptops
    home.play(until=lambda: host.position.update.step >= steps and host.position.update.acting != (0,))
    home.wait(1)
    truth = host.disk.record
    host.switch_off()
    home.wait(limits.SILENCE_SECONDS + 1)
    return home, truth, *guests


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_one_click_moves_everyone_and_only_unseen_cards_are_dealt_afresh(game):
    home, truth, heir, *others = without_its_host(game)
    views = [each.position.update.view for each in (heir, *others)]
    heir.carry_on()
    home.wait(2)
    assert [each.position.update.view for each in (heir, *others)] == views
    assert [(each.name, each.bot) for each in others[0].position.update.players][:2] == [
        ("P0", "normal"),
        ("P1", None),
    ]
    home.play()
    record = decode_record(encode_record(others[1].record))
    assert record.host_changes == (HostChange(len(truth.steps), "P1", redealt=True),)
    assert record.steps[: len(truth.steps)] == truth.steps
    assert replay(record).over
    assert game == "splito" or record.setup != truth.setup


def test_a_move_that_is_made_while_the_others_are_gathering_counts():
    home, truth, heir, *others = without_its_host()
    heir.carry_on()
    home.run(0.1)
    heir.move()
    home.wait(2)
    assert (others[0].position.update.step, 1 in others[0].position.update.chosen) == (len(truth.steps), True)


def test_two_clicks_at_once_end_at_one_table():
    home, _, *guests = without_its_host()
    for each in guests[:2]:
        each.carry_on()
    home.wait(3)
    assert len({each.target for each in guests}) == 1
    assert not guests[2].lobby.moving


def test_a_hand_over_keeps_the_true_deal_and_one_that_fails_leaves_the_game_where_it_was():
    home = Household("splitit", 3)
    host, heir, other = home.laptops
    truth, members = host.disk.record, host.lobby.members
    other.switch_off()
    host.guest.send(m.HandOver(members[2].id))
    home.wait(2)
    assert heir.lobby.moving
    home.wait(limits.HAND_OVER_SECONDS)
    assert not heir.lobby.moving
    other.switch_on()
    home.wait(1)
    host.guest.send(m.HandOver(members[1].id))
    home.play()
    assert other.target is heir
    assert (other.record.setup, other.record.host_changes) == (
        truth.setup,
        (HostChange(0, "P1", redealt=False),),
    )


def test_both_halves_of_a_split_network_keep_their_game():
    home = Household("splito", 4)
    host, partner, heir, other = home.laptops
    home.split(heir, other)
    home.wait(10)
    heir.carry_on()
    home.play(until=lambda: min(host.position.update.step, heir.position.update.step) > 1)
    home.split()
    home.play()
    assert (partner.record, other.record) == (host.disk.record, heir.disk.record)
    assert partner.record != other.record


def _hand(known):
    return next(hand for hand in known.setup["hands"] if None not in hand)


def another_card(known):
    played = {move.split()[1] for step in known.steps for move in step}
    hand = _hand(known)
    hand[next(place for place, card in enumerate(hand) if card not in played)] = known.setup["common"][0]
    return known


def mirrored(steps):
    other = {"left": "right", "right": "left"}
    return tuple(
        tuple(f"{move.rpartition(' ')[0]} {other[move.split()[2]]}" for move in step) for step in steps
    )


LIES = {
    "a card that lies elsewhere": another_card,
    "cards that it cannot have seen": lambda known: completed(game_named("splito"), known, Random(1)).record,
    "other steps": lambda known: replace(known, steps=known.steps[::-1]),
    "other steps after a change of host": lambda known: replace(
        known, steps=mirrored(known.steps), host_changes=(HostChange(2, "P0", True),)
    ),
    "a change of host that is still to come": lambda known: replace(
        known, host_changes=(HostChange(9, "P0", True),)
    ),
    "another game": lambda known: replace(known, setup={}),
    "fewer players": lambda known: replace(known, players=known.players[1:]),
}


@pytest.mark.parametrize("lie", LIES)
def test_a_claim_that_cannot_be_true_is_refused_with_a_reason_and_the_others_play_on(lie):
    home, _, heir, liar, honest = without_its_host()
    liar.guest.memory.known = LIES[lie](liar.guest.memory.known)
    heir.carry_on()
    home.wait(2)
    assert liar.guest.turned_away.cause == "untrue"
    assert liar.guest.turned_away.reason.fields["reason"].template
    assert (honest.target, honest.lobby.moving) == (heir, False)


@pytest.mark.parametrize("forgery", ["steps", "cards"])
def test_a_new_host_that_changes_what_a_guest_has_seen_is_left(forgery):
    home, _, heir, guest, _ = without_its_host()
    heir.carry_on()
    take_over = heir.room.migration._take_over
    honest = take_over.resume

    def resume(rng):
        if forgery == "steps":
            return replay(replace(record := honest(rng).record, steps=record.steps[:1]))
        take_over._known = take_over._recollections["owner"]
        return honest(rng)

    take_over.resume = resume
    home.wait(2)
    assert guest.guest.turned_away.cause == "untrue"
    assert "not the one that you were playing" in str(guest.guest.turned_away)


def test_a_stranger_has_no_say_in_a_take_over_and_a_watcher_learns_no_keys():
    home, _, heir, guest, _ = without_its_host()
    known, stranger = guest.guest.memory.known, type(heir)(home, "Stranger")
    stranger.guest.hello = replace(stranger.hello, watch=True)
    heir.carry_on()
    stranger.connect(heir)
    home.run(0.1)
    stranger.cables[1].send(frame(m.Recollection(replace(known, setup={}))))
    home.wait(2)
    roster = stranger.guest.memory.roster
    assert (roster.lineup, {each.key for each in roster.computers}) == ((), {""})
    assert not stranger.guest.memory.can_carry_on(stranger.hello.token)
    assert stranger.computer.fingerprint not in [each.fingerprint for each in guest.guest.memory.computers]
    assert not guest.lobby.moving


def test_a_game_that_is_put_aside_waits_for_everyone_however_long_that_takes():
    home = Household("splito", 3)
    host, early, late = home.laptops
    host.room.put_aside()
    home.run(0.1)
    assert early.guest.turned_away.cause == "aside"
    for each in home.laptops:
        each.switch_off()
    host.switch_on()
    host.switch_off()
    for each in (host, early):
        each.switch_on()
    home.wait(600, playing=True)
    assert (early.lobby.reopened, early.position.update.step) == (True, 0)
    late.switch_on()
    home.play()
    assert not late.position.update.stood_in


def test_a_host_that_slept_through_the_end_finds_the_game_and_gets_its_record():
    home = Household("splito", 3)
    host, heir, other = home.laptops
    home.play(until=lambda: host.position.update.step >= 2)
    home.wait(1)
    home.split(host)
    host.on = False
    home.wait(10)
    heir.carry_on()
    home.play()
    host.on = True
    home.split()
    home.wait(10)
    assert (host.record, host.library) == (other.record, [])


def test_a_guest_who_carries_on_during_a_hiccup_goes_back_and_keeps_no_copy():
    home = Household("splito", 3)
    host, hasty, other = home.laptops
    home.split(hasty)
    home.wait(8)
    hasty.carry_on()
    home.wait(limits.GATHER_SECONDS + 1)
    home.split()
    home.play()
    assert (hasty.record, hasty.library, other.record.host_changes) == (host.record, [], ())


def test_the_password_and_the_choice_about_phones_move_with_the_table():
    home = Household("splito", 3)
    host, heir, _ = home.laptops
    host.room.config.password = "Sesame"
    host.guest.send(m.Configure(phones=False))
    home.run(0.1)
    host.guest.send(m.HandOver(host.lobby.members[1].id))
    home.wait(3)
    config = heir.room.config
    assert (config.admits(" sesame "), config.admits(""), config.password) == (True, False, "")
    assert heir.guest.memory.roster.phones is False


def test_a_stored_game_that_was_put_aside_still_waits_and_can_be_carried_on(home):
    """The samples must never be changed: every later release has to open them."""
    shutil.copytree(ROOT / "tests" / "storage" / "samples" / "aside", home, copy_function=shutil.copyfile)
    assert [(game.title, game.hosted_here) for game in waiting_games()] == [("Home", True), ("Home", False)]
    (ticket,) = tickets_put_aside()
    take_over = TakeOver(ticket.memory, m.Hello(1, ticket.token, ticket.name), None, serves_phones=False)
    assert take_over.resume(Random(1)).step == 2


def test_a_reopened_game_does_not_wait_for_someone_who_had_already_left():
    home = Household("splito", 3)
    host, guest, leaver = home.laptops
    leaver.switch_off()
    home.wait(60)
    host.room.put_aside()
    for each in (host, guest):
        each.switch_off()
        each.switch_on()
    home.wait(2)
    assert (guest.lobby.paused, guest.position.update.players[2].bot) == (False, "normal")


def hasty_take_over(people, bots, host_steps=0, hasty_steps=0):
    """The host stays. A guest is cut off, carries on, and the network is whole again."""
    home = Household("splito", people, bots)
    host, hasty, *others = home.laptops
    home.play(until=lambda: host.position.update.step >= 1)
    home.wait(1)
    home.split(hasty)
    home.wait(8)
    hasty.carry_on()
    home.wait(60)
    for players, steps in (([host, *others], host_steps), ([hasty], hasty_steps)):
        goal = players[0].position.update.step + steps
        while players[0].position.update.step < goal:
            for each in players:
                each.move()
            home.wait(0.5)
    return home, host, hasty


@pytest.mark.parametrize("hasty_steps", [0, 3])
@pytest.mark.parametrize("host_steps", [0, 7])
@pytest.mark.parametrize(("people", "bots"), [(2, 2), (3, 1)])
def test_a_host_who_is_present_loses_nothing_unasked(people, bots, host_steps, hasty_steps):
    home, host, hasty = hasty_take_over(people, bots, host_steps, hasty_steps)
    before = host.disk.record
    home.split()
    home.wait(20)
    assert (host.target, host.disk.record) == (host, before)
    if hasty_steps:
        assert (hasty.target, hasty.lobby.elsewhere) == (hasty, True)
        hasty.guest.send(m.JoinOtherTable(agreed=True))
        home.wait(3)
    assert (hasty.target, len(hasty.library)) == (host, 1 if hasty_steps else 0)
    home.play()
    assert hasty.record.setup == before.setup


def test_a_host_that_was_cut_off_may_join_the_others_or_stay():
    home = Household("splito", 3, 1)
    host, heir, _ = home.laptops
    home.split(host)
    home.wait(8)
    heir.carry_on()
    home.play(until=lambda: heir.position.update.step >= 2)
    home.split()
    home.wait(2)
    assert (host.target, host.lobby.elsewhere) == (host, True)
    host.guest.send(m.JoinOtherTable(agreed=False))
    home.wait(2)
    assert (host.target, host.lobby.elsewhere) == (host, False)
    for cut_off in ([host], []):
        home.split(*cut_off)
        home.wait(10)
    host.guest.send(m.JoinOtherTable(agreed=True))
    home.wait(3)
    assert host.target is heir


@pytest.mark.parametrize(("game", "names"), [("splito", ["P0"]), ("splitit", [])])
def test_carrying_on_says_whose_cards_change_and_they_are_told_until_they_choose(game, names):
    home, _, heir, *others = without_its_host(game, steps=0)
    assert would_be_dealt_again(heir.guest.memory, heir.hello.token) == names
    heir.carry_on()
    home.wait(2)
    old_host = home.laptops[0]
    old_host.switch_on()
    home.wait(3)
    assert [each.name for each in old_host.lobby.members if each.new_cards] == names
    old_host.move()
    home.wait(1)
    assert not any(each.new_cards for each in others[0].lobby.members)
