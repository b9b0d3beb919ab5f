"""Who is looking: their language, colours and screen.

Words and art follow the `Look` that is in use. A controller puts its viewer's in use while it works, so one
process serves people who differ.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

from splitgui.storage.settings import Speed

LARGE_TEXT = 1.2
_PACE = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "still": 0.0}
Form = Literal["full", "upright", "sideways"]
"""The layout of a table. The last two are the compact ones."""
LEAST_SIZES: dict[Form, tuple[int, int]] = {
    "full": (1024, 596),
    "upright": (360, 600),
    "sideways": (740, 340),
}
_LEAST_SHRINK = 0.9
"""Enough for the log, the chat or a banner to open on a laptop without the table being laid out anew."""


class Look(NamedTuple):
    """All that words and pictures depend on."""

    language: str = "en"
    theme: str = "felt"
    text_scale: float = 1.0


class Viewer(NamedTuple):
    look: Look = Look()
    width: float = 1024
    height: float = 596
    """Of the room for the scene, in logical pixels."""
    speed: Speed = "normal"
    touch: bool = False
    previews: bool = True
    """Whether a choice shows what it would do."""
    chatter: bool = True
    mouse_only: bool = False
    """Whether no finger has been used, so that targets may be a little small for one."""

    @property
    def form(self) -> Form:
        """The full layout if it fits, or else the compact one that comes out larger."""
        scales = {form: min(self.width / w, self.height / h) for form, (w, h) in LEAST_SIZES.items()}
        fits = scales["full"] >= (_LEAST_SHRINK if self.mouse_only else 1)
        return "full" if fits else max(scales, key=scales.__getitem__)

    @property
    def pace(self) -> float:
        """What the duration of every movement is multiplied by."""
        return _PACE[self.speed]


_in_use = ContextVar("look", default=Look())  # noqa: B039 (it is immutable)
current_look = _in_use.get


@contextmanager
def using(look: Look) -> Iterator[None]:
    token = _in_use.set(look)
    try:
        yield
    finally:
        _in_use.reset(token)


def use_by_default(look: Look) -> None:
    """Set the look for this thread's widgets, which Qt calls from outside any controller."""
    _in_use.set(look)
