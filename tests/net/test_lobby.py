import msgspec
import pytest

from splitgui.engine.record import Record
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.notices import TurnUpdate
from splitgui.net.protocol.room_config import RoomConfig
from splitgui.net.protocol.states import GuestState, ImpossibleTransition, RoomEvent, RoomState, after
from splitgui.splito.lists import default_objectives
from splitgui.text import phrase
from tests.net.world import World, owned_table, running_table
from tests.support import random_game


def names(person):
    return [member.name for member in person.lobby.members]


def test_equal_names_stay_distinguishable():
    world, owner = owned_table(guests=0)
    world.join(" owner ", token="a" * 32)
    world.join("Sem", token="b" * 32).send(m.Rename("Owner"))
    assert names(owner) == ["Owner", "owner 2", "Owner 3"]


def test_the_owner_adds_orders_and_removes():
    world, owner, first, second = owned_table()
    owner.send(m.SetBot("easy", "Mila"), m.Arrange(second.id, 0), m.Remove(first.id))
    owner.send(m.SetBot("random", member=owner.lobby.members[-1].id))
    assert [(each.name, each.bot) for each in second.lobby.members] == [
        ("Guest 1", None),
        ("Owner", None),
        ("Mila", "random"),
    ]
    assert (first.refusal, world.join("Guest 0").refusal) == ("removed", "removed")


def test_a_game_starts_only_when_all_are_ready_and_the_seats_suit_it():
    world, owner, guest = owned_table(guests=1)
    guest.send(m.Ready(True))
    owner.send(m.Start())
    guest.send(m.Ready(False))
    owner.send(m.Configure(game="splitit"), m.Start())
    assert not guest.lobby.playing
    guest.send(m.Ready(True))
    owner.send(m.Start())
    assert (guest.lobby.playing, guest.update.game, world.match.record.deal) == (True, "splitit", None)


def test_the_same_people_switch_games_without_joining_again_and_each_gets_the_record():
    world, *people = running_table("splito")
    world.play(*people)
    people[0].send(m.Configure(game="splitit"))
    for guest in people[1:]:
        guest.send(m.Ready(True))
    people[0].send(m.Start())
    world.play(*people)
    for person in people:
        assert [record.game for record in person.all(Record)] == ["splito", "splitit"]
        assert (len(person.all(m.Welcome)), person.last(Record)) == (1, world.match.record)


@pytest.mark.parametrize(("together", "guests"), [(False, 2), (True, 1)])
def test_a_person_takes_a_bots_seat_at_a_full_table_but_a_team_keeps_an_opponent(together, guests):
    world, _ = owned_table("splitit", 0, together=together)
    owner = world.join("Owner", None, understands=(m.HOUSE,))
    world.join("Guest 0", understands=(m.HOUSE,))
    for character in ("pip", "mila"):
        owner.send(m.SetBot(character, character.title()))
    assert owner.last(m.Lobby).free_seats == guests
    assert not world.join("Late 0", understands=(m.HOUSE,)).refusal
    assert [each.name for each in owner.last(m.Lobby).members] == ["Owner", "Guest 0", "Late 0", "Pip"]
    assert (world.join("Late 1", understands=(m.HOUSE,)).refusal == "full") == together
    assert world.join("Late 2", understands=(m.HOUSE,)).refusal == "full"


def test_a_full_or_running_table_takes_only_spectators():
    world, owner, *guests = owned_table("splitit", 3)
    assert world.join("Late").refusal == "full"
    for guest in guests:
        guest.send(m.Ready(True))
    owner.send(m.Start())
    assert world.join("Later").refusal == "started"
    watchers = [world.join(f"W{number}", watch=True) for number in range(limits.SPECTATORS + 1)]
    assert [watchers[0].update.seat, watchers[-1].refusal] == [None, "crowded"]


@pytest.mark.parametrize(("given", "refusal"), [("", "password"), ("other", "password"), (" ПАРОЛЬ ", None)])
def test_a_password_keeps_strangers_out_whatever_its_case(given, refusal):
    world, _ = owned_table(guests=0, password="Пароль")
    assert world.join("Sem", password=given).refusal == refusal


