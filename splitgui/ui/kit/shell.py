"""What a screen may ask of the window, and the places that it may send the player to."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from splitgui.engine.match import AnyMatch
from splitgui.present.cues import Cue
from splitgui.present.viewer import Viewer
from splitgui.storage.files import FileTrouble
from splitgui.storage.profiles import Family, Profile
from splitgui.storage.settings import Settings, SettingsFile

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from splitgui.net.discovery.announcement import Announcement
    from splitgui.net.discovery.browser import Survey
    from splitgui.storage.listing import Entry
    from splitgui.table.seat import Player
    from splitgui.ui.kit.archive import Archive


class Navigator(Protocol):
    """Opens the screens of other parts of the window, so that no part imports another."""

    def sit_down(self, game: str, against: str = "") -> None: ...

    def profile(self) -> None: ...

    def backup(self) -> None: ...

    def map(self, stop: str = "", day: str = "") -> None: ...

    def continue_game(self, entry: Entry | None = None) -> None: ...

    def games_put_aside(self, ended: Callable[[], object]) -> list[tuple[str, Callable[[], object]]]:
        """The titles of LAN games that wait, each with the way back to it."""

    def file(self, path: Path) -> None: ...

    def ask_for_a_file(self) -> None: ...

    def review(self, match: AnyMatch, players: Sequence[Player], seat: int) -> None: ...

    def visit(self, visit: Any) -> None:
        """Show the seats of the table of an `OwnVisit`."""

    def join(self, table: Announcement | None = None) -> None: ...

    def look_for_tables(self, found: Callable[[Survey], object]) -> Callable[[], None]: ...

    def learn(self, game: str = "") -> None: ...

    def history(self) -> None: ...

    def rules(self, game: str) -> None: ...

    def settings(self) -> None: ...

    def about(self) -> None: ...

    def game_page(self, name: str) -> None: ...


class Shell(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def family(self) -> Family: ...

    @property
    def archive(self) -> Archive: ...

    @property
    def person(self) -> Profile | None:
        """Who is playing. None until they have a profile."""

    @property
    def scale(self) -> float:
        """How much larger than in a window of 1024 × 640 things are drawn."""

    @property
    def narrow(self) -> bool:
        """Whether there is room for one column only."""

    @property
    def cramped(self) -> bool:
        """Whether a table needs the whole window, without a bar above it."""

    @property
    def least_target(self) -> int:
        """The least height of a button, in pixels: 0 until the screen has been touched."""

    @property
    def viewer(self) -> Viewer: ...

    @property
    def go(self) -> Navigator: ...

    @property
    def quitting(self) -> bool:
        """Whether screens are being closed because the whole window is."""

    def change_settings(self, **changes: Any) -> None: ...

    @property
    def settings_file(self) -> SettingsFile: ...

    def open(self, screen: QWidget) -> None:
        """Show a screen over the present one."""

    def close_screen(self, screen: QWidget) -> None: ...

    def go_home(self) -> None:
        """Close all screens but the first, after asking if that costs something."""

    def interrupt_input(self) -> None:
        """Keep a click, a held key or typing that is under way from answering a new question."""

    def keep(self, game: Hashable, save: Callable[[], object]) -> FileTrouble | None:
        """Save a game. If that fails, it is tried again until it works, and quitting asks first."""

    def is_all_saved(self) -> bool:
        """Whether every game's file has its last moves. If not, the player is told why."""

    def play(self, cue: Cue) -> None: ...

    def can_speak(self, language: str) -> bool: ...

    def speak(self, text: str, language: str) -> None: ...

    def tell(self, message: str) -> None: ...

    def ask(self, question: str, yes: str, no: str, answered: Callable[[bool], object]) -> None: ...
