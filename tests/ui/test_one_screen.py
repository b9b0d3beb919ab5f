"""Two people and a bot at one computer."""

import pytest

from splitgui.ui.selftest.player import MousePlayer
from splitgui.ui.stage.hotspot import Hotspot
from tests.ui.sitting import start_game


def assert_nothing_secret_shows(player):
    moment, stage = player.moment, player.screen.stage
    assert (moment.seat, moment.choice, any(getattr(moment.view, "hands", ()))) == (None, None, False)
    assert {each.key for each in stage.findChildren(Hotspot)} <= {"take-over", "reveal", "change"}
    drawn = set(map(str, stage._actors))  # What is still fading or flying off counts too.
    secrets = ("'card-", "'gain", "'effect'", "'mark'", "lifted")
    assert not [key for key in drawn if any(secret in key for secret in secrets)]
    assert not [key for key, sprite in stage.scene.sprites.items() if str(key).startswith("('bid'")]


@pytest.mark.parametrize("game", ["splitit", "splito"])
def test_a_whole_game_with_nothing_secret_in_sight_at_any_hand_over(hands, game):
    start_game(hands, game, 3, ["B"])
    player, seated = MousePlayer(hands), []

    def go_on():
        for name in ("reveal", "take-over"):
            if player.screen.named(name):
                assert_nothing_secret_shows(player)
                return hands.click(name)
        if player.moment.may_choose:
            seated.append(player.moment.seat)
            player.made.clear()
        return player.act()

    while player.screen.controller.outcome is None:
        go_on()
        hands.breathe()
    assert min(seated.count(0), seated.count(1)) >= 10


def gather(hands, game, people):
    start_game(hands, game, people, "BC"[: people - 1])
    player = MousePlayer(hands)
    player.skip()
    return player


def test_one_hand_over_and_one_choice_each_and_then_everyone_looks(hands):
    player = gather(hands, "splito", 3)
    for name in ("Player", "B", "C"):
        assert player.screen.stage.scene.status[0] == f"Next: {name}"
        hands.click("take-over")
        assert player.screen.stage.scene.status[0].startswith(f"{name}, play one card")
        player.made.clear()
        player.act()
    assert (player.screen.stage.scene.status[0], player.moment.update.step) == ("Everyone look!", 0)
    hands.click("change")
    assert_nothing_secret_shows(player)
    hands.click("take-over")
    assert (player.moment.seat, player.moment.choice) == (2, player.made[0])
    hands.click("keep")
    assert_nothing_secret_shows(player)
    hands.click("reveal")
    assert (player.moment.update.step, player.moment.seat, player.moment.event is not None) == (1, None, True)
