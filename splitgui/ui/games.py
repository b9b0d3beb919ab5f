"""The window's registry of games."""

from splitgui.ui.splitit.look import SPLITIT
from splitgui.ui.splito.look import SPLITO

LOOKS = {"splitit": SPLITIT, "splito": SPLITO}
