"""A score never changes without its cause being told."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from splitgui.present.play.moment import moments_in
from splitgui.present.viewer import Viewer
from splitgui.splitit.rules import events
from splitgui.splitit.rules.scoring import leaders
from splitgui.splito.rules.cards import VALUE_CARDS, owners, zone_at
from splitgui.splito.rules.objectives import Different, Each, Size
from splitgui.splito.rules.scoring import Standing
from splitgui.splito.show.telling import LANDING, chapters, telling_of
from splitgui.storage.records import load_match
from splitgui.table.seat import Player
from splitgui.table.updates import update_at
from tests.present.tapping import seated
from tests.support import example_path, random_game


def play_step(match, after, viewer=None):
    """The controller of seat 0 at each part of the step that leads to `after`."""
    table, (controller,) = seated(
        match, [viewer or Viewer()], ["Masha", "Otto", "Nora", *"ABCDE"][: match.seats]
    )
    while controller.skip():
        pass
    for seat in match.acting:
        table.choose(seat, match.step, after.record.steps[-1][seat])
    while True:
        controller.scene(controller.viewer)
        yield controller
        if not controller.director.playing:
            return
        controller.director.advance()


def bears_on(objective, card):
    if card == objective.id or isinstance(objective, Size):
        return True
    if isinstance(objective, Different):
        return card in VALUE_CARDS
    return bool(
        {*VALUE_CARDS.get(card, ())} & {*(objective.of if isinstance(objective, Each) else [objective.of])}
    )


@pytest.mark.parametrize("seats", range(3, 9))
@given(seed=st.integers(0, 2**32))
def test_the_changes_told_add_up_and_each_names_cards_that_bring_it_about(seats, seed):
    for before, after in pairwise(random_game("splito", seats, seed)):
        update = update_at(after, [Player("P")] * seats, seed % seats, with_beats=True)
        moment = next(moments_in(update, update.view))
        told, board = [change for chapter in chapters(moment) for change in chapter], before.state.board
        was, now = Standing(board), Standing(after.state.board)
        for zone in range(seats):
            assert (
                sum(each.points for each in told if each.zone == zone) == now.points[zone] - was.points[zone]
            )
        for change in told:
            alone = board
            for seat in change.seats:
                assert bears_on(change.objective, moment.event.plays[seat].card)
                alone = alone.after(seat, moment.event.plays[seat])
            assert (change.objective in Standing(alone).scoring(change.zone)) == (change.points > 0)
        own = [any(update.seat in owners(each.zone, seats) for each in group) for group in chapters(moment)]
        assert own == sorted(own, reverse=True)


@pytest.mark.parametrize("seats", [3, 5])
@given(seed=st.integers(0, 2**32))
def test_every_score_that_is_shown_is_what_the_cards_told_so_far_really_give(seats, seed):
    for before, after in pairwise(random_game("splito", seats, seed)):
        update = update_at(after, [Player("P")] * seats, seed % seats, with_beats=True)
        moment, board, told = next(moments_in(update, update.view)), before.state.board, set()
        groups = chapters(moment)
        for part, group in enumerate(groups, LANDING + 1):
            cards = {seat for change in group for seat in change.seats}
            assert not cards & told
            told |= cards
            for seat in cards:
                board = board.after(seat, moment.event.plays[seat])
            true = Standing(after.state.board if group is groups[-1] else board)
            assert telling_of(replace(moment, part=part), None).points == true.points


def test_the_collapse_from_30_to_5_is_explained_step_by_step_and_stays_marked(qapp):
    history = list(load_match(example_path("splito-score-collapses")).history())
    lines, heard = [], []
    for controller in play_step(*history[8:10]):
        lines.append((controller.shown.status[0], controller.shown.sprites["product"].art.text))
    assert lines[:3] == [
        ("Everyone shows their card", "6 × 5 = 30"),
        ("Everyone shows their card", "6 × 5 = 30"),
        ("Nora's yellow 3 ties your “Most 3s”: −3", "3 × 5 = 15"),
    ]
    assert lines[-1] == ("Play one card in your left or your right zone", "1 × 5 = 5")
    assert controller.shown.sprites["tile", 0, "most-3"].art.mark == "lost"
    assert any(line.startswith(lines[2][0]) for line in controller.log())
    table, (listener,) = seated(history[8], [Viewer()])
    listener.said.connect(heard.append)
    for seat in history[8].acting:
        table.choose(seat, 8, history[9].record.steps[-1][seat])
    assert "P2's yellow 3 ties your “Most 3s”: −3".replace("P2", history[8].record.players[2]) in heard[-1]


def test_no_round_of_eight_players_takes_more_than_8_seconds(qapp):
    for before, after in pairwise(random_game("splito", 8, 3)[:-1]):
        parts = [each.presenter.linger() for each in play_step(before, after) if each.director.playing]
        assert 2500 <= sum(parts) <= 8000


def test_a_face_down_card_lies_in_its_zone_for_all_to_see(qapp):
    match = random_game("splito", 4, 1)[3]
    table, (controller,) = seated(match, [Viewer()])
    for side in ("left", "right"):
        table.choose(2, 3, f"play {match.view(2).hand[0]} {side}")
        spots = controller.scene(controller.viewer).spots
        assert spots[f"zone-{zone_at(2, side, 4)}"].box.contains(spots["face-down-2"].box)
    table.choose(2, 3, None)
    assert "face-down-2" not in controller.scene(controller.viewer).spots


def test_bids_turn_over_together_and_a_clash_over_one_card_tears_it_up(qapp):
    steps = (pair for seed in range(9) for pair in pairwise(random_game("splitit", 3, seed)))
    step = next(
        p for p in steps if any(isinstance(e, events.Discarded) and e.bidders for e, _ in p[1].latest)
    )
    faces, kinds, cues = [], set(), []
    for controller in play_step(*step):
        sprites = {key: each for key, each in controller.shown.sprites.items() if isinstance(key, tuple)}
        faces.append({each.pose.face for key, each in sprites.items() if key[0] == "bid"})
        kinds |= {key[0] for key in sprites}
        cues.append(controller.presenter.cue())
    assert (faces[:3], cues[:3]) == ([{-1}, {1}, {1}], [None, "reveal", "collision"])
    assert ({"clash", "torn"} <= kinds, "tear" in cues) == (True, True)


def test_a_stolen_lead_moves_its_crown_and_scores_count_only_after_the_cards_arrive(qapp):
    def thefts(before, after):
        old, new = (each.state.board.holdings for each in (before, after))
        pairs = ((n, leaders(old, n), leaders(new, n)) for n in range(1, 11))
        return [n for n, had, has in pairs if len(had) == len(has) == 1 and had != has]

    step = next(p for seed in range(9) for p in pairwise(random_game("splitit", 3, seed)) if thefts(*p))
    crown, places, counting = ("crown", thefts(*step)[0], 0), set(), []
    for controller in play_step(*step):
        sprites = controller.shown.sprites
        places.add(round(sprites[crown].pose.y))
        counting += [sprites["points", seat] for seat in range(3) if sprites["points", seat].flipbook]
    assert len(places) > 1
    assert min(each.delay for each in counting) > 480


def test_the_final_count_leaves_the_known_totals_in_place(qapp):
    *_, before, last = random_game("splitit", 3, 1)
    for controller in play_step(before, last):
        if isinstance(controller.presenter.moment.event, events.Counted):
            shown = [int(controller.shown.sprites["points", seat].art.text) for seat in range(3)]
            assert shown == list(last.outcome.scores)
    assert controller.shown.status[1].startswith("Your best moment: in round") != (0 in last.outcome.winners)
