"""A hosted table on disk: the record, which may be shared, and beside it the secrets, which may not."""

import ssl
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, field

from splitgui.engine.documents import parse_json, shaped
from splitgui.engine.game import BadDocument
from splitgui.engine.match import AnyMatch
from splitgui.engine.record import Record, encode_record
from splitgui.games import replay
from splitgui.net.protocol.room_config import RoomConfig
from splitgui.net.transport.identity import fingerprint_of_identity, new_identity, server_context
from splitgui.storage import files, migrations
from splitgui.storage.backlog import Backlog
from splitgui.storage.locks import Lock
from splitgui.storage.records import load_match
from splitgui.text import phrase


class SavedTable(Struct):
    version: Literal[2]
    port: int
    config: RoomConfig = field(name="charter")


class TableFiles:
    """Implements `RoomStore`. One process at a time has them. When saving fails, play goes on."""

    def __init__(self, record_path: Path) -> None:
        self.backlog = Backlog()
        self.record_path = record_path
        self.identity_path = record_path.with_name(f"{record_path.name}.key")
        self.port = 0
        """The one that the table has, or had last."""
        self._table_path = record_path.with_name(f"{record_path.name}.table")
        self._unsaved: dict[Path, bytes] = {}
        self._released = False
        self._lock = Lock(record_path)
        self._record: Record | None = None
        self._config: RoomConfig | None = None

    def load_table(self) -> SavedTable | None:
        """The saved table, if its key is there too. Raises FileTrouble, and sets aside a damaged file."""
        try:
            files.load_or_set_aside(self.identity_path, self._check_identity)
            saved = files.load_or_set_aside(self._table_path, _decode_table)
        except files.Missing:
            return None
        self.port = saved.port
        return saved

    def load_config(self) -> RoomConfig | None:
        """Who sat where, if that can still be told."""
        try:
            return self._config or files.load(self._table_path, _decode_table).config
        except files.FileTrouble:
            return None

    def load_match(self) -> AnyMatch | None:
        """The game as it stands now, even if saving it has failed."""
        if self._record:
            return replay(self._record)
        return load_match(self.record_path) if self.record_path.exists() else None

    def identity(self) -> bytes:
        if not self.identity_path.exists():
            files.write(self.identity_path, new_identity(), private=True)
        return files.load(self.identity_path, bytes)

    def adopt_identity(self, pem: str) -> None:
        files.write(self.identity_path, pem.encode(), private=True)

    def keep_config(self, config: RoomConfig) -> None:
        self._config = config
        self._save(self._table_path, msgspec.json.encode(SavedTable(2, self.port, config)))

    def keep_record(self, record: Record) -> None:
        self._record = record
        self._save(self.record_path, encode_record(record))

    def forget_game(self) -> None:
        self._record = None
        self._unsaved.pop(self.record_path, None)
        files.remove(self.record_path)

    def forget_secrets(self) -> None:
        self._unsaved.pop(self._table_path, None)
        files.remove(self._table_path)
        files.remove(self.identity_path)

    def release(self) -> None:
        """Let others have the files, once all that is due has been written."""
        self._released = True
        self.backlog.save(self, self._write)

    def _save(self, path: Path, data: bytes) -> None:
        self._unsaved[path] = data
        self.backlog.save(self, self._write)

    def _write(self) -> None:
        """Write all that is due. One file that cannot be written does not hold up the other."""
        failure = None
        for path, data in list(self._unsaved.items()):
            try:
                files.write(path, data, private=path == self._table_path)
                del self._unsaved[path]
            except files.FileTrouble as trouble:
                failure = trouble
        if failure:
            raise failure
        if self._released:
            self._lock.release()

    def _check_identity(self, pem: bytes) -> None:
        try:
            fingerprint_of_identity(pem)
            server_context(self.identity_path)
        except (ValueError, ssl.SSLError):
            raise BadDocument(phrase("the key is damaged")) from None


def _decode_table(data: bytes) -> SavedTable:
    return shaped(migrations.upgraded_table(parse_json(data)), SavedTable)
