"""Playing without sight, the themes' contrast, and sound."""

import re
import subprocess
import sys
import wave
from types import SimpleNamespace
from unittest import mock

import pytest
from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtTest import QTest

from splitgui.present.art import colours, themes
from splitgui.present.cues import CUES
from splitgui.present.viewer import Look
from splitgui.resources import ASSETS
from splitgui.splitit.show import art as splitit_art
from splitgui.splito.rules.cards import COLOURS
from splitgui.splito.show.art import FILL, ink_on
from splitgui.ui.sounds import Sounds
from tests.support import ROOT, random_game
from tests.ui.sitting import open_more, start_game
from tests.ui.tables import position, sit

Role, Text = QAccessible.Role, QAccessible.Text


def tree(node):
    if not node.state().invisible:
        yield node
        for index in range(node.childCount()):
            yield from tree(node.child(index))


class Listener:
    """Knows only what a screen reader would: the accessibility tree and the announcements."""

    def __init__(self, hands):
        self.hands, self.heard = hands, []
        hands.window.current.announced.connect(self.heard.append)

    def find(self, role, pattern):
        nodes = tree(QAccessible.queryAccessibleInterface(self.hands.window))
        return [each for each in nodes if each.role() in role and re.match(pattern, each.text(Text.Name))]

    def press(self, pattern):
        actions = self.find((Role.Button, Role.CheckBox), pattern)[0].actionInterface()
        actions.doAction(next(name for name in actions.actionNames() if name in ("Toggle", "Press")))

    def act(self):
        prompt = self.heard[-1] if self.heard else ""
        if prompt.startswith("Your split") and (dividers := self.find([Role.Slider], "Divider")):
            dividers[0].valueInterface().setCurrentValue(1)
            assert self.find([Role.Slider], "Divider, after card 1")
            self.press("Split here")
        elif prompt.startswith(("Pick the zone", "Throw one zone")):
            self.press(r"(White|Pink|Black): (\d|the \d|a joker)")
        elif prompt.startswith("Put a joker"):
            self.press(r"Column \d")
        elif prompt.startswith("Play one card"):
            self.press(r"(Red|Orange|Yellow|Green|Blue|Black) \d|“")
            self.press("Play left")
        else:
            self.hands.press(Qt.Key.Key_Space)
            return True
        return False

    def placing_jokers(self):
        """A second joker comes with no new announcement."""
        QTest.qWait(20)
        return (
            self.heard[-1].startswith("Put a joker")
            and QTest.qWait(150) is None
            and self.heard[-1].startswith("Put a joker")
        )


@pytest.mark.parametrize(("game", "seats"), [("splitit", 2), ("splito", 3)])
def test_a_whole_game_from_the_accessibility_tree_and_the_announcements(hands, game, seats):
    start_game(hands, game, seats)
    listener = Listener(hands)
    while not any(re.search(r"wins?!", each) for each in listener.heard[-1:]):
        count = len(listener.heard)
        skipping = listener.act()
        if not skipping:  # An accessible press takes a tenth of a second, as the click is animated.
            hands.wait_until(
                lambda count=count: len(listener.heard) > count or listener.placing_jokers(), "news"
            )
    results = listener.find([Role.StaticText], r".+: \d+ points?$")
    assert len(results) == seats
    assert sum("Round" in each for each in listener.heard) >= 9


def test_seats_and_zones_say_what_they_hold(hands):
    sit(hands, random_game("splito", 4, 1)[9])
    listener = Listener(hands)
    zones, seats = (
        listener.find([Role.Button], "Zone "),
        listener.find([Role.StaticText], r"P\d: \d+ × \d+"),
    )
    assert (len(zones), [each.text(Text.Description)[:11] for each in seats]) == (4, ["is choosing"] * 4)
    said = [each.text(Text.Description) for each in zones]
    assert sum(each.count("; ") for each in said) >= 4 * 9
    assert re.search(r"met, .*(red|orange|yellow|green|blue|black) \d", " ".join(said))
    listener.press(r"(Red|Orange|Yellow|Green|Blue|Black) \d")
    assert sum(each.state().checked for each in listener.find([Role.CheckBox], "")) == 1


def blend(*layers):
    result = [0, 0, 0]
    for layer in layers:
        *rgb, alpha = QColor(themes.resolve(layer)).getRgbF()
        result = [alpha * new + (1 - alpha) * old for new, old in zip(rgb, result, strict=True)]
    return result


def contrast(text, *background):
    def luminance(rgb):
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
        return 0.05 + sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    low, high = sorted(map(luminance, (blend(text), blend(*background))))
    return high / low


