from tests.storage.kills import kill_and_check, kill_restores


def test_killing_the_app_loses_no_step():
    assert kill_and_check(4) > 0


def test_a_killed_restore_loses_nothing_and_is_completed_by_the_next(tmp_path):
    assert kill_restores(3, tmp_path) == {"Zoë": 5, "Opa": 60}
