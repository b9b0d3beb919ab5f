"""The player's settings, kept as JSON so that commands without Qt can read them too."""

import logging
from pathlib import Path
from typing import Annotated, Any, Literal, get_type_hints

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from splitgui.engine.documents import parse_json, shaped
from splitgui.engine.game import BadDocument
from splitgui.storage import files

VERSION = 1

Language = Literal["system", "en", "nl", "ru"]
Speed = Literal["slow", "normal", "fast", "still"]

_PadNumber = Annotated[int, Meta(ge=-1, le=999)]
_PER_SEAT = Meta(min_length=8, max_length=8)
_log = logging.getLogger(__name__)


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
        self.current = _usable_part(self._stored)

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


def _usable_part(document: dict[str, Any]) -> Settings:
    """One wrong value costs only that setting."""
    values = {}
    for key, shape in get_type_hints(Settings, include_extras=True).items():
        if key in document:
            value = document[key]
            if isinstance(value, str) and key != "name":
                value = value.strip().lower()
            try:
                values[key] = shaped(value, shape)
            except BadDocument as error:
                _log.warning("Ignoring the setting %s: %s", key, error)
    return Settings(**values)
