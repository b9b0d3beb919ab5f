"""Reading JSON as people really save it, within limits."""

import codecs
import re
from typing import Any, TypeVar

import msgspec

from splitgui.engine.game import BadDocument
from splitgui.text import phrase, plain

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 20

_T = TypeVar("_T")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def parse_json(data: bytes) -> Any:
    """Parse UTF-8 or UTF-16, with or without a byte-order mark."""
    if len(data) > MAX_BYTES:
        raise BadDocument(phrase("it is larger than 1 MB"))
    text = _decode(data).strip().lstrip("\ufeff")
    if not text:
        raise BadDocument(phrase("it is empty"))
    still_open = _check_depth(text)
    try:
        return msgspec.json.decode(text)
    except msgspec.MsgspecError as error:
        if still_open and text[0] in "[{":
            raise BadDocument(phrase("it is cut short")) from None
        raise BadDocument(phrase("it is not valid JSON ({detail})", detail=plain(str(error), 80))) from None


def shaped(value: Any, shape: type[_T]) -> _T:
    """Convert parsed JSON to a typed shape, or say which field does not fit."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        detail = plain(str(error), 120)
        raise BadDocument(phrase("a field is missing or wrong ({detail})", detail=detail)) from None


def encoding_of(start: bytes) -> str:
    """The encoding of JSON text, from its first two bytes."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def _decode(data: bytes) -> str:
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise BadDocument(phrase("it is cut short")) from None
        raise BadDocument(phrase("it is not text in UTF-8 or UTF-16")) from None


def _check_depth(text: str) -> int:
    """Refuse deep nesting before a recursive parser meets it. Returns how many brackets stay open."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[0] in ("[", "{"):
            depth += 1
            if depth > MAX_DEPTH:
                raise BadDocument(phrase("it is nested more than {limit} levels deep", limit=MAX_DEPTH))
        elif token[0] in ("]", "}"):
            depth = max(0, depth - 1)
    return depth
