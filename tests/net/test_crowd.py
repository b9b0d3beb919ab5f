import pytest

from tests.net.crowd import measure


@pytest.mark.thorough
def test_a_full_table_with_20_spectators_finishes_in_bounded_memory_while_200_strays_come_and_go():
    megabytes = measure(200)
    assert max(megabytes) - megabytes[0] < 20
