"""A hosted table on disk: the record, which may be shared, and beside it the secrets, which may not."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from splitgui.engine.documents import parse_json, shaped
from splitgui.engine.match import AnyMatch
from splitgui.engine.record import Record
from splitgui.net.identity import new_identity
from splitgui.net.protocol.charter import Charter
from splitgui.storage import files
from splitgui.storage.claims import Claim
from splitgui.storage.records import load_match, save_record


class SavedTable(Struct):
    version: Literal[1]
    port: int
    charter: Charter


class TableFiles:
    """Implements `Vault`. One process at a time has them. When saving fails, play goes on."""

    def __init__(self, record_path: Path) -> None:
        self.record_path = record_path
        self.identity_path = record_path.with_name(f"{record_path.name}.key")
        self.port = 0
        """The one that the table has, or had last."""
        self._table_path = record_path.with_name(f"{record_path.name}.table")
        self.on_trouble: Callable[[files.FileTrouble], None] = lambda trouble: None
        """Called for the first save that fails."""
        self._troubled = False
        self._unsaved: dict[str, Callable[[], None]] = {}
        self._claim = Claim(record_path)

    def load_table(self) -> SavedTable | None:
        if not (self._table_path.exists() and self.identity_path.exists()):
            return None
        try:
            saved = files.load(self._table_path, lambda data: shaped(parse_json(data), SavedTable))
        except files.FileTrouble as trouble:
            raise files.quarantine(self._table_path, trouble) from None
        self.port = saved.port
        return saved

    def load_match(self) -> AnyMatch | None:
        return load_match(self.record_path) if self.record_path.exists() else None

    def identity(self) -> bytes:
        if not self.identity_path.exists():
            files.write(self.identity_path, new_identity(), private=True)
        return files.load(self.identity_path, bytes)

    def keep_charter(self, charter: Charter) -> None:
        data = msgspec.json.encode(SavedTable(1, self.port, charter))
        self._unsaved["table"] = lambda: files.write(self._table_path, data, private=True)
        self.flush()

    def keep_record(self, record: Record) -> None:
        self._unsaved["record"] = lambda: save_record(self.record_path, record)
        self.flush()

    def forget_secrets(self) -> None:
        files.remove(self._table_path)
        files.remove(self.identity_path)

    def release(self) -> None:
        self._claim.release()

    def flush(self) -> None:
        """Also retries what failed before: on Windows a file cannot be replaced while someone reads it."""
        for name, save in list(self._unsaved.items()):
            try:
                save()
                del self._unsaved[name]
            except files.FileTrouble as trouble:
                if not self._troubled:
                    self.on_trouble(trouble)
                self._troubled = True
