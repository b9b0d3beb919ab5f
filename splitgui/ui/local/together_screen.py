"""The game screen for several people, which suits whoever has the turn."""

from splitgui.present.i18n import system_language
from splitgui.present.play.seat_controller import SeatController
from splitgui.present.viewer import LARGE_TEXT, Viewer
from splitgui.storage.profiles import Profile
from splitgui.ui.kit.shell import Shell
from splitgui.ui.play.table_screen import TableScreen


class TogetherScreen(TableScreen):
    def __init__(
        self, shell: Shell, controller: SeatController, deal: int | None, people: dict[int, Profile]
    ) -> None:
        super().__init__(shell, controller, deal)
        self._people = people
        controller.without_hints = {seat for seat, person in people.items() if not person.hints}

    def viewer(self) -> Viewer:
        """Who is looking: from the hand-over on, the person to whom it is addressed."""
        viewer, group = super().viewer(), self.controller.group
        if group is None or self.controller.director.playing:
            return viewer
        seat = group.next_up if group.holder is None else group.holder
        if seat is None or (person := self._people.get(seat)) is None:
            return viewer
        language = system_language() if person.language == "system" else person.language
        look = viewer.look._replace(language=language, text_scale=LARGE_TEXT if person.large_text else 1)
        return viewer._replace(look=look, previews=person.previews)
