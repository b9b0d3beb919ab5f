"""Every screen fits its window, down to a screen of 850 × 480 less its title bar and task bar."""

from functools import partial

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from splitgui.present.viewer import Viewer
from splitgui.progress.challenges import challenges
from splitgui.ui.local.games import start_challenge
from splitgui.ui.selftest.tour import Tour
from tests.support import thorough
from tests.ui.sitting import invite, option

SMALLEST = (850, 420)


def assert_usable(window, size):
    """Nothing scrolls sideways, and each button is whole, and in the window or can be scrolled to."""
    screen = window.current
    areas = [each for each in screen.findChildren(QScrollArea) if each.isVisible()]
    assert (window.width(), window.height()) == size
    assert [each.horizontalScrollBar().maximum() for each in areas] == [0] * len(areas), screen
    for button in screen.findChildren(QAbstractButton):
        if button.isVisible() and button.text():
            assert button.width() >= button.fontMetrics().horizontalAdvance(button.text()), button.text()
        if button.isVisible() and not any(area.isAncestorOf(button) for area in areas):
            box = QRect(button.mapTo(window, QPoint()), button.size())
            assert window.rect().contains(box), button.objectName()


@pytest.mark.parametrize(
    ("language", "large_text", "size"),
    [
        thorough("nl", True, SMALLEST),
        ("ru", True, (1024, 640)),
    ],
)
def test_the_whole_tour_and_the_lobby_fit(hands, tmp_path, monkeypatch, language, large_text, size):
    def look(name):
        hands.settle()
        assert_usable(hands.window, size)
        tour.pictures.setdefault(name)

    monkeypatch.setattr("splitgui.net.server.DEFAULT_PORT", 0)
    hands.window.resize(*size)
    hands.window.change_settings(language=language, large_text=large_text)
    tour = Tour(hands.window, tmp_path)
    tour.picture = look
    tour.run()
    go = hands.window.go
    for visit in (
        go.join,
        go.profile,
        partial(start_challenge, hands.window, challenges()["nora-2"]),
        lambda: invite(hands),
    ):
        hands.window.go_home()
        visit()
        tour.picture(str(visit))
    hands.wait_until(lambda: hands.window.current.named("phone-help"), "the code")
    for tab in ("faces", "options", "chat"):
        hands.click(f"tab-{tab}")
        tour.picture(tab)


def test_the_lobby_is_wide_enough_for_its_words_from_its_first_frame(hands, monkeypatch):
    monkeypatch.setattr("splitgui.net.server.DEFAULT_PORT", 0)
    hands.window.change_settings(language="ru", large_text=True)
    invite(hands)
    option(hands, "title")
    lobby = hands.window.current
    lobby.rebuild()
    side = next(each for each in lobby.findChildren(QScrollArea) if each.isAncestorOf(lobby.named("title")))
    at_first = side.width()
    hands.settle()
    assert side.width() == at_first >= side.widget().minimumSizeHint().width()


@pytest.mark.parametrize(("mouse_only", "form"), [(True, "full"), (False, "sideways")])
def test_the_log_leaves_a_laptop_its_full_table_unless_fingers_need_the_room(mouse_only, form):
    assert Viewer(width=1280 - 288, height=745, mouse_only=mouse_only).form == form
