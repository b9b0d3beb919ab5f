"""Words without Qt: sentences that the window can translate later, and other people's text made safe."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

LANGUAGES = {"en": "English", "nl": "Nederlands", "ru": "Русский"}
MAX_NAME = 20

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


_TYPED_ALIKE = str.maketrans("ё‘’ʼ`´′‐‑–—", "е''''''----")


class Phrase(Struct, frozen=True):
    """An English template with its fields. The terminal prints it as it is; the window translates it."""

    template: str
    fields: dict[str, str | int | Phrase]

    def render(self, translate: Callable[[str], str] = str) -> str:
        fields = {k: v.render(translate) if isinstance(v, Phrase) else v for k, v in self.fields.items()}
        return translate(self.template).format_map(fields)


def phrase(template: str, /, **fields: str | int | Phrase) -> Phrase:
    """Make a phrase. The template must be a literal, so that it is collected for translation."""
    return Phrase(template, fields)


class Refusal(Exception):
    """Input was refused, for a reason that can be shown to whoever gave it. Nothing has changed."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.render()


def plain(text: str, limit: int = 40) -> str:
    """One printable line of at most `limit` characters, which cannot steer a terminal."""
    kept = (
        " " if unicodedata.category(char) in _UNPRINTABLE or char in _DIRECTION_OVERRIDES else char
        for char in unicodedata.normalize("NFC", text.strip()[: limit * 8])
    )
    line = " ".join("".join(kept).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def isolated(text: str) -> str:
    """The text, fenced off if it runs from right to left, so that it cannot reorder its sentence."""
    backwards = not text.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u2068{text}\u2069" if backwards and "\u2068" not in text else text


def distinct_names(names: list[str]) -> list[str]:
    """Printable names, no two alike: a second Mila becomes "Mila 2", and a blank its seat number."""
    result: list[str] = []
    for seat, raw in enumerate(names):
        name = base = plain(raw, MAX_NAME) if _as_seen(plain(raw)) else f"#{seat + 1}"
        copy = 1
        while _as_seen(name) in map(_as_seen, result):
            copy += 1
            name = f"{plain(base, MAX_NAME - 3)} {copy}"
        result.append(name)
    return result


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What stays of a name on any keyboard: no letter case, stray spaces, accents or kinds of apostrophe."""
    letters = unicodedata.normalize("NFKD", _as_seen(plain(name, MAX_NAME)).translate(_TYPED_ALIKE))
    return re.sub("(?<=[a-z])[\u0300-\u036f]+", "", letters)


def _as_seen(name: str) -> str:
    return "".join(char for char in name.casefold() if unicodedata.category(char) != "Cf").strip()
