"""What one person knows of a LAN table, kept on Qt's thread."""

import math
import time
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from splitgui.engine.record import Record
from splitgui.net.protocol import limits
from splitgui.net.protocol import messages as m
from splitgui.net.protocol.notices import PlayedGame, TurnUpdate
from splitgui.net.protocol.states import GuestState
from splitgui.net.roles import HostDetails
from splitgui.net.search import Absence
from splitgui.net.transport.addresses import Endpoint
from splitgui.present.mailbox import mailbox
from splitgui.storage.files import FileTrouble
from splitgui.table.seat import Player
from splitgui.text import Refusal
from splitgui.visit.remote_seat import RemoteSeat

_SLOW_SECONDS = 45
_HOPEFUL_SECONDS = 3
_TOAST_MS = 6000


class Visit(QObject):
    changed = Signal()
    said = Signal(object)
    game_began = Signal()
    game_gone = Signal()
    """The game that was being shown has ended unseen."""
    played = Signal(object)
    """With a `PlayedGame`."""
    toast_changed = Signal()
    trouble = Signal(object)
    """With a Refusal that does not end the visit."""
    ended = Signal(object)
    """With the Refusal that did."""

    def __init__(self, send: Callable[[m.GuestMessage], None]) -> None:
        """`send` takes a message to the network's thread, and that thread calls `hear`."""
        super().__init__(mailbox())  # Owned, or the last thread to let go of it would destroy it.
        self.lobby: m.Lobby | None = None
        self.host_details: HostDetails | None = None
        self.endpoint: Endpoint | None = None
        """Where a guest has reached the table."""
        self.seat: RemoteSeat | None = None
        self.chat: deque[m.Chat] = deque(maxlen=200)
        self.state = GuestState.JOINING
        self.over = False
        self.farewell: Refusal | None = None
        slower = limits.Rate(limits.CHAT.burst, 0.9 * limits.CHAT.per_second)  # So the host drops none.
        self._chat_allowance = limits.Allowance(slower, time.monotonic)
        self.send = send
        self._member: int | None = None
        self._lobby_heard_at = 0.0
        self._absence: Absence | None = None
        self._lost_at = math.inf
        self._sharing: dict[int, TurnUpdate] = {}
        """The first positions of people who share this screen, until their onlooker's has come."""
        self._turn_ends_at: float | None = None
        self._inbox: deque[object] = deque()
        self._post = mailbox().post
        self._toast: Callable[[], str] = str
        self._toast_timer = QTimer(self, singleShot=True, interval=_TOAST_MS)
        self._toast_timer.timeout.connect(self.clear_toast)

    @property
    def me(self) -> m.Member | None:
        return self.lobby.member(self._member) if self.lobby else None

    @property
    def is_owner(self) -> bool:
        return self.host_details is not None

    @property
    def connected(self) -> bool:
        return self.state.admitted and not self.farewell

    @property
    def absence(self) -> Absence | None:
        """Why the table cannot be reached, once that has lasted more than a moment."""
        return self._absence if time.monotonic() - self._lost_at > _HOPEFUL_SECONDS else None

    @property
    def lobby_to_show(self) -> m.Lobby | None:
        """The lobby or, until the host has been reached, the one that is remembered."""
        return self.lobby or (self._absence.remembered if self._absence else None)

    @property
    def can_carry_on(self) -> bool:
        return bool(self.absence and self.absence.can_carry_on and not self.over)

    def own_members(self) -> list[m.Member]:
        """The seated people at this screen."""
        members = self.lobby.members if self.lobby else ()
        return [each for each in members if self._member in (each.id, each.beside)]

    def guests_watching(self) -> list[m.Member]:
        return [each for each in self.lobby.spectators if not each.owner] if self.lobby else []

    def seats_to_give(self) -> list[m.Member]:
        """The seats that a spectator can be given during a game: those of bots and of missing people."""
        members = self.lobby.members if self.lobby and self.lobby.playing and not self.lobby.moving else ()
        return [each for each in members if each.bot or each.presence != "here"]

    def seat_request(self) -> tuple[m.Member, m.Member] | None:
        """A spectator who asks for a seat back, and that seat, if it is for this person to answer."""
        lobby = self.lobby
        if not (lobby and self.connected) or lobby.moving or self.over:
            return None
        may_answer = self.is_owner if lobby.has_owner else self.own_members()
        requests = ((each, seat) for each in lobby.spectators if (seat := lobby.member(each.wants)))
        return next(requests, None) if may_answer else None

    def with_new_cards(self) -> list[m.Member]:
        """The people at this screen whose cards have been dealt again, until they have chosen."""
        seat = self.seat
        return [each for each in self.own_members() if each.new_cards or (seat and seat.redealt)]

    def absent(self) -> set[int]:
        """The members who have left or have no connection, this one included."""
        members = self.lobby.members if self.lobby else ()
        return {
            each.id for each in members if each.presence != "here" or (each == self.me and not self.connected)
        }

    def held_seconds(self, member: m.Member) -> int:
        return _seconds_until(self._lobby_heard_at + (member.held_seconds or 0))

    def awaited(self) -> m.Member | None:
        """The missing player whose time runs out first."""
        members = self.lobby.members if self.lobby and self.lobby.playing and self.connected else ()
        return min(
            (each for each in members if each.held_seconds is not None), key=self.held_seconds, default=None
        )

    def slow_player(self) -> m.Member | None:
        """Someone who is connected but has kept the table waiting for long, once this player has moved."""
        if not (self.seat and self.lobby) or time.monotonic() - self.seat.waiting_since < _SLOW_SECONDS:
            return None
        if {*self.seat.own} & {*self.seat.latest.waiting_for}:
            return None
        waiting = self.seat.latest.waiting_for
        late = (each for seat, each in enumerate(self.lobby.members) if seat in waiting)
        return next((each for each in late if not each.bot), None)

    def turn_seconds(self) -> int | None:
        return None if self._turn_ends_at is None else _seconds_until(self._turn_ends_at)

    @property
    def toast(self) -> str:
        """A line of news that is shown for a few seconds."""
        return self._toast()

    def show_toast(self, wording: Callable[[], str]) -> None:
        """Show a line of news. It is worded when shown, so that it follows the language."""
        self._toast = wording
        self._toast_timer.start()
        self.toast_changed.emit()

    def clear_toast(self) -> None:
        self._toast = str
        self.toast_changed.emit()

    def say(self, message: m.Say) -> bool:
        """Send a chat line. False if there is no connection, or too much has just been said."""
        if allowed := self.connected and self._chat_allowance.spend():
            self.send(message)
        return allowed

    def introduce(self, player: Player) -> None:
        """Say how one of this visit's people looks now, or else who sits in its first seat."""
        self.send(m.Rename(player.name, player.face or None, player.person, player.outfit))

    def hear(self, notice: object) -> None:
        """Take a notice, from any thread. A Refusal that is no FileTrouble ends the visit."""
        self._inbox.append(notice)
        self._post(self._read_inbox)

    def _read_inbox(self) -> None:
        """Read all that has piled up, and tell screens once, so that a chatty host cannot stall them."""
        count = len(self._inbox)
        for _ in range(count):
            notice = self._inbox.popleft()
            if not self.over and not _outdated(notice, self._inbox[0] if self._inbox else None):
                self._read(notice)
        if count and not self.over:
            self.changed.emit()

    def _read(self, notice: object) -> None:
        match notice:
            case m.Welcome() | GuestState() | HostDetails() | Endpoint() | Absence():
                self._take_news_of_the_link(notice)
            case m.Lobby():
                self._take_lobby(notice)
            case m.Chat():
                self.chat.append(notice)
                self.said.emit(notice)
            case TurnUpdate():
                self._take(notice)
            case Record() if self.seat:
                self.seat.finish(notice)
            case PlayedGame():
                self.played.emit(notice)
            case Refusal() | m.Refused():
                self._take_refusal(notice)

    def _take_news_of_the_link(
        self, notice: m.Welcome | GuestState | HostDetails | Endpoint | Absence
    ) -> None:
        match notice:
            case m.Welcome(member=member):
                self._member, self._absence, self._lost_at = member, None, math.inf
            case GuestState():
                self.state = notice
            case HostDetails():
                self.host_details, self._absence = notice, None
            case Endpoint():
                self.host_details, self.endpoint = None, notice
            case Absence():
                self.host_details, self._absence = None, notice
                self._lost_at = min(self._lost_at, time.monotonic())

    def _take_lobby(self, lobby: m.Lobby) -> None:
        self.lobby, self._lobby_heard_at = lobby, time.monotonic()
        if self.seat and not (lobby.playing or self.seat.latest.outcome):
            self.seat = None
            self.game_gone.emit()

    def _take(self, position: TurnUpdate) -> None:
        update, seconds = position.update, position.seconds_left
        self._turn_ends_at = None if seconds is None else time.monotonic() + seconds
        if self.seat and (self.seat.match, self.seat.own) == (position.match, position.seats):
            self.seat.take_position(position)
        elif update.seat is not None and len(position.seats) > 1:
            self._sharing[update.seat] = position
        elif update.acting or position.seats:  # Watchers skip a finished game.
            sharing = [each for seat, each in self._sharing.items() if seat in position.seats]
            self.seat, self._sharing = RemoteSeat(self.send, position, sharing), {}
            self.game_began.emit()

    def _take_refusal(self, refusal: Refusal | m.Refused) -> None:
        if isinstance(refusal, FileTrouble | m.Refused):
            self.trouble.emit(Refusal(refusal.reason))
        else:
            self.over, self.farewell = True, refusal
            self.ended.emit(refusal)


def _outdated(notice: object, following: object) -> bool:
    if not (isinstance(notice, TurnUpdate) and isinstance(following, TurnUpdate)):
        return False
    return not notice.update.beats and notice.update.seat == following.update.seat


def _seconds_until(moment: float) -> int:
    return max(0, math.ceil(moment - time.monotonic()))
