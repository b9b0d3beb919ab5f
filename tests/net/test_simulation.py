from collections import Counter

from tests.net import simulation_of_moves
from tests.net.simulation import simulate


def test_games_on_a_bad_network_end_with_every_seat_agreeing():
    faults = sum(map(simulate, range(27)), Counter())
    assert set(faults) == {
        "drops",
        "silences",
        "repeats",
        "guest restarts",
        "host restarts",
        "meals",
        "stand-ins",
    }


def test_games_that_lose_their_hosts_end_and_keep_what_was_shown():
    faults = sum(map(simulation_of_moves.simulate, range(27)), Counter())
    assert {
        *simulation_of_moves.ROUGH,
        "games that lost two hosts",
        "tables joined",
        "hosts that were asked",
    } <= set(faults)
