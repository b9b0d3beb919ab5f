import contextlib
import gc
import os
import socket
from datetime import datetime

import pytest
from hypothesis import HealthCheck, settings

from splitgui import clock, games
from tests import releases
from tests.processes import Processes

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["SPLITGUI_INTERFACES"] = "127.0.0.1"
os.environ["PYTHONIOENCODING"] = "utf-8"
if "WINDIR" in os.environ:  # Offscreen, Qt warns if it is given no folder of fallback fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=12,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="also run the sweeps and the long evenings")


def pytest_sessionstart(session):
    """Hold the phones' usual port. Else a host that restarts may find that another test has taken it."""
    from splitgui.web.service import DEFAULT_PORT

    held = socket.socket()
    session.config.add_cleanup(held.close)
    with contextlib.suppress(OSError):  # Another process of this run holds it.
        held.bind(("127.0.0.1", DEFAULT_PORT))


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        config.hook.pytest_deselected(items=[each for each in items if each.get_closest_marker("thorough")])
        items[:] = [each for each in items if not each.get_closest_marker("thorough")]


@pytest.fixture(scope="session")
def qapp_cls():
    from splitgui.ui.app import Application

    return Application


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own data folder, with a name that has tripped other programs."""
    folder = tmp_path / "Zoë Иванова"
    monkeypatch.setenv("SPLITGUI_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def garbage():
    """Once there is an application, only its timer collects garbage, and most tests run no event loop."""
    yield
    if not gc.isenabled():
        from splitgui.present.garbage import collect_what_is_due

        collect_what_is_due()


@pytest.fixture
def set_clock(monkeypatch):
    """Stops the clock at a local time such as "2026-03-01 12:00"."""

    def set_to(text):
        monkeypatch.setattr(clock, "now", datetime.fromisoformat(text).timestamp)

    return set_to


@pytest.fixture
def processes():
    with Processes() as started:
        yield started


@pytest.fixture(scope="session")
def first_release(tmp_path_factory):
    return releases.check_out(releases.FIRST, tmp_path_factory.mktemp("first-release"))


@pytest.fixture(scope="session")
def second_release(tmp_path_factory):
    return releases.check_out(releases.SECOND, tmp_path_factory.mktemp("second-release"))


@pytest.fixture
def third_game():
    from tests.odd_one_out.registration import REGISTRATION

    games.register(REGISTRATION)
    yield REGISTRATION.name
    del games.REGISTRY[REGISTRATION.name]
