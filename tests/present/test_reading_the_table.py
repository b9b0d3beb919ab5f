"""What a child at the table, or across the room, can make out."""

import pytest
from PySide6.QtCore import QPointF

from splitgui.bots import coach
from splitgui.bots.characters import CHARACTERS
from splitgui.present.play.lines import lines_of
from splitgui.present.play.moment import Moment, moments_in
from splitgui.present.stage.gestures import Hover, Tap
from splitgui.present.viewer import Look, Viewer, using
from splitgui.splitit.show.art import NumberCard
from splitgui.splitit.show.layout import layout_of
from splitgui.splito.rules.cards import owners
from splitgui.splito.rules.objectives import Most
from splitgui.splito.rules.scoring import Standing
from splitgui.splito.show.art import ValueFace
from splitgui.table.seat import Player
from splitgui.table.updates import update_at
from splitgui.text import LANGUAGES
from tests.present.tapping import seated
from tests.present.test_legibility import Inspector
from tests.present.test_overlaps import box_of, named
from tests.present.test_telling import play_step
from tests.support import random_game
from tests.ui.tables import position

pytestmark = pytest.mark.usefixtures("qapp")
LAPTOP, BIG_SCREEN = Viewer(Look("en"), 1366, 716), Viewer(Look("en"), 1920, 1009)
"""Less the window's own bar."""


def at_rest(match, viewer, seat=0):
    _, (controller,) = seated(match, [viewer], first_seat=seat)
    while controller.skip():
        pass
    return controller, controller.scene(viewer)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_your_own_played_cards_are_large_through_round_8(seats):
    for match in random_game("splito", seats, seats)[1:9]:
        _, scene = at_rest(match, LAPTOP)
        in_hand = max(spot.box.height() for key, spot in scene.spots.items() if key.startswith("card-"))
        for key, sprite in scene.sprites.items():
            if key[0] == "card" and 0 in owners(key[1], seats):
                assert sprite.pose.height >= 0.6 * in_hand


@pytest.mark.parametrize("seats", [3, 6])
def test_the_big_screen_can_be_read_from_across_the_room(monkeypatch, seats):
    inspector = Inspector(monkeypatch)
    for match in random_game("splito", seats, 2)[1:-1]:
        _, scene = at_rest(match, BIG_SCREEN, seat=None)
        inspector.inspect(scene)
        assert all(each.pose.height * scene.scale >= 64 for each in named(scene, "card"))
    assert min(inspector.sizes) >= 24


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("seats", range(3, 9))
def test_everyone_sits_beside_both_of_their_zones(seats, seat):
    _, scene = at_rest(random_game("splito", seats, 1)[0], LAPTOP, seat)
    for zone in range(seats):
        near = scene.spots[f"zone-{zone}"].box.adjusted(-40, -40, 40, 40)
        assert all(near.intersects(box_of(scene.sprites["player", each])) for each in owners(zone, seats))


def test_a_race_shows_its_rival_and_lights_the_cards_that_count():
    match, zone, objective = next(
        (match, zone, goal.objective)
        for match in random_game("splito", 4, 3)[6:]
        for zone, goals in enumerate(Standing(match.state.board).goals)
        for goal in goals
        if isinstance(goal.objective, Most) and goal.progress.target and zone == 0
    )
    controller, scene = at_rest(match, LAPTOP)
    standing, tile = Standing(match.state.board), scene.sprites["tile", zone, objective.id].art
    assert {each.seat for each in tile.rivals} == {*owners(standing.rival(zone, objective), 4)}
    controller.act(f"objective-{zone}-{objective.id}", Hover(True))
    cards = [each for each in controller.scene(LAPTOP).sprites.items() if each[0][0] == "card"]
    lit = [
        sprite.art.card
        for _, sprite in cards
        if isinstance(sprite.art, ValueFace) and sprite.pose.opacity == 1
    ]
    assert len(lit) == sum(each.traits[objective.of] for each in standing.tallies) < len(cards)


def test_a_late_turn_is_told_and_a_zone_opens_from_the_score_sheet():
    def overturned(before, last):
        scores = Standing(before.state.board).outcome().scores
        return scores[last.outcome.winners[0]] < max(scores)

    ending = next(each for seed in range(50) if overturned(*(each := random_game("splito", 4, seed)[-2:])))
    *_, controller = play_step(*ending)
    assert controller.shown.status[1].startswith("Round 13 decided it. ")
    controller.act("detail-1-2", Tap(None))
    assert controller.scene(controller.viewer).status[0].startswith("Zone ")
    controller.act("close-zone", Tap(None))
    assert "sheet" in controller.scene(controller.viewer).sprites


