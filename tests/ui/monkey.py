"""Two windows under random hands: ``python -m tests.ui.monkey ACTIONS SEED``.

The seed fixes the monkey's dice. Deals, bots and the clock still differ between runs, so a failure prints
the last things that it did.
"""

import contextlib
import faulthandler
import itertools
import logging
import os
import sys
import tempfile
import threading
from collections import Counter, deque
from functools import partial, update_wrapper
from pathlib import Path
from random import Random
from unittest import mock

from PySide6.QtCore import QPoint, Qt, QThread, QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMenu, QWidget

from splitgui.bots.characters import CHARACTERS
from splitgui.games import game_named
from splitgui.net import client, server
from splitgui.net.protocol.messages import SetBot, Start
from splitgui.net.protocol.notices import TurnedAway
from splitgui.net.transport.dialling import dial
from splitgui.present.games import game_pages
from splitgui.progress.challenges import challenges
from splitgui.storage.records import load_match
from splitgui.table.seat import Player
from splitgui.text import LANGUAGES, phrase
from splitgui.ui import app
from splitgui.ui.kit.screen import Screen
from splitgui.ui.lan.entry import return_to_table
from splitgui.ui.local.games import start_challenge
from splitgui.ui.local.solo_screen import SoloScreen
from splitgui.ui.local.together_screen import TogetherScreen
from splitgui.ui.pages.home import HomeScreen
from splitgui.ui.play.table_screen import TableScreen
from splitgui.ui.seats.screen import SeatsScreen
from splitgui.ui.selftest.hands import Hands
from tests.support import EXAMPLES, ROOT, own_subclasses
from tests.ui.fingers import Fingers
from tests.ui.lan.tables import join_address, network_threads
from tests.ui.saved_states import STATES

_KEYS = "Tab Backtab Return Return Space Escape Left Right Up Down Home End PageDown Backspace Delete"
KEYS = [
    getattr(Qt.Key, f"Key_{name}") for name in [*_KEYS.split(), *"0123456789", *(f"F{n}" for n in "12345")]
]
TEXTS = ["", " ", "7", "999999999", "-1", "Zoë Иванова", "<b>&amp;</b> {name} %n", "Ш" * 400, "\u202e🂡\t\n"]
SETTINGS = {
    "language": list(LANGUAGES),
    "theme": ["felt", "light", "contrast"],
    "speed": ["slow", "normal", "fast", "still"],
    "large_text": [False, True],
}
LEFT = Qt.MouseButton.LeftButton
HUNG_SECONDS = 120


