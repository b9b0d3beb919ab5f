"""Two people and a bot at one computer."""

from PySide6.QtCore import Qt

from splitgui.ui.selftest.player import MousePlayer
from splitgui.ui.stage.hotspot import Hotspot
from tests.ui.sitting import start_game


def assert_nothing_secret_shows(player):
    moment, stage = player.moment, player.screen.stage
    assert (moment.seat, moment.choice, any(getattr(moment.view, "hands", ()))) == (None, None, False)
    assert not [each.key for each in stage.findChildren(Hotspot) if each.key.startswith(("card-", "play-"))]
    drawn = set(map(str, stage._actors))  # What is still fading or flying off counts too.
    secrets = ("'card-", "'gain", "'effect'", "'mark'", "lifted")
    assert not [key for key in drawn if any(secret in key for secret in secrets)]
    assert not [key for key, sprite in stage.scene.sprites.items() if str(key).startswith("('bid'")]


def test_in_split_it_a_pick_is_one_action_and_leaves_no_trace(hands):
    player = gather(hands, "splitit", 3)
    while not (player.moment.may_choose and player.moment.view.board.phase == "bid"):
        player.act()
        hands.breathe()
    stage, first, pictures = player.screen.stage, player.moment.seat, []
    zones = [key for key in stage.scene.spots if key.startswith("zone-")]
    for zone in (zones[0], zones[-1]):
        assert player.moment.seat == first
        hands.click(zone)
        assert (player.moment.seat != first, player.screen.named("take-over")) == (True, None)
        pictures.append(
            (stage.scene.sprites, stage.scene.pointer_rest, hands.window.focusWidget().objectName())
        )
        hands.click("change")
    assert pictures[0] == pictures[1]
    hands.click(zones[0])
    hands.press(Qt.Key.Key_2)
    assert len(player.moment.update.chosen) == 2 or player.moment.event


def test_a_whole_game_of_splito_with_nothing_secret_in_sight_at_any_hand_over(hands):
    start_game(hands, "splito", 3, ["B"])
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
