"""The window's own stay at a LAN table: it has a network thread, and keeps its games."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Literal

from splitgui import clock
from splitgui.engine.record import Record
from splitgui.games import replay
from splitgui.net.participation import Participation
from splitgui.net.protocol.messages import GuestMessage
from splitgui.net.protocol.notices import MissedGame
from splitgui.net.roles import Circumstances, Parting
from splitgui.storage import library
from splitgui.storage.backlog import Backlog, Save
from splitgui.storage.files import FileTrouble
from splitgui.storage.profiles import Profile
from splitgui.table.seat import Player
from splitgui.text import Refusal, phrase
from splitgui.visit.visit import Visit
from splitgui.visit.worker import Worker
from splitgui.web.service import PhoneService


class OwnVisit(Visit):
    def __init__(
        self, participation: Participation, keep: Callable[[Hashable, Save], FileTrouble | None]
    ) -> None:
        super().__init__(self._send)
        self.phone_service = PhoneService(self)
        self.profile_named: Callable[[str], Profile | None] = lambda name: None
        self._participation = participation
        self.unsaved = False
        """Whether the table or the ticket has changes that the disk has refused so far."""
        self._backlog = Backlog(lambda trouble: self._post(partial(self._note_saving, trouble)))
        self._circumstances = Circumstances(self.hear, self._backlog, phones=self.phone_service)
        self._keep_trying = keep
        self._told_unsaved = False
        self._worker = Worker(self._attend())
        self.recorded.connect(self._keep_played)
        self.missed.connect(self._keep_missed)

    @property
    def phones(self) -> PhoneService | None:
        """Only the host has any, and only while the table is open."""
        return self.phone_service if self.is_owner and not self.over else None

    def carry_on(self) -> None:
        self._worker.call(self._participation.carry_on)

    def close_table(self, parting: Literal["aside", "for_good"]) -> None:
        """The visit ends once the game is safely stored, so that the home screen finds it."""
        self.phone_service.close(parting)
        self._circumstances.parting = parting
        self._worker.stop()

    def leave(self, parting: Parting) -> None:
        """Call it in the end, also after `ended`."""
        if not self.over:
            self.over = True
            if self._circumstances.parting == "interrupted":
                self._circumstances.parting = parting
            self.phone_service.close(parting)
            self._worker.stop()
        self.deleteLater()

    def _send(self, message: GuestMessage) -> None:
        self._worker.call(partial(self._participation.send, message))

    async def _attend(self) -> None:
        ending = Refusal(phrase("The connection to the table was lost."))
        try:
            await self._participation.run(self._circumstances)
        except asyncio.CancelledError:  # After `leave` nobody is listening.
            ending = Refusal(phrase("The table is closed."))
            if self._circumstances.parting == "aside":
                ending = Refusal(phrase("The game is put aside. It waits for you under Continue."))
            raise
        except Refusal as refusal:
            ending = refusal
        finally:
            if trouble := self._backlog.retry():
                self._backlog.report = bool
                self._post(partial(self._keep_trying, self._backlog, self._backlog.finish))
                unsaved = phrase(
                    "You have left the table, but its game is not saved yet. {trouble}. "
                    "Keep splitgui open and make room, and it will be.",
                    trouble=trouble.reason,
                )
                ending = Refusal(unsaved)
            self._post(partial(self.hear, ending))  # Not before the window has taken over the backlog.

    def _note_saving(self, trouble: FileTrouble | None) -> None:
        self.unsaved = trouble is not None
        if trouble and not (self.over or self._told_unsaved):
            self._told_unsaved = True
            told = phrase(
                "{trouble}. You can play on, and saving will be tried again.", trouble=trouble.reason
            )
            self.trouble.emit(Refusal(told))

    def _keep_played(self, record: Record) -> None:
        """The people on a host's phones count as having played here."""
        assert self.seat
        seat, members = self.seat, self.lobby.members if self.lobby else ()
        phones = {each.name for each in members if each.phone and self.is_owner}
        on_phones = [number for number, name in enumerate(record.players) if name in phones]
        session = self._session(
            record, seat.latest.players, [*seat.own, *on_phones] or [0], seat.latest.stood_in
        )
        session.began, session.on_phones = seat.began, on_phones
        for number in sorted(seat.hinted | self.phone_service.hinted.intersection(on_phones)):
            session.note_hint(number)
        self._keep(record, session)

    def _keep_missed(self, game: MissedGame) -> None:
        self._keep(game.record, self._session(game.record, game.players, game.seats, game.stood_in))

    def _session(
        self, record: Record, players: Sequence[Player], here: Sequence[int], stood_in: Sequence[int]
    ) -> library.Session:
        return library.Session(
            began=int(clock.now()),
            ended=clock.now(),
            bots=[player.bot if player.presence == "here" else None for player in players],
            here=[*here],
            profiles={seat: found.id for seat in here if (found := self.profile_named(record.players[seat]))},
            lan=True,
            characters={seat: each.character for seat, each in enumerate(players) if each.character},
            faces={seat: each.face for seat, each in enumerate(players) if each.face},
            stood_in=[*stood_in],
        )

    def _keep(self, record: Record, session: library.Session) -> None:
        save = partial(library.keep_lan_game, library.SavedGame(replay(record), session))
        if trouble := self._keep_trying(library.lan_file_name(record), save):
            self.trouble.emit(trouble)
