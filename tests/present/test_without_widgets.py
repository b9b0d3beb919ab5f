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


def test_no_widget_is_named_below_the_window_and_only_commands_are_imported_by_a_string():
    sources = {
        path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in ROOT.glob("splitgui/**/*.py")
    }
    assert [name for name, text in sources.items() if "QtWidgets" in text and "/ui/" not in name] == []
    by_string = [
        name for name, text in sources.items() if re.search("import_module|resolve_name|__import__", text)
    ]
    assert by_string == ["splitgui/cli/__init__.py"]
