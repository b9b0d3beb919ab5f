"""The one font that all text is set in. Other scripts and emoji fall back to the system's fonts."""

from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontDatabase

from splitgui.resources import FONT

REGULAR, BOLD = 550, 800
"""Weights. ``assets/phone/page.css`` uses the same."""


def typeface(bold: bool) -> QFont:
    """The font without a size. It is unhinted, so that text is equally wide on every system and at any scale.

    Qt ignores `setBold` and a style sheet's weight in a variable font, so the weight is set on its axis.
    """
    _load()
    result = QFont("Nunito")
    result.setVariableAxis(QFont.Tag("wght"), BOLD if bold else REGULAR)
    result.setWeight(QFont.Weight(BOLD if bold else REGULAR))  # This is what a drawing for a phone says.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result


@lru_cache(maxsize=256)
def font(size: int, bold: bool) -> QFont:
    result = typeface(bold)
    result.setPixelSize(max(1, size))
    return result


@cache
def _load() -> None:
    QFontDatabase.addApplicationFontFromData(FONT.read_bytes())