class Monkey:
    def __init__(self, seed, folder):
        self.rng, self.folder = Random(seed), folder
        self.seen, self.done, self.trail = Counter(), Counter(), deque(maxlen=15)
        self._states = itertools.cycle(self.rng.sample(STATES, len(STATES)))
        self.pair = [self._open(), self._open()]
        self.hands = self.pair[0]
        self._watch = QTimer(interval=50, timeout=self._leave_qts_own_menu)
        self._watch.start()
        self._habits = {
            self.click: 330,
            self.tap: 70,
            self.double_tap: 30,
            self.swipe: 20,
            self.click_anywhere: 60,
            self.drag: 90,
            self.hover: 50,
            self.press: 250,
            self.write: 25,
            self.play_on: 40,
            self.pause: 12,
            self.resize: 8,
            self.change_a_setting: 12,
            self.swap_windows: 8,
            self.wander: 7,
            self.gather: 1,
            self.open_a_record: 1,
            self.close_the_window: 1,
            self.move_house: 1,
        }

    def act(self):
        """A popup or a dialog takes all input for as long as it is up, as it does for a person."""
        (habit,) = self.rng.choices(list(self._habits), self._habits.values())
        if box := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            habit = update_wrapper(partial(self.answer, box), self.answer)
        screen = type(self.window.current).__name__
        self.seen[screen] += 1
        self.done[habit.__name__] += 1
        self.trail.append(f"{screen}: {habit.__name__} {box or ''}")
        habit()
        self.hands.breathe()

    @property
    def window(self):
        return self.hands.window

    def own_tables(self):
        lobbies = [
            each.stay for hands in self.pair for each in hands.window.findChildren(SeatsScreen) if each.stay
        ]
        return [
            end for each in lobbies if each.visit.host_details for end in each.visit.host_details.endpoints
        ]

    def close(self):
        self._watch.stop()
        for hands in self.pair:
            self._shut(hands)

    def click(self):
        send = QTest.mouseDClick if self.rng.random() < 0.05 else QTest.mouseClick
        send(self.window.windowHandle(), LEFT, pos=self._on_something())

    def click_anywhere(self):
        button = self.rng.choice([LEFT, LEFT, Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton])
        QTest.mouseClick(self.window.windowHandle(), button, pos=self._anywhere())

    def drag(self):
        """With something else happening in the middle of it, now and then."""
        handle = self.window.windowHandle()
        QTest.mousePress(handle, LEFT, pos=self._on_something())
        self.hands.point_at(self._anywhere())
        if self.rng.random() < 0.15:
            self.rng.choice([self.press, self.press, self.pause, self.resize, self.change_a_setting])()
        self.hands.breathe()
        end = self.rng.choice([self._on_something, self._anywhere])()
        QTest.mouseRelease(handle, LEFT, pos=self.hands.point_at(end))

    def tap(self):
        self._touch(self._on_something())

    def double_tap(self):
        point = self._on_something()
        self._touch(point)
        if not (QApplication.activePopupWidget() or QApplication.activeModalWidget()):
            self._touch(point)

    def swipe(self):
        start, end = self._on_something(), self.rng.choice([self._on_something, self._anywhere])()
        self._touch(start, (start + end) * 0.5, end)

    def hover(self):
        QTest.mouseMove(self.window.windowHandle(), self._on_something())

    def press(self):
        self.trail.append(key := self.rng.choice(KEYS))
        QTest.keyClick(self.window.windowHandle(), key)

    def write(self):
        if fields := [each for each in self.window.current.findChildren(QLineEdit) if each.isVisible()]:
            field = self.rng.choice(fields)
            field.setFocus()
            field.selectAll()
            field.insert(self.rng.choice(TEXTS))

    def play_on(self):
        """Takes a game a few moves further, which also proves that it is not stuck."""
        screen = self.window.current
        for _ in range(self.rng.choice([1, 2, 30])):
            if not (
                screen is self.window.current
                and isinstance(screen, TableScreen)
                and screen.controller.presenter
            ):
                return
            if isinstance(screen, SoloScreen | TogetherScreen):  # At a LAN table the other window is awaited.
                self.hands.wait_until(lambda: self._wants_a_person(screen), "the game to go on")
            self._make_a_move(screen)

    def pause(self):
        QTest.qWait(self.rng.randrange(60))

    def resize(self):
        if not self.window.isFullScreen():  # Nobody could.
            widest, highest = self.rng.choice([(900, 900), (1921, 1081)])
            self.window.resize(self.rng.randrange(360, widest), self.rng.randrange(340, highest))

    def change_a_setting(self):
        name = self.rng.choice(list(SETTINGS))
        self.window.change_settings(**{name: self.rng.choice(SETTINGS[name])})

    def swap_windows(self):
        self.hands = self.pair[self.hands is self.pair[0]]
        self.window.activateWindow()

    def gather(self):
        """Left to chance, the two windows would hardly ever sit at one table."""
        for number, hands in enumerate(list(self.pair)):
            self._shut(hands)
            self._dismiss_messages(fresh := self._open())
            self.pair[number] = self.hands = fresh
            if number:
                fresh.window.go.join()
            else:
                fresh.window.go.sit_down("splitit", against="pip")
                if self.rng.random() < 0.5:
                    fresh.window.current.plan.remove(fresh.window.current.plan.members[0])
                fresh.click("invite")
        self.hands.wait_until(self.own_tables, "a table")
        self._dismiss_messages(self.hands)
        join_address(self.hands, str(self.own_tables()[0]))
        self.hands.wait_until(lambda: isinstance(self.window.current, SeatsScreen), "the lobby")
        self.hands.click("go")
        if self.rng.random() < 0.7:
            host = self.pair[0].window.current.stay.visit
            for order in (SetBot("pip"), SetBot("easy")):
                host.send(order)
            self.hands.wait_until(lambda: host.lobby.can_start, "everyone to be ready")
            host.send(Start())

    def wander(self):
        """To the places that lie behind a menu, or behind a finished game."""
        window = self.window
        window.go_home()
        if isinstance(window.current, HomeScreen):
            go, match = window.go, load_match(self.rng.choice(EXAMPLES))
            places = [go.history, go.learn, go.about, *(partial(go.game_page, name) for name in game_pages())]
            places += [lambda: go.review(match, [*map(Player, match.record.players)], 0)]
            places += [
                partial(go.map, stop)
                for stop in ("", "daily", "practice", "chest", self.rng.choice([*CHARACTERS]))
            ]
            places += [partial(start_challenge, window, self.rng.choice([*challenges().values()]))]
            places += [go.profile, go.continue_game]
            places += [go.backup, go.settings, lambda: go.sit_down(self.rng.choice(["splitit", "splito"]))]
            self.rng.choice(places)()

    def open_a_record(self):
        self.window.go.file(self.rng.choice(EXAMPLES))

    def close_the_window(self):
        place = self.pair.index(self.hands)
        self._shut(self.hands)
        self.hands = self.pair[place] = self._open()
        return_to_table(self.window)

    def move_house(self):
        """Both windows close, and open onto a folder with another kind of past."""
        for hands in self.pair:
            self._shut(hands)
        fill = next(self._states)
        os.environ["SPLITGUI_HOME"] = str(self.folder / f"{fill.__name__}-{self.seen.total()}")
        self.done[fill.__name__] += 1
        fill(self.rng)
        self.pair = [self._open(), self._open()]
        self.hands = self.pair[1]
        return_to_table(self.window)

    def answer(self, box):
        if isinstance(box, QFileDialog):  # It is not let loose on the disk.
            saving = box.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            existing = [*EXAMPLES[:2], ROOT / "LICENSE", ROOT / "assets" / "splito-objectives.json"]
            file = self.folder / str(self.seen.total()) if saving else self.rng.choice(existing)
            box.findChild(QLineEdit, "fileNameEdit").setText(str(file))
            self.rng.choice([box.accept, box.reject])()
        elif buttons := [each for each in box.findChildren(QAbstractButton) if each.isVisible()]:
            QTest.mouseClick(self.rng.choice(buttons), LEFT)
        else:
            keys = [Qt.Key.Key_Down] * self.rng.randrange(5) + [
                self.rng.choice([Qt.Key.Key_Return] * 3 + KEYS)
            ]
            for key in keys:
                QTest.keyClick(box if isinstance(box, QMenu) else box.focusWidget() or box, key)

    def _touch(self, *points):
        """A window may reach past the edge of the screen, and a finger cannot."""
        if all(QApplication.screenAt(self.window.mapToGlobal(point)) for point in points):
            Fingers(self.window).touch(*points)

    def _dismiss_messages(self, hands):
        """Those about damaged files."""
        hands.breathe()
        while box := QApplication.activeModalWidget():
            box.close()
            hands.breathe()

    def _leave_qts_own_menu(self):
        """A scroll bar's menu runs an event loop of its own, inside the click that opened it."""
        if QThread.currentThread().loopLevel() and (menu := QApplication.activePopupWidget()):
            menu.close()

    def _wants_a_person(self, screen):
        screen.controller.director.skip()
        spots = screen.stage.scene.spots
        may_move = screen.controller.presenter.moment.may_choose and any(
            each.click for each in spots.values()
        )
        return may_move or screen.controller.outcome or spots.keys() & {"reveal", "take-over"}

    def _make_a_move(self, screen):
        screen.controller.director.skip()
        moment, spots = screen.controller.presenter.moment, screen.stage.scene.spots
        for key in spots.keys() & {"reveal", "take-over", "keep"}:
            spots[key].click()
        if moment.may_choose:
            screen.controller.presenter.choose(
                self.rng.choice(game_named(moment.update.game).legal_moves(moment.view))
            )

    def _on_something(self):
        leaves = [
            each
            for each in self.window.current.findChildren(QWidget)
            if each.isVisible() and (each.objectName() or isinstance(each, QAbstractButton))
        ]
        detours = ("rules", "menu", "skip")
        (widget,) = self.rng.choices(leaves, [0.3 if each.objectName() in detours else 1 for each in leaves])
        self.trail.append(widget.objectName())
        inside = QPoint(self.rng.randrange(widget.width() or 1), self.rng.randrange(widget.height() or 1))
        point = widget.mapTo(self.window, inside)
        return point if self.window.rect().contains(point) else self._anywhere()

    def _anywhere(self):
        return QPoint(self.rng.randrange(1, self.window.width()), self.rng.randrange(1, self.window.height()))

    def _open(self):
        hands = Hands(app.open_window(app.application(), None))
        hands.window.change_settings(muted=True, full_screen=False)
        hands.window.resize(1024, 640)
        hands.window.activateWindow()
        hands.breathe()
        return hands

    def _shut(self, hands):
        hands.window.shut()
        hands.window.deleteLater()
        hands.breathe()


