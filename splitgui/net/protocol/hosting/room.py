"""A hosted table from the inside: people come and go, the owner arranges things, games start and end."""

from msgspec.structs import replace

from splitgui.engine.match import AnyMatch, Match
from splitgui.engine.record import Record
from splitgui.games import game_named
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.framing import Violation
from splitgui.net.protocol.hosting.audience import Audience, Recipient
from splitgui.net.protocol.hosting.hosted_game import HostedGame, Services, refused
from splitgui.net.protocol.hosting.migration import Migration
from splitgui.net.protocol.hosting.seating import Seating
from splitgui.net.protocol.hosting.waiting import Waiting
from splitgui.net.protocol.migration.take_over import TakeOver
from splitgui.net.protocol.room_config import OWNER, RoomConfig
from splitgui.net.protocol.states import NOT_WHILE_PLAYING, RoomEvent, RoomState, after
from splitgui.table.seat import Presence
from splitgui.text import Refusal, phrase, plain


class Room:
    """The lobby and the games of one hosted table. A person's `key` is the hash of their token."""

    def __init__(self, config: RoomConfig, game: AnyMatch | TakeOver | None, services: Services) -> None:
        """A match that is not the config's own is played on once an ownerless table is full."""
        self.config = config
        self.hosted: HostedGame | None = None
        self.waiting = Waiting(config, services.clock)
        self._was_aside = config.aside
        self._services = services
        self._audience = Audience()
        self._seating = Seating(config, self._audience, self.waiting)
        take_over, match = (game, None) if isinstance(game, TakeOver) else (None, game)
        self.migration = Migration(config, self._audience, self.waiting, services, take_over, self.exit)
        self._asked_owner = False
        self.state = RoomState.TAKING_OVER if take_over else RoomState.GATHERING
        self._waiting_match = match if config.fixed_seats else None
        if match and config.holds(match):
            self._waiting_match = None
            self._sit_down(match)
        self._changed()

    @property
    def playing(self) -> bool:
        return self.state in (RoomState.PLAYING, RoomState.TAKING_OVER)

    def lobby(self) -> m.Lobby:
        config = self.config
        return m.Lobby(
            config.title,
            config.game,
            bool(config.lock),
            config.turn_seconds,
            0 if self.playing else config.seats_for_people,
            self.playing,
            self._seating.members(),
            self._seating.spectators(),
            config.hints,
            self.waiting.offline,
            self.waiting.clock.paused,
            understands=(m.SEATS, m.ACCOUNT),
            moving=self.migration.under_way,
            reopened=self.waiting.reopened,
            elsewhere=self.migration.asks_owner,
            together=config.together,
            clash=config.clash,
        )

    def status(self) -> m.TableStatus:
        return self.migration.status(self.hosted)

    def obstacle(self, key: str, hello: m.Hello) -> m.Dismissal | None:
        if self._has_family_rules() and m.HOUSE not in hello.understands:
            return "outdated"
        return self._seating.obstacle(key, hello, self.playing)

    def enter(self, key: str, hello: m.Hello, recipient: Recipient) -> None:
        self._notice_the_end()
        self._audience.dismiss(key, "replaced")
        self._audience.hellos[key] = hello
        before = list(self.config.occupants)
        self._seating.admit(key, hello, self.playing)
        if self.config.occupants != before:
            self.save()
        if self.hosted:
            self.hosted.take_in(key)
        news: list[m.HostMessage] = [self.lobby()]
        news += self._seating.missed_games(key, hello)
        if self.hosted and (self.playing or key in self._audience.spectators or self.hosted.seats_of(key)):
            news += self.hosted.catch_up(key)
        if self.migration.needs_recollection_of(key):
            news.append(m.Recall())
        self._audience.welcome(key, recipient, self._seating.member_with(key).id, news)
        self._changed(newcomer=key)

    def exit(self, key: str, how: Presence) -> None:
        self._audience.forget(key)
        if how == "left" and key in self.config.visitors:
            del self.config.visitors[key]
            self.save()
        for occupant in self.config.occupants_with(key):
            self.waiting.miss(occupant, how)
            if how == "left" and not self.playing:
                self.waiting.give_up(occupant.id)
        self._changed()

    def hear(self, key: str, message: m.GuestMessage) -> None:
        match message:
            case m.Hello() | m.Ping() | m.Leave():
                raise Violation(f"an unexpected {type(message).__name__}")
            case _ if isinstance(message, m.Command) and key != OWNER:
                raise Violation("a command from a guest")
            case m.Configure(phones=bool(phones)):
                self.config.phones = phones
                self.save()
                self._changed()
            case _ if self.playing and isinstance(message, NOT_WHILE_PLAYING):
                pass  # The start of the game has overtaken it.
            case m.Choose():
                self._choose(key, message)
            case m.Hinted(number, seat):
                if self.hosted and self.hosted.number == number:
                    self.hosted.note_hint(key, seat)
                    self._changed()
            case m.Say():
                self._say(key, message)
            case m.Recollection(known):
                self.migration.take_recollection(key, known)
                self._resume_after_a_take_over()
            case _:
                self._grant(key, message)
        self._notice_the_end()

    def save(self) -> None:
        self._services.store.keep_config(self.config)

    def set_offline(self, offline: bool) -> None:
        """Note whether this computer has a network. Without one, nobody's time runs out."""
        if offline != self.waiting.offline:
            self.waiting.set_offline(offline)
            self._changed()

    def tick(self) -> None:
        self.waiting.clock.advance()
        self.migration.tick()
        self._resume_after_a_take_over()
        if self.hosted:
            self.hosted.tick()
        failed = self.hosted and self.migration.cancel_late_hand_over(self.hosted)
        asks_anew = self.migration.asks_owner != self._asked_owner
        if self.waiting.expire() or failed or asks_anew or self._update_pause():
            self._changed()
        self._notice_the_end()

    def put_aside(self) -> None:
        """Mark the table as put aside, just before it closes. A plain client keeps trying to come back."""
        self.config.aside = True
        self.config.not_awaited = [
            each.id for each in self.config.occupants if self.waiting.given_up(each.id)
        ]
        self.save()
        self._audience.tell(self._audience.understanding(m.MIGRATION), m.Goodbye("aside", m.PROTOCOL))

    def close(self) -> None:
        if self.hosted:
            self.hosted.bots.stop()

    def _choose(self, key: str, choice: m.Choose) -> None:
        """Take a move. One made during a take-over gets no answer, so the guest repeats it afterwards."""
        if self.hosted and self.hosted.number == choice.match:
            self._audience.tell([key], self.hosted.choose(key, choice))
            if (member := self.hosted.lineup[choice.seat].id) in self.config.new_cards:
                self.config.new_cards.remove(member)
                self.save()
                self._changed()
        elif self.state is not RoomState.TAKING_OVER:
            self._audience.tell([key], refused(choice, phrase("that game is not being played")))

    def _say(self, key: str, said: m.Say) -> None:
        text = "" if said.phrase else plain(said.text, limits.MAX_CHAT)
        if text or said.phrase:
            name = self._seating.member_with(key).name
            self._audience.relay(m.Chat(self._services.rng.getrandbits(48), name, text, said.phrase))
        if self.hosted and said.phrase == "my_side":
            self.hosted.ask_for_help(key)

    def _grant(self, key: str, wish: m.Wish | m.Vouch | m.Command) -> None:
        try:
            if isinstance(wish, m.Command):
                self._obey(wish)
            elif isinstance(wish, m.Vouch):
                self._take_vouch(key, wish)
            else:
                self._seating.attend_to(key, wish)
        except Refusal as refusal:
            self._audience.tell([key], m.Refused(refusal.reason))
            return
        if not isinstance(wish, m.Ready):
            self.save()
        self._changed()

    def _obey(self, command: m.Command) -> None:
        """Carry out the owner's command, or raise a Refusal and change nothing."""
        hosted = self.hosted if self.playing else None
        match command:
            case m.Hold(member, True):
                self.waiting.wait_longer(member)
            case m.Hold(member, False):
                self._stop_waiting_for(member)
            case m.Remove(member):
                self._seating.remove(member, self.playing)
            case m.GiveSeat(member, spectator) if hosted:
                self._give_seat(member, spectator)
            case m.JoinOtherTable(agreed):
                self.migration.take_answer(agreed)
            case m.HandOver(member) if hosted:
                self.migration.hand_over(hosted, member)
            case m.Start() if self.lobby().can_start:
                self._start()
            case m.Configure() | m.SetBot() | m.Arrange() | m.NewPhoneCode() | m.SetHouse():
                game = self.config.game
                self.config.obey(command)
                if self.config.game != game:
                    self._seating.ready.clear()

    def _take_vouch(self, key: str, vouch: m.Vouch) -> None:
        """Take the answer to a request for a seat. Without an owner, any seated person's word counts."""
        may_answer = self.config.occupant_with(key) if self.config.fixed_seats else key == OWNER
        if may_answer and (member := self._seating.seat_wanted_by(vouch.spectator)) is not None:
            if vouch.agreed:
                self._give_seat(member, vouch.spectator)
            else:
                self._seating.deny(vouch.spectator)

    def _give_seat(self, member: int, spectator: int) -> None:
        if self.migration.under_way:
            raise Refusal(phrase("The game is moving to another computer. One moment…"))
        key, same_person = self._seating.give_to_spectator(member, spectator)
        if self.hosted and self.hosted.seats_of(key) and (self.playing or same_person):
            self.hosted.note_substitute(key)
        if same_person:
            name, text = self._seating.member_with(key).name, "now plays on another device"
            self._audience.relay(m.Chat(self._services.rng.getrandbits(48), name, text, None, "new_device"))

    def _stop_waiting_for(self, member: int) -> None:
        self.waiting.give_up(member)
        self.migration.stop_waiting_for(member)
        if self.hosted:
            self.hosted.hurry(member)

    def _resume_after_a_take_over(self) -> None:
        if match := self.migration.finish_take_over():
            self._sit_down(match)
            self._changed()

    def _start(self) -> None:
        config, game = self.config, game_named(self.config.game)
        setup = game.deal(len(config.occupants), self._services.rng, variant=config.variants.get(game.name))
        if self.hosted:
            self.hosted.tick()
            config.keep_past_game(self.hosted.table.match.record)
        record = Record(game.name, (), setup, (), house=config.house)
        if self._waiting_match:
            record, self._waiting_match = self._waiting_match.record, None
            config.restore_order(record.players)
        record = replace(record, players=tuple(occupant.name for occupant in config.occupants))
        config.begin(record, self._services.wall_clock())
        self._services.store.keep_record(record)
        self.save()
        self._seating.ready.clear()
        self._sit_down(Match.replay(game, record))

    def _sit_down(self, match: AnyMatch) -> None:
        self.hosted = HostedGame(match, self.config, self._audience, self.waiting, self._services)
        self.state = after(self.state, RoomEvent.GAME_BEGAN)
        if match.over:
            self._end_the_game(match)
        self.hosted.broadcast()

    def _changed(self, newcomer: str | None = None) -> None:
        """Draw the consequences of who is there, and tell everyone."""
        config = self.config
        self._send_off_old_guests()
        freed = not self.playing and self._seating.free_abandoned_seats()
        if any([self.migration.note_computers(), self._seating.note_visitors(), freed]):
            self.save()
        everyone_here = all(map(self.waiting.is_here, config.occupants))
        if config.fixed_seats and not config.free_seats and everyone_here and self.hosted is None:
            self._start()
        self._update_pause()
        self._asked_owner = self.migration.asks_owner
        if self._was_aside and not self.waiting.reopened:
            self._was_aside = config.aside = False
            self.save()
        if self.hosted and self.playing:
            self.migration.send_rosters(newcomer)
            self.hosted.reseat()
        self._audience.renumber(lambda key: self._seating.member_with(key).id)
        self._audience.tell_all(self.lobby())

    def _has_family_rules(self) -> bool:
        config, match = self.config, self.hosted.table.match if self.hosted else self._waiting_match
        chosen = config.house or (config.fixed_seats and (config.together or config.clash))
        return bool(chosen or (match and match.house))

    def _send_off_old_guests(self) -> None:
        """Tell those who would show wrong scores under family rules to update."""
        for key in self._audience.without(m.HOUSE) if self._has_family_rules() else ():
            self._audience.dismiss(key, "outdated")
            self._audience.forget(key)
            for occupant in self.config.occupants_with(key):
                self.waiting.miss(occupant, "left")
                self.waiting.give_up(occupant.id)

    def _update_pause(self) -> bool:
        """Stop or start the countdowns as needed. True if that changed anything."""
        changed = self.waiting.update_pause(self.playing, self.migration.under_way)
        if changed and self.hosted and self.playing and not self.waiting.clock.paused:
            self.hosted.table.announce()  # With the time that is left now.
        return changed

    def _notice_the_end(self) -> None:
        if self.playing and self.hosted and self.hosted.table.match.over:
            self._end_the_game(self.hosted.table.match)
            self._changed()

    def _end_the_game(self, match: AnyMatch) -> None:
        self.state = after(self.state, RoomEvent.GAME_ENDED)
        self.config.count_result(match.outcome.winners, self._services.wall_clock())
        self.save()
