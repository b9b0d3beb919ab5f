import json

import pytest

from splitgui.storage import files
from splitgui.storage.settings import Settings, SettingsFile
from tests.support import fill_the_disk


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_a_change_is_there_at_the_next_start(path):
    SettingsFile(path).change(name="Zoë", opponents={"splito": [("Оля", "easy")]})
    assert SettingsFile(path).current == Settings(name="Zoë", opponents={"splito": [("Оля", "easy")]})
    assert json.loads(path.read_bytes())["version"] == 1


def test_one_wrong_value_costs_only_that_setting_and_unknown_keys_are_kept(path):
    path.write_text('{"version": 1, "language": " NL", "speed": 7, "later": true}', "utf-16")
    settings = SettingsFile(path)
    assert settings.current == Settings(language="nl")
    settings.change(name="A")
    assert json.loads(path.read_bytes())["later"] is True


def test_two_copies_keep_each_others_changes(path):
    one, two = SettingsFile(path), SettingsFile(path)
    one.change(name="A")
    two.change(speed="fast")
    assert SettingsFile(path).current == Settings(name="A", speed="fast")


def test_a_damaged_file_is_set_aside_and_named(path):
    path.write_text('{"name": "A')
    settings = SettingsFile(path)
    settings.change(name="B")
    assert "settings.json: it is cut short" in str(settings.trouble)
    assert [each.read_text() for each in path.parent.glob("*.damaged-*")] == ['{"name": "A']


def test_a_failed_write_leaves_the_old_file_and_no_litter(path, monkeypatch):
    files.write(path, b"old")
    fill_the_disk(monkeypatch)
    with pytest.raises(files.FileTrouble, match="No space left"):
        files.write(path, b"new")
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]
