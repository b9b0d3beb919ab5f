"""Every screen fits a screen of 850 × 480, less its title bar and task bar."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from splitgui.ui.selftest.tour import Tour

SIZE = (850, 420)


def assert_usable(window):
    """Nothing scrolls sideways, and each button is whole, and in the window or can be scrolled to."""
    screen = window.current
    areas = [each for each in screen.findChildren(QScrollArea) if each.isVisible()]
    assert (window.width(), window.height()) == SIZE
    assert [each.horizontalScrollBar().maximum() for each in areas] == [0] * len(areas), screen
    for button in screen.findChildren(QAbstractButton):
        if button.isVisible() and button.text():
            assert button.width() >= button.fontMetrics().horizontalAdvance(button.text()), button.text()
        if button.isVisible() and not any(area.isAncestorOf(button) for area in areas):
            box = QRect(button.mapTo(window, QPoint()), button.size())
            assert window.rect().contains(box), button.objectName()


@pytest.mark.parametrize(("language", "large_text"), [("ru", False), ("nl", True)])
def test_the_whole_tour_and_the_lobby_fit(hands, tmp_path, monkeypatch, language, large_text):
    monkeypatch.setattr("splitgui.net.server.DEFAULT_PORT", 0)
    hands.window.resize(*SIZE)
    hands.window.change_settings(language=language, large_text=large_text)
    tour = Tour(hands.window, tmp_path)
    tour.picture = lambda name: (hands.breathe(), assert_usable(hands.window), tour.pictures.setdefault(name))
    tour.run()
    for name, ready in (("host", "title"), ("join", "address")):
        hands.window.go_home()
        hands.click(name)
        hands.wait_until(lambda ready=ready: hands.window.current.named(ready), name)
        tour.picture(name)
