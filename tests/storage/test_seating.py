"""People come and go, have head starts, and have their turns corrected."""

import pytest

from rules import IllegalMove
from scorekeeper.state import seating
from scorekeeper.state.record_book import known_names
from storage.rig import BLUES, GREENS, Bare, facts


def table(**settings):
    return Bare(players="Ann,Bo,Cy", **settings).enter(1000, 300, 600, 50)


def test_a_newcomer_starts_from_nothing_or_level_with_the_last():
    box = table()
    seating.add_player(box.state, "Di", level=True)
    seating.add_player(box.state, "bot:hard")
    box = box.restarted()
    assert box.game.totals == [1050, 300, 600, 300, 0] and box.game.joined == [0, 0, 0, 1, 1]
    assert box.state.earned(3) == 0 and box.state.bot_level(4) == "hard" and box.state.can_undo


def test_a_leaver_forfeits_their_dice_but_not_their_best_turn_or_their_name():
    box = table().enter(0, 0).roll(BLUES)
    seating.remove_player(box.state, 0)
    box = box.restarted()
    assert (box.state.names, box.game.player, box.game.turn.faces) == (["Bo", "Cy"], 0, ())
    assert box.book.best_turn == (1000, "Ann") and "Ann" in known_names(box.state)


def test_the_dice_stay_on_the_table_while_others_come_and_go():
    box = table().roll(BLUES)
    seating.add_player(box.state, "Di")
    seating.remove_player(box.state, 0)
    seating.replace_player(box.state, 0, "Bob")
    assert box.restarted().stop().game.sheet == [[300, 3500], [600], []]


def test_a_bot_holds_a_seat_for_its_person_and_sets_no_record_in_their_name():
    box = table()
    seating.replace_player(box.state, 0, "bot:easy")
    seating.replace_player(box.state, 0, "bot:hard")
    box = box.enter(0, 0).roll(BLUES).stop().restarted()
    assert (box.state.seats[0].person, box.state.names[0]) == ("Ann", "HardBot")
    assert box.book.best_turn == (1000, "Ann")
    seating.replace_player(box.state, 0, "Ann")
    box = box.restarted()
    assert (box.state.seats[0].person, box.game.totals[0]) == ("", 4550)
    assert box.book.best_turn == (1000, "Ann")


def test_aid_counts_at_once_and_is_remembered_with_the_name():
    box = table()
    seating.set_aid(box.state, "Bo", 5000, True)
    seating.set_aid(box.state, "Bo", 2000, True)
    box = box.restarted()
    assert box.game.totals == [1050, 2300, 600] and box.game.carried == [0, 2000, 0]
    assert [box.state.is_helped(seat) for seat in range(3)] == [False, True, False]
    box = box.new_game(players=["Di"]).new_game(players=["bo", "Ann"], target=1000).restarted()
    assert box.game.totals == [950, 0] and box.state.aid("BO") == (2000, True)
    assert not box.state.started
    seating.set_aid(box.state, "Bo", 0, False)
    assert box.restarted().game.totals == [0, 0] and not box.state.is_helped(0)


def test_a_head_start_wins_no_game_by_itself_and_changes_none_that_is_over():
    box = Bare(players="Ann,Bo", target=1000, rules="simple").enter(600, 600)
    seating.set_aid(box.state, "Cy", 5000, False)
    seating.add_player(box.state, "Cy", level=True)
    assert box.game.totals == [600, 600, 950]
    seating.set_aid(box.enter(400).state, "Bo", 900, False)
    assert box.restarted().game.winners == [0] and box.rematch().game.totals == [0, 900, 950]


def test_a_game_that_the_settings_ask_for_has_its_head_starts():
    box = Bare(players="Ann,Bo")
    seating.set_aid(box.state, "Cy", 500, False)
    assert box.again(players="Cy,Ann").restarted().game.totals == [500, 0]


def test_a_corrected_stop_can_still_be_undone():
    box = Bare().roll(GREENS).stop()
    seating.correct(box.state, 0, 0, 77)
    box = box.restarted()
    assert box.state.last_turn.points == 77 and box.game.corrected == [[0], []]
    box.state.undo()
    assert box.stop().restarted().game.sheet == [[800], []] and box.game.corrected == [[], []]


def test_dice_wait_while_a_mistaken_correction_ends_the_game():
    box = Bare().enter(100, 200).roll(BLUES)
    seating.correct(box.state, 1, 0, 20000)
    box = box.restarted()
    assert box.game.winners == [1]
    seating.correct(box.state, 1, 0, 2000)
    assert box.stop().game.totals == [3600, 2000]


@pytest.mark.parametrize(
    "change",
    [
        lambda state: state.enter(100_000),
        lambda state: state.enter(-1),
        lambda state: seating.correct(state, 0, 0, 100_000),
        lambda state: seating.correct(state, 0, 1, 50),
        lambda state: seating.remove_player(state, 0),
        lambda state: seating.remove_player(state, 1),
        lambda state: seating.set_aid(state, "Ann", -50, True),
    ],
)
def test_what_is_refused_changes_nothing(change):
    box = Bare(players="Ann").enter(600)
    before = facts(box), box.stored
    with pytest.raises(IllegalMove):
        change(box.state)
    assert (facts(box), box.stored) == before
