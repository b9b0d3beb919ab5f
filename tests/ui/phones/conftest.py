import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.net.namespaces import Network
from tests.ui.lan.conftest import quiet_home  # noqa: F401
from tests.ui.phones.browser import CHROMIUM, Browser


@pytest.fixture(autouse=True)
def address(monkeypatch):
    """A network of the test's own if one can be made, as browsers trust loopback more than they do a LAN."""
    with Network() as network:
        if network.obstacle():  # Then tests that run side by side each need a usual port of their own.
            monkeypatch.setattr("splitgui.web.service.DEFAULT_PORT", 30000 + os.getpid() % 2000)
            yield "127.0.0.1"
            return
        network.add_computer(1, ipv6=False)
        monkeypatch.setenv("SPLITGUI_INTERFACES", "10.77.0.1")
        with network.entered(1):
            yield "10.77.0.1"


@pytest.fixture
def browser(qapp):
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with Browser() as started:
        yield started
    assert not started.errors


@pytest.fixture
def webkit(tmp_path):
    """Safari's engine, on a display of its own."""
    from selenium import webdriver

    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    driver = shutil.which("WebKitWebDriver")
    if not (program and driver and shutil.which("Xvfb")):
        pytest.skip("WebKitWebDriver or Xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        try:
            variables = os.environ | {
                "DISPLAY": f":{display.stdout.readline().strip()}",
                "HOME": str(tmp_path),
            }
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(program)
            options.add_argument("--automation")
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=variables)) as started:
                started.implicitly_wait(20)
                started.set_window_size(500, 800)
                yield started
        finally:
            display.terminate()
