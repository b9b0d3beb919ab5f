"""The window's own stay at a LAN table: it has a network thread, and keeps its games."""

import asyncio
from functools import partial
from typing import Literal

from splitgui.games import replay
from splitgui.net.protocol.messages import Configure, GuestMessage
from splitgui.net.protocol.notices import PlayedGame
from splitgui.net.roles import Participation, Parting, RoleContext
from splitgui.storage import library
from splitgui.storage.backlog import Backlog
from splitgui.storage.files import FileTrouble
from splitgui.text import Refusal, phrase
from splitgui.ui.kit.shell import Shell
from splitgui.visit.visit import Visit
from splitgui.visit.worker import Worker
from splitgui.web.service import PhoneService


class OwnVisit(Visit):
    def __init__(self, shell: Shell, participation: Participation) -> None:
        super().__init__(self._send)
        self.phone_service = PhoneService(shell.family, self)
        self._participation = participation
        self.unsaved = False
        """Whether the table or the ticket has changes that the disk has refused so far."""
        self._backlog = Backlog(lambda trouble: self._post(partial(self._note_saving, trouble)))
        self._context = RoleContext(self.hear, self._backlog, phones=self.phone_service)
        self._keep_trying = shell.keep
        self._told_unsaved = False
        self.end_was_confirmed = False
        """Whether the person has just said yes to what ends the visit, and need not be told of it."""
        self._code_is_offered = True
        self._serves_phones: bool | None = None
        self.changed.connect(self._serve_phones_if_needed)
        self._worker = Worker(self._attend())
        self.played.connect(self._keep)

    @property
    def phones(self) -> PhoneService | None:
        """The phones' service, which only the host has, and only while the table is open."""
        return self.phone_service if self.is_owner and not self.over else None

    def offer_code(self, on_show: bool) -> None:
        """Phones are served only while their code is on show, or one is at the table."""
        self._code_is_offered = on_show
        self._serve_phones_if_needed()

    def _serve_phones_if_needed(self) -> None:
        if self.phones and self.lobby and self.connected:
            needed = self._code_is_offered or any(
                each.phone for each in (*self.lobby.members, *self.lobby.spectators)
            )
            if needed != self._serves_phones:
                self._serves_phones = needed
                self.send(Configure(phones=needed))
        else:
            self._serves_phones = None

    def carry_on(self) -> None:
        self._worker.call(self._participation.carry_on)

    def close_table(self, parting: Literal["aside", "for_good"]) -> None:
        """Close the table. The visit ends once the game is stored, so that the home screen finds it."""
        self.phone_service.close(parting)
        self._context.parting = parting
        self._worker.stop()

    def leave(self, parting: Parting) -> None:
        """End the visit and free it. Always call it in the end, also after `ended`."""
        if not self.over:
            self.over = True
            if self._context.parting == "interrupted":
                self._context.parting = parting
            self.phone_service.close(parting)
            self._worker.stop()
        self.deleteLater()

    def _send(self, message: GuestMessage) -> None:
        self._worker.call(partial(self._participation.send, message))

    async def _attend(self) -> None:
        ending = Refusal(phrase("The connection to the table was lost."))
        try:
            await self._participation.run(self._context)
        except asyncio.CancelledError:  # After `leave` nobody is listening.
            ending = Refusal(phrase("The table is closed."))
            if self._context.parting == "aside":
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

    def _keep(self, played: PlayedGame) -> None:
        game = library.lan_game(
            replay(played.record), played.players, played.seats, self.is_owner, played.began, played.ended
        )
        if trouble := self._keep_trying(
            library.lan_file_name(played.record), partial(library.keep_lan_game, game)
        ):
            self.trouble.emit(trouble)
