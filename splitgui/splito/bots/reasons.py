"""Why a Splito play is good, as plain facts for the window to put in words."""

from typing import NamedTuple

from splitgui.splito.rules.objectives import Objective


class Reason(NamedTuple):
    """Why a card is good. With nothing set, it is simply the least harmful."""

    likely: float | None = None
    """For an objective card: its chance to score where it is laid."""
    completes: Objective | None = None
    helps: Objective | None = None
    keeps: Objective | None = None
    """One that is met now, and that other plays would endanger."""
