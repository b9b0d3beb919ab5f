"""Two people and a bot at one computer."""

import pytest

from splitgui.ui.selftest.player import MousePlayer
from splitgui.ui.stage.hotspot import Hotspot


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
    for name in ("play", f"game-{game}", "seats-3"):
        hands.click(name)
    hands.find("level-1").activated.emit(4)
    hands.click("start")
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


def test_someone_can_change_their_mind_before_passing_the_screen_on(hands):
    for name in ("play", "game-splito"):
        hands.click(name)
    hands.find("level-1").activated.emit(4)
    hands.click("start")
    player = MousePlayer(hands)
    player.skip()
    hands.click("take-over")
    player.act()
    hands.click("change")
    assert_nothing_secret_shows(player)
    hands.click("take-over")
    assert (player.moment.seat, player.moment.choice) == (0, player.made[0])
    hands.click("keep")
    assert_nothing_secret_shows(player)
