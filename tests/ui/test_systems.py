"""What Windows and macOS do differently, and faults that similar programs are known for."""

import contextlib
import sys
import threading
import wave
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QAction, QFileOpenEvent, QFont, QFontInfo, QImage, QPainter
from PySide6.QtWidgets import QLabel, QMenu, QMessageBox

from splitgui.cli import main
from splitgui.net.discovery.browser import Survey
from splitgui.net.transport import firewall
from splitgui.present.art.fonts import BOLD, REGULAR, font
from splitgui.present.art.paint import Art, smooth, text_width
from splitgui.present.cues import CUES
from splitgui.present.mailbox import switch_threads_often
from splitgui.present.stage.scene import Pose, Sprite
from splitgui.resources import ASSETS
from splitgui.ui import app
from splitgui.ui.kit.widgets import label
from splitgui.ui.lan import join
from splitgui.ui.local.replay import ReplayScreen
from splitgui.ui.menu_bar import MenuBar
from splitgui.ui.pages.settings import SettingsScreen
from splitgui.ui.selftest.hands import Hands
from splitgui.ui.stage.actor import Actor
from splitgui.visit.worker import Worker
from tests.processes import wait_for
from tests.support import example_path
from tests.ui.sitting import invite


@pytest.fixture
def started(qapp, qtbot):
    """The window as the app itself opens it."""
    hands = Hands(app.open_window(app.application(), "en"))
    yield hands
    hands.window.shut()
    hands.window.deleteLater()
    hands.breathe()


def test_a_file_opened_from_finder_is_replayed_and_a_bad_one_is_explained(qapp, started, answer, tmp_path):
    (bad := tmp_path / "bad.splitgame").touch()
    qapp.sendEvent(qapp, QFileOpenEvent(str(bad)))
    assert "bad.splitgame: it is empty" in answer(started)
    qapp.sendEvent(qapp, QFileOpenEvent(str(example_path("splito-3-players"))))
    assert isinstance(started.window.current, ReplayScreen)


def test_a_window_that_has_gone_is_not_asked_to_open_a_file(qapp, started, answer, tmp_path):
    gone = app.open_window(qapp, "en")
    gone.shut()
    gone.deleteLater()
    started.breathe()
    qapp.sendEvent(qapp, QFileOpenEvent(str(tmp_path / "missing.splitgame")))
    assert "missing.splitgame" in answer(started)


