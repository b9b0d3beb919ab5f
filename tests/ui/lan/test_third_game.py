"""With one registration, a game that the package has never heard of works everywhere."""

import pytest

from splitgui.storage import listing
from splitgui.ui.seats.screen import SeatsScreen
from tests.ui.lan.tables import sees, start
from tests.ui.sitting import open_more, start_game

pytestmark = pytest.mark.usefixtures("third_game")


def play(*everyone):
    def act():
        for hands in everyone:
            controller = hands.window.current.controller
            if not controller.skip() and controller.presenter.moment.update.must_choose:
                hands.click(max(key for key in controller.shown.spots if key.startswith("card-")))
        return all(hands.window.current.controller.outcome for hands in everyone)

    everyone[0].wait_until(act, "the end")
    return [hands.window.current.controller.outcome for hands in everyone]


def test_it_is_played_in_the_window_and_saved_and_replayed(hands):
    for name in ("learn", "rules-odd", "back", "back"):
        hands.click(name)
        hands.window.grab()
    start_game(hands, "odd", 10)
    (outcome,) = play(hands)
    hands.window.grab()
    assert min(outcome.scores) < 0
    assert [hands.window.current.named(name) for name in ("hint", "review")] == [None, None]
    (entry,) = listing.finished().entries
    assert (entry.scores, [each.bot for each in entry.players[1:]]) == (outcome.scores, ["random"] * 9)
    for name in ("home", "map", "profile", "tab-statistics", "back", "back"):
        hands.click(name)
    open_more(hands, "History")
    hands.click("open")
    for _ in range(3):
        hands.click("next")
    assert play(hands) == [outcome]


def test_ten_seats_finish_it_over_the_network(pair):
    host, guest, visit = pair
    host.click("game-odd")
    host.wait_until(lambda: visit.lobby.game == "odd", "the game")
    host.fill_seats(10)
    guest.wait_until(lambda: len(sees(guest, SeatsScreen).stay.visit.lobby.members) == 10, "the bots")
    start(host, guest)
    first, second = play(host, guest)
    assert (first, len(first.scores), min(first.scores) < 0) == (second, 10, True)
    host.wait_until(lambda: listing.finished().entries, "the record")
