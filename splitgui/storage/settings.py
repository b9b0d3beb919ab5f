"""The player's settings, kept as JSON so that commands without Qt can read them too."""

from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from splitgui.engine.documents import parse_json, salvaged, shaped
from splitgui.engine.game import BadDocument
from splitgui.storage import files

VERSION = 1
_T = TypeVar("_T")

Language = Literal["system", "en", "nl", "ru"]
Speed = Literal["slow", "normal", "fast", "still"]


class Settings(Struct, frozen=True):
    language: Language = "system"
    speed: Speed = "normal"
    theme: Literal["felt", "light", "contrast"] = "felt"
    large_text: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False
    chatter: bool = True
    """Whether the characters react."""
    full_screen: bool = False
    tutorial_offered: bool = False
    name: str = ""
    game: str = ""
    opponents: dict[str, list[tuple[str, str]]] = {}
    """What releases before 1.1 kept in place of `companies`."""
    companies: dict[str, list[str]] = {}
    """By profile: who sat at that person's last table, as the ids of profiles and bots."""
    fair: bool = False
    """Whether head starts follow from the earlier games."""
    together: bool = False
    clash: bool = False
    used_on_a_network: bool = False
    """From then on, the home screen looks for tables."""


class SettingsFile:
    """The settings on disk. Unknown keys are kept, so an older copy of the app undoes nothing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.trouble: files.FileTrouble | None = None
        """Why the file could not be used, if it could not."""
        self._stored: dict[str, Any] = {}
        self._unsaved: dict[str, Any] = {}
        try:
            self._read()
        except files.FileTrouble as trouble:
            self.trouble = trouble
        self.current = salvaged(self._stored, Settings)

    def extra(self, key: str, shape: type[_T]) -> _T:
        """What a game's own page has stored with `change`, or else the shape's defaults."""
        try:
            return salvaged(msgspec.to_builtins((self._stored | self._unsaved).get(key, {})), shape)
        except BadDocument:
            return shape()

    def change(self, **changes: Any) -> None:
        """Change and save. If that raises FileTrouble, the change still holds, and is saved with the next."""
        self.current = replace(
            self.current, **{key: changes[key] for key in changes.keys() & Settings.__struct_fields__}
        )
        self._unsaved |= changes
        self._read()
        document = {"version": VERSION, **self._stored, **self._unsaved}
        files.write(self._path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")
        self._stored, self._unsaved = document, {}

    def _read(self) -> None:
        """Read the file. Raises FileTrouble if it is there but unread, as it must not be overwritten then."""
        try:
            self._stored = files.load_or_set_aside(
                self._path, lambda data: shaped(parse_json(data), dict[str, Any])
            )
        except files.Missing:
            pass
        except files.SetAside as trouble:
            self.trouble = trouble