@pytest.mark.parametrize("size", [(360, 600), (740, 340)])
@pytest.mark.parametrize(("game", "sign"), [("splitit", "+"), ("splito", "×")])
def test_a_phones_score_sheet_shows_how_each_score_came_about(size, game, sign):
    _, scene = at_rest(random_game(game, 3, 1)[-1], Viewer(Look("en"), *size))
    assert any(sign in each.art.sum for each in named(scene, "line"))


def test_a_chosen_card_stays_in_view_while_another_is_considered():
    match = random_game("splito", 3, 1)[2]
    table, (controller,) = seated(match, [Viewer(Look("en"), 360, 600, touch=True)])
    first, *_, other = match.view(0).hand
    table.choose(0, 2, f"play {first} left")
    while controller.skip():
        pass
    controller.scene(controller.viewer)
    controller.act(f"card-{other}-0", Tap(None))
    scene = controller.scene(controller.viewer)
    assert scene.spots["zone-0"].box.contains(box_of(scene.sprites[3, f"card-{first}-0"]))


def test_split_it_says_by_how_many_cards_you_lead_or_trail():
    match = random_game("splitit", 3, 1)[20]
    _, scene = at_rest(match, LAPTOP)
    for number in range(1, 11):
        own, *others = (len(each.column(number)) for each in match.state.board.holdings)
        if own or any(others):
            shown = scene.sprites["margin", number].art.text
            assert int(shown.replace("−", "-").replace("=", "0")) == own - max(others)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_characters_say_the_same(language):
    with using(Look(language)):
        said = [line for each in CHARACTERS for line in lines_of(each)]
    assert len({*said}) == len(said) == 50


def test_a_tip_never_names_a_number_that_the_chosen_zone_had_as_well():
    named_numbers = 0
    for seed in range(3):
        for each in coach.decisions(random_game("splitit", 2, seed)[-1], 0):
            if each.loss and each.view.board.phase == "bid" and (number := each.better.reason.number):
                played, better = (
                    sum(card.face == number for card in each.view.board.zone(move.colour).cards)
                    for move in (each.played, each.better.move)
                )
                assert better > played
                named_numbers += 1
    assert named_numbers


def test_on_a_phone_a_joker_can_be_put_on_the_column_itself():
    match = position(
        "splitit", 2, lambda board: board.phase == "jokers" and len(board.holdings[0].jokers) == 1
    )
    table, (controller,) = seated(match, [Viewer(Look("en"), 360, 600, touch=True)])
    while controller.skip():
        pass
    number = match.state.board.holdings[0].numbers[-1]
    for _ in range(2):
        assert (table.match.step, controller.presenter.moment.choice) == (match.step, None)
        cell = layout_of(controller.scene(controller.viewer), 2).cell(0, number)
        controller.act("own-columns", Tap(cell.center()))
    assert f"jokers {number}" in (controller.presenter.moment.choice, table.match.record.steps[-1][0])


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_split_it_on_the_big_screen_can_be_read_from_across_the_room(monkeypatch, seats):
    inspector = Inspector(monkeypatch)
    for match in random_game("splitit", seats, 2)[1:-1:3]:
        _, scene = at_rest(match, BIG_SCREEN, seat=None)
        inspector.inspect(scene)
        cards = [each for each in scene.sprites.values() if isinstance(each.art, NumberCard)]
        assert min(each.pose.height * scene.scale for each in cards) >= 64
    assert (min(inspector.sizes) >= 24, inspector.faults) == (True, set())


def test_a_character_looks_at_what_is_happening_and_otherwise_at_you():
    *_, before, match = random_game("splitit", 2, 1)[:3]
    update = update_at(match, [Player("Zoë"), Player("Pip", "easy", character="pip")], 0, with_beats=True)
    playing, resting = next(moments_in(update, before.view(0))), Moment(update, update.view, update.view)
    up_and_right = QPointF(90, -100)
    assert [each.avatar(1, "calm", up_and_right).gaze for each in (playing, resting)] == [45, None]
