"""All that the app knows of the game."""

from splitgui.games import Registration
from tests.odd_one_out.rules import OddOneOut


def _look() -> object:
    from tests.odd_one_out.look import LOOK

    return LOOK


REGISTRATION = Registration(OddOneOut.name, OddOneOut, _look)
