import pytest

from splitgui.table.bot_runner import BotRunner
from splitgui.table.seat import Player
from splitgui.table.table import Table
from splitgui.text import Refusal
from tests.support import TABLES, QueuedThinker, new_match


def table_of(game, seats, bot=None, **options):
    return Table(new_match(game, seats), [Player(f"P{seat}", bot) for seat in range(seats)], **options)


def move(table, seat, side="left"):
    return f"play {table.match.view(seat).hand[0]} {side}"


def test_choices_stay_hidden_until_the_last_arrives_and_all_eight_count():
    table, heard = table_of("splito", 8), []
    table.watch(7, heard.append)
    moves = [move(table, seat) for seat in range(8)]
    for seat in range(7):
        table.choose(seat, 0, moves[seat])
    assert (heard[-1].chosen, heard[-1].choice, heard[-1].view) == (tuple(range(7)), None, heard[0].view)
    table.choose(7, 0, moves[7])
    assert [str(play) for play in heard[-1].beats[0].event.plays] == moves


def test_a_choice_can_be_changed_or_taken_back_until_the_last_has_chosen():
    table = table_of("splito", 3)
    final = move(table, 0, "right")
    table.choose(0, 0, move(table, 0))
    table.choose(0, 0, None)
    assert table.waiting_for == (0, 1, 2)
    for seat, text in [(0, move(table, 0)), (1, move(table, 1)), (0, final), (2, move(table, 2))]:
        table.choose(seat, 0, text)
    assert table.match.record.steps[0][0] == final


def test_repeating_a_played_move_is_harmless():
    table = table_of("splito", 3)
    moves = [move(table, seat) for seat in range(3)]
    for seat in (0, 1, 2, 2, 0):
        table.choose(seat, 0, moves[seat])
    assert (table.match.step, table.waiting_for) == (1, (0, 1, 2))


@pytest.mark.parametrize(("step", "text"), [(0, "nonsense"), (0, "play nothing left"), (3, None), (-1, "x")])
def test_a_refused_move_changes_nothing(step, text):
    table, heard = table_of("splito", 3), []
    table.choose(0, 0, move(table, 0))
    table.watch(0, heard.append)
    before = table.update_for(0)
    with pytest.raises(Refusal):
        table.choose(0, step, text)
    assert (table.update_for(0), len(heard)) == (before, 1)


def test_a_step_can_be_saved_before_anyone_hears_of_it():
    order = []
    table = table_of("splitit", 2, save=lambda match, players: order.append(("saved", match.step)))
    table.watch(0, lambda update: order.append(("heard", update.step)))
    table.choose(table.match.acting[0], 0, "cut 1 2")
    assert order == [("heard", 0), ("saved", 1), ("heard", 1)]


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_crew_of_bots_finishes_the_game(game, seats):
    table, thinker = table_of(game, seats, "easy"), QueuedThinker()
    BotRunner(table, thinker, seed=1)
    thinker.run()
    assert table.update_for(None).outcome == table.match.outcome


def test_a_stopped_crew_makes_no_more_moves():
    table, thinker = table_of("splito", 3, "easy"), QueuedThinker()
    BotRunner(table, thinker, seed=1).stop()
    thinker.run()
    assert table.waiting_for == (0, 1, 2)


def test_a_bot_that_fails_is_logged_and_the_game_goes_on(monkeypatch, caplog):
    monkeypatch.setattr("splitgui.splito.bots.easy.choose", lambda *arguments: 1 / 0)
    table, thinker = table_of("splito", 3, "easy"), QueuedThinker()
    BotRunner(table, thinker, seed=1)
    thinker.run()
    assert table.match.over
    assert "ZeroDivisionError" in caplog.text
