"""People change places, share a computer, and get the records that they missed."""

from splitgui.engine.record import Record
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.notices import PlayedGame, TurnUpdate
from splitgui.net.protocol.room_config import RoomConfig, key_of
from splitgui.table.seat import Outfit
from tests.net.world import Person, World, owned_table, running_table

NEW = {"understands": m.EXTENSIONS}
PHONE = {"understands": (*m.EXTENSIONS, m.PHONE)}


def names(members):
    return [each.name for each in members]


def start(owner, *guests):
    for guest in guests:
        guest.send(m.Ready(True))
    owner.send(m.Start())


def test_a_watcher_sits_down_and_a_player_sits_a_game_out():
    world, owner, guest = owned_table("splitit", 1)
    watcher = world.join("Watcher", watch=True, **NEW)
    watcher.send(m.Sit(True, "Watcher"))
    guest.send(m.Sit(False, "Guest 0"))
    start(owner, watcher)
    assert (names(owner.lobby.members), names(owner.lobby.spectators)) == (["Owner", "Watcher"], ["Guest 0"])
    assert (watcher.update.seat, guest.update.seat) == (1, None)


def test_a_newcomer_is_given_a_bots_seat_during_a_game_and_gets_no_credit_for_it():
    world, owner, guest = owned_table("splito", 1)
    owner.send(m.SetBot("easy", "Robo"))
    start(owner, guest)
    world.play(owner, guest, until=lambda: world.match.step > 1)
    old, new = world.join("Old", watch=True), world.join("New", watch=True, **NEW)
    bot = owner.lobby.members[2].id
    owner.send(m.GiveSeat(bot, old.id))
    assert "must update" in owner.last(m.Refused).reason.render()
    owner.send(m.GiveSeat(owner.lobby.members[1].id, new.id))
    assert "no longer free" in owner.last(m.Refused).reason.render()
    owner.send(m.GiveSeat(bot, new.id))
    assert (new.id, new.update.seat) == (bot, 2)
    world.play(owner, guest, new)
    assert (new.last(Record).players[2], new.update.stood_in) == ("New", (2,))


def test_the_same_person_on_another_device_gets_the_seat_only_from_the_host():
    world, owner, guest, other = running_table()
    guest.up.hang_up()
    again = world.join(" guest 0 ", token="another device".ljust(32), **NEW)
    assert (again.update.seat, owner.lobby.spectators[0].wants) == (None, guest.id)
    owner.send(m.GiveSeat(guest.id, again.id))
    world.play(owner, again, other)
    assert (again.last(Record).players[1], again.update.stood_in) == ("Guest 0", ())
    assert other.last(m.Chat).event == "new_device"


def test_someone_can_go_back_to_their_first_device_and_nobody_is_banned():
    world, owner, other = owned_table("splitit", 1)
    first = world.join("Ann", **PHONE)
    start(owner, other, first)
    first.up.hang_up()
    second = world.join("Ann", token="second".ljust(32), **PHONE)
    owner.send(m.Vouch(second.id, agreed=True))
    for coming, going in ((first, second), (second, first)):
        going.up.hang_up()
        coming.restart()
        coming.connect()
        world.run(1)
        owner.send(m.Vouch(coming.id, agreed=True))
        assert (coming.refusal, coming.update.seat) == (None, 2)


def test_without_an_owner_a_seat_goes_back_only_by_the_yes_of_someone_seated():
    world = World(RoomConfig("T", "splito", fixed_seats=3))
    sleeper, other, _ = (world.join(name, **PHONE) for name in "ABC")
    sleeper.up.hang_up()
    thief = world.join("A", token="thief".ljust(32), **PHONE)
    thief.send(m.Vouch(thief.id, agreed=True))
    assert {each.update.seat for each in thief.all(TurnUpdate)} == {None}
    other.send(m.Vouch(thief.id, agreed=False))
    assert thief.refusal == "denied"
    again = world.join("A", token="new phone".ljust(32), **PHONE)
    other.send(m.Vouch(again.id, agreed=True))
    assert (again.update.seat, other.last(m.Chat).name) == (0, "A")


