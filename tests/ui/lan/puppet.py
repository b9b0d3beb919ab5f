"""The real app in a process of its own, worked through its standard input."""

import json
import os
import subprocess
import sys
import threading
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from splitgui.present.mailbox import mailbox
from splitgui.ui.app import application, run_app
from splitgui.ui.lan.table_screen import LanTableScreen
from splitgui.ui.seats.screen import SeatsScreen
from splitgui.ui.selftest.hands import Hands
from splitgui.ui.selftest.player import MousePlayer
from splitgui.ui.window import Window
from tests.processes import wait_for
from tests.support import ROOT
from tests.ui.lan.tables import press_listed


class Puppet:
    """Calling it evaluates an expression in the app, on its `Person`."""

    def __init__(self, prefix, home, name, language="en"):
        self.name = name
        self._command = [*prefix, sys.executable, "-m", __name__, name, language]
        self._variables = os.environ | {"SPLITGUI_HOME": str(home)}
        self.start()

    def start(self):
        pipe = subprocess.PIPE
        self._app = subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT, env=self._variables
        )

    def kill(self):
        with self._app:
            self._app.kill()

    def __call__(self, expression):
        print(expression, file=self._app.stdin, flush=True)
        answer = json.loads(self._app.stdout.readline())
        assert "error" not in answer, f"{self.name}: {expression}: {answer['error']}"
        return answer["value"]

    def wait(self, expression, seconds=60):
        return wait_for(partial(self, expression), seconds)


class Person:
    def __init__(self, name):
        self.window = next(each for each in QApplication.topLevelWidgets() if isinstance(each, Window))
        self.window.change_settings(name=name, muted=True, tutorial_offered=True)
        self.window.current.rebuild()
        self.hands = Hands(self.window)
        self.click = self.hands.click

    @property
    def visit(self):
        lobby = self.window.findChild(SeatsScreen)
        return lobby and lobby.visit

    @property
    def at_the_table(self):
        return isinstance(self.window.current, LanTableScreen)

    @property
    def playing(self):
        return bool(self.at_the_table and self.visit.connected and not self.visit.lobby.paused)

    @property
    def step(self):
        return self.visit.seat.latest.step

    @property
    def phone_url(self):
        phones = self.visit and self.visit.phones
        return phones and phones.address and phones.door.url(phones.address)

    def shows(self, name):
        return bool((widget := self.window.current.named(name)) and widget.isVisible() and widget.isEnabled())

    def join(self, title):
        self.click("join")
        press_listed(self.hands, title, "join")

    def answer(self, index=0):
        """Presses a button of the message box, if one is open, and returns its words."""
        if box := self.window.findChild(QMessageBox):
            text = box.text()
            box.buttons()[index].click()
            return text
        return None

    def act(self):
        player = MousePlayer(self.hands)
        while player.screen.controller.skip():
            pass
        return player.act()

    def picture(self, path):
        return self.window.grab().save(path)


def _obey(name):
    person, post = Person(name), mailbox().post

    def evaluate(line):
        try:
            answer = json.dumps({"value": eval(line, {"me": person})})
        except Exception as error:
            answer = json.dumps({"error": repr(error)})
        print(answer, flush=True)

    def listen():
        for line in sys.stdin:
            post(partial(QTimer.singleShot, 0, partial(evaluate, line)))
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()


if __name__ == "__main__":
    application()
    QTimer.singleShot(0, partial(_obey, sys.argv[1]))
    run_app(sys.argv[2], None)
