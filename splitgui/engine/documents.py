"""Reading JSON as people really save it, within limits."""

import json
from typing import Any, TypeVar

import msgspec

from splitgui.engine.game import BadDocument
from splitgui.text import Phrase, phrase, plain

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 20

_T = TypeVar("_T")


def parse_json(data: bytes) -> Any:
    """Parse UTF-8 or UTF-16, with or without a byte-order mark."""
    if len(data) > MAX_BYTES:
        raise BadDocument(phrase("it is larger than 1 MB"))
    try:
        document = json.loads(data)
        _check_depth(document)
        msgspec.json.encode(document)  # Refuses half a surrogate pair, which could not be saved again.
    except RecursionError:
        raise BadDocument(phrase("it is nested more than {limit} levels deep", limit=MAX_DEPTH)) from None
    except ValueError as error:
        raise BadDocument(_explain(error)) from None
    return document


def shaped(value: Any, shape: type[_T]) -> _T:
    """Convert parsed JSON to a typed shape, or say which field does not fit."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        detail = plain(str(error), 120)
        raise BadDocument(phrase("a field is missing or wrong ({detail})", detail=detail)) from None


def _check_depth(document: Any) -> None:
    level = [document]
    for _ in range(MAX_DEPTH + 1):
        nested = [each for each in level if isinstance(each, list | dict)]
        level = [inner for each in nested for inner in (each.values() if isinstance(each, dict) else each)]
    if nested:
        raise RecursionError


def _explain(error: ValueError) -> Phrase:
    match error:
        case json.JSONDecodeError(doc=text) if not text.strip():
            return phrase("it is empty")
        case json.JSONDecodeError() if not error.doc[error.pos :].strip() or "Unterminated" in error.msg:
            return phrase("it is cut short")
        case UnicodeDecodeError(reason="unexpected end of data" | "truncated data"):
            return phrase("it is cut short")
        case UnicodeError():
            return phrase("it is not text in UTF-8 or UTF-16")
    return phrase("it is not valid JSON ({detail})", detail=plain(str(error), 80))
