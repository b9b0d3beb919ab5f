"""One phone on Qt's thread: which screen it is on, what that shows, and what its buttons do."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import QObject, QTimer

from splitgui.net.protocol import messages as m
from splitgui.net.protocol.room_config import Visitor
from splitgui.present.art import colours
from splitgui.present.art.symbols import Sign
from splitgui.present.i18n import first_known, spoken, tr
from splitgui.present.mailbox import mailbox
from splitgui.present.names import person_name
from splitgui.present.viewer import Look, Viewer, using
from splitgui.storage.profiles import Family
from splitgui.table.seat import Player
from splitgui.text import LANGUAGES, MAX_NAME, Phrase, Refusal, phrase, plain
from splitgui.visit import words
from splitgui.visit.visit import Visit
from splitgui.web import panels
from splitgui.web.album import Album
from splitgui.web.line import Line, Stream
from splitgui.web.messages import Block, Press, Request, Screen, Touch
from splitgui.web.phone_table import PhoneTable
from splitgui.web.scenes import SceneEncoder


class Phone(QObject):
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
        self.album = Album()
        self.table: PhoneTable | None = None
        self._line, self._call, self._lobby, self._has_owner = line, call, lobby, has_owner
        self._family = family
        self._visit: Visit | None = None
        self._stream: Stream | None = None
        self._screen = Screen(360, 600, 1)
        self._language = "en"
        self._encoder = SceneEncoder(self.album)
        self._sent: dict[str, Any] = {}
        self._sheet = ""
        self._problem: Phrase | None = None
        self._muted = self._scene_is_stale = False
        self._clock = QTimer(self, singleShot=True, interval=1000)
        self._due = False
        self._clock.timeout.connect(self.refresh)

    def wake(self, stream: Stream, screen: Screen, visitor: Visitor | None) -> None:
        """Send everything afresh to a page that has just begun to listen."""
        self._stream, self._sent = stream, {}
        self._language = first_known(screen.languages.split(","))
        if visitor and self._visit is None and self._problem is None:
            self._join(visitor)
        if self.table:
            self.table.catch_up()
        self._encoder.start_afresh()
        self.handle(screen)

    def handle(self, request: Request) -> bool:
        """Act on a request. False for a touch on an old scene."""
        accepted = True
        with using(self._viewer().look):
            match request:
                case Screen():
                    if self.table and request != self._screen:
                        self.table.refuse_older_touches()
                    self._screen = request
                case Touch() if self.table:
                    accepted = self.table.touch(request)
                case Press(action, text):
                    self._press(*action.partition(" ")[::2], text)
        self._redraw()
        return accepted

    def refresh(self) -> None:
        """Send the page its changes soon. The mailbox lets the window draw between one phone and the next."""
        if not self._due:
            self._due = True
            mailbox().post(self._show)

    def close(self, farewell: Phrase | None) -> None:
        """End the phone's stay. Without a `farewell` the page keeps trying to come back."""
        if farewell:
            with using(self._viewer().look):
                news = self._last_news(spoken(farewell))
            self._push(news | {"sheet": None, "corner": [], "closed": True})
        self._stream = None
        self._end_visit()
        self.deleteLater()

    def _last_news(self, farewell: str) -> dict[str, Any]:
        if not (self.table and self.table.outcome):
            return {"page": panels.closed(farewell), "notice": ""}
        self.table.closed = True
        return {
            "page": None,
            "notice": farewell,
            "scene": self.table.encoded(self._viewer(), self._screen.ratio),
        }

    def _viewer(self) -> Viewer:
        return Viewer(
            Look(self._language), self._screen.width, self._screen.height, touch=True, chatter=not self._muted
        )

    def _press(self, action: str, argument: str, text: str) -> None:
        if action == "language" and argument in LANGUAGES:
            self._language = argument
        elif self._visit and (request := self._visit.seat_request()):  # Closing the question is a no.
            asker = request[0].id
            if action == "open" or argument == str(asker):
                self._visit.send(m.Vouch(asker, agreed=action == "vouch"))
        elif self._visit:
            self._press_at_the_table(self._visit, action, argument, text)
        elif action == "watch":
            self._join(Visitor(tr("Player"), watch=True))
        elif action in ("join", "claim"):
            self._ask_for_a_seat(plain(text, MAX_NAME), argument)

    def _press_at_the_table(self, visit: Visit, action: str, argument: str, text: str) -> None:
        match action:
            case "open":
                self._sheet = argument
            case "ready" | "sit" | "face" if me := visit.me:
                wishes: dict[str, m.GuestMessage] = {
                    "ready": m.Ready(not me.ready),
                    "sit": m.Sit(not visit.own_members(), me.name),
                    "face": m.Rename(me.name, argument[:3]),
                }
                visit.send(wishes[action])
                if action == "face" and self._family:
                    self._family.give_face(me.person, argument)
            case "say":
                visit.say(m.Say(text))
            case "phrase":
                for code in {*words.quick_phrases()} & {argument}:
                    visit.say(m.Say(phrase=code))
                self._sheet = ""
            case "hint" if self.table:
                self.table.toggle_hint()
            case "mute":
                self._muted = not self._muted
            case "leave" | "cancel":
                self._leave(phrase("You have left the table.") if action == "leave" else None)

    def _ask_for_a_seat(self, name: str, number: str) -> None:
        """Pressing a missing player's button is the same as typing their name, which asks for their seat."""
        lobby = self._lobby()
        name = next((each.name for each in panels.missing_people(lobby) if str(each.id) == number), name)
        player = self._family.player_named(name) if self._family and name else Player(person_name(name))
        self._join(player.as_a(Visitor, watch=not lobby.free_seats))

    def _join(self, visitor: Visitor) -> None:
        self._call(partial(self._line.join, visitor, self._begin_visit().hear))

    def _leave(self, reason: Phrase | None) -> None:
        self._call(self._line.leave)
        self._end_visit()
        self._problem = reason

    def _begin_visit(self) -> Visit:
        self._end_visit()
        self._problem = None
        visit = self._visit = Visit(lambda message: self._call(partial(self._line.send, message)))
        visit.changed.connect(self.refresh)
        visit.toast_changed.connect(self.refresh)
        visit.said.connect(self._hear_chat)
        visit.game_began.connect(self._open_table)
        visit.game_gone.connect(self._close_table)
        visit.ended.connect(self._turned_away)
        return visit

    def _end_visit(self) -> None:
        self._close_table()
        if self._visit:
            self._visit.over = True
            self._visit.deleteLater()
        self._visit, self._sheet = None, ""

    def _turned_away(self, refusal: Refusal) -> None:
        self._end_visit()
        self._problem = refusal.reason
        self.refresh()

    def _hear_chat(self, chat: m.Chat) -> None:
        if self._visit and self._sheet != "chat":
            self._visit.show_toast(partial(words.chat_line, chat))

    def _open_table(self) -> None:
        self._close_table()
        visit = self._visit
        if visit and visit.seat:
            hints, rematch = (
                bool(visit.lobby and visit.lobby.hints),
                self._rematch if self._has_owner else None,
            )
            table = self.table = PhoneTable(self._viewer(), visit.seat, hints, self._encoder, rematch)
            table.changed.connect(self._redraw)
            table.sounded.connect(self._sound)
            table.start()

    def _close_table(self) -> None:
        if self.table:
            self.table.stop()
        self.table = None

    def _rematch(self) -> None:
        if self._visit:
            self._visit.send(m.Ready(True))
        self._close_table()

    def _sound(self, cue: str) -> None:
        if not self._muted:
            self._push({"sound": cue})

    def _redraw(self) -> None:
        self._scene_is_stale = True
        self.refresh()

    def _show(self) -> None:
        """Send whatever differs from what the page has."""
        self._due = False
        if self._stream is None:
            return
        viewer = self._viewer()
        with using(viewer.look):
            state = self._state()
            news = {name: value for name, value in state.items() if self._sent.get(name, ...) != value}
            if self.table and self._scene_is_stale:
                news["scene"] = self.table.encoded(viewer, self._screen.ratio)
        self._sent, self._scene_is_stale = state, False
        if news:
            self._push(news)

    def _state(self) -> dict[str, Any]:
        visit, table = self._visit, self.table
        if visit is None:
            page = panels.door(self.album, self._lobby(), spoken(self._problem) if self._problem else "")
        elif visit.lobby and visit.me and visit.me.wants is not None:
            page = panels.asking_for_a_seat(self.album, visit.lobby)
        else:
            page = [] if table else panels.lobby(self.album, visit, self._has_owner)
        buttons = [("bulb", tr("Hint"), "hint")] if table and table.gives_hints else []
        buttons += [("menu", tr("Menu"), "open menu")] if visit else []
        return {
            "words": panels.page_words(),
            "page": page or None,
            "sheet": self._sheet_panel(visit) if visit else None,
            "notice": self._notice(visit) if visit else "",
            "corner": [
                Block(
                    "button",
                    name,
                    action=action,
                    picture=self.album.address(Sign(symbol, colours.TEXT), 20, 20),
                )
                for symbol, name, action in buttons
            ],
        }

    def _sheet_panel(self, visit: Visit) -> panels.Panel | None:
        if request := visit.seat_request():
            return panels.seat_question(*request)
        match self._sheet:
            case "menu":
                return panels.menu(self.table is not None, self._muted)
            case "chat":
                return panels.chat(visit)
            case "log" if self.table:
                return panels.log(self.table.log())
            case "rules" if visit.lobby:
                return panels.rules(self.album, visit.lobby.game)
            case "leave":
                return panels.leave(visit.state.in_a_game)
        return None

    def _notice(self, visit: Visit) -> str:
        if visit.toast:
            return visit.toast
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
