"""A short, seeded taste of what ``python -m tests.fuzz`` does at length."""

from random import Random

import pytest

from tests.fuzz.spoiling import spoiled
from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_spoiled_input_is_refused_or_sound(name):
    rng, (feed, seeds) = Random(1), TARGETS[name]
    for seed in rng.choices(seeds(), k=60):
        at = rng.randrange(len(seed))
        feed(spoiled(seed, rng) or seed[:at] + rng.randbytes(1) + seed[at + 1 :])
