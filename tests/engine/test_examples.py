import json

import pytest

from splitgui.storage.records import load_match
from tests.support import EXAMPLES


def test_all_examples_are_here():
    assert len(EXAMPLES) == 24


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_example_replays_to_its_expectation(path):
    match = load_match(path)
    assert match.over
    result = {"scores": list(match.outcome.scores), "winners": list(match.outcome.winners)}
    assert result == json.loads(path.read_bytes())["expect"]
