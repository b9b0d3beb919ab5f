"""The small neural networks that estimate chances. ``packaging/makers/weights.py`` makes their weights."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from splitgui.resources import ASSETS

Array = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Network:
    layers: list[tuple[Array, Array]]
    """Weights and biases; rectified between layers."""
    spread: float = 1.0
    """Scales the uncertainty of a final score, so that chances of winning come out calibrated."""
    sharpness: Mapping[int, tuple[float, float]] = field(default_factory=dict)
    """By table size: the power that calibrates the chances shown to people, in the first and last round."""

    def chances(self, features: Array) -> Array:
        """One probability for each row of features."""
        signal = features.reshape(-1, features.shape[-1])
        for (weights, biases), _ in pairwise(self.layers):
            signal = np.maximum(signal @ weights + biases, 0)
        weights, biases = self.layers[-1]
        return sigmoid(signal @ weights + biases).reshape(features.shape[:-1])


class Stored(msgspec.Struct):
    layers: list[tuple[list[list[float]], list[float]]]
    spread: float
    sharpness: dict[int, tuple[float, float]] = {}


@cache
def fitted(game: str) -> Network:
    stored = msgspec.json.decode((ASSETS / f"{game}-weights.json").read_bytes(), type=Stored)
    return Network(
        [(np.array(w, np.float32), np.array(b, np.float32)) for w, b in stored.layers],
        stored.spread,
        stored.sharpness,
    )


def features(*columns: Array | float) -> Array:
    """Arrays that broadcast together, side by side along a new last axis."""
    stack = np.empty((len(columns), *np.broadcast_shapes(*map(np.shape, columns))), np.float32)
    for index, column in enumerate(columns):
        stack[index] = column
    return np.moveaxis(stack, 0, -1)


def sigmoid(values: Array) -> Array:
    result: Array = 0.5 + 0.5 * np.tanh(values / 2)
    return result


def softmax(values: Array) -> Array:
    raised = np.exp(values - values.max(-1, keepdims=True))
    result: Array = raised / raised.sum(-1, keepdims=True)
    return result
