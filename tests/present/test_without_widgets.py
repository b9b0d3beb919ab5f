import json
import re
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.mark.parametrize(("game", "dutch"), [("splitit", "Kies"), ("splito", "kaart")])
def test_seats_in_different_languages_and_themes_play_to_the_end_in_one_process(game, dutch):
    result = json.loads(
        subprocess.check_output([sys.executable, "-m", "tests.present.tapping", game], cwd=ROOT)
    )
    russian_prompts, dutch_prompts, english_prompts = (" ".join(each) for each in result["prompts"])
    assert (result["over"], result["widgets"]) == (True, False)
    assert result["sheets"] == ["#fdfbf5", "#000000", "#0d333a"]
    assert not re.search("[a-z]{3}", russian_prompts)
    assert not re.search("[а-я]", dutch_prompts + english_prompts)
    assert (dutch in dutch_prompts, dutch in english_prompts) == (True, False)
