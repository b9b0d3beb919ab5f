"""Who has a seat in a room and who watches, and every way in which that changes."""

from typing import Any

from msgspec.structs import replace

from splitgui.engine.record import record_to_json
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.hosting.audience import Audience
from splitgui.net.protocol.hosting.waiting import Waiting
from splitgui.net.protocol.room_config import OWNER, RoomConfig, Visitor, seats_of
from splitgui.table.seat import Player
from splitgui.text import Refusal, phrase, same_name


class Seating:
    """Changes who sits and who watches. What cannot be done raises a Refusal, and changes nothing."""

    def __init__(self, config: RoomConfig, audience: Audience, waiting: Waiting) -> None:
        self.ready: set[str] = set()
        """By key."""
        self._config = config
        self._audience = audience
        self._waiting = waiting

    def members(self) -> tuple[m.Member, ...]:
        return tuple(map(self._describe, self._config.occupants))

    def spectators(self) -> tuple[m.Member, ...]:
        """The spectators as the lobby lists them. A seat is wanted only while its person is missing."""
        missing = {each.id for each in self._config.occupants if not self._waiting.is_here(each)}
        return tuple(
            each if each.wants in missing else replace(each, wants=None)
            for each in self._audience.spectators.values()
        )

    def member_with(self, key: str) -> m.Occupant | m.Member:
        return self._config.occupant_with(key) or self._audience.spectators[key]

    def obstacle(self, key: str, hello: m.Hello, playing: bool) -> m.Cause | None:
        """Why someone cannot come in, the password aside."""
        config, spectators = self._config, self._audience.spectators
        if key in config.removed:
            return "removed"
        if config.occupant_with(key) or key in spectators:
            return None
        if not (hello.watch or playing) and (config.seats_for_people or self._left_behind(hello)):
            return None
        if hello.watch or self._awaits_a_record(key, hello) or self._seat_wanted(hello):
            return "crowded" if len(spectators) >= limits.SPECTATORS else None
        return "started" if playing else "full"

    def admit(self, key: str, hello: m.Hello, playing: bool) -> None:
        """Give a newcomer their own seat, a free one, or a place to watch. Ask `obstacle` first."""
        config, spectators = self._config, self._audience.spectators
        is_new = not (config.occupant_with(key) or key in spectators)
        if is_new and not (hello.watch or playing) and (own := self._left_behind(hello)):
            self._move_to_a_phone(own, key)
        elif is_new:
            phone, wants = m.PHONE in hello.understands, self._seat_wanted(hello)
            looks: dict[str, Any] = {
                "face": hello.face,
                "person": hello.person,
                "outfit": hello.outfit,
                "phone": phone,
            }
            if hello.watch or playing or not config.seats_for_people or (phone and wants):
                name = config.free_name(hello.name, [each.name for each in spectators.values()])
                spectators[key] = m.Member(name, id=config.new_id(), owner=key == OWNER, wants=wants, **looks)
            else:
                config.make_room_for_a_person()
                config.seat(hello.name, key, **looks)
        for occupant in config.occupants_with(key):
            self._waiting.arrive(occupant.id)

    def missed_games(self, key: str, hello: m.Hello) -> list[m.Missed]:
        if m.PAST not in hello.understands or key == OWNER:
            return []
        return [
            m.Missed(
                game.match,
                record_to_json(game.record),
                seats,
                tuple(each.as_a(Player) for each in game.lineup),
                tuple(seat for seat, each in enumerate(game.lineup) if each.stood_in),
                game.began,
                game.ended,
            )
            for game in self._config.past
            if game.match > hello.recorded and (seats := seats_of(key, game.lineup))
        ]

    def attend_to(self, key: str, wish: m.Wish) -> None:
        """Grant a guest's own wish, between games."""
        config, own = self._config, self._config.occupants_with(key)
        match wish:
            case m.Ready(True) if own:
                self.ready.add(key)
            case m.Ready(False):
                self.ready.discard(key)
            case m.Rename() if own:
                same = (each for each in own if wish.person and each.person == wish.person)
                config.rename(next(same, own[0]), **wish.changes)
            case m.Sit(False) if own:
                self._stand_up(key, own)
            case m.Sit(True, name) if not own:
                self._free_a_seat()
                member = self._audience.spectators.pop(key)
                occupant = member.as_a(m.Occupant, name=name, id=member.id, key=key)
                config.place(occupant, 0 if key == OWNER else len(config.occupants))
            case m.Share(name, face, person, outfit) if (
                own and not own[0].phone and self._audience.understands(key, m.SEATS)
            ):
                self._free_a_seat()
                config.seat(name, key, face=face, person=person, outfit=outfit)
            case m.Unshare(member) if len(own) > 1 and (leaver := config.occupant_numbered(member)) in own:
                config.unseat(leaver)

    def remove(self, member: int, playing: bool) -> None:
        config = self._config
        keys = [key for key, spectator in self._audience.spectators.items() if spectator.id == member]
        occupant = config.occupant_numbered(member)
        if occupant and not playing and config.occupants_with(OWNER) != [occupant]:
            config.unseat(occupant)
            keys += [] if config.occupant_with(occupant.key) else [occupant.key]
        for key in set(keys) - {"", OWNER}:
            config.ban(key)
            self._audience.dismiss(key, "removed")
            self._audience.forget(key)

    def give_to_spectator(self, member: int, spectator: int) -> tuple[str, bool]:
        """Seat a spectator. Returns their key, and whether it is the seat's own person on another device."""
        audience, occupant = self._audience, self._config.occupant_numbered(member)
        key = self._key_of_spectator(spectator)
        if not (key and occupant and (occupant.bot or not self._waiting.is_here(occupant))):
            raise Refusal(phrase("That seat is no longer free, or that person has left."))
        if not audience.understands(key, m.SEATS):
            raise Refusal(phrase("That person must update splitgui to sit down during a game."))
        config, newcomer = self._config, audience.spectators.pop(key)
        same_person = bool(occupant.key) and same_name(audience.hellos[key].name, occupant.name)
        if same_person:
            config.visitors.pop(occupant.key, None)
            seated = config.substitute(replace(occupant, key=key, phone=newcomer.phone))
        else:
            seated = config.substitute(newcomer.as_a(m.Occupant, id=member, key=key))
        for seat, each in enumerate(config.lineup):
            if each.id == member and same_person:
                config.lineup[seat] = replace(each, key=key, phone=newcomer.phone)
            elif each.id == member:
                config.lineup[seat] = replace(seated, stood_in=True, wins=config.wins_of(seated))
        self._waiting.arrive(member)
        return key, same_person

    def seat_wanted_by(self, spectator: int) -> int | None:
        return next((each.wants for each in self.spectators() if each.id == spectator), None)

    def deny(self, spectator: int) -> None:
        """Refuse a spectator the seat. A computer goes on watching, and a phone returns to the first page."""
        key = self._key_of_spectator(spectator)
        assert key
        self._audience.spectators[key] = member = replace(self._audience.spectators[key], wants=None)
        if member.phone:
            self._audience.dismiss(key, "denied")
            self._audience.forget(key)

    def note_visitors(self) -> bool:
        """Remember as whom each phone is here. True if any of that is new."""
        config = self._config
        watching = {key: each for key, each in self._audience.spectators.items() if each.wants is None}
        present = {
            key: each.as_a(Visitor, watch=key in watching)
            for key, each in ({each.key: each for each in config.occupants} | watching).items()
            if each.phone and key in self._audience
        }
        if present.items() <= config.visitors.items():
            return False
        earlier = [each for each in config.visitors.items() if each[0] not in present]
        config.visitors = dict([*earlier, *present.items()][-limits.REMEMBERED_PHONES :])
        return True

    def free_abandoned_seats(self) -> bool:
        gone = [occupant for occupant in self._config.occupants if self._waiting.given_up(occupant.id)]
        for occupant in gone:
            self._config.unseat(occupant)
            self._waiting.arrive(occupant.id)
            self._audience.hellos.pop(occupant.key, None)
            self.ready.discard(occupant.key)
        return bool(gone)

    def _left_behind(self, hello: m.Hello) -> m.Occupant | None:
        """The seat at the host's computer of a person who now comes on a phone."""
        seats = self._config.occupants_with(OWNER) if m.PHONE in hello.understands and hello.person else []
        return next((each for each in seats if each.person == hello.person), None)

    def _move_to_a_phone(self, occupant: m.Occupant, key: str) -> None:
        """When the last person leaves the host's computer, it becomes the big screen."""
        config, seat = self._config, self._config.occupants.index(occupant)
        if config.occupants_with(OWNER) == [occupant]:
            self._stand_up(OWNER, [occupant])
        else:
            config.unseat(occupant)
        config.place(replace(occupant, id=config.new_id(), key=key, phone=True), seat)

    def _stand_up(self, key: str, own: list[m.Occupant]) -> None:
        for occupant in own:
            self._config.unseat(occupant)
        self.ready.discard(key)
        self._audience.spectators[key] = own[0].as_a(m.Member, id=own[0].id, owner=key == OWNER)

    def _free_a_seat(self) -> None:
        if not self._config.seats_for_people:
            raise Refusal(phrase("The table is full. You can still watch."))
        self._config.make_room_for_a_person()

    def _awaits_a_record(self, key: str, hello: m.Hello) -> bool:
        played_last = self._config.match > hello.recorded and seats_of(key, self._config.lineup)
        return bool((m.PAST in hello.understands and played_last) or self.missed_games(key, hello))

    def _seat_wanted(self, hello: m.Hello) -> int | None:
        """The missing member who has this name. A name proves nothing, so somebody must vouch for it.

        A program that joins a table without an owner is not kept waiting for that.
        """
        if (m.PHONE if self._config.fixed_seats else m.SEATS) not in hello.understands:
            return None
        missing = (each for each in self._config.occupants if not self._waiting.is_here(each))
        return next((each.id for each in missing if same_name(each.name, hello.name)), None)

    def _key_of_spectator(self, member: int) -> str | None:
        return next((key for key, each in self._audience.spectators.items() if each.id == member), None)

    def _describe(self, occupant: m.Occupant) -> m.Member:
        first = self._config.occupant_with(occupant.key) if occupant.key else None
        owner = occupant.key == OWNER
        return occupant.as_a(
            m.Member,
            id=occupant.id,
            owner=owner,
            ready=owner or occupant.bot is not None or occupant.key in self.ready,
            presence=self._waiting.presence(occupant.id),
            held_seconds=self._waiting.seconds_left(occupant.id),
            beside=first.id if first and first != occupant else None,
            can_host=first == occupant and self._audience.computer_of(occupant.key) is not None,
            new_cards=occupant.id in self._config.new_cards,
        )
