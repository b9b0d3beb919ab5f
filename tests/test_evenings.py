from tests import evenings


def test_every_profile_statistic_and_tally_agrees_with_who_played():
    seen = evenings.run(24)
    assert [kind for kind, count in seen.items() if not count] == []
