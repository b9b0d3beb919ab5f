"""The measures of ``speed.py`` that need a game. Each prints its raw numbers."""

import gc
import math
import os
import subprocess
import sys
import time
from contextlib import ExitStack

import psutil
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from splitgui.table.seat import Player
from splitgui.ui import app
from splitgui.ui.local.games import start_game
from splitgui.ui.selftest.hands import Hands
from splitgui.ui.selftest.player import MousePlayer
from splitgui.ui.stage.canvas import Canvas
from splitgui.ui.window import Window

FULL_HD = 1920, 1080


def open_window(*size):
    hands = Hands(app.open_window(app.application(), "en"))
    if size:
        hands.window.setGeometry(0, 0, *size)
    QTest.qWaitForWindowExposed(hands.window)
    hands.breathe()
    gc.freeze()  # As `run_app` does.
    return hands


def sit(hands, game, bots, level, deal=1):
    players = [Player("You"), *(Player(f"Bot {number}", level) for number in range(bots))]
    start_game(hands.window, game, players, first=0 if game == "splitit" else None, deal=deal)
    return MousePlayer(hands)


def megabytes():
    return psutil.Process().memory_info().rss / 1e6


class Frames:
    """A frame is one turn of the event loop that paints: input, animation, a new scene, drawing and flush.

    Each is timed twice: by the clock, and by the processor time of the window's thread.
    """

    def __init__(self):
        self.times, self._painted = [], False
        paint = Canvas.paintEvent

        def noticed(canvas, event):
            self._painted = True
            paint(canvas, event)

        Canvas.paintEvent = noticed

    def time(self, turn):
        time.sleep(0.002)
        began, worked, self._painted = time.perf_counter(), time.thread_time(), False
        turn()
        if self._painted:
            self.times += (time.perf_counter() - began) * 1000, (time.thread_time() - worked) * 1000


def bare():
    """The frames of a window that only fills itself with a colour."""

    class Bare(QWidget):
        def paintEvent(self, event):
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), Qt.GlobalColor.darkCyan)

    application, window, times = app.application(), Bare(), []
    window.resize(*FULL_HD)
    window.show()
    QTest.qWaitForWindowExposed(window)
    for _ in range(600):
        time.sleep(0.01)
        began, worked = time.perf_counter(), time.thread_time()
        window.update()
        application.processEvents()
        times += (time.perf_counter() - began) * 1000, (time.thread_time() - worked) * 1000
    return times


def at_rest(player):
    return player.moment.may_choose and not player.screen.stage.moving


def watch_a_game(player, turn):
    """Nothing is skipped, and the player moves as soon as the cards lie still."""
    while not player.moment.update.outcome:
        if at_rest(player):
            player.act()
        turn()


def memory():
    hands, samples = open_window(), []
    player = sit(hands, "splito", 7, "expert")
    watch_a_game(player, lambda: (time.sleep(0.005), hands.breathe(), samples.append(megabytes())))
    return [max(samples)]


def reveal():
    frames, hands = Frames(), open_window(*FULL_HD)
    player = sit(hands, "splito", 7, "expert")
    hands.wait_until(lambda: at_rest(player), "the deal")
    watch_a_game(player, lambda: frames.time(hands.breathe))
    return frames.times


def drag():
    frames, hands = Frames(), open_window(*FULL_HD)
    player = sit(hands, "splitit", 3, "expert")
    hands.wait_until(lambda: at_rest(player), "the deal")
    start = hands.point_at("divider-0")
    QTest.mousePress(hands.window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
    for tick in range(1200):  # To and fro along the whole row, every two seconds.
        point = QPoint(round(900 + 650 * math.sin(tick * math.pi / 60)), start.y())
        time.sleep(0.01)
        frames.time(lambda point=point: hands.point_at(point))
    return frames.times


def big_screen():
    """Frames, then the most megabytes, and then the share of a core while all seven phones wait."""
    from splitgui.net.protocol.messages import SetBot
    from tests.ui.sitting import invite

    os.environ["SPLITGUI_INTERFACES"] = "127.0.0.1"
    frames, hands, most = Frames(), open_window(*FULL_HD), 0
    visit = invite(hands, big_screen=True)
    hands.wait_until(lambda: visit.lobby and visit.phones.door and visit.is_owner, "the lobby")
    hands.click("game-splito")
    visit.send(SetBot("expert", "Hugo"))
    command = [sys.executable, "-m", "tests.benchmarks.phones", visit.phones.door.url(visit.phones.address)]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as phones, ExitStack() as at_the_end:
        at_the_end.callback(phones.kill)
        hands.wait_until(lambda: len(visit.lobby.members) == 8 and visit.lobby.can_start, "the phones")
        hands.click("go")
        hands.wait_until(lambda: hasattr(hands.window.current, "controller"), "the table")
        waiting = share_of_a_core(10)
        phones.stdin.close()
        while not hands.window.current.controller.outcome:
            assert not phones.poll(), "a phone failed"
            frames.time(hands.breathe)
            most = max(most, megabytes())
        hands.wait_until(lambda: phones.poll() is not None, "the phones to finish")
    return [*frames.times, most, waiting]


def share_of_a_core(settling):
    for seconds in (settling, 20):
        began, loop = time.process_time(), QEventLoop()
        QTimer.singleShot(seconds * 1000, loop.quit)
        loop.exec()
    return (time.process_time() - began) / seconds * 100


def idle():
    hands, shares = open_window(), []
    for game, bots in (("splitit", 3), ("splito", 7)):
        player = sit(hands, game, bots, "expert")
        hands.wait_until(lambda player=player: at_rest(player), "the deal")
        shares.append(share_of_a_core(3))  # First the bots finish thinking.
        hands.window.go_home()
    return shares


def leak():
    hands, sizes = open_window(), []
    for number in range(100):
        game, bots = ("splito", 4) if number % 2 else ("splitit", 2)
        sit(hands, game, bots, "normal", number + 1).play_to_the_end()
        hands.click("home")
        sizes.append(megabytes())
    return sizes[9], sizes[99]


if __name__ == "__main__":
    print(*globals()[sys.argv[1]](), flush=True)
    for window in app.application().topLevelWidgets():
        window.shut() if isinstance(window, Window) else window.close()
