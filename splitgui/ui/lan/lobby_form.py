"""The lobby's settings: everyone's own name, and the table's terms, which only the owner can change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from splitgui.net.protocol import limits
from splitgui.net.protocol.messages import Configure, Lobby, Share, Sit, Unshare
from splitgui.present.games import looks
from splitgui.present.i18n import tr
from splitgui.storage.profiles import PICTURES
from splitgui.text import MAX_NAME
from splitgui.ui.kit.clicks import repeating
from splitgui.ui.kit.people import own_player, own_profile, player_named, take_name
from splitgui.ui.kit.screen import Screen
from splitgui.ui.kit.widgets import (
    button,
    column,
    dropdown,
    field,
    label,
    labelled,
    question,
    row,
    segments,
    strip,
)
from splitgui.visit.visit import Visit

_TURN_SECONDS = (0, 30, 60, 120)


class LobbyForm:
    def __init__(self, screen: Screen, visit: Visit) -> None:
        self._screen = screen
        self._visit = visit
        self._typed: dict[str, str] = {}

    def depends_on(self) -> object:
        """What the form shows. It is built again only when this changes, so typing is not disturbed."""
        lobby = self._visit.lobby
        return lobby and (
            lobby.game,
            lobby.turn_seconds,
            lobby.hints,
            self._visit.is_owner,
            tuple((each.id, each.beside and each.name) for each in self._visit.own_members()),
        )

    def build(self, lobby: Lobby) -> QWidget:
        visit, px = self._visit, self._screen.px
        rows: dict[str, QWidget] = {}
        if visit.me and visit.me in lobby.members:
            entry = self._field("name", visit.me.name, MAX_NAME, self._rename)
            entry.setAccessibleName(tr("Your name"))
            entry.editingFinished.connect(self._remember_name)
            other = repeating(button(tr("Picture"), self._next_picture, "next-picture", "chip"))
            rows[tr("Your name")] = strip(row(entry, other, gap=4, stretch=entry))
        places = {True: tr("Play here"), False: tr("Big screen") if visit.is_owner else tr("Only watch")}
        role = segments(places, visit.me in lobby.members, self._sit, "seated")
        hints = {False: tr("Not allowed"), True: tr("Allowed")}
        if visit.host_details:
            titles = {name: look.title() for name, look in looks().items()}
            timers = {seconds: _timer_words(seconds) for seconds in (*_TURN_SECONDS, lobby.turn_seconds)}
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
                    "••••••" if lobby.locked and not visit.host_details.password else tr("None"),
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
        sharing = self._sharing() if visit.own_members() else []
        return strip(column(role, labelled(rows, px(4)), *sharing, gap=px(4)), "panel", px(14), px(10))

    def _sharing(self) -> list[QWidget]:
        """The other people at this computer, and a way to add one."""
        visit = self._visit
        leavers = [
            button(
                tr("Not playing after all: {name}", name=each.name),
                partial(visit.send, Unshare(each.id)),
                f"unshare-{each.id}",
                "chip",
            )
            for each in visit.own_members()
            if each.beside is not None
        ]

        def share() -> None:
            shell = self._screen.shell
            if name := entry.text().strip():
                person = shell.family.welcome(name, shell.settings)
                visit.send(Share(person.name, person.face, person.id))
            entry.clear()
            entry.setFocus()

        entry = question("", share, "share-name", tr("Someone else at this computer"), MAX_NAME)
        return [*leavers, strip(row(entry, button(tr("Add"), share, "share", "chip"), gap=4, stretch=entry))]

    def _field(
        self, name: str, text: str, limit: int, changed: Callable[[str], object], hint: str = ""
    ) -> QLineEdit:
        entry = field(self._typed.get(name, text), changed, name, "", limit, hint)
        entry.textChanged.connect(partial(self._typed.__setitem__, name))
        return entry

    def _sit(self, seated: bool) -> None:
        player = own_player(self._screen.shell)
        self._visit.send(Sit(seated, player.name))
        if seated:
            self._visit.introduce(player)
        self._screen.rebuild()  # It shows the new place only once the host has agreed.

    def _rename(self, name: str) -> None:
        self._visit.introduce(player_named(self._screen.shell, name))

    def _next_picture(self) -> None:
        self._remember_name()
        shell = self._screen.shell
        person = own_profile(shell)
        shell.family.change(person, picture=(person.picture + 1) % PICTURES)
        self._visit.introduce(own_player(shell))

    def _remember_name(self) -> None:
        if "name" in self._typed:
            take_name(self._screen.shell, self._typed["name"].strip())
            self._visit.introduce(own_player(self._screen.shell))


def _timer_words(seconds: int) -> str:
    return tr("%n second(s)", n=seconds) if seconds else tr("No limit")
