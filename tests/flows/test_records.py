"""Who won: the records, a run of rematches, and play alone."""

import random
from statistics import fmean

import pytest

from box import BLUES, EVERY_HAND, GREENS, JAIL, PURPLES, Box
from dgtj.rules import RULE_SETS, Turn
from dgtj.solver.arena import throw
from dgtj.solver.device_tables import finish, load


def onward(box):
    box.take(box.shown.actions["next"].label) if box.mode == "scan" else box.tap()


def records(box):
    """The figures of each page, by its title."""
    box.open_menu()
    box.choose("More", "Records")
    pages = {}
    while box.shown.kind == "message":
        pages[box.shown.title] = box.rows
        onward(box)
    box.choose("Back", "Back to game")
    return {title: figures for title, figures in pages.items() if figures}


def win(box):
    box.roll(BLUES)
    box.stop()


def rematch(box):
    box.take("rematch") if box.mode == "scan" else box.tap()


def short_game(**settings):
    return Box(players="Ann,Bo", rules="simple", target=500, step_ms=10, **settings)


@EVERY_HAND
def test_a_result_shows_at_once_and_an_undo_takes_it_back(hands):
    box = short_game(**hands)
    win(box)
    box.power_cut()
    assert records(box) == {
        "Best turn": {"Ann": "600"},
        "Games won": {"Ann": "1 of 1", "Bo": "0 of 1"},
        "The last game": {"* Ann": "600", "Bo": "0"},
    }
    box.open_menu()
    box.choose("Undo STOP")
    box.settle()
    box.roll(JAIL)
    assert records(box) == {}


def test_a_correction_takes_a_result_back():
    box = short_game()
    win(box)
    box.open_menu()
    box.choose("Score sheet", "1 Ann")
    box.enter_number(100)
    box.choose("Back", "Back to game")
    assert records(box) == {"Best turn": {"Ann": "100"}}


@EVERY_HAND
def test_a_rematch_is_one_press_and_the_winner_s_screen_gives_the_run(hands):
    box = short_game(**hands)
    for first in (0, 1):
        assert box.game.player == first and box.game.totals == [0, 0]
        win(box)
        rematch(box)
    box.power_cut()
    win(box)
    assert box.says("Ann 2, Bo 1")


def test_the_last_ten_games_are_kept():
    box = short_game()
    for _ in range(12):
        win(box)
        rematch(box)
    pages = records(box)
    assert pages["Games won"] == {"Ann": "6 of 12", "Bo": "6 of 12"}
    assert pages["10 games ago"] == {"* Ann": "600", "Bo": "0"} and "11 games ago" not in pages


@pytest.mark.parametrize("yes", [False, True])
def test_clearing_the_records_asks_first(yes):
    box = short_game()
    win(box)
    box.open_menu()
    box.choose("More", "Records")
    while "choose" not in box.shown.actions:
        box.tap()
    box.tap("place")
    box.answer(yes)
    box.power_cut()
    assert bool(records(box)) != yes


@EVERY_HAND
def test_alone_a_player_sees_their_best_and_is_told_of_a_new_one(hands):
    box = Box(players="Ann", target=4000, step_ms=10, **hands)
    for rolls, words in (
        ([GREENS, JAIL, BLUES], "in 3 turns"),
        ([JAIL, JAIL, BLUES, GREENS], "Your best: 3 turns"),
        ([BLUES, PURPLES], "A new best!"),
    ):
        for dice in rolls:
            assert not box.says("A new best!")
            box.roll(dice)
            if box.game.turn.faces:
                box.stop()
            assert box.says("Best play takes 2 turns") or box.says("Best play takes 3 turns")
        assert box.game.winners and box.says(words)
        rematch(box)


def best_play_s_turn(rules, chance):
    turn = Turn(rules)
    turn.roll(*throw(chance))
    while not turn.jailed:
        board, rolling = finish(load(rules).best_for_points(turn))
        if rolling <= turn.bank:
            return turn.bank
        turn.arrange(board)
        turn.roll(*throw(chance))
    return 0


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_turns_that_best_play_takes_are_what_simulated_games_average(rules):
    chance = random.Random(1)
    scores = [best_play_s_turn(RULE_SETS[rules], chance) for _ in range(250)]
    # So few turns give the spread of the scores well enough, but not their mean.
    scores = [score * load(RULE_SETS[rules]).opening / fmean(scores) for score in scores]
    for target in (3000, 15000):
        lengths = []
        for _ in range(2000):
            total = turns = 0
            while total < target:
                total, turns = total + chance.choice(scores), turns + 1
            lengths.append(turns)
        box = Box(players="Ann", rules=rules, target=target)
        box.roll(JAIL)
        said = int(box.shown.remarks[-1][0].split()[-2])
        assert abs(said - fmean(lengths)) < 0.5 + 0.03 * said
