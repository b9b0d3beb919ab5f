from collections import Counter

from tests.net.simulation import simulate


def test_games_on_a_bad_network_end_with_every_seat_agreeing():
    faults = sum(map(simulate, range(27)), Counter())
    assert set(faults) == {"drops", "silences", "repeats", "guest restarts", "host restarts", "stand-ins"}
