"""The colours of each theme."""

from PySide6.QtGui import QColor

from splitgui.present.viewer import current_look

#                felt          light        high contrast
_TABLE = {
    "$felt_light": ("#17585c", "#f4efe2", "#000000"),
    "$felt_dark": ("#0a2a31", "#ddd4bf", "#000000"),
    "$panel": ("#78061e24", "#b0ffffff", "#1a1a1a"),
    "$panel_solid": ("#0d333a", "#fdfbf5", "#000000"),
    "$field": ("#09262c", "#ebe4d3", "#303030"),
    "$raised": ("#14ffffff", "#12403010", "#22ffffff"),
    "$raised_more": ("#24ffffff", "#28403010", "#38ffffff"),
    "$rim": ("#26ffffff", "#48403010", "#ffffff"),
    "$veil": ("#c0061a1f", "#c8e6dfcd", "#e8000000"),
    "$warning": ("#7a4410", "#ffdca0", "#663300"),
    "$text": ("#fdf8ec", "#1c2430", "#ffffff"),
    "$muted": ("#cfe3e2", "#414b54", "#f0f0f0"),
    "$placeholder": ("#82a3a5", "#5b636b", "#b0b0b0"),
    "$accent": ("#ffd463", "#764400", "#ffe600"),
    "$good": ("#9bedaa", "#0c5a28", "#6bff8f"),
    "$bad": ("#ffc4ba", "#9c1414", "#ffc2b8"),
    "$focus": ("#7fe3ff", "#0050c8", "#00e5ff"),
}  # fmt: skip
THEMES = ("felt", "light", "contrast")


def resolve(colour: str) -> str:
    return _TABLE[colour][THEMES.index(current_look().theme)] if colour.startswith("$") else colour


def qcolor(colour: str) -> QColor:
    return QColor(resolve(colour))
