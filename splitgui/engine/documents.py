"""Reading JSON as people really save it, within limits."""

import contextlib
import json
import logging
from collections.abc import Callable
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec

from splitgui.engine.game import BadDocument
from splitgui.text import Phrase, phrase, plain

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 20

_T = TypeVar("_T")
_log = logging.getLogger(__name__)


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


def salvaged(value: Any, shape: type[_T]) -> _T:
    """Like `shaped`, for the app's own files: a wrong value costs only itself.

    A wrong field gets its default, a wrong item is left out, and a choice may be in any letter case.
    """
    with contextlib.suppress(BadDocument):
        return shaped(value, shape)
    return shaped(_without_faults(value, shape), shape)


def _without_faults(value: Any, shape: Any) -> Any:
    kind, parts = get_origin(shape), get_args(shape)
    if kind is Literal and isinstance(value, str):
        return value.strip().lower()
    if shape is str and type(value) is int:
        return str(value)
    if isinstance(value, list) and (kind is list or (kind is tuple and parts[-1] is ...)):
        return list(_usable(dict(enumerate(value)), lambda place: parts[0]).values())
    if isinstance(value, dict) and kind is dict:
        return _usable(value, lambda key: parts[1])
    if isinstance(value, dict) and kind is None and issubclass(shape, msgspec.Struct):
        fields = {each.encode_name: each.type for each in msgspec.structs.fields(shape)}
        usable = _usable({key: value[key] for key in value.keys() & fields.keys()}, fields.__getitem__)
        return usable | {key: value[key] for key in value.keys() & {"version"}}  # A newer file is not mended.
    return value


def _usable(values: dict[Any, Any], shape_of: Callable[[Any], Any]) -> dict[Any, Any]:
    usable = {}
    for key, value in values.items():
        try:
            usable[key] = msgspec.to_builtins(salvaged(value, shape_of(key)))
        except BadDocument as error:
            _log.warning("Ignoring %s: %s", key, error)
    return usable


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
