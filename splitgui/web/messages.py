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
    worked_before: bool = False
    """Whether this code has let this browser in before."""


class Greeting(Struct, frozen=True):
    """What a page says when it begins to listen. All but `page` is what the phone remembers."""

    page: _Text = ""
    """Tells this page from another tab, and from itself before a reload."""
    languages: _Text = ""
    name: _Text = ""
    face: Annotated[str, Meta(max_length=16)] = ""
    person: _Text = ""
    large_text: bool = False
    read_aloud: bool = False


class _Request(Struct, frozen=True, tag=str.lower, kw_only=True):
    id: tuple[_Text, int] | None = None
    """The page and a rising number, so that a request which is sent again is not acted on again."""


class Screen(_Request, frozen=True):
    width: _Side
    height: _Side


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
Answer = Literal["done", "too late", "try again"]


class Block(Struct, frozen=True, omit_defaults=True):
    """A panel is a list of these, which the page shows as ordinary HTML."""

    kind: Literal[
        "title",
        "heading",
        "text",
        "note",
        "problem",
        "line",
        "own line",
        "picture",
        "button",
        "main",
        "careful",
        "chip",
        "face",
        "icon",
        "person",
        "field",
    ]
    text: str = ""
    detail: str = ""
    """A line's second part, or the text of a field's button."""
    action: str = ""
    picture: str = ""
    input: Literal["text", "numeric"] = "text"
    limit: int = 0
