import pytest

from splitgui.ui.seats.screen import SeatsScreen
from tests.ui.lan.tables import click_listed, host_table, sees


@pytest.fixture
def pair(new_window, tmp_path):
    """A host and a guest in the lobby."""
    host, guest = new_window(tmp_path / "host"), new_window(tmp_path / "guest")
    guest.window.move(1100, 0)
    visit = host_table(host)
    click_listed(guest, visit.lobby.title)
    joined = sees(guest, SeatsScreen).stay.visit
    host.wait_until(lambda: joined.me and len(visit.lobby.members) == 2, "the guest's seat")
    return host, guest, visit


@pytest.fixture
def quiet_home(monkeypatch):
    """The home screen does not look for tables, so that every network thread is a table's."""
    monkeypatch.setattr("splitgui.ui.pages.home.HomeScreen._look_around", lambda screen: None)
