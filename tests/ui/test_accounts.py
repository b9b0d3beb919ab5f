"""A game is played by, and counts for, the person who is playing."""

from PySide6.QtWidgets import QMessageBox

from splitgui.storage import library, listing
from splitgui.ui.kit.people import switch_to
from splitgui.ui.local.games import open_game
from splitgui.ui.selftest.player import MousePlayer
from tests.support import random_game, saved


def ann_with_a_game_of_bobs(window, step):
    ann, bob = (window.family.welcome(name, window.settings) for name in ("Ann", "Bob"))
    game, autosave = saved(random_game("splitit", 2, 1)[step], profiles={0: bob.id}), library.Autosave()
    autosave.keep(game)
    autosave.close()
    switch_to(window, ann)
    window.current.rebuild()
    return ann, bob, game


def test_playing_someone_elses_deal_again_counts_for_whoever_plays_it(hands):
    ann, _, game = ann_with_a_game_of_bobs(hands.window, -1)
    open_game(hands.window, game)
    hands.window.current.rematch_wanted.emit()
    player = MousePlayer(hands).moment.update.players[0]
    assert (player.name, player.person) == ("Ann", ann.id)


def test_someone_elses_game_is_not_offered_and_opens_only_as_that_person(hands, answer):
    _, bob, _ = ann_with_a_game_of_bobs(hands.window, 4)
    assert hands.window.current.named("continue") is None
    home = hands.window.current
    for button, opened in ((QMessageBox.StandardButton.No, False), (QMessageBox.StandardButton.Yes, True)):
        hands.window.go.continue_game(listing.unfinished().entries[0])
        assert "Bob" in answer(hands, button)
        assert (hands.window.current is not home, hands.window.person == bob) == (opened, opened)


def test_a_rename_in_another_window_makes_no_second_profile(hands, new_window):
    switch_to(hands.window, ann := hands.window.family.welcome("Ann", hands.window.settings))
    other = new_window()
    assert other.window.person == ann
    hands.window.family.rename(ann, "Anna")
    other.window.family.reload()
    for name in ("play-splitit", "go"):
        other.click(name)
    assert MousePlayer(other).moment.update.players[0].person == ann.id
    assert [each.name for each in other.window.family.profiles] == ["Anna"]
