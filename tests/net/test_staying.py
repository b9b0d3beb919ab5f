import msgspec
import pytest

from splitgui.engine.record import Record
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.net.protocol.room_config import RoomConfig
from splitgui.net.protocol.states import GuestState
from splitgui.text import phrase
from tests.net.world import World, owned_table, running_table
from tests.support import new_match


def test_a_silent_peer_is_noticed_on_both_sides_within_10_seconds():
    world, owner, guest, _ = running_table()
    world.run(60)
    assert guest.guest.state is GuestState.IN_GAME
    guest.cut()
    world.run(10)
    assert (owner.update.players[1].presence, guest.last(GuestState)) == ("away", GuestState.RETURNING)


def test_quitting_and_going_silent_look_different_and_both_count_down_to_a_bot():
    world, owner, quitter, silent = running_table()
    silent.cut()
    world.run(8)
    quitter.send(m.Leave())
    assert [(each.presence, each.held_seconds is not None) for each in owner.lobby.members[1:]] == [
        ("left", True),
        ("away", True),
    ]
    assert not any(player.bot for player in owner.update.players)
    world.run(31)
    assert [bool(player.bot) for player in owner.update.players] == [False, True, True]
    world.play(owner)
    assert owner.last(Record)


def test_after_20_seconds_without_a_link_the_seat_is_still_held():
    world, owner, guest, _ = running_table()
    guest.cut()
    world.run(21)
    guest.address = "another address"
    guest.connect()
    world.run(0.1)
    assert (guest.update.must_choose, guest.update.view) == (True, world.match.view(1))
    assert not any(player.bot for position in owner.all(TurnUpdate) for player in position.update.players)


@pytest.mark.parametrize(("longer", "wait", "bot"), [(True, 80, False), (False, 0, True)])
def test_the_host_can_wait_longer_or_skip_the_wait(longer, wait, bot):
    world, owner, guest, _ = running_table()
    guest.cut()
    world.run(8)
    owner.send(m.Hold(guest.id, longer))
    world.run(wait)
    assert bool(owner.update.players[1].bot) == bot


def test_someone_who_returns_takes_over_from_the_stand_in_and_chooses_afresh():
    world, owner, guest, _ = running_table()
    guest.restart()
    world.run(60)
    assert owner.update.chosen == (1,)
    guest.connect()
    world.run(1)
    assert (guest.update.must_choose, owner.update.players[1].bot) == (True, None)


def test_after_a_host_crash_a_hidden_choice_is_sent_again():
    world, *people = running_table()
    world.play(*people, until=lambda: world.match.step == 3)
    choice = people[1].choice()
    people[1].send(choice)
    world.restart_host()
    world.run(8)
    for person in people:
        person.connect()
    world.run(1)
    world.play(people[0], people[2], until=lambda: world.match.step == 4)
    assert world.match.record.steps[3][1] == choice.move


def test_when_the_turn_timer_runs_out_a_bot_makes_that_one_move():
    world, owner, guest, idle = running_table(turn_seconds=30)
    for person in (owner, guest):
        person.send(person.choice())
    world.run(29)
    assert world.match.step == 0
    world.run(2)
    assert (idle.update.step, idle.update.must_choose, idle.update.players[2].bot) == (1, True, None)
    assert idle.last(TurnUpdate).seconds_left == pytest.approx(30, abs=1)


def test_eight_seats_that_move_in_the_same_instant_all_count():
    world, *people = running_table(guests=7)
    choices = [person.choice() for person in people]
    for person, choice in zip(people, choices, strict=True):
        person.guest.send(choice)
    world.run(0.1)
    assert world.match.record.steps == (tuple(choice.move for choice in choices),)


def test_a_refused_choice_is_taken_off_the_guests_screen():
    world, _, guest, _ = running_table()
    guest.send(msgspec.structs.replace(guest.choice(), move="play nothing left"))
    assert (guest.update.must_choose, guest.guest.admitted, world.match.step) == (True, True, 0)
    assert guest.last(m.Refused).reason == phrase("“{card}” is not in this hand", card="nothing")


