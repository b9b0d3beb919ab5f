"""What is typed or chosen stays, whatever else the hands do."""

import pytest
from PySide6.QtCore import QCoreApplication, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QSlider

from tests.ui.sitting import add_person


def scroll_over(hands, widget):
    point = QPointF(widget.mapTo(hands.window, widget.rect().center()))
    plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    event = QWheelEvent(point, hands.window.mapToGlobal(point), QPoint(), QPoint(0, -120), *plain)
    QCoreApplication.sendEvent(hands.window.windowHandle(), event)
    hands.breathe()


@pytest.mark.parametrize(
    ("screen", "arguments", "kind", "value"),
    [
        ("profile", [], QComboBox, "currentIndex"),
        ("settings", [], QSlider, "value"),
        ("game_page", ["score-pad"], QAbstractSpinBox, "value"),
    ],
)
def test_the_wheel_changes_no_control_that_it_passes_over(hands, screen, arguments, kind, value):
    getattr(hands.window.go, screen)(*arguments)
    hands.settle()
    control, settings = hands.window.current.findChild(kind), hands.window.settings
    if kind is QAbstractSpinBox:
        control.setValue(5)
        settings = hands.window.settings
    before = control.property(value)
    scroll_over(hands, control)
    assert (hands.window.settings, control.property(value)) == (settings, before)


@pytest.mark.parametrize(("tab", "field"), [(None, "new-name"), ("profile", "profile-name")])
def test_a_half_typed_name_outlasts_full_screen_and_a_change_of_language(hands, tab, field):
    if tab:
        hands.window.go.profile()
    else:
        hands.click("new-person")
    hands.click(field)
    QTest.keyClicks(hands.find(field), "Bris")
    hands.find(field).setCursorPosition(1)
    hands.press(Qt.Key.Key_F11)
    hands.window.change_settings(language="ru")
    QTest.keyClicks(hands.find(field), "o")
    assert hands.find(field).text() == "Boris"


def test_a_half_typed_name_does_not_pass_to_the_next_person(hands):
    for name in ("Ann", "Bea"):
        add_person(hands, name)
    hands.window.go.profile()
    hands.find("profile-name").setText("Beatri")
    hands.click("person-0")
    assert hands.find("profile-name").text() == "Ann"
