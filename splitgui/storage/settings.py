"""The player's settings, kept as JSON so that commands without Qt can read them too."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from splitgui.engine.documents import parse_json, salvaged, shaped
from splitgui.storage import files

VERSION = 1

Language = Literal["system", "en", "nl", "ru"]
Speed = Literal["slow", "normal", "fast", "still"]

_PadNumber = Annotated[int, Meta(ge=-1, le=999)]
_PER_SEAT = Meta(min_length=8, max_length=8)


class ScorePad(Struct, frozen=True):
    """What has been typed on Splito's score pad. -1 is a number that has not been given."""

    seats: Annotated[int, Meta(ge=3, le=8)] = 4
    names: Annotated[tuple[str, ...], _PER_SEAT] = ("",) * 8
    points: Annotated[tuple[_PadNumber, ...], _PER_SEAT] = (-1,) * 8
    value_cards: Annotated[tuple[_PadNumber, ...], _PER_SEAT] = (-1,) * 8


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
    game: str = "splitit"
    opponents: dict[str, list[tuple[str, str]]] = {}
    """Per game, the last opponents' names, and levels or characters. A person has ""."""
    score_pad: ScorePad = ScorePad()


class SettingsFile:
    """Keeps the keys that it does not know, so an older copy of the app does not undo a newer one's."""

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

    def change(self, **changes: Any) -> None:
        """When saving raises FileTrouble, the change still holds, and is saved with the next one."""
        self.current = replace(self.current, **changes)
        self._unsaved |= changes
        self._read()
        document = {"version": VERSION, **self._stored, **self._unsaved}
        files.write(self._path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")
        self._stored, self._unsaved = document, {}

    def _read(self) -> None:
        """Raises FileTrouble if the file is still there but unread, as it must then not be overwritten."""
        try:
            self._stored = files.load_or_set_aside(
                self._path, lambda data: shaped(parse_json(data), dict[str, Any])
            )
        except files.Missing:
            pass
        except files.SetAside as trouble:
            self.trouble = trouble