def test_at_a_table_with_an_owner_a_guest_cannot_give_a_seat_away():
    world, _, guest, other = running_table()
    guest.up.hang_up()
    stranger = world.join("Guest 0", token="stranger".ljust(32), **NEW)
    other.send(m.Vouch(stranger.id, agreed=True))
    assert stranger.update.seat is None


def test_two_people_at_one_computer_get_a_turn_each_and_one_for_both_to_look_at():
    world, owner = owned_table("splito", 0)
    laptop = world.join("Ann", **NEW)
    laptop.send(m.Share("Bea"), m.Share("Cor"))
    laptop.send(m.Unshare(laptop.lobby.members[3].id))
    start(owner, laptop)
    assert names(owner.lobby.members) == ["Owner", "Ann", "Bea"]
    turns = laptop.all(TurnUpdate)[:3]
    assert [(each.update.seat, each.seats) for each in turns] == [(1, (1, 2)), (2, (1, 2)), (None, (1, 2))]
    for turn in turns[:2]:
        laptop.guest.send(m.Choose(1, 0, turn.update.seat, f"play {turn.update.view.hand[0]} left"))
    world.restart_host()
    for person in (owner, laptop):
        person.guest.disconnect()
        person.connect()
    world.run(1)
    assert owner.update.chosen == (1, 2)


def test_the_second_person_at_a_computer_can_put_on_a_gift():
    world, owner = owned_table("splito", 0)
    world.join("Ann", **NEW).send(m.Share("Bea", person="b"), m.Rename("Bea", None, "b", Outfit("top")))
    assert [(each.name, each.outfit.hat) for each in owner.lobby.members[1:]] == [("Ann", ""), ("Bea", "top")]


def test_a_player_who_was_away_at_the_end_gets_the_record_once_even_during_the_next_game():
    world, owner, other = owned_table("splitit", 1)
    absent = world.join("Absent", **NEW)
    start(owner, other, absent)
    absent.cut()
    world.play(owner, other)
    record = world.match.record
    start(owner, other)
    absent.connect()
    world.run(1)
    assert [(each.record, each.seats, stand_ins(each)) for each in absent.all(PlayedGame)] == [
        (record, (2,), (2,))
    ]


def test_a_program_can_answer_the_welcome_at_once():
    class Eager(Person):
        def hear(self, notice):
            if isinstance(notice, m.Welcome):
                self.guest.send(m.Ready(True))

    world, owner = owned_table("splitit", 0)
    world.join("Eager", kind=Eager)
    assert owner.lobby.can_start


def stand_ins(game):
    return tuple(seat for seat, each in enumerate(game.players) if each.stood_in)


def test_a_character_gives_its_name_up_to_a_person_and_gets_it_back():
    world, owner = owned_table(guests=0)
    owner.send(m.SetBot("mila", "Mila"))
    mila = world.join("Mila", face="3-1", person="m1")
    assert [(each.name, each.face, each.person) for each in owner.lobby.members[1:]] == [
        ("Mila", "3-1", "m1"),
        ("Mila 2", "", ""),
    ]
    mila.send(m.Leave())
    assert [each.name for each in owner.lobby.members[1:]] == ["Mila"]


def test_a_phone_whose_seat_has_lapsed_is_remembered_with_its_name_and_face():
    world, _ = owned_table(guests=0)
    phone = world.join("Ann", understands=(*m.EXTENSIONS, m.PHONE))
    phone.send(m.Rename("Ann", "6-2"))
    world.restart_host()
    world.run(3600)
    config = world.host.room.config
    assert config.occupant_with(key := key_of(phone.hello.token)) is None
    assert (config.visitors[key].name, config.visitors[key].face) == ("Ann", "6-2")