def test_a_second_connection_with_the_same_token_replaces_the_first():
    world, _, guest, _ = running_table()
    assert (world.join("Guest 0").update.seat, guest.refusal) == (1, "replaced")


def test_the_host_can_have_a_bot_make_an_idle_guests_move():
    _, owner, idle, _ = running_table()
    owner.send(m.Hold(idle.id, longer=False))
    assert (owner.update.chosen, owner.update.players[1].bot) == ((1,), None)


@pytest.mark.parametrize("names", ["A", "AB"])
@pytest.mark.parametrize("leaving", [False, True])
def test_with_nobody_present_a_game_waits_and_the_first_one_back_does_not_hurry_the_others(names, leaving):
    config = RoomConfig("T", "splito", turn_seconds=120, fixed_seats=len(names) + 2)
    for _ in range(2):
        config.seat("Bot", bot="random")
    world = World(config)
    people = [world.join(name, understands=(m.PHONE,)) for name in names]
    for person in people:
        world.run(12)
        person.send(m.Leave()) if leaving else person.cut()
    world.run(3600)
    assert (world.match.step, world.host.room.lobby().deserted) == (0, True)
    for person in people:
        person.restart()
        person.connect()
        world.run(14)
    world.play(*people)
    assert people[0].update.stood_in == ()


def test_a_card_that_lies_face_down_still_does_when_host_and_player_both_restart():
    world, *people = running_table()
    people[1].send(choice := people[1].choice())
    world.restart_host()
    people[1].restart()
    people[1].connect()
    world.run(1)
    assert people[1].update.choice == choice.move


def test_a_guest_keeps_the_steps_that_its_host_could_not_save():
    world, *people = owned_table(guests=1)
    people.append(guest := world.join("Laptop", understands=m.EXTENSIONS))
    for each in people[1:]:
        each.send(m.Ready(True))
    people[0].send(m.Start())
    world.play(*people, until=lambda: world.match.step == 2)
    saved = world.disk.record
    world.play(*people, until=lambda: world.match.step == 8)
    world.disk.record = saved
    world.restart_host()
    guest.connect()
    world.run(1)
    assert (len(guest.guest.memory.known.steps), guest.guest.ahead_of_host, guest.update.step) == (8, True, 8)


@pytest.mark.parametrize(("guests", "told"), [(1, True), (2, True), (2, False)])
def test_a_host_without_a_network_holds_every_seat_and_the_turn_timer(guests, told):
    world, owner, *others = running_table("splitit", guests, turn_seconds=30)
    world.host.room.set_offline(told)
    for guest in others:
        guest.cut()
    world.run(1000 if told else 50)
    assert (owner.lobby.offline, owner.lobby.paused, world.match.step) == (told, True, 0)
    world.host.room.set_offline(False)
    for guest in others:
        guest.connect()
    world.run(1)
    assert (owner.lobby.paused, world.match.step, owner.last(TurnUpdate).seconds_left > 20) == (
        False,
        0,
        True,
    )
    assert not any(player.bot for position in owner.all(TurnUpdate) for player in position.update.players)


def test_a_host_that_wakes_from_sleep_has_let_no_time_run_out():
    world, *_ = running_table(turn_seconds=30)
    world.now += 3600
    world.host.room.tick()
    assert world.host.room.hosted.timer.seconds_left() > 29


def test_a_crash_between_saving_the_deal_and_the_seats_leaves_a_working_lobby():
    world, owner, guest = owned_table("splitit", 1)
    world.disk.record = new_match("splito", 8).record
    world.restart_host()
    for person in (owner, guest):
        person.restart()
        person.connect()
    world.run(1)
    guest.send(m.Ready(True))
    owner.send(m.Start())
    assert (guest.update.game, world.match.seats) == ("splitit", 2)
