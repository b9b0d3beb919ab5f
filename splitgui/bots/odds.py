"""Chances of winning from how strong each seat stands, also when some seats are a team."""

import numpy as np

from splitgui.bots.network import Array, sigmoid, softmax
from splitgui.engine.house import House


def head_starts(house: House, seats: int) -> Array:
    return np.array([house.bonus(seat) for seat in range(seats)], np.float32)


def win_shares(strength: Array, house: House) -> Array:
    """[..., seat], from `strength[..., seat]` in log-odds.

    Each member of a team has the team's chance, and each of the others the chance of stopping it. Playing for
    themselves, two strong neighbours in Splito would starve the zone that they share.
    """
    if not house.together:
        return softmax(strength)
    in_team = np.isin(np.arange(strength.shape[-1]), house.together)
    weakest_member = -np.logaddexp.reduce(-strength[..., in_team], axis=-1, keepdims=True)
    strongest_other = np.logaddexp.reduce(strength[..., ~in_team], axis=-1, keepdims=True)
    team = sigmoid(np.clip(weakest_member - strongest_other, -30, 30))
    shares: Array = np.where(in_team, team, 1 - team)
    return shares


def log_odds(strength: Array, house: House) -> Array:
    shares = np.clip(win_shares(strength.astype(np.float64), house), 1e-9, 1 - 1e-9)
    odds: Array = np.log(shares / (1 - shares))
    return odds
