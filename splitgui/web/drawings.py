"""Art as SVG, which a phone is sent once, with the first scene or panel that needs it."""

import base64
import hashlib
import re
from functools import lru_cache

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from splitgui.present.art.paint import BLEED, Art
from splitgui.present.viewer import Look, current_look, using

_MOST_DRAWINGS = 5000
# In players' text, brackets and quotes are escaped, so none of these can match there.
_EMPTY = re.compile(r"<\?xml[^>]*>|<title>.*?</desc>|<g [^>]*>\s*</g>", re.DOTALL)
_NEEDLESS = re.compile(
    r' (?:(?:vector-effect|font-family|font-style)="[^"]*"|\w+-opacity="1"|transform="matrix\(1,0,0,1,0,0\)")'
)
_GRADIENT = re.compile(r'<linearGradient [^>]*id="(\w+)">.*?</linearGradient>')
_LONE_SHAPE = re.compile(
    r'<g ([^>]*?) font-size="[^"]*" font-weight="\d+"([^>]*)><((?:path|circle|ellipse) [^>]*)/></g>'
)
_BETWEEN_TAGS = re.compile(r">\s+<")
_LONG_NUMBER = re.compile(r"(?<=\.\d\d)\d+(?![\de])")
_PATH = re.compile(r' d="[^"]*"')


class Album:
    """The drawings that one page has."""

    def __init__(self) -> None:
        self._sent: set[str] = set()
        self._unsent: dict[str, str] = {}

    @property
    def is_full(self) -> bool:
        return len(self._sent) > _MOST_DRAWINGS

    def clear(self) -> None:
        self._sent.clear()

    def add(self, art: Art, width: float, height: float, bleed: float = BLEED) -> str:
        """The name of that drawing, in the look that is in use."""
        name, markup = _drawing(art, round(width), round(height), bleed, current_look())
        if name not in self._sent:
            self._unsent[name] = markup
        return name

    def take_unsent(self) -> dict[str, str]:
        unsent, self._unsent = self._unsent, {}
        self._sent.update(unsent)
        return unsent


@lru_cache(maxsize=1024)
def _drawing(art: Art, width: int, height: int, bleed: float, look: Look) -> tuple[str, str]:
    """A name that follows from what is drawn and from nothing else, and the markup."""
    buffer, canvas = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    canvas.setOutputDevice(buffer)
    canvas.setViewBox(QRectF(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed))
    with QPainter(canvas) as painter, using(look):
        art.paint(painter, QRectF(0, 0, width, height))
    markup = _tidied(bytes(buffer.data().data()).decode())
    return base64.b64encode(hashlib.blake2b(markup.encode(), digest_size=6).digest()).decode(), markup


def _tidied(markup: str) -> str:
    """Qt's SVG without its needless elements, each of which costs a slow phone time."""
    markup = _NEEDLESS.sub("", _EMPTY.sub("", markup).replace("\n", " "))
    markup = _LONE_SHAPE.sub(r"<\3 \1\2/>", _BETWEEN_TAGS.sub("><", markup.strip()))
    used = _GRADIENT.sub(lambda found: found[0] if f"#{found[1]})" in markup else "", markup)
    return _PATH.sub(lambda path: _LONG_NUMBER.sub("", path[0]), used)
