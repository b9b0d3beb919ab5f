"""The lobby's settings: everyone's own name, and the table's terms, which only the owner can change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from splitgui.net.protocol import limits
from splitgui.net.protocol.messages import Configure, Lobby, Rename, Sit
from splitgui.present.games import looks
from splitgui.present.i18n import tr
from splitgui.text import MAX_NAME
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import column, dropdown, field, label, labelled, segments, strip
from splitgui.visit.visit import Visit

_TURN_SECONDS = (0, 30, 60, 120)


class LobbyForm:
    def __init__(self, screen: Screen, visit: Visit) -> None:
        self._screen = screen
        self._visit = visit
        self._typed: dict[str, str] = {}

    def depends_on(self) -> object:
        """The form is built again only when this changes, so that typing is not disturbed."""
        lobby = self._visit.lobby
        return lobby and (
            lobby.game,
            lobby.turn_seconds,
            lobby.hints,
            self._visit.is_owner,
            self._visit.me in lobby.members,
        )

    def build(self, lobby: Lobby) -> QWidget:
        visit, px = self._visit, self._screen.px
        rows: dict[str, QWidget] = {}
        if visit.me and visit.me in lobby.members:
            entry = rows[tr("Your name")] = self._field("name", visit.me.name, MAX_NAME, self._rename)
            entry.editingFinished.connect(self._remember_name)
        role: list[QWidget] = []
        hints = {False: tr("Not allowed"), True: tr("Allowed")}
        if visit.host_details:
            titles = {name: look.title() for name, look in looks().items()}
            timers = {seconds: _timer_words(seconds) for seconds in (*_TURN_SECONDS, lobby.turn_seconds)}
            places = {True: tr("Play here"), False: tr("Big screen")}
            role.append(segments(places, visit.me in lobby.members, self._sit, "seated"))
            rows |= {
                tr("Table name"): self._field(
                    "title", lobby.title, limits.MAX_TITLE, lambda t: visit.send(Configure(t))
                ),
                tr("Game"): segments(
                    titles, lobby.game, lambda game: visit.send(Configure(game=game)), "game"
                ),
                tr("Password"): self._field(
                    "password",
                    visit.host_details.password,
                    limits.MAX_PASSWORD,
                    lambda t: visit.send(Configure(password=t)),
                    tr("None"),
                ),
                tr("Time per move"): dropdown(
                    timers, lobby.turn_seconds, lambda s: visit.send(Configure(turn_seconds=s)), "timer", ""
                ),
                tr("Hints"): segments(
                    hints, lobby.hints, lambda on: visit.send(Configure(hints=on)), "hints"
                ),
            }
        else:
            rows[tr("Hints")] = label(hints[lobby.hints])
            rows[tr("Time per move")] = label(_timer_words(lobby.turn_seconds))
        return strip(column(*role, labelled(rows, px(4)), gap=px(4)), "panel", px(14), px(10))

    def _field(
        self, name: str, text: str, limit: int, changed: Callable[[str], object], hint: str = ""
    ) -> QLineEdit:
        entry = field(self._typed.get(name, text), changed, name, "", limit, hint)
        entry.textChanged.connect(partial(self._typed.__setitem__, name))
        return entry

    def _sit(self, seated: bool) -> None:
        self._visit.send(Sit(seated, self._screen.shell.settings.name or tr("Player")))

    def _rename(self, name: str) -> None:
        self._visit.send(Rename(name.strip() or tr("Player")))

    def _remember_name(self) -> None:
        if "name" in self._typed:
            self._screen.shell.change_settings(name=self._typed["name"].strip())


def _timer_words(seconds: int) -> str:
    return tr("%n second(s)", n=seconds) if seconds else tr("No limit")