def let_loose(actions, seed, folder, problems):
    """Stops at the first of the `problems` that the caller collects. Gives the monkey, for its counts."""
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    with own_tables_only():
        monkey = Monkey(seed, folder)
        try:
            for number in range(actions):
                if number % 20 == 0:
                    faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True, file=sys.__stderr__)
                monkey.act()
                if number % 10_000 == 9_999:
                    print(f"{number + 1} so far", flush=True)
                assert not problems, problems
        except Exception as error:
            error.add_note(f"After {monkey.seen.total()} actions: " + ", ".join(map(str, monkey.trail)))
            raise
        finally:
            faulthandler.cancel_dump_traceback_later()
            monkey.close()
            for thread in network_threads():  # They store their games as they end.
                thread.join(20)
    return monkey


@contextlib.contextmanager
def own_tables_only():
    """Whatever the monkey types or finds listed, it reaches no table but those of its own windows."""
    opened, listen = set(), server.listen

    def listen_and_note(ports):
        sockets = listen(ports)
        opened.add(sockets[0].getsockname())
        return sockets

    async def dial_if_own(endpoints, fingerprint):
        if own := [each for each in endpoints if each in opened]:
            return await dial(own, fingerprint)
        raise TurnedAway("unreachable", phrase("The connection to the table was lost."))

    with (
        mock.patch.multiple(server, DEFAULT_PORT=0, listen=listen_and_note),
        mock.patch.object(client, "dial", dial_if_own),
    ):
        yield


