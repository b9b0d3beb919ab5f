"""One phone on Qt's thread: which screen it is on, what that shows, and what its buttons do."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import QObject, QTimer, Signal

from splitgui.net.protocol import messages as m
from splitgui.net.protocol.room_config import Visitor
from splitgui.present.i18n import spoken, tr
from splitgui.present.mailbox import mailbox
from splitgui.present.viewer import Viewer, using
from splitgui.storage.profiles import Family
from splitgui.table.seat import Player
from splitgui.text import LANGUAGES, Phrase, Refusal, phrase
from splitgui.visit import words
from splitgui.visit.visit import Visit
from splitgui.web import panels
from splitgui.web.drawings import Album
from splitgui.web.holder import Holder
from splitgui.web.line import Line, Stream
from splitgui.web.messages import Answer, Block, Greeting, Press, Request, Screen, Touch
from splitgui.web.phone_table import PhoneTable
from splitgui.web.scenes import SceneEncoder


class Phone(QObject):
    table_opened = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        line: Line,
        call: Callable[[Callable[[], object]], None],
        lobby: Callable[[], m.Lobby],
        has_owner: bool,
        family: Family | None,
    ) -> None:
        """`call` runs something on the network's thread, which alone may change the `line`."""
        super().__init__(parent)
        self.table: PhoneTable | None = None
        self._line, self._call, self._lobby, self._has_owner = line, call, lobby, has_owner
        self._family = family
        self._holder = Holder(family, Greeting())
        self.visit: Visit | None = None
        self._stream: Stream | None = None
        self._screen = Screen(360, 600)
        self._last_request = "", 0
        self._album = Album()
        self._encoder = SceneEncoder(self._album)
        self._sent: dict[str, Any] = {}
        self._sheet = ""
        self._problem: Phrase | None = None
        self._muted = self._scene_is_stale = self._due = self._has_unread_chat = False
        self._clock = QTimer(self, singleShot=True, interval=1000)
        self._clock.timeout.connect(self.refresh)

    def wake(self, stream: Stream, greeting: Greeting, screen: Screen, visitor: Visitor | None) -> None:
        """Send everything afresh to a page that has just begun to listen."""
        self._stream, self._holder = stream, Holder(self._family, greeting)
        if greeting.page != self._last_request[0]:
            self._last_request = greeting.page, 0
        if visitor and self.visit is None and self._problem is None:
            self._join(visitor)
        if self.table:
            self.table.catch_up()
        self._start_afresh()
        self.handle(screen)

    def handle(self, request: Request) -> Answer:
        """Act on a request, unless that has been done before."""
        if request.id and request.id[0] != self._last_request[0]:
            return "too late"
        if request.id and request.id <= self._last_request:
            return "done"
        with using(self._holder.look):
            answer = self._act(request)
        if request.id and answer == "done":
            self._last_request = request.id
        self._redraw()
        return answer

    def refresh(self) -> None:
        """Send the page its changes soon. The mailbox lets the window draw between one phone and the next."""
        if not self._due:
            self._due = True
            mailbox().post(self._show)

    def close(self, farewell: Phrase | None) -> None:
        """End the phone's stay. Without a `farewell` the page keeps trying to come back."""
        if farewell:
            self._show()
            with using(self._holder.look):
                text = spoken(farewell)
            self._push({"closed": text, "page": None if self._sent.get("keepsake") else panels.closed(text)})
        self._stream = None
        self._end_visit()
        self.deleteLater()

    def _viewer(self) -> Viewer:
        screen = self._screen
        return Viewer(self._holder.look, screen.width, screen.height, touch=True, chatter=not self._muted)

    def _act(self, request: Request) -> Answer:
        match request:
            case Screen(width, height) if Screen(width, height) != self._screen:
                self._screen = Screen(width, height)
                if self.table:
                    self.table.refuse_older_touches()
            case Touch():
                return "done" if self.table and self.table.touch(request) else "too late"
            case Press(pressed, text):
                action, _, argument = pressed.partition(" ")
                return self._press(action, argument, text)
        return "done"

    def _press(self, action: str, argument: str, text: str) -> Answer:
        visit = self.visit
        if action == "language" and argument in LANGUAGES:
            self._holder.language = argument
        elif visit is None:
            self._press_at_the_door(action, argument, text)
        elif action in ("leave", "cancel"):
            self._leave(phrase("You have left the table.") if action == "leave" else None)
        elif not visit.connected:
            return "try again"
        elif request := visit.seat_request():  # Closing the question is a no.
            if action == "open" or argument == str(request[0].id):
                visit.send(m.Vouch(request[0].id, agreed=action == "vouch"))
        elif action in ("say", "phrase"):
            return self._say(visit, text, argument)
        else:
            self._press_in_the_lobby(visit, action, argument, text)
            self._press_in_the_menu(action, argument)
        return "done"

    def _press_at_the_door(self, action: str, argument: str, text: str) -> None:
        """Pressing a missing player's button is the same as typing their name, which asks for their seat."""
        holder, lobby = self._holder, self._lobby()
        match action:
            case "join" | "watch":
                player: Player | None = holder.called(text)
            case "again":
                player = holder.last_time
            case "person":
                player = next((each for each in holder.family if each.person == argument), None)
            case "reclaim":
                missing = (each for each in panels.missing_people(lobby) if str(each.id) == argument)
                player = next((holder.called(each.name) for each in missing), None)
            case _:
                player = None
        if player:
            has_a_seat = player.person in (each.person for each in panels.movable_people(lobby))
            self._join(player.as_a(Visitor, watch=action == "watch" or not (lobby.free_seats or has_a_seat)))

    def _press_in_the_lobby(self, visit: Visit, action: str, argument: str, text: str) -> None:
        match action:
            case "ready" | "unready":
                visit.send(m.Ready(action == "ready"))
            case "sit" | "stand" if visit.me:
                visit.send(m.Sit(action == "sit", visit.me.name))
            case "face" if visit.me:
                visit.send(m.Rename(visit.me.name, argument[:3]))
                self._holder.pick_face(argument)
            case "rename":
                self._sheet = ""
                if text.strip():
                    visit.introduce(self._holder.called(text))

    def _press_in_the_menu(self, action: str, argument: str) -> None:
        match action:
            case "open":
                self._sheet = argument
                self._has_unread_chat = self._has_unread_chat and argument != "chat"
            case "hint" if self.table:
                self.table.toggle_hint()
            case "mute":
                self._muted = not self._muted
            case "text":
                self._holder.toggle_large_text()
            case "aloud":
                self._holder.toggle_reading_aloud()
                self._read_out(tr("Read aloud"))

    def _say(self, visit: Visit, text: str, quick_phrase: str) -> Answer:
        code = next((each for each in words.quick_phrases() if each == quick_phrase), None)
        if not visit.say(m.Say(phrase=code) if code else m.Say(text)):
            return "try again"
        if code:
            self._sheet = ""
        return "done"

    def _join(self, visitor: Visitor) -> None:
        self._call(partial(self._line.join, visitor, self._begin_visit().hear))

    def _leave(self, reason: Phrase | None) -> None:
        self._call(self._line.leave)
        self._end_visit()
        self._problem = reason

    def _begin_visit(self) -> Visit:
        self._end_visit()
        self._problem = None
        visit = self.visit = Visit(lambda message: self._call(partial(self._line.send, message)))
        visit.changed.connect(self.refresh)
        visit.toast_changed.connect(self.refresh)
        visit.said.connect(self._hear_chat)
        visit.game_began.connect(self._open_table)
        visit.game_gone.connect(self._close_table)
        visit.ended.connect(self._turned_away)
        return visit

    def _end_visit(self) -> None:
        self._close_table()
        if self.visit:
            self.visit.over = True
            self.visit.deleteLater()
        self.visit, self._sheet = None, ""

    def _turned_away(self, refusal: Refusal) -> None:
        self._end_visit()
        self._problem = refusal.reason
        self.refresh()

    def _hear_chat(self, chat: m.Chat) -> None:
        if self.visit and self._sheet != "chat":
            self._has_unread_chat = True
            self.visit.show_toast(partial(words.chat_line, chat))

    def _open_table(self) -> None:
        self._close_table()
        visit = self.visit
        if visit and visit.seat:
            hints, rematch = (
                bool(visit.lobby and visit.lobby.hints),
                self._rematch if self._has_owner else None,
            )
            table = self.table = PhoneTable(self._viewer(), visit.seat, hints, self._encoder, rematch)
            table.ask_for_help = partial(visit.say, m.Say(phrase="my_side"))
            table.changed.connect(self._redraw)
            table.sounded.connect(self._sound)
            table.read_out.connect(self._read_out)
            table.start()
            self.table_opened.emit(table, visit.seat)

    def _close_table(self) -> None:
        if self.table:
            self.table.stop()
        self.table = None

    def _rematch(self) -> None:
        if self.visit:
            self.visit.send(m.Ready(True))
        self._close_table()

    def _sound(self, cue: str) -> None:
        if not self._muted:
            self._push({"sound": cue})

    def _read_out(self, text: str) -> None:
        if self._holder.reads_aloud:
            self._push({"speak": text})

    def _start_afresh(self) -> None:
        self._sent, self._scene_is_stale = {}, True
        self._album.clear()
        if self.table:
            self.table.start_afresh()

    def _redraw(self) -> None:
        self._scene_is_stale = True
        self.refresh()

    def _show(self) -> None:
        """Send whatever differs from what the page has."""
        self._due = False
        if self._stream is None:
            return
        if self._album.is_full:
            self._start_afresh()
        if self.visit and (me := self.visit.me):
            self._holder.note_seated(me)
        viewer = self._viewer()
        with using(viewer.look):
            state = self._state()
            news = {name: value for name, value in state.items() if self._sent.get(name, ...) != value}
            if self.table and (self._scene_is_stale or news.keys() & {"notice", "keepsake", "words"}):
                news["scene"] = self._encoder.encode(self.table.scene(viewer))
        if not self._sent:
            news["afresh"] = True
        if drawings := self._album.take_unsent():
            news["drawings"] = drawings
        self._sent, self._scene_is_stale = state, False
        if news:
            self._push(news)

    def _state(self) -> dict[str, Any]:
        visit, table, holder, album = self.visit, self.table, self._holder, self._album
        if visit is None:
            problem = spoken(self._problem) if self._problem else ""
            page = panels.door(album, self._lobby(), holder.last_time, holder.family, problem)
        elif visit.lobby and visit.me and visit.me.wants is not None:
            page = panels.asking_for_a_seat(album, visit.lobby)
        else:
            page = [] if table else panels.lobby(album, visit, self._has_owner)
        notice, toast = (self._notice(visit), visit.toast) if visit else ("", "")
        if table:
            table.notice, table.toast = notice, toast
        return {
            "words": panels.page_words(),
            "remember": holder.to_remember,
            "page": page or None,
            "sheet": self._sheet_panel(visit) if visit else None,
            "notice": " ".join(filter(None, (toast, notice))),
            "corner": self._corner() if visit else [],
            "keepsake": table.keepsake(self._viewer(), album) if table else None,
        }

    def _corner(self) -> list[Block]:
        buttons = [("menu", tr("Menu"), "open menu")]
        if self.table and self.table.gives_hints and not self.table.outcome:
            buttons.insert(0, ("bulb", tr("Hint"), "hint"))
        elif self._has_unread_chat:
            buttons.insert(0, ("chat", tr("Chat"), "open chat"))
        return [panels.icon(self._album, *each) for each in buttons]

    def _sheet_panel(self, visit: Visit) -> panels.Panel | None:
        if request := visit.seat_request():
            return panels.seat_question(*request)
        match self._sheet:
            case "menu":
                return panels.menu(self.table is not None, self._muted, self._holder.reads_aloud)
            case "chat":
                return panels.chat(visit)
            case "log" if self.table:
                return panels.log(self.table.log())
            case "rules" if visit.lobby:
                return panels.rules(self._album, visit.lobby.game)
            case "name":
                return panels.own_name()
            case "leave":
                return panels.leave(visit.state.in_a_game)
        return None

    def _notice(self, visit: Visit) -> str:
        if not (visit.seat and visit.seat.latest.acting and visit.connected):
            return ""
        choosing = visit.seat.latest.must_choose and not (visit.lobby and visit.lobby.paused)
        notice = words.new_cards(visit) or words.time_left(visit) if choosing else words.hold_up(visit)
        if notice:
            self._clock.start()
        return notice

    def _push(self, message: dict[str, Any]) -> None:
        if self._stream:
            self._call(partial(self._line.push, self._stream, msgspec.json.encode(message)))
