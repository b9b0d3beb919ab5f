"""The window's own stay at a LAN table: it has a network thread, and keeps its games."""

from collections.abc import Callable
from functools import partial

from splitgui.engine.record import Record
from splitgui.games import replay
from splitgui.net.participation import Hosting, Participation
from splitgui.net.protocol.messages import GuestMessage
from splitgui.storage import library
from splitgui.storage.backlog import Keep
from splitgui.storage.files import FileTrouble
from splitgui.storage.profiles import Profile
from splitgui.text import Refusal, phrase
from splitgui.visit.visit import Visit
from splitgui.visit.worker import Worker
from splitgui.web.service import PhoneService


class OwnVisit(Visit):
    def __init__(self, participation: Participation, keep: Keep) -> None:
        super().__init__(self._send)
        self.phones: PhoneService | None = None
        if isinstance(participation, Hosting):
            self.phones = PhoneService(self)
            participation.alongside = self.phones.serve
        self.profile_named: Callable[[str], Profile | None] = lambda name: None
        self._participation = participation
        self._keep_trying = keep
        self._worker = Worker(self._attend())
        self.recorded.connect(self._keep)

    def leave(self, for_good: bool) -> None:
        """Call it once, also after `ended`."""
        if not self.over:
            self.over = True
            self._participation.for_good = for_good
            if self.phones:
                self.phones.close(for_good)
            self._worker.stop()
        self.deleteLater()

    def _send(self, message: GuestMessage) -> None:
        self._worker.call(partial(self._participation.send, message))

    async def _attend(self) -> None:
        try:
            await self._participation.run(self.hear)
        except FileTrouble as trouble:  # Heard as it is, it would not end the visit.
            self.hear(Refusal(trouble.reason))
        except Refusal as refusal:
            self.hear(refusal)
        except Exception:
            self.hear(Refusal(phrase("The connection to the table was lost.")))
            raise

    def _keep(self, record: Record) -> None:
        """At a big screen, the people on phones count as having played here."""
        assert self.seat
        latest, members = self.seat.latest, self.lobby.members if self.lobby else ()
        on_phones = [
            seat
            for seat, name in enumerate(record.players)
            if any(m.phone and m.name == name for m in members)
        ]
        here = (on_phones or [0]) if latest.seat is None else [latest.seat]
        bots = [player.bot if player.presence == "here" else None for player in latest.players]
        characters = {seat: each.character for seat, each in enumerate(latest.players) if each.character}
        profiles = {seat: found.id for seat in here if (found := self.profile_named(record.players[seat]))}
        hinted = self.seat.hinted or bool(latest.seat is None and self.phones and self.phones.hinted)
        played = library.Session(
            1,
            self.seat.began,
            bots,
            here,
            hinted=hinted,
            profiles=profiles,
            lan=True,
            characters=characters,
            stood_in=[*latest.stood_in],
        )
        save = partial(library.keep_lan_game, library.SavedGame(replay(record), played))
        if trouble := self._keep_trying(self.seat, save):
            self.trouble.emit(trouble)
