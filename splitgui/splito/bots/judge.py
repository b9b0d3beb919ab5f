"""The normal and expert Splito bots: every legal play, with its chance of winning."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from splitgui.bots.network import Array, Network, softmax
from splitgui.engine.strategy import Option
from splitgui.splito.bots.forecast import describe, objective_chances, win_chances
from splitgui.splito.bots.playouts import play_out
from splitgui.splito.bots.tables import Knowledge
from splitgui.splito.rules.board import View
from splitgui.splito.rules.moves import Play


@dataclass(frozen=True)
class Style:
    looseness: float
    """How far plays stray from the best, as a part of the gap between the best and the worst."""
    work: int = 0
    """How many cards are laid in play-outs for one decision."""
    shortlist: int = 6
    """How many of the forecast's favourites are played out."""
    horizon: float = 6
    """With this many cards in hand, play-outs count as much as the forecast; with fewer, more."""


STYLES = {"normal": Style(looseness=0.14), "expert": Style(looseness=0.005, work=60_000)}
_MOST_WORLDS = 600


def as_arrays(knowledge: Knowledge, plays: Sequence[Play]) -> tuple[Array, Array]:
    """Each play's card number and zone."""
    cards = np.array([knowledge.tables.number[play.card] for play in plays])
    return cards, np.array([0 if play.side == "left" else knowledge.seats - 1 for play in plays])


def forecast(knowledge: Knowledge, plays: Sequence[Play], network: Network) -> Array:
    """[play, zone, objective]: the chance that it scores there."""
    return objective_chances(network, describe(knowledge, *as_arrays(knowledge, plays)))


def judge(view: View, legal: Sequence[Play], network: Network, style: Style, rng: Random) -> list[Option]:
    knowledge = Knowledge(view)
    expected = forecast(knowledge, legal, network)
    chances = win_chances(network, expected, knowledge.tables.points, knowledge.house)[:, 0].astype(
        np.float64
    )
    points = expected @ knowledge.tables.points
    effort = 0.002 * np.log(
        (points[:, 0] + 1) * (points[:, -1] + 1)
    )  # Keeps a bot trying when all seems decided.
    noise = np.zeros(len(legal))
    if style.work:
        chances, noise = _refined(
            knowledge, legal, chances, np.argsort(-chances - effort, kind="stable"), style, rng
        )
    merit = chances + effort
    shares = softmax(merit / (style.looseness * np.ptp(merit) + 1e-9))
    return [
        Option(*each) for each in zip(legal, chances.tolist(), shares.tolist(), noise.tolist(), strict=True)
    ]


def _refined(
    knowledge: Knowledge, legal: Sequence[Play], chances: Array, ranking: Array, style: Style, rng: Random
) -> tuple[Array, Array]:
    """Blend the forecast with play-outs of its favourites.

    The other plays stay as far behind as they were.
    """
    short = ranking[: style.shortlist]
    worlds = min(_MOST_WORLDS, style.work // (len(short) * knowledge.seats * knowledge.hand_size))
    luck = np.random.Generator(np.random.PCG64(int(rng.random() * 2**53)))
    wins = play_out(knowledge, *as_arrays(knowledge, [legal[index] for index in short]), worlds, luck)
    trust = min(0.9, 1 / (1 + (knowledge.hand_size / style.horizon) ** 2))
    shift = trust * (wins.mean(1) - chances[short])
    refined = chances + shift.min()
    refined[short] = chances[short] + shift
    errors = trust * (wins - wins[refined[short].argmax()]).std(1) / np.sqrt(worlds)
    noise = np.full(len(legal), errors.max())
    noise[short] = errors
    return np.clip(refined, 0, 1), noise
