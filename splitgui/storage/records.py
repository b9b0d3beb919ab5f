"""Game records as ``.splitgame`` files."""

from pathlib import Path

from splitgui.engine.match import AnyMatch
from splitgui.engine.record import Record, decode_record, encode_record
from splitgui.games import replay
from splitgui.storage import files


def load_match(path: Path) -> AnyMatch:
    return files.load(path, lambda data: replay(decode_record(data)))


def save_record(path: Path, record: Record) -> None:
    files.write(path, encode_record(record))