def test_an_installed_app_leaves_a_bad_file_to_its_window_and_needs_no_terminal(monkeypatch):
    opened = []
    monkeypatch.setattr(app, "run_app", lambda language, file: opened.append(file) or 0)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    for stream in ("stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert (main(["missing.splitgame"]), opened) == (0, [Path("missing.splitgame")])
    assert main(["arena", "splitit", "--bots", "easy,easy", "--games", "1"]) == 0
    sys.stdout.close()
    sys.stderr.close()


def test_the_macs_menu_bar_has_its_roles_and_follows_the_language(hands):
    bar = MenuBar(hands.window)
    hands.click("language-nl")
    assert [action.text() for action in bar.actions()] == ["Archief", "Venster", "Help"]
    by_role = {action.menuRole(): action for menu in bar.findChildren(QMenu) for action in menu.actions()}
    assert by_role[QAction.MenuRole.AboutRole].text() == "Over dit programma"
    for _ in range(2):
        by_role[QAction.MenuRole.PreferencesRole].trigger()
    assert len(hands.window.findChildren(SettingsScreen)) == 1


def test_tab_reaches_buttons_where_the_system_would_skip_them(qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    assert app.application().styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls


@pytest.mark.parametrize(
    ("survey", "system", "advice"),
    [
        (Survey(has_network=False), "linux", "not on a network"),
        (Survey(has_multicast=False), "linux", "cannot search for"),
        (Survey(), "win32", "hotspots and VPNs"),
        (Survey(), "darwin", "Local Network"),
    ],
)
def test_an_empty_list_of_tables_says_what_to_try(hands, monkeypatch, survey, system, advice):
    async def browse(report):
        report(survey)

    monkeypatch.setattr("splitgui.net.discovery.browser.browse", browse)
    monkeypatch.setattr(join, "_ADVICE_AFTER_MS", 0)
    monkeypatch.setattr(join, "sys", type("System", (), {"platform": system}))
    hands.click("join")
    hands.wait_until(lambda: any(advice in each.text() for each in hands.window.findChildren(QLabel)), advice)


class Stripes(Art):
    """Black and white by turns, one device pixel each: any resampling makes grey."""

    def paint(self, painter, box):
        painter.resetTransform()
        for x in range(painter.device().width()):
            painter.fillRect(QRectF(x, 0, 1, painter.device().height()), "white" if x % 2 else "black")


@pytest.mark.parametrize("ratio", [1.25, 1.5])
def test_a_card_at_rest_is_sharp_at_a_fractional_scale(qapp, ratio):
    actor = Actor(sprite := Sprite(Stripes(), Pose(50.3, 50.3, 41.7, 60.1), 0, 0, 0, None, None))
    actor.follow(sprite, 0, 0)
    screen = QImage(200, 200, QImage.Format.Format_RGB32)
    screen.setDevicePixelRatio(ratio)
    with QPainter(screen) as painter:
        smooth(painter)
        painter.scale(1 / ratio, 1 / ratio)
        actor.paint(painter, 1.13, ratio)
    middle = round(57 * ratio)
    assert {screen.pixelColor(x, middle).name() for x in range(middle - 20, middle + 20)} == {
        "#000000",
        "#ffffff",
    }


@pytest.mark.parametrize("cue", CUES)
def test_sounds_are_plain_wave_files_which_need_no_decoder(cue):
    with wave.open(str(ASSETS / "sounds" / f"{cue}.wav")) as sound:
        assert (sound.getsampwidth(), sound.getcomptype()) == (2, "NONE")
        assert any(sound.readframes(sound.getnframes()))


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_threads_switch_often_and_on_windows_not_after_a_wait_of_nothing(monkeypatch, system):
    before = sys.getswitchinterval()
    monkeypatch.setattr(sys, "platform", system)
    switch_threads_often()
    microseconds = round(sys.getswitchinterval() * 1e6)
    sys.setswitchinterval(before)
    assert microseconds // 1000 == 1 if system == "win32" else microseconds <= 1000


def test_the_network_thread_keeps_app_nap_off_for_as_long_as_it_runs(monkeypatch):
    happened = []

    @contextlib.contextmanager
    def awake(reason):
        happened.append("awake")
        yield
        happened.append("may nap")

    async def serve():
        happened.append("served")

    monkeypatch.setattr("appnope.nope_scope", awake)
    Worker(serve())
    wait_for(lambda: happened == ["awake", "served", "may nap"], 10)


def test_on_windows_the_help_deletes_blocking_rules_and_allows_the_app_in_one_elevated_call(
    hands, monkeypatch
):
    calls = []
    monkeypatch.setattr("splitgui.net.server.DEFAULT_PORT", 0)
    monkeypatch.setattr(firewall, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("os.startfile", lambda *words, show_cmd: calls.append(words), raising=False)
    monkeypatch.setenv("SYSTEMROOT", r"C:\Windows")
    invite(hands)
    hands.wait_until(lambda: hands.window.current.named("phone-help"), "the code")
    hands.click("phone-help")
    hands.window.findChild(QMessageBox).defaultButton().click()
    ((program, verb, arguments),) = calls
    delete, allow = arguments.split(" & ")
    assert (str(program), verb) == (r"C:\Windows\System32\cmd.exe", "runas")
    assert delete.endswith(f'delete rule name=all dir=in program="{psutil.Process().exe()}"')
    assert "action=allow profile=private,public remoteip=localsubnet" in allow


def test_widgets_and_art_are_set_in_our_font_in_two_weights(hands):
    fonts = [label("", look).font() for look in ("", "heading")]
    assert {QFontInfo(each).family() for each in (*fonts, hands.find("more").font(), font(16, False))} == {
        "Nunito"
    }
    hands.click("new-person")
    assert [
        hands.find(name).font().variableAxisValue(QFont.Tag("wght")) for name in ("take-name", "new-name")
    ] == [BOLD, REGULAR]
    assert text_width("Привет", 20, bold=True) > text_width("Привет", 20) * 1.03


def test_a_qt_object_in_a_cycle_is_destroyed_on_the_windows_thread_however_busy_another_is(qtbot):
    destroyed_on, forgotten = [], QObject()
    forgotten.itself = forgotten
    weakref.finalize(forgotten, lambda: destroyed_on.append(threading.current_thread()))
    del forgotten
    with ThreadPoolExecutor() as pool:
        kept = pool.submit(lambda: [[] for _ in range(50_000)]).result()
    qtbot.waitUntil(lambda: bool(destroyed_on))
    assert (len(kept), destroyed_on) == (50_000, [threading.main_thread()])
