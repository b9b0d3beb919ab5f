"""The palette, as ``#RRGGBB`` or ``#AARRGGBB``."""

FELT_LIGHT = "#1b6468"
FELT_DARK = "#0a2a31"
PANEL = "#70061e24"
PANEL_SOLID = "#0d333a"
FIELD = "#09262c"
RAISED = "#14ffffff"
RAISED_MORE = "#2effffff"
RIM = "#26ffffff"
VEIL = "#c0061a1f"

TEXT = "#fdf8ec"
MUTED = "#b4d0d0"
ACCENT = "#ffcb47"
ACCENT_LIGHT = "#ffde85"
ACCENT_DEEP = "#e9a520"
GOOD = "#8be59a"
BAD = "#ffa396"
WARNING = "#7a4410"
WRONG = "#ff5a4a"
FOCUS = "#7fe3ff"

# Printed on cards, so the same on any table.
PAPER = "#fffaf0"
PAPER_DIM = "#b9c9c5"
INK = "#1c2430"
INK_SOFT = "#46525c"
INK_GOOD = "#17753a"
INK_BAD = "#c62828"
PINK = "#f0629b"
VIOLET = "#35206e"

SEATS = ("#ffd166", "#8fd3ff", "#ffb08a", "#b8e986", "#dfb3ff", "#ff9fb8", "#8de8d2", "#e2d8b0")
