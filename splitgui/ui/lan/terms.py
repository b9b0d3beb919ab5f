"""What lies one step in at a table on the network: its terms, which only the host can change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from splitgui.net.protocol import limits
from splitgui.net.protocol.messages import Configure, Lobby, Remove
from splitgui.present.i18n import tr
from splitgui.ui.kit.widgets import button, column, dropdown, field, label, segments
from splitgui.visit.visit import Visit

_TURN_SECONDS = (0, 30, 60, 120)


class Terms:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._typed: dict[str, str] = {}

    def build(self, lobby: Lobby, gap: int) -> QLayout:
        visit, form = self._visit, column(gap=gap)
        for title, widget in self._rows(lobby).items():
            widget.setAccessibleName(title)
            form.addWidget(label(title, "muted"))
            form.addWidget(widget)
        for each in visit.guests_watching():
            form.addWidget(label(tr("Watching: {name}", name=each.name), wrap=True))
            if visit.is_owner:
                form.addWidget(
                    button(tr("Remove"), partial(visit.send, Remove(each.id)), f"remove-{each.id}", "chip")
                )
        return form

    def _rows(self, lobby: Lobby) -> dict[str, QWidget]:
        send, details = self._visit.send, self._visit.host_details
        hints = {False: tr("Not allowed"), True: tr("Allowed")}
        timers = {seconds: _timer_words(seconds) for seconds in (*_TURN_SECONDS, lobby.turn_seconds)}
        if details is None:
            return {
                tr("Table name"): label(lobby.title, wrap=True),
                tr("Time per move"): label(timers[lobby.turn_seconds]),
                tr("Hints"): label(hints[lobby.hints]),
            }
        password = self._field(
            "password", details.password, limits.MAX_PASSWORD, lambda t: send(Configure(password=t))
        )
        password.setPlaceholderText("••••••" if lobby.locked and not details.password else tr("None"))
        return {
            tr("Table name"): self._field(
                "title", lobby.title, limits.MAX_TITLE, lambda t: send(Configure(t))
            ),
            tr("Password"): password,
            tr("Time per move"): dropdown(
                timers, lobby.turn_seconds, lambda s: send(Configure(turn_seconds=s)), "timer", ""
            ),
            tr("Hints"): segments(hints, lobby.hints, lambda on: send(Configure(hints=on)), "hints"),
        }

    def _field(self, name: str, text: str, limit: int, changed: Callable[[str], object]) -> QLineEdit:
        entry = field(self._typed.get(name, text), changed, name, "", limit)
        entry.textChanged.connect(partial(self._typed.__setitem__, name))
        return entry


def _timer_words(seconds: int) -> str:
    return tr("%n second(s)", n=seconds) if seconds else tr("No limit")
