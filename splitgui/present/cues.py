"""The sounds of a game, by name. Each is a file in ``assets/sounds``."""

from typing import Literal, get_args

Cue = Literal["deal", "snap", "reveal", "collision", "tear", "gain", "loss", "win", "turn"]
CUES: tuple[Cue, ...] = get_args(Cue)
