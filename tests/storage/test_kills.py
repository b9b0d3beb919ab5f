from tests.storage.kills import kill_and_check


def test_killing_the_app_loses_no_step():
    assert kill_and_check(4) > 0
