from collections import Counter

import pytest

from tests.net import simulation_of_moves
from tests.net.simulation import simulate


@pytest.mark.thorough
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


@pytest.mark.thorough
def test_games_that_lose_their_hosts_end_and_keep_what_was_shown():
    """At least 27 games, and more until each kind of fault has come up."""
    wanted = {
        *simulation_of_moves.ROUGH,
        "games that lost two hosts",
        "tables joined",
        "hosts that were asked",
    }
    faults = Counter()
    for seed in range(200):
        faults += simulation_of_moves.simulate(seed)
        if seed >= 26 and wanted <= set(faults):
            break
    assert wanted <= set(faults)


@pytest.mark.parametrize("play", [simulate, simulation_of_moves.simulate], ids=["bad network", "lost hosts"])
def test_two_simulated_games_meet_faults_and_end_well(play):
    assert sum(map(play, range(2)), Counter())
