"""The easy Splito bot. It is the yardstick for the others, so its play must never change."""

from collections.abc import Sequence
from random import Random

from splitgui.bots.choice import best_of
from splitgui.splito.rules.board import View
from splitgui.splito.rules.moves import Play
from splitgui.splito.rules.scoring import Standing


def choose(view: View, legal: Sequence[Play], rng: Random) -> Play:
    """Make (left + 1) × (right + 1) largest, as if the game ended right after this card."""
    seat = view.seat
    assert seat is not None

    def product(play: Play) -> int:
        left, right = Standing(view.board.after(seat, play)).factors(seat)
        return (left + 1) * (right + 1)

    return best_of(legal, product, rng)