def _kinds_of_screen():
    """Those that are no other's base."""
    return {kind.__name__ for kind in own_subclasses(Screen) if not kind.__subclasses__()}


def main(actions, seed):
    problems = []

    def crashed(*error):
        sys.__excepthook__(*error)
        problems.append(error[1])

    def warned(kind, context, text):
        if not text.startswith("This plugin does not support"):  # Offscreen, there is no screen to grab.
            problems.append(text)

    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"HOME": folder, "SPLITGUI_HOME": folder, "SPLITGUI_INTERFACES": "127.0.0.1"}
        os.environ |= {"OPENBLAS_NUM_THREADS": "1", "QT_QPA_PLATFORM": "offscreen"}
        sys.excepthook = crashed
        threading.excepthook = lambda error: crashed(*error[:3])
        logging.getLogger().addHandler(errors := logging.Handler(logging.ERROR))
        errors.emit = lambda record: problems.append(errors.format(record))
        qInstallMessageHandler(warned)
        monkey = let_loose(actions, seed, Path(folder), problems)
        assert not problems, problems
    print(f"{monkey.seen.total()} actions without a problem:", dict(monkey.seen.most_common()))
    print("it did:", dict(monkey.done.most_common()))
    print("screens not reached:", sorted(_kinds_of_screen() - monkey.seen.keys()) or "none")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
