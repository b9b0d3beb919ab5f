"""The palette. A colour is ``#RRGGBB``, ``#AARRGGBB``, or a ``$name`` that the theme gives a value."""

FELT_LIGHT = "$felt_light"
FELT_DARK = "$felt_dark"
PANEL = "$panel"
PANEL_SOLID = "$panel_solid"
FIELD = "$field"
RAISED = "$raised"
RAISED_MORE = "$raised_more"
RIM = "$rim"
VEIL = "$veil"
WARNING = "$warning"

TEXT = "$text"
MUTED = "$muted"
PLACEHOLDER = "$placeholder"
ACCENT = "$accent"
GOOD = "$good"
BAD = "$bad"
FOCUS = "$focus"

# Printed on cards and tokens, so the same on any table.
PAPER = "#fffaf0"
PAPER_DIM = "#c3d1ce"
INK = "#1c2430"
INK_SOFT = "#3d4852"
INK_GOOD = "#146b34"
INK_BAD = "#c62828"
GOLD = "#ffcb47"
GOLD_LIGHT = "#ffde85"
GOLD_DEEP = "#e9a520"
MINT = "#8be59a"
CORAL = "#ffa396"
WRONG = "#ff5a4a"
PINK = "#f0629b"
VIOLET = "#35206e"

WOOD = "#a8723c"
SEATS = ("#ffd166", "#8fd3ff", "#ffb08a", "#b8e986", "#dfb3ff", "#ff9fb8", "#8de8d2", "#e2d8b0")
_MORE_SEATS = ("#c2c9ff", "#f2f28a", "#9fe0a8", "#ffc9f0")


def of_seat(seat: int) -> str:
    """They repeat, as the ids of a lobby's members keep growing."""
    every = (*SEATS, *_MORE_SEATS)
    return every[seat % len(every)]
