"""The score pad and the editor of objectives."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox

from splitgui.splito import lists as own_box
from splitgui.splito.lists import default_objectives
from splitgui.splito.rules.objectives import Each
from splitgui.storage import library, listing
from splitgui.ui.selftest.player import MousePlayer
from tests.ui.sitting import add_person, open_more, start_game


def test_the_score_pad_multiplies_and_breaks_a_tie(hands):
    hands.pick_from_menu("more", "Splito score pad")
    hands.click("seats-3")
    hands.find("name-1").setText("<Zoë>")
    for zone, points in enumerate((12, 7, 5)):
        assert hands.find("verdict").text() == ""
        hands.click(f"zone-{zone}")
        hands.press(*(Qt.Key(ord(digit)) for digit in str(points)))
    assert [hands.find(f"product-{seat}").text() for seat in range(3)] == [
        "12 × 5 = 60",
        "7 × 12 = 84",
        "5 × 7 = 35",
    ]
    assert hands.find("verdict").text() == "<Zoë> wins!"
    hands.find("zone-2").setValue(7)
    assert hands.find("verdict").text() == ""
    for cards, verdict in ((9, "Player 1 wins!"), (8, "Player 1 and <Zoë> share the win!")):
        hands.find("cards-0").setValue(8)
        hands.find("cards-1").setValue(cards)
        assert hands.find("verdict").text() == verdict


def test_nothing_overlaps_on_the_score_pad(hands):
    hands.pick_from_menu("more", "Splito score pad")
    for seats in range(3, 9):
        hands.click(f"seats-{seats}")
        boxes = [hands.find(f"zone-{n}").geometry() for n in range(seats)]
        boxes += [hands.find(f"name-{n}").parentWidget().geometry() for n in range(seats)]
        assert not any(a.intersects(b) for i, a in enumerate(boxes) for b in boxes[:i])


def test_a_corrected_list_is_saved_exported_and_played_with(hands, pick_file, tmp_path):
    hands.pick_from_menu("more", "Your own box")
    hands.find("objectives").setCurrentRow(12)
    hands.find("kind").activated.emit(2)
    hands.click("of-4")
    hands.find("points").setValue(9)
    corrected = Each(id="no-1", points=9, of=(4, "red", "orange", "yellow"))
    hands.click("save")
    hands.click("export")
    pick_file(hands, tmp_path / "mine.json")
    assert own_box.own_list()[12] == own_box.load_list(tmp_path / "mine.json")[12] == corrected
    hands.click("reset")
    assert tuple(hands.window.current.objectives) == default_objectives()
    hands.click("import")
    pick_file(hands, tmp_path / "mine.json")
    for name in ("back", "play-splito", "go"):
        hands.click(name)
    MousePlayer(hands).play_to_the_end()
    own_box.keep_own_list(default_objectives())
    assert (
        library.load_game(listing.finished().entries[0].path).match.state.board.objective("no-1") == corrected
    )


def test_a_list_that_cannot_work_is_explained(hands, answer):
    hands.pick_from_menu("more", "Your own box")
    for _ in range(5):
        hands.click("remove")
    assert "table of 8: the list needs 34 objectives, and has 32" in hands.find("problem").text()
    hands.click("save")
    hands.click("remove")
    assert ("with a star" in hands.find("problem").text(), hands.find("save").isEnabled()) == (True, False)
    hands.click("back")
    assert "not been saved" in answer(hands, QMessageBox.StandardButton.Yes)
    start_game(hands, "splito", 8)
    assert "Too few cards for a table of 8" in answer(hands)


def test_the_score_pads_result_counts_once_in_the_familys_head_to_head(hands):
    for name in ("Ann", "Bea"):
        add_person(hands, name)
    for points in (1, 9):  # The second time is a correction.
        open_more(hands, "Splito score pad")
        for name in ("seats-3", "face-0", "person-0", "face-1", "person-1"):
            hands.click(name)
        for zone, value in enumerate((2, points, 3)):
            hands.find(f"zone-{zone}").setValue(value)
        hands.click("back")
    for name in ("map", "profile", "tab-family"):
        hands.click(name)
    assert "Ahead: 1  ·  Level: 0  ·  Behind: 0" in [
        each.text() for each in hands.window.findChildren(QLabel)
    ]
