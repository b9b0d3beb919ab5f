"""The window's registry of games."""

from splitgui.ui.splitit.look import SPLITIT
from splitgui.ui.splito.look import SPLITO

LOOKS = {"splitit": SPLITIT, "splito": SPLITO}


def known_game(name: str) -> str:
    """The settings may name a game that only a later version has."""
    return name if name in LOOKS else next(iter(LOOKS))