@pytest.mark.parametrize("theme", themes.THEMES)
def test_text_meets_wcag_aa_on_every_surface(monkeypatch, theme):
    monkeypatch.setattr(themes, "current_look", lambda: Look(theme=theme))
    c = colours
    piles = [
        (),
        (c.PANEL,),
        (c.PANEL, c.RAISED),
        (c.PANEL, c.RAISED_MORE),
        (c.PANEL_SOLID,),
        (c.PANEL_SOLID, c.RAISED),
        (c.FIELD,),
    ]
    for felt in (c.FELT_LIGHT, c.FELT_DARK):
        for text in (c.TEXT, c.MUTED, c.ACCENT, c.GOOD, c.BAD):
            assert {
                pile: round(ratio, 2) for pile in piles if (ratio := contrast(text, felt, *pile)) < 4.5
            } == {}, text
        assert min(contrast(c.TEXT, felt, c.RAISED_MORE), contrast(c.TEXT, c.WARNING)) >= 4.5
        assert contrast(c.PLACEHOLDER, c.FIELD) >= 4.5


def test_what_is_printed_on_cards_meets_wcag_aa():
    pairs = [(ink_on(colour), FILL[colour]) for colour in COLOURS]
    pairs += [(ink, colours.PAPER) for ink in (*splitit_art._NUMBER_INK, colours.INK_GOOD)]
    pairs += [(splitit_art._ZONE_INK[zone], fill) for zone, fill in splitit_art._ZONE_FILL.items()]
    pairs += [(colours.INK, fill) for fill in (*colours.SEATS, colours.GOLD)] + [
        (colours.INK_SOFT, colours.PAPER_DIM)
    ]
    assert {pair: ratio for pair in pairs if (ratio := contrast(*pair)) < 4.5} == {}


def test_a_theme_takes_effect_at_once(hands):
    open_more(hands, "Settings")
    hands.click("theme-light")
    assert hands.window.grab().toImage().pixelColor(5, 5).lightness() > 180


def test_a_game_is_heard(hands, cues):
    sit(hands, position("splitit", 3, lambda board: board.phase == "cut"))
    hands.drag("divider-0", hands.centre("divider-0") + QPoint(110, 0))
    assert cues[-2:] == ["turn", "snap"]
    hands.window.go_home()
    history = random_game("splitit", 3, 1)
    table, player = sit(hands, history[0], seat=None)
    director = player.screen.controller.director
    for number, moves in enumerate(history[-1].record.steps):
        for seat in table.match.acting:
            table.choose(seat, number, moves[seat])
        while director.playing:
            director.advance()
    assert set(cues) == set(CUES) - {"gain", "loss"}  # A spectator has no score.


@pytest.mark.parametrize("cue", CUES)
def test_each_sound_is_short_and_quiet(cue):
    with wave.open(str(ASSETS / "sounds" / f"{cue}.wav")) as sound:
        assert sound.getnframes() / sound.getframerate() < 1
        assert 0.1 < max(map(abs, memoryview(sound.readframes(10**6)).cast("h"))) / 32768 < 0.4


def test_without_qt_multimedia_there_is_silence(qapp, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    sounds = Sounds(parent := QObject())
    sounds.play("win", 1)
    assert (sounds.children(), parent.children()) == ([], [sounds])


def test_sound_follows_the_output_device_also_when_there_was_none(qapp, monkeypatch):
    default, heard = [None], []

    class Devices(QObject):
        audioOutputsChanged = Signal()  # noqa: N815

        def __getattr__(self, name):
            return lambda: SimpleNamespace(name=default[0], isNull=lambda: default[0] is None)

    def effect(device, parent):
        return mock.Mock(play=lambda: heard.append(device.name))

    media = SimpleNamespace(QMediaDevices=Devices, QSoundEffect=effect)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", media)
    sounds = Sounds(qapp)
    for default[0] in (None, "speakers", "headphones"):
        for devices in sounds.findChildren(Devices):
            devices.audioOutputsChanged.emit()
        sounds.play("win", 1)
    assert heard == ["speakers", "headphones"]


FIRST_SOUND = """
import ctypes, threading
from splitgui.ui.app import application
from splitgui.ui.sounds import Sounds

def load_libraries():
    while not played:
        ctypes.CDLL(None)

sounds, played = Sounds(application()), False
threading.Thread(target=load_libraries).start()
sounds.play("deal", 0.01)
played = True
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Python lets go of its lock there while a library loads")
def test_the_first_sound_neither_warns_nor_freezes_while_another_thread_loads_a_library():
    done = subprocess.run([sys.executable, "-c", FIRST_SOUND], cwd=ROOT, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
