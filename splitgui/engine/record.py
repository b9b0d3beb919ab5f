"""The game record: a set-up and the steps played. Everything else about a game follows from it."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from splitgui.engine.documents import parse_json, shaped
from splitgui.engine.game import BadDocument, too_new
from splitgui.engine.house import House, read_house
from splitgui.text import phrase

FORMAT = "splitgui-record"
VERSION = 2
"""Only a challenge or a record with family rules has it, so that earlier releases still open all others."""

Step = tuple[str | None, ...]


class HostChange(Struct, frozen=True):
    """A LAN game moved to this player's computer, before this step."""

    step: int
    host: str
    redealt: bool
    """Whether the cards that no returning player had seen were dealt afresh."""


class Record(Struct, frozen=True, omit_defaults=True):
    game: str
    players: tuple[str, ...]
    setup: dict[str, Any]
    steps: tuple[Step, ...]
    deal: int | None = None
    """The number that the set-up was shuffled from, for showing only."""
    host_changes: tuple[HostChange, ...] = ()
    house: House | None = None


class _Header(Struct):
    version: int


def record_from_json(document: Any) -> Record:
    if not isinstance(document, dict) or str(document.get("format")).strip().lower() != FORMAT:
        raise BadDocument(phrase("it is not a splitgui game record"))
    version = shaped(document, _Header).version
    if version > VERSION:
        raise too_new(version)
    if version < 1:
        raise BadDocument(phrase("it is not a splitgui game record"))
    if type(document.get("deal")) is not int:  # Other writers may use this key for something else.
        document = {**document, "deal": None}
    house = document.get("house")
    if version == 1 and isinstance(house, dict) and house.keys() & House.__struct_fields__:
        raise BadDocument(phrase("a record with family rules must have version 2"))
    record = shaped({**document, "house": None}, Record)
    return record if version == 1 or house is None else replace(record, house=read_house(house))


def record_to_json(record: Record) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION if record.house else 1, **msgspec.to_builtins(record)}


def decode_record(data: bytes) -> Record:
    return record_from_json(parse_json(data))


def encode_record(record: Record, **more: Any) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record_to_json(record) | more), indent=0) + b"\n"
