"""What the page sends, and the panels that it is sent. ``assets/phone/types.d.ts`` mirrors them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from splitgui.web import limits

_Text = Annotated[str, Meta(max_length=200)]
_Side = Annotated[int, Meta(ge=limits.LEAST_SIDE, le=limits.LONGEST_SIDE)]
_Place = Annotated[float, Meta(ge=-10_000, le=10_000)]
Requirement = Literal["cookies", "code"]
"""What a phone needs to get in."""


class Knock(Struct, frozen=True):
    code: _Text = ""
    languages: _Text = ""
    """As the browser lists them, with commas between."""
    cookies: bool = True
    """Whether the browser takes them."""


class _Request(Struct, frozen=True, tag=str.lower):
    pass


class Screen(_Request, frozen=True):
    width: _Side
    height: _Side
    ratio: Annotated[float, Meta(gt=0, le=10)]
    languages: _Text = ""


class Touch(_Request, frozen=True):
    """A gesture on the scene with that number."""

    gesture: Literal["tap", "carry", "drop", "let-go"]
    scene: int
    spot: _Text | None = None
    at: tuple[_Place, _Place] | None = None
    start: tuple[_Place, _Place] | None = None
    again: bool = False
    """Whether it is the second half of a double tap."""


class Press(_Request, frozen=True):
    """A button or a form of a panel."""

    action: _Text
    text: _Text = ""


class Alive(_Request, frozen=True):
    pass


Request = Screen | Touch | Press | Alive


class Block(Struct, frozen=True, omit_defaults=True):
    """A panel is a list of these, which the page shows as ordinary HTML."""

    kind: Literal[
        "title",
        "heading",
        "text",
        "note",
        "problem",
        "line",
        "picture",
        "button",
        "main",
        "careful",
        "chip",
        "face",
        "field",
    ]
    text: str = ""
    detail: str = ""
    """A line's second part, or the text of a field's button."""
    action: str = ""
    picture: str = ""
    input: Literal["text", "numeric"] = "text"
    limit: int = 0
