"""Who has a seat in a room and who watches, and every way in which that changes."""

from msgspec.structs import replace

from splitgui.engine.record import record_to_json
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.audience import Audience
from splitgui.net.protocol.room_config import OWNER, RoomConfig, Visitor, seats_of
from splitgui.net.protocol.waiting import Waiting
from splitgui.table.seat import Player
from splitgui.text import Refusal, phrase, same_name


class Seating:
    """A method that cannot do what is asked raises a Refusal, and changes nothing."""

    def __init__(self, config: RoomConfig, audience: Audience, waiting: Waiting) -> None:
        self.ready: set[str] = set()
        """By key."""
        self._config = config
        self._audience = audience
        self._waiting = waiting

    def members(self) -> tuple[m.Member, ...]:
        return tuple(map(self._describe, self._config.occupants))

    def spectators(self) -> tuple[m.Member, ...]:
        """A seat is wanted only for as long as its person is missing."""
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
        if not (hello.watch or playing) and config.free_seats:
            return None
        if hello.watch or self._awaits_a_record(key, hello) or self._seat_wanted(hello):
            return "crowded" if len(spectators) >= limits.SPECTATORS else None
        return "started" if playing else "full"

    def admit(self, key: str, hello: m.Hello, playing: bool) -> None:
        """Someone who meets no `obstacle` has a seat, gets one, or watches."""
        config, spectators = self._config, self._audience.spectators
        if not (config.occupant_with(key) or key in spectators):
            name, phone = self._free_name(hello.name), m.PHONE in hello.understands
            wants = self._seat_wanted(hello)
            if hello.watch or playing or not config.free_seats or (phone and wants):
                spectators[key] = m.Member(
                    config.new_id(), name, owner=key == OWNER, phone=phone, face=hello.face, wants=wants
                )
            else:
                config.seat(name, key, phone=phone, face=hello.face)
        for occupant in config.occupants_with(key):
            self._waiting.arrive(occupant.id)

    def missed_games(self, key: str, hello: m.Hello) -> list[m.Missed]:
        return [
            m.Missed(
                game.match,
                record_to_json(game.record),
                seats,
                tuple(Player(each.name, each.bot, character=each.character) for each in game.lineup),
                tuple(game.stood_in),
            )
            for game in self._config.past
            if m.PAST in hello.understands
            and key != OWNER
            and game.match > hello.recorded
            and (seats := seats_of(key, game.lineup))
        ]

    def attend_to(self, key: str, wish: m.Wish) -> None:
        """A guest's own wish, between games."""
        config, own = self._config, self._config.occupants_with(key)
        match wish:
            case m.Ready(True) if own:
                self.ready.add(key)
            case m.Ready(False):
                self.ready.discard(key)
            case m.Rename(name, face) if own:
                face = own[0].face if face is None else face
                config.amend(own[0], name=self._free_name(name, but=own[0]), face=face)
            case m.Sit(False) if own:
                self._stand_up(key, own)
            case m.Sit(True, name) if not own:
                self._require_a_free_seat()
                member = self._audience.spectators.pop(key)
                occupant = m.Occupant(
                    member.id, self._free_name(name), key, phone=member.phone, face=member.face
                )
                config.occupants.insert(0 if key == OWNER else len(config.occupants), occupant)
            case m.Share(name, face) if own and not own[0].phone and self._audience.understands(key, m.SEATS):
                self._require_a_free_seat()
                config.seat(self._free_name(name), key, face=face)
            case m.Unshare(member) if len(own) > 1:
                config.occupants[:] = [
                    each for each in config.occupants if (each.key, each.id) != (key, member)
                ]

    def remove(self, member: int, playing: bool) -> None:
        config = self._config
        keys = [key for key, spectator in self._audience.spectators.items() if spectator.id == member]
        occupant = config.occupant_numbered(member)
        if occupant and not playing and config.occupants_with(OWNER) != [occupant]:
            config.occupants.remove(occupant)
            keys += [] if config.occupant_with(occupant.key) else [occupant.key]
        for key in set(keys) - {"", OWNER}:
            config.ban(key)
            self._audience.dismiss(key, "removed")
            self._audience.forget(key)

    def give_to_spectator(self, member: int, spectator: int) -> tuple[str, bool]:
        """Returns the spectator's key, and whether this is the seat's own person on another device."""
        audience, occupant = self._audience, self._config.occupant_numbered(member)
        key = self._key_of_spectator(spectator)
        if not (key and occupant and (occupant.bot or not self._waiting.is_here(occupant))):
            raise Refusal(phrase("That seat is no longer free, or that person has left."))
        if not audience.understands(key, m.SEATS):
            raise Refusal(phrase("That person must update splitgui to sit down during a game."))
        newcomer = audience.spectators.pop(key)
        same_person = bool(occupant.key) and same_name(audience.hellos[key].name, occupant.name)
        if same_person:
            self._config.substitute(replace(occupant, key=key, phone=newcomer.phone))
            self._config.visitors.pop(occupant.key, None)
        else:
            name = self._free_name(newcomer.name, but=occupant)
            self._config.substitute(m.Occupant(member, name, key, phone=newcomer.phone, face=newcomer.face))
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
        """Remember each phone's name, face and place. True if any of that is new."""
        config = self._config
        seated = {
            each.key: Visitor(each.name, each.face, watch=False) for each in config.occupants if each.phone
        }
        watching = {
            key: Visitor(each.name, each.face, watch=True)
            for key, each in self._audience.spectators.items()
            if each.phone and each.wants is None
        }
        present = {key: each for key, each in (seated | watching).items() if key in self._audience}
        if present.items() <= config.visitors.items():
            return False
        earlier = [each for each in config.visitors.items() if each[0] not in present]
        config.visitors = dict([*earlier, *present.items()][-limits.REMEMBERED_PHONES :])
        return True

    def free_abandoned_seats(self) -> bool:
        gone = [occupant for occupant in self._config.occupants if self._waiting.given_up(occupant.id)]
        for occupant in gone:
            self._config.occupants.remove(occupant)
            self._waiting.arrive(occupant.id)
            self._audience.hellos.pop(occupant.key, None)
            self.ready.discard(occupant.key)
        return bool(gone)

    def _stand_up(self, key: str, own: list[m.Occupant]) -> None:
        for occupant in own:
            self._config.occupants.remove(occupant)
        self.ready.discard(key)
        first = own[0]
        self._audience.spectators[key] = m.Member(
            first.id, first.name, owner=key == OWNER, phone=first.phone, face=first.face
        )

    def _require_a_free_seat(self) -> None:
        if not self._config.free_seats:
            raise Refusal(phrase("The table is full. You can still watch."))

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
        return m.Member(
            occupant.id,
            occupant.name,
            occupant.bot,
            owner,
            owner or occupant.bot is not None or occupant.key in self.ready,
            self._waiting.presence(occupant.id),
            self._waiting.seconds_left(occupant.id),
            occupant.phone,
            occupant.character,
            occupant.face,
            beside=first.id if first and first != occupant else None,
            can_host=first == occupant and self._audience.computer_of(occupant.key) is not None,
            new_cards=occupant.id in self._config.new_cards,
        )

    def _free_name(self, wanted: str, but: m.Occupant | None = None) -> str:
        return self._config.free_name(wanted, but, [each.name for each in self._audience.spectators.values()])