@pytest.mark.parametrize(
    ("protocol", "who"), [(m.PROTOCOL + 1, "host has an older"), (m.PROTOCOL - 1, "Update yours")]
)
def test_a_version_mismatch_says_who_must_update(monkeypatch, protocol, who):
    world, _ = owned_table(guests=0)
    world.delay = lambda: 1
    guest = world.join("Sem", protocol=protocol)
    world.run(1)
    monkeypatch.setattr(m, "PROTOCOL", protocol)
    world.run(1)
    assert who in str(guest.guest.turned_away)


def test_chat_reaches_everyone_as_plain_text_once_even_across_a_reconnection():
    world, owner, guest, _ = owned_table()
    owner.send(m.Say("<b>hi</b>\x1b[2J\n"))
    guest.cut()
    owner.send(m.Say(phrase="my_side"))
    world.run(8)
    guest.connect()
    world.run(1)
    assert [(each.text, each.phrase) for each in guest.all(m.Chat)] == [
        ("<b>hi</b> [2J", None),
        ("", "my_side"),
    ]


def test_in_the_lobby_a_seat_is_freed_at_once_by_leaving_and_after_a_while_by_silence():
    world, owner, leaver, silent = owned_table()
    silent.cut()
    leaver.send(m.Leave())
    world.run(20)
    assert names(owner) == ["Owner", "Guest 1"]
    world.run(20)
    assert names(owner) == ["Owner"]


def test_a_table_without_an_owner_plays_a_given_record_on_with_people_in_their_old_seats():
    match = random_game("splito", 3, 1)[5]
    world = World(RoomConfig("T", "splito", fixed_seats=3), match=match)
    people = [world.join(name) for name in ("P2", "New", "P0")]
    assert [person.update.seat for person in people] == [2, 1, 0]
    assert people[0].update.view == match.view(2)


def test_the_hosts_own_objectives_reach_the_guests_and_too_few_start_no_game():
    mine = [{**each, "points": 7} for each in msgspec.to_builtins(default_objectives())]
    _, _, guest, _ = running_table(variants={"splito": {"objectives": mine}})
    assert {each.points for each in guest.update.view.board.objectives} == {7}
    _, owner, *_ = running_table(guests=7, variants={"splito": {"objectives": mine[:20]}})
    assert not owner.lobby.playing


@pytest.mark.parametrize(
    "command", [m.Configure("New", "chess"), m.SetBot("genius", "Bot"), m.SetBot("genius", member=2)]
)
def test_a_command_that_names_something_unknown_changes_nothing(command):
    _, owner = owned_table(guests=0)
    owner.send(m.SetBot("easy", "Bot"))
    before = owner.lobby
    owner.send(command)
    assert (owner.lobby, owner.refusal) == (before, None)


def test_a_change_of_game_asks_the_guests_again_and_other_changes_do_not():
    _, owner, guest = owned_table("splitit", 1)
    guest.send(m.Ready(True))
    owner.send(m.Configure(game="splitit", hints=True))
    assert guest.lobby.members[1].ready
    owner.send(m.Configure(game="splito"))
    assert not guest.lobby.members[1].ready


def test_the_owner_is_told_why_a_command_was_refused_in_a_form_that_can_be_translated():
    _, owner, guest = owned_table("splitit", 1)
    owner.send(m.Configure(game="chess"))
    assert owner.last(m.Refused).reason == phrase("there is no game called “{name}”", name="chess")
    assert guest.last(m.Refused) is None


def test_a_guests_state_says_that_a_game_is_on_before_its_first_turn_is_passed_on():
    world, owner, guest = running_table("splitit", 1)
    assert guest.notices.index(GuestState.IN_GAME) < guest.notices.index(guest.all(TurnUpdate)[0])
    world.play(owner, guest)
    assert guest.all(GuestState) == [GuestState.IN_LOBBY, GuestState.IN_GAME, GuestState.IN_LOBBY]
    assert world.host.room.state is RoomState.BETWEEN_GAMES


def test_an_impossible_transition_raises():
    with pytest.raises(ImpossibleTransition):
        after(RoomState.GATHERING, RoomEvent.GAME_ENDED)
